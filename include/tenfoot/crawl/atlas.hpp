#pragma once

#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {

/// A player's memory of the dungeons, and the ways across them. It learns from the player view alone.
///
///     const auto home = [&](int place) { return atlas.place(place).entrance; };
///     for (atlas.update(view); auto heading = atlas.head_for(view, home); atlas.update(view)) {
///         if (heading->command) session.execute(*heading->command);
///     }
class Atlas {
public:
    /// A way out of a cell: its four sides, in the order of `Direction`, and then its stairs.
    static constexpr std::size_t ways_out = 5;
    static constexpr std::size_t stairs = 4;

    struct Way {
        int to = -1;          ///< The place that it leads to, or -1 if there is none or that is not known.
        bool exists = false;  ///< It is not a wall.
        bool door = false;
        bool barred = false;  ///< Routes keep away from it.
    };

    /// A cell that the party has seen, or that lies just beyond one.
    struct Place {
        Spot spot;
        std::array<Way, ways_out> ways;
        bool seen = false;
        bool stood_on = false;
        bool entrance = false;
        bool shunned = false;  ///< Routes do not enter it.
    };

    struct Step {
        int from;         ///< An index into `places()`.
        std::size_t way;  ///< An index into its `ways`.

        bool operator==(const Step&) const = default;
    };
    /// The first step first. It is empty if the party is there already.
    using Route = SmallVector<Step, 32>;

    struct Heading {
        Step step;
        /// Absent if the way will not open. It has been barred, so the next heading goes round it.
        std::optional<Command> command;
    };

    /// Learns whatever is new. It costs as much as that, and works on a game that was loaded half-way through.
    void update(const PlayerView& view);
    /// Forgets everything, but keeps its memory for another game.
    void clear();

    const std::vector<Place>& places() const { return places_; }
    const Place& place(int index) const { return places_[static_cast<std::size_t>(index)]; }
    /// The index of the party's place, or -1 in town.
    int here() const { return here_; }
    /// The index of a place, or -1.
    int find(const Spot& spot) const;
    /// The same, and quicker if it is a step ahead of the party's place.
    int find_ahead(const Position& position) const {
        const int ahead = here_ < 0 ? -1 : place(here_).ways[static_cast<std::size_t>(position.facing)].to;
        return ahead >= 0 && place(ahead).spot == position ? ahead : find(position);
    }

    /// Keeps routes away from a way that would not open, or lets them try it again.
    void bar(const Step& step, bool barred = true);
    /// Lets routes try every barred way again. False if there was none.
    bool lift_bars();
    void shun(int place, bool shunned = true);

    /// The shortest route to the nearest place whose index is `wanted`.
    template <class Predicate>
    std::optional<Route> route_where(Predicate wanted) {
        if (here_ < 0) return std::nullopt;
        begin_search();
        // The frontier grows as it is read.
        Visit* end = frontier_.data() + 1;
        for (const Visit* next = frontier_.data(); next != end; end = search_beyond(next++, end)) {
            if (wanted(next->place)) return route_back_from(next);
        }
        remember_reach(end);
        return std::nullopt;
    }
    /// False if `route_where` is sure to fail, since it has failed from hereabouts and no way has opened since.
    template <class Predicate>
    bool may_reach(Predicate wanted) const {
        return !contains(all_in_reach_, here_) || any_of(all_in_reach_, wanted);
    }
    std::optional<Route> route_to(const Spot& spot);
    /// To the nearest way to town.
    std::optional<Route> route_home();

    /// What to do next on the way to the nearest place that is `wanted`. Nothing if the party is there, or knows no
    /// way.
    template <class Predicate>
    std::optional<Heading> head_for(const PlayerView& view, Predicate wanted) {
        lift_bars_that_have_opened(view);
        const std::optional<Route> route = route_where(wanted);
        if (!route || route->empty()) return std::nullopt;
        Heading heading{route->front(), next_command(view, route->front())};
        if (!heading.command) bar(heading.step);
        return heading;
    }

    /// What takes the party along a step from where it stands: a move, the stairs, or first opening or forcing a door.
    /// Nothing if a lock or a gate is in the way.
    static std::optional<Command> next_command(const PlayerView& view, const Step& step);

private:
    struct Progress {
        int level;
        std::size_t stood_on = 0;
        std::size_t seen = 0;
        std::size_t ways_found = 0;
    };
    struct Visit {
        int place;
        const Visit* from;
    };

    Place& edit(int index) { return places_[static_cast<std::size_t>(index)]; }
    std::size_t slot_for(const Spot& spot) const;
    int find_or_add(const Spot& spot);
    int add(const Spot& spot);
    int survey(const MapView& map, Cell cell);
    void read_map(const MapView& map);
    void read_on(const MapView& map, Progress& read);
    void link_ways_taken(const PlayerView& view);
    void lift_bars_that_have_opened(const PlayerView& view);
    void begin_search();
    /// Appends to the frontier, which ends at `end`, and returns its new end.
    Visit* search_beyond(const Visit* from, Visit* end);
    Route route_back_from(const Visit* goal) const;
    void remember_reach(const Visit* end);

    std::vector<Place> places_;
    std::vector<int> slots_ = std::vector<int>(256, -1);  // A hash table of places.
    SmallVector<Progress, 4> progress_;
    SmallVector<Step, 4> bars_;
    int here_ = -1;
    SmallVector<int, 4> shunned_;
    std::vector<std::uint32_t> last_searches_;  // That came to nowhere, which is -1, and then to each place.
    std::vector<Visit> frontier_;               // With room for every place.
    std::uint32_t search_ = 0;
    std::vector<int> all_in_reach_;  // Those that the last failed search came to. Opening a way clears it.
};

}  // namespace tenfoot
