#include "crawl/exploration/exploration.hpp"
#include "crawl/town/town.hpp"
#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/town_commands.hpp"

namespace tenfoot {
namespace {

struct JourneyPlan {
    const Dungeon* dungeon = nullptr;
};

/// One that is elsewhere, or not to be found, must answer like one that does not exist.
Checked<JourneyPlan> check_way_in(const Game& game, const Id& dungeon_id) {
    if (game.in_town()) return refuse(Why::map_use_road);
    const Entrance* entrance = land_of(game).entrance_of(dungeon_id);
    if (!entrance || entrance->site->at != game.journey->at || !is_shown(game, *entrance))
        return refuse(Why::site_none_here, {{"dungeon", dungeon_id}});
    TF_REQUIRE(check_settled(game));
    return JourneyPlan{entrance->dungeon};
}

Checked<JourneyPlan> check(const Game& game, const EnterDungeon& command) {
    if (game.journey) return check_way_in(game, command.dungeon_id);
    const Dungeon* dungeon = find_by_id(game.adventure->dungeons, command.dungeon_id);
    if (!dungeon) return refuse(Why::unknown_location, {{"dungeon", command.dungeon_id}});
    if (!anyone_living(game)) return refuse(Why::no_living_members);
    TF_REQUIRE(check_settled(game));
    TF_REQUIRE(check_loads(game, dungeon->travel_turns * rounds_per_turn));
    return JourneyPlan{dungeon};
}

void apply(Game& game, const JourneyPlan& plan) {
    if (game.journey) {
        leave_the_spot(game);
    } else {
        begin_trip(game);
        pass_turns(game, plan.dungeon->travel_turns, Pace::travelling);
    }
    const Level* level = plan.dungeon->first_level;
    arrive(game, {level, *level->entrance, Direction::north, Via::entrance});
}

Rejections check(const Game& game, const TravelToTown&) {
    if (game.journey) return refuse(Why::map_use_road);
    const Level& level = level_here(game);
    if (level.entrance != game.position()->cell) return refuse(Why::travel_not_at_entrance);
    return check_loads(game, level.dungeon->travel_turns * rounds_per_turn);
}

void apply(Game& game, const TravelToTown&) { come_home(game, level_here(game).dungeon->travel_turns); }

Rejections check(const Game& game, const EndExpedition&) {
    if (!game.expedition.worth_cp) return refuse(Why::expedition_not_open);
    return anyone_standing(game) ? Rejections{} : refuse(Why::no_living_members);
}

void apply(Game& game, const EndExpedition&) {
    game.emit(ExpeditionEndedEvent{});
    award_homecoming(game);
}

}  // namespace

void leave_the_depths(Game& game) {
    swing_doors(game, level_here(game));
    game.expedition.truce.reset();
    game.expedition.came_from.reset();
}

void report_town(const Game& game) {
    game.emit(LocationEnteredEvent{LocationKind::town, game.journey ? game.town_id : Id(name_of(LocationKind::town))});
}

void come_home(Game& game, std::int64_t turns) {
    if (game.position()) leave_the_depths(game);
    game.location = InTown{};
    if (game.journey) lodge_in(game, *find_by_id(land_of(game).towns, game.town_id));
    pass_turns(game, turns, Pace::travelling);
    report_town(game);
    award_homecoming(game);
}

TF_HANDLE(EndExpedition)
TF_HANDLE(EnterDungeon)
TF_HANDLE(TravelToTown)

}  // namespace tenfoot
