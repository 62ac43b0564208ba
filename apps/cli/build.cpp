#include <iostream>

#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/verbs.hpp"
#include "host/additions.hpp"
#include "tenfoot/analysis/region_map.hpp"

namespace tenfoot::cli {
namespace {

struct BuildVerb : Verb {
    std::string path;
    std::optional<std::string> output;
    bool force = false;

    void declare(Usage& usage) override {
        usage.argument("DRAWING", path, "Text maps with a key, as `tenfoot new` and `tenfoot map` write them")
            .option("-o,--output", "FILE", output, "Where to write it. Default: -, standard output");
        declare_force(usage, force);
    }

    Exit run() override {
        const std::shared_ptr<const Adventure> adventure = load_adventure(path);
        const Output document(output.value_or(std::string(standard_output)), Product::adventure_document, force);
        const wire::Json written = wire::parse(is_setting_alone(*adventure) ? write_setting(*adventure->setting)
                                                                            : write_adventure(*adventure));
        document.write_document(written);
        for (const Fault& addition :
             additions_in(written["payload"], written["kind"].text == "setting" ? "Setting" : "Adventure"))
            std::cerr << "note: " << printable(to_string(addition)) << '\n';
        return Exit::done;
    }
};

}  // namespace

void add_build(Usage& program) {
    program.verb("build", "Turn a drawing into an adventure document", {"tenfoot build crypt.txt -o crypt.json"},
                 std::make_shared<BuildVerb>());
}

}  // namespace tenfoot::cli
