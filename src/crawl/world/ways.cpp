#include "crawl/world/chart.hpp"
#include "crawl/world/open_air.hpp"
#include "tenfoot/core/encumbrance.hpp"

/// Where wings, wheels and camels can go, and how fast.
namespace tenfoot {
namespace {

bool is_over_water(const Game& game) { return tract_here(game).terrain == Terrain::water; }

Rejections check_way_for_vehicles(const Game& game, HexDirection side) {
    const Tract& here = tract_here(game);
    if (here.routes[RouteKind::road].has(side)) return {};
    for (const Terrain terrain : {here.terrain, land_of(game).at(game.journey->at.toward(side)).terrain}) {
        if (const Vehicle* vehicle = vehicle_stopped_by(game, terrain))
            return refuse(Why::vehicle_needs_road, {{"vehicle", vehicle->id}, {"terrain", terrain}});
    }
    return {};
}

bool is_at_home(const Creature& animal, Terrain terrain) {
    const Mount* breed = mount_of(animal);
    return breed && breed->at_home_in.has(terrain);
}

/// That of whoever is slowest, when the country slows some and not others.
Rounds speed_with_camels(const Game& game, int pace) {
    const Terrain terrain = tract_here(game).terrain;
    const int unhindered = std::max(pace, going_in(Terrain::clear).pace);
    const Haul haul = share_out_bodies(game);
    int slowest = std::numeric_limits<int>::max();
    for (const Creature& member : game.party()) {
        if (member.can_move() && !steed_of(game, member))
            slowest = std::min(slowest, marching_rate(game, member, haul) * pace);
    }
    for (const Creature& animal : game.followers()) {
        const bool counts = animal.role == Role::animal || !animal.sheet->bond->rider_id.empty();
        if (counts && animal.active())
            slowest =
                std::min(slowest, rate_of_steed(game, animal) * (is_at_home(animal, terrain) ? unhindered : pace));
    }
    return slowest;
}

}  // namespace

bool is_among(const Game& game, EnumSet<Terrain> terrains) {
    return terrains.empty() || (game.outdoors() && terrains.has(tract_here(game).terrain));
}

const Vehicle* vehicle_stopped_by(const Game& game, Terrain terrain) {
    for (const Creature& animal : game.followers()) {
        const Vehicle* vehicle = vehicle_of(animal);
        if (vehicle && vehicle->needs_road_in.has(terrain)) return vehicle;
    }
    return nullptr;
}

Rejections check_way(const Game& game, HexDirection side) {
    // The party can see a shore or a wood, and its chart never lacks an edge, so these tell nothing of the true hex.
    const Tract& here = tract_here(game);
    if (here.edge.has(side)) return refuse(Why::march_off_map);
    // Nobody starts across on a spell, but one may bring them back.
    if (here.shore.has(side) && flying_rate(game, is_over_water(game) ? Wings::any : Wings::lasting) == 0)
        return refuse(Why::march_water);
    return game.allied ? check_way_for_vehicles(game, side) : Rejections{};
}

HexSides barred_sides(const Game& game) {
    HexSides barred;
    for (const HexDirection side : values_of<HexDirection>) {
        if (!check_way(game, side).empty()) barred.add(side);
    }
    return barred;
}

Rounds speed_toward(const Game& game, HexDirection side) {
    if (const int rate = flying_rate(game); rate > 0) return Rounds{rate} * going_by_air.pace;
    const Tract& here = tract_here(game);
    const int pace = here.pace_toward(side);
    const bool has_camels =
        any_of(game.followers(), [&](const Creature& one) { return is_at_home(one, here.terrain); });
    return std::max<Rounds>(1, has_camels ? speed_with_camels(game, pace) : Rounds{party_rate(game)} * pace);
}

bool is_aloft(const Game& game, bool marching) { return is_over_water(game) || (marching && flying_rate(game) > 0); }

bool is_falling(const Game& game) { return game.outdoors() && is_over_water(game) && flying_rate(game) == 0; }

}  // namespace tenfoot
