#pragma once

#include "habits/odds.hpp"
#include "tenfoot/detail/habits/player.hpp"

/// What a spell, a magic item or a flask would save the party in a fight.
namespace tenfoot {

/// Something that a member could do in place of a blow, and can do only so often.
struct Trick {
    const Power* power = nullptr;  ///< Null for a device that nobody has tried.
    int level = 1;                 ///< At which it works.
    int price_pct = 0;             ///< What it would be worth another day, as a share of the party's hit points.
    const Spell* spell = nullptr;
    Id item;
};
using Tricks = SmallVector<Trick, 8>;

void add_spells(const MemberView& member, Tricks& tricks);
/// Those of their potions, scrolls, devices and flasks. It is slow, so it is for once in a battle.
void add_items(const Player& player, const MemberView& member, Tricks& tricks);

struct Appraisal {
    Harm saves = 0;               ///< Less what it may do to friends.
    SmallVector<Heads, 4> fewer;  ///< For each of the odds' foes.
    const MemberView* patient = nullptr;
};

/// The best use of a trick. `user` is one of `party`.
Appraisal appraise(const Trick& trick, const MemberView& user, const MemberViews& party, const Odds& odds,
                   const Ruleset& rules);
BattleDeclaration order_for(const Trick& trick, const Appraisal& use, const MemberView& user, const MemberViews& party,
                            const Odds& odds);

}  // namespace tenfoot
