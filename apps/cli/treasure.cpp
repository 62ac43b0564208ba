#include "tenfoot/core/treasure.hpp"

#include <iostream>

#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/text/entries.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::cli {
namespace {

char treasure_letter(std::string word) {
    if (word.size() == 1 && word[0] >= 'a' && word[0] <= 'z') word[0] = static_cast<char>(word[0] - 'a' + 'A');
    if (!treasure_type(word)) throw Error("a treasure type is one letter from A to V, not " + quote(word));
    return word[0];
}

struct TreasureVerb : Verb {
    std::vector<std::string> types;
    int unguarded_level = 0;
    bool expert = false;
    bool json = false;
    SeedOption seed;

    void declare(Usage& usage) override {
        usage.list("TYPE", "", types, "Treasure types, A to V, with commas between them")
            .number("--unguarded", unguarded_level, 1, 1'000, "Roll the unguarded treasure of this dungeon level")
            .flag("--expert", expert, "Use the Expert columns of the magic item tables")
            .flag("--json", json, "Print JSON");
        seed.declare(usage);
    }

    Exit run() override {
        if (types.empty() && unguarded_level == 0) throw Error("name a treasure type from A to V, or give --unguarded");
        Scene scene(seed.choose());
        const Tier tier = expert ? Tier::expert : Tier::basic;
        Goods hoard;
        for (const std::string& type : types) roll_treasure(scene, treasure_letter(type), tier, hoard);
        if (unguarded_level > 0) roll_unguarded_treasure(scene, unguarded_level, tier, hoard);
        std::cout << (json ? wire::write(hoard) + '\n' : describe(hoard));
        return Exit::done;
    }
};

}  // namespace

void add_treasure(Usage& program) {
    program.verb("treasure", "Roll a hoard", {"tenfoot treasure H --expert", "tenfoot treasure --unguarded 3"},
                 std::make_shared<TreasureVerb>());
}

}  // namespace tenfoot::cli
