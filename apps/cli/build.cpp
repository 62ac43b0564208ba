#include <iostream>

#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/verbs.hpp"

namespace tenfoot::cli {
namespace {

struct BuildVerb : Verb {
    std::string path;
    std::optional<std::string> output;

    void declare(Usage& usage) override {
        usage.argument("DRAWING", path, "Text maps with a key, as `tenfoot new` and `tenfoot map` write them")
            .option("-o,--output", "FILE", output, "Where to write it. Default: standard output");
    }

    Exit run() override {
        std::error_code absent;
        if (output && std::filesystem::equivalent(path, *output, absent)) {
            throw Error(Faults{{.message = "the document would replace its own drawing", .file = path}});
        }
        const std::string document = wire::to_pretty_string(wire::parse(write_adventure(*load_adventure(path)))) + '\n';
        output ? write_file(*output, document) : void(std::cout << document);
        return Exit::done;
    }
};

}  // namespace

void add_build(Usage& program) {
    program.verb("build", "Turn a drawing into an adventure document", {"tenfoot build crypt.txt -o crypt.json"},
                 std::make_shared<BuildVerb>());
}

}  // namespace tenfoot::cli
