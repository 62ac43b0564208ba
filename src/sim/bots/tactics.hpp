#pragma once

#include "habits/captain.hpp"
#include "tenfoot/detail/sim/bot.hpp"

namespace tenfoot {

/// How the bots that really play handle an encounter, from the first sight of it to the last.
class Tactics {
public:
    explicit Tactics(BotKind kind) : kind_(kind) {}

    /// Forgets what was learnt in the last run.
    void begin();
    /// Sizes up an encounter that has just opened.
    void meet(const Table& table);
    /// Sends one command. The party will start a fight whose danger is at most `nerve`, and with those who are at peace
    /// with it only if it is `ruthless`.
    void act(Table& table, int nerve, bool ruthless);
    /// There is a stranger to watch.
    bool is_curious() const { return curious_; }

    int danger_at_first() const { return danger_at_first_; }
    /// Whether the party's last move was to get away, and whether the monsters were then at peace with it.
    bool withdrew() const { return withdrew_; }
    bool parted_in_peace() const { return parted_in_peace_; }

private:
    bool is_careful() const { return kind_ != BotKind::reckless; }
    bool talk(Table& table);
    void face_off(Table& table, Reaction stance, int nerve, bool ruthless);
    void fight(Table& table);
    void learn_from(Table& table, const ResolveBattleRound& round);

    BotKind kind_;
    Bestiary bestiary_;
    std::optional<Captain> captain_;
    int danger_at_first_ = 0;
    bool surveyed_ = false;  ///< Nothing has happened since the captain last looked.
    bool curious_ = false;
    bool parleyed_ = false;
    bool withdrew_ = false;
    bool parted_in_peace_ = false;
};

}  // namespace tenfoot
