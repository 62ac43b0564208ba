#include "base/suggest.hpp"
#include "catalog/combat_tables.hpp"
#include "catalog/link.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {
namespace {

constexpr int offspring_hit_dice = 2;

bool is_called(const MonsterAttack& attack, std::initializer_list<std::string_view> names) {
    return any_of(names, [&](std::string_view name) { return equal_ignoring_case(attack.name.view(), name); });
}

std::optional<DiceExpr> harm_of(const MonsterAttack& attack) {
    if (attack.damage) return attack.damage;
    if (attack.fixed_damage) return DiceExpr::fixed(*attack.fixed_damage);
    if (!attack.fixed_damage_options.empty()) return DiceExpr::fixed(attack.fixed_damage_options.front());
    return std::nullopt;
}

/// A harmless grab whose hold deals this attack's damage is the only way that the attack is delivered.
bool comes_by_holding(const MonsterAttack& attack, const AttackRoutine& routine) {
    return any_of(routine.attacks, [&](const MonsterAttack& grab) {
        const auto* hold = mechanic_of<mechanic::Hold>(grab);
        return hold && !harm_of(grab) && attack.harm == DiceExpr(hold->damage);
    });
}

void link_attack(MonsterAttack& attack, const AttackRoutine& routine) {
    attack.harm = harm_of(attack);
    attack.claw = is_called(attack, {"claw", "claws"});
    attack.rolls =
        attack.range_feet || (!comes_by_holding(attack, routine) &&
                              !is_called(attack, {"gaze", "song", "magic", "spell", "group spell", "lightning bolt",
                                                  "breath", "swarm", "spores", "aura", "heat aura", "cold aura"}));
}

RoutineUse use_of(const AttackRoutine& routine, const Mechanics& mechanics) {
    const MonsterAttack& first = routine.attacks.front();
    if (!any_of(routine.attacks, [](const MonsterAttack& attack) { return attack.rolls; })) {
        return mechanics.charm && contains(first.effects, Text("charm")) ? RoutineUse::charm : RoutineUse::never;
    }
    if (contains(first.effects, Text("ranged")) || is_called(first, {"boulder", "rock", "thrown rock", "tail spike"})) {
        return RoutineUse::missile;
    }
    if (is_called(first, {"trample"})) return RoutineUse::trample;
    const bool wrecks_ships =
        any_of(first.effects, [](const Text& effect) { return effect.view().ends_with("hull_damage"); });
    if (is_called(first, {"jump"})) return RoutineUse::jump;
    return wrecks_ships ? RoutineUse::never : RoutineUse::melee;
}

bool has_range(const AttackRoutine& routine) {
    return any_of(routine.attacks, [](const MonsterAttack& attack) { return attack.range_feet.has_value(); });
}

/// What its author says of a routine comes before what its names suggest.
RoutineUse use_as_said(const AttackRoutine& routine, RoutineUse suggested, bool is_the_only_one) {
    if (routine.use_ == RoutineRole::special) return suggested == RoutineUse::charm ? suggested : RoutineUse::never;
    if (routine.use_ == RoutineRole::situational) {
        if (has_range(routine)) return RoutineUse::missile;
        return suggested == RoutineUse::melee ? RoutineUse::never : suggested;
    }
    // A monster whose one way to fight is a trample or a rock must not be left harmless by the name.
    const bool is_insisted_on = is_the_only_one || routine.use_ == RoutineRole::alternative;
    return is_insisted_on && routine.attacks.front().rolls ? RoutineUse::melee : suggested;
}

/// An attack with a range gives the ability `ranged`.
void link_missiles(MonsterTemplate& monster, Faults& faults) {
    const AttackRoutine* shot = first_where(monster.attacks, [](const AttackRoutine& routine) {
        return routine.use == RoutineUse::missile || (routine.use == RoutineUse::melee && has_range(routine));
    });
    monster.missile_routine = shot ? static_cast<int>(shot - monster.attacks.data()) : -1;
    monster.supply.reset();
    for (const AttackRoutine& routine : monster.attacks) {
        for (const MonsterAttack& attack : routine.attacks) {
            if (attack.supply && std::exchange(monster.supply, attack.supply)) {
                faults.push_back(
                    {.path = "attacks", .message = "only one attack may have a supply", .code = "invalid_monster"});
            }
        }
    }
    if (!shot || !has_range(*shot)) return;
    mechanic::Ranged ranged = monster.mechanics.ranged.value_or(mechanic::Ranged{});
    ranged.feet = limits::number;
    for (const MonsterAttack& attack : shot->attacks) {
        ranged.feet = std::min(ranged.feet, attack.range_feet.value_or(ranged.feet));
        if (attack.supply) ranged.uses = attack.supply->total;
    }
    monster.mechanics.ranged = ranged;
    monster.mechanics.any = true;
}

void link_routines(MonsterTemplate& monster, Faults& faults) {
    for (AttackRoutine& routine : monster.attacks) {
        for (MonsterAttack& attack : routine.attacks) link_attack(attack, routine);
        routine.use = use_as_said(routine, use_of(routine, monster.mechanics), monster.attacks.size() == 1);
    }
    link_missiles(monster, faults);
}

/// Underground, only the large lack the room to fly.
const MovementMode& usual_movement(const MonsterTemplate& monster) {
    const MovementMode* usual = &monster.movement.front();
    if (const auto* plain = first_where(monster.movement, [](const MovementMode& mode) { return !mode.descriptor; }))
        usual = plain;
    const auto* flight =
        first_where(monster.movement, [](const MovementMode& mode) { return mode.descriptor == Text("flying"); });
    return flight && !monster.is.has(Category::large) && flight->rate_feet > usual->rate_feet ? *flight : *usual;
}

void check_letters(const std::vector<Text>& letters, std::string_view path, Faults& faults) {
    for (std::size_t i = 0; i < letters.size(); ++i) {
        if (is_treasure_letter(letters[i].view())) continue;
        faults.push_back({.path = wire::element_path(path, i),
                          .message = "expected a capital from A to V, not " + quote(letters[i].view()),
                          .code = "unknown_letter"});
    }
}

bool is_defended(const Defenses& defenses) {
    return !defenses.harmed_only_by.empty() || !defenses.reductions.empty() || !defenses.condition_immunities.empty() ||
           any_of(defenses.energy.values, [](const auto& defense) { return defense.has_value(); });
}

}  // namespace

