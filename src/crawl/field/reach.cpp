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
    if (!weapon.is_flask() && is_in_melee(game, member))
        return refuse(Why::attack_too_close, {{"attacker", member.id}});
    const bool reloading =
        game.rules.weapon_reload && member.memory.has(Memory::reloading) && facet.qualities.has(WeaponQuality::reload);
    return reloading ? refuse(Why::attack_reload, {{"attacker", member.id}}) : Rejections{};
}

Rejections check_reach(const Game& game, const Creature& member, const Group& group, Approach approach) {
    if (approach == Approach::closing || (approach == Approach::stealing && in_reach(game, group))) return {};
    if (!in_front_rank(game, member) && !member.has(Mark::swallowed)) {
        return refuse(Why::declaration_not_in_front_rank, {{"character", member.id}});
    }
    return in_reach(game, group) ? Rejections{}
                                 : refuse(Why::attack_out_of_reach, {{"distance_feet", feet_to(game, group)}});
}

}  // namespace

Rejections check_someone_to_hit(const Game& game, const Creature& member, const Group& group) {
    const Creature* target = target_in(game, group, member);
    const bool unseen = target && target->kind && target->kind->mechanics.elusive &&
                        target->kind->mechanics.elusive->unseen && game.encounter->battle->round == 0 &&
                        !member.has(Mark::sees_invisible);
    if (target && !unseen && !is_walled(group)) return {};
    return refuse(Why::declaration_no_target, {{"group", group.id}});
}

Rejections check_blow(const Game& game, const Creature& member, const Group& group, const Item* weapon,
                      Approach approach) {
    const CombatFacet* facet = weapon ? facet_of(member, *weapon) : nullptr;
    const int feet = as_range(game, feet_between(member, first_of(game, group)));
    const bool missile = facet && approach == Approach::standing && (weapon->is_flask() || is_missile(*facet, feet));
    if (member.has(Mark::swallowed)) TF_REQUIRE(check_from_within(game, member, facet && !missile ? weapon : nullptr));
    if (!missile) TF_REQUIRE(check_reach(game, member, group, approach));
    if (!can_attack(member)) return check_attacker(game, member);
    return missile ? check_shot(game, member, *weapon, feet) : Rejections{};
}

[[gnu::noinline]] const mechanic::Swallow* swallower_of(const Game& game, const Creature& member) {
    const Effect* inside = find_effect(game, member.id, Mark::swallowed);
    const Creature* monster = inside ? game.find(inside->source) : nullptr;
    return monster ? gullet_of(*monster) : nullptr;
}

bool can_close_on(const Game& game, const Creature& member, const Group& group) {
    if (!game.rules.move_and_attack) return false;
    const int gap = feet_to_close(game, member, group);
    return gap > 0 && gap <= encounter_rate(game, member) && member.can_move();
}

Rejections check_melee(const Game& game, const Creature& member, const Group& group) {
    if (!in_reach(game, group)) return refuse(Why::attack_out_of_reach, {{"distance_feet", feet_to(game, group)}});
    TF_REQUIRE(check_someone_to_hit(game, member, group));
    return check_blow(game, member, group, nullptr);
}

}  // namespace tenfoot
