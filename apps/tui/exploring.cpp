#include "tui/menus.hpp"

namespace tenfoot::tui {
namespace {

Direction turned(Direction facing, int quarters) {
    return static_cast<Direction>((static_cast<int>(facing) + quarters) % 4);
}

void add_steering(Play& play, Menu& menu) {
    const Direction facing = play.view.position()->facing;
    menu.add("Forward (or the up arrow)", [&play, facing] { step(play, facing); }, 'w').hint = "move";
    play.offer(menu, "Turn left", TurnParty{turned(facing, 3)}, 'a');
    play.offer(menu, "Turn right", TurnParty{turned(facing, 1)}, 'd');
    play.offer(menu, "Turn about", TurnParty{turned(facing, 2)}, 's');
}

void add_compass(Play& play, Menu& menu) {
    constexpr EnumArray<Direction, char> keys{{'N', 'E', 'S', 'W'}};
    for (const Direction side : values_of<Direction>) {
        const ExitView exit = play.view.room()->exit(side);
        if (exit.kind == EdgeKind::wall) continue;
        const std::string way = exit.kind == EdgeKind::door ? words(" (", exit_text(exit), ")") : "";
        Choice& choice = menu.add(words("Go ", side, way), [&play, side] { step(play, side); }, keys[side]);
        if (!play.front.has_pictures()) choice.hint = words(side);
    }
}

void look_about(Play& play) {
    play.front.tell(play.chronicle.room_passage());
    std::string exits;
    for (const Direction side : values_of<Direction>) {
        list_also(exits, words(side, " ", exit_text(play.view.room()->exit(side))));
    }
    play.front.tell(capitalised(exits) + ".");
    play.habits.things_noticed.clear();
}

void consult_map(Play& play) {
    if (const std::optional<Cell> cell = play.front.show_map(play.game()))
        walk_to(play, {play.view.position()->level, *cell});
}

void offer_light(Play& play) {
    Menu menu{.title = "Light"};
    menu.add(
        play.settings().lights_torches ? "Stop lighting torches unasked" : "Light torches unasked",
        [&] { play.toggle(&Settings::lights_torches); }, 'k');
    for (const MemberView& member : play.view.party()) {
        const ExtinguishSource douse{member.id()};
        if (play.allows(douse)) {
            menu.add(words("Put out ", member.name(), "'s light"), [&play, douse] {
                play.send(douse);
                play.habits.chose_the_dark = !play.view.supplies().lit;
            });
        }
    }
    const Id oil = "oil_flask";
    for (const Command& command : legal_moves(play.game()).commands) {
        const auto* light = command.as<LightSource>();
        if (!light || light->item_id == oil) continue;
        const auto strike = [&play, command] {
            play.send(command);
            play.habits.chose_the_dark = false;
            if (!play.view.supplies().lit) play.front.tell("It is still dark.");
        };
        menu.add(words(play.member(light->character_id).name(), " lights: ", unslugged(light->item_id)), strike);
    }
    const auto can_fire_oil = [&](const MemberView& member) {
        const LightSource pool{member.id(), oil};
        return play.offer(menu, "Set fire to the oil on the floor", pool) != nullptr;
    };
    if (play.view.room()->pile()) any_of(play.view.party(), can_fire_oil);
    play.front.offer(menu);
}

}  // namespace

Menu exploring_commands(Play& play) {
    Menu menu{.commands = true};
    const bool pictures = play.front.has_pictures();
    pictures ? add_steering(play, menu) : add_compass(play, menu);
    add_things(play, menu);
    if (!door_menu(play).choices.empty()) {
        menu.add("Doors: listen, pick, spike", [&] { play.front.offer(door_menu(play)); }, 'o').hint = "door";
    }
    menu.add("Explore until something happens", [&] { explore(play); }, 'x').hint = "explore";
    add_rest(play, menu);
    menu.add("Map", [&] { consult_map(play); }, 'm').hint = pictures ? "map" : "";
    add_party(play, menu);
    menu.add("Go home to town", [&] { walk_home(play); }, 'h').hint = "home";
    menu.add("Go to a known place", [&] { offer_journeys(play); }, 'g').hint = "go";
    menu.add("Search", [&] { offer_search(play); }, 'f').hint = "search";
    add_magic(play, menu);
    menu.add("Look about", [&] { look_about(play); }, 'l');
    menu.add("Light", [&] { offer_light(play); }, 't');
    add_records(play, menu);
    if (pictures) add_compass(play, menu);
    return menu;
}

}  // namespace tenfoot::tui
