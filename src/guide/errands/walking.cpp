#include <functional>

#include "guide/errands/run.hpp"
#include "habits/roads.hpp"
#include "tenfoot/crawl/atlas.hpp"

/// Getting about: a step, and walks that stop when something happens.
namespace tenfoot::guide {
namespace {

using IsWanted = std::function<bool(int place)>;

Departure departure_of(const Atlas& atlas, const Atlas::Step& step) {
    Departure departure;
    static_cast<Spot&>(departure) = atlas.place(step.from).spot;
    if (step.way != Atlas::stairs) departure.side = static_cast<Direction>(step.way);
    return departure;
}

/// The party's map, with the ways that it knows to be shut and the rooms where it has left monsters.
class Chart {
public:
    Chart(const PlayerView& view, const Notebook& notes) : view_(view), maps_(view.explored()) {
        atlas.update(view);
        for (const MapView& map : maps_) areas_.push_back(map.areas());
        for (const Departure& shut : notes.shut_ways) {
            const Atlas::Step step{atlas.find(shut), shut.side ? static_cast<std::size_t>(*shut.side) : Atlas::stairs};
            if (step.from >= 0 && (step.from != atlas.here() || !Atlas::next_command(view, step))) atlas.bar(step);
        }
        for (std::size_t i = 0; i < areas_.size(); ++i) {
            for (const AreaView& area : areas_[i]) {
                if (!area.monsters.empty()) add_lair(maps_[i], area);
            }
        }
    }

    /// It keeps out of lairs if it can, and with `on_trodden_ground`, off cells that may hide a trap.
    std::optional<Atlas::Route> route(const IsWanted& goal, bool on_trodden_ground) {
        const auto shunning = [&](const std::vector<int>& places) {
            for (const int place : places) atlas.shun(place, !goal(place));
            std::optional<Atlas::Route> found = atlas.route_where(goal);
            for (const int place : places) atlas.shun(place, false);
            return found;
        };
        std::vector<int> untrodden = lairs_;
        for (int place = 0; on_trodden_ground && place < std::ssize(atlas.places()); ++place) {
            if (!atlas.place(place).stood_on) untrodden.push_back(place);
        }
        std::optional<Atlas::Route> found = shunning(untrodden);
        if (!found && on_trodden_ground) found = shunning(lairs_);
        return found || lairs_.empty() ? found : atlas.route_where(goal);
    }

    /// What is unknown on this level; or else the nearest of what is unknown on any, and of stairs not yet taken.
    std::optional<Atlas::Route> route_to_the_unknown() {
        const int level = view_.position()->level;
        const auto on_this_level = [&](int place) {
            return atlas.place(place).spot.level == level && is_unknown(place);
        };
        if (std::optional<Atlas::Route> near = route(on_this_level, false)) return near;
        return route([&](int place) { return is_unknown(place) || has_new_stairs(place); }, false);
    }

    Atlas atlas;

private:
    void add_lair(const MapView& map, const AreaView& area) {
        for (int place = 0; place < std::ssize(atlas.places()); ++place) {
            const Spot& spot = atlas.place(place).spot;
            if (spot.level == map.level_index() && map.shares_area(spot.cell, area.cell)) lairs_.push_back(place);
        }
    }

    const AreaView* area_of(int place) const {
        const Spot& spot = atlas.place(place).spot;
        for (std::size_t i = 0; i < areas_.size(); ++i) {
            if (maps_[i].level_index() != spot.level) continue;
            return first_where(areas_[i],
                               [&](const AreaView& area) { return maps_[i].shares_area(spot.cell, area.cell); });
        }
        return nullptr;
    }

    bool is_unknown(int place) const { return !atlas.place(place).stood_on && !area_of(place); }

    bool has_new_stairs(int place) const {
        const Atlas::Way& stairs = atlas.place(place).ways[Atlas::stairs];
        return stairs.exists && stairs.to < 0 && !stairs.barred;
    }

