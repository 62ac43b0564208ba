#include <iostream>

#include "analysis/table/table.hpp"
#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"

namespace tenfoot::cli {
namespace {

struct EncounterVerb : Verb {
    int level = 1;
    std::optional<std::string> path;
    std::optional<std::string> dungeon;
    bool json = false;
    SeedOption seed;

    void declare(Usage& usage) override {
        usage.number("--level", level, 1, 1'000, "The dungeon level. Default: 1")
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

    Exit run() override {
        if (dungeon && !path) throw Error("--dungeon is one of an adventure's, so give --adventure too");
        const std::shared_ptr<const Adventure> adventure = path ? load_adventure(*path) : nullptr;
        Scene scene(adventure ? adventure->catalog : Catalog::standard(), seed.choose(), {});
        const EncounterTable& wanderers = adventure ? table_of(*adventure) : scene.catalog->encounter_table(level);
        std::cout << printable(
            table::roll_wanderers(scene, wanderers, level, json ? table::Form::json : table::Form::text));
        return Exit::done;
    }
};

}  // namespace

void add_encounter(Usage& program) {
    program.verb("encounter", "Roll wandering monsters, with their stat lines", {"tenfoot encounter --level 3"},
                 std::make_shared<EncounterVerb>());
}

}  // namespace tenfoot::cli
