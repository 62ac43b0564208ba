#include "tui/menus.hpp"

/// Doors, searching, and the things in a room.
namespace tenfoot::tui {
namespace {

int skill_of(const MemberView& member, ThiefSkill skill) { return member.skills().value_or(ThiefSkills{})[skill]; }

/// Adds a choice for whoever is best at it and may try.
template <class Make, class Skill>
void offer_to_best(Play& play, Menu& menu, const std::string& deed, char key, Make command, Skill skill) {
    const std::optional<MemberView> best = play.best_for(command, skill);
    if (best) play.offer(menu, words(deed, " (", best->name(), ")"), command(best->id()), key);
}

void add_door(Play& play, Menu& menu, Direction side, bool keyed) {
    const std::string door = words("the ", side, " door");
    const auto key = [&](char letter) { return keyed ? letter : '\0'; };
    play.offer(menu, "Open " + door, OpenDoor{side}, key('o'));
    offer_to_best(
        play, menu, "Listen at " + door, key('l'), [&](const Id& id) { return ListenAtDoor{side, id}; },
        [](const MemberView& one) {
            return std::max(one.character_class().listen_in_six, skill_of(one, ThiefSkill::hear_noise));
        });
    offer_to_best(
        play, menu, "Force " + door, key('f'), [&](const Id& id) { return ForceDoor{side, id}; },
        [](const MemberView& one) { return one.scores()[Ability::str]; });
    offer_to_best(
        play, menu, "Pick the lock of " + door, key('p'), [&](const Id& id) { return PickLock{side, id}; },
        [](const MemberView& one) { return skill_of(one, ThiefSkill::open_locks); });
    play.offer(menu, "Close " + door, CloseDoor{side}, key('c'));
    play.offer(menu, "Spike " + door, WedgeDoor{side}, key('s'));
}

void open_cache(Play& play, const Id& cache, const std::string& description) {
    Menu menu{.title = "Treasure", .body = {{description, Tone::story}}};
    const auto thievery = [](const MemberView& one) { return skill_of(one, ThiefSkill::find_remove_treasure_traps); };
    const FeatureViews features = play.view.room()->features();
    const FeatureView* feature = find_by_id(features, cache);
    const bool trapped = feature && feature->trap_found;
    if (trapped) menu.body.emplace_back("It is trapped.", Tone::bad);
    bool taken = false;
    menu.add("Take it, and share it out", [&] { taken = true, play.send(TakeTreasure{cache}); }, 't');
    offer_to_best(
        play, menu, "Look it over for traps", 'l', [&](const Id& id) { return InspectTreasure{id, cache}; }, thievery);
    offer_to_best(
        play, menu, "Disarm the trap", 'd', [&](const Id& id) { return RemoveTreasureTrap{id, cache}; }, thievery);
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
    for (const ValuableView& valuable : pile.valuables()) list_also(text, valuable.name().str());
    if (pile.purse().count() > 0) list_also(text, coins_text(pile.purse()));
    return words("On the floor: ", text, ".");
}

struct Thing {
    Id id;
    std::string label;
    Cell cell;
    std::function<void()> use;
};

void use_feature(Play& play, const Id& id) {
    const bool first_try = play.habits.things_tried.emplace(play.view.position()->level, id).second;
    play.take_news();
    if (!play.send(UseFeature{id}) || play.take_news()) return;
    play.front.tell(first_try ? "Nothing comes of it that you can see."
                              : "Nothing more comes of it. The journal (j) has whatever you learnt.");
}

std::vector<Thing> things_here(Play& play) {
    const RoomView room = *play.view.room();
    const MapView map = *play.view.map();
    const Cell here = play.view.position()->cell;
    std::vector<Thing> things;
    for (const FeatureView& feature : room.features()) {
        if (feature.emptied) continue;
        const bool cache = feature.kind == FeatureKind::treasure_cache;
        const std::string label = !feature.description.empty() ? feature.description.str()
                                  : cache                      ? "Treasure."
                                                               : capitalised(unslugged(feature.id)) + ".";
        things.push_back({feature.id, label, feature.cell.value_or(here), [&play, cache, label, id = feature.id] {
                              cache ? open_cache(play, id, label) : use_feature(play, id);
                          }});
    }
    if (const std::optional<PileView> pile = room.pile()) {
        const std::string label = pile_text(*pile);
        things.push_back({label, label, here, [&play, label] { open_cache(play, pile_id, label); }});
    }
    for (const WayView& way : map.ways()) {
        if (way.side || (way.cell != here && !map.shares_area(way.cell, here))) continue;
        things.push_back({words("way ", way.cell.x, ",", way.cell.y), words("Take the ", way.kind, "."), way.cell,
                          [&play] { play.send(UseStairs{}); }});
    }
    return things;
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
    things.size() == 1 ? menu.choices.front().act() : void(play.front.offer(menu));
}

}  // namespace

void add_things(Play& play, Menu& menu) {
    const std::vector<Thing> things = things_here(play);
    if (things.empty()) return;
    for (const Thing& thing : things) {
        if (!play.habits.things_noticed.emplace(play.view.position()->level, thing.id).second) continue;
        play.front.tell(Passage("* ", Tone::gold).add(thing.label));
    }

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
    const auto facing = static_cast<int>(play.view.position()->facing);
    for (int turn = 0; turn < 4; ++turn) {
        const auto side = static_cast<Direction>((facing + turn) % 4);
        const ExitView exit = play.view.room()->exit(side);
        if (exit.kind != EdgeKind::door) continue;
        menu.body.emplace_back(capitalised(words(side, ": ", exit_text(exit), ".")));
        add_door(play, menu, side, menu.choices.empty());
    }
    return menu;
}

void offer_search(Play& play) {
    Menu menu{.title = "Search this spot", .body = {{"It takes ten minutes. Each member has one try.", Tone::faint}}};
    const auto add = [&](const std::string& sought, char key, SearchKind kind, int CharacterClass::* chance) {
        offer_to_best(
            play, menu, sought, key, [&](const Id& id) { return Search{id, kind}; },
            [&](const MemberView& one) { return one.character_class().*chance; });
    };
    add("For secret doors", 'f', SearchKind::secret_doors, &CharacterClass::secret_doors_in_six);
    add("For traps", 't', SearchKind::room_traps, &CharacterClass::room_traps_in_six);
    add("For tricks of construction", 'c', SearchKind::construction, &CharacterClass::construction_in_six);
    if (menu.choices.empty())
        return play.front.tell({"Nobody can search here: all have tried, or it is too dark.", Tone::gold});
    play.front.offer(menu);
}

}  // namespace tenfoot::tui
