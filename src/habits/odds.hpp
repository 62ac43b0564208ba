#pragma once

#include "habits/lore.hpp"
#include "tenfoot/detail/crawl/view/bestiary.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"

/// What a player who has read the book can guess about a fight.
namespace tenfoot {

/// Thousandths of a hit point.
using Harm = std::int64_t;
/// Hundredths of a monster, since a spell is only so likely to work, and a wounded one is half beaten.
using Heads = int;
inline constexpr Heads one_head = 100;

/// One group that is still in the fight, roughly.
struct Foe {
    Id group;
    const MonsterTemplate* kind = nullptr;  ///< Null for adventurers.
    int hp = 110;                           ///< Of each, in tenths; and so is `blows`, which is a round's if all hit.
    int blows = 45;
    int armour_class = 5;
    int thac0 = 17;

    int feet = 0;
    int range = 0;  ///< The same as weapons and spells count it, which in the open is in yards.
    bool in_reach = false;
    bool fleeing = false;
    int threats = 0;     ///< Those who are neither helpless nor afraid.
    Heads standing = 0;  ///< The same, less their wounds.
    Harm menace = 0;     ///< What each does to the party in a round.
    Harm dealt = 0;      ///< What the whole party would do to them in one.

    DamageKeys harmed_only_by() const { return kind ? kind->defenses.harmed_only_by : DamageKeys(); }
};

struct Odds {
    /// In the order in which to beat them: those who do most harm for the least work come first.
    SmallVector<Foe, 4> foes;
    int abreast = 1;
    int party_hp = 0;
    Harm wounds = 0;        ///< What the party can expect to lose.
    int danger = 0;         ///< The same, as a percentage of what it has.
    bool hopeless = false;  ///< Nothing that the party wields can hurt some of them.
    bool can_outrun = false;
    Bait bait = Bait::food;  ///< What would distract them.

    /// What it would lose with so many fewer of each of `foes`.
    Harm wounds_without(std::span<const Heads> fewer) const;
    /// Takes that to be done.
    void count_out(std::span<const Heads> fewer);
};

int percent_to_hit(int thac0, int armour_class);

/// `arms` is in the order of the party.
Odds weigh_odds(const PlayerView& view, const MemberViews& party, std::span<const Arms> arms, Bestiary& bestiary);

}  // namespace tenfoot
