#pragma once

#include "guide/notes.hpp"
#include "guide/words.hpp"
#include "tenfoot/detail/habits/player.hpp"
#include "tenfoot/guide/guide.hpp"

namespace tenfoot::guide {

inline Rejections pointless(const std::string& why) { return refuse(Why::errand_pointless, {{"reason", Text(why)}}); }

/// Sends commands for the players, and gathers what comes of them.
class Run final : public Player {
public:
    Run(Session& session, Narrator& narrator, const Guide::Manner& manner, const Guide::Watcher& watcher)
        : Player(session.game()), session_(session), narrator_(narrator), manner_(manner), watcher_(watcher) {}

    /// Once the errand has been stopped, nothing more is sent.
    Rejections play(const CommandRef& command) override;
    /// The same, but a refusal is told, and stops the errand.
    bool insist(const CommandRef& command);
    void say(Passage passage);
    /// The first reason given is the one that is reported.
    void stop(Stop why) { stopped_ = stopped_.value_or(why); }
    /// Why there is nothing to do: a refusal if nothing has been done, and otherwise news.
    void decline(const Rejections& why, Stop how = Stop::refused);
    void decline(const std::string& why, Stop how = Stop::refused) { decline(pointless(why), how); }

    bool is_stopped() const { return stopped_.has_value(); }
    /// Whether anything that matters has happened since this was last asked.
    bool take_news() { return std::exchange(matters_, false); }
    /// For an old hand's advice, which sees no secret of it.
    const Game& game() const { return session_.game(); }
    Notebook& notes() { return session_.notebook(); }
    const Guide::Manner& manner() const { return manner_; }
    Report finish() &&;

    /// What is only to be expected of a chore is not told, since the errand sums it up.
    bool quietly = false;

private:
    void tell(Page page);

    Session& session_;
    Narrator& narrator_;
    const Guide::Manner& manner_;
    const Guide::Watcher& watcher_;
    Report report_;
    std::string last_told_;
    std::optional<Stop> stopped_;
    int sent_ = 0;
    bool matters_ = false;
};

/// Why the errand would do nothing now, as far as can be told without trying it.
Rejections objection_to(const PlayerView& view, const Notebook& notes, const Errand& errand);

void run_errand(Run& run, const Errand& errand);

/// Goes to another adventure of the campaign, or on in this one (campaign.cpp).
void take_up(Run& run, const Errand& errand);

/// Any errand of a battle (fighting.cpp).
void fight(Run& run, const Errand& errand);

// walking.cpp
void explore(Run& run);
/// Why there is nowhere to explore, or nothing if there is somewhere.
std::string why_not_explore(const PlayerView& view, const Notebook& notes);
/// True if the party got there, and nothing has happened.
bool walk_to(Run& run, const PartyLocation& place);
void walk_home(Run& run);
void step(Run& run, Direction side);

// travelling.cpp
/// Casters memorise first, and the party sleeps until it can march by day. False if it is still in town.
bool leave_town(Run& run);
/// True if the party reckons that it got there.
bool travel_to(Run& run, Hex goal);

/// Those who are short of spells sleep, and memorise their usual ones (chores.cpp).
void memorise_the_usual(Run& run);
/// Whether errands would light something now.
bool would_tend_light(const PlayerView& view, const Notebook& notes, const Guide::Manner& manner);
void tend_light(Run& run);

}  // namespace tenfoot::guide
