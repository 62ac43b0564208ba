#include "crawl/exploration/exploration.hpp"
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
    TF_REQUIRE(check_loads(game, dungeon->travel_turns * rounds_per_turn));
    return JourneyPlan{dungeon};
}

void apply(Game& game, const JourneyPlan& plan) {
    game.expedition.worth_cp = party_worth_cp(game);
    pass_turns(game, plan.dungeon->travel_turns, Pace::travelling);
    const Level* level = plan.dungeon->first_level;
    arrive(game, {level, *level->entrance, Direction::north, Via::entrance});
}

Rejections check(const Game& game, const TravelToTown&) {
    const Level& level = level_here(game);
    if (level.entrance != game.position()->cell) return refuse(Why::travel_not_at_entrance);
    return check_loads(game, level.dungeon->travel_turns * rounds_per_turn);
}

void apply(Game& game, const TravelToTown&) {
    const Level& level = level_here(game);
    swing_doors(game, level);
    game.location = InTown{};
    game.expedition.truce.reset();
    game.expedition.came_from.reset();
    pass_turns(game, level.dungeon->travel_turns, Pace::travelling);
    game.emit(LocationEnteredEvent{LocationKind::town, name_of(LocationKind::town)});
    award_homecoming(game);
}

}  // namespace

TF_HANDLE(EnterDungeon)
TF_HANDLE(TravelToTown)

}  // namespace tenfoot
