#include "tui/screen/layout.hpp"

#include "tenfoot/detail/base/ranges.hpp"
#include "tui/screen/pictures.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {
namespace {

constexpr int least_columns = 60;
constexpr int least_rows = 18;
constexpr int least_log_rows = 3;
constexpr int note_rows = 2;
constexpr int rows_for_room_pane = 32;
constexpr int columns_for_both = 110;  // The corridor stays beside a menu.
constexpr int columns_for_foes = 80;
constexpr int picture_columns = 16;
constexpr int widest_text = 100;

bool has_notes(const Menu& menu) {
    return any_of(menu.choices, [](const Choice& choice) { return !choice.note.empty() || !choice.refused.empty(); });
}

/// The choices, in as many columns as make them all fit, or else in one that scrolls.
void draw_choices(Canvas& canvas, const Box& box, const Menu& menu, int cursor) {
    if (box.height < 1) return;
    const std::string keys = keys_of(menu);
    const int count = length(menu.choices);
    const int indent = contains(keys, enter_key) ? 6 : contains(keys, pointing_key) ? 4 : 2;
    int widest = 0;
    for (const Choice& choice : menu.choices) widest = std::max(widest, indent + length(row_of(choice.label)) + 1);
    const int columns = (count + box.height - 1) / box.height;
    const bool scrolls = columns > 1 && columns * widest > box.width;
    const int first = scrolls ? std::clamp(cursor - box.height / 2, 0, count - box.height) : 0;
    const int width = scrolls ? box.width - 2 : box.width / std::max(columns, 1);
    for (int i = first; i < (scrolls ? first + box.height : count); ++i) {
        const auto index = static_cast<std::size_t>(i);
        const bool greyed = !menu.choices[index].refused.empty();
        Passage line(padded(key_name(keys[index]), static_cast<std::size_t>(indent)),
                     greyed ? Tone::faint : Tone::gold);
        line.add(menu.choices[index].label, i == cursor ? Tone::selected : greyed ? Tone::faint : Tone::plain);
        canvas.write({box.left + (i - first) / box.height * width, box.top + (i - first) % box.height, width, 1}, 0, 0,
                     line);
    }
    if (first > 0) canvas.put(box, box.width - 1, 0, {L'↑', Tone::gold});
    if (scrolls && first + box.height < count) canvas.put(box, box.width - 1, box.height - 1, {L'↓', Tone::gold});
}

/// Under `?` outside town, the commands need all the room.
bool lists_commands_below(const Stage& stage) { return stage.listed && stage.menu->commands && !stage.view->in_town(); }

std::vector<Row> heading_of(const Stage& stage, int width) {
    const Menu& menu = *stage.menu;
    if (lists_commands_below(stage)) return {row_of({"What you can do now", Tone::strong}), {}};
    std::vector<Row> rows = wrapped(menu.body, std::min(width, widest_text));
    if (stage.listed && !rows.empty()) rows.emplace_back();
    if (!menu.title.empty()) rows.insert(rows.begin(), row_of({menu.title, Tone::strong}));
    return rows;
}

int rows_wanted(const Stage& stage, int width) {
    const int heading = length(heading_of(stage, width));
    if (!stage.listed) return heading;
    const int choices = length(stage.menu->choices);
    return heading + (stage.menu->commands ? (choices + 1) / 2 : choices) + (has_notes(*stage.menu) ? note_rows : 0);
}

void draw_menu(Canvas& canvas, const Box& box, const Stage& stage) {
    const Menu& menu = *stage.menu;
    const std::vector<Row> heading = heading_of(stage, box.width);
    if (!stage.listed) return canvas.write(box, heading);
    const int notes = has_notes(menu) ? note_rows : 0;
    const int above = std::min(length(heading), box.height - notes - std::min(length(menu.choices), 4));
    canvas.write({box.left, box.top, box.width, above}, heading);
    draw_choices(canvas, {box.left, box.top + above, box.width, box.height - above - notes}, menu,
                 static_cast<int>(stage.cursor));
    if (notes == 0) return;
    const Choice& pointed = menu.choices[stage.cursor];
    const Passage note =
        pointed.refused.empty() ? Passage(pointed.note, Tone::story) : Passage(pointed.refused, Tone::bad);
    canvas.write({box.left, box.bottom() - notes, box.width, notes}, wrapped(note, box.width));
}

void draw_rule(Canvas& canvas, int y) { canvas.fill({0, y, canvas.bounds().width, 1}, {L'─', Tone::faint}); }

void draw_divider(Canvas& canvas, int x, const Box& panes) {
    canvas.fill({x, panes.top, 1, panes.height}, {L'│', Tone::faint});
    canvas.put(canvas.bounds(), x, panes.bottom(), {L'┴', Tone::faint});
}

/// The corridor, the map or the menu, and the party. Returns the first row below them.
int draw_panes(Canvas& canvas, const Box& inside, const Stage& stage) {
    const PlayerView* view = lists_commands_below(stage) ? nullptr : stage.view;
    const bool below = view && view->position();
    const bool has_menu = stage.menu && (stage.listed || !stage.menu->body.empty());
    const int usual_height = std::clamp(inside.height / 2, 9, 21) | 1;
    const int roster = !view ? 0 : inside.width >= columns_for_both ? 33 : 27;
    const bool facing_foes = view && view->encounter() && !stage.listed && inside.width >= columns_for_foes;
    const bool pictured = facing_foes || (below && (!has_menu || inside.width >= columns_for_both));
    const int roomy = std::min(2 * usual_height + 3, (inside.width - roster) / 2 - (has_menu ? 12 : 0)) | 1;
    const int corridor = !pictured ? 0 : facing_foes ? std::max(picture_columns, roomy) : roomy;
    const int left = pictured ? corridor + 2 : 1;
    Box middle{left, inside.top, inside.width - left - roster - 1, usual_height};
    if (has_menu) {
        const int most = inside.height - 1 - (stage.view || stage.seen < stage.log.size() ? least_log_rows : 0);
        middle.height = std::min(std::max(rows_wanted(stage, middle.width), usual_height), most);
    }
    draw_rule(canvas, middle.bottom());
    if (pictured) {
        (view->encounter() ? draw_foes : draw_corridor)(canvas, {0, inside.top, corridor, usual_height}, *view);
        draw_divider(canvas, corridor, middle);
    }
    if (has_menu) draw_menu(canvas, middle, stage);
    if (below && !has_menu) draw_automap(canvas, middle, *view, view->position()->cell);
    if (view && view->outdoors() && !has_menu && !pictured) draw_chart(canvas, middle, *view, view->travel()->at());
    if (view) {
        draw_divider(canvas, middle.right(), middle);
        draw_roster(canvas, {middle.right() + 1, middle.top, roster, middle.height}, *view);
    }
    return middle.bottom() + 1;
}

Highlights highlights_of(const Stage& stage) {
    if (!stage.menu) return {};
    Highlights highlights{stage.menu->figure, stage.menu->in_reach, {}, stage.pointer};
    const bool has_a_row = stage.listed && stage.cursor < stage.menu->choices.size();
    const Choice* shown = stage.pointer ? (stage.pointed ? &*stage.pointed : nullptr)
                          : has_a_row   ? &stage.menu->choices[stage.cursor]
                                        : nullptr;
    if (shown) highlights.squares = shown->squares;
    if (shown && !stage.pointer) highlights.pointer = shown->square;
    return highlights;
}

/// The grid, with the party beside it, or the menu. Returns the first row below them.
int draw_battle_panes(Canvas& canvas, const Box& inside, const Stage& stage, MapWindow& window) {
    const int side = stage.listed ? std::min(inside.width / 2, 56) : inside.width >= columns_for_both ? 33 : 27;
    const Box left{0, inside.top, inside.width - side - 1, std::clamp(inside.height * 2 / 3, 9, 30)};
    std::vector<Row> words = stage.menu && !stage.listed ? heading_of(stage, left.width - 1) : std::vector<Row>();
    const int below = std::clamp(length(words), note_rows, left.height / 2);
    if (stage.pointer) {
        const Choice pointed = stage.pointed.value_or(Choice{.refused = "Nothing can be done there."});
        words = wrapped(
            pointed.refused.empty() ? Passage(pointed.label, Tone::strong) : Passage(pointed.refused, Tone::faint),
            left.width - 1);
    }
    window = draw_battle_map(canvas, {0, left.top, left.width, left.height - below}, *stage.view, highlights_of(stage));
    canvas.write({1, left.bottom() - below, left.width - 1, below}, words);
    draw_rule(canvas, left.bottom());
    draw_divider(canvas, left.right(), left);
    const Box right{left.right() + 1, left.top, side, left.height};
    stage.listed ? draw_menu(canvas, right, stage) : draw_roster(canvas, right, *stage.view);
    return left.bottom() + 1;
}

/// Returns the first row below it.
int draw_room_pane(Canvas& canvas, const Box& box, const PlayerView& view) {
    const std::optional<RoomView> room = view.room();
    if (!room || room->description().empty() || box.height < 2 * least_log_rows + 2) return box.top;
    const std::vector<Row> rows = wrapped({room->description().str(), Tone::story}, box.width);
    const int height = std::min(length(rows), box.height - least_log_rows - 1);
    canvas.write({box.left, box.top, box.width, height}, rows);
    draw_rule(canvas, box.top + height);
    return box.top + height + 1;
}

/// What is new keeps its colours, and what has been seen fades.
LogFit draw_log(Canvas& canvas, const Box& box, const Stage& stage) {
    const std::span<const Passage> log = stage.log;
    const std::size_t old = std::min(stage.seen, static_cast<std::size_t>(box.height));
    std::vector<Row> rows = wrapped(log.subspan(stage.seen - old, old), box.width);
    for (Row& row : rows) {
        for (Glyph& glyph : row) glyph.tone = Tone::faint;
    }
    const int unread = length(rows) + stage.rows_paged;
    std::ranges::move(wrapped(log.subspan(stage.seen), box.width), std::back_inserter(rows));
    const int last_page = std::max(0, length(rows) - box.height);
    canvas.write(box, rows, std::min(unread, last_page));
    return {box.height, unread < last_page};
}

}  // namespace

