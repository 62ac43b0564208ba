#pragma once

#include "tenfoot/detail/adventure/land.hpp"
#include "tenfoot/detail/crawl/view/goods.hpp"
#include "tenfoot/detail/crawl/view/window.hpp"

/// The hex map as the party has it. Every address is by its reckoning, which may be wrong.
namespace tenfoot {

class HexView : public Window<Tract> {
public:
    HexView() = default;
    HexView(const Game& game, const Tract& tract, Hex at) : Window(game, tract), at_(at) {}

    TF_RECORD(HexView, "A hex of the party's chart.");
    TF_SHOWN(Hex, at, "Its address.") { return at_; }
    TF_SHOWN(Terrain, terrain, "The land.") { return subject().terrain; }
    TF_SHOWN_IF_ANY(std::optional<HexSides>, road, "The sides by which a road leaves it.") {
        return sides_of(RouteKind::road);
    }
    TF_SHOWN_IF_ANY(std::optional<HexSides>, trail, "The same for a trail.") { return sides_of(RouteKind::trail); }
    TF_SHOWN_IF_ANY(std::optional<HexSides>, river, "And for a river.") { return sides_of(RouteKind::river); }
    TF_SHOWN_IF_ANY(Text, name, "That of a place here.") { return subject().place ? subject().place->name : Text(); }
    TF_SHOWN_IF_ANY(Id, town_id, "A town here.") { return subject().town ? subject().town->id : Id(); }
    TF_SHOWN_IF_ANY(Text, town_name, "Its name.") { return subject().town ? subject().town->town.name : Text(); }

    int pace_toward(HexDirection side) const { return subject().pace_toward(side); }
    bool has_route(HexDirection side) const { return subject().has_route(side); }
    std::optional<HexSides> sides_of(RouteKind kind) const {
        return subject().routes[kind].empty() ? std::nullopt : std::optional(subject().routes[kind]);
    }

private:
    Hex at_;
};

struct ChartMarkView {
    TF_RECORD(ChartMarkView, "Something marked on the chart.");
    TF_FIELD(Hex, at, "Where.");
    TF_FIELD(ChartMarkKind, kind, "What.") = ChartMarkKind::dungeon;
    TF_SPARSE(Id, adventure, "The key of a dungeon's adventure, if that is not the one being played.");
    TF_SPARSE(Id, id, "What enter_dungeon calls a dungeon, or recover_body a body.");
    TF_SPARSE(Text, name, "Its name.");
};

class ChartView : public Window<Land> {
public:
    using Window::Window;

    TF_RECORD(ChartView, "The party's chart.");
    TF_SHOWN(const Text&, name, "The region's name.");
    TF_SHOWN(int, width, "Its columns.") { return subject().width; }
    TF_SHOWN(int, height, "Its rows.") { return subject().height; }
    TF_SHOWN(std::vector<HexView>, hexes, "Those that it shows, by column and then by row.");
    TF_SHOWN(std::vector<ChartMarkView>, marks, "Dungeons, and what the party has left behind.");

    bool contains(Hex hex) const { return subject().contains(hex); }
    /// Nothing where the chart is blank, or off its edge.
    std::optional<HexView> hex(Hex at) const;
};

struct LandmarkView {
    TF_RECORD(LandmarkView, "A landmark that is in sight.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(HexDirection, direction, "Which way it lies, most nearly.") = HexDirection::north;
    TF_FIELD(int, hexes, "How far off.") = 0;
    TF_FIELD(std::optional<Hex>, at, "Its address, if that is on the chart's sheet.");
};

struct HeadingView {
    TF_RECORD(HeadingView, "A way that the party could march.");
    TF_FIELD(HexDirection, direction, "Which.") = HexDirection::north;
    TF_FIELD(Hex, to, "The hex there.");
    TF_FIELD(Rounds, rounds, "How long the rest of the crossing would take.") = 0;
    TF_FIELD(int, lost_in_six, "The chance of losing the way.") = 0;
};

class TravelView : public Window<Journey> {
public:
    using Window::Window;
    using Headings = SmallVector<HeadingView, 6>;

    TF_RECORD(TravelView, "The party on a hex map.");
    TF_SHOWN(Hex, at, "Where it reckons that it is.") { return subject().reckoned; }
    TF_SHOWN(Terrain, terrain, "The land there.");
    TF_SHOWN_IF_ANY(Text, description, "The author's text for a place there.");
    TF_SHOWN(int, crossed_percent, "How much of the hex is behind it.") {
        return subject().crossed / (parts_of_a_hex / 100);
    }
    TF_SHOWN(Id, home_town_id, "The adventure's home town.");
    TF_SHOWN(int, rate_feet, "Its rate on the march, which is five times its miles a day in open country.");
    TF_SHOWN(Rounds, march_left, "Rounds that it can still march today without forcing.");
    TF_SHOWN(int, days_marched, "Since its last whole day's rest. After six it is weary.") {
        return subject().days_marched;
    }
    TF_SHOWN_IF_ANY(bool, overmarched, "It has forced a march, and owes a day's rest.") {
        return subject().overmarched;
    }
    TF_SHOWN_IF_ANY(bool, flying, "It can all fly, and so crosses any country at twice the pace of the open.");
    TF_SHOWN_IF_ANY(bool, crosses_water, "And it needs no spell for that, so it can fly over water.");
    TF_SHOWN_IF_ANY(std::optional<EnumSet<Terrain>>, needs_road_in, "Where its vehicles must keep to a road.");
    TF_SHOWN_IF_ANY(bool, guided, "It cannot get lost.");
    TF_SHOWN(Headings, headings, "Empty unless it is in the open.");
    TF_SHOWN(std::vector<LandmarkView>, landmarks, "Those in sight on other hexes.");
    TF_SHOWN(std::optional<PileView>, pile, "What lies on this hex, if the party is in the open.");
    TF_SHOWN(ChartView, chart, "What it knows of the map.");

    HexView here() const;
};

}  // namespace tenfoot
