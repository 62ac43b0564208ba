#pragma once

#include "tenfoot/crawl/view.hpp"

/// What a player who has read the book knows of monsters, arms and spells. It is all whole numbers, like the rules.
namespace tenfoot {

/// Whether an enemy is still in the fight, as far as can be seen.
inline bool is_a_threat(const EnemyView& enemy) {
    using enum Condition;
    return !enemy.conditions().has_any({asleep, paralysed, petrified, charmed, turned, afraid, blind});
}

/// False if the book says that such a monster is proof against it. One that is not recognised is taken for a person.
bool would_work_on(const Power& mode, const MonsterTemplate* kind);

/// A mode in memory that does this deed unreversed, the weakest first; or null.
std::pair<const Spell*, const Power*> find_spell(const MemberView& caster, Deed deed);

/// The average of a roll, in tenths.
inline int tenths(const DiceExpr& dice) { return static_cast<int>(5 * (dice.least() + dice.most())); }

/// What a member has to hand.
struct Arms {
    std::optional<Id> melee;
    std::optional<Id> missile;
    int range = 0;
    int melee_damage = 15;  ///< Tenths of a hit point, on average.
    int missile_damage = 0;
    bool silver = false;
    bool magic = false;
    int thac0 = 19;
    int armour_class = 9;
    int speed = 120;

    bool can_harm(DamageKeys needed) const {
        return needed.empty() || (magic && needed.has(DamageKey::magic)) || (silver && needed.has(DamageKey::silver));
    }
};
Arms arms_of(const MemberView& member, bool wants_silver);

/// Whether any of them is known to shrug off plain steel.
bool wants_silver(const EncounterView& encounter);

inline int skill_at(const MemberView& member, ThiefSkill skill) {
    return member.character_class().at(member.level()).thief_skills[skill];
}

inline int hearing_of(const MemberView& member) {
    return std::max(member.character_class().listen_in_six, skill_at(member, ThiefSkill::hear_noise));
}

/// The able member for whom `score` is highest and above 0, or null.
template <class Score>
const MemberView* best_at(const MemberViews& party, Score score) {
    const MemberView* best =
        highest_by(party, [&](const MemberView& member) { return member.able() ? score(member) : 0; });
    return best && best->able() && score(*best) > 0 ? best : nullptr;
}

}  // namespace tenfoot
