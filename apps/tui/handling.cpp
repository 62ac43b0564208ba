#include "tui/menus.hpp"

/// Doors, searching, and the things in a room.
namespace tenfoot::tui {
namespace {

int skill_of(const MemberView& member, ThiefSkill skill) { return member.skills().value_or(ThiefSkills{})[skill]; }

int hearing_of(const MemberView& member) {
    return std::max(member.character_class().listen_in_six, skill_of(member, ThiefSkill::hear_noise));
}

/// Only the first door has letters for keys.
void add_door(Play& play, Menu& menu, std::vector<Task>& tasks, Direction side) {
    const std::string door = words("the ", side, " door");
    const auto key = [first = tasks.empty()](char letter) { return first ? letter : '\0'; };
    play.offer(menu, "Open " + door, OpenDoor{side}, key('o'));
    play.offer(menu, "Close " + door, CloseDoor{side}, key('c'));
    play.offer(menu, "Spike " + door, WedgeDoor{side}, key('s'));
    tasks.push_back(
        {"Listen at " + door, key('l'), [side](const Id& id) { return ListenAtDoor{side, id}; }, hearing_of});
    tasks.push_back({"Force " + door, key('f'), [side](const Id& id) { return ForceDoor{side, id}; },
                     [](const MemberView& one) { return one.scores()[Ability::str]; }});
    tasks.push_back({"Pick the lock of " + door, key('p'), [side](const Id& id) { return PickLock{side, id}; },
                     [](const MemberView& one) { return skill_of(one, ThiefSkill::open_locks); }});
}

Task search_task(std::string sought, char key, SearchKind kind, int CharacterClass::* chance) {
    return {std::move(sought), key, [kind](const Id& id) { return Search{id, kind}; },
            [chance](const MemberView& one) { return one.character_class().*chance; }};
}

/// One member after another, until a door is found or something else happens.
void search_in_turn(Play& play, const Task& search) {
    const auto doors = [&] {
        return count_where(values_of<Direction>,
                           [&](Direction side) { return play.view.room()->exit(side).kind == EdgeKind::door; });
    };
    const int before = doors();
    for (const MemberView& member : fit_for(play, search)) {
        if (!play.send(search.command(member.id())) || play.view.mode() != Mode::exploring || doors() != before) return;
        tend_light(play);
        if (play.view.mode() != Mode::exploring || !play.front.glimpse(false)) return;
    }
}

void add_trap_tasks(Play& play, Menu& menu, const Id& thing) {
    const auto thievery = [](const MemberView& one) { return skill_of(one, ThiefSkill::find_remove_treasure_traps); };
    add_tasks(play, menu,
              {{"Look it over for traps", 'l', [thing](const Id& id) { return InspectTreasure{id, thing}; }, thievery},
               {"Disarm the trap", 'd', [thing](const Id& id) { return RemoveTreasureTrap{id, thing}; }, thievery}});
}

void open_cache(Play& play, const Id& cache, const std::string& description) {
    Menu menu{.title = "Treasure", .body = {{description, Tone::story}}};
    const FeatureViews features = play.view.room()->features();
    const FeatureView* feature = find_by_id(features, cache);
    const bool trapped = feature && feature->trap_found;
    if (trapped) menu.body.emplace_back("It is trapped.", Tone::bad);
    bool taken = false;
    menu.add("Take it, and share it out", [&] { taken = true, play.send(TakeTreasure{cache}); }, 't');
    add_trap_tasks(play, menu, cache);
    const auto hand_over = [&] {
        Menu takers{.title = "Who takes it?"};
        for (const MemberView& one : play.view.party())
            play.offer(takers, member_text(one), TakeTreasure{cache, one.id()});
        taken = play.front.offer(takers);
    };
    menu.add("Let one member take it all", hand_over, 'o');
    if (play.front.offer(menu) && !taken && play.allows(TakeTreasure{cache})) open_cache(play, cache, description);
}

std::string pile_text(const PileView& pile) {
    std::string text;
    for (const ItemView& item : pile.items()) list_also(text, item_text(item));
    std::map<std::string, int> valuables;
    for (const ValuableView& valuable : pile.valuables()) ++valuables[valuable.name().str()];
    for (const auto& [name, count] : valuables) list_also(text, count > 1 ? words(name, " x", count) : name);
    if (pile.purse().count() > 0) list_also(text, coins_text(pile.purse()));
    return words("On the floor: ", text, ".");
}

struct Thing {
    Id id;
    std::string label;
    Cell cell;
    std::function<void()> use;
    std::optional<Id> cache;  ///< If it is treasure.
};

void use_feature(Play& play, const Id& id) {
    const bool first_try = play.habits.things_tried.emplace(play.view.position()->level, id).second;
    play.take_news();
    if (!play.send(UseFeature{id}) || play.take_news()) return;
    play.front.tell(first_try ? "Nothing comes of it that you can see."
                              : "Nothing more comes of it. The journal (j) has whatever you learnt.");
}

/// With a thief at hand, the player may have it looked over first.
void approach_feature(Play& play, const Id& id, const std::string& description) {
    Menu menu{.title = "What will you do?", .body = {{description, Tone::story}}};
    menu.add("Try it", [&] { use_feature(play, id); }, 't');
    add_trap_tasks(play, menu, id);
    if (menu.choices.size() == 1) return use_feature(play, id);
    play.front.offer(menu);
}

std::vector<Thing> things_here(Play& play) {
    const RoomView room = *play.view.room();
    const MapView map = *play.view.map();
    const Cell here = play.view.position()->cell;
    std::vector<Thing> things;
    // Treasure comes first.
    const auto add = [&](Thing thing) {
        const auto is_no_treasure = [](const Thing& other) { return !other.cache; };
        const auto place = thing.cache ? std::ranges::find_if(things, is_no_treasure) : things.end();
        things.insert(place, std::move(thing));
    };
    for (const FeatureView& feature : room.features()) {
        if (feature.emptied) continue;
        const bool cache = feature.kind == FeatureKind::treasure_cache;
        const std::string label = !feature.description.empty() ? feature.description.str()
                                  : cache                      ? "Treasure."
                                                               : capitalised(unslugged(feature.id)) + ".";
        add({feature.id, label, feature.cell.value_or(here),
             [&play, cache, label, id = feature.id] {
                 cache ? open_cache(play, id, label) : approach_feature(play, id, label);
             },
             cache ? std::optional(feature.id) : std::nullopt});
    }
    if (const std::optional<PileView> pile = room.pile()) {
        const std::string label = pile_text(*pile);
        add({label, label, here, [&play, label] { open_cache(play, pile_id, label); }, pile_id});
    }
    for (const WayView& way : map.ways()) {
        if (way.side || (way.cell != here && !map.shares_area(way.cell, here))) continue;
        add({words("way ", way.cell.x, ",", way.cell.y), words("Take the ", way.kind, "."), way.cell,
             [&play] { play.send(UseStairs{}); }});
    }
    return things;
}

/// It stops if anyone is hurt, or anything comes.
void take_all(Play& play, const std::vector<Thing>& things) {
    const int level = play.view.position()->level;
    for (const Thing& thing : things) {
        if (!thing.cache) continue;
        const int wounds = wounds_of(play.view);
        if (!walk_to(play, {level, thing.cell}) || !play.send(TakeTreasure{*thing.cache})) return;
        if (play.view.mode() != Mode::exploring || play.view.position()->level != level ||
            wounds_of(play.view) != wounds)
            return;
    }
}

void offer_things(Play& play, const std::vector<Thing>& things) {
    const int level = play.view.position()->level;
    Menu menu{.title = "Here"};
    for (const Thing& thing : things) {
        const bool tried = play.habits.things_tried.contains({level, thing.id});
        if (tried && menu.cursor == menu.choices.size()) ++menu.cursor;
        menu.add(words(tried ? "Again: " : "", thing.label), [&] {
            if (walk_to(play, {level, thing.cell})) thing.use();
        });
    }
    menu.cursor %= things.size();
    const bool trapped =
        any_of(play.view.room()->features(), [](const FeatureView& one) { return one.trap_found && !one.emptied; });
    if (!trapped && count_where(things, [](const Thing& thing) { return thing.cache.has_value(); }) > 1)
        menu.add("Take all the treasure, unexamined", [&] { take_all(play, things); }, 't');
    if (things.size() == 1) {
        menu.choices.front().act();
    } else {
        play.front.offer(menu);
    }
}

}  // namespace

void add_things(Play& play, Menu& menu) {
    const std::vector<Thing> things = things_here(play);
    if (things.empty()) return;
    Passage noticed;
    for (const Thing& thing : things) {
        if (!play.habits.things_noticed.emplace(play.view.position()->level, thing.id).second) continue;
        noticed.add(noticed.phrases.empty() ? "* " : "  * ", Tone::gold).add(thing.label);
    }
    if (!noticed.phrases.empty()) play.front.tell(noticed);

    const bool fresh = any_of(things, [&](const Thing& thing) {
        return !play.habits.things_tried.contains({play.view.position()->level, thing.id});
    });
    const bool stairs = things.size() == 1 && things.front().id.view().starts_with("way ");
    menu.add(
            stairs ? things.front().label : "Examine what is here", [&play, things] { offer_things(play, things); },
            'e')
        .hint = stairs  ? "stairs"
                : fresh ? "examine"
                        : "";
}

Menu door_menu(Play& play) {
    Menu menu{.title = "Doors"};
    std::vector<Task> tasks;
    const auto facing = static_cast<int>(play.view.position()->facing);
    for (int turn = 0; turn < 4; ++turn) {
        const auto side = static_cast<Direction>((facing + turn) % 4);
        const ExitView exit = play.view.room()->exit(side);
        if (exit.kind != EdgeKind::door) continue;
        menu.body.emplace_back(capitalised(words(side, ": ", exit_text(exit), ".")));
        add_door(play, menu, tasks, side);
    }
    add_tasks(play, menu, tasks);
    return menu;
}

void offer_search(Play& play) {
    Menu menu{.title = "Search this spot", .body = {{"It takes ten minutes. Each member has one try.", Tone::faint}}};
    const Task doors =
        search_task("For secret doors", 'f', SearchKind::secret_doors, &CharacterClass::secret_doors_in_six);
    add_tasks(play, menu,
              {doors, search_task("For traps", 't', SearchKind::room_traps, &CharacterClass::room_traps_in_six),
               search_task("For tricks of construction", 'c', SearchKind::construction,
                           &CharacterClass::construction_in_six)});
    if (fit_for(play, doors).size() > 1)
        menu.add("For secret doors, each in turn", [&] { search_in_turn(play, doors); }, 'a');
    if (menu.choices.empty())
        return play.front.tell({"Nobody can search here: all have tried, or it is too dark.", Tone::gold});
    play.front.offer(menu);
}

}  // namespace tenfoot::tui
