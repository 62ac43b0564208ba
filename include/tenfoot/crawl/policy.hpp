#pragma once

#include <memory>

#include "tenfoot/detail/crawl/encounter_state.hpp"

/// Orders, and what decides a group's in battle.
namespace tenfoot {

struct BattleDeclaration;
struct Game;
class HouseRule;

/// What one combatant of any side means to do. If that is not allowed when its turn comes, it does nothing.
struct Order {
    Handle actor = Handle::nobody;
    Tactic kind = Tactic::hold;
    Handle target = Handle::nobody;  ///< Of a blow, a shot, or a spell that is not an area.
    int routine = 0;                 ///< Which of a monster's attack routines.
    const Spell* spell = nullptr;
    const Power* mode = nullptr;  ///< One of that spell's modes.
    /// On a grid, the square that it first makes for. Without one, `melee` and `close` take it to its target.
    std::optional<Tile> to;

    // The engine fills in the rest.
    const BattleDeclaration* declared = nullptr;  ///< A player's own words.
    int group = -1;                               ///< The place of the group that is attacked or closed on.
    std::uint32_t weapon_place = 0;               ///< Where the weapon was among the goods.
    Id weapon;                                    ///< Its handle, or a flask's; empty for bare hands.
    bool may_fly = false;                         ///< It can be shot or thrown.
    bool slow = false;
    bool closes = false;  ///< The blow comes at the end of a move.
    Blows blows = Blows::all;
};
using Orders = SmallVector<Order, 12>;

class ActionPolicy {
public:
    virtual ~ActionPolicy() = default;

    /// Recorded in the history, so that a replay can ask for the same policy.
    virtual Text name() const = 0;

    /// Appends this round's orders, in the order that they are to happen. All chance must come from `dice`.
    virtual void choose(const Game& game, const Group& group, Dice& dice, Orders& orders) = 0;
};

/// What monsters do unless a policy says otherwise: breathe, close, and fight.
void choose_scripted(const Game& game, const Group& group, Dice& dice, Orders& orders);

/// What NPC adventurers do unless a policy says otherwise: heal, cast, shoot, close, and fight.
void choose_as_adventurers(const Game& game, const Group& group, Dice& dice, Orders& orders);

/// The policies that replace those two, and any house rule.
struct Policies {
    struct Entry {
        Id group;  ///< Empty for every group that has no entry of its own.
        std::shared_ptr<ActionPolicy> policy;
    };
    std::vector<Entry> entries;
    std::shared_ptr<HouseRule> house_rule;

    /// What `describe` has for it in place of a group.
    static constexpr std::string_view house_rule_key = "house_rule";

    bool empty() const { return entries.empty() && !house_rule; }

    /// A null `policy` restores the default.
    void set(const Id& group, std::shared_ptr<ActionPolicy> policy);
    ActionPolicy* find(const Id& group) const;

    /// `*=timid group-0001=cautious house_rule=criticals`, or empty if there are none.
    Text describe() const;
};

}  // namespace tenfoot
