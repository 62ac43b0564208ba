#pragma once

#include "habits/lore.hpp"
#include "tenfoot/detail/habits/player.hpp"

/// What each member does in a fight when nobody has said otherwise. It spends nothing but plain arrows.
namespace tenfoot {

/// The nearest who are still fighting, or else the nearest who are there; or null.
const GroupView* pick_enemy(const GroupViews& groups);

/// How a member stands towards the enemy.
struct Footing {
    const Arms& arms;
    bool in_front = false;
    /// Waiting for them to come has not worked, or the party will not wait.
    bool pressing = false;
};

/// Makes `order`, which names the member, the plain thing to do: strike, shoot, close in or stand by.
void choose_plain_order(const PlayerView& view, const MemberView& member, const Footing& footing,
                        const GroupView& enemy, BattleDeclaration& order);

/// Plays a round, in which any member whose order would be refused holds instead. On a grid it is their plan.
void play_round(Player& player, ResolveBattleRound& round);

/// Something to throw to pursuers: a few of the least coins, or else a day's food.
std::optional<DropItems> find_bait(const PlayerView& view, Bait bait);

/// A round of a chase: throws bait if there is any, and otherwise keeps running.
void run_on(Player& player, Bait bait);

/// True if the foes were all helpless, and have been taken.
bool take_prisoners(Player& player);

}  // namespace tenfoot
