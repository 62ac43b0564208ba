#include <iostream>

#include "analysis/table/table.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"

namespace tenfoot::cli {
namespace {

struct StockVerb : Verb {
    int level = 1;
    int rooms = 1;
    bool json = false;
    SeedOption seed;

    void declare(Usage& usage) override {
        usage.number("--level", level, 1, 1'000, "The dungeon level. Default: 1")
            .number("--rooms", rooms, 1, 100'000, "How many rooms. Default: 1")
            .flag("--json", json, "Print an object a line, whose encounter, trap and treasure fit an adventure's area");
        seed.declare(usage);
    }

    Exit run() override {
        const Seed chosen = seed.choose();
        Scene scene(chosen);
        Dice contents(chosen, "stocking"), details(chosen, "furnishing");
        for (int number = 1; number <= rooms; ++number) {
            const StockedRoom room = stock_room(level, *scene.catalog, contents);
            if (!json) std::cout << "Room " << number << ": ";
            std::cout << table::furnish_room(scene, details, room, level, json ? table::Form::json : table::Form::text);
        }
        return Exit::done;
    }
};

}  // namespace

void add_stock(Usage& program) {
    program.verb("stock", "Roll the monsters, traps, specials and treasure of rooms",
                 {"tenfoot stock --level 2 --rooms 10"}, std::make_shared<StockVerb>());
}

}  // namespace tenfoot::cli
