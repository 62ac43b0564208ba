#pragma once

#include "analysis/solver/survey.hpp"

namespace tenfoot::solver {

/// Makes one survey.
class Surveyor {
public:
    explicit Surveyor(const Venture& venture)
        : venture_(venture), game_(venture.game()), shop_(venture.shop()), plot_(shop_.plot), ways_(plot_.ways) {}

    Survey run();
    Moves glance();

private:
    // The ground, and the ways across it (survey.cpp).

    /// Depth first, so that things near each other are done together; or breadth first, for the `nearest` alone.
    void find_ground(bool nearest);
    bool is_ground(int node) const { return shop_.marks[node].stamp == returning_; }
    /// The first town of the ground that offers it, or `none`.
    int town_with(ServiceKind service) const;
    /// Whether the party would be any better off for a fact or an event.
    bool is_wanted(int index, int depth = 0) const;
    bool is_wanted(const Hook& hook, int depth) const;
    /// Whether something that matters may yet be set off by it, ready or not.
    bool is_awaited(int term) const;
    bool is_any_wanted(const TermList& terms) const;
    /// Whether any of these is wanted, and not seen to by an earlier move.
    bool claim(const TermList& terms);
    void offer(Move move, const TermList& terms, bool at_a_cost = false);
    void look_at(int index);
    void look_along(int index);
    /// False if its toll must be paid first. A spike then does all that going through would, and more.
    bool look_at_door(Move move);
    void catch_swinging_doors();
    void allow_for_time();

    // What can be done on it (errands.cpp).

    void face_monsters();
    bool can_spring(const Site* site, TrapTrigger trigger) const;
    /// One slide may end in the room of another.
    void offer_falls(Move move, const Site* site);
    void offer_search(const Site* site, int node);
    void look_at(const Feature& feature, int node);
    void look_at(const Use& use, int node);
    /// `link` is a stuck door, whose noise would draw them; or `none`.
    void await_wanderers(int node, int link);
    void offer_effects();
    void handle_goods();
    void handle_item(int index);
    void pass_time();

    // Who is in the party (losses.cpp).
    void see_to_retainers();
    void offer_deaths();
    void see_to_the_dead();

    const Venture& venture_;
    const Game& game_;
    Workshop& shop_;
    const Plot& plot_;
    const Ways& ways_;
    Survey survey_;
    std::vector<int> ground_;
    std::vector<int> floors_;  // One node of each zone, for what can be done anywhere but may cut the ground in two.
    int returning_ = 0;
    std::set<int> claimed_;
    std::set<const Area*> areas_seen_;
    std::set<const Area*> rooms_paced_;
    std::set<const Site*> traps_sought_;
    std::set<std::pair<const Level*, int>> levels_seen_;
    std::set<std::pair<int, int>> habitats_seen_;
    std::set<const Door*> doors_seen_;
};

}  // namespace tenfoot::solver
