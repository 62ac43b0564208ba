#include <iostream>

#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/core/stocking.hpp"
#include "tenfoot/text/entries.hpp"
#include "tenfoot/wire/codec.hpp"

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
            .flag("--json", json, "Print an object a line, whose encounter and treasure fit an adventure's area");
        seed.declare(usage);
    }

    Exit run() override {
        const Catalog& catalog = *Catalog::standard();
        Dice dice(seed.choose(), "stocking");
        for (int number = 1; number <= rooms; ++number) {
            const StockedRoom room = stock_room(level, catalog, dice);
            if (json) {
                std::cout << wire::write(room) << '\n';
            } else {
                std::cout << "Room " << number << ": " << describe(room, catalog);
            }
        }
        return Exit::done;
    }
};

}  // namespace

void add_stock(Usage& program) {
    program.verb("stock", "Roll the contents of rooms", {"tenfoot stock --level 2 --rooms 10"},
                 std::make_shared<StockVerb>());
}

}  // namespace tenfoot::cli
