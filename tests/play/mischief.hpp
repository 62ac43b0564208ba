#pragma once

#include "play/chance.hpp"
#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/protocol/command.hpp"

/// Commands made from their own declarations, so that a new one is covered on arrival. They name things that are in
/// the game, but with no thought for the rules. Each function gives nothing if the result would not even parse.
namespace tenfoot::test {

std::optional<Command> invent_command(Chance& chance, const Game& game);

/// The same command with one part changed.
std::optional<Command> mutate_command(Chance& chance, const Game& game, const CommandRef& command);

}  // namespace tenfoot::test
