/// Monsters that find their prey without seeing it.

#include "crawl/battle/round.hpp"
#include "crawl/magic/casting.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot {

namespace {

/// It lasts into the next round, when it is renewed if the silence holds.
void deafen(Game& game, const Creature& monster, std::optional<int> groping) {
    EffectSpec spec{.kind = "deafened", .marks = {Mark::for_the_fight}, .stacking = Stacking::refresh};
    if (!groping) spec.marks.add(Mark::no_attacks);
    const std::array penalties{Modifier{ModifierKind::attack_bonus, -groping.value_or(0)},
                               Modifier{ModifierKind::ac_bonus, -groping.value_or(0)}};
    attach(game, monster.id, spec, {.duration = lasting(2, TimeUnit::round), .modifiers = penalties});
}

}  // namespace

void use_senses(Game& game, const Group& group) {
    const bool anyone_unseen = any_of(
        game.party(), [](const Creature& member) { return member.active() && member.has(Condition::invisible); });
    for (Creature& monster : monsters_of(game, group)) {
        if (!monster.kind || !monster.kind->mechanics.senses_unseen || !monster.able()) continue;
        const mechanic::SensesUnseen& senses = *monster.kind->mechanics.senses_unseen;
        if (senses.by_ear && is_hushed(game, monster)) {
            deafen(game, monster, senses.groping);
            continue;
        }

        if (!anyone_unseen || monster.feet > senses.feet) continue;
        if (senses.percent == 100 || game.dice[Stream::monster_action].die(100) <= senses.percent)
            monster.this_round.add(Moment::senses_unseen);
    }
}

}  // namespace tenfoot
