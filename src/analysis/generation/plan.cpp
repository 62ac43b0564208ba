#include "analysis/generation/plan.hpp"

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::generation {
namespace {

/// It is worth more tries to be rid of a grave flaw: too few loops, or a key that is no further in than its gate.
constexpr int most_plans = 12, most_plans_if_grave = 200, grave_flaw = 10;
constexpr int loops_compared = 4;
constexpr int fewest_rooms_for_a_gate = 8, fewest_rooms_for_two = 17;

int columns_for(int rooms, const Style& style) {
    if (rooms <= 9) return 3;
    return rooms <= 20 && !style.is_mirrored ? 4 : rooms <= 32 ? 5 : rooms <= 60 ? 7 : 9;
}

class Planner {
public:
    Planner(int rooms, const Style& style, Dice& dice)
        : style_(style), dice_(dice), wanted_(rooms), plan_{columns_for(rooms, style)} {}

    Plan run(bool is_last) {
        const int gates =
            wanted_ >= fewest_rooms_for_two ? dice_.die(2) : is_last || wanted_ >= fewest_rooms_for_a_gate;
        const int in_sight = wanted_ - hidden_rooms_for(wanted_);
        std::vector<int> starts{add({style_.is_mirrored ? axis() : between(dice_, 0, plan_.columns - 1), 0}, 0)};
        node(0).purpose = Purpose::way_in;
        for (int ward = 0; ward < gates; ++ward)
            starts.push_back(grow_to_gate(ward, in_sight * (ward + 1 < gates ? 45 : 75) / 100));
        grow(gates, in_sight);

        if (gates > 0) flaws_ += add_short_cut(gates) ? 0 : 1;
        for (bool may = true; may && plan_.loops() < loops_for(wanted_);) may = add_loop();
        flaws_ += plan_.loops() < 2 ? grave_flaw : plan_.loops() < loops_for(wanted_) ? 1 : 0;
        for (Link& link : plan_.links) {
            if (link.kind == LinkKind::gate) place_key(link, nth(starts, node(link.from).ward));
        }
        place_end(starts.back(), is_last ? Purpose::goal : Purpose::way_on);
        while (rooms_ < wanted_) hide_room();
        return std::move(plan_);
    }

    /// How far it fell short of what was asked.
    int flaws() const { return flaws_; }

private:
    /// Two nodes that could be joined: directly, or round a corner in the free plot `via`.
    struct Pair {
        int from;
        int to;
        std::optional<Cell> via;
    };

    Node& node(int index) { return nth(plan_.nodes, index); }
    int axis() const { return plan_.columns / 2; }
    Cell mirror(Cell plot) const { return {style_.is_mirrored ? plan_.columns - 1 - plot.x : plot.x, plot.y}; }
    /// Half of a mirrored plan is chosen, and the rest follows.
    bool is_chosen(Cell plot) const { return plot.x <= mirror(plot).x; }
    bool is_in_lattice(Cell plot) const { return plot.x >= 0 && plot.x < plan_.columns && plot.y >= 0; }

    int node_at(Cell plot) const {
        return is_in_lattice(plot) && plot.y < plan_.rows ? nth(lattice_, plot.y * plan_.columns + plot.x) : -1;
    }

    /// A ward leaves the column beyond its gate to the next.
    bool is_free(Cell plot) const {
        const bool is_kept = gate_ && plot.y > gate_->y && (plot.x == gate_->x || plot.y > gate_->y + 1);
        return is_in_lattice(plot) && node_at(plot) < 0 && !is_kept;
    }

    int add(Cell plot, int ward, bool is_room = true) {
        plan_.rows = std::max(plan_.rows, plot.y + 1);
        lattice_.resize(static_cast<std::size_t>(plan_.rows) * static_cast<std::size_t>(plan_.columns), -1);
        plan_.nodes.push_back({plot, ward, is_room});
        neighbours_.emplace_back();
        rooms_ += is_room ? 1 : 0;
        return nth(lattice_, plot.y * plan_.columns + plot.x) = size_of(plan_.nodes) - 1;
    }

    void link(int from, int to, LinkKind kind) {
        if (contains(nth(neighbours_, from), to)) return;
        plan_.links.push_back({from, to, kind});
        nth(neighbours_, from).push_back(to);
        nth(neighbours_, to).push_back(from);
    }

    /// Joins two plots, making a node of the second if it has none; and the same in the mirror.
    void extend(Cell from, Cell to, LinkKind kind, bool is_room = true) {
        for (const auto& [one, other] : {std::pair(from, to), std::pair(mirror(from), mirror(to))}) {
            if (node_at(other) < 0) add(other, node(node_at(one)).ward, is_room);
            link(node_at(one), node_at(other), kind);
        }
    }

    int rooms_in(Cell plot) const { return plot == mirror(plot) ? 1 : 2; }
    int company_of(Cell plot) const {
        return count_where(values_of<Direction>, [&](Direction side) { return node_at(plot.toward(side)) >= 0; });
    }

    /// Until the level has so many rooms, or the ward has no space. Crowded plots are likelier, since they give loops.
    void grow(int ward, int rooms) {
        for (;;) {
            std::vector<std::pair<Cell, Cell>> steps;
            for (const Node& from : plan_.nodes) {
                if (from.ward != ward || !is_chosen(from.plot)) continue;
                for (const Direction side : values_of<Direction>) {
                    const Cell to = from.plot.toward(side);
                    if (!is_free(to) || !is_chosen(to) || rooms_ + rooms_in(to) > rooms) continue;
                    const int weight =
                        (company_of(to) * company_of(to) + (from.is_room ? 0 : 2)) * (to.y < plan_.rows ? 3 : 1);
                    steps.insert(steps.end(), static_cast<std::size_t>(weight), {from.plot, to});
                }
            }
            if (steps.empty()) return;
            const auto [from, to] = one_of(dice_, steps);
            const Cell beyond =
                to.toward(one_of(dice_, std::array{Direction::east, Direction::south, Direction::west}));
            const bool may_cross = !style_.is_mirrored || (to.x < axis() && beyond.x < axis());
            const bool crosses = in_a_hundred(dice_, style_.crossings_pct) && may_cross && is_free(beyond);
            extend(from, to, LinkKind::plain, !crosses);
            if (crosses) extend(to, beyond, LinkKind::plain);
        }
    }

    /// The gate is placed early, and the ward grows on round it, so that the party comes to it before its key.
    /// Returns the room beyond it.
    int grow_to_gate(int ward, int rooms) {
        grow(ward, rooms_ + std::max(1, (rooms - rooms_) / 3));
        int room = -1;
        for (int index = 0; index < size_of(plan_.nodes); ++index) {
            const Node& one = node(index);
            if (one.ward == ward && one.is_room && rooms_in(one.plot) == 1 && (room < 0 || one.plot.y >= gate_->y))
                room = index, gate_ = one.plot;
        }
        grow(ward, rooms);
        const int beyond = add(std::exchange(gate_, {})->toward(Direction::south), ward + 1);
        link(room, beyond, LinkKind::gate);
        return beyond;
    }

    /// In links, and without leaving the ward; -1 beyond it.
    std::vector<int> distances_from(int start) {
        std::vector<int> distances(plan_.nodes.size(), -1), frontier{start};
        nth(distances, start) = 0;
        for (std::size_t next = 0; next < frontier.size(); ++next) {
            for (const int other : nth(neighbours_, frontier[next])) {
                if (nth(distances, other) >= 0 || node(other).ward != node(start).ward) continue;
                nth(distances, other) = nth(distances, frontier[next]) + 1;
                frontier.push_back(other);
            }
        }
        return distances;
    }

    template <class Wanted>
    std::vector<Pair> pairs_where(Wanted wanted) {
        std::vector<Pair> pairs;
        const auto offer = [&](const Pair& pair) {
            if (pair.to >= 0 && pair.to != pair.from && !contains(nth(neighbours_, pair.from), pair.to) && wanted(pair))
                pairs.push_back(pair);
        };
        for (int from = 0; from < size_of(plan_.nodes); ++from) {
            for (const Direction side : values_of<Direction>) {
                const Cell next = node(from).plot.toward(side);
                offer({from, node_at(next)});
                if (!is_free(next)) continue;
                for (const Direction onward : values_of<Direction>) offer({from, node_at(next.toward(onward)), next});
            }
        }
        return pairs;
    }

    /// Of a few that could be made, the one that saves the longest walk.
    bool add_loop() {
        const std::vector<Pair> pairs = pairs_where([&](const Pair& pair) {
            return node(pair.from).ward == node(pair.to).ward && node(pair.from).is_room && is_free_in_mirror(pair) &&
                   is_chosen(node(pair.from).plot) && is_chosen(node(pair.to).plot);
        });
        if (pairs.empty()) return false;
        Pair best = pairs.front();
        for (int compared = 0, most = 0; compared < loops_compared; ++compared) {
            const Pair pair = one_of(dice_, pairs);
            const std::vector<int> distances = distances_from(pair.from);
            if (const int saved = nth(distances, pair.to) - (pair.via ? 1 : 0); saved > most) best = pair, most = saved;
        }
        const Cell from = node(best.from).plot, to = node(best.to).plot;
        extend(from, best.via.value_or(to), LinkKind::loop, false);
        if (best.via) extend(*best.via, to, LinkKind::plain);
        return true;
    }
    /// A short cut has no twin, and may have taken the plot.
    bool is_free_in_mirror(const Pair& pair) const {
        return node_at(mirror(nth(plan_.nodes, pair.from).plot)) >= 0 &&
               node_at(mirror(nth(plan_.nodes, pair.to).plot)) >= 0 && (!pair.via || is_free(mirror(*pair.via)));
    }

    /// From the last ward back to an earlier one.
    bool add_short_cut(int last_ward) {
        const std::vector<Pair> pairs = pairs_where([&](const Pair& pair) {
            const Node &from = node(pair.from), &to = node(pair.to);
            const auto is_gate_to_it = [&](const Link& one) {
                return one.kind == LinkKind::gate && one.to == pair.from;
            };
            return from.ward == last_ward && from.is_room && to.ward < last_ward && !any_of(plan_.links, is_gate_to_it);
        });
        if (pairs.empty()) return false;
        const Pair pair = one_of(dice_, pairs);
        const int next = pair.via ? add(*pair.via, node(pair.to).ward, false) : pair.to;
        link(pair.from, next, LinkKind::short_cut);
        if (pair.via) link(pair.to, next, LinkKind::plain);
        return true;
    }

    template <class Wanted>
    int furthest_room(const std::vector<int>& distances, Wanted wanted) {
        int best = -1;
        for (int index = 0; index < size_of(distances); ++index) {
            if (node(index).is_room && wanted(index) && (best < 0 || nth(distances, index) >= nth(distances, best)))
                best = index;
        }
        return best;
    }

    /// What is further in than the gate cannot be on the direct way to it.
    void place_key(Link& gate, int start) {
        const std::vector<int> distances = distances_from(start);
        gate.key = furthest_room(distances, [](int) { return true; });
        flaws_ += nth(distances, gate.key) > nth(distances, gate.from) ? 0 : 2 * grave_flaw;
    }

    void place_end(int start, Purpose purpose) {
        const std::vector<int> distances = distances_from(start);
        int end = furthest_room(distances, [&](int index) { return rooms_in(node(index).plot) == 1; });
        if (end == 0) end = furthest_room(distances, [](int) { return true; });
        flaws_ += end == start ? 1 : 0;
        node(end).purpose = purpose;
    }

    /// In a gap, where a mapper may wonder at it.
    void hide_room() {
        std::pair<int, Cell> best;
        for (int index = 0, most = 0; index < size_of(plan_.nodes); ++index) {
            const bool is_fit = node(index).is_room && node(index).purpose != Purpose::hidden;
            for (const Direction side : values_of<Direction>) {
                const Cell gap = node(index).plot.toward(side);
                const int merit = !is_free(gap) ? 0 : is_fit ? 10 * company_of(gap) + dice_.die(20) : 1;
                if (merit > most) best = {index, gap}, most = merit;
            }
        }
        const auto [from, plot] = best;
        // Only a room's text can give a clue to it.
        flaws_ += node(from).is_room && node(from).purpose != Purpose::hidden ? 0 : grave_flaw;
        const int room = add(plot, node(from).ward);
        node(room).purpose = Purpose::hidden;
        link(from, room, LinkKind::secret);
    }

    const Style& style_;
    Dice& dice_;
    int wanted_;
    Plan plan_;
    std::vector<int> lattice_;  ///< The node in each plot, or -1.
    std::vector<SmallVector<int, 4>> neighbours_;
    std::optional<Cell> gate_;  ///< The plot of the gate of the ward that is growing.
    int rooms_ = 0;
    int flaws_ = 0;
};

}  // namespace

Plan plan_floor(int rooms, bool is_last, const Style& style, Dice& dice) {
    Plan best;
    int fewest = std::numeric_limits<int>::max();
    for (int tries = 0; fewest > 0 && tries < (fewest < grave_flaw ? most_plans : most_plans_if_grave); ++tries) {
        Planner planner(rooms, style, dice);
        Plan plan = planner.run(is_last);
        if (planner.flaws() < fewest) best = std::move(plan), fewest = planner.flaws();
    }
    return best;
}

}  // namespace tenfoot::generation
