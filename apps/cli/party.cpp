#include <iostream>

#include "analysis/lines/character.hpp"
#include "catalog/lookup.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/core/ready_party.hpp"

namespace tenfoot::cli {
namespace {

struct PartyVerb : Verb {
    std::vector<std::string> class_ids;
    int size = 0;
    int level = 1;
    bool as_lines = false;
    SeedOption seed;

    void declare(Usage& usage) override {
        usage.list("--classes", "A,B", class_ids, "One member of each, in marching order. Default: a balanced party")
            .number("--size", size, 1, largest_ready_party, "The size of a balanced party. Default: 6")
            .number("--level", level, 1, 14, "A class that stops lower gets its highest. Default: 1")
            .flag("--lines", as_lines, "Print a line for each character, in place of JSON");
        seed.declare(usage);
    }

    std::vector<const CharacterClass*> classes(const Catalog& catalog) const {
        if (class_ids.empty()) return size == 0 ? usual_classes(catalog) : usual_classes(catalog, size);
        if (size != 0) throw Error("give --classes or --size, not both");
        return classes_called(catalog, class_ids);
    }

    Exit run() override {
        const Catalog& catalog = *Catalog::standard();
        Dice dice = ready_party_dice(seed.choose());
        const std::vector<Creature> party = roll_ready_party(classes(catalog), level, catalog, dice);
        if (as_lines) {
            for (const Creature& member : party) std::cout << lines::character_line(member, catalog) << '\n';
        } else {
            std::cout << wire::to_pretty_string(wire::parse(write_party(party))) << '\n';
        }
        return Exit::done;
    }
};

}  // namespace

void add_party(Usage& program) {
    program.verb("party", "Roll and equip a party, and print its document",
                 {"tenfoot party --classes fighter,cleric,thief --level 2 > party.json"},
                 std::make_shared<PartyVerb>());
}

}  // namespace tenfoot::cli
