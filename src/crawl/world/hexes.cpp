#include "crawl/world/chart.hpp"
#include "crawl/world/surroundings.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/crawl/conditions.hpp"

/// Coming to a hex, or to a town.
namespace tenfoot {
namespace {

/// What an author has happen on a hex would make no sense to a party that took it for another.
[[gnu::cold]] bool is_awaited(const Game& game, const Event& arrival) {
    return any_of(watchers_of(game, arrival), [&](std::size_t place) {
        const auto [trigger, quest, objective] = game.adventure->watchers[place];
        if (trigger) return sets_off(game, *trigger, arrival);
        const auto waits = [&](const std::optional<Clause>& clause) {
            return clause && is_met(game, *clause, arrival);
        };
        const QuestStatus status = game.story->status(*quest);
        if (!objective)
            return status == QuestStatus::inactive ? waits(quest->activation)
                                                   : status == QuestStatus::active && waits(quest->failure);
        return status == QuestStatus::active && !game.story->is_achieved(*objective) &&
               (is_met(game, objective->when, arrival) || waits(objective->reveal_when));
    });
}

void tell_of_hex(const Game& game) {
    const Tract& here = tract_here(game);
    HexEnteredEvent report{game.journey->reckoned, here.terrain};
    if (here.place) {
        report.name = here.place->name;
        report.description = here.place->description;
    }
    if (here.town) {
        report.town_id = here.town->id;
        report.town_name = here.town->town.name;
    }
    for (const Entrance& entrance : land_of(game).entrances) {
        if (entrance.site->at == game.journey->at && is_shown(game, entrance))
            report.entrances[entrance.dungeon->id] = entrance.dungeon->label();
    }
    for (const OtherEntrance& other : other_entrances_on(game, game.journey->at))
        report.entrances['@' + other.adventure->key.str() + '/' + other.dungeon->id.str()] = other.dungeon->label();
    game.emit(std::move(report));
}

}  // namespace

void enter_hex(Game& game, Hex at, Hex reckoned, std::optional<HexDirection> went) {
    leave_the_spot(game);
    game.location = Outdoors{};
    Journey& journey = *game.journey;
    journey.at = at;
    journey.reckoned = reckoned;
    journey.crossed = 0;
    if (has_water(tract_here(game))) journey.dry_meals = 0;

    const bool on_the_sheet = land_of(game).contains(reckoned);
    const HexReachedEvent arrival{at, at != reckoned && on_the_sheet ? std::optional(reckoned) : std::nullopt, went};
    game.emit(arrival);
    if (is_lost(game) && game.adventure->provides.has(Provides::hex_triggers) &&
        is_awaited(game, Event(HexReachedEvent(arrival), Visibility::referee)))
        find_bearings(game, Bearings::place);
    survey(game);
    if (game.reports<HexEnteredEvent>()) tell_of_hex(game);
}

bool has_water(const Tract& tract) {
    return !EnumSet{Terrain::desert, Terrain::water}.has(tract.terrain) || tract.town ||
           !tract.routes[RouteKind::river].empty();
}

HexDirection nearest_open_side(HexSides barred, HexDirection side, int turn) {
    for (const int steps : {0, turn, -turn, 2 * turn, -2 * turn}) {
        if (!barred.has(turned_by(side, steps))) return turned_by(side, steps);
    }
    return opposite(side);
}

void leave_the_spot(Game& game) {
    if (game.effects.empty()) return;
    release_where(game, [](const Effect& effect) {
        return effect.target.view() == open_air_ref || effect.marks.has(Mark::veiled);
    });
}

void lodge_in(Game& game, const SettingTown& town) {
    leave_the_spot(game);
    game.location = InTown{};
    Journey& journey = *game.journey;
    if (journey.at != town.at) journey.reckoned = journey.at = town.at;
    journey.crossed = journey.dry_meals = 0;
    journey.lodged = game.clock;
    survey(game);
    switch_town(game, town.id);
}

const Town& town_here(const Game& game) {
    return game.journey && game.in_town() ? tract_here(game).town->town : game.adventure->home_town();
}

void switch_town(Game& game, const Id& town_id) {
    if (game.town_id == town_id) return;
    std::vector<TownState>& others = game.other_towns.edit();
    const auto kept = std::ranges::find(others, town_id, &TownState::town_id);
    std::swap(static_cast<TownState&>(game), kept != others.end() ? *kept : others.emplace_back(TownState{town_id}));
}

}  // namespace tenfoot
