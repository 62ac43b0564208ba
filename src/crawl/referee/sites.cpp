#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"

/// The referee's hand on traps, hidden things and the monsters of a room.
namespace tenfoot {
namespace {

Rejections no_such(const char* what) { return refuse(Why::no_such_site, {{"kind", Text(what)}}); }

struct TrapPlan {
    const Site* site = nullptr;
    const SetTrapState* command = nullptr;
};

Checked<TrapPlan> check(const Game& game, const SetTrapState& command) {
    const Site* site =
        game.adventure->find_site(command.dungeon_id, command.level_number, command.area_id, command.feature_id);
    if (!site || !site->trap) return no_such("trap");
    return TrapPlan{site, &command};
}

/// One that is armed anew may be looked for anew.
void allow_fresh_tries(Game& game, const Site& site) {
    DungeonState& dungeon = game.dungeon.edit();
    if (site.trap->kind == TrapKind::room) {
        for (const Cell cell : game.adventure->area(site.index).cells)
            dungeon.forget(Try::room_traps, site.level->index, cell);
    } else {
        for (const Try what : {Try::inspect, Try::disarm}) dungeon.forget(what, site.index, {});
    }
}

void apply(Game& game, const TrapPlan& plan) {
    const Site& site = *plan.site;
    const TrapSetting setting = plan.command->state;
    if (setting == TrapSetting::armed && has_live_trap(game, site)) return;
    std::optional<TrapBelief> belief = belief_about(game, site);
    DungeonState& dungeon = game.dungeon.edit();
    dungeon.retract(site, {Fact::trap_sprung, Fact::trap_removed});
    if (setting == TrapSetting::armed) {
        dungeon.retract(site, {Fact::trap_found});
    } else {
        dungeon.record(site, setting == TrapSetting::sprung ? Fact::trap_sprung : Fact::trap_removed);
    }
    if (plan.command->witnessed) {
        constexpr EnumArray<TrapSetting, std::optional<TrapBelief>> seen{
            {std::nullopt, TrapBelief::removed, TrapBelief::sprung}};
        belief = seen[setting];
        if (setting == TrapSetting::armed) allow_fresh_tries(game, site);
    }
    believe(game, site, belief);
    game.emit(SiteChangedEvent{static_cast<SiteChangedEvent::Code>(setting), site.ref});
}

struct HidingPlan {
    const Site* cache = nullptr;
    const Transition* way = nullptr;
    bool found = false;
};

Checked<HidingPlan> check(const Game& game, const SetHiddenState& command) {
    const Level* level = game.adventure->find_level(command.dungeon_id, command.level_number);
    if (!level) return refuse(Why::unknown_location, {{"dungeon", command.dungeon_id}});
    if (command.feature_id) {
        const Feature* cache = level->feature(*command.feature_id);
        if (!cache || !cache->hidden) return no_such("hidden cache");
        return HidingPlan{cache, nullptr, command.found};
    }
    const Transition* way = level->hidden_way({command.x.value_or(0), command.y.value_or(0)}, command.side);
    if (!way) return no_such("hidden transition");
    return HidingPlan{nullptr, way, command.found};
}

/// What is hidden again can be searched for again.
void apply(Game& game, const HidingPlan& plan) {
    DungeonState& dungeon = game.dungeon.edit();
    const Level& level = plan.way ? game.adventure->level(plan.way->from_level) : *plan.cache->level;
    if (plan.way) std::erase(dungeon.ways_found, departure_of(*plan.way));
    if (plan.way && plan.found) dungeon.ways_found.push_back(departure_of(*plan.way));
    if (plan.cache) dungeon.retract(*plan.cache, {Fact::noticed});
    if (plan.cache && plan.found) dungeon.record(*plan.cache, Fact::noticed);
    std::erase_if(dungeon.attempts, [&](const Attempt& tried) {
        if (plan.found || tried.what != Try::secret_doors || tried.index != level.index) return false;
        return plan.way ? tried.cell == plan.way->position : contains(features_on(level.at(tried.cell)), plan.cache);
    });
    game.emit(SiteChangedEvent{plan.found ? SiteChangedEvent::shown : SiteChangedEvent::hidden,
                               plan.way ? level.cell_ref(plan.way->position) : plan.cache->ref});
}

void send_away(Game& game, const Area& area) {
    std::erase_if(game.lairs.edit(), [&](const Lair& lair) { return lair.area == area.index; });
    game.dungeon.edit().record(area, Fact::resolved);
    game.emit(SiteChangedEvent{SiteChangedEvent::resolved, area.ref});
}

struct VacatingPlan {
    const Area* area = nullptr;
};

Checked<VacatingPlan> check(const Game& game, const ResolveArea& command) {
    const Site* site = game.adventure->find_site(command.dungeon_id, command.level_number, command.area_id);
    if (!site || !game.adventure->area(site->index).encounter) return no_such("area with monsters");
    if (game.encounter && game.encounter->area == site->index) return refuse(Why::encounter_in_progress);
    return VacatingPlan{&game.adventure->area(site->index)};
}

void apply(Game& game, const VacatingPlan& plan) { send_away(game, *plan.area); }

void apply(Game& game, const EndEncounter& command) {
    const std::optional<int> area = game.encounter->area;
    if (command.outcome == EncounterOutcome::parley || command.outcome == EncounterOutcome::departed) {
        // Whatever has passed between them, they part in peace.
        game.encounter->stance = std::max(game.encounter->stance, Reaction::indifferent);
        game.encounter->fought = false;
    }
    const std::size_t lairs = game.lairs->size();
    settle_encounter(game, command.outcome);
    if (command.outcome == EncounterOutcome::departed && !area && game.lairs->size() > lairs)
        game.lairs.edit().pop_back();
    if (command.resolve_area && area) send_away(game, game.adventure->area(*area));
}

}  // namespace

TF_HANDLE(SetTrapState)
TF_HANDLE(SetHiddenState)
TF_HANDLE(ResolveArea)
TF_HANDLE_ALWAYS(EndEncounter)

}  // namespace tenfoot
