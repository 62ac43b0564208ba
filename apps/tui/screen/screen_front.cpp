#include <climits>
#include <cwctype>
#include <ranges>

#include "tui/screen/layout.hpp"
#include "tui/screen/pictures.hpp"
#include "tui/screen/terminal.hpp"
#include "tui/words.hpp"

/// The game on a screen: what each key does.
namespace tenfoot::tui {
namespace {

constexpr int glimpse_ms = 35;
constexpr int reading_ms = 250;
constexpr std::size_t longest_log = 2'000;
constexpr std::size_t longest_typed = 60;
constexpr int choices_to_a_page = 10;

Passage key_list(std::initializer_list<std::pair<const char*, const char*>> entries) {
    Passage keys;
    for (const auto& [key, does] : entries) add_key(keys, key, does);
    return keys;
}

int rows_moved_by(const Key& key, int page) {
    if (key.kind == Key::up || key.kind == Key::down) return key.kind == Key::up ? -1 : 1;
    return key.kind == Key::page_up ? -page : key.kind == Key::page_down ? page : 0;
}

/// The arrows steer as w, a, s and d do.
wchar_t steering(const Key& key) {
    switch (key.kind) {
        case Key::up: return L'w';
        case Key::left: return L'a';
        case Key::down: return L's';
        case Key::right: return L'd';
        default: return key.typed;
    }
}

std::optional<std::size_t> choice_keyed(const Menu& menu, wchar_t typed) {
    const std::size_t found =
        typed > 0 && typed < 128 ? keys_of(menu).find(static_cast<char>(typed)) : std::string::npos;
    return found == std::string::npos ? std::nullopt : std::optional(found);
}

Cell next_room(const MapView& map, Cell cell) {
    const std::vector<AreaView> areas = map.areas();
    const auto here =
        std::ranges::find_if(areas, [&](const AreaView& area) { return map.shares_area(cell, area.cell); });
    return areas.empty() ? cell : areas.end() - here > 1 ? here[1].cell : areas.front().cell;
}

Tile next_foe(const BoardView::Figures& figures, Tile from) {
    std::vector<Tile> foes;
    for (const FigureView& one : figures) {
        if (one.side() == Side::monsters && !one.fallen()) foes.push_back(one.square());
    }
    const auto here = std::ranges::find(foes, from);
    return foes.empty() ? from : foes.end() - here > 1 ? here[1] : foes.front();
}

/// It may go one square off the field, where the ways out are.
Tile moved_by(const Key& key, const BoardView& grid, Tile from) {
    const std::vector<Text> rows = grid.rows();
    const Tile first = grid.origin();
    const Tile to = from + Tile{key.kind == Key::left ? -1 : key.kind == Key::right ? 1 : 0, rows_moved_by(key, 0)};
    return {std::clamp(to.x, first.x - 1, first.x + length(rows.front().view())),
            std::clamp(to.y, first.y - 1, first.y + length(rows))};
}

class ScreenFront final : public Front {
public:
    explicit ScreenFront(std::unique_ptr<Terminal> terminal) : terminal_(std::move(terminal)) {}

    void show(const PlayerView* view) override { stage_ = {.view = view}; }
    bool has_pictures() const override { return true; }
    void tell(const Passage& passage) override { stage_.log.push_back(passage); }
    void tell_of_room(const Passage& passage) override {
        if (!has_room_pane(terminal_->canvas())) tell(passage);
    }

    void read(const std::string& title, const Page& page) override {
        if (stage_.seen < stage_.log.size()) {
            set_stage(nullptr, false, key_list({{"Enter", "go on"}}));
            while (next_key().kind == Key::resize) {
            }
            mark_seen();
        }
        scroll_through(title, page, 0);
    }

    std::optional<std::size_t> choose(const Menu& menu) override {
        stage_.cursor = menu.cursor;
        const std::optional<std::size_t> chosen = menu.commands ? await_command(menu) : await_choice(menu);
        was_listed_ = stage_.listed && !menu.commands;
        set_stage(nullptr, false, {});
        mark_seen();
        return chosen;
    }

