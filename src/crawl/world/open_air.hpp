#pragma once

#include "crawl/world/chart.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/catalog/transport.hpp"

/// What the open air changes for the rules that also serve underground.
namespace tenfoot {

/// Whether the party is in the open on one of these. If none is named, anywhere will do.
bool is_among(const Game& game, EnumSet<Terrain> terrains);

// Riding (riding.cpp).

/// Whether it follows the party into a dungeon.
bool goes_below(const Creature& animal);
/// The mount that is the member's, wherever the party is; or null.
const Creature* mount_kept_for(const Game& game, const Creature& member);
/// The same, if they are on it now. It is asked at every step underground, so that answer is inline.
inline const Creature* steed_of(const Game& game, const Creature& member) {
    if (!game.outdoors() || !member.can_move()) return nullptr;
    const Creature* steed = mount_kept_for(game, member);
    return steed && steed->can_move() ? steed : nullptr;
}
/// The same, if it is trained for war.
const Creature* charger_of(const Game& game, const Creature& member);
/// In coins, with their goods. Nothing unless bodies are weighed.
std::int64_t weight_in_the_saddle(const Game& game, const Creature& rider);
/// In feet, with its rider and its load.
int rate_of_steed(const Game& game, const Creature& steed);
/// What it draws, if it leads a team; or null.
const Vehicle* vehicle_of(const Creature& follower);

// Flying (flying.cpp).

/// In feet; 0 if it has no wings.
int flying_speed(const MonsterTemplate& kind);
/// Whether the member has a way to fly that needs no other.
bool keeps_aloft(const Game& game, const Creature& member);
/// Wings, brooms and carpets are `lasting`. Spells and potions run out.
enum class Wings : std::uint8_t { any, lasting };
/// That of the slowest, in feet, if the party is above ground on a hex map and can take everyone into the air.
/// Otherwise 0.
int flying_rate(const Game& game, Wings wings = Wings::any);

// Crossing a hex (ways.cpp). These need a journey.

/// One of the party's that needs a road there, or null.
const Vehicle* vehicle_stopped_by(const Game& game, Terrain terrain);
/// Refuses a side of the party's hex that its means of going cannot take.
Rejections check_way(const Game& game, HexDirection side);
HexSides barred_sides(const Game& game);
/// The parts of a hex that a round's march covers. It is never 0.
Rounds speed_toward(const Game& game, HexDirection side);
/// Whether it is in the air, where the land has no say in what it meets or whether it strays.
bool is_aloft(const Game& game, bool marching = true);
/// Whether it is over water, and cannot all fly.
bool is_falling(const Game& game);

// Treasure maps (treasure_maps.cpp).

/// Whether reading this would mark a hoard on the party's chart.
bool leads_to_a_hoard(const Game& game, const MagicItem& item);
void mark_hoard(Game& game, const MagicItem& map);

}  // namespace tenfoot
