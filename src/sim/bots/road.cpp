#include "habits/hirelings.hpp"
#include "habits/roads.hpp"
#include "sim/bots/delver.hpp"

/// What the bots do on a hex map.
namespace tenfoot {
namespace {

/// Hexes that it goes to for no better reason than that it has not been there.
constexpr int most_wanderings = 120;
constexpr int too_hurt_for_the_road = 50;

bool is_a_town(const TravelView& travel, Hex hex) {
    const std::optional<HexView> drawn = travel.chart().hex(hex);
    return drawn && !drawn->town_id().empty();
}

}  // namespace

std::vector<Id> Delver::dungeons_within_reach(const Table& table) {
    const PlayerView& view = table.view();
    std::vector<Id> ids;
    if (table.destination()) return ids;
    if (view.travel()) {
        for (const ChartMarkView& mark : known_dungeons(*view.travel())) {
            if (table.dungeon().empty() || mark.id == table.dungeon()) ids.push_back(mark.id);
        }
    } else if (table.dungeon().empty()) {
        const TownView town = *view.town();
        for (const DungeonView& dungeon : town.dungeons) ids.push_back(dungeon.id());
    } else {
        ids.push_back(table.dungeon());
    }
    return ids;
}

/// First towns, and what has a name; then whatever hex is nearest.
std::optional<Hex> Delver::somewhere_new(const PlayerView& view) const {
    const TravelView travel = *view.travel();
    const std::vector<LandmarkView> landmarks = travel.landmarks();
    const auto is_new = [&](Hex hex) { return hex != travel.at() && !contains(memory_.hexes_visited, hex); };
    const auto is_notable = [&](Hex hex) {
        const std::optional<HexView> drawn = travel.chart().hex(hex);
        return is_new(hex) && ((drawn && (!drawn->name().empty() || !drawn->town_id().empty())) ||
                               any_of(landmarks, [&](const LandmarkView& one) { return one.at == hex; }));
    };
    if (memory_.wanderings >= most_wanderings) return std::nullopt;
    const std::optional<Hex> notable = Roads(view, is_notable).found();
    return notable ? notable : Roads(view, is_new).found();
}

std::optional<Hex> Delver::where_to(const Table& table) {
    const PlayerView& view = table.view();
    const TravelView travel = *view.travel();
    if (view.homeward() && view.rules().winning_town == WinningTown::home)
        return hex_of_town(travel, travel.home_town_id());
    if (!memory_.going_home) {
        if (table.destination()) return table.destination();
        const std::vector<ChartMarkView> dungeons = known_dungeons(travel);
        if (const ChartMarkView* mark = find_by_id(dungeons, memory_.bound_for)) return mark->at;
        if (const std::optional<Hex> hex = somewhere_new(view)) return ++memory_.wanderings, hex;
        memory_.going_home = true;
    }
    return Roads(view, [&](Hex hex) { return is_a_town(travel, hex); }).found();
}

/// True if it has gone in anywhere.
bool Delver::look_around_hex(Table& table) {
    const PlayerView& view = table.view();
    const TravelView travel = *view.travel();
    const bool is_new = !contains(memory_.hexes_visited, travel.at());
    if (is_new) memory_.hexes_visited.push_back(travel.at());
    for (const Id& id : is_new ? dungeons_within_reach(table) : std::vector<Id>()) {
        if (!memory_.bound_for.empty() || contains(memory_.dungeons_entered, id)) continue;
        memory_.bound_for = id;
        memory_.dungeons_exhausted = std::min(memory_.dungeons_exhausted, memory_.dungeons_entered.size());
        memory_.going_home = view.homeward();
        memory_.road_goal.reset();
    }
    if (!memory_.going_home && !memory_.bound_for.empty() && view.check(EnterDungeon{memory_.bound_for}).empty()) {
        if (!contains(memory_.dungeons_entered, memory_.bound_for))
            memory_.dungeons_entered.push_back(memory_.bound_for);
        if (go_down(table, memory_.bound_for)) return true;
        memory_.going_home = memory_.exhausted_dungeon = true;
    }
    if (!is_a_town(travel, travel.at()) || !(is_new || memory_.road_goal == travel.at())) return false;
    memory_.trip_was_fruitful = memory_.trip_was_fruitful || is_new;
    return table.offer(EnterTown{});
}

void Delver::travel(Table& table) {
    const PlayerView& view = table.view();
    const MemberViews party = view.party();
    if (std::exchange(memory_.in_encounter, false)) {
        memory_.road.clear();
        if (!tactics_.withdrew() && view.travel()->pile() && table.offer(TakeTreasure{pile_id})) return;
    }
    const bool in_trouble = health_of(party) < too_hurt_for_the_road || view.supplies().rations == 0 ||
                            count_where(party, [](const MemberView& one) { return one.living(); }) < memory_.living;
    const bool turns_back = view.homeward() || (careful_ && in_trouble && memory_.idle_trips == 0);
    if (turns_back && !std::exchange(memory_.going_home, true)) memory_.road_goal.reset();
    if (look_around_hex(table)) return;

    const Hex here = view.travel()->at();
    if (!memory_.road_goal || *memory_.road_goal == here) {
        memory_.road.clear();
        memory_.road_goal = where_to(table);
        if (memory_.road_goal == here && is_a_town(*view.travel(), here) && table.offer(EnterTown{})) return;
        if (!memory_.road_goal || *memory_.road_goal == here) return table.give_up("no way home");
    }
    if (must_halt(view)) {
        halt(table);
        for (const MemberView& member : view.mode() == Mode::traveling ? view.party() : MemberViews()) {
            if (member.may_prepare() && lacks_spells(view, member))
                table.offer(PrepareSpells{member.id(), table.suggested_spells(member.id())});
        }
        return;
    }
    march(table);
}

void Delver::march(Table& table) {
    const PlayerView& view = table.view();
    const Hex here = view.travel()->at();
    const auto is_open = [&](HexDirection side) {
        return any_of(view.travel()->headings(), [&](const HeadingView& one) { return one.direction == side; });
    };
    if (memory_.road.empty() || memory_.road_from != here || !is_open(memory_.road.back())) {
        const Roads roads(view, [&](Hex hex) { return hex == memory_.road_goal; });
        if (!roads.found()) {
            // It lies over the water, so it is as good as tried.
            memory_.hexes_visited.push_back(*std::exchange(memory_.road_goal, {}));
            if (std::exchange(memory_.going_home, true)) return table.give_up("no way home");
            memory_.exhausted_dungeon = true;
            return travel(table);
        }
        memory_.road = roads.steps_back_from(*memory_.road_goal);
        memory_.road_from = here;
    }
    const HexDirection side = memory_.road.back();
    if (!table.offer(Travel{side})) return lighten_load(table);
    memory_.waits = 0;
    if (!view.outdoors() || view.travel()->at() != here.toward(side)) return;
    memory_.road.pop_back();
    memory_.road_from = here.toward(side);
}

}  // namespace tenfoot
