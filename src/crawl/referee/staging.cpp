#include "crawl/referee/staging.hpp"

#include "crawl/exploration/exploration.hpp"
#include "crawl/town/town.hpp"
#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/detail/protocol/ally_events.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"

/// The referee's hand on doors, the party's place and the clock.
namespace tenfoot {
namespace {

Checked<const Level*> named_level(const Game& game, const Id& dungeon_id, int number) {
    if (const Level* level = game.adventure->find_level(dungeon_id, number)) return level;
    return refuse(Why::unknown_location, {{"dungeon", dungeon_id}});
}

struct DoorRulingPlan {
    const Door* door = nullptr;
    const SetDoorState* command = nullptr;
};

Checked<DoorRulingPlan> check(const Game& game, const SetDoorState& command) {
    TF_TRY(level, named_level(game, command.dungeon_id, command.level_number));
    const Door* door = level->at({command.x, command.y}).borders[command.direction].door;
    if (!door) return refuse(Why::no_door, {{"x", command.x}, {"y", command.y}});
    return DoorRulingPlan{door, &command};
}

void rule_on_spells(Game& game, const Door& door, const SetDoorState& command) {
    if (command.wizard_lock_level) {
        release_marked(game, door.ref, {Mark::wizard_locked});
        DoorState& state = game.dungeon.edit().change(door);
        state.wizard_lock_level = command.wizard_lock_level;
        state.known_wizard_locked = state.known_wizard_locked && command.wizard_lock_level > 0;
    }
    if (!command.held_turns) return;
    release_marked(game, door.ref, {Mark::portal_held});
    if (*command.held_turns == 0) return;
    attach(game, door.ref, {.kind = "hold_portal", .marks = {Mark::portal_held}},
           {.duration = lasting(*command.held_turns, TimeUnit::turn),
            .level = command.hold_caster_level.value_or(1),
            .dispellable = true});
}

void apply(Game& game, const DoorRulingPlan& plan) {
    const SetDoorState& command = *plan.command;
    rule_on_spells(game, *plan.door, command);
    DoorState& state = game.dungeon.edit().change(*plan.door);
    const bool was_open = state.open;
    // A spell that seals a door shuts it.
    const bool sealed = command.held_turns > 0 || command.wizard_lock_level > 0;
    state.open = command.open.value_or(state.open && !sealed);
    state.unstuck = command.unstuck.value_or(state.unstuck);
    state.wedged = command.wedged.value_or(state.wedged);
    state.unlocked = command.unlocked.value_or(state.unlocked);
    if (command.discovered == false) state.discovered = false;
    if (state.open != was_open) {
        game.emit(
            DoorEvent{state.open ? DoorEvent::opened : DoorEvent::closed, command.x, command.y, command.direction},
            Visibility::referee);
        game.dungeon.edit().set_loose(*plan.door, false);
    }
    if (command.discovered == true) discover_door(game, *plan.door);
}

struct PlacementPlan {
    Placing to;
    bool settles_trip = false;
};

Checked<PlacementPlan> check(const Game& game, const PlaceParty& command) {
    if (game.adventure->campaign && !game.campaign->open_run()) return refuse(Why::run_none_open);
    if (game.encounter && game.ending == Ending::none && !command.ends_expedition)
        return refuse(Why::encounter_in_progress);
    const PartyLocation& to = command.location;
    if (!game.journey && (command.hex || to.town_id)) return refuse(Why::map_none);
    if (to.kind == Whereabouts::town) {
        const SettingTown* town = town_called(game, to.town_id);
        if (to.town_id && !town) return refuse(Why::unknown_location, {{"dungeon", *to.town_id}});
        return PlacementPlan{{.town = town}, command.ends_expedition};
    }
    if (to.kind == Whereabouts::wilderness) {
        if (!command.hex || !land_of(game).contains(*command.hex)) return refuse(Why::out_of_bounds);
        if (land_of(game).at(*command.hex).terrain == Terrain::water) return refuse(Why::march_water);
        return PlacementPlan{{.hex = command.hex}};
    }
    TF_TRY(level, named_level(game, to.dungeon_id.value_or(Id{}), to.level_number.value_or(0)));
    if (!to.position || !level->contains(*to.position)) return refuse(Why::out_of_bounds);
    return PlacementPlan{{Position{{level->index, *to.position}, to.facing.value_or(Direction::north)}}};
}

bool is_homecoming(const Held& change) { return change.goes_home; }

void apply(Game& game, const PlacementPlan& plan) {
    if (!game.encounter || game.ending != Ending::none) return place_party(game, plan.to, plan.settles_trip);
    const std::optional<Id> town_id = plan.to.town ? std::optional(plan.to.town->id) : std::nullopt;
    if (!any_of(game.comings->held, is_homecoming))
        game.comings.edit().held.push_back({.goes_home = true, .town_id = town_id});
    game.allied = true;
    game.emit(CommandHeldEvent{PlaceParty::command_kind.command_type});
}

void apply(Game& game, const ConcludeRest& command) {
    game.emit(RestEndedEvent{command.reason, command.days, command.days_asked, command.rounds_total});
}

void apply(Game& game, const AdvanceTime& command) {
    const std::int64_t units =
        command.n ? *command.n : std::max(1, game.dice[Stream::adjudication].roll(*command.n_dice));
    if (command.unit == TimeUnit::round) {
        pass_rounds(game, units);
    } else {
        pass_turns(game, units * rounds_in(command.unit) / rounds_per_turn, Pace::uneventful);
    }
    game.emit(TimeAdvancedEvent{units, command.unit, game.clock});
}

}  // namespace

TF_HANDLE(SetDoorState)
TF_HANDLE(PlaceParty)
TF_HANDLE_ALWAYS(AdvanceTime)
TF_HANDLE_ALWAYS(ConcludeRest)

const SettingTown* town_called(const Game& game, const std::optional<Id>& id) {
    if (!game.journey) return nullptr;
    return id ? find_by_id(land_of(game).towns, *id) : land_of(game).home;
}

void place_party(Game& game, const Placing& to, bool settles_trip) {
    const std::optional<Position>& position = to.position;
    if (game.encounter) discard_encounter(game);
    if (any_of(game.comings->held, is_homecoming)) std::erase_if(game.comings.edit().held, is_homecoming);
    const Area* area_left = area_here(game);
    game.ending = Ending::none;
    if (!game.story->defeat.empty()) game.story.edit().defeat = {};
    if ((position || to.hex) && game.story->asked_around) game.story.edit().asked_around = false;
    game.expedition.came_from.reset();
    if (game.journey) {
        leave_the_spot(game);
        find_bearings(game, Bearings::placed);
    }
    game.location = position ? Location(*position) : InTown{};
    if (area_here(game) != area_left) game.expedition.truce.reset();
    if (to.hex) {
        come_outside(game);
        return enter_hex(game, *to.hex, *to.hex);
    }
    if (!position) {
        if (to.town) lodge_in(game, *to.town);
        report_town(game);
        if (settles_trip) award_homecoming(game);
        return;
    }
    const Level& level = level_here(game);
    game.dungeon.edit().map(level.index).explored.add(position->cell);
    game.emit(LocationEnteredEvent{.location_kind = LocationKind::dungeon,
                                   .location_id = level.dungeon->id,
                                   .level_number = level.number,
                                   .via = Via::placed});
}

}  // namespace tenfoot
