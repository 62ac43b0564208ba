#pragma once

#include <map>

#include "tenfoot/base/ranges.hpp"
#include "tenfoot/crawl/atlas.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/session.hpp"
#include "tui/chronicle.hpp"
#include "tui/shelf.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {

/// What the menus remember for the player. No rule reads it, and it is not saved.
struct Habits {
    bool keeps_light = true;
    std::map<Id, BattleDeclaration> orders;
    std::map<Id, std::vector<PreparedSpell>> spells;
    /// By level and id.
    std::set<std::pair<int, Id>> things_noticed;
    std::set<std::pair<int, Id>> things_tried;
};

TF_ENUM(Leaving, no, to_title, to_load, for_good);

/// A game in progress, and the player in front of it. Every menu works through one.
class Play {
public:
    /// `autosave` is the slot that this game already keeps, if it has one.
    Play(Front& front, Session session, std::string autosave = {});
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

    /// The able member who is best by `skill`, among those for whom the command is legal.
    template <class Make, class Skill>
    std::optional<MemberView> best_for(Make command, Skill skill) const {
        std::optional<MemberView> best;
        for (const MemberView& one : view.party()) {
            if (allows(command(one.id())) && (!best || skill(one) > skill(*best))) best = one;
        }
        return best;
    }

    /// Saves if anything has changed, unless the party has been wiped out. Throws `Error`.
    void autosave();

private:
    Session session_;
    std::string autosave_;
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