    std::optional<std::string> ask(const std::string& question, const std::string& suggestion) override {
        for (std::string typed;;) {
            Passage field =
                typed.empty() ? Passage(suggestion, Tone::selected) : Passage(typed).add(" ", Tone::selected);
            const Menu menu{.title = question, .body = {{}, std::move(field)}};
            set_stage(&menu, false, key_list({{"Type", "to change it"}, {"Enter", "accept"}, {"Esc", "back"}}));
            const Key key = next_key();
            stage_.menu = nullptr;
            if (key.kind == Key::escape) return std::nullopt;
            if (key.is(enter_key)) return trimmed(typed).empty() ? suggestion : trimmed(typed);
            edit(typed, key);
        }
    }

    std::optional<Cell> show_map(const Game& game) override {
        const PlayerView view(game);
        for (Cell cursor = view.position()->cell;;) {
            Canvas canvas = terminal_->canvas();
            const Box inside = draw_frame(
                canvas, words(view.room()->dungeon_name(), ", level ", view.map()->level_number()),
                key_list({{"Arrows", "point"}, {"Tab", "next room"}, {"Enter", "walk there"}, {"Esc", "back"}}));
            draw_whole_map(canvas, inside, view, cursor);
            terminal_->paint(canvas);
            const Key key = terminal_->next_key();
            if (key.is(enter_key)) return cursor;
            if (key.is('\t')) cursor = next_room(*view.map(), cursor);
            if (key.kind == Key::escape || key.is('m')) return std::nullopt;
            const std::size_t side = std::wstring_view(L"wdsa").find(steering(key));
            if (side != std::wstring_view::npos) cursor = cursor.toward(static_cast<Direction>(side));
        }
    }

    std::optional<Hex> show_chart(const PlayerView& view) override {
        const ChartView chart = view.travel()->chart();
        for (Hex cursor = view.travel()->at();;) {
            Canvas canvas = terminal_->canvas();
            const Box inside = draw_frame(canvas, chart.name().str(),
                                          key_list({{"Arrows", "point"}, {"Enter", "travel there"}, {"Esc", "back"}}));
            draw_whole_chart(canvas, inside, view, cursor);
            terminal_->paint(canvas);
            const Key key = terminal_->next_key();
            if (key.is(enter_key)) return cursor;
            if (key.kind == Key::escape || key.is('m')) return std::nullopt;
            const std::size_t side = std::wstring_view(L"wdsa").find(steering(key));
            if (side == std::wstring_view::npos) continue;
            const Cell moved = Cell{cursor.column, cursor.row}.toward(static_cast<Direction>(side));
            if (chart.contains({moved.x, moved.y})) cursor = {moved.x, moved.y};
        }
    }

    std::optional<Tile> point(const Menu& menu) override {
        const BoardView::Figures figures = grid_of(stage_.view)->figures();
        const FigureView* own = first_where(figures, [&](const FigureView& one) { return one.id() == menu.figure; });
        const bool aims = menu.in_reach.empty() && !menu.choices.empty() && menu.choices.front().square;
        Tile pointer = aims ? *menu.choices.front().square : own->square();
        std::optional<Tile> picked;
        while (!picked) {
            // The grid stays where it was, under the mouse.
            set_stage(&menu, was_listed_,
                      key_list({{"Arrows", "point"}, {"Tab", "next foe"}, {"Enter", "do it"}, {"Esc", "back"}}));
            stage_.pointer = pointer;
            stage_.pointed = menu.at(pointer);
            const Key key = next_key();
            const std::optional<Tile> clicked = key.kind == Key::click ? map_.square_at(key.x, key.y) : std::nullopt;
            // An area is shown at the first click, and falls at the second.
            const bool decides = clicked ? !aims || clicked == pointer : key.is(enter_key) || key.is(' ');
            if (key.kind == Key::letter && !decides && !key.is('\t')) unread_ = key;
            if (key.kind == Key::escape || unread_) break;
            pointer = clicked.value_or(key.is('\t') ? next_foe(figures, pointer)
                                                    : moved_by(key, *grid_of(stage_.view), pointer));
            if (const std::optional<Choice> there = decides ? menu.at(pointer) : std::nullopt;
                there && there->refused.empty())
                picked = pointer;
        }
        stage_.pointer.reset();
        set_stage(nullptr, false, {});
        return picked;
    }

