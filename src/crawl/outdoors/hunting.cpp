#include "crawl/outdoors/outdoors.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/outdoor_commands.hpp"

/// SRD, Wilderness Adventuring, Hunting.
namespace tenfoot {
namespace {

Rejections check(const Game& game, const Hunt& /*command*/) {
    if (is_among(game, {Terrain::water, Terrain::city})) return refuse(Why::hunt_no_game);
    TF_REQUIRE(check_hands(game));
    if (!is_a_new_day(game)) return refuse(Why::hunt_day_begun);
    return game.journey->overmarched ? refuse(Why::march_rest_owed) : Rejections{};
}

void apply(Game& game, const Hunt& /*command*/) {
    begin_day(game);
    leave_the_spot(game);
    const bool whole = spend_hours(game, days_march, Doing::waiting);
    MarchingDay& day = *game.journey->day;
    day.marched = whole ? forced_march : std::min(game.clock - day.began, days_march);
    if (!whole) return game.emit(HuntEvent{HuntEvent::interrupted});

    Dice& dice = game.dice[Stream::wilderness];
    if (dice.die(6) > 1) return game.emit(HuntEvent{HuntEvent::nothing});
    game.emit(HuntEvent{HuntEvent::sighted});
    const RolledEncounter quarry =
        roll_wilderness_encounter(tract_here(game).terrain, *game.catalog, dice, WildColumn::animal);
    meet_in_the_open(game, quarry, Doing::waiting, {.party_ready = true, .known_as = {GroupMemory::quarry}});
}

}  // namespace

TF_HANDLE(Hunt)

}  // namespace tenfoot
