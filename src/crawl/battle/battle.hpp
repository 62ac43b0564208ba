#pragma once

#include "crawl/magic/magic.hpp"
#include "tenfoot/crawl/policy.hpp"

/// What battles offer to the rest of the crawl.
namespace tenfoot {

/// Opens battle on the encounter, which may be over again by the time this returns (round.cpp).
void open_battle(Game& game, bool monsters_free_round = false);
/// Ends the battle if it has been won or lost. True if it is over (endings.cpp).
bool ends_battle(Game& game);

// Orders (orders.cpp).

/// The order that a player's declaration stands for. It points at the declaration.
Order order_for(const Game& game, const Creature& member, const BattleDeclaration& declared);
/// An ally who need not be given an order can be told only where to go and whom to fight.
Rejections check_obedience(const Game& game, const Creature& ally, const BattleDeclaration& declared);
/// The one check of an order, a player's or a policy's. It fills in the group and the weapon.
Rejections check_order(const Game& game, Order& order);

// Morale (nerve.cpp).

/// Whether a chief or an adventurer who steadies this kind is there, and can act.
bool has_leader(const Game& game, const MonsterTemplate& kind);
/// A test of nerve outside a battle. A positive `bonus` steadies the group.
bool stands_firm(Game& game, const Group& group, int bonus);

// As an encounter opens (presence.cpp).

/// A shrieker's or a locust's noise, if this is when the group makes it.
void shriek(Game& game, Group& group, ShriekWhen when);
void gaze_at_the_surprised(Game& game, const Group& group);

}  // namespace tenfoot
