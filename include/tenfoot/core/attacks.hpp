#pragma once

#include "tenfoot/core/damage.hpp"
#include "tenfoot/detail/core/rejection.hpp"

/// The one attack pipeline, for members, monsters and NPCs.
namespace tenfoot {

/// The gap at which blows are traded.
inline constexpr int melee_feet = 5;

/// What an attack is made with, and in what circumstances. With no weapon and no natural attack it is a punch.
struct Attack {
    const Item* weapon = nullptr;
    const MonsterAttack* natural = nullptr;
    bool missile = false;
    int distance = melee_feet;  ///< A missile's range band goes by it.

    int bonus = 0;             ///< Added to the roll.
    int cover = 0;             ///< Taken off the defender's armour class.
    bool from_behind = false;  ///< No shield counts.
    bool back_stab = false;    ///< +4, no shield, and double damage.
    bool braced = false;       ///< Set against a charge: a weapon that braces deals double.
    bool charging = false;     ///< A lance, or a monster that charges, deals double.
    bool automatic = false;    ///< It hits without a roll.
    bool subdues = false;      ///< With the flat of the blade, for damage that is not real.

    const Item* ammunition = nullptr;        ///< Its plus adds to the weapon's, and its silver or magic counts.
    std::optional<int> against_ac;           ///< In place of the defender's own.
    const Text* name = nullptr;              ///< In place of the weapon's.
    const DiceExpr* plain_damage = nullptr;  ///< These dice with nothing added, in place of the usual.
    Stream stream = Stream::combat;
};

struct AttackOutcome {
    bool rolled = false;  ///< False if an image took it.
    bool hit = false;
    bool absorbed = false;
    int die = 0;     ///< 0 if it hit without one.
    int margin = 0;  ///< The total, less what was needed.
    int damage = 0;

    bool landed() const { return hit && !absorbed; }
};

/// The qualities and ranges of a weapon in these hands, or null if the item does not fight.
inline const CombatFacet* facet_of(const Creature& wielder, const Item& item) {
    if (item.magic && item.magic->thrown_facet && item.magic->thrown_by == wielder.sheet->race)
        return &*item.magic->thrown_facet;
    return item.base && item.base->fights ? &*item.base->fights : nullptr;
}

/// Whether the weapon would be shot or thrown at this distance, and not swung.
inline bool is_missile(const CombatFacet& weapon, int distance) {
    return weapon.qualities.has(WeaponQuality::missile) &&
           (distance > melee_feet || !weapon.qualities.has(WeaponQuality::melee));
}

inline bool within_range(const CombatFacet& weapon, int distance) {
    return weapon.missile_ranges && distance <= weapon.missile_ranges->long_.max_feet;
}

/// Whether nothing stops this creature from attacking; and what does.
inline bool can_attack(const Creature& attacker) {
    using enum Condition;
    constexpr Conditions stopping{dead, petrified, paralysed, asleep, weakened, afraid, turned, blind};
    return !attacker.now.conditions.has_any(stopping) && !attacker.has(Mark::no_attacks);
}
Rejections check_attacker(const Scene& scene, const Creature& attacker);

/// The total that hits: the attack matrix, or plain arithmetic under that rule.
inline int needed_to_hit(const Ruleset& rules, int thac0, int armour_class) {
    return rules.thac0_arithmetic ? thac0 - armour_class : std::clamp(thac0 - armour_class, 2, 20);
}

constexpr int ascending_ac(int descending) { return 19 - descending; }
constexpr int attack_bonus_for(int thac0) { return 19 - thac0; }

/// The defender's descending armour class against this attack.
int armour_class_against(const Creature& defender, const Creature& attacker, const Attack& attack);

/// What kind of harm the attack does.
Blow blow_of(const Creature& attacker, const Attack& attack);

/// The roll to hit alone.
AttackOutcome roll_to_hit(Scene& scene, Creature& attacker, Creature& defender, const Attack& attack);
/// What the die must show for that to hit: from 2 to 20, or 1 if it cannot miss.
int roll_needed(const Ruleset& rules, const Creature& attacker, const Creature& defender, const Attack& attack);

/// A whole attack: the roll, the defences, the damage, and whatever follows a hit. Rust may eat either side's gear, so
/// pointers to items are not good afterwards.
AttackOutcome resolve_attack(Scene& scene, Creature& attacker, Creature& defender, const Attack& attack);

/// Whether a projected image takes this round's missile, breath or spell in place of its caster.
bool image_takes_it(Scene& scene, const Creature& target, const Blow& blow);

}  // namespace tenfoot
