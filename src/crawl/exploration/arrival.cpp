#include "crawl/exploration/exploration.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"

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

/// Changes the party's place and reports it. The doors that it leaves behind swing shut.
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

[[gnu::cold, gnu::noinline]] void walk_into_hazards(Game& game) {
    Creatures walkers;
    for (Creature& member : game.party()) walkers.push_back(&member);
    suffer_cell(game, walkers);
}

void meet_what_is_here(Game& game) {
    if (const Area* area = area_here(game); area && (area->treasure || area->trap)) {
        const Creature* leader = leader_of(game);
        if (!leader) return;
        if (area->treasure) roll_area_treasure(game, *area);
        const bool trapped = area->trap && area->trap->trigger == TrapTrigger::enter;
        if (trapped && test_trap(game, *area, game[leader->handle])) return;
    }
    meet_residents(game);
}

}  // namespace

void arrive(Game& game, const Arrival& arrival) {
    change_place(game, arrival);
    if (is_hazardous(game)) walk_into_hazards(game);
    meet_what_is_here(game);
    report_senses(game);
}

void run_back(Game& game) {
    const std::optional<Position> way = game.expedition.came_from;
    const bool is_through = std::exchange(game.loose_ends.bolted, false);
    if (!way || !game.position() || game.encounter || game.ending != Ending::none) return;
    const Level& level = level_here(game);
    const Square& behind = level.at(way->cell);
    // A door that has only swung shut is no hindrance to those who have had it open.
    const Door* door = behind.borders[way->facing].door;
    const bool gives_way = door && !is_locked(game, *door) && !is_spellbound(game, *door) && !door->requires_ &&
                           !game.dungeon->state_of(*door).wedged;
    if (!is_through && !gives_way && !clear_way(game, level, behind, way->facing)) return;
    arrive(game, {&level, way->cell, opposite(way->facing), Via::flight});
}

}  // namespace tenfoot
