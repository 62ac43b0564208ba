#include "crawl/exploration/exploration.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot {
namespace {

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
