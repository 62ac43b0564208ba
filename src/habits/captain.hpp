#pragma once

#include "habits/orders.hpp"
#include "habits/tricks.hpp"

namespace tenfoot {

/// How a round's orders are to lean. The default is a careful table's.
struct Leaning {
    int thrift_pct = 100;  ///< How dearly it holds spells and items.
    bool may_run = true;
    bool eager = false;  ///< It closes in, and does not wait for them.
    /// Those in front who are down to this share of their hit points give way to someone fitter.
    int falls_back_at_pct = 50;
    std::optional<std::size_t> quarry;  ///< The place among the odds' foes of those whom everyone attacks.
};

/// Gives the orders of one battle, round by round. A copy carries on from the same point.
class Captain {
public:
    /// Sizes up an encounter that has just opened.
    Captain(const Player& player, Bestiary& bestiary);

    const Odds& odds() const { return odds_; }
    /// Looks again at how things stand. Each round begins with this.
    void survey(const Player& player);
    /// The orders are good until the next call.
    ResolveBattleRound& orders(const PlayerView& view, const Leaning& leaning = {});
    /// Everything worth a thought that this member could do with a spell or an item, the likeliest first.
    std::vector<BattleDeclaration> other_ideas(const PlayerView& view, const Id& member);
    /// Remembers the round that is about to be fought.
    void note(const ResolveBattleRound& round);

private:
    struct Kit {
        std::size_t place;
        Trick trick;
    };

    Tricks tricks_of(const MemberView& member, std::size_t place) const;
    bool choose_turning(const MemberView& member, Odds& odds, BattleDeclaration& order) const;
    const Power* choose_trick(const PlayerView& view, const MemberViews& party, std::size_t place, int thrift_pct,
                              Odds& odds, BattleDeclaration& order) const;
    const Foe& quarry_of(std::size_t place, bool in_front) const;
    void relieve_the_front(const PlayerView& view, const MemberViews& party, const MemberIds& front, int at_pct);
    bool should_run(const PlayerView& view, const Leaning& leaning, Harm wounds) const;

    Bestiary* bestiary_;
    SmallVector<Arms, 8> arms_;
    std::optional<std::vector<Kit>> kit_;
    Odds odds_;
    int last_distance_ = -1;
    int rounds_ = 0;
    int retreats_ = 0;
    bool running_ = false;  ///< On a grid it takes some rounds to get away.
    int undead_at_last_turning_ = limits::number;
    SmallVector<std::pair<Id, Text>, 4> helps_given_;  ///< By whom, and the spell or the item.
    ResolveBattleRound round_;
};

bool is_a_retreat(const ResolveBattleRound& round);
/// Everyone makes the same move.
ResolveBattleRound all_of_them(ResolveBattleRound round, BattleMove move);

}  // namespace tenfoot
