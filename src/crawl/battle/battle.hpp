#pragma once

#include "crawl/battle/formation.hpp"

/// What battles offer to the rest of the crawl.
namespace tenfoot {

/// Whether anyone is left who is not dead, stone or in a monster's thrall.
inline bool anyone_standing(const Game& game) {
    return any_of(game.party, [](const Creature& member) { return member.active() && !member.has(Mark::captivated); });
}

/// Whether the member must be given an order this round.
inline bool takes_orders(const Creature& member) { return member.able() && !member.has(Mark::captivated); }

/// Opens battle on the encounter, which may be over again by the time this returns (round.cpp).
void open_battle(Game& game, bool monsters_free_round = false);

/// Ends the battle if it has been won or lost. True if it is over (endings.cpp).
bool ends_battle(Game& game);
/// Ends it as the party runs.
void break_off(Game& game);

/// Catches up with what an action has brought about: monsters split, and holds, charms and walls end with whatever
/// kept them up (aftermath.cpp).
void catch_up(Game& game);
inline void take_stock(Game& game) {
    const std::optional<Battle>& battle = game.encounter->battle;
    if (game.splitting || !game.effects.empty() || (battle && battle->wall)) catch_up(game);
}
/// Keeps pointers to foes good through any splitting.
void make_room_for_offspring(Game& game);

/// The gaze that meets a surprised party as an encounter opens (presence.cpp).
void gaze_at_the_surprised(Game& game, const Group& group);

}  // namespace tenfoot
