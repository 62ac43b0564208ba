#include "crawl/battle/round.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/monsters.hpp"

/// Tooth and claw on the party's side.
namespace tenfoot {
namespace {

const AttackRoutine* melee_routine(const MonsterTemplate& kind) {
    return first_where(kind.attacks, [](const AttackRoutine& routine) { return routine.use == RoutineUse::melee; });
}

/// SRD, Polymorph Self: the body's attacks are had, and none of its powers.
bool maul_in_shape(Game& game, Creature& attacker, Creature& foe, const Id& shape) {
    const MonsterTemplate* kind = game.catalog->monster(shape);
    const AttackRoutine* routine = kind ? melee_routine(*kind) : nullptr;
    if (!routine) return false;
    leave_hiding(attacker);
    for (const MonsterAttack& natural : routine->attacks) {
        for (int made = 0; made < natural.count && natural.rolls && foe.active() && attacker.living(); ++made) {
            Attack attack{.natural = &natural};
            deal_blow(game, attacker, foe, attack);
        }
    }
    return true;
}

void breathe_on_foes(Game& game, Creature& follower, const Group& group) {
    const mechanic::Breath& breath = *follower.kind->mechanics.breath;
    Rank caught = on_grid(game) ? aim_breath(game, follower, breath)
                                : footprint(game, group, breath.span_feet.value_or(breath.feet.value_or(10)));
    if (!on_grid(game)) caught.erase_if(std::mem_fn(&Creature::in_party));
    if (breath.shape == BreathShape::single) caught.truncate(1);
    breathe(game, follower, breath, edit_all(game, caught));
}

}  // namespace

[[gnu::noinline]] bool maul(Game& game, const Round& round, Creature& attacker, Creature& foe) {
    // One whose bond has ended this round has yet to be seen to go.
    if ((!attacker.is_member() && !is_bound(game, attacker)) || !can_get_at(game, attacker, foe, false)) return false;
    const auto is_a_shape = [](const Modifier& modifier) { return modifier.kind == ModifierKind::shape; };
    if (const Modifier* shape = first_where(attacker.sheet->modifiers, is_a_shape))
        return maul_in_shape(game, attacker, foe, Id(shape->item_id));

    const Group& group = group_of(game, foe);
    if (chooses_breath(game, group, attacker, game.dice[Stream::monster_action])) {
        breathe_on_foes(game, attacker, group);
    } else if (const AttackRoutine* routine = melee_routine(*attacker.kind)) {
        monster_attacks(
            game, round,
            {attacker.handle, Tactic::melee, foe.handle, static_cast<int>(routine - attacker.kind->attacks.data())});
    }
    return true;
}

}  // namespace tenfoot
