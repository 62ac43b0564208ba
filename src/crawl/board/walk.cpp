#include "crawl/board/walk.hpp"

namespace tenfoot {

namespace {

template <class Visit>
void for_each_place_beside(const Ground& ground, Base base, Visit visit) {
    base.each([&](Tile tile) {
        const int place = ground.place_of(tile);
        for (const Facing step : values_of<Facing>) {
            if (ground[place].steps.has(step)) visit(place + ground.stride(step));
        }
    });
}

}  // namespace

void Walk::block(Base base) {
    base.each([&](Tile tile) { node(ground_.place_of(tile)).blocked = true; });
}

void Walk::halt_beside(Base base) {
    for_each_place_beside(ground_, base, [&](int place) { node(place).halts = true; });
}

void Walk::seek_beside(Base base) {
    for_each_place_beside(ground_, base, [&](int place) { node(place).sought = true; });
}

bool Walk::comes_nearer(int place, int next) const {
    const Base before{ground_.tile_at(place), size_}, after{ground_.tile_at(next), size_};
    return any_of(shunned,
                  [&](Base foe) { return open_cost(after.offset_to(foe)) < open_cost(before.offset_to(foe)); });
}

std::vector<Tile> Walk::path_to(int place) const {
    std::vector<Tile> path;
    path.reserve(static_cast<std::size_t>(cost_at(place) / straight_cost) + 1);
    path.push_back(ground_.tile_at(place));
    while (cost_at(place) > 0) {
        // Going backwards, the last step is the furthest clockwise.
        Facing step = Facing::northwest;
        const auto came_by = [&] {
            const int before = place - ground_.stride(step), cost = cost_at(before);
            return cost + cost_of(step) == cost_at(place) && (cost == 0 || !halts_at(before)) &&
                   !obstacle(before, step, cost == 0);
        };
        while (!came_by()) {
            TF_ASSERT(step != Facing::north);
            step = turned(step, -1);
        }
        place -= ground_.stride(step);
        path.push_back(path.back() - step_of(step));
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace tenfoot
