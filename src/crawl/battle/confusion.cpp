#include "crawl/battle/round.hpp"
#include "tenfoot/core/saves.hpp"

namespace tenfoot {
namespace {

bool may_resist_confusion(const Creature& creature) {
    return creature.now.hit_dice > 2 ||
           (creature.kind && creature.now.hit_dice == 2 && creature.kind->hit_dice.modifier > 0);
}

/// The other side's visible front rank, if it is in reach.
Rank enemies_in_reach(const Game& game, const Creature& creature) {
    if (on_grid(game)) return enemies_beside(game, creature);
    if (!creature.in_party())
        return in_reach(game, group_of(game, creature)) ? visible_front_rank(game, creature) : Rank{};
    const Group* nearest = nearest_group(game);
    Rank enemies;
    if (!nearest || !in_reach(game, *nearest)) return enemies;
    for (const Creature& monster : monsters_of(game, *nearest)) {
        if (monster.living() && can_see(creature, monster) && in_front_rank(game, monster)) {
            enemies.push_back(&monster);
        }
    }
    return enemies;
}

Rank companions_of(const Game& game, const Creature& creature) {
    Rank companions;
    for (const Creature& other : band_of(game, creature)) {
        if (other.living() && other.handle != creature.handle && can_get_at(game, creature, other, false))
            companions.push_back(&other);
    }
    return companions;
}

}  // namespace

bool act_confused(Game& game, const Round& round, Creature& creature) {
    if (!creature.able()) return false;
    if (may_resist_confusion(creature) &&
        save(game, creature, {.category = SaveCategory::spells, .magical = true}, Stream::magic)) {
        creature.this_round.add(Moment::lucid);
        return true;
    }
    Dice& dice = game.dice[Stream::combat];
    const int roll = dice.roll(2 * d6);
    const Rank victims = roll <= 5   ? enemies_in_reach(game, creature)
                         : roll >= 9 ? companions_of(game, creature)
                                     : Rank{};
    if (!victims.empty())
        attack_creature(game, round, {creature.handle, Tactic::melee, victims[dice.pick(victims.size())]->handle});
    return false;
}

}  // namespace tenfoot
