#pragma once

#include "tenfoot/crawl/atlas.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/session.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/protocol/encounter_events.hpp"
#include "tui/autosave.hpp"
#include "tui/chronicle.hpp"
#include "tui/habits.hpp"
#include "tui/shelf.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {

TF_ENUM(Leaving, no, to_title, to_load, for_good);

/// A game in progress, and the player in front of it. Every menu works through one.
class Play {
public:
    /// A game that is only being watched has no autosave.
    Play(Front& front, Session session, std::optional<Autosave> autosave);
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;
    ~Play() { front.show(nullptr); }

    /// For the legal list. What is shown comes from `view`.
    const Game& game() const { return session_.game(); }
    const Session& session() const { return session_; }
    MemberView member(const Id& id) const;
    bool allows(const CommandRef& command) const { return session_.check(command).empty(); }

    /// Sends a command, and tells what came of it or why it was refused. True if it was accepted.
    bool send(const CommandRef& command);
    /// The same, but it tells nothing if all that happens is what was asked for.
    bool send_quietly(const CommandRef& command);
    /// Whether there has been news since this was last asked.
    bool take_news() { return std::exchange(news_, false); }

    /// Adds a choice that sends the command, if that is legal now. Returns it, or null.
    Choice* offer(Menu& menu, std::string label, const Command& command, char key = 0);

    const Settings& settings() const { return settings_; }
    /// Turns a setting on or off, for this game and those to come.
    void toggle(bool Settings::* setting);

    /// Saves if anything has changed, unless the party has been wiped out. Throws `Error`.
    void autosave();

private:
    void note_lair(const EncounterEndedEvent& end);

    Session session_;
    std::optional<Autosave> autosave_;
    Settings settings_ = Settings::load();
    bool unsaved_ = false;
    bool news_ = false;

public:
    Front& front;
    const PlayerView view;
    Chronicle chronicle;
    Atlas atlas;
    Habits habits;
    Leaving leaving = Leaving::no;
};

}  // namespace tenfoot::tui
