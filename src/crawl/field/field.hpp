#pragma once

#include "crawl/field/battlefield.hpp"
#include "crawl/world/world.hpp"

/// What can befall an open encounter, whether or not it has come to blows.
namespace tenfoot {

// Attacking (reach.cpp, blows.cpp).

Rejections check_someone_to_hit(const Game& game, const Creature& member, const Group& group);
/// The faults of an attack with this weapon or flask, or with bare hands.
Rejections check_blow(const Game& game, const Creature& member, const Group& group, const Item* weapon);
/// Both of those, for a melee attack with no weapon.
Rejections check_melee(const Game& game, const Creature& member, const Group& group);
/// One attack, with all that it sets off but the end of invisibility.
AttackOutcome deal_blow(Game& game, Creature& attacker, Creature& victim, Attack attack);

// What follows an action (aftermath.cpp).

void split_and_end_lapsed_effects(Game& game);
/// Monsters that were cut split, and holds, charms and walls end with whatever kept them up.
inline void settle_aftermath(Game& game) {
    const std::optional<Battle>& battle = game.encounter->battle;
    if (game.loose_ends.splits || !game.effects.empty() || (battle && battle->wall)) split_and_end_lapsed_effects(game);
}

// Running away (pursuit.cpp).

/// The party's speed at a run: 0 while nobody is able or anyone is entangled.
int party_speed(const Game& game);
bool pursues(const Game& game, const Group& group);
/// The distance of the nearest group that would pursue, if there is one.
std::optional<int> nearest_pursuer(const Game& game);

// The end (closing.cpp).

/// Counts the defeated, drops their goods, and moves the clock on to the end of the turn.
void close_encounter(Game& game, EncounterOutcome outcome);
/// Forgets any encounter with no event, as when a quest ends the adventure.
void discard_encounter(Game& game);
/// Ends the game, as when nobody is left standing.
void end_in_defeat(Game& game);

}  // namespace tenfoot
