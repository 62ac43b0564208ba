#pragma once

#include "tenfoot/detail/adventure/dungeon.hpp"
#include "tenfoot/detail/crawl/view/window.hpp"

/// The party's map.
namespace tenfoot {

struct EdgeView {
    TF_RECORD(EdgeView, "One side of a cell. A secret door is a wall until it is found.");
    TF_FIELD(EdgeKind, kind, "What is there.") = EdgeKind::wall;
    TF_SPARSE(std::optional<bool>, door_open, "A door was open when the party last saw it.");
    TF_SPARSE(std::optional<bool>, door_wedged, "It was wedged then.");
};

struct WayView {
    TF_RECORD(WayView, "Stairs, a trapdoor or a chute; or a passage that the party has been through.");
    TF_FIELD(TransitionKind, kind, "Which of those.") = TransitionKind::stairs_down;
    TF_FIELD(Cell, cell, "Where it starts.");
    TF_SPARSE(std::optional<Direction>, side, "The side that a passage leaves by.");
    TF_SPARSE(std::optional<PartyLocation>, leads_to, "Where it came out, once the party has taken it.");
};

/// What a feature seems to be, going by what the players are asked to do with it.
TF_ENUM(Figure, chest, pile, person, writing, lever, oddity);

struct Landmark {
    TF_RECORD(Landmark, "A feature on the map. A pile counts as a cache, which is left off once it is empty.");
    TF_FIELD(Id, id, "What commands call it.");
    TF_FIELD(FeatureKind, kind, "What it is.") = FeatureKind::custom;
    TF_FIELD(Cell, cell, "Where it is.");
    TF_SPARSE(Figure, figure, "Which picture shows it.") = Figure::oddity;
};

struct AreaView {
    TF_RECORD(AreaView, "An area that the party has entered.");
    TF_FIELD(Id, id, "Its id.");
    TF_SPARSE(Text, name, "Its name.");
    TF_FIELD(Cell, cell, "Where the party first stood in it.");
    TF_SPARSE(bool, trap_found, "It has a trap that has been found.") = false;
    TF_SPARSE(Text, monsters, "Those whom the party met and left here.");
};

class MapView : public Window<LevelMap> {
public:
    using Window::Window;

    TF_RECORD(MapView, "The party's map of one level.");
    TF_SHOWN(const Id&, dungeon_id, "Its dungeon.") { return level().dungeon->id; }
    TF_SHOWN(int, level_number, "Its depth.") { return level().number; }
    TF_SHOWN(std::vector<Cell>, cells, "Those stood on, in order, and then those only seen.");
    TF_SHOWN(int, cells_stood_on, "How many are of the first kind.") {
        return static_cast<int>(subject().explored.size());
    }
    TF_SHOWN(wire::Dictionary<EdgeView>, edges, "Every side of those cells, keyed X,Y:north or X,Y:west.");
    TF_SHOWN_IF_ANY(std::optional<Cell>, entrance, "The way to town.");
    TF_SHOWN_IF_ANY(std::vector<WayView>, ways, "Stairs and the like.");
    TF_SHOWN_IF_ANY(std::vector<Landmark>, features, "Caches, levers and the like.");
    TF_SHOWN_IF_ANY(std::vector<AreaView>, areas, "In the order entered.");

    /// Whether the cell is on the map.
    bool shows(Cell cell) const;
    bool stood_on(Cell cell) const { return subject().explored.has(cell); }
    /// Any side of a cell that is not on the map is a wall.
    EdgeView edge(Cell cell, Direction side) const;
    /// The kinds of all four.
    EnumArray<Direction, EdgeKind> sides(Cell cell) const;
    /// The id of the area that a cell is in, if the party has stood on that cell; or null.
    const Id* area_at(Cell cell) const;
    /// Whether a cell of the map is in the same area as one that the party has stood on.
    bool shares_area(Cell cell, Cell stood) const;
    /// All such cells.
    SmallVector<Cell, 96> area_around(Cell stood) const;
    /// The stairs, trapdoor or chute on a cell of the map.
    std::optional<TransitionKind> stairs_at(Cell cell) const;
    bool is_entrance(Cell cell) const { return level().entrance == cell && shows(cell); }
    /// The `level` of a `Position` on this map.
    int level_index() const { return subject().level; }
    /// Each only grows, so a reader can take up where it left off.
    const CellTrail& trail_stood_on() const { return subject().explored; }
    const CellTrail& trail_seen() const { return subject().seen; }

    /// How many hidden transitions the party has found, on any level.
    std::size_t ways_found() const { return game().dungeon->ways_found.size(); }

private:
    const Level& level() const;
    SmallVector<Cell, 96> lit_but_unmapped() const;
};
using MapViews = SmallVector<MapView, 4>;

}  // namespace tenfoot
