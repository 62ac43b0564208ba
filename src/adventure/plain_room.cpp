#include "tenfoot/detail/adventure/plain_room.hpp"

namespace tenfoot {

const std::shared_ptr<const Adventure>& plain_room() {
    static const std::shared_ptr<const Adventure> room = [] {
        constexpr int side = 3;
        Level level{
            .number = 1, .width = side, .height = side, .wandering = {.chance_in_six = 0}, .entrance = Cell{1, 1}};
        for (int along = 0; along < side; ++along) {
            for (int across = 1; across < side; ++across) {
                level.edges[edge_key({across, along}, Direction::west)].kind = EdgeKind::open;
                level.edges[edge_key({along, across}, Direction::north)].kind = EdgeKind::open;
            }
        }
        return make_adventure(
            {.name = "A plain room", .town = {"Town"}, .dungeons = {{.id = "room", .levels = {level}}}});
    }();
    return room;
}

}  // namespace tenfoot
