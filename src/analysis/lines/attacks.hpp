#pragma once

#include "analysis/lines/scanner.hpp"

/// The attacks of a stat line, as the `attacks` of a monster's document.
namespace tenfoot::lines {

/// Whether a field of a stat line begins here.
bool sees_field(Scanner& in);

/// `[2 × claw (1d3), 1 × bite (1d6 + poison)] or 1 × gaze`, `2 claws/1 bite`, `1d8` or `3`.
wire::Json read_attacks(Scanner& in);
/// `1-3/1-3/1-6`, which older modules print apart from the attacks. They are dealt out to those in order.
void read_damage(Scanner& in, wire::Json& routines);

/// Gives the monster the ability that each effect of its attacks names, if that needs no parameters.
void imply_abilities(wire::Json& monster);

}  // namespace tenfoot::lines
