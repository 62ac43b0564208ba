#include "tenfoot/text/narrator.hpp"
#include "tui/screen/pictures.hpp"

namespace tenfoot::tui {
namespace {

/// A cell and its wall take two rows, and as many columns as make it look square if there is room.
constexpr int cell_rows = 2;
constexpr int roomy_width = 40;
constexpr int names_width = 20;
constexpr std::array legend{"H way home  < > stairs  + door  $ treasure  ! trap",
                            "M monsters  @ someone  \" writing  / lever  * a thing to try"};

/// The letters come round again on a level of many rooms.
char letter_of(std::size_t area) { return static_cast<char>('a' + area % 26); }

/// One side of a cell, as seen from whichever side of it is on the map; nothing if neither is.
std::optional<EdgeView> edge_between(const MapView& map, Cell cell, Direction side) {
    if (map.shows(cell)) return map.edge(cell, side);
    if (map.shows(cell.toward(side))) return map.edge(cell.toward(side), opposite(side));
    return std::nullopt;
}

bool is_drawn(const MapView& map, Cell cell, Direction side) {
    const std::optional<EdgeView> edge = edge_between(map, cell, side);
    return edge && edge->kind != EdgeKind::open;
}

/// The north-west corner of a cell.
wchar_t corner_of(const MapView& map, Cell cell) {
    constexpr std::wstring_view by_arms = L" │─└││┌├─┘─┴┐┤┬┼";
    return by_arms[(is_drawn(map, cell.toward(Direction::north), Direction::west) ? 1U : 0U) |
                   (is_drawn(map, cell, Direction::north) ? 2U : 0U) |
                   (is_drawn(map, cell, Direction::west) ? 4U : 0U) |
                   (is_drawn(map, cell.toward(Direction::west), Direction::north) ? 8U : 0U)];
}

Glyph side_of(const MapView& map, Cell cell, Direction side) {
    const std::optional<EdgeView> edge = edge_between(map, cell, side);
    if (!edge || edge->kind == EdgeKind::open) return {};
    if (edge->kind == EdgeKind::door) return {edge->door_open == true ? L'\'' : L'+', Tone::gold};
    return {side == Direction::north ? L'─' : L'│'};
}

/// Along one axis, the centre of a view of `room` cells that holds `focus` and as much as it can of what is mapped.
int middle_of(const std::vector<Cell>& mapped, Cell focus, auto Cell::* axis, int room) {
    int least = focus.*axis, most = least;
    for (const Cell& cell : mapped) least = std::min<int>(least, cell.*axis), most = std::max<int>(most, cell.*axis);
    const int reach = std::max(0, room / 2 - 1);
    return most - least < 2 * reach ? (least + most) / 2 : std::clamp<int>(focus.*axis, least + reach, most - reach);
}

}  // namespace

std::vector<MapMark> marks_on(const MapView& map) {
    std::vector<MapMark> marks;
    for (const Landmark& feature : map.features()) {
        constexpr EnumArray<Figure, wchar_t> letters{{L'$', L'$', L'@', L'"', L'/', L'*'}};
        marks.push_back(
            {feature.cell, {letters[feature.figure], feature.figure <= Figure::pile ? Tone::gold : Tone::story}});
    }
    for (const AreaView& area : map.areas()) {
        if (area.trap_found) marks.push_back({area.cell, {L'!', Tone::bad}});
        if (!area.monsters.empty()) marks.push_back({area.cell, {L'M', Tone::bad}});
    }
    for (const WayView& way : map.ways()) {
        if (!way.side) marks.push_back({way.cell, {way.kind == TransitionKind::stairs_up ? L'<' : L'>', Tone::good}});
    }
    if (const std::optional<Cell> entrance = map.entrance()) marks.push_back({*entrance, {L'H', Tone::good}});
    return marks;
}

void draw_automap(Canvas& canvas, const Box& box, const PlayerView& view, Cell focus, bool pointing) {
    const MapView map = *view.map();
    const int columns = box.width >= roomy_width ? 4 : 3;
    const std::vector<Cell> mapped = pointing ? map.cells() : std::vector<Cell>();
    const Cell centre{middle_of(mapped, focus, &Cell::x, box.width / columns),
                      middle_of(mapped, focus, &Cell::y, box.height / cell_rows + 1)};
    const auto put = [&](Cell cell, int right, int down, Glyph glyph) {
        canvas.put(box, box.width / 2 + (cell.x - centre.x) * columns + right - columns / 2,
                   box.height / 2 + (cell.y - centre.y) * cell_rows + down - 1, glyph);
    };
    const auto mark = [&](Cell cell, Glyph glyph) { put(cell, columns / 2, 1, glyph); };

    const int across = box.width / columns / 2 + 1;
    const int along = box.height / cell_rows / 2 + 1;
    for (int y = centre.y - along; y <= centre.y + along; ++y) {
        for (int x = centre.x - across; x <= centre.x + across; ++x) {
            const Cell cell{x, y};
            put(cell, 0, 0, {corner_of(map, cell)});
            put(cell, 0, 1, side_of(map, cell, Direction::west));
            const Glyph north = side_of(map, cell, Direction::north);
            for (int right = 1; right < columns; ++right) {
                put(cell, right, 0, north.tone == Tone::gold && right != columns / 2 ? Glyph{L'─'} : north);
            }
            if (map.shows(cell)) mark(cell, {L'·', map.stood_on(cell) ? Tone::plain : Tone::faint});
        }
    }
    for (const MapMark& each : marks_on(map)) mark(each.cell, each.glyph);
    constexpr EnumArray<Direction, wchar_t> arrows{{L'↑', L'→', L'↓', L'←'}};
    mark(view.position()->cell, {arrows[view.position()->facing], Tone::selected});
    if (!pointing) return;
    const std::vector<AreaView> areas = map.areas();
    for (std::size_t i = 0; i < areas.size(); ++i) put(areas[i].cell, 1, 1, {letter_of(i), Tone::story});
    put(focus, 1, 1, {L'[', Tone::strong});
    put(focus, columns - 1, 1, {L']', Tone::strong});
}

void draw_whole_map(Canvas& canvas, const Box& box, const PlayerView& view, Cell focus) {
    const int rows = box.height - length(legend) - 1;
    for (int line = 0; line < length(legend); ++line)
        canvas.write(box, 1, rows + 1 + line, {legend[static_cast<std::size_t>(line)], Tone::faint});

    const MapView map = *view.map();
    const std::vector<AreaView> areas = map.areas();
    const auto is_in_focus = [&](const AreaView& area) { return map.shares_area(area.cell, focus); };
    const auto in_focus = static_cast<int>(std::ranges::find_if(areas, is_in_focus) - areas.begin());
    if (const AreaView* area = first_where(areas, is_in_focus)) {
        const std::string monsters =
            area->monsters.empty() ? "" : ": " + english_plural(english_name(area->monsters.view()));
        canvas.write(box, 1, rows, Passage(area->name.str(), Tone::strong).add(monsters, Tone::bad));
    }
    const int first = std::max(0, std::min(in_focus - rows / 2, length(areas) - rows));
    for (int shown = first; shown < std::min(first + rows, length(areas)); ++shown) {
        const auto place = static_cast<std::size_t>(shown);
        Passage line(std::string{letter_of(place), ' '}, Tone::story);
        line.add((areas[place].name.empty() ? areas[place].id : areas[place].name).str(),
                 shown == in_focus ? Tone::selected : Tone::plain);
        canvas.write({box.left, box.top, names_width, rows}, 1, shown - first, line);
    }
    draw_automap(canvas, {box.left + names_width, box.top, box.width - names_width, rows}, view, focus, true);
}

}  // namespace tenfoot::tui
