#include "habits/roads.hpp"

#include <queue>

#include "tenfoot/protocol/commands.hpp"

namespace tenfoot {
namespace {

constexpr Going unknown_going = going_in(Terrain::forest);
constexpr int days_of_a_week = 6, days_of_food_to_spare = 3;

bool has_road(const std::optional<HexView>& hex, HexDirection side) {
    return hex && hex->sides_of(RouteKind::road).value_or(HexSides()).has(side);
}

}  // namespace

Roads::Roads(const PlayerView& view, const std::function<bool(Hex)>& wanted)
    : chart_(view.travel()->chart()),
      start_(view.travel()->at()),
      ways_(static_cast<std::size_t>(chart_.width()) * static_cast<std::size_t>(chart_.height())) {
    const TravelView travel = *view.travel();
    const bool flying = travel.flying(), crosses_water = travel.crosses_water();
    const EnumSet<Terrain> rough = travel.needs_road_in().value_or(EnumSet<Terrain>());
    using Reached = std::pair<std::int64_t, Hex>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    frontier.emplace(0, start_);
    ways_[place_of(start_)].cost = 0;
    while (!frontier.empty()) {
        const auto [cost, from] = frontier.top();
        frontier.pop();
        const Way here = way(from);
        if (cost > here.cost) continue;
        if (wanted && wanted(from)) {
            found_ = from;
            return;
        }
        const std::optional<HexView> drawn = chart_.hex(from);
        const Going going = flying ? going_by_air : drawn ? going_in(drawn->terrain()) : unknown_going;
        for (const HexDirection side : values_of<HexDirection>) {
            const Hex to = from.toward(side);
            const std::optional<HexView> beyond = chart_.hex(to);
            if (!chart_.contains(to) || (beyond && beyond->terrain() == Terrain::water && !crosses_water)) continue;
            const bool is_rough = (drawn && rough.has(drawn->terrain())) || (beyond && rough.has(beyond->terrain()));
            if (is_rough && !has_road(drawn, side) && !has_road(beyond, opposite(side))) continue;
            const int straying = drawn && drawn->has_route(side) ? 0 : going.lost_in_six;
            const std::int64_t rounds =
                parts_of_a_hex / std::max(1, drawn && !flying ? drawn->pace_toward(side) : going.pace);
            const std::int64_t dearer = cost + rounds + rounds * straying / 3;
            Way& there = ways_[place_of(to)];
            if (there.cost >= 0 && there.cost <= dearer) continue;
            there = {dearer, here.rounds + rounds, side, here.trackless || straying > 0};
            frontier.emplace(dearer, to);
        }
    }
}

std::vector<HexDirection> Roads::steps_back_from(Hex hex) const {
    std::vector<HexDirection> steps;
    for (; hex != start_; hex = hex.toward(opposite(steps.back()))) steps.push_back(way(hex).last_step);
    return steps;
}

std::optional<Hex> hex_of_town(const TravelView& travel, const Id& town_id) {
    const std::vector<HexView> hexes = travel.chart().hexes();
    const HexView* town = first_where(hexes, [&](const HexView& hex) { return hex.town_id() == town_id; });
    return town ? std::optional(town->at()) : std::nullopt;
}

std::vector<ChartMarkView> known_dungeons(const TravelView& travel) {
    std::vector<ChartMarkView> marks = travel.chart().marks();
    std::erase_if(marks, [](const ChartMarkView& mark) {
        return mark.kind != ChartMarkKind::dungeon || !mark.adventure.empty();
    });
    return marks;
}

const char* why_no_way(const TravelView& travel) {
    return travel.needs_road_in() ? "The chart shows no way there for a cart." : "The chart shows no dry way there.";
}

Command way_out(const PlayerView& view) { return view.travel() ? Command(LeaveDungeon{}) : Command(TravelToTown{}); }

std::int64_t days_of_food(const PlayerView& view) {
    const int mouths = count_where(view.party(), [](const MemberView& one) { return one.living(); });
    return view.supplies().rations / std::max(1, mouths);
}

bool owes_a_day(const PlayerView& view) {
    const TravelView travel = *view.travel();
    if (travel.overmarched()) return true;
    return travel.days_marched() >= days_of_a_week && (view.in_town() || days_of_food(view) >= days_of_food_to_spare);
}

bool must_halt(const PlayerView& view) {
    const TravelView travel = *view.travel();
    const bool has_not_begun = travel.march_left() == days_march;
    return travel.crossed_percent() < 100 && (travel.march_left() == 0 || (has_not_begun && owes_a_day(view)));
}

bool halt(Player& player) {
    const PlayerView& view = player.view();
    const bool by_day = view.period() == Period::day && view.travel()->march_left() > 0;
    // A day's rest that began in the evening would leave the party marching by night.
    const bool whole_day = owes_a_day(view) && (by_day || view.travel()->overmarched());
    return player.offer(Rest{whole_day ? RestKind::day : RestKind::night});
}

bool sleep_till_morning(Player& player) {
    constexpr int most_rests = 4;
    const PlayerView& view = player.view();
    int rests = 0;
    while (rests < most_rests && (must_halt(view) || view.period() == Period::night) && halt(player)) ++rests;
    return rests > 0;
}

}  // namespace tenfoot
