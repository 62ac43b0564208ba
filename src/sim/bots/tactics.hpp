#pragma once

#include "sim/bots/odds.hpp"
#include "tenfoot/detail/sim/bot.hpp"

namespace tenfoot {

/// How `reckless` and `careful` handle an encounter, from the first sight of it to the last.
class Tactics {
public:
    explicit Tactics(bool careful) : careful_(careful) {}

    /// Sizes up an encounter that has just opened.
    void meet(const PlayerView& view);
    /// Sends one command. The party will start a fight whose danger is at most `nerve`.
    void act(Table& table, int nerve);

    int danger_at_first() const { return danger_at_first_; }
    /// Whether the party's last move was to get away, and whether the monsters were then at peace with it.
    bool withdrew() const { return withdrew_; }
    bool parted_in_peace() const { return parted_in_peace_; }

private:
    void face_off(Table& table, const EncounterView& encounter, int nerve);
    void run(Table& table);
    void fight(Table& table, const EncounterView& encounter);
    bool retreat(Table& table, const EncounterView& encounter);
    bool choose_magic(Table& table, const MemberView& member, const GroupView& enemy, BattleDeclaration& order);

    bool careful_;
    SmallVector<Arms, 8> arms_;
    Odds odds_;
    int danger_at_first_ = 0;
    int last_distance_ = -1;
    int rounds_ = 0;
    int retreats_ = 0;
    int spells_this_round_ = 0;
    bool parleyed_ = false;
    bool turned_ = false;
    bool withdrew_ = false;
    bool parted_in_peace_ = false;
    ResolveBattleRound round_;
};

}  // namespace tenfoot
