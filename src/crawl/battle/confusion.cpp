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
    if (!game.in_party(creature)) return group_of(game, creature).in_reach() ? visible_front_rank(game) : Rank{};
    const Group* nearest = nullptr;
    for (const Group& group : game.encounter->groups) {
        if (is_present(game, group) && (!nearest || group.distance < nearest->distance)) nearest = &group;
    }
    Rank enemies;
    if (!nearest || !nearest->in_reach()) return enemies;
    const auto monsters = monsters_of(game, *nearest);
    for (const Creature& monster : monsters) {
        if (monster.living() && can_see(creature, monster) && is_abreast(monsters, monster, formation_width(game))) {
            enemies.push_back(&monster);
        }
    }
    return enemies;
}

Rank companions_of(const Game& game, const Creature& creature) {
    Rank companions;
    const auto gather = [&](const auto& side) {
        for (const Creature& other : side) {
            if (other.living() && &other != &creature) companions.push_back(&other);
        }
    };
    game.in_party(creature) ? gather(game.party) : gather(monsters_of(game, group_of(game, creature)));
    return companions;
}

void lash_out(Game& game, const Round& round, Creature& creature, const Creature& victim) {
    const MonsterAction blow{&creature, Tactic::melee, &victim};
    if (!game.in_party(creature)) return foe_attacks(game, round, game.edit(group_of(game, creature)), blow);
    if (can_attack(creature)) member_attacks(game, creature, game.edit(victim), {.weapon = weapon_for({}, blow)});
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
    if (!victims.empty()) lash_out(game, round, creature, *victims[dice.pick(victims.size())]);
    return false;
}

}  // namespace tenfoot
