#pragma once

#include <stdexcept>

#include "tenfoot.h"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/core/house_rule.hpp"

struct tenfoot_adventure {
    std::shared_ptr<const tenfoot::Adventure> adventure;
};

/// What every function of the C library does with its arguments, its result and its errors.
namespace tenfoot::c {

/// This thread's.
std::string& last_error();
tenfoot_status status_of(const std::exception& error);
char* new_string(const std::string& text);
/// Null if `name` is.
std::shared_ptr<HouseRule> house_rule_of(const char* name, tenfoot_house_rule rule, void* context);

template <class T>
T* needed(T* pointer, const char* name) {
    if (!pointer) throw std::invalid_argument(std::string(name) + " is NULL");
    return pointer;
}

/// Runs `work(warnings)`, and lets no exception out.
template <class Work>
tenfoot_status guarded(Work work) noexcept {
    try {
        try {
            Faults warnings;
            last_error().clear();
            work(warnings);
            for (const Fault& warning : warnings) last_error() += to_string(warning) + '\n';
            return TENFOOT_OK;
        } catch (const std::exception& error) {
            last_error() = error.what();
            return status_of(error);
        }
    } catch (...) {
        return TENFOOT_FAILED;
    }
}

template <class T, class Make>
tenfoot_status make_into(T** result, Make make) noexcept {
    return guarded([&](Faults& warnings) {
        *needed(result, "the pointer for the result") = nullptr;
        *result = make(warnings);
    });
}

}  // namespace tenfoot::c
