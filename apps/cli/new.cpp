#include "cli/outputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/analysis/drawing.hpp"

namespace tenfoot::cli {
namespace {

struct NewVerb : Verb {
    std::optional<std::string> path;
    bool force = false;

    void declare(Usage& usage) override {
        usage.argument("FILE", path, "A drawing, or a document if the name ends in .json. Default: standard output");
        declare_force(usage, force);
    }

    Exit run() override {
        const Output file(path.value_or(std::string(standard_output)), Product::original, force);
        file.write_adventure(starter_drawing());
        return Exit::done;
    }
};

}  // namespace

void add_new(Usage& program) {
    program.verb("new", "Write a small adventure to start from", {"tenfoot new crypt.txt"},
                 std::make_shared<NewVerb>());
}

}  // namespace tenfoot::cli
