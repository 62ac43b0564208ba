#include "tui/menus.hpp"

/// Getting about: a step, and journeys that stop when something happens.
namespace tenfoot::tui {
namespace {

constexpr int most_sparks = 30;
constexpr int longest_walk = 5'000;

using Goal = std::function<bool(int place)>;
TF_ENUM(Walk, arrived, stopped, no_way);

std::optional<LightSource> light_at_hand(const Play& play) {
    for (const ItemTrait source : {ItemTrait::lantern, ItemTrait::torch}) {
        for (const MemberView& member : play.view.party()) {
            for (const ItemView& item : member.inventory().items()) {
                LightSource light{member.id(), item.id()};
                if (item.base() && item.base()->traits.has(source) && play.allows(light)) return light;
            }
        }
    }
    return std::nullopt;
}

/// Faces what is in the way, and says what it is.
void stop_at(Play& play, const Atlas::Step& way) {
    if (way.way == Atlas::stairs) {
        play.send(UseStairs{});
        return;
    }
    const auto side = static_cast<Direction>(way.way);
    if (play.view.room()->exit(side).kind == EdgeKind::wall)
        return play.front.tell({words("There is a wall to the ", side, "."), Tone::gold});
    play.send(TurnParty{side});
    play.send(play.view.room()->exit(side).door_open == false ? Command(OpenDoor{side}) : Command(MoveParty{side}));
}

bool is_strange_door(const Play& play, const Atlas::Step& way) {
    const Atlas::Way& through = play.atlas.place(way.from).ways[way.way];
    return through.door && !play.atlas.place(through.to).seen;
}

bool is_lair(const Play& play, const MapView& map, Cell cell) {
    return any_of(play.habits.lairs, [&](const Spot& lair) {
        return lair.level == map.level_index() && map.shares_area(lair.cell, cell);
    });
}

/// Routes keep to trodden ground if they can, and failing that, out of the rooms where monsters were left.
void shun_dangers(Play& play, const Goal& goal, bool exploring) {
    enum Danger : std::uint8_t { none, untrodden, lair, too_great };
    const MapViews maps = play.view.explored();
    const auto danger_of = [&](const Atlas::Place& place) {
        const auto holds_it = [&](const MapView& map) {
            return map.level_index() == place.spot.level && is_lair(play, map, place.spot.cell);
        };
        return any_of(maps, holds_it) ? lair : place.stood_on || exploring ? none : untrodden;
    };
    std::vector<Danger> dangers;
    for (int index = 0; index < std::ssize(play.atlas.places()); ++index) {
        const Danger danger = danger_of(play.atlas.place(index));
        dangers.push_back(danger == none || goal(index) ? none : danger);
    }
    for (const Danger least_shunned : {untrodden, lair, too_great}) {
        for (int index = 0; const Danger danger : dangers) play.atlas.shun(index++, danger >= least_shunned);
        if (play.atlas.route_where(goal)) return;
    }
}

/// A `wary` party stops at a door that it has not been through, so that it can listen.
Walk walk(Play& play, const Goal& goal, bool wary = false) {
    play.take_news();
    const int start = play.atlas.here();
    for (int steps = 0; steps < longest_walk; ++steps) {
        shun_dangers(play, goal, wary);
        const std::optional<Atlas::Heading> heading = play.atlas.head_for(play.view, goal);
        if (!heading) return goal(play.atlas.here()) ? Walk::arrived : Walk::no_way;
        const auto& [way, next] = *heading;
        if (!next) {
            if (!wary && play.atlas.route_where(goal)) continue;
            stop_at(play, way);
            return Walk::stopped;
        }
        if (wary && way.from != start && is_strange_door(play, way)) {
            play.send(TurnParty{static_cast<Direction>(way.way)});
            play.front.tell(words("There is a door to the ", play.view.position()->facing, "."));
            return Walk::stopped;
        }
        const bool lit = play.view.supplies().lit;
        if (!play.send(*next) || play.view.mode() != Mode::exploring) return Walk::stopped;
        tend_light(play);
        if (play.view.mode() != Mode::exploring || (lit && !play.view.supplies().lit)) return Walk::stopped;
        if (play.take_news() || !play.front.glimpse(false)) return Walk::stopped;
    }
    return Walk::stopped;
}

bool journey(Play& play, const Goal& goal) {
    play.atlas.lift_bars();
    const Walk outcome = walk(play, goal);
    if (outcome == Walk::no_way) play.front.tell({"The party knows no way there.", Tone::gold});
    return outcome == Walk::arrived;
}

/// The cells of this level that are neither trodden nor in a room that the party has been in.
Goal the_unknown(const Play& play) {
    const MapView map = *play.view.map();
    return [&play, map, areas = map.areas()](int index) {
        const Atlas::Place& place = play.atlas.place(index);
        return place.spot.level == map.level_index() && !place.stood_on &&
               !any_of(areas, [&](const AreaView& area) { return map.shares_area(place.spot.cell, area.cell); });
    };
}

/// What the party has seen in a room and left there.
std::string leavings(const Play& play, const MapView& map, const AreaView& area) {
    if (is_lair(play, map, area.cell)) return " (monsters)";
    bool treasure = false, untried = false;
    for (const Landmark& thing : map.features()) {
        if (!map.shares_area(thing.cell, area.cell)) continue;
        const bool cache = thing.kind == FeatureKind::treasure_cache;
        treasure = treasure || cache;
        untried = untried || (!cache && !play.habits.things_tried.contains({map.level_index(), thing.id}));
    }
    return treasure ? " (treasure)" : untried ? " (to examine)" : "";
}

}  // namespace

void tend_light(Play& play) {
    if (!play.settings().lights_torches || play.habits.chose_the_dark) return;
    const auto is_failing = [&] {
        const SuppliesView supplies = play.view.supplies();
        // One flame is lit from the last, just before that goes out.
        return supplies.light_rounds ? *supplies.light_rounds <= rounds_per_turn : !supplies.lit;
    };
    for (int spark = 0; spark < most_sparks && is_failing(); ++spark) {
        const std::optional<LightSource> light = light_at_hand(play);
        if (!light || !play.send(*light)) return;
    }
}

void step(Play& play, Direction side) {
    const Atlas::Step way{play.atlas.here(), static_cast<std::size_t>(side)};
    const std::optional<Command> next = Atlas::next_command(play.view, way);
    if (!next) return stop_at(play, way);
    play.atlas.bar(way, false);
    play.take_news();
    if (!play.send(*next) || next->as<MoveParty>() || play.take_news()) return;
    if (play.atlas.here() == way.from && play.allows(MoveParty{side})) play.send(MoveParty{side});
}

bool walk_to(Play& play, const Spot& spot) {
    return journey(play, [&](int place) { return play.atlas.place(place).spot == spot; });
}

void walk_home(Play& play) {
    if (journey(play, [&](int place) { return play.atlas.place(place).entrance; })) play.send(TravelToTown{});
}

void explore(Play& play) {
    if (walk(play, the_unknown(play), true) != Walk::no_way) return;
    play.front.tell(
        play.atlas.lift_bars()
            ? "Only ways that were shut are left on this level. Try them again with x, or go somewhere with g."
            : "There is no more of this level to be reached, unless a wall hides something. Go somewhere with g.");
}

void offer_journeys(Play& play) {
    Menu menu{.title = "Go where?"};
    const auto add = [&](std::string label, const Spot& spot) {
        menu.add(std::move(label), [&play, spot] { walk_to(play, spot); });
    };
    const MapView here = *play.view.map();
    for (const WayView& way : here.ways()) {
        const std::string beyond = way.leads_to ? words(", to level ", way.leads_to->level_number.value_or(0)) : "";
        if (!way.side) add(capitalised(words(way.kind, beyond)), {here.level_index(), way.cell});
    }
    MapViews maps = play.view.explored();
    std::ranges::reverse(maps);
    for (const MapView& map : maps) {
        if (map.dungeon_id() != here.dungeon_id()) continue;
        std::vector<AreaView> areas = map.areas();
        std::ranges::reverse(areas);
        for (const AreaView& area : areas) {
            add(words(area.name.empty() ? area.id : area.name, ", level ", map.level_number(),
                      leavings(play, map, area)),
                {map.level_index(), area.cell});
        }
    }
    menu.add("Home, to " + play.view.town_name().str(), [&] { walk_home(play); }, 'h');
    play.front.offer(menu);
}

}  // namespace tenfoot::tui
