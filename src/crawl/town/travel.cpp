#include "crawl/exploration/exploration.hpp"
#include "crawl/town/town.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/town_commands.hpp"

namespace tenfoot {
namespace {

struct JourneyPlan {
    const Dungeon* dungeon = nullptr;
};

Checked<JourneyPlan> check(const Game& game, const EnterDungeon& command) {
    const Dungeon* dungeon = find_by_id(game.adventure->dungeons, command.dungeon_id);
    if (!dungeon) return refuse(Why::unknown_location, {{"dungeon", command.dungeon_id}});
    if (!anyone_living(game)) return refuse(Why::no_living_members);
    const auto is_unsettled = [](const Creature& one) {
        return one.role == Role::retainer && one.active() && one.sheet->service->unsettled;
    };
    if (const Creature* retainer = first_where(game.party(), is_unsettled))
        return refuse(Why::retainers_unsettled, {{"character", retainer->id}});
    TF_REQUIRE(check_loads(game, dungeon->travel_turns * rounds_per_turn));
    return JourneyPlan{dungeon};
}

void apply(Game& game, const JourneyPlan& plan) {
    begin_trip(game);
    pass_turns(game, plan.dungeon->travel_turns, Pace::travelling);
    const Level* level = plan.dungeon->first_level;
    arrive(game, {level, *level->entrance, Direction::north, Via::entrance});
}

Rejections check(const Game& game, const TravelToTown&) {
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

void come_home(Game& game, std::int64_t turns) {
    swing_doors(game, level_here(game));
    game.location = InTown{};
    game.expedition.truce.reset();
    game.expedition.came_from.reset();
    pass_turns(game, turns, Pace::travelling);
    game.emit(LocationEnteredEvent{LocationKind::town, name_of(LocationKind::town)});
    award_homecoming(game);
}

TF_HANDLE(EndExpedition)
TF_HANDLE(EnterDungeon)
TF_HANDLE(TravelToTown)

}  // namespace tenfoot
