#pragma once

#include <memory>

#include "tenfoot/crawl/encounter_state.hpp"

/// What decides a group's actions in battle.
namespace tenfoot {

struct Game;

TF_ENUM(Tactic, hold, close, melee, breath, shoot, cast, drink, devour);

/// What one monster or NPC means to do. If that is not allowed when its turn comes, it does nothing.
struct MonsterAction {
    const Creature* actor = nullptr;
    Tactic kind = Tactic::hold;
    const Creature* target = nullptr;  ///< Of a blow, a shot, or a spell that is not an area.
    int routine = 0;                   ///< Which of a monster's attack routines.
    const Spell* spell = nullptr;
    const Power* mode = nullptr;  ///< One of that spell's modes.
};
using MonsterActions = SmallVector<MonsterAction, 12>;

class ActionPolicy {
public:
    virtual ~ActionPolicy() = default;

    /// Recorded in the history, so that a replay can ask for the same policy.
    virtual Text name() const = 0;

    /// Appends this round's actions, in the order that they are to happen. All chance must come from `dice`.
    virtual void choose(const Game& game, const Group& group, Dice& dice, MonsterActions& actions) = 0;
};

/// What monsters do unless a policy says otherwise: breathe, close, and fight.
void choose_scripted(const Game& game, const Group& group, Dice& dice, MonsterActions& actions);

/// What NPC adventurers do unless a policy says otherwise: heal, cast, shoot, close, and fight.
void choose_as_adventurers(const Game& game, const Group& group, Dice& dice, MonsterActions& actions);

/// The policies that replace those two.
struct Policies {
    struct Entry {
        Id group;  ///< Empty for every group that has no entry of its own.
        std::shared_ptr<ActionPolicy> policy;
    };
    std::vector<Entry> entries;

    /// A null `policy` restores the default.
    void set(const Id& group, std::shared_ptr<ActionPolicy> policy);
    ActionPolicy* find(const Id& group) const;

    /// `group-0001=cautious *=timid`, or empty if there are none.
    Text describe() const;
};

}  // namespace tenfoot
