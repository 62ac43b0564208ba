#pragma once

#include "shared.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/view.hpp"

/// What a program asks for at every step is made straight from its field tables, as instances of `tenfoot.model`. Each
/// equals what its JSON would have been read as.
namespace tenfoot::python {

nb::object object_of(const PlayerView& view);
nb::object object_of(const std::optional<EncounterView>& encounter);
/// Its commands and its declarations.
nb::tuple object_of(const LegalMoves& moves);

/// All, if there are no names.
CommandKinds kinds_named(const std::vector<std::string_view>& types);

}  // namespace tenfoot::python
