#pragma once

#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/protocol/ally_events.hpp"

/// Coming over to the party's side.
namespace tenfoot {

/// A foe of the open encounter becomes a follower. It counts as defeated when the encounter closes.
void befriend(Game& game, Creature& foe, Bond bond);
/// A new follower or animal, which is worth nothing if it turns. `hit_dice` replaces its kind's.
Creature& call_follower(Game& game, const MonsterTemplate& kind, Bond bond, std::optional<int> hit_dice = {},
                        Text name = {});
/// A group whose last monster came over stays in the list until no order can point at it. This takes it out.
void forget_emptied_groups(Game& game);

/// Whether it is dead, and has left bones that have not been raised already.
inline bool leaves_a_body(const Creature& creature) {
    using enum Category;
    return !creature.living() && !creature.now.is.has_any({undead, enchanted, plant, slime}) && !creature.sheet->death;
}
/// SRD, Animate Dead: levels in a class do not count.
inline int hit_dice_of_body(const Creature& corpse) {
    return corpse.kind ? std::min<int>(corpse.now.hit_dice, 999) : 1;
}

/// Its own name, or that of its kind, with a number if there are several.
Text follower_name(const Game& game, const Creature& follower);
void report_follower(const Game& game, FollowerEvent::Code code, const Creature& follower);

}  // namespace tenfoot
