#include <functional>

#include "crawl/battle/grid.hpp"

/// Where to go. It serves both sides: the party's plans only over what the party has seen.
namespace tenfoot {
namespace {

/// An archer gives ground to those who are nearer than the first, until they are as far as the second.
constexpr int too_near_feet = 30, far_enough_feet = 40;

/// The squares that a mover can end its move on this round, cheapest first.
class Scope {
public:
    Scope(const Game& game, const Creature& mover, int points)
        : game_(game),
          mover_(mover),
          ground_(ground_of(game)),
          own_(base_of(game, mover)),
          points_(points),
          walk_(walk_of(game, mover, points)) {}
    Scope(const Game& game, const Creature& mover) : Scope(game, mover, points_left(game, mover)) {}

    Walk& walk() { return walk_; }
    bool is_near(Base other) const { return open_cost(own_.offset_to(other)) <= points_ + diagonal_cost; }
    bool can_stop(int place) const { return can_stop_at(game_, mover_, walk_, ground_.tile_at(place)); }

    /// Looks no further once `visit(place, cost)` is false.
    template <class Visit>
    void survey(Visit visit) {
        walk_.spread(ground_.place_of(own_.at), points_, [&](int place, int cost) {
            places_.push_back(place);
            return visit(place, cost);
        });
    }

    /// Of those surveyed, the cheapest of the squares for which `drawback(place)` is least. It stays if there is none.
    template <class Drawback>
    Move best(Drawback drawback) const {
        int least = std::numeric_limits<int>::max(), chosen = places_.front();
        for (const int place : places_) {
            const int own = drawback(place);
            if (own >= least || !can_stop(place)) continue;
            least = own;
            chosen = place;
        }
        return to(chosen);
    }
    Move to(int place) const { return {walk_.path_to(place)}; }

