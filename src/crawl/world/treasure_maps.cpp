#include "crawl/world/open_air.hpp"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/detail/protocol/outdoor_events.hpp"

/// SRD, Scrolls and Maps: where a treasure map's hoard lies.
namespace tenfoot {
namespace {

constexpr int furthest_march = 8;
/// The book has it guarded by something from these levels of a dungeon.
constexpr DiceExpr guardians_level = d2 + 4;

/// The hexes that can be walked to from home in so many steps, nearest first. Where the party is does not come into it,
/// since that may be a secret.
std::vector<Hex> country_around_home(const Land& land) {
    std::vector<Hex> reached{land.home->at};
    std::size_t next = 0;
    for (int step = 0; step < furthest_march; ++step) {
        for (const std::size_t end = reached.size(); next < end; ++next) {
            for (const HexDirection side : values_of<HexDirection>) {
                const Hex from = reached[next];
                if (!land.at(from).bars(side) && !contains(reached, from.toward(side)))
                    reached.push_back(from.toward(side));
            }
        }
    }
    return reached;
}

}  // namespace

bool leads_to_a_hoard(const Game& game, const MagicItem& item) {
    return game.adventure->land && find_by_id(treasure_tables().map_hoards, item.id);
}

void mark_hoard(Game& game, const MagicItem& map) {
    const Land& land = *game.adventure->land;
    std::vector<Hex> sites = country_around_home(land);
    const auto is_settled = [&](Hex hex) {
        const Terrain terrain = land.at(hex).terrain;
        return land.at(hex).town || terrain == Terrain::settled || terrain == Terrain::city;
    };
    if (!all_of(sites, is_settled)) std::erase_if(sites, is_settled);

    Dice& dice = game.dice[Stream::treasure];
    const Hex at = sites[dice.pick(sites.size())];
    const int level = dice.roll(guardians_level);
    game.wilds.edit().hoards.push_back({at, &map, level, dice.die(20)});
    game.emit(BuriedHoardEvent{BuriedHoardEvent::marked, at});
    // A party that is lost may see that this is the place, or that it is not.
    if (game.outdoors()) survey(game);
}

}  // namespace tenfoot
