#include "crawl/outdoors/outdoors.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/detail/protocol/outdoor_events.hpp"

/// Coming down in the water.
namespace tenfoot {
namespace {

constexpr int sight_of_land = 4;

Hex nearest_land(const Game& game) {
    const Land& land = land_of(game);
    Hex nearest = land.home->at;
    for (std::size_t number = 0; number < land.tracts.size(); ++number) {
        const Hex hex = land.hex_of(number);
        if (land.at(hex).terrain != Terrain::water &&
            hexes_between(game.journey->at, hex) < hexes_between(game.journey->at, nearest))
            nearest = hex;
    }
    return nearest;
}

}  // namespace

void settle_in_the_open(Game& game) {
    if (game.encounter || game.ending != Ending::none || !is_falling(game)) return;
    const Hex shore = nearest_land(game);
    const bool in_sight = hexes_between(game.journey->at, shore) <= sight_of_land;
    game.emit(DitchedEvent{in_sight ? DitchedEvent::near_land : DitchedEvent::far_out});
    for (Creature& member : game.party()) {
        if (!member.active() || keeps_aloft(game, member)) continue;
        if (!in_sight || !member.able() || !save(game, member, {SaveCategory::death}, Stream::travel))
            kill(game, member);
    }
    find_bearings(game, Bearings::placed);
    enter_hex(game, shore, shore);
}

}  // namespace tenfoot
