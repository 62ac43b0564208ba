#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/sim/simulate.hpp"

/// What a program may ask outside a game, as JSON. `docs/protocol.md` lists the questions.
namespace tenfoot::desk {

/// Null for a question that is about no adventure in particular.
using Subject = std::shared_ptr<const Adventure>;

/// The reply, on one line. Throws `ContentValidationError`, and appends to `warnings`.
std::string answer(const Subject& adventure, std::string_view request, Faults& warnings);

/// From a `Trial`, which is the part of `simulate` that says what is played. It throws and appends likewise.
Scenario read_scenario(const Subject& adventure, std::string_view trial, Faults& warnings);

/// Of every question, and of the replies that are records.
std::string schema();

}  // namespace tenfoot::desk
