#include "crawl/exploration/exploration.hpp"
#include "crawl/town/town.hpp"
#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/travel_commands.hpp"

/// On a hex map: out of a town and back in, and up from a dungeon. None of it takes any time.
namespace tenfoot {
namespace {

void step_outside(Game& game) {
    game.emit(LocationEnteredEvent{LocationKind::wilderness, game.adventure->setting->id});
    come_outside(game);
}

/// Whatever kept the party in town, it had a bed there.
void count_the_stay(Game& game) {
    const Rounds stay = game.clock - game.journey->lodged;
    if (stay >= days_march) count_rest(game, stay >= rounds_per_day ? RestKind::day : RestKind::night);
}

Rejections check(const Game& game, const SetOut& /*command*/) {
    if (!game.journey) return refuse(Why::map_none);
    if (!anyone_living(game)) return refuse(Why::no_living_members);
    TF_REQUIRE(check_settled(game));
    return check_mobility(game).rejections();
}

void apply(Game& game, const SetOut& /*command*/) {
    if (!game.expedition.worth_cp) begin_trip(game);
    if (game.story->asked_around) game.story.edit().asked_around = false;
    count_the_stay(game);
    game.location = Outdoors{};
    step_outside(game);
}

Rejections check(const Game& game, const EnterTown& /*command*/) {
    return tract_here(game).town ? Rejections{} : refuse(Why::town_none_here);
}

void apply(Game& game, const EnterTown& /*command*/) {
    lodge_in(game, *tract_here(game).town);
    report_town(game);
    award_homecoming(game);
}

Checked<const Entrance*> check(const Game& game, const LeaveDungeon& /*command*/) {
    if (!game.journey) return refuse(Why::map_none);
    const Level& level = level_here(game);
    if (level.entrance != game.position()->cell) return refuse(Why::travel_not_at_entrance);
    const Entrance* entrance = land_of(game).entrance_of(level.dungeon->id);
    if (!entrance) return refuse(Why::site_no_way_out);
    return entrance;
}

void apply(Game& game, const Entrance* entrance) {
    leave_the_depths(game);
    step_outside(game);
    const Hex at = entrance->site->at;
    enter_hex(game, at, at == game.journey->at ? game.journey->reckoned : at);
    recover_from_delving(game);
}

}  // namespace

TF_HANDLE(SetOut)
TF_HANDLE(EnterTown)
TF_HANDLE(LeaveDungeon)

}  // namespace tenfoot
