#include "tenfoot/analysis/print.hpp"

#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/verbs.hpp"

namespace tenfoot::cli {
namespace {

struct PrintVerb : Verb {
    std::string path;
    std::optional<std::string> output;
    bool players = false;
    bool force = false;

    void declare(Usage& usage) override {
        usage.argument("ADVENTURE", path, "An adventure")
            .flag("--players", players, "A handout with no secrets: the briefing, and maps without numbers")
            .option("-o,--output", "FILE", output, "Where to write it. Default: standard output");
        declare_force(usage, force);
    }

    Exit run() override {
        const std::shared_ptr<const Adventure> adventure = load_adventure(path);
        const Output page(output.value_or(std::string(standard_output)), Product::module, force);
        page.write(players ? players_html(*adventure) : module_html(*adventure));
        return Exit::done;
    }
};

}  // namespace

void add_print(Usage& program) {
    program.verb("print", "Lay an adventure out as a module, on one HTML page for paper",
                 {"tenfoot print crypt.json -o crypt.html", "tenfoot print crypt.json --players -o handout.html"},
                 std::make_shared<PrintVerb>());
}

}  // namespace tenfoot::cli
