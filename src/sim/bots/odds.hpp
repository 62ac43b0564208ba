#pragma once

#include "tenfoot/crawl/view.hpp"

/// What a player who has read the book can guess about a fight. It is all whole numbers, like the rules.
namespace tenfoot {

/// The book's monster of this name, or null for one that an author made up.
const MonsterTemplate* recognise(const Text& name);

/// What a member has to hand, which is worked out once for a fight.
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
};
Arms arms_of(const MemberView& member, bool wants_silver);

struct Odds {
    /// The share of its hit points, in percent, that the party can expect to lose.
    int danger = 0;
    bool hopeless = false;  ///< Nothing that the party has can hurt them.
    bool can_outrun = false;
    bool greedy = false;  ///< Coins would distract them, and not food.
};

/// `arms` is in the order of the party.
Odds weigh_odds(const EncounterView& encounter, const MemberViews& party, std::span<const Arms> arms);

/// Whether an enemy is still in the fight, as far as can be seen.
inline bool is_a_threat(const EnemyView& enemy) {
    using enum Condition;
    return !enemy.conditions().has_any({asleep, paralysed, petrified, charmed, turned, afraid});
}

}  // namespace tenfoot
