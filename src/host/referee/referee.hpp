#pragma once

#include <string>

#include "tenfoot/crawl/session.hpp"
#include "tenfoot/text/narrator.hpp"

/// What the line protocol does for a referee, besides playing commands.
namespace tenfoot {

/// Takes back the last so many commands from outside, with all that they set off, and returns them. `narrator` must be
/// new, and learns what is left. Throws `ContentValidationError`, with nothing changed (undo.cpp).
std::vector<Command> undo(Session& session, int commands, Narrator& narrator);

/// The story so far, and in the referee's seat the notes (recap.cpp).
std::string recap_json(const Session& session, Narrator narrator, Seat seat);

/// A line for each area (rooms.cpp).
std::string rooms_json(const Game& game);
/// One area's entry in the key, and what play has made of it. With no name, the party's.
std::string room_json(const Game& game, const Id& name);

/// The request with any character line or item that is in words replaced by its record, or nothing if it has none.
/// Throws `ContentValidationError` (words.cpp).
std::optional<wire::Json> spell_out(const wire::Json& request, CommandTag command, const Game& game);

}  // namespace tenfoot
