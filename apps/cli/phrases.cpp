#include <iostream>

#include "cli/verbs.hpp"
#include "tenfoot/detail/text/phrasebook.hpp"

namespace tenfoot::cli {
namespace {

struct PhrasesVerb : Verb {
    void declare(Usage& /*usage*/) override {}

    Exit run() override {
        std::cout << wire::to_pretty_string(Phrasebook::english().to_json()) << '\n';
        return Exit::done;
    }
};

}  // namespace

void add_phrases(Usage& program) {
    program.verb("phrases", "Print the English phrases, to be translated", {"tenfoot phrases > french.json"},
                 std::make_shared<PhrasesVerb>());
}

}  // namespace tenfoot::cli
