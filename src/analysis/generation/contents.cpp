#include "analysis/generation/contents.hpp"

#include <algorithm>

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::generation {
namespace {

constexpr int key_guards_pct = 115, stair_guards_pct = 130, goal_guards_pct = 190;

Contents guards(int strength_pct, bool has_treasure) {
    return {.holds = RoomContents::monster,
            .has_treasure = has_treasure,
            .is_guard = true,
            .strength_pct = strength_pct,
            .is_mixed = true};
}

std::optional<Contents> placed_in(const Floor& floor, int index, Dice& dice) {
    const Chamber& room = nth(floor.rooms, index);
    if (room.purpose == Purpose::way_in) return Contents{};
    if (room.purpose == Purpose::hidden) return Contents{.has_treasure = true};
    if (room.purpose == Purpose::goal) return guards(goal_guards_pct, true);
    if (room.purpose == Purpose::way_on) return guards(stair_guards_pct, true);
    if (any_of(floor.locks, [&](const Lock& lock) { return !lock.is_short_cut && lock.key_room == index; }))
        return guards(key_guards_pct, dice.die(2) == 1);
    return {};
}

/// Gives a faction the `count` rooms that are nearest to `seat`, and takes them off the list.
void settle(std::vector<Contents>& all, std::vector<int>& lairs, const Floor& floor, int seat, int count,
            Faction faction) {
    const std::vector<int> distances = floor.distances_from(seat);
    std::ranges::sort(lairs, {}, [&](int room) { return std::pair(nth(distances, room), room); });
    const auto end = lairs.begin() + std::min(count, size_of(lairs));
    std::for_each(lairs.begin(), end, [&](int room) { nth(all, room).faction = faction; });
    lairs.erase(lairs.begin(), end);
}

/// The rulers hold the far end, and their rivals keep as far from them as they can. Vermin have the last third.
void share_out(std::vector<Contents>& all, const Floor& floor) {
    std::vector<int> lairs;
    for (int room = 0; room < size_of(all); ++room) {
        if (nth(all, room).has_monsters()) lairs.push_back(room);
    }
    if (lairs.empty()) return;
    const int held = size_of(lairs) - size_of(lairs) / 3, rivals = (held + 1) / 3;
    const int end = std::max(floor.room_for(Purpose::goal), floor.room_for(Purpose::way_on));
    settle(all, lairs, floor, end < 0 ? lairs.back() : end, held - rivals, Faction::ruler);
    if (lairs.empty()) return;
    const auto den = std::find_if(lairs.rbegin(), lairs.rend(), [&](int room) { return !nth(all, room).is_guard; });
    if (den != lairs.rend() && rivals > 0) nth(all, *den).is_den = true;
    settle(all, lairs, floor, den == lairs.rend() ? lairs.back() : *den, rivals, Faction::rival);
}

}  // namespace

Contents contents_for(int face, Dice& dice) {
    const RoomContentsRow& row = row_for(dungeon_tables().room_contents, face);
    return {row.contents, row.treasure_in_six > 0 && dice.die(6) <= row.treasure_in_six};
}

std::vector<Contents> stock_floor(const Floor& floor, Dice& dice) {
    std::vector<Contents> all;
    // The faces are dealt like cards, so that even a small level has the book's share of everything.
    std::array faces{1, 2, 3, 4, 5, 6};
    std::size_t dealt = 0;
    for (int room = 0; room < size_of(floor.rooms); ++room) {
        const std::optional<Contents> placed = placed_in(floor, room, dice);
        Contents& contents = all.emplace_back(placed.value_or(Contents{}));
        if (!placed) {
            const int face = deal(dice, faces, dealt++ % faces.size());
            contents = contents_for(face, dice);
            contents.is_trap_on_treasure =
                contents.holds == RoomContents::trap && contents.has_treasure && dice.die(2) == 1;
            contents.strength_pct = between(dice, 60, 120);
            contents.is_mixed = dice.die(3) == 1;
        }
        contents.rounding = between(dice, 0, 99);
    }
    share_out(all, floor);
    return all;
}

}  // namespace tenfoot::generation
