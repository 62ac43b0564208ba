#include <iostream>

#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/text/entries.hpp"

namespace tenfoot::cli {
namespace {

struct ShowVerb : Verb {
    std::vector<std::string> words;
    std::optional<std::string> adventure;

    void declare(Usage& usage) override {
        usage.arguments("NAME", words, "The name or id of a monster, spell, item, class, mount or vehicle")
            .option("--adventure", "FILE", adventure, "Look among this adventure's own content too");
    }

    Exit run() override {
        std::string name;
        for (const std::string& word : words) name += (name.empty() ? "" : " ") + word;
        const char* gap = "";
        for (const std::string& entry : look_up(*load_catalog(adventure), name)) {
            std::cout << std::exchange(gap, "\n") << entry;
        }
        return Exit::done;
    }
};

}  // namespace

void add_show(Usage& program) {
    program.verb("show", "Print a stat block or another catalog entry",
                 {"tenfoot show troll", "tenfoot show fire ball"}, std::make_shared<ShowVerb>());
}

}  // namespace tenfoot::cli
