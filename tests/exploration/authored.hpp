#pragma once

#include "support/delve.hpp"
#include "tenfoot/crawl/view.hpp"

/// Pieces of JSON for level 1 of the crypt.
namespace tenfoot::test::authored {

inline const std::string here = R"("dungeon_id": "crypt", "level_number": 1)";

inline std::string flag_is_set(const std::string& key, bool negate = false) {
    return R"({"condition_type": "flag_equals", "value": true, "key": ")" + key +
           (negate ? R"(", "negate": true})" : "\"}");
}

/// A repeatable trigger, whose id is made from its pattern.
inline std::string whenever(const std::string& pattern, const std::string& then, const std::string& more = "") {
    return R"({"repeatable": true, "id": "t)" + std::to_string(Text(pattern + then).hash()) + R"(", "when": {)" +
           pattern + R"(}, "consequences": [)" + then + "]" + more + "}";
}

inline std::string count(const std::string& key) {
    return R"({"command_type": "increment_flag", "key": ")" + key + "\"}";
}

inline std::string triggers(const std::string& list) { return R"("triggers": [)" + list + "]"; }

/// A custom feature called `thing`, on the entrance.
inline std::string thing(const std::string& fields) {
    return R"("features": [{"id": "thing", "kind": "custom", "cell": [0, 0], )" + fields + "}]";
}

inline const std::string using_it = R"("pattern_type": "feature_used", "feature_id": "thing", )" + here;

inline std::int64_t counted(const Delve& delve, const Text& key) {
    const std::int64_t* value = std::get_if<std::int64_t>(delve.game().story->flags.find(key));
    return value ? *value : 0;
}

inline std::int64_t purse_cp(const Delve& delve, const Id& who) { return delve.member(who).goods->coins.worth_cp(); }

}  // namespace tenfoot::test::authored
