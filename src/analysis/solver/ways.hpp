#pragma once

#include <deque>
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

/// Somewhere that the party can be: a square, a town, a hex, or any cell of solid rock.
struct Node {
    const Level* level = nullptr;
    const Square* square = nullptr;
    SmallVector<int, 4> out;
    SmallVector<int, 4> in;
    /// Those with a cell of their own.
    std::vector<const Feature*> features;
    const Town* town = nullptr;
    /// On a map, that of a town too.
    std::optional<Hex> hex;

    const Area* area() const { return square ? square->area : nullptr; }
    bool is_outdoors() const { return hex && !town; }
};
/// On a map, `town` is the home town.
inline constexpr int town = 0, rock = 1;

/// One command that moves the party.
struct Link {
    int from = town;
    int to = town;
    const Level* to_level = nullptr;  ///< Null for a town or a hex.
    std::optional<Direction> side;    ///< For a step or a passage.
    const Door* door = nullptr;
    const Transition* transition = nullptr;

    std::optional<HexDirection> heading;  ///< For a march.
    const Entrance* entrance = nullptr;   ///< For going in from a hex.
    const Gate* site_gate = nullptr;      ///< Its `shown_when`.

    const Gate* gate() const {
        if (site_gate) return site_gate;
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
    /// `rock` for water.
    int node_at(Hex hex) const { return hex_nodes_[static_cast<int>(adventure.land->number_of(hex))]; }
    int node_at(const Spot& spot) const;
    int node_of(const Game& game) const;
    int node_of(const PlaceParty& placing) const;
    /// With no id, or with no map, it is `town`.
    int node_of_town(const std::optional<Id>& id) const;
    /// As a `town` term has it: empty for the home town.
    Id id_of_town(int node) const;
    int index_of(const Link& link) const { return static_cast<int>(&link - links.data()); }
    /// How long it takes, in units that are only for comparing ways.
    int length_of(const Link& link) const;
    /// For each node, the first that links which are `plain` both ways join it to.
    Numbered<int> zones(const std::function<bool(int link)>& plain) const;
    /// Whether each journey and transition can be undone by another that has no gate.
    bool is_two_way() const;

    const Adventure& adventure;
    Numbered<Node> nodes;
    Numbered<Link> links;
    std::vector<int> towns{town};

private:
    void join(const Link& link);
    void join_square(int node);

    void add_land(const Land& land);

    Numbered<int> first_node_;
    Numbered<int> hex_nodes_;
    std::deque<Gate> site_gates_;
};

/// Those in the dungeons, and those on the map.
template <class Visit>
void for_each_pile(const Game& game, Visit visit) {
    std::ranges::for_each(game.dungeon->piles, visit);
    if (game.journey) std::ranges::for_each(game.wilds->piles, visit);
}

/// The slide of a site's trap, or null.
const Transition* slide_of(const Site* site);

}  // namespace tenfoot::solver
