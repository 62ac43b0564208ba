#include "analysis/generation/layout.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::generation {
namespace {

constexpr int fewest_floors_for_back_stairs = 3;

void add_flight(Floor& floor, const Flight& flight) {
    floor.mark(flight.room == 0 ? floor.way_in : floor.nook_of(flight.room).value(), flight.mark);
    floor.flights.push_back(flight);
}

/// The ordinary room among those that is furthest from `main`, or -1.
int back_room(const Floor& floor, int main, int first, int end) {
    const std::vector<int> distances = floor.distances_from(main);
    int best = -1;
    for (int room = first; room < end; ++room) {
        const bool has_key = any_of(floor.locks, [&](const Lock& lock) { return lock.key_room == room; });
        const bool has_stairs = any_of(floor.flights, [&](const Flight& flight) { return flight.room == room; });
        if (nth(floor.rooms, room).purpose != Purpose::ordinary || has_key || has_stairs) continue;
        if (best < 0 || nth(distances, room) > nth(distances, best)) best = room;
    }
    return best;
}

/// They run from behind every gate of one level to before every gate of the next, and so get round none.
void add_back_stairs(Floor& above, int way_on, Floor& below) {
    const auto rooms_before = [](const Floor& floor, int ward) {
        return count_where(floor.rooms, [&](const Chamber& room) { return room.ward < ward; });
    };
    const int top = back_room(above, way_on, rooms_before(above, above.rooms.back().ward), size_of(above.rooms));
    const int foot = back_room(below, 0, 0, rooms_before(below, 1));
    if (top < 0 || foot < 0) return;
    add_flight(above, {top, true, 'x', 'w'});
    add_flight(below, {foot, false, 'w', 'x'});
}

}  // namespace

void add_stairs(std::vector<Floor>& floors, const Style& style) {
    floors.front().mark(floors.front().way_in, symbol::entrance);
    // Plain marks lead down to the next level, so a tower's are keyed.
    const char onward = style.is_tower ? 'z' : symbol::down, back = style.is_tower ? 'y' : symbol::up;
    for (std::size_t upper = 0; upper + 1 < floors.size(); ++upper) {
        Floor &above = floors[upper], &below = floors[upper + 1];
        const int way_on = above.room_for(Purpose::way_on);
        add_flight(above, {way_on, true, onward, back});
        add_flight(below, {0, false, back, onward});
        if (size_of(floors) >= fewest_floors_for_back_stairs) add_back_stairs(above, way_on, below);
    }
}

}  // namespace tenfoot::generation
