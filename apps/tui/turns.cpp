#include "tui/menus.hpp"

/// The loop of play.
namespace tenfoot::tui {
namespace {

bool is_over(const PlayerView& view) { return view.mode() == Mode::victory || view.mode() == Mode::game_over; }

Menu commands_now(Play& play) {
    if (play.view.mode() == Mode::town) return town_commands(play);
    if (play.view.mode() == Mode::exploring) return exploring_commands(play);
    return play.view.mode() == Mode::battle ? battle_commands(play) : encounter_commands(play);
}

void try_autosave(Play& play) {
    try {
        play.autosave();
    } catch (const Error& error) {
        play.front.tell({words("The autosave failed: ", error.what()), Tone::bad});
    }
}

void offer_farewells(Play& play) {
    Menu menu{.title = play.view.mode() == Mode::victory ? "Victory" : "The end"};
    if (play.view.mode() == Mode::victory)
        menu.add("Export the party, for another adventure", [&] { offer_export(play); }, 'e');
    menu.add("Load a save", [&] { play.leaving = Leaving::to_load; }, 'l');
    menu.add("Title screen", [&] { play.leaving = Leaving::to_title; }, 't');
    menu.add("Quit", [&] { play.leaving = Leaving::for_good; }, 'q');
    play.front.offer(menu);
}

}  // namespace

void play_on(Play& play) {
    const auto level_now = [&] { return play.view.position() ? play.view.position()->level : -1; };
    int level = level_now();
    bool fought = false;
    while (play.leaving == Leaving::no && !is_over(play.view)) {
        if (play.view.mode() == Mode::exploring) tend_light(play);
        if (is_over(play.view)) break;
        if (play.view.mode() != Mode::battle) play.habits.orders.clear();
        if (play.view.encounter()) {
            fought = true;
        } else if (const bool moved = std::exchange(level, level_now()) != level_now();
                   std::exchange(fought, false) || moved) {
            try_autosave(play);
        }
        play.front.offer(commands_now(play));
    }
    if (!is_over(play.view)) return;
    try_autosave(play);
    read_ending(play);
    while (play.leaving == Leaving::no) offer_farewells(play);
}

}  // namespace tenfoot::tui
