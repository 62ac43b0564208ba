#include "crawl/battle/round.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/monsters.hpp"

/// What monsters do on their turn besides attacking.
namespace tenfoot {

void loose_breath(Game& game, Creature& monster) {
    const Group& group = group_of(game, monster);
    if (!monster.kind || !monster.kind->mechanics.breath || is_walled(group)) return;
    const mechanic::Breath& breath = *monster.kind->mechanics.breath;
    const int gap = feet_to(game, group);
    if ((breath.uses && monster.sheet->uses_today >= *breath.uses) || (breath.feet && gap >= *breath.feet)) return;

    Rank victims;
    if (breath.shape != BreathShape::single) {
        const int feet = breath.feet.value_or(10);
        victims = party_ranks(
            game, ranks_covered(breath.shape == BreathShape::cone ? feet - gap : breath.span_feet.value_or(feet)));
    } else if (const Rank front = visible_front_rank(game); !front.empty()) {
        victims.push_back(front[game.dice[Stream::monster_action].pick(front.size())]);
    }
    breathe(game, monster, breath, edit_all(game, victims));
}

void devour(Game& game, const Creature& monster) {
    if (!monster.kind || !monster.kind->mechanics.devour) return;
    if (any_of(game.party(), [](const Creature& member) { return member.able(); })) return;
    Creature* meal =
        first_where(game.party(), [](const Creature& one) { return one.active() && one.has(Condition::paralysed); });
    if (!meal) return;
    announce(game, monster, "devour", meal);
    kill(game, *meal);
}

void blink_away(Game& game, const Orders& orders) {
    for (const Order& order : orders) {
        const Creature& monster = game[order.actor];
        if (order.kind != Tactic::melee || !monster.kind || !monster.kind->mechanics.blink || !monster.can_move())
            continue;
        announce(game, monster, "blink");
        return move_group(game, group_of(game, monster), 10 * game.dice[Stream::monster_action].die(4));
    }
}

}  // namespace tenfoot