    /// Nothing if no way leads from it to any of them.
    std::optional<Move> towards(std::span<const int> goals) const {
        Walk back = walk_of(game_, mover_, Walk::unlimited);
        // It is walked backwards, and most of it in later rounds.
        back.forget_halts();
        back.shunned.clear();
        back.false_starts = {};
        const int start = places_.front();
        back.spread(goals, Walk::unlimited, [&](int place, int) { return place != start; });
        if (!back.has_reached(start)) return std::nullopt;
        return best([&](int place) { return back.cost_at(place); });
    }

private:
    const Game& game_;
    const Creature& mover_;
    const Ground& ground_;
    Base own_;
    int points_;
    Walk walk_;
    SmallVector<int, 128> places_;
};

constexpr auto everywhere = [](int, int) { return true; };

const Creature& nearest_of(const Game& game, const Creature& mover, const Rank& prey) {
    const Base own = base_of(game, mover);
    return **highest_by(prey, [&](const Creature* one) { return -open_cost(own.offset_to(base_of(game, *one))); });
}

template <class Predicate>
std::vector<int> places_where(const Ground& ground, int size, Predicate wanted) {
    std::vector<int> places;
    for (int place = 0; place < std::ssize(ground.patches); ++place) {
        if (ground[place].floor && fits(ground, {ground.tile_at(place), size}) && wanted(place))
            places.push_back(place);
    }
    return places;
}

}  // namespace

std::optional<Move> close_in(const Game& game, const Creature& mover, const Rank& prey) {
    if (prey.empty()) return std::nullopt;
    const Ground& ground = ground_of(game);
    const Base own = base_of(game, mover);
    Scope scope(game, mover);
    Rank near;
    for (const Creature* one : prey) {
        if (!scope.is_near(base_of(game, *one))) continue;
        near.push_back(one);
        scope.walk().seek_beside(base_of(game, *one));
    }

    // The dull take the first square that they come to, and so does the party, which keeps together.
    const bool is_choosy = !mover.in_party() && is_clever(mover);
    std::optional<int> chosen;
    int most = -1;
    scope.survey([&](int place, int) {
        if (!scope.walk().is_sought(place) || !scope.can_stop(place)) return true;
        const Base there{ground.tile_at(place), own.size};
        int allure = 0;
        for (const Creature* one : is_choosy ? std::span(near) : std::span<const Creature*>()) {
            if (are_adjacent(ground, there, base_of(game, *one)))
                allure = std::max(allure, allure_of(game, *one, there));
        }
        if (allure > most) chosen = place;
        most = std::max(most, allure);
        return is_choosy;
    });
    if (chosen) return scope.to(*chosen);

    const Base nearest = base_of(game, nearest_of(game, mover, prey));
    if (own.size == 1 && has_line(ground, own, nearest)) {
        return scope.best([&](int place) {
            const Tile there = ground.tile_at(place);
            return open_cost(nearest.nearest_to(there) - there);
        });
    }
    Walk beside(ground, own.size);
    for (const Creature* one : prey) beside.seek_beside(base_of(game, *one));
    return scope.towards(places_where(ground, own.size, [&](int place) { return beside.is_sought(place); }));
}

std::optional<Move> keep_off(const Game& game, const Creature& mover, const Rank& prey, int range_feet) {
    if (prey.empty()) return std::nullopt;
    const Ground& ground = ground_of(game);
    const Base own = base_of(game, mover), mark = base_of(game, nearest_of(game, mover, prey));
    const auto feet_from = [&](Base there) { return feet_for(open_cost(there.offset_to(mark))); };
    const auto has_a_shot = [&](Base there) { return feet_from(there) <= range_feet && has_line(ground, there, mark); };
    const bool backs_away = has_a_shot(own);
    if (backs_away && feet_from(own) >= too_near_feet) return Move{};

    // It gives ground at half speed, so that it can be caught.
    Scope scope(game, mover, points_left(game, mover) / (backs_away ? 2 : 1));
    scope.survey(everywhere);
    constexpr int hopeless = std::numeric_limits<int>::max();
    Move move = scope.best([&](int place) {
        const Base there{ground.tile_at(place), own.size};
        return scope.walk().halts_at(place) || !has_a_shot(there) ? hopeless
                                                                  : -std::min(feet_from(there), far_enough_feet);
    });
    return backs_away || !stays(move) ? std::optional(std::move(move)) : std::nullopt;
}

std::optional<Move> make_for_an_exit(const Game& game, const Creature& mover) {
    const Ground& ground = ground_of(game);
    Scope scope(game, mover);
    std::optional<Move> out;
    scope.survey([&](int place, int cost) {
        const auto exits = exits_from(game, mover, ground.tile_at(place));
        if (exits.empty() || !can_leave_from(game, mover, scope.walk(), place, cost)) return true;
        out = Move{scope.walk().path_to(place), exits.front()};
        return false;
    });
    if (out) return out;
    return scope.towards(places_where(ground, miniature_of(game, mover).size, [&](int place) {
        return (ground[place].seen || !mover.in_party()) && !exits_from(game, mover, ground.tile_at(place)).empty();
    }));
}

std::optional<Move> head_for(const Game& game, const Creature& mover, std::span<const int> goals) {
    Scope scope(game, mover);
    scope.survey(everywhere);
    return scope.towards(goals);
}

Rank spotted_prey(const Game& game, const Creature& member) {
    const Base own = base_of(game, member);
    const int reach = points_left(game, member) + diagonal_cost;
    Rank prey;
    // Sight is costly, so beyond the member's reach it is asked only of one who is nearer than the nearest so far.
    const auto gather = [&](auto is_wanted) {
        const Creature* next = nullptr;
        int nearest = std::numeric_limits<int>::max();
        for_each_on_field(game, Side::monsters, [&](const Creature& foe) {
            const int cost = open_cost(own.offset_to(base_of(game, foe)));
            if ((cost > reach && (cost >= nearest || !prey.empty())) || !is_wanted(foe) || !is_spotted(game, foe))
                return;
            if (cost <= reach) return prey.push_back(&foe);
            next = &foe;
            nearest = cost;
        });
        if (prey.empty() && next) prey.push_back(next);
    };
    gather(holds_ground);
    if (prey.empty()) gather(std::mem_fn(&Creature::active));
    return prey;
}

Move seek_battle(const Game& game, const Creature& member) {
    const Rank prey = spotted_prey(game, member);
    if (std::optional<Move> move = close_in(game, member, prey)) return std::move(*move);
    // They have gone where it has not looked; or they are back where they came from, in the dark.
    const Ground& ground = ground_of(game);
    const std::vector<int> fringe = places_where(ground, miniature_of(game, member).size, [&](int place) {
        return ground[place].seen && any_of(values_of<Direction>, [&](Direction side) {
                   const Facing step = facing_of(side);
                   return ground[place].steps.has(step) && !ground[place + ground.stride(step)].seen;
               });
    });
    const Tile whence = board_of(game).monster_anchor;
    const auto is_near_it = [&](const Creature& one) {
        return one.able() && is_on_field(game, one) && has_sight_of(game, one, {whence});
    };
    if (!any_of(game.party(), is_near_it)) {
        const auto is_further = [&](int place) { return -open_cost(ground.tile_at(place) - whence); };
        const int* edge = highest_by(fringe, is_further);
        const std::array goal{ground.at(whence).seen || !edge ? ground.place_of(whence) : *edge};
        if (std::optional<Move> move = head_for(game, member, goal); move && !stays(*move)) return std::move(*move);
    }
    return head_for(game, member, fringe).value_or(Move{});
}

}  // namespace tenfoot
