#pragma once

#include <cstdint>

#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/base/time.hpp"
#include "tenfoot/detail/wire/fields.hpp"

/// The rulebook's words, shared by everything above.
namespace tenfoot {

TF_ENUM(Ability, str, int_, wis, dex, con, cha);
TF_ENUM(Alignment, lawful, neutral, chaotic);
TF_ENUM(SaveCategory, death, wands, paralysis, breath, spells);
TF_ENUM(OnSave, negates, half);
TF_ENUM(Element, fire, cold, lightning, acid, gas, poison, steam);
TF_ENUM(DamageKey, silver, holy, magic, fire, cold);
TF_ENUM(Reaction, attacks, hostile, uncertain, indifferent, friendly);
TF_ENUM(SpellList, cleric, magic_user);
/// Which column of the magic item tables applies, and which kind of NPC party is met.
TF_ENUM(Tier, basic, expert);
TF_ENUM(Condition, paralysed, asleep, blind, charmed, petrified, diseased, exhausted, lycanthropy_incubation,
        averted_eyes, poisoned, dead, silenced, entangled, afraid, feebleminded, invisible, turned, confused, weakened);

/// The kinds of creature that spells, wards and enchanted weapons single out.
TF_ENUM(Category, person, undead, enchanted, large, animal, lycanthrope, dragon, regenerating, spell_user, elemental,
        giant, snake, plant, slime, goblinoid, avian, troll, flying, fiery, frosty, intelligent, unintelligent);

using Conditions = EnumSet<Condition>;
using Categories = EnumSet<Category>;
using DamageKeys = EnumSet<DamageKey>;
using AbilityScores = EnumArray<Ability, int>;
/// The number to reach on a d20, for each category.
using SavingThrows = EnumArray<SaveCategory, int>;
using Xp = std::int64_t;

inline constexpr int highest_spell_level = 6;

struct Coins {
    TF_RECORD(Coins, "Coins, by denomination.");
    TF_DEFAULTED(std::int64_t, pp, "Platinum pieces.", .min = 0, .limit = limits::wealth) = 0;
    TF_DEFAULTED(std::int64_t, gp, "Gold pieces.", .min = 0, .limit = limits::wealth) = 0;
    TF_DEFAULTED(std::int64_t, ep, "Electrum pieces.", .min = 0, .limit = limits::wealth) = 0;
    TF_DEFAULTED(std::int64_t, sp, "Silver pieces.", .min = 0, .limit = limits::wealth) = 0;
    TF_DEFAULTED(std::int64_t, cp, "Copper pieces.", .min = 0, .limit = limits::wealth) = 0;

    std::int64_t count() const { return pp + gp + ep + sp + cp; }
    std::int64_t worth_cp() const { return 500 * pp + 100 * gp + 50 * ep + 10 * sp + cp; }
    /// Rounded down.
    std::int64_t worth_gp() const { return worth_cp() / 100; }
    friend bool operator==(const Coins&, const Coins&) = default;
};

struct Denomination {
    std::string_view name;
    std::int64_t Coins::* count;
    std::int64_t worth_cp;
};

/// From the dearest down.
inline constexpr std::array<Denomination, 5> denominations{{{"pp", &Coins::pp, 500},
                                                            {"gp", &Coins::gp, 100},
                                                            {"ep", &Coins::ep, 50},
                                                            {"sp", &Coins::sp, 10},
                                                            {"cp", &Coins::cp, 1}}};

}  // namespace tenfoot
