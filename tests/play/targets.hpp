#pragma once

#include <functional>

#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/policy.hpp"
#include "tenfoot/crawl/session.hpp"

/// No fight goes on with one side unable to be harmed for want of a target. Walls, wards and being unseen are the
/// book's own reasons, and are allowed. Each check throws `std::logic_error`.
namespace tenfoot::test {

/// How each side finds its orders. A negative control gives one that overlooks somebody.
struct Commanders {
    std::function<void(const Game&, const Group&, Dice&, Orders&)> monsters = choose_scripted;
    std::function<std::vector<BattleDeclaration>(const Game&, const Id&)> party = legal_orders;
};

/// If anyone of one side could fight, and anyone of the other could be fought, there is an order that leads to blows.
void audit_targets(const Game& game, const Commanders& commanders = {});

/// Whoever hurt a foe in this round is no longer hidden or invisible.
void audit_unseen(const Game& game, const Events& events);

}  // namespace tenfoot::test