bool has_room_pane(const Canvas& canvas) { return canvas.bounds().height >= rows_for_room_pane; }

Box draw_frame(Canvas& canvas, const std::string& title, const Passage& keys) {
    const Box& all = canvas.bounds();
    draw_rule(canvas, 0);
    canvas.write(all, 1, 0, {words(" ", title, " "), Tone::strong});
    canvas.write(all, 1, all.height - 1, keys);
    return {0, 1, all.width, all.height - 2};
}

LogFit draw_stage(Canvas& canvas, const Stage& stage) {
    const Box& all = canvas.bounds();
    if (all.width < least_columns || all.height < least_rows) {
        canvas.write(all, wrapped(words("The window is too small. Tenfoot is best at 80 by 24 or more."), all.width));
        return {};
    }
    const Box inside = draw_frame(canvas, stage.view ? guide::place_text(*stage.view) : "Tenfoot", stage.keys);
    if (stage.view) {
        Row status = row_of(guide::status_of(*stage.view).add(" "));
        status.insert(status.begin(), Glyph{});
        canvas.write(all, all.width - length(status) - 1, 0, status);
    }
    const auto rest_from = [&](int top) {
        return Box{1, top, std::min(all.width - 2, widest_text), inside.bottom() - top};
    };
    // Sheets and the like need the room more than the grid does.
    const bool needs_the_room =
        stage.listed && (stage.menu->commands || length(wrapped(stage.menu->body, widest_text)) > note_rows);
    if (grid_of(stage.view) && (!needs_the_room || (!stage.menu->commands && !stage.menu->figure.empty()))) {
        MapWindow window;
        LogFit fit = draw_log(canvas, rest_from(draw_battle_panes(canvas, inside, stage, window)), stage);
        fit.map = window;
        return fit;
    }
    int top = draw_panes(canvas, inside, stage);
    if (stage.view && has_room_pane(canvas)) top = draw_room_pane(canvas, rest_from(top), *stage.view);
    return draw_log(canvas, rest_from(top), stage);
}

std::string keys_of(const Menu& menu) {
    std::string free = "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (const Choice& choice : menu.choices) std::erase(free, choice.key);
    std::string keys;
    std::size_t dealt = 0;
    for (const Choice& choice : menu.choices) {
        keys += choice.key != 0 || menu.commands || dealt == free.size() ? choice.key : free[dealt++];
    }
    return keys;
}

void add_key(Passage& keys, const std::string& key, const std::string& does) {
    keys.add(key, Tone::gold).add(words(" ", does, "  "));
}

std::string key_name(char key) {
    return key == enter_key ? "Enter" : key == 0 ? "" : key == pointing_key ? "Tab" : std::string(1, key);
}

}  // namespace tenfoot::tui
