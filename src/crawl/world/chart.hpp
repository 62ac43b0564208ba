#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/protocol/travel_events.hpp"

/// Where the party is on a hex map, and where it thinks that it is. All of these need a journey.
namespace tenfoot {

inline const Land& land_of(const Game& game) { return *game.adventure->land; }
/// The true hex.
inline const Tract& tract_here(const Game& game) { return land_of(game).at(game.journey->at); }
inline bool is_lost(const Game& game) { return game.journey->at != game.journey->reckoned; }
bool is_guided(const Game& game);
/// Whether the way in is there to be found.
bool is_shown(const Game& game, const Entrance& entrance);

/// The true hex that the chart has at an address, if it has any.
std::optional<Hex> drawn_at(const Game& game, Hex address);
/// All that the chart has marked, with the dungeons that the adventure tells of.
std::vector<ChartMark> marks_on_chart(const Game& game);
/// Has `marks` show a dungeon of the adventure with this key if it is charted, and not at all unless it is `shown`.
void mark_entrance(std::vector<ChartMark>& marks, const Id& key, const Entrance& entrance, bool shown);
/// Brings the marks of the party's hex up to date. It follows every command in the open.
void mark_what_is_here(Game& game);
/// Charts a hex at its true address, as when someone points it out.
void chart_hex(Game& game, Hex hex);
/// Charts what can be seen from the party's hex, unless that shows it to be lost.
void survey(Game& game);
/// The party learns where it is, and what it drew while lost moves to where it belongs.
void find_bearings(Game& game, Bearings reason);

/// Puts the party in the open on a hex, which it takes for `reckoned`, and tells what it finds there.
void enter_hex(Game& game, Hex at, Hex reckoned, std::optional<HexDirection> went = {});
/// Whether skins can be filled there.
bool has_water(const Tract& tract);
/// That side, or else the nearest that is open, turning first by `turn`, which is -1 or 1.
HexDirection nearest_open_side(HexSides barred, HexDirection side, int turn);
/// Ends what lay on the ground where the party stood in the open, and any illusion that hid it there.
void leave_the_spot(Game& game);
/// Puts the party in a town of the map, with no event but for its bearings.
void lodge_in(Game& game, const SettingTown& town);

// The other adventures of a campaign (neighbours.cpp).

struct OtherEntrance : Entrance {
    const Adventure* adventure = nullptr;
};
/// Those that have their home town or a dungeon on the hex, with the game's own.
std::span<const Adventure* const> adventures_on(const Game& game, Hex hex);
/// The ways into their dungeons that are there to be found.
std::vector<OtherEntrance> other_entrances_on(const Game& game, Hex hex);
/// Adds the dungeons that they tell of. No rule needs these, so a step does not pay for them.
void add_other_marks(const Game& game, std::vector<ChartMark>& marks);
/// Gives the game's adventure the setting's value of each flag that it shares.
void copy_shared_flags(Game& game);

}  // namespace tenfoot
