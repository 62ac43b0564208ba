#include <iostream>

#include "analysis/table/table.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"

namespace tenfoot::cli {
namespace {

struct NpcsVerb : Verb {
    int size = 0;
    bool expert = false;
    bool json = false;
    SeedOption seed;

    void declare(Usage& usage) override {
        usage.flag("--expert", expert, "Seasoned adventurers, who may have magic items")
            .number("--size", size, 1, largest_ready_party, "How many. Default: rolled")
            .flag("--json", json, "Print a party document");
        seed.declare(usage);
    }

    Exit run() override {
        Scene scene(seed.choose());
        const NpcParty party = table::roll_adventurers(scene, expert ? Tier::expert : Tier::basic,
                                                       size > 0 ? std::optional(size) : std::nullopt);
        std::cout << (json ? table::adventurers_json(party, *scene.catalog) + '\n'
                           : table::adventurers_text(party, *scene.catalog));
        return Exit::done;
    }
};

}  // namespace

void add_npcs(Usage& program) {
    program.verb("npcs", "Roll a party of adventurers, one to a line", {"tenfoot npcs --expert --size 4"},
                 std::make_shared<NpcsVerb>());
}

}  // namespace tenfoot::cli