    void show_work(const std::string& work, const std::string& progress) override {
        const Menu notice{.title = work, .body = {{}, progress}};
        set_stage(&notice, true, {});
        paint();
        set_stage(nullptr, false, {});
    }

    bool glimpse(bool read) override {
        set_stage(nullptr, false, key_list({{"Any key", "stop"}}));
        paint();
        if (read) mark_seen();
        return !terminal_->key_within(read ? reading_ms : glimpse_ms);
    }

private:
    void set_stage(const Menu* menu, bool listed, Passage keys) {
        stage_.menu = menu;
        stage_.listed = listed;
        stage_.keys = std::move(keys);
    }

    LogFit paint() {
        Canvas canvas = terminal_->canvas();
        const LogFit fit = draw_stage(canvas, stage_);
        if (fit.more) {
            const Box foot{0, canvas.bounds().height - 1, canvas.bounds().width, 1};
            canvas.fill(foot, {});
            canvas.write(foot, 1, 0, {" More: press any key ", Tone::selected});
        }
        terminal_->paint(canvas);
        map_ = fit.map;
        terminal_->hear_clicks(stage_.menu && stage_.menu->at);
        return fit;
    }

    /// The first key after all that is new in the log has been shown.
    Key next_key() {
        if (unread_) return *std::exchange(unread_, std::nullopt);
        while (true) {
            const LogFit fit = paint();
            const Key key = terminal_->next_key();
            if (!fit.more) return key;
            if (key.kind != Key::resize) stage_.rows_paged += fit.rows;
        }
    }

    void mark_seen() {
        Page& log = stage_.log;
        if (log.size() > longest_log) log.erase(log.begin(), log.end() - longest_log / 2);
        stage_.seen = log.size();
        stage_.rows_paged = 0;
    }

    /// A key that is meant for the grid begins the pointing, which then reads it.
    std::optional<std::size_t> pointing_row(const Menu& menu, const Key& key, bool up_and_down_too) {
        const bool is_an_arrow =
            key.kind == Key::left || key.kind == Key::right || (up_and_down_too && rows_moved_by(key, 0) != 0);
        if (!menu.at || !(is_an_arrow || key.is('\t') || key.kind == Key::click)) return std::nullopt;
        unread_ = key;
        return choice_keyed(menu, pointing_key);
    }

    /// The hints that fit, with room kept for `?`.
    Passage hints_of(const Menu& menu) const {
        Passage keys = key_list({{"?", "help"}});
        for (const Choice& choice : menu.choices) {
            if (choice.hint.empty()) continue;
            Passage longer = keys;
            add_key(longer,
                    choice.hint == "point" || (choice.key == 'w' && choice.hint == "move") ? "Arrows"
                    : choice.hint == "march"                                               ? "789 123"
                                                                                           : key_name(choice.key),
                    choice.hint);
            if (length(row_of(longer)) <= terminal_->canvas().bounds().width + 1) keys = std::move(longer);
        }
        return keys;
    }

    std::size_t await_command(const Menu& menu) {
        // A town has no picture, so its commands are always listed.
        const bool in_town = stage_.view->in_town() && menu.title.empty();
        while (true) {
            std::optional<std::size_t> chosen;
            set_stage(&menu, false, hints_of(menu));
            const Key key = in_town ? Key{Key::letter, '?'} : next_key();
            if (key.is('?')) {
                if (!in_town) mark_seen();
                chosen = await_choice(menu);
            } else if (key.kind == Key::page_up) {
                show_log();
            } else if (!(chosen = pointing_row(menu, key, true))) {
                chosen = choice_keyed(menu, stage_.view->mode() == Mode::exploring ? steering(key) : key.typed);
            }
            if (chosen) return *chosen;
        }
    }

