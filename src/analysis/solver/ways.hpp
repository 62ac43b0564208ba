#pragma once

#include <functional>

#include "tenfoot/analysis/solver.hpp"

namespace tenfoot::solver {

/// Things that are known by their place in a list.
template <class T>
struct Numbered : std::vector<T> {
    using std::vector<T>::vector;
    T& operator[](int index) { return this->at(static_cast<std::size_t>(index)); }
    const T& operator[](int index) const { return this->at(static_cast<std::size_t>(index)); }
    int count() const { return static_cast<int>(this->size()); }
    int add(T item) {
        this->push_back(std::move(item));
        return count() - 1;
    }
};
inline constexpr int none = -1;

/// Somewhere that the party can be: a square, the town, or any cell of solid rock.
struct Node {
    const Level* level = nullptr;
    const Square* square = nullptr;
    SmallVector<int, 4> out;
    SmallVector<int, 4> in;
    /// Those with a cell of their own.
    std::vector<const Feature*> features;

    const Area* area() const { return square ? square->area : nullptr; }
};
inline constexpr int town = 0, rock = 1;

/// One command that moves the party.
struct Link {
    int from = town;
    int to = town;
    const Level* to_level = nullptr;  ///< Null for the town.
    std::optional<Direction> side;    ///< For a step or a passage.
    const Door* door = nullptr;
    const Transition* transition = nullptr;

    const Gate* gate() const {
        if (door && door->requires_) return &*door->requires_;
        return transition && transition->requires_ ? &*transition->requires_ : nullptr;
    }
    bool is_step() const { return side && !transition; }
};

/// The whole adventure as a graph, with every door open.
class Ways {
public:
    explicit Ways(const Adventure& adventure);

    int node_at(const Level& level, Cell cell) const;
    int node_of(const Game& game) const;
    int node_of(const PartyLocation& location) const;
    /// For each node, the first that links which are `plain` both ways join it to.
    Numbered<int> zones(const std::function<bool(int link)>& plain) const;
    /// Whether each journey and transition can be undone by another that has no gate.
    bool is_two_way() const;

    const Adventure& adventure;
    Numbered<Node> nodes;
    Numbered<Link> links;

private:
    void join(const Link& link);
    void join_square(int node);

    Numbered<int> first_node_;
};

/// The slide of a site's trap, or null.
const Transition* slide_of(const Site* site);

}  // namespace tenfoot::solver
