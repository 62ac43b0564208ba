#pragma once

#include "crawl/legal/listing.hpp"
#include "shared.hpp"
#include "tenfoot/crawl/view.hpp"

/// What a program asks for at every step is made straight from its field tables, as instances of `tenfoot.model`. Each
/// equals what its JSON would have been read as. Most of one is as it was a step ago, so it takes from the `last`
/// whichever parts are still the same.
namespace tenfoot::python {

nb::object object_of(const PlayerView& view, nb::handle last = {});
nb::object object_of(const std::optional<EncounterView>& encounter);
/// As `list_legal`, for some game.
using Listing = std::function<std::vector<MemberOrders>(const CommandSink&)>;
/// A tuple of the legal commands, and the declarations.
nb::tuple legal_objects(const Listing& list, const nb::tuple& last_commands, const nb::dict& last_declarations);

/// All, if there are no names.
CommandKinds kinds_named(const std::vector<std::string_view>& types);

}  // namespace tenfoot::python
