#include "base/suggest.hpp"
#include "shared.hpp"
#include "tenfoot/base/version.hpp"
#include "tenfoot/catalog/catalog.hpp"

namespace tenfoot::python {
namespace {

const char* python_name_of(const Error& error) {
    if (dynamic_cast<const MalformedError*>(&error)) return "MalformedError";
    if (dynamic_cast<const LimitError*>(&error)) return "LimitError";
    if (dynamic_cast<const ContentValidationError*>(&error)) return "ContentValidationError";
    if (dynamic_cast<const SaveVersionError*>(&error)) return "SaveVersionError";
    return dynamic_cast<const ReplayVersionError*>(&error) ? "ReplayVersionError" : "TenfootError";
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const Error& error) {
        const nb::module_ errors = nb::module_::import_("tenfoot.errors");
        nb::list faults;
        for (const Fault& fault : error.faults()) {
            faults.append(errors.attr("Fault")(fault.message, fault.path, fault.suggestion, fault.code, fault.file,
                                               fault.line, fault.column));
        }
        const nb::object type = errors.attr(python_name_of(error));
        PyErr_SetObject(type.ptr(), type(error.what(), faults).ptr());
    }
}

}  // namespace

void warn_of(const Faults& warnings) {
    // Ignored fields come last, where they are seen.
    for (const bool ignored : {false, true}) {
        for (const Fault& warning : warnings) {
            if (wire::is_ignored_field(warning) == ignored)
                nb::module_::import_("tenfoot.errors").attr("warn")(to_string(warning), ignored);
        }
    }
}

Command command_of(const nb::bytes& json) {
    std::optional<Command> command = parse_command(json_of(json));
    if (!command) throw ContentValidationError("there is no such command_type");
    return std::move(*command);
}

Ruleset rules_of(const std::optional<nb::bytes>& flags) {
    wire::ReadContext context;
    const Ruleset rules = flags ? read_ruleset(json_of(*flags), context) : Ruleset();
    warn_of(context.warnings);
    return rules;
}

const LoadedParty& PartyDocument::with(const std::shared_ptr<const Catalog>& other) {
    if (catalog == other) return party;
    Faults warnings;
    party = open_party(source, other, seed, warnings);
    if (!std::exchange(catalog, other)) warn_of(warnings);
    return party;
}

}  // namespace tenfoot::python

NB_MODULE(_core, module) {
    using namespace tenfoot::python;
    nb::register_exception_translator(translate);
    // Objects that outlive the interpreter, such as those of a daemon thread, are no fault of the user's.
    nb::set_leak_warnings(false);
    module.attr("version") = tenfoot::engine_version;
    bind_content(module);
    bind_generation(module);
    bind_kernel(module);
    bind_plugins(module);
    bind_session(module);
    bind_simulation(module);
}
