#pragma once

#include <span>

#include "crawl/board/board.hpp"
#include "tenfoot/detail/protocol/tactical_events.hpp"

namespace tenfoot {

/// Finds the cheapest ways over the ground for a base of one size. Squares go by their place on the ground, and a base
/// by that of its north-west square. It is good until the ground is next laid.
class Walk {
public:
    static constexpr int unlimited = 0xFFF0;

    Walk(const Ground& ground, int size) : ground_(ground), size_(size) { nodes_.pad_to(ground.patches.size()); }

    /// Nobody passes through it.
    void block(Base base);
    /// A step beside it is the last.
    void halt_beside(Base base);
    /// For a way that will take more than one round.
    void forget_halts() {
        for (Node& one : nodes_) one.halts = false;
    }
    /// The squares beside it are what is sought.
    void seek_beside(Base base);

    bool only_seen = false;
    bool crosses_barriers = false;
    /// No step may bring it nearer to these.
    SmallVector<Base, 4> shunned;
    /// It cannot set out in these directions.
    EnumSet<Facing> false_starts;

    /// What forbids that step, if anything does. `first` is whether it is the first of the move.
    std::optional<Obstacle> obstacle(int place, Facing step, bool first) const {
        if (!has_step(place, step)) return Obstacle::wall;
        const int next = place + ground_.stride(step);
        if (any_under(next, [&](int one) { return is_closed(ground_[one]); })) return Obstacle::wall;
        if (any_under(next, [&](int one) { return node(one).blocked; })) return Obstacle::creature;
        if (first && false_starts.has(step)) return Obstacle::no_room;
        return !shunned.empty() && comes_nearer(place, next) ? std::optional(Obstacle::nearer) : std::nullopt;
    }
    bool halts_at(int place) const {
        return any_under(place, [&](int one) { return node(one).halts; });
    }

    bool is_sought(int place) const {
        return any_under(place, [&](int one) { return node(one).sought; });
    }

    /// Calls `visit(place, cost)` for each place within the budget, cheapest first, until it returns false.
    template <class Visit>
    void spread(std::span<const int> starts, int budget, Visit visit) {
        // With only two costs of step, a queue for each stays in order by itself.
        std::array<Queue, 2> queues;
        for (const int start : starts) reach(start, 0, queues[0]);
        while (!queues[0].empty() || !queues[1].empty()) {
            const bool by_diagonal = queues[0].empty() || (!queues[1].empty() && queues[1].head() < queues[0].head());
            const std::uint32_t entry = queues[by_diagonal ? 1 : 0].pop();
            const int place = static_cast<int>(entry & 0xFFFF), cost = static_cast<int>(entry >> 16);
            if (cost != cost_at(place)) continue;
            if (!visit(place, cost)) return;
            if (cost + straight_cost > budget || (cost > 0 && halts_at(place))) continue;
#pragma GCC unroll 8
            for (const Facing step : values_of<Facing>) {
                const int next = place + ground_.stride(step), total = cost + cost_of(step);
                if (total <= budget && total < cost_at(next) && !obstacle(place, step, cost == 0))
                    reach(next, total, queues[is_diagonal(step) ? 1 : 0]);
            }
        }
    }
    template <class Visit>
    void spread(int start, int budget, Visit visit) {
        spread({&start, 1}, budget, visit);
    }

    /// Over `unlimited` if it has not been reached.
    int cost_at(int place) const { return 0xFFFF - node(place).saving; }
    bool has_reached(int place) const { return cost_at(place) <= unlimited; }
    /// From the start, to a place that has been visited. Of equal ways, it takes the first clockwise from north.
    std::vector<Tile> path_to(int place) const;

private:
    struct Node {
        std::uint16_t saving = 0;  ///< So that a node of zeroes is unreached.
        bool blocked : 1 = false;
        bool halts : 1 = false;
        bool sought : 1 = false;
    };
    struct Queue {
        SmallVector<std::uint32_t, 128> entries;
        std::size_t taken = 0;

        bool empty() const { return taken == entries.size(); }
        std::uint32_t head() const { return entries[taken]; }
        std::uint32_t pop() { return entries[taken++]; }
    };

    const Node& node(int place) const { return nodes_[static_cast<std::size_t>(place)]; }
    Node& node(int place) { return nodes_[static_cast<std::size_t>(place)]; }
    void reach(int place, int cost, Queue& queue) {
        node(place).saving = static_cast<std::uint16_t>(0xFFFF - cost);
        queue.entries.push_back(static_cast<std::uint32_t>(cost) << 16 | static_cast<std::uint32_t>(place));
    }
    template <class Predicate>
    bool any_under(int place, Predicate wanted) const {
        const int below = place + ground_.width;
        return wanted(place) || (size_ > 1 && (wanted(place + 1) || wanted(below) || wanted(below + 1)));
    }
    bool has_step(int place, Facing step) const {
        if (any_under(place, [&](int one) { return !ground_[one].steps.has(step); })) return false;
        return size_ == 1 || ground_[place + ground_.stride(step)].steps.has(Facing::southeast);
    }
    bool is_closed(const Ground::Patch& patch) const {
        return (patch.barrier && !crosses_barriers) || (only_seen && !patch.seen);
    }
    bool comes_nearer(int place, int next) const;

    const Ground& ground_;
    int size_;
    SmallVector<Node, 256> nodes_;
};

}  // namespace tenfoot
