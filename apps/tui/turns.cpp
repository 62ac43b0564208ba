#include "guide/errands/run.hpp"
#include "guide/things.hpp"
#include "tui/battle_map.hpp"
#include "tui/forms.hpp"
#include "tui/play.hpp"

/// The loop of play.
namespace tenfoot::tui {
namespace {

bool is_over(const PlayerView& view) { return modes::ended.has(view.mode()); }

/// Opens a menu within the first. True if something was done, after which only a menu that stays is shown again.
bool visit(Play& play, const std::vector<std::string>& path) {
    const Mode mode = play.view.mode();
    bool acted = false;
    for (std::size_t cursor = 0;;) {
        std::optional<guide::Menu> menu = play.view.mode() == mode ? play.guide.choices(path) : std::nullopt;
        if (!menu || (acted && (!menu->stays || menu->choices.empty()))) return acted;
        if (menu->choices.empty()) return play.front.read(menu->title, menu->body), false;
        Form form(play.front, std::move(*menu), &play.guide);
        form.cursor = std::min(cursor, form.menu.blanks.size() + form.menu.choices.size() - 1);
        const guide::Choice* choice = form.ask();
        if (!choice) return acted;
        cursor = form.cursor;
        std::vector<std::string> deeper = path;
        deeper.push_back(choice->id);
        if (!choice->opens()) play.act(*choice);
        acted = !choice->opens() || visit(play, deeper) || acted;
    }
}

void consult_map(Play& play) {
    const std::optional<Cell> cell = play.front.show_map(play.guide.session().game());
    if (!cell || *cell == play.view.position()->cell) return;
    play.act({.deed = guide::Errand{.errand = guide::Task::go_to, .to = guide::location_on(*play.view.map(), *cell)}});
}

void consult_chart(Play& play) {
    const std::optional<Hex> hex = play.front.show_chart(play.view);
    if (hex && *hex != play.view.travel()->at())
        play.act({.deed = guide::Errand{.errand = guide::Task::travel, .hex = hex}});
}

void add_look(Play& play, Menu& rows) {
    for (const Passage& passage : std::exchange(rows.body, {})) {
        if (passage.kind == guide::PassageKind::room)
            rows.add("Look about", [&play, passage] { play.front.tell(passage); }, 'l');
    }
}

/// The chart has the place of the menu's words. Without pictures, each way is listed.
void arrange_for_marching(Play& play, Menu& rows) {
    const bool pictures = play.front.has_pictures();
    if (pictures) add_look(play, rows);
    bool is_first = true;
    for (Choice& row : rows.choices) {
        if (!contains(std::string_view("123789"), row.key) || !row.refused.empty()) continue;
        if (std::exchange(is_first, false) || !pictures) row.hint = "march";
    }
}

/// With a picture of the corridor the party is steered, and without one it goes by the compass.
void arrange_for_walking(Play& play, Menu& rows) {
    add_look(play, rows);
    const bool pictures = play.front.has_pictures();
    rows.add("Map", [&] { consult_map(play); }, 'm').hint = pictures ? "map" : "";
    const auto has_key_among = [](std::string_view keys) {
        return [keys](const Choice& row) { return contains(keys, row.key); };
    };
    if (!pictures) std::erase_if(rows.choices, has_key_among("wasd"));
    for (Choice& row : rows.choices) {
        if (row.key == 'w') row.hint = "move";
        if (!pictures && has_key_among("NESW")(row) && row.refused.empty()) row.hint = "go";
    }
    auto top = rows.choices.begin();
    for (auto row = top; row != rows.choices.end(); ++row) {
        if (has_key_among(pictures ? "w" : "NESW")(*row)) std::rotate(top++, row, row + 1);
    }
}

/// The orders are in sight beside the foes, and their rows are only keys.
void arrange_for_battle(Play& play, Form& form, Menu& rows) {
    for (std::size_t i = 0; i < form.menu.blanks.size(); ++i) {
        const guide::Blank& order = form.menu.blanks[i];
        rows.body.emplace_back(play.front.has_pictures() ? padded(order.key, 2) : "", Tone::gold)
            .add(padded(order.label, 9))
            .add(order.shown);
        rows.choices[i].label = words("Give ", order.label, " an order");
        if (!play.front.has_pictures() || i == 0) rows.choices[i].hint = "2 3... one order";
    }
    const auto fight = rows.choices.begin() + std::ssize(form.menu.blanks);
    std::rotate(rows.choices.begin(), fight, fight + 1);
    rows.choices.insert(rows.choices.begin() + 1,
                        {"Give orders to each in turn", [&form] { form.fill_in_all(); }, 'o', "", "orders"});
}

/// Pointing comes first among the hints, since there is seldom room for them all.
void arrange_for_the_grid(Play& play, Form& form, Menu& rows) {
    if (!form.menu.blanks.empty()) {
        arrange_for_battle(play, form, rows);
        // The grid needs the room, so only those who have declared something are listed.
        const auto orders = rows.body.end() - std::ssize(form.menu.blanks);
        if (play.front.has_pictures()) rows.body.erase(orders, rows.body.end());
        Passage& line = rows.body.emplace_back();
        for (const guide::Blank& order :
             play.front.has_pictures() ? std::span(form.menu.blanks) : std::span<guide::Blank>()) {
            const bool is_usual = order.shown == order.options.front().label;
            line.add(order.key + " ", Tone::gold).add(words(order.label, is_usual ? "" : ": " + order.shown, "  "));
        }
        if (play.front.has_pictures()) rows.title += ". Any spells, or falling back?";
    }
    if (rows.at) std::rotate(rows.choices.begin(), rows.choices.end() - 1, rows.choices.end());
    if (play.front.has_pictures()) return;
    const auto tell_of_the_map = [&play] {
        Page page = battle_map(play.view).rows;
        page.emplace_back(battle_map_legend);
        play.front.read("The field", page);
    };
    rows.add("Map", tell_of_the_map, 'M').hint = "map";
}

void list_in_body(Menu& rows) {
    rows.body.emplace_back();
    for (const Choice& row : rows.choices) {
        if (row.refused.empty() && !contains(std::string_view("ij"), row.key))
            rows.body.emplace_back(std::string{row.key, ' '}, Tone::gold).add(row.label);
    }
}

/// Returns when the game has changed, or the player is leaving.
void offer_commands(Play& play) {
    Form form(play.front, play.guide.choices());
    const std::size_t played = play.guide.session().history()->commands.size();
    while (play.leaving == Leaving::no && play.guide.session().history()->commands.size() == played) {
        Menu rows = form.rows();
        rows.commands = true;
        if (play.view.mode() == Mode::exploring) arrange_for_walking(play, rows);
        if (play.view.mode() == Mode::traveling) arrange_for_marching(play, rows);
        if (play.view.travel() && !play.view.position() && !play.view.encounter() && play.front.has_pictures())
            rows.add("Chart", [&] { consult_chart(play); }, 'm').hint = "chart";
        if (play.view.mode() == Mode::battle) arrange_for_battle(play, form, rows);
        if (play.view.mode() == Mode::tactical) arrange_for_the_grid(play, form, rows);
        if (play.view.mode() == Mode::encounter && play.front.has_pictures()) list_in_body(rows);
        if (play.view.mode() == Mode::town && !play.front.has_pictures()) rows.body.clear();
        rows.add("Save, options, quit", [&] { offer_game_menu(play); }, 'q').hint = "game";
        play.front.offer(rows);
        if (const guide::Choice* choice = std::exchange(form.chosen, nullptr))
            choice->opens() ? visit(play, {choice->id}) : play.act(*choice);
    }
}

void try_autosave(Play& play) {
    try {
        play.autosave(Autosave::Occasion::in_passing);
    } catch (const Error& error) {
        play.front.tell({words("The autosave failed: ", error.what()), Tone::bad});
    }
}

void offer_farewells(Play& play) {
    Form form(play.front, play.guide.choices());
    Menu menu = form.rows();
    menu.title = play.view.mode() == Mode::victory ? "Victory" : menu.choices.empty() ? "The end" : "What now?";
    menu.body.clear();
    if (play.view.mode() != Mode::game_over)
        menu.add("Export the party, for another adventure", [&] { offer_export(play); }, 'e');
    menu.add("Load a save", [&] { play.leaving = Leaving::to_load; }, 'l');
    menu.add("Title screen", [&] { play.leaving = Leaving::to_title; }, 't');
    menu.add("Quit", [&] { play.leaving = Leaving::for_good; }, 'q');
    play.front.offer(menu);
    if (form.chosen) play.act(*form.chosen);
}

void play_to_an_ending(Play& play) {
    const auto level_now = [&] {
        return play.view.position() ? play.view.position()->level : play.view.in_town() ? -1 : -2;
    };
    int level = level_now();
    bool fought = false;
    while (play.leaving == Leaving::no && !is_over(play.view)) {
        if (play.view.mode() == Mode::exploring &&
            would_tend_light(play.view, play.guide.session().notebook(), play.guide.manner))
            play.act({.deed = guide::Errand{guide::Task::light_up}});
        if (is_over(play.view)) break;
        if (play.view.encounter()) {
            fought = true;
        } else if (const bool moved = std::exchange(level, level_now()) != level_now();
                   std::exchange(fought, false) || moved) {
            try_autosave(play);
        }
        offer_commands(play);
    }
}

}  // namespace

void play_on(Play& play) {
    while (play.leaving == Leaving::no) {
        play_to_an_ending(play);
        if (!is_over(play.view)) return;
        try_autosave(play);
        const guide::Menu ending = play.guide.choices();
        play.front.read(ending.title, ending.body);
        while (play.leaving == Leaving::no && is_over(play.view)) offer_farewells(play);
    }
}

}  // namespace tenfoot::tui
