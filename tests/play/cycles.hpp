#pragma once

#include <functional>

#include "play/chance.hpp"
#include "tenfoot/crawl/session.hpp"

/// No cycle of a player's commands gains experience, gold or spells for nothing.
namespace tenfoot::test {

using Cycle = std::vector<Command>;

/// The same game, with the party just back at the entrance from town, so that it is owed nothing; if it can get there.
std::optional<Game> with_accounts_settled(const Game& game);

/// Dealings with goods and spells, among journeys home. It ends where it began, if the party is let.
Cycle random_cycle(Chance& chance, const Game& settled);

/// Plays one command. A negative control gives one that cheats.
using Rules = std::function<Events(Session&, const CommandRef&)>;
Events by_the_rules(Session& session, const CommandRef& command);

/// Goes round several times, on a copy. Throws `std::logic_error` at the first gain that has no source.
void audit_cycle(const Game& settled, const Cycle& cycle, const Rules& rules = by_the_rules);

}  // namespace tenfoot::test
