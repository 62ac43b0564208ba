#include "crawl/battle/round.hpp"
#include "crawl/board/blast.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/monsters.hpp"

/// What monsters do on their turn besides attacking.
namespace tenfoot {

namespace {

mechanic::Breath choose_breath(Game& game, const Mechanics& mechanics, int gap) {
    mechanic::Breath breath = *mechanics.breath;
    const std::optional<mechanic::OtherBreath>& other = mechanics.other_breath;
    if (other && gap < other->feet && game.dice[Stream::monster_action].die(2) == 2) {
        breath.shape = other->shape;
        breath.feet = other->feet;
        breath.element = other->element;
    }
    return breath;
}

Rank caught_by(Game& game, const Creature& monster, const mechanic::Breath& breath) {
    if (breath.shape == BreathShape::single) {
        const Rank front = visible_front_rank(game, monster);
        return front.empty() ? front : Rank{front[game.dice[Stream::monster_action].pick(front.size())]};
    }
    if (on_grid(game)) return aim_breath(game, monster, breath);
    // It spreads from the mouth, and so has crossed the gap before it covers anyone.
    const int depth = breath.span_feet.value_or(breath.feet ? *breath.feet - monster.feet : 10);
    return party_ranks(game, ranks_covered(depth));
}

}  // namespace

Rank aim_breath(const Game& game, const Creature& monster, const mechanic::Breath& breath) {
    if (breath.shape == BreathShape::single) return visible_front_rank(game, monster);
    const std::optional<Blast> blast = best_blast(game, monster, blast_of(breath));
    return blast && is_worth_loosing(game, monster, *blast) ? blast->caught() : Rank{};
}

void loose_breath(Game& game, const Round& round, Creature& monster) {
    const Group& group = group_of(game, monster);
    if (!monster.kind || !monster.kind->mechanics.breath || is_walled(group)) return;
    const mechanic::Breath& usual = *monster.kind->mechanics.breath;
    const int gap = feet_to(game, group, monster);
    if ((usual.uses && monster.sheet->uses_today >= *usual.uses) || (usual.feet && gap >= *usual.feet)) return;

    const mechanic::Breath breath = choose_breath(game, monster.kind->mechanics, gap);
    breathe(game, monster, breath, edit_all(game, caught_by(game, monster, breath)));
    if (!breath.with_blows || !in_reach(game, group, monster) || !in_front_rank(game, monster)) return;

    const Handle target = pick_melee_target(game, monster, game.dice[Stream::monster_action]);
    if (target != Handle::nobody)
        attack_creature(
            game, round,
            {.actor = monster.handle, .kind = Tactic::melee, .target = target, .blows = Blows::all_but_last});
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
