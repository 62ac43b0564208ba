#pragma once

#include "tenfoot/detail/crawl/dungeon_state.hpp"
#include "tenfoot/detail/crawl/story.hpp"
#include "tenfoot/detail/protocol/hexes.hpp"

/// The party on a hex map, and what it has made of the map.
namespace tenfoot {

/// A hex as a `Spot`, for what can lie either there or on a cell.
constexpr Spot spot_of(Hex hex) { return {open_air_level, {hex.column, hex.row}}; }
constexpr Hex hex_at(const Spot& spot) { return {spot.cell.x, spot.cell.y}; }

struct MarchingDay {
    TF_RECORD(MarchingDay, "The latest day on which the party marched.");
    TF_FIELD(Rounds, began, "The clock at its first step.", .min = 0, .limit = Rounds{1} << 52) = 0;
    TF_SPARSE(Rounds, marched, "For how many rounds.", .min = 0, .max = rounds_per_day) = 0;
    TF_SPARSE(bool, slept, "It has had a whole night's rest since.") = false;
    TF_SPARSE(std::optional<int>, veer, "Once the course is rolled: -1 for left, 1 for right, or 0.", .min = -1,
              .max = 1);
};

struct DayCheck {
    TF_RECORD(DayCheck, "When the day's check for an encounter falls.");
    TF_FIELD(Rounds, next_dawn, "The clock at which the day ends.", .min = 0, .limit = Rounds{1} << 53) = 0;
    TF_SPARSE(std::optional<Rounds>, due, "The clock at the check; absent once it is made.", .min = 0,
              .limit = Rounds{1} << 53);
};

struct Journey {
    TF_RECORD(Journey, "Where the party is on the map, and how it stands for the road.");
    TF_FIELD(Hex, at, "The true hex. In a dungeon, that of the way in.");
    TF_FIELD(Hex, reckoned, "Where the party thinks that it is.");
    TF_SPARSE(int, crossed, "How much of the hex is behind it, in 518,400 parts.", .min = 0, .max = 518'400) = 0;
    TF_SPARSE(std::optional<MarchingDay>, day, "Absent before its first march, and after a day's rest.");
    TF_SPARSE(int, days_marched, "Since its last whole day's rest.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(bool, overmarched, "It has forced a march since then.") = false;
    TF_SPARSE(int, forages, "The marching days whose finds wait for a meal.", .min = 0, .max = 28) = 0;
    TF_SPARSE(int, dry_meals, "Meals in the desert since the skins were filled.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_DEFAULTED(DayCheck, check, "The day's check for an encounter.");
    TF_SPARSE(Rounds, lodged, "The clock when it came into the town that it is in.", .min = 0,
              .limit = Rounds{1} << 52) = 0;
};

struct ChartNote {
    TF_RECORD(ChartNote, "A hex that the party drew while it was lost.");
    TF_FIELD(Hex, reckoned, "Where it drew it.");
    TF_FIELD(Hex, at, "Where it really is.");
};

TF_ENUM(ChartMarkKind, dungeon, pile, body, hoard);

struct ChartMark : ChartNote {
    TF_RECORD(ChartMark, "Something that the party has marked on its chart.");
    TF_EXTENDS(ChartNote);
    TF_FIELD(ChartMarkKind, kind, "What.") = ChartMarkKind::dungeon;
    TF_SPARSE(Id, adventure, "In a campaign, the key of a dungeon's adventure.");
    TF_SPARSE(Id, id, "The dungeon, or the member whose body it is.");
    TF_SPARSE(Text, name, "What the party calls it.");
};

struct KnownCastle {
    TF_RECORD(KnownCastle, "A castle whose patrols have seen the party.");
    TF_FIELD(Hex, at, "Its hex.");
    TF_FIELD(int, level, "Its ruler's.", .min = 1, .max = 99) = 1;
    TF_FIELD(Rounds, noticed, "The clock when they last did.", .min = 0, .limit = Rounds{1} << 52) = 0;
    TF_SPARSE(Rounds, guests_until, "The party may sleep there until then.", .min = 0) = 0;
};

struct BuriedHoard {
    TF_RECORD(BuriedHoard, "What a treasure map that has been read leads to.");
    TF_FIELD(Hex, at, "Its hex.");
    TF_FIELD(const MagicItem*, map, "The kind of map, which says what is there.") = nullptr;
    TF_FIELD(int, level, "The dungeon level whose table gives its guardians.", .min = 1, .max = 99) = 1;
    TF_SPARSE(std::optional<int>, guardians, "Their row of that table; absent once they are beaten.", .min = 1,
              .max = 20);
};

/// What play has made of a map. It outlasts any one adventure.
struct Wilds {
    Bits<8> charted;  ///< By the hex's number. Those that the setting charts need not be in it.
    std::vector<ChartNote> notes;
    std::vector<ChartMark> marks;
    std::vector<Pile> piles;  ///< Oldest first.
    Flags flags;              ///< The setting's own.
    std::vector<KnownCastle> castles;
    std::vector<BuriedHoard> hoards;
};

}  // namespace tenfoot
