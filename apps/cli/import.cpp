#include "tenfoot/analysis/import.hpp"

#include <iostream>

#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/verbs.hpp"
#include "guide/words.hpp"

namespace tenfoot::cli {
namespace {

struct ImportVerb : Verb {
    std::string map;
    std::optional<std::string> path;
    ImportOptions options;
    SeedOption seed;
    bool force = false;

    void declare(Usage& usage) override {
        usage.argument("MAP", map, "The JSON of Watabou's One Page Dungeon, or donjon's JSON or TSV")
            .flag("--stock", options.stock, "Fill the rooms, and give the party a quest")
            .number("--level", options.level, 1, GenerationOptions::highest_level, "The party's. Default: 1");
        seed.declare(usage);
        usage.option("-o,--output", "FILE", path,
                     "In words, or a document if the name ends in .json. Default: standard output");
        declare_force(usage, force);
    }

    Exit run() override {
        options.seed = seed.choose();
        const Imported made = import_map(read_text(map), map, options);
        Output(path.value_or(std::string(standard_output)), Product::original, force).write_adventure(made.words);
        std::cerr << printable(made.name.view()) << ": " << guide::counted(made.rooms, "room") << ".\n";
        if (!made.losses.empty()) std::cerr << "Not carried over as they were:\n";
        for (const std::string& loss : made.losses) std::cerr << "  " << loss << '\n';
        if (options.stock)
            std::cerr << "It was stocked from seed " << to_decimal(options.seed)
                      << ", and is not tuned: see tenfoot tune.\n";
        return Exit::done;
    }
};

}  // namespace

void add_import(Usage& program) {
    program.verb("import", "Make an adventure of a map from One Page Dungeon or donjon",
                 {"tenfoot import tomb.json -o tomb.txt", "tenfoot import tomb.json --stock --level 3 -o tomb.txt"},
                 std::make_shared<ImportVerb>());
}

}  // namespace tenfoot::cli
