#include "guide/things.hpp"

#include "guide/words.hpp"
#include "tenfoot/protocol/commands.hpp"

namespace tenfoot::guide {
namespace {

std::string way_text(TransitionKind kind) {
    if (kind == TransitionKind::stairs_up) return "Stairs lead up.";
    return kind == TransitionKind::stairs_down ? "Stairs lead down." : words("There is a ", kind, ".");
}

}  // namespace

Thing thing_of(const FeatureView& feature, Cell here) {
    const bool treasure = feature.kind == FeatureKind::treasure_cache;
    const std::string unnamed = treasure ? "Treasure." : capitalised(unslugged(feature.id)) + ".";
    return {treasure ? Thing::treasure : Thing::feature,
            feature.id,
            feature.description.empty() ? unnamed : feature.description.str(),
            feature.cell.value_or(here),
            feature.trap_found,
            feature.climb_feet,
            feature.inscribed,
            feature.uses,
            feature.idle};
}

std::vector<Thing> things_here(const PlayerView& view) {
    const std::optional<RoomView> room = view.room();
    if (!room) return {};
    const MapView map = *view.map();
    const Cell here = view.position()->cell;
    std::vector<Thing> things;
    const FeatureViews features = room->features();
    for (const bool treasure : {true, false}) {
        for (const FeatureView& feature : features) {
            if (!feature.emptied && (feature.kind == FeatureKind::treasure_cache) == treasure)
                things.push_back(thing_of(feature, here));
        }
        if (const std::optional<PileView> pile = treasure ? room->pile() : std::nullopt)
            things.push_back({Thing::treasure, pile_id, words("On the floor: ", goods_text(*pile), "."), here});
    }
    // Outside a room only this cell matters, which spares a look over the whole map at every step.
    if (!room->area_id() && !room->stairs()) return things;
    for (const WayView& way : map.ways()) {
        if (way.side || (way.cell != here && !map.shares_area(way.cell, here))) continue;
        things.push_back({Thing::stairs, words("way:", way.cell.x, ",", way.cell.y), way_text(way.kind), way.cell});
    }
    return things;
}

PartyLocation location_on(const MapView& map, Cell cell) {
    return {Whereabouts::dungeon, map.dungeon_id(), map.level_number(), cell, Direction::north};
}

}  // namespace tenfoot::guide
