#include <ranges>

#include "guide/errands/run.hpp"
#include "guide/menus/moment.hpp"
#include "guide/news/chronicle.hpp"
#include "guide/things.hpp"
#include "habits/lore.hpp"
#include "habits/roads.hpp"
#include "habits/upkeep.hpp"

/// The menu in a dungeon: walking, doors, searching and light.
namespace tenfoot::guide {
namespace {

Direction turned(Direction facing, int quarters) {
    return static_cast<Direction>((static_cast<int>(facing) + quarters) % 4);
}

Choice& add_step(const Moment& now, Menu& menu, std::string label, char key, Direction side) {
    const ExitView exit = now.view.room()->exit(side);
    const bool plain = exit.kind == EdgeKind::wall || (exit.door_open != false && !exit.bar &&
                                                       !would_tend_light(now.view, now.notes(), now.guide->manner));
    Choice& choice = plain ? now.offer(menu, std::move(label), key, MoveParty{side})
                           : now.offer(menu, std::move(label), key, Errand{.errand = Task::step, .direction = side});
    if (exit.kind == EdgeKind::wall) choice.refused = words("There is a wall to the ", side, ".");
    return choice;
}

void add_steps(const Moment& now, Menu& menu) {
    const Direction facing = now.view.position()->facing;
    add_step(now, menu, "Forward", 'w', facing);
    now.offer(menu, "Turn left", 'a', TurnParty{turned(facing, 3)});
    now.offer(menu, "Turn right", 'd', TurnParty{turned(facing, 1)});
    now.offer(menu, "Turn about", 's', TurnParty{turned(facing, 2)});
    constexpr EnumArray<Direction, char> keys{{'N', 'E', 'S', 'W'}};
    for (const Direction side : values_of<Direction>) {
        const ExitView exit = now.view.room()->exit(side);
        const std::string way = exit.kind == EdgeKind::door ? words(" (", exit_text(exit), ")") : "";
        add_step(now, menu, words("Go ", side, way), keys[side], side);
    }
}

int stealth_of(const MemberView& member) { return skill_at(member, ThiefSkill::move_silently); }

/// The door ahead has the letters.
Menu doors_menu(const Moment& now) {
    Menu menu;
    std::vector<Job> jobs;
    bool first = true;
    for (int turn = 0; turn < 4; ++turn) {
        const Direction side = turned(now.view.position()->facing, turn);
        const ExitView exit = now.view.room()->exit(side);
        const auto key = [&](char letter) { return first && exit.kind == EdgeKind::door ? letter : '\0'; };
        const std::string door = words("the ", side, " door");
        const Job scout{words("Scout to the ", side), key('t'), [side](const Id& id) { return ScoutAhead{side, id}; },
                        stealth_of};
        if (exit.kind != EdgeKind::door) {
            jobs.push_back(scout);
            continue;
        }
        menu.body.emplace_back(capitalised(words(side, ": ", exit_text(exit), ".")));
        now.offer_if_possible(menu, "Open " + door, key('o'), OpenDoor{side});
        now.offer_if_possible(menu, "Close " + door, key('c'), CloseDoor{side});
        now.offer(menu, "Spike " + door, key('s'), WedgeDoor{side});
        const bool locked = exit.bar && exit.bar->kind == BarKind::locked;
        jobs.push_back(
            {"Listen at " + door, key('l'), [side](const Id& id) { return ListenAtDoor{side, id}; }, hearing_of});
        jobs.push_back({"Force " + door, key('f'), [side](const Id& id) { return ForceDoor{side, id}; },
                        [](const MemberView& one) { return one.scores()[Ability::str]; }});
        jobs.push_back({"Pick the lock of " + door, key('p'), [side](const Id& id) { return PickLock{side, id}; },
                        [](const MemberView& one) { return skill_at(one, ThiefSkill::open_locks); }, "", locked});
        jobs.push_back(scout);
        first = false;
    }
    add_jobs(now, menu, jobs);
    return menu;
}

Menu search_menu(const Moment& now) {
    const auto job = [](std::string sought, char key, SearchKind kind, int CharacterClass::* chance) {
        return Job{std::move(sought),
                   key,
                   [kind](const Id& id) { return Search{id, kind}; },
                   [chance](const MemberView& one) { return one.character_class().*chance; },
                   "",
                   true};
    };
    Menu menu{.title = "Search this spot", .body = {{"It takes ten minutes. Each member has one try.", Tone::faint}}};
    now.offer(menu, "For secret doors, each in turn", 'a', Errand{Task::search});
    add_jobs(now, menu,
             {job("For secret doors", 'f', SearchKind::secret_doors, &CharacterClass::secret_doors_in_six),
              job("For traps", 't', SearchKind::room_traps, &CharacterClass::room_traps_in_six),
              job("For tricks of construction", 'c', SearchKind::construction, &CharacterClass::construction_in_six)});
    return menu;
}

Menu light_menu(const Moment& now) {
    Menu menu;
    now.offer(menu, "Light a torch or a lantern", 'l', Errand{Task::light_up});
    bool oil_offered = !now.view.room()->pile(), burning_offered = false;
    for (const MemberView& member : now.party()) {
        if (Choice* douse = now.offer_if_possible(menu, words("Put out ", member.name(), "'s light"), 0,
                                                  ExtinguishSource{member.id()}))
            douse->id = member.id().str();
        oil_offered = oil_offered || now.offer_if_possible(menu, "Set fire to the oil on the floor", 'o',
                                                           LightSource{member.id(), "oil_flask"});
        burning_offered = burning_offered || now.offer_if_possible(menu, "Burn the web", 'b', BurnWeb{member.id()});
    }
    return menu;
}

/// What the party has seen in a room and left there.
std::string leavings(const Moment& now, const MapView& map, const std::vector<Landmark>& marks, const AreaView& area) {
    if (!area.monsters.empty()) return words(" (", english_plural(english_name(area.monsters.view())), ")");
    bool treasure = false, untried = false;
    for (const Landmark& thing : marks) {
        if (!map.shares_area(thing.cell, area.cell)) continue;
        const bool cache = thing.kind == FeatureKind::treasure_cache;
        treasure = treasure || cache;
        untried = untried || (!cache && !contains(now.notes().tried, NotedThing{map.level_index(), thing.id}));
    }
    return treasure ? " (treasure)" : untried ? " (to examine)" : "";
}

/// Stairs count as taken if the party has come the other way.
bool is_untried(const MapViews& maps, const MapView& map, const WayView& way) {
    const auto ends_here = [&](const WayView& other) {
        return other.leads_to && other.leads_to->dungeon_id == map.dungeon_id() &&
               other.leads_to->level_number == map.level_number() && other.leads_to->position == way.cell;
    };
    return !way.leads_to && !any_of(maps, [&](const MapView& other) { return any_of(other.ways(), ends_here); });
}

Menu journeys_menu(const Moment& now) {
    Menu menu{.title = "Go where?"};
    MapViews maps = now.view.explored();
    std::ranges::reverse(maps);
    for (const MapView& map : maps) {
        if (map.dungeon_id() != now.view.map()->dungeon_id()) continue;
        const auto add = [&](const std::string& name, const std::string& more, Cell cell) {
            const std::string id = words(map.level_number(), ":", cell.x, ",", cell.y, ":", name);
            const bool here = Spot{map.level_index(), cell} == Spot(*now.view.position());
            if (here || menu.choices.size() >= limits::listed || find_by_id(menu.choices, id)) return;
            const Errand going{.errand = Task::go_to, .to = location_on(map, cell)};
            now.offer(menu, words(name, ", level ", map.level_number(), more), 0, going).id = id;
        };
        for (const WayView& way : map.ways()) {
            if (!way.side)
                add(capitalised(words(way.kind)), is_untried(maps, map, way) ? " (not yet taken)" : "", way.cell);
        }
        for (const Departure& shut : now.notes().shut_ways) {
            if (shut.level == map.level_index()) add("A way that was shut", "", shut.cell);
        }
        std::vector<AreaView> areas = map.areas();
        std::ranges::reverse(areas);
        const std::vector<Landmark> marks = map.features();
        for (const AreaView& area : areas | std::views::take(limits::listed))
            add((area.name.empty() ? area.id : area.name).str(), leavings(now, map, marks, area), area.cell);
    }
    return menu;
}

Page surroundings(const RoomView& room) {
    Page page{room_passage(room)};
    for (const Direction side : values_of<Direction>) {
        const ExitView exit = room.exit(side);
        if (!exit.bar) continue;
        page.emplace_back(exit.bar->refusal.empty() ? words("To the ", side, " is a ", exit_text(exit), ".")
                                                    : exit.bar->refusal.str(),
                          Tone::gold);
    }
    return page;
}

}  // namespace

Menu exploring_menu(const Moment& now) {
    const RoomView room = *now.view.room();
    Menu menu{.body = surroundings(room)};
    add_things(now, menu);
    hint(now.offer_if_possible(menu, "Go up to those who are here", 'A', ApproachGroup{}), "approach");

    Choice& explore = now.offer(menu, "Explore", 'x', Errand{Task::explore});
    explore.note = "Walks on until something happens, or a new door is reached.";
    explore.refused = why_not_explore(now.view, now.notes());
    hint(explore, "explore");

    Choice& doors = now.nest(menu, "Doors: listen, pick, spike, scout", 'o', doors_menu);
    if (doors_menu(now).choices.empty()) doors.refused = "There is no door here.";
    const auto is_shut = [&](Direction side) { return room.exit(side).door_open == false; };
    if (any_of(values_of<Direction>, is_shut)) hint(doors, "door");

    Choice& light = now.nest(menu, "Light", 't', light_menu);
    if (!now.view.supplies().lit) {
        hint(light, "light");
        hint(now.offer_if_possible(menu, "Light a torch", 'L', Errand{Task::light_up}), "light a torch");
    }
    now.nest(menu, "Search", 'f', search_menu);
    add_magic(now, menu);
    add_rest(now, menu);
    Choice& go = now.nest(menu, "Go to a known place", 'g', journeys_menu);
    // The menu is dear to build, and only so small a map can leave it empty.
    const bool is_new_here = now.view.explored().size() == 1 && now.view.map()->areas().size() <= 1;
    if (is_new_here && journeys_menu(now).choices.empty()) go.refused = "The party knows of nowhere else yet.";
    hint(go, "go");
    const bool on_a_map = now.view.travel().has_value();
    const std::string home = on_a_map ? "Go back to the open air" : "Go home to " + now.view.town_name().str();
    hint(room.at_entrance() ? now.offer(menu, home, 'h', way_out(now.view))
                            : now.offer(menu, home, 'h', Errand{Task::home}),
         on_a_map ? "way out" : "home");
    add_party(now, menu);
    add_steps(now, menu);
    return menu;
}

}  // namespace tenfoot::guide
