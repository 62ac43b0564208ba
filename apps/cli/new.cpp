#include "cli/outputs.hpp"
#include "cli/verbs.hpp"
#include "tenfoot/analysis/drawing.hpp"

namespace tenfoot::cli {
namespace {

std::string starter_document() {
    wire::ReadContext context;
    const auto adventure = read_adventure(read_drawing(starter_drawing(), {}), context);
    return wire::to_pretty_string(wire::parse(write_adventure(*adventure))) + '\n';
}

struct NewVerb : Verb {
    std::optional<std::string> path;
    bool force = false;

    void declare(Usage& usage) override {
        usage.argument("FILE", path, "A drawing, or a document if the name ends in .json. Default: standard output");
        declare_force(usage, force);
    }

    Exit run() override {
        const Output file(path.value_or(std::string(standard_output)), Product::original, force);
        file.write(file.is_json() ? starter_document() : std::string(starter_drawing()));
        return Exit::done;
    }
};

}  // namespace

void add_new(Usage& program) {
    program.verb("new", "Write a small adventure to start from", {"tenfoot new crypt.txt"},
                 std::make_shared<NewVerb>());
}

}  // namespace tenfoot::cli