    std::optional<std::size_t> await_choice(const Menu& menu) {
        const int count = length(menu.choices);
        while (true) {
            Passage keys = key_list({{"?", "help"}, {"Up/Down", "point"}, {"Enter", "choose"}});
            if (!menu.commands || !stage_.view->in_town()) add_key(keys, "Esc", "back");
            set_stage(&menu, true, std::move(keys));
            const Key key = next_key();
            if (key.kind == Key::escape || key.kind == Key::erase) return std::nullopt;
            if (key.is('?')) explain(menu);
            if (count == 0) continue;
            if (const std::optional<std::size_t> row = pointing_row(menu, key, false)) return row;
            if (key.is(enter_key)) return stage_.cursor;
            if (const std::optional<std::size_t> keyed = choice_keyed(menu, key.typed)) return keyed;
            const int moved = rows_moved_by(key, choices_to_a_page);
            const int cursor = static_cast<int>(stage_.cursor) + moved;
            stage_.cursor = static_cast<std::size_t>(std::abs(moved) == 1 ? (cursor + count) % count
                                                                          : std::clamp(cursor, 0, count - 1));
        }
    }

    /// The whole of a menu, with nothing cut short.
    void explain(const Menu& menu) {
        Page page = menu.body;
        page.emplace_back("Press the key beside a choice, or point at it and press Enter.", Tone::faint);
        if (grid_of(stage_.view)) page.emplace_back(battle_map_legend, Tone::faint);
        const std::string keys = keys_of(menu);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const Choice& choice = menu.choices[i];
            page.emplace_back(padded(key_name(keys[i]), 2), Tone::gold)
                .add(choice.label + "  ")
                .add(choice.refused.empty() ? choice.note : choice.refused,
                     choice.refused.empty() ? Tone::story : Tone::bad);
        }
        scroll_through(menu.title.empty() ? "What you can do" : menu.title, page, 0);
    }

    void show_log() { scroll_through("What has happened", stage_.log, INT_MAX); }

    void scroll_through(const std::string& title, const Page& page, int first) {
        while (true) {
            Canvas canvas = terminal_->canvas();
            const Box text{2, 1, std::min(canvas.bounds().width - 4, 96), std::max(1, canvas.bounds().height - 2)};
            const std::vector<Row> rows = wrapped(page, text.width);
            const int last = std::max(0, length(rows) - text.height);
            first = std::clamp(first, 0, last);
            Passage keys = key_list({{"Enter", first < last ? "more" : "go on"}});
            if (last > 0)
                keys = key_list({{"Enter", first < last ? "more" : "go on"}, {"Up/Down", "scroll"}, {"Esc", "close"}});
            draw_frame(canvas, title, keys);
            canvas.write(text, rows, first);
            terminal_->paint(canvas);
            const Key key = terminal_->next_key();
            const bool onward = key.is(enter_key) || key.is(' ');
            if (key.kind == Key::escape || key.is('q') || (onward && first == last)) return;
            first += onward ? text.height : rows_moved_by(key, text.height);
        }
    }

    static void edit(std::string& typed, const Key& key) {
        if (key.kind == Key::erase) {
            while (!typed.empty() && (typed.back() & 0xC0) == 0x80) typed.pop_back();
            if (!typed.empty()) typed.pop_back();
        } else if (key.kind == Key::letter && std::iswprint(static_cast<wint_t>(key.typed)) != 0) {
            std::array<char, MB_LEN_MAX> bytes{};
            std::mbstate_t state{};
            const std::size_t count = std::wcrtomb(bytes.data(), key.typed, &state);
            if (count <= bytes.size() && typed.size() + count <= longest_typed) typed.append(bytes.data(), count);
        }
    }

    std::unique_ptr<Terminal> terminal_;
    Stage stage_;
    MapWindow map_;
    bool was_listed_ = false;
    std::optional<Key> unread_;
};

}  // namespace

std::unique_ptr<Front> open_screen_front() {
    std::unique_ptr<Terminal> terminal = Terminal::open();
    return terminal ? std::make_unique<ScreenFront>(std::move(terminal)) : nullptr;
}

}  // namespace tenfoot::tui