void MonsterHitDice::validate(Faults& faults) const {
    if (die != 4 && die != 8)
        faults.push_back({.path = "die", .message = "expected 4 or 8", .code = "invalid_monster"});
    if (count == 0 && !fixed_hp) faults.push_back({.message = "give a count or fixed_hp", .code = "invalid_monster"});
}

void NumberAppearingValue::validate(Faults& faults) const {
    if (count_where(std::array{dice.has_value(), fixed.has_value(), see_below}, std::identity()) != 1) {
        faults.push_back({.message = "give exactly one of dice, fixed and see_below", .code = "invalid_monster"});
    }
}

void MonsterTemplate::validate(Faults& faults) const {
    if (ac.has_value() == attack_roll_required && ac_ascending.has_value() == attack_roll_required) return;
    faults.push_back({.path = "ac",
                      .message = attack_roll_required ? "give both ac and ac_ascending"
                                                      : "a monster that needs no attack roll has no armour class",
                      .code = "invalid_monster"});
}

void link(MonsterTemplate& monster, Faults& faults) {
    // An author may start from a copy of a monster that is already linked.
    monster.is = {};
    monster.mechanics = {};
    monster.hit_points.reset();
    monster.guise = nullptr;
    monster.hoard_divisor = 1;
    monster.true_kind = nullptr;
    for (AttackRoutine& routine : monster.attacks) {
        for (MonsterAttack& attack : routine.attacks) attack.on_hit.clear();
    }

    for (std::size_t i = 0; i < monster.abilities.size(); ++i) {
        Faults found;
        add_mechanic(monster, monster.abilities[i], found);
        if (!found.empty()) wire::add_under(faults, wire::element_path("abilities", i), std::move(found));
    }
    link_routines(monster, faults);
    if (monster.large) monster.is.add(Category::large);
    for (const Text& word : monster.categories) {
        for (const Category category : values_of<Category>) {
            if (equal_ignoring_case(word.view(), name_of(category))) monster.is.add(category);
        }
    }
    const MovementMode& usual = usual_movement(monster);
    monster.speed = usual.rate_feet;
    monster.encounter_rate = usual.encounter_rate_feet;
    monster.has_defenses = is_defended(monster.defenses);
    check_letters(monster.treasure.letters, "treasure.letters", faults);
    check_letters(monster.treasure.parenthetical, "treasure.parenthetical", faults);
}

MonsterTemplate offspring_of(const MonsterTemplate& parent) {
    const mechanic::Split& split = *parent.mechanics.split;
    MonsterTemplate child = parent;
    child.id = split.into;
    child.hit_dice = {.count = offspring_hit_dice};
    child.thac0 = monster_thac0(offspring_hit_dice, 0);
    child.attack_bonus = 19 - child.thac0;
    child.saves = {monster_saves(offspring_hit_dice), std::to_string(offspring_hit_dice)};
    child.xp = 0;
    child.treasure = {};
    child.large = false;
    child.is.remove(Category::large);
    child.mechanics.split.reset();
    std::erase(child.categories, Text(name_of(Category::large)));
    std::erase_if(child.abilities, [](const MonsterAbility& ability) { return ability.tag == "split"; });
    for (AttackRoutine& routine : child.attacks) {
        for (MonsterAttack& attack : routine.attacks) {
            if (attack.harm) attack.damage = attack.harm = split.damage;
            for (mechanic::OnHit& follows : attack.on_hit) {
                if (auto* hold = std::get_if<mechanic::Hold>(&follows)) hold->damage = {split.damage};
            }
        }
    }
    return child;
}

}  // namespace tenfoot
