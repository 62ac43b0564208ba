#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/travel_commands.hpp"

/// Marching from hex to hex, and losing the way.
namespace tenfoot {
namespace {

constexpr int most_forages = 28;

bool is_across(const Game& game) { return game.journey->crossed >= parts_of_a_hex; }

Rounds longest_march(const Travel& command) { return command.forced ? forced_march : days_march; }

Rejections check(const Game& game, const Travel& command) {
    TF_REQUIRE(check_way(game, command.direction));
    TF_REQUIRE(check_settled(game));
    TF_REQUIRE(check_mobility(game).rejections());
    if (is_across(game)) return {};
    if (game.journey->overmarched && is_a_new_day(game)) return refuse(Why::march_rest_owed);
    return march_left(game, longest_march(command)) > 0 ? Rejections{} : refuse(Why::march_day_spent);
}

/// The way that the party really goes. It is rolled once a day, at the first crossing that is at risk.
HexDirection true_course(Game& game, HexDirection meant) {
    const int chance = chance_of_straying(game, meant);
    std::optional<MarchingDay>& day = game.journey->day;
    if (chance == 0 || !day) return meant;
    if (!day->veer) {
        Dice& dice = game.dice[Stream::travel];
        const int roll = dice.die(6);
        day->veer = roll > chance ? 0 : dice.die(2) == 1 ? -1 : 1;
        game.emit(CourseRolledEvent{day->veer == 0 ? CourseRolledEvent::kept : CourseRolledEvent::lost, roll, chance,
                                    *day->veer});
    }
    return day->veer == 0 ? meant : nearest_open_side(barred_sides(game), turned_by(meant, *day->veer), *day->veer);
}

MarchEndedEvent::Code march(Game& game, const Travel& command) {
    Journey& journey = *game.journey;
    const auto living = [&] { return count_where(game.party(), [](const Creature& one) { return one.living(); }); };
    const int set_out = living();
    while (!is_across(game)) {
        const Rounds left = longest_march(command) - journey.day->marched;
        if (left <= 0) return MarchEndedEvent::spent;
        if (check_the_day(game, Doing::marching) || !check_mobility(game) || is_falling(game))
            return MarchEndedEvent::stopped;
        const Rounds speed = speed_toward(game, command.direction);
        const Rounds rounds = pass_a_stretch(game, std::min(left, rounds_to_cross(game, command.direction)));
        journey.crossed = static_cast<int>(std::min<Rounds>(journey.crossed + rounds * speed, parts_of_a_hex));
        journey.day->marched += rounds;
        journey.overmarched = journey.overmarched || journey.day->marched > days_march;
        if (living() < set_out || check_the_day(game, Doing::marching)) return MarchEndedEvent::stopped;
    }
    return MarchEndedEvent::arrived;
}

void apply(Game& game, const Travel& command) {
    const Rounds began = game.clock;
    if (!is_across(game)) {
        if (is_a_new_day(game)) {
            begin_day(game);
            game.journey->forages = std::min(game.journey->forages + 1, most_forages);
        }
        game.journey->day->slept = false;
        leave_the_spot(game);
    }
    const MarchEndedEvent::Code end = march(game, command);
    game.emit(MarchEndedEvent{end, command.direction, game.clock - began});
    if (end != MarchEndedEvent::arrived) return;
    const HexDirection went = true_course(game, command.direction);
    enter_hex(game, game.journey->at.toward(went), game.journey->reckoned.toward(command.direction), went);
    pass_castle(game);
}

}  // namespace

TF_HANDLE(Travel)

bool is_a_new_day(const Game& game) {
    const std::optional<MarchingDay>& day = game.journey->day;
    return !day || (day->slept && game.adventure->next_twilight(day->began, Twilight::dawn) <= game.clock);
}

void begin_day(Game& game) {
    Journey& journey = *game.journey;
    feel_the_road(game);
    journey.day = MarchingDay{.began = game.clock};
    journey.days_marched = std::min(journey.days_marched + 1, limits::number);
}

int day_rate(const Game& game) {
    const int flying = flying_rate(game);
    if (flying > 0) return flying;
    if (!game.in_town() || !game.allied) return party_rate(game);
    // In town nobody is in the saddle yet.
    Game outside = game;
    outside.location = Outdoors{};
    return party_rate(outside);
}

int chance_of_straying(const Game& game, HexDirection side) {
    const Tract& here = tract_here(game);
    return here.has_route(side) || here.toward_landmark.has(side) || is_guided(game)
               ? 0
               : (is_aloft(game) ? going_by_air : going_in(here.terrain)).lost_in_six;
}

Rounds rounds_to_cross(const Game& game, HexDirection side) {
    const Rounds speed = speed_toward(game, side);
    return (parts_of_a_hex - game.journey->crossed + speed - 1) / speed;
}

Rounds march_left(const Game& game, Rounds longest) {
    if (is_a_new_day(game)) return game.journey->overmarched ? 0 : longest;
    return std::max<Rounds>(0, longest - game.journey->day->marched);
}

Rejections check_settled(const Game& game) {
    if (!game.allied) return {};
    const Creature* retainer = first_where(game.party(), [](const Creature& one) {
        return one.role == Role::retainer && one.active() && one.sheet->service->unsettled;
    });
    return retainer ? refuse(Why::retainers_unsettled, {{"character", retainer->id}}) : Rejections{};
}

}  // namespace tenfoot
