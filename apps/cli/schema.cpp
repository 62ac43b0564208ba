#include <fmt/format.h>

#include <iostream>

#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "host/schemas.hpp"

namespace tenfoot::cli {
namespace {

struct SchemaVerb : Verb {
    std::string subject;

    void declare(Usage& usage) override {
        usage.argument("WHAT", subject, fmt::format("One of {}", fmt::join(names_of<SchemaOf>, ", ")));
    }

    Exit run() override {
        const SchemaOf chosen = values_of<SchemaOf>[choose_word(subject, names_of<SchemaOf>, "schema")];
        std::cout << wire::to_pretty_string(wire::parse(json_schema(chosen))) << '\n';
        return Exit::done;
    }
};

}  // namespace

void add_schema(Usage& program) {
    program.verb("schema", "Print a JSON Schema (2020-12)", {"tenfoot schema adventure > adventure.schema.json"},
                 std::make_shared<SchemaVerb>());
}

}  // namespace tenfoot::cli
