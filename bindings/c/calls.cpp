#include "calls.hpp"

#include <cstring>

#include "host/foreign_house_rule.hpp"

#ifdef __EMSCRIPTEN__
/// JavaScript has no pointers to functions, so its rules all come through this, and `context` says which.
extern "C" [[clang::import_module("host"), clang::import_name("house_rule")]] const char* house_rule_of_the_host(
    const char* step, void* context);
#endif

namespace tenfoot::c {

std::string& last_error() {
    thread_local std::string error;
    return error;
}

tenfoot_status status_of(const std::exception& error) {
    if (dynamic_cast<const std::invalid_argument*>(&error)) return TENFOOT_BAD_ARGUMENT;
    if (dynamic_cast<const MalformedError*>(&error)) return TENFOOT_MALFORMED;
    if (dynamic_cast<const LimitError*>(&error)) return TENFOOT_LIMIT;
    if (dynamic_cast<const SaveVersionError*>(&error)) return TENFOOT_NEWER_VERSION;
    return dynamic_cast<const Error*>(&error) ? TENFOOT_INVALID : TENFOOT_FAILED;
}

char* new_string(const std::string& text) {
    char* copy = strdup(text.c_str());
    if (!copy) throw std::bad_alloc();
    return copy;
}

std::shared_ptr<HouseRule> house_rule_of(const char* name, tenfoot_house_rule rule, void* context) {
    if (!name) return nullptr;
#ifdef __EMSCRIPTEN__
    rule = house_rule_of_the_host;
#endif
    return foreign_house_rule(name, [ask = needed(rule, "rule"), context](const std::string& step, Dice& /*dice*/) {
        const char* ruling = ask(step.c_str(), context);
        return std::string(ruling ? ruling : "");
    });
}

}  // namespace tenfoot::c
