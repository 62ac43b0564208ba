#include <map>

#include "base/suggest.hpp"
#include "core/abilities.hpp"
#include "host/scene/rules.hpp"
#include "tenfoot/core/initiative.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/crawl/figures.hpp"

/// A fight in a scene, from the reaction to the last blow.
namespace tenfoot::scenes {
namespace {

int own_morale(const Creature& creature) {
    return creature.kind ? creature.kind->morale.value_or(fearless_morale) : adventurers_morale;
}

void make_routine(Scene& scene, Creature& monster, Creature& defender, Attack attack, int routine) {
    const std::vector<AttackRoutine>& routines = monster.kind->attacks;
    if (routines.empty() && routine == 0) return;
    if (routine >= std::ssize(routines))
        throw ContentValidationError(quote(monster.id.view()) + " has no such routine");
    for (const MonsterAttack& natural : routines[static_cast<std::size_t>(routine)].attacks) {
        if (attack.distance > std::max(melee_feet, natural.range_feet.value_or(0)))
            throw ContentValidationError("the attack does not reach that far");
        attack.natural = &natural;
        attack.missile = attack.distance > melee_feet;
        for (int made = 0; natural.rolls && made < natural.count && defender.living(); ++made)
            resolve_attack(scene, monster, defender, attack);
    }
}

}  // namespace

std::string SceneReaction::apply(State& scene, Faults& /*warnings*/) const {
    const int charm = speaker_id ? reaction_modifier(character_in(scene, *speaker_id).score(Ability::cha)) : 0;
    return wire::write(roll_reaction(scene, modifier + charm));
}

std::string SceneInitiative::apply(State& scene, Faults& /*warnings*/) const {
    std::vector<Initiative> rolls(contestants.size());
    InitiativeRolledEvent report{InitiativeMode::side};
    for (std::size_t i = 0; i < rolls.size(); ++i) {
        const Creature* one = scene.find(contestants[i]);
        if (one) report.mode = InitiativeMode::individual;
        if (one && !one->kind)
            rolls[i].modifier = initiative_modifier(one->score(Ability::dex)) + one->character_class->initiative_bonus;
    }
    roll_initiative(scene.dice[Stream::combat], rolls);
    for (std::size_t i = 0; i < rolls.size(); ++i)
        report.entries.push_back({contestants[i], rolls[i].rolls, rolls[i].modifier, rolls[i].total});
    // More than six may tie, and then they go as they were named.
    std::multimap<int, Id, std::greater<>> ranked;
    for (const InitiativeRoll& one : report.entries) ranked.emplace(one.total, one.key);
    for (const auto& [total, key] : ranked) report.order.push_back(key);
    scene.emit(report);
    return wire::write(report.order);
}

std::string SceneMorale::apply(State& scene, Faults& /*warnings*/) const {
    const int tested = score ? *score : own_morale(creature_in(scene, subject));
    Morale& record = scene.nerves[subject];
    if (new_battle) record = {};
    return wire::write(check_morale(scene, subject, tested, record, bonus));
}

std::string SceneAttack::apply(State& scene, Faults& /*warnings*/) const {
    Creature& attacker = creature_in(scene, attacker_id);
    Creature& defender = creature_in(scene, defender_id);
    if (!can_attack(attacker)) throw ContentValidationError(quote(attacker_id.view()) + " cannot attack");
    if (back_stab && (attacker.kind || !attacker.character_class->back_stab))
        throw ContentValidationError(quote(attacker_id.view()) + " cannot back-stab");
    Attack attack{
        .distance = distance_feet, .bonus = bonus, .back_stab = back_stab, .braced = braced, .charging = charging};
    attack.weapon = first_where(attacker.goods->items, [&](const Item& item) {
        return facet_of(attacker, item) && (weapon_id ? item.handle() == *weapon_id : item.slot == Slot::wielded);
    });
    if (weapon_id && !attack.weapon) throw ContentValidationError("there is no weapon " + quote(weapon_id->view()));
    if (attacker.kind) {
        make_routine(scene, attacker, defender, attack, routine);
        return no_result;
    }
    const CombatFacet* facet = attack.weapon ? facet_of(attacker, *attack.weapon) : nullptr;
    attack.missile = facet && is_missile(*facet, distance_feet);
    if (attack.missile ? !within_range(*facet, distance_feet) : distance_feet > melee_feet)
        throw ContentValidationError("the attack does not reach that far");
    resolve_attack(scene, attacker, defender, attack);
    return no_result;
}

std::string SceneSave::apply(State& scene, Faults& /*warnings*/) const {
    return wire::write(save(scene, creature_in(scene, creature_id), {category, modifier, magical}, Stream::combat));
}

std::string SceneDamage::apply(State& scene, Faults& /*warnings*/) const {
    Creature& target = living_in(scene, creature_id);
    const Blow blow{.keys = keys, .element = element};
    if (!absorbs(scene, target, blow)) roll_damage(scene, target, amount, Stream::adjudication, blow);
    return no_result;
}

std::string SceneHealing::apply(State& scene, Faults& /*warnings*/) const {
    heal(scene, living_in(scene, creature_id), std::max(0, scene.dice[Stream::adjudication].roll(amount)),
         magical ? HealingSource::magical : HealingSource::natural);
    return no_result;
}

std::string SceneBreath::apply(State& scene, Faults& /*warnings*/) const {
    Creature& monster = living_in(scene, monster_id);
    if (!monster.kind || !monster.kind->mechanics.breath)
        throw ContentValidationError(quote(monster_id.view()) + " has no breath weapon");
    const mechanic::Breath& breath = *monster.kind->mechanics.breath;
    if (breath.uses && monster.sheet->uses_today >= *breath.uses)
        throw ContentValidationError(quote(monster_id.view()) + " has no more breath today");
    require(check_attacker(scene, monster));
    Creatures caught = all_in(scene, targets);
    caught.erase_if([](const Creature* one) { return !one->living(); });
    breathe(scene, monster, breath, caught);
    return no_result;
}

}  // namespace tenfoot::scenes