    const PlayerView& view_;
    MapViews maps_;  // A walk stops on entering a new level or room, so these hold for the whole of one.
    std::vector<std::vector<AreaView>> areas_;
    std::vector<int> lairs_;
};

void face(Run& run, Direction side) {
    if (run.view().position()->facing != side) run.play(TurnParty{side});
}

/// Faces what is in the way, says what it is, and remembers it.
void stop_at(Run& run, const Atlas& atlas, const Atlas::Step& step) {
    const auto side = static_cast<Direction>(step.way);
    if (step.way != Atlas::stairs && run.view().room()->exit(side).kind == EdgeKind::wall)
        return run.decline(words("There is a wall to the ", side, "."));
    if (!contains(run.notes().shut_ways, departure_of(atlas, step)))
        run.notes().shut_ways.push_back(departure_of(atlas, step));
    // Even to face the same way is a move, so that what has been noted is kept.
    if (step.way != Atlas::stairs) run.play(TurnParty{side});
    const bool shut = step.way != Atlas::stairs && run.view().room()->exit(side).door_open == false;
    const Command attempt = step.way == Atlas::stairs ? Command(UseStairs{})
                            : shut                    ? Command(OpenDoor{side})
                                                      : Command(MoveParty{side});
    run.decline(run.view().check(attempt), Stop::barred);
}

/// Goes along one step of a route, opening what has to be opened. False if the walk is over.
bool take_step(Run& run, Atlas& atlas, const Atlas::Step& step) {
    const PlayerView& view = run.view();
    while (atlas.here() == step.from) {
        const std::optional<Command> next = Atlas::next_command(view, step);
        if (!next) return stop_at(run, atlas, step), false;
        std::erase(run.notes().shut_ways, departure_of(atlas, step));
        tend_light(run);
        const bool was_lit = view.supplies().lit;
        if (view.mode() == Mode::exploring && !run.insist(*next)) return false;
        if (view.mode() == Mode::exploring) tend_light(run);
        if (run.take_news() || view.mode() != Mode::exploring) run.stop(Stop::news);
        if (was_lit && !view.supplies().lit) run.stop(Stop::dark);
        if (run.is_stopped()) return false;
        atlas.update(view);
    }
    return true;
}

bool journey(Run& run, const std::function<bool(const Atlas::Place&)>& wanted) {
    run.take_news();
    Chart chart(run.view(), run.notes());
    const IsWanted goal = [&](int place) { return wanted(chart.atlas.place(place)); };
    while (!goal(chart.atlas.here())) {
        std::optional<Atlas::Route> route = chart.route(goal, true);
        if (!route && chart.atlas.lift_bars()) route = chart.route(goal, true);
        if (!route) return run.decline("The party knows no way there."), false;
        for (const Atlas::Step& step : *route) {
            if (!take_step(run, chart.atlas, step)) return false;
        }
    }
    return true;
}

bool is_strange_door(const Atlas& atlas, const Atlas::Step& step) {
    const Atlas::Way& way = atlas.place(step.from).ways[step.way];
    return way.door && !atlas.place(way.to).seen;
}

/// The way on for an explorer. With nothing else left, shut ways get another try if there is any new hope of them.
std::optional<Atlas::Route> route_onward(Chart& chart, const Notebook& notes, bool& retries) {
    std::optional<Atlas::Route> route = chart.route_to_the_unknown();
    retries = !route && notes.worth_retrying && chart.atlas.lift_bars();
    return retries ? chart.route_to_the_unknown() : route;
}

std::string why_not(const std::optional<Atlas::Route>& route, const Notebook& notes) {
    if (route)
        return route->empty() ? "Nothing near here is left to explore, but for the way down or up from this spot." : "";
    return notes.shut_ways.empty() ? "The party has been everywhere that it can see a way to. A wall may hide a door."
                                   : "Only ways that are locked or barred are left, unless a wall hides a door.";
}

}  // namespace

std::string why_not_explore(const PlayerView& view, const Notebook& notes) {
    Chart chart(view, notes);
    bool retries = false;
    return why_not(route_onward(chart, notes, retries), notes);
}

void explore(Run& run) {
    Chart chart(run.view(), run.notes());
    for (const int start = chart.atlas.here();;) {
        bool retries = false;
        const std::optional<Atlas::Route> route = route_onward(chart, run.notes(), retries);
        if (!route || route->empty()) return run.decline(why_not(route, run.notes()), Stop::done);
        if (retries) {
            run.notes().shut_ways.clear();
            run.notes().worth_retrying = false;
        }
        for (const Atlas::Step& step : *route) {
            // A pause at a new door lets the party listen first.
            if (step.from != start && is_strange_door(chart.atlas, step) && Atlas::next_command(run.view(), step)) {
                face(run, static_cast<Direction>(step.way));
                run.say(words("There is a door to the ", static_cast<Direction>(step.way), "."));
                return run.stop(Stop::door);
            }
            if (!take_step(run, chart.atlas, step)) return;
        }
    }
}

bool walk_to(Run& run, const PartyLocation& place) {
    const MapViews maps = run.view().explored();
    const MapView* map = first_where(maps, [&](const MapView& one) {
        return one.dungeon_id() == place.dungeon_id && one.level_number() == place.level_number;
    });
    if (!map) return run.decline("The party knows no way there."), false;
    const Spot spot{map->level_index(), *place.position};
    return journey(run, [&](const Atlas::Place& one) { return one.spot == spot; });
}

void walk_home(Run& run) {
    if (run.view().room()->at_entrance() || journey(run, std::mem_fn(&Atlas::Place::entrance)))
        run.insist(way_out(run.view()));
}

void step(Run& run, Direction side) {
    Atlas atlas;
    atlas.update(run.view());
    take_step(run, atlas, {atlas.here(), static_cast<std::size_t>(side)});
}

}  // namespace tenfoot::guide
