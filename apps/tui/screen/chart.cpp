#include "guide/words.hpp"
#include "tui/screen/pictures.hpp"

/// The party's chart of a hex map. Each hex is a block of characters, and even columns lie half a block lower.
namespace tenfoot::tui {
namespace {

constexpr int hex_columns = 6;
constexpr int hex_rows = 2;
constexpr std::array chart_legend{"@ the party  # town  > dungeon  * place  $ goods  + body  \\ | / road or river",
                                  ". open  , grass  : farms  T forest  n hills  ^ peaks  _ barren  ' desert",
                                  "& jungle  % swamp  ~ water"};

Glyph ground_of(Terrain terrain) {
    constexpr EnumArray<Terrain, wchar_t> letters{
        {L'.', L',', L':', L':', L'T', L'n', L'_', L'\'', L'&', L'%', L'^', L'~'}};
    constexpr EnumSet lush{Terrain::grassland, Terrain::forest, Terrain::jungle, Terrain::swamp};
    return {letters[terrain], terrain == Terrain::water ? Tone::story : lush.has(terrain) ? Tone::good : Tone::faint};
}

/// Where the middle of each hex is drawn.
struct Sheet {
    Canvas& canvas;
    const Box& box;
    Hex centre;

    void put(Hex hex, int right, int down, Glyph glyph) const {
        const auto line = [](Hex one) { return hex_rows * one.row + (one.column % 2 == 0 ? 1 : 0); };
        canvas.put(box, box.width / 2 + (hex.column - centre.column) * hex_columns + right,
                   box.height / 2 + line(hex) - line(centre) + down, glyph);
    }
};

void draw_routes(const Sheet& sheet, const HexView& hex) {
    constexpr EnumArray<RouteKind, Tone> tones{{Tone::gold, Tone::plain, Tone::story}};
    for (const RouteKind kind : {RouteKind::river, RouteKind::trail, RouteKind::road}) {
        const HexSides sides = hex.sides_of(kind).value_or(HexSides());
        const auto stroke = [&](HexDirection side, int right, int down, wchar_t letter) {
            if (sides.has(side)) sheet.put(hex.at(), right, down, {letter, tones[kind]});
        };
        stroke(HexDirection::north, 0, -1, L'|');
        stroke(HexDirection::south, 0, 1, L'|');
        stroke(HexDirection::northeast, 3, 0, L'/');
        stroke(HexDirection::southwest, -3, 1, L'/');
        stroke(HexDirection::southeast, 3, 1, L'\\');
        stroke(HexDirection::northwest, -3, 0, L'\\');
    }
}

/// Along one axis, the centre of a view of so many hexes that holds `focus`, and as little as it can of what is off the
/// map.
int middle_of_chart(int focus, int size, int room) {
    const int reach = std::max(0, (room - 1) / 2);
    return size <= 2 * reach + 1 ? (size + 1) / 2 : std::clamp(focus, 1 + reach, size - reach);
}

}  // namespace

void draw_chart(Canvas& canvas, const Box& box, const PlayerView& view, Hex focus, bool pointing) {
    const TravelView travel = *view.travel();
    const ChartView chart = travel.chart();
    const int across = box.width / hex_columns, along = (box.height - 1) / hex_rows;
    const Sheet sheet{
        canvas,
        box,
        {middle_of_chart(focus.column, chart.width(), across), middle_of_chart(focus.row, chart.height(), along)}};
    std::vector<HexView> drawn;
    for (int column = sheet.centre.column - across; column <= sheet.centre.column + across; ++column) {
        for (int row = sheet.centre.row - along; row <= sheet.centre.row + along; ++row) {
            const std::optional<HexView> hex = chart.hex({column, row});
            if (!hex && chart.contains({column, row})) sheet.put({column, row}, 0, 0, {L'·', Tone::faint});
            if (!hex) continue;
            drawn.push_back(*hex);
            for (int right = -2; right <= 2; ++right) sheet.put(hex->at(), right, 0, ground_of(hex->terrain()));
        }
    }
    for (const HexView& hex : drawn) {
        draw_routes(sheet, hex);
        if (!hex.name().empty()) sheet.put(hex.at(), 0, 0, {L'*', Tone::strong});
    }
    for (const LandmarkView& landmark : travel.landmarks()) {
        if (landmark.at) sheet.put(*landmark.at, 0, 0, {L'*', Tone::strong});
    }
    constexpr EnumArray<ChartMarkKind, wchar_t> letters{{L'>', L'$', L'+', L'$'}};
    for (const ChartMarkView& mark : chart.marks())
        sheet.put(mark.at, 1, 0, {letters[mark.kind], mark.kind == ChartMarkKind::dungeon ? Tone::bad : Tone::gold});
    for (const HexView& hex : drawn) {
        if (!hex.town_id().empty()) sheet.put(hex.at(), 0, 0, {L'#', Tone::gold});
    }
    sheet.put(travel.at(), -1, 0, {L'@', Tone::selected});
    if (!pointing) return;
    sheet.put(focus, -2, 0, {L'[', Tone::strong});
    sheet.put(focus, 2, 0, {L']', Tone::strong});
}

void draw_whole_chart(Canvas& canvas, const Box& box, const PlayerView& view, Hex focus) {
    std::vector<Row> foot;
    for (const char* line : chart_legend)
        std::ranges::move(wrapped(Passage(line, Tone::faint), box.width - 2), std::back_inserter(foot));
    const int rows = box.height - length(foot) - 1;
    canvas.write({box.left + 1, box.top + rows + 1, box.width - 2, length(foot)}, foot);

    const ChartView chart = view.travel()->chart();
    const std::optional<HexView> hex = chart.hex(focus);
    Passage caption(guide::words(focus.to_wire(), ": ", hex ? guide::hex_text(*hex) : "unknown land"), Tone::strong);
    for (const ChartMarkView& mark : chart.marks()) {
        if (mark.at == focus && !mark.name.empty()) caption.add(guide::words(". ", mark.name), Tone::gold);
    }
    canvas.write(box, 1, rows, caption);
    draw_chart(canvas, {box.left, box.top, box.width, rows}, view, focus, true);
}

}  // namespace tenfoot::tui
