#include "crawl/world/world.hpp"

/// The party's change of cell.
namespace tenfoot {
namespace {

/// `from` is null for the town.
[[gnu::noinline]] void report_new_level(Game& game, const Arrival& arrival, const Level* from, Cell left) {
    const Level& level = *arrival.level;
    const bool by_transition = from && arrival.via != Via::trap;
    game.emit(LocationEnteredEvent{
        .location_kind = from && from->dungeon == level.dungeon ? LocationKind::level : LocationKind::dungeon,
        .location_id = level.dungeon->id,
        .level_number = level.number,
        .narrative = arrival.narrative,
        .via = arrival.via,
        .transition_ref = by_transition && game.reports<LocationEnteredEvent>() ? std::optional(from->cell_ref(left))
                                                                                : std::nullopt});
}

}  // namespace

void change_place(Game& game, const Arrival& arrival) {
    const Level& level = *arrival.level;
    const Level* from = game.position() ? &level_here(game) : nullptr;
    const Area* area_left = area_here(game);
    const Square& square = level.at(arrival.cell);
    const Area* area = square.area;
    const bool same_level = from == &level;
    const bool walked = !arrival.via || arrival.via == Via::passage;
    const auto [x, y] = arrival.cell;

    if (!same_level) report_new_level(game, arrival, from, from ? game.position()->cell : Cell{});
    if (!same_level && from) swing_doors(game, *from);
    if (!from && game.story->asked_around) game.story.edit().asked_around = false;
    std::optional<Position>& came_from = game.expedition.came_from;
    if (arrival.via || !same_level) {
        came_from.reset();
    } else if (!area_left || area != area_left) {
        came_from = Position{*game.position(), arrival.facing};
    }
    game.location = Position{{level.index, arrival.cell}, arrival.facing};
    game.underfoot = {{level.index, arrival.cell}, &square};
    if (walked && game.reports<PartyMovedEvent>()) {
        game.emit(PartyMovedEvent{PartyMovedEvent::moved, x, y, arrival.facing,
                                  same_level ? arrival.narrative : std::nullopt});
    } else if (!walked && same_level) {
        game.emit(PartyRelocatedEvent{x, y, arrival.facing, *arrival.via, arrival.narrative});
    }

    game.dungeon.edit().map(level.index).explored.add(arrival.cell);
    if (area != area_left) {
        game.expedition.truce.reset();
        if (area) game.emit(LocationEnteredEvent{LocationKind::area, area->id, level.number, level.dungeon->id});
    }
    if (same_level && (walked || arrival.via == Via::flight)) swing_doors(game, level, arrival.cell);
}

}  // namespace tenfoot
