#include "crawl/exploration/exploration.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot {
namespace {

/// `from` is null for the town.
void report_new_level(Game& game, const Arrival& arrival, const Level* from, Cell left) {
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
    const bool same_level = from == &level;
    const bool walked = !arrival.via || arrival.via == Via::passage;
    const auto [x, y] = arrival.cell;

    if (!same_level) report_new_level(game, arrival, from, from ? game.position()->cell : Cell{});
    if (!same_level && from) swing_doors(game, *from);
    game.location = Position{{level.index, arrival.cell}, arrival.facing};
    if (walked) {
        game.emit(PartyMovedEvent{PartyMovedEvent::moved, x, y, arrival.facing,
                                  same_level ? arrival.narrative : std::nullopt});
    } else if (same_level) {
        game.emit(PartyRelocatedEvent{x, y, arrival.facing, *arrival.via, arrival.narrative});
    }

    game.dungeon.edit().map(level.index).explored.add(arrival.cell);
    if (const Area* area = area_here(game); area != area_left) {
        game.expedition.truce.reset();
        if (area) game.emit(LocationEnteredEvent{LocationKind::area, area->id, level.number, level.dungeon->id});
    }
    if (walked && same_level) swing_doors(game, level, arrival.cell);
}

void suffer_hazard(Game& game, const Effect& hazard, Creature& member) {
    if (hazard.marks.has(Mark::burning_oil)) {
        roll_damage(game, member, d8, Stream::exploration,
                    {.keys = {DamageKey::fire}, .element = Element::fire, .oil = true});
        return;
    }
    attach(game, member.id, {.kind = "web", .condition = Condition::entangled, .stacking = Stacking::ignore},
           {.duration = lasting(2 * d4, TimeUnit::turn),
            .level = hazard.caster_level.value_or(0),
            .dispellable = hazard.caster_level.has_value()});
}

void suffer_cell(Game& game) {
    const auto is_hazard = [](const Effect& effect) { return effect.marks.has_any({Mark::burning_oil, Mark::web}); };
    if (!any_of(game.effects, is_hazard)) return;
    const Id here = cell_ref_here(game);
    std::vector<Effect> hazards;  // Copies, since they add to the ledger.
    for (const Effect& effect : game.effects) {
        if (is_hazard(effect) && effect.target == here) hazards.push_back(effect);
    }
    for (const Effect& hazard : hazards) {
        for (Creature& member : game.party()) {
            if (member.active()) suffer_hazard(game, hazard, member);
        }
    }
}

void meet_area(Game& game, const Area& area) {
    const Creature* leader = leader_of(game);
    if (!leader) return;
    if (area.treasure) roll_area_treasure(game, area);
    if (area.trap && area.trap->trigger == TrapTrigger::enter && test_trap(game, area, game[leader->handle])) return;
    if (!game.encounter && leader_of(game) && is_inhabited(game, area)) open_keyed_encounter(game, area);
}

}  // namespace

void arrive(Game& game, const Arrival& arrival) {
    change_place(game, arrival);
    suffer_cell(game);
    if (const Area* area = area_here(game)) meet_area(game, *area);
    report_senses(game);
}

Arrival arrival_by(const Transition& transition, Via via) {
    return {transition.to_level, transition.to_position, transition.to_facing, via};
}

}  // namespace tenfoot
