#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tenfoot/detail/text/names.hpp"
#include "tenfoot/detail/text/phrasebook.hpp"

namespace tenfoot {

/// Fills in phrases from the fields of one event or rejection.
class Sentence {
public:
    /// Nothing stands for a phrase that lacks one of its slots.
    using Words = std::optional<std::string>;

    Sentence(const Phrasebook& phrases, const Names& names, const wire::Json& fields)
        : phrases_(phrases), names_(names), fields_(fields) {}

    /// The phrase with this key, in which `{}` is `value`.
    Words say(std::string_view key, const wire::Json& value = {});

private:
    // The notation.
    Words alternatives(std::string_view& rest, const wire::Json& value);
    Words slot(std::string_view slot, const wire::Json& value);
    Words styled(const wire::Json& value, std::string_view style);
    Words from_table(std::string_view table, const wire::Json& value, const wire::Json* record = nullptr);
    Words listed(const std::vector<Words>& entries);
    std::string plain(const wire::Json& value);

    // The styles that name things.
    Words named(const Text& id, std::string_view style);
    Words who(const Text& id);
    Words roll_call(const wire::Json& ids);
    std::pair<std::string, std::string> one_and_many(const Text& label) const;
    Words band(const Names::Band& band, std::string_view table);
    Words foes(const Text& label);
    Words item(const Text& id);
    Words tally(const wire::Json& ids, std::string_view style);
    Words spell(const Text& id, const wire::Json& record);
    Words attack(const Text& name);
    Words feature(const Text& id);
    Words place(const Text& id, std::string_view style);
    std::string translated(const Text& name) const;

    const Phrasebook& phrases_;
    const Names& names_;
    const wire::Json& fields_;
    const wire::Json* entry_ = nullptr;  ///< Of the list that is being told, whose fields come first.
    /// A translation's phrases may refer to each other in a circle.
    int depth_ = 0;
    int phrases_left_ = 20'000;
};

/// `a b` from `a_b`.
std::string spaced(std::string_view word);
/// `1,600`.
std::string grouped(std::int64_t number, std::string_view separator = ",");

}  // namespace tenfoot
