#include "crawl/field/field.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/monsters.hpp"

/// Whether an attack can be made.
namespace tenfoot {
namespace {

/// It takes an edge, and room to wield it.
bool cuts_from_within(const Game& game, const Creature& member, const Item& weapon) {
    const mechanic::Swallow* gullet = swallower_of(game, member);
    const bool fits = !gullet || weapon.base->weight_coins <= gullet->heaviest_weapon.value_or(limits::number);
    return fits && !weapon.has(WeaponQuality::blunt);
}

[[gnu::cold, gnu::noinline]] Rejections check_from_within(const Game& game, const Creature& member, const Item* swung) {
    if (swung && cuts_from_within(game, member, *swung)) return {};
    return refuse(Why::attack_attacker_incapacitated, {{"attacker", member.id}, {"condition", Text("swallowed")}});
}

[[gnu::noinline]] Rejections check_shot(const Game& game, const Creature& member, const Item& weapon, int feet) {
    const CombatFacet& facet = *facet_of(member, weapon);
    if (!within_range(facet, feet))
        return refuse(Why::attack_out_of_range, {{"attacker", member.id}, {"distance_feet", feet}});
    if (!weapon.is_flask() && (is_in_melee(game, member) || (on_grid(game) && feet <= melee_feet)))
        return refuse(Why::attack_too_close, {{"attacker", member.id}});
    const bool reloading =
        game.rules.weapon_reload && member.memory.has(Memory::reloading) && facet.qualities.has(WeaponQuality::reload);
    return reloading ? refuse(Why::attack_reload, {{"attacker", member.id}}) : Rejections{};
}

[[gnu::cold, gnu::noinline]] Rejections check_beside(const Game& game, const Creature& member, const Creature& mark) {
    if (are_adjacent(game, member, mark)) return {};
    return refuse(Why::action_not_adjacent, {{"character", member.id}, {"target", mark.id}});
}

Rejections check_reach(const Game& game, const Creature& member, const Creature& mark, Approach approach) {
    if (on_grid(game)) return check_beside(game, member, mark);
    const bool is_near = mark.feet <= melee_feet;
    if (approach == Approach::closing || (approach == Approach::stealing && is_near)) return {};
    if (!in_front_rank(game, member) && !member.has(Mark::swallowed)) {
        return refuse(Why::declaration_not_in_front_rank, {{"character", member.id}});
    }
    return is_near ? Rejections{} : refuse(Why::attack_out_of_reach, {{"distance_feet", mark.feet}});
}

}  // namespace

Checked<const Creature*> find_mark(const Game& game, const Creature& member, const Id* name) {
    if (!name) return refuse(Why::action_no_target, {{"character", member.id}});
    const Group* group = find_group(game, *name);
    const Creature* foe = group ? target_in(game, *group, member) : find_by_id(game.foes(), *name);
    if (!group && (!foe || !foe->active() || !is_spotted(game, *foe)))
        return refuse(Why::target_unknown, {{"character", member.id}, {"target", *name}});
    if (foe && member.has(Mark::swallowed)) foe = target_in(game, group_of(game, *foe), member);
    if (foe && perceives(game, member, *foe)) return foe;
    return refuse(Why::target_unseen, {{"character", member.id}, {"target", *name}});
}

Rejections check_someone_to_hit(const Game& game, const Creature& member, const Group& group, Handle named) {
    const Creature* target = target_in(game, group, member, named);
    const bool unseen = target && target->kind && target->kind->mechanics.elusive &&
                        target->kind->mechanics.elusive->unseen &&
                        game.encounter->battle->round <= (on_grid(game) ? 1 : 0) && !member.has(Mark::sees_invisible);
    if (target && !unseen && !is_walled(group)) return {};
    return refuse(Why::declaration_no_target, {{"group", group.id}});
}

Rejections check_blow(const Game& game, const Creature& member, const Creature& mark, const Item* weapon,
                      Approach approach) {
    const CombatFacet* facet = weapon ? facet_of(member, *weapon) : nullptr;
    const int feet = as_range(game, feet_between(game, member, mark));
    const bool missile = facet && approach == Approach::standing && (weapon->is_flask() || is_missile(*facet, feet));
    if (member.has(Mark::swallowed)) TF_REQUIRE(check_from_within(game, member, facet && !missile ? weapon : nullptr));
    if (!missile) TF_REQUIRE(check_reach(game, member, mark, approach));
    if (!can_attack(member)) return check_attacker(game, member);
    return missile ? check_shot(game, member, *weapon, feet) : Rejections{};
}

[[gnu::noinline]] const mechanic::Swallow* swallower_of(const Game& game, const Creature& member) {
    const Effect* inside = find_effect(game, member.id, Mark::swallowed);
    const Creature* monster = inside ? game.find(inside->source) : nullptr;
    return monster ? gullet_of(*monster) : nullptr;
}

Rejections check_within_touch(const Game& game, const Creature& member, const Creature& other) {
    return game.encounter && on_grid(game) ? check_beside(game, member, other) : Rejections{};
}

bool can_close_on(const Game& game, const Creature& member, const Group& group) {
    if (!blows_follow_moves(game)) return false;
    const int gap = feet_to_close(game, member, group);
    return gap > 0 && gap <= encounter_rate(game, member) && member.can_move();
}

Rejections check_melee(const Game& game, const Creature& member, const Group& group, Handle named) {
    if (!on_grid(game) && !in_reach(game, group))
        return refuse(Why::attack_out_of_reach, {{"distance_feet", feet_to(game, group)}});
    TF_REQUIRE(check_someone_to_hit(game, member, group, named));
    return check_blow(game, member, mark_in(game, group, named), nullptr);
}

}  // namespace tenfoot
