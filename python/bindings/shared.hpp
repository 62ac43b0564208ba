#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "catalog/lookup.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/host/setup.hpp"
#include "tenfoot/protocol/messages.hpp"

/// `tenfoot._core`: JSON bytes in and out. The typed package over it is in python/tenfoot.
namespace tenfoot::python {

namespace nb = nanobind;
using namespace nb::literals;

inline std::string_view text_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }
inline nb::bytes bytes_of(std::string_view text) { return nb::bytes(text.data(), text.size()); }
inline wire::Json json_of(const nb::bytes& bytes) { return wire::parse(text_of(bytes)); }

/// A JSON array of events, rejections or commands.
template <class Range>
std::string json_list(const Range& messages) {
    wire::Writer out;
    out.begin_array();
    for (const auto& message : messages) write(out, message);
    return out.end_array().take();
}

template <class Range>
nb::bytes list_of(const Range& messages) {
    return bytes_of(json_list(messages));
}

/// `work` must not touch Python's objects.
template <class Work>
auto without_gil(Work work) {
    const nb::gil_scoped_release released;
    return work();
}

/// Raises each as a `tenfoot.ContentWarning`.
void warn_of(const Faults& warnings);

/// Throws `ContentValidationError` if its type is unknown.
Command command_of(const nb::bytes& json);
Ruleset rules_of(const std::optional<nb::bytes>& flags);

struct LoadedAdventure {
    std::shared_ptr<const Adventure> adventure;
};

/// A party's document, and what it came to with the catalog that it was last used with.
struct PartyDocument {
    Source source;
    Seed seed = 0;  ///< For what character lines leave out.
    std::shared_ptr<const Catalog> catalog;
    LoadedParty party;

    const LoadedParty& with(const std::shared_ptr<const Catalog>& other);
};

/// A policy's or a house rule's name, and its callback.
using Named = std::pair<std::string, nb::object>;
/// Each is null for none.
std::shared_ptr<ActionPolicy> policy_of(const std::optional<Named>& policy);
std::shared_ptr<HouseRule> house_rule_of(const std::optional<Named>& rule);

/// A `tenfoot._core.Session`.
nb::object session_object(Session session);

void bind_content(nb::module_& module);
void bind_generation(nb::module_& module);
void bind_kernel(nb::module_& module);
void bind_plugins(nb::module_& module);
void bind_session(nb::module_& module);
void bind_simulation(nb::module_& module);

}  // namespace tenfoot::python
