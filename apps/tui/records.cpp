#include "host/veterans.hpp"
#include "tenfoot/save/save.hpp"
#include "tui/play.hpp"

/// Saving, the settings, and leaving.
namespace tenfoot::tui {
namespace {

void store(Play& play, const Shelf& shelf, const std::string& question, const std::string& suggestion,
           const std::string& document) {
    const std::optional<std::string> name = play.front.ask(question, suggestion);
    if (name && Autosave::is_name_of_one(*name)) {
        return play.front.tell({"Not saved: autosaves have names like that. Choose another.", Tone::bad});
    }
    if (!name || (shelf.has(*name) && !play.front.confirm(words("There is already a \"", *name, "\"."), "Replace it")))
        return;
    try {
        play.front.tell({"Saved as " + shelf.put(*name, document), Tone::good});
    } catch (const Error& error) {
        play.front.tell({words("Not saved: ", error.what()), Tone::bad});
    }
}

void leave(Play& play, Leaving where) {
    try {
        play.autosave(Autosave::Occasion::leaving);
    } catch (const Error& error) {
        if (!play.front.confirm(words("The game could not be saved: ", error.what()), "Leave anyway")) return;
    }
    play.leaving = where;
}

}  // namespace

void offer_game_menu(Play& play) {
    Menu menu{.title = "The game", .body = {{"Leaving saves it, to be continued.", Tone::faint}}};
    const Shelf saves = Shelf::saves_of(play.view.adventure_name().view());
    menu.add(
        "Save under a name",
        [&] { store(play, saves, "Save the game as", saves.unused("game"), write_save(play.guide.session())); }, 's');
    menu.add("Load another save", [&] { leave(play, Leaving::to_load); }, 'l');
    add_dice_toggle(play, menu, 'd');
    menu.add(
        play.guide.manner.lights_torches ? "Stop lighting torches unasked" : "Light torches unasked",
        [&] { play.toggle(&guide::Guide::Manner::lights_torches); }, 'k');
    if (play.view.mode() == Mode::town)
        menu.add("Export the party, for another adventure", [&] { offer_export(play); }, 'e');
    menu.add("Leave for the title screen", [&] { leave(play, Leaving::to_title); }, 't');
    menu.add("Quit", [&] { leave(play, Leaving::for_good); }, 'q');
    play.front.offer(menu);
}

void offer_export(Play& play) {
    store(play, Shelf::parties(), "Call the party", Shelf::parties().unused("party"),
          write_veterans(play.guide.session().game()));
}

Choice& add_dice_toggle(Play& play, Menu& menu, char key) {
    const auto toggle = [&play] { play.toggle(&guide::Guide::Manner::shows_dice); };
    return menu.add(play.guide.manner.shows_dice ? "Hide the dice" : "Show the dice", toggle, key);
}

}  // namespace tenfoot::tui
