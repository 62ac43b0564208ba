#include <iostream>

#include "analysis/table/table.hpp"
#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "text/layout.hpp"

namespace tenfoot::cli {
namespace {

template <class Word>
std::string names_of_all() {
    return joined(values_of<Word>, ", ", [](Word word) { return std::string(name_of(word)); });
}

template <class Word>
Word word_named(const std::string& given, const std::string& what) {
    const Word* word = first_where(values_of<Word>, [&](Word one) { return name_of(one) == given; });
    if (!word) throw Error("unknown " + what + ' ' + quote(given) + "; expected one of " + names_of_all<Word>());
    return *word;
}

struct EncounterVerb : Verb {
    std::optional<std::string> terrain;
    std::optional<std::string> column;
    int level = 0;
    std::optional<std::string> path;
    std::optional<std::string> dungeon;
    bool json = false;
    SeedOption seed;

    void declare(Usage& usage) override {
        usage.argument("terrain", terrain, "Roll in the open: " + names_of_all<Terrain>())
            .option("--only", "COLUMN", column, "Roll on one sub-table there: " + names_of_all<WildColumn>())
            .number("--level", level, 1, 1'000, "The dungeon level. Default: 1")
            .option("--adventure", "FILE", path, "Roll on that level's own table, if it has one")
            .option("--dungeon", "ID", dungeon, "Which of the adventure's dungeons. Default: the first")
            .flag("--json", json, "Print JSON");
        seed.declare(usage);
    }

    const EncounterTable& table_of(const Adventure& adventure) const {
        const Level* found = adventure.find_level(dungeon ? Id(*dungeon) : adventure.dungeons.front().id, level);
        if (!found) {
            throw Error(Faults{{.message = "the adventure has no such level",
                                .suggestion = did_you_mean(dungeon.value_or(""), adventure.dungeons)}});
        }
        return found->wandering.table ? *found->wandering.table : adventure.catalog->encounter_table(level);
    }

    Exit roll_in_the_open(table::Form form) {
        if (level > 0 || path || dungeon) throw Error("--level, --adventure and --dungeon are not for a terrain");
        const auto ground = word_named<Terrain>(*terrain, "terrain");
        const auto only = column ? std::optional(word_named<WildColumn>(*column, "sub-table")) : std::nullopt;
        Scene scene(seed.choose());
        std::cout << printable(table::roll_wanderers(scene, ground, only, form));
        return Exit::done;
    }

    Exit run() override {
        const table::Form form = json ? table::Form::json : table::Form::text;
        if (terrain) return roll_in_the_open(form);
        if (column) throw Error("--only is for the open, so name a terrain too");
        level = std::max(1, level);
        if (dungeon && !path) throw Error("--dungeon is one of an adventure's, so give --adventure too");
        const std::shared_ptr<const Adventure> adventure = path ? load_adventure(*path) : nullptr;
        Scene scene(adventure ? adventure->catalog : Catalog::standard(), seed.choose(), {});
        const EncounterTable& wanderers = adventure ? table_of(*adventure) : scene.catalog->encounter_table(level);
        std::cout << printable(table::roll_wanderers(scene, wanderers, level, form));
        return Exit::done;
    }
};

}  // namespace

void add_encounter(Usage& program) {
    program.verb("encounter", "Roll wandering monsters, with their stat lines",
                 {"tenfoot encounter --level 3", "tenfoot encounter forest", "tenfoot encounter hills --only flyer"},
                 std::make_shared<EncounterVerb>());
}

}  // namespace tenfoot::cli
