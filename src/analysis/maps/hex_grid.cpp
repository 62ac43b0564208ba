#include "analysis/maps/hex_grid.hpp"

#include <fmt/format.h>

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr int hex_margin = 6;
constexpr std::size_t widest_hex_legend = 90;

char mark_of(Emblem emblem) {
    switch (emblem) {
        case Emblem::town:
        case Emblem::home: return symbol::town_hex;
        case Emblem::castle: return symbol::castle_hex;
        case Emblem::dungeon:
        case Emblem::hidden_dungeon: return symbol::dungeon_hex;
        case Emblem::party: return '&';
        default: return symbol::place_hex;
    }
}

char crossing_of(RouteKind kind) { return kind == RouteKind::road ? '=' : kind == RouteKind::trail ? ':' : '%'; }

class HexCanvas {
public:
    explicit HexCanvas(const RegionSheet& sheet)
        : lines_(static_cast<std::size_t>(2 * sheet.height + (sheet.width > 1 ? 3 : 2)),
                 std::string(static_cast<std::size_t>(hex_margin + 4 * sheet.width + 1), ' ')) {
        for (int column = 1; column <= sheet.width; ++column)
            write(x_of({column, 1}) - 1, 0, fmt::format("{:02}", column));
        for (int row = 1; row <= sheet.height; ++row) write(2, y_of({1, row}), fmt::format("{:02}", row));
    }

    void draw(Hex hex, std::optional<Terrain> terrain) {
        write(x_of(hex) - 1, y_of(hex) - 1, "___");
        write(x_of(hex) - 2, y_of(hex), fmt::format("/ {} \\", terrain ? symbol::letter_of(*terrain) : ' '));
        write(x_of(hex) - 2, y_of(hex) + 1, "\\___/");
    }

    void mark(Hex hex, char mark) { write(x_of(hex) + (mark == symbol::dungeon_hex ? -1 : 1), y_of(hex), {&mark, 1}); }

    /// A side is drawn on the line of the lower hex's letter, or on the line above that.
    void cross(Hex from, Hex to, char letter) {
        const int lower = std::max(y_of(from), y_of(to));
        write((x_of(from) + x_of(to)) / 2, from.column == to.column ? lower - 1 : lower, {&letter, 1});
    }

    std::string text() const {
        std::string text;
        for (const std::string& line : lines_) text.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
        return text;
    }

private:
    static int x_of(Hex hex) { return hex_margin + 4 * hex.column - 2; }
    static int y_of(Hex hex) { return 2 * hex.row + (hex.column % 2 == 0 ? 1 : 0); }
    void write(int x, int y, std::string_view letters) {
        lines_[static_cast<std::size_t>(y)].replace(static_cast<std::size_t>(x), letters.size(), letters);
    }

    std::vector<std::string> lines_;
};

}  // namespace

std::string hex_number(Hex hex) { return hex.to_wire().str(); }

std::string zone_letter(std::size_t index) {
    return (index < 26 ? "" : zone_letter(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

std::string_view emblem_words(Emblem emblem) {
    return emblem == Emblem::home             ? "home town"
           : emblem == Emblem::hidden_dungeon ? "hidden dungeon"
           : emblem == Emblem::party          ? "the party"
                                              : name_of(emblem);
}

std::string symbol::hex_grid_text(const RegionSheet& sheet, bool with_routes) {
    HexCanvas canvas(sheet);
    for (int row = 1; row <= sheet.height; ++row) {
        for (int column = 1; column <= sheet.width; ++column)
            canvas.draw({column, row}, sheet.terrain_at({column, row}));
    }
    for (const Marker& marker : sheet.markers) canvas.mark(marker.at, mark_of(marker.emblem));
    for (const RouteKind kind : {RouteKind::river, RouteKind::trail, RouteKind::road}) {
        for (const Route& route : sheet.routes) {
            for (std::size_t i = 1; with_routes && route.kind == kind && i < route.path.size(); ++i)
                canvas.cross(route.path[i - 1], route.path[i], crossing_of(kind));
        }
    }
    return canvas.text();
}

std::string symbol::hex_legend_text(const RegionSheet& sheet, std::string_view line_break) {
    std::string text;
    std::size_t line_start = 0;
    const auto add = [&](char letter, std::string_view meaning) {
        const bool is_full = text.size() - line_start + meaning.size() > widest_hex_legend;
        if (!text.empty()) text += is_full ? line_break : "  ";
        if (is_full) line_start = text.size();
        text += fmt::format("{} {}", letter, meaning);
    };
    for (const Terrain terrain : values_of<Terrain>) {
        if (contains(sheet.terrain, terrain)) add(letter_of(terrain), name_of(terrain));
    }
    for (const Emblem emblem : {Emblem::town, Emblem::place, Emblem::castle, Emblem::dungeon, Emblem::party}) {
        if (any_of(sheet.markers, [&](const Marker& one) { return mark_of(one.emblem) == mark_of(emblem); }))
            add(mark_of(emblem), emblem_words(emblem));
    }
    return text;
}

std::string region_text(const RegionSheet& sheet) {
    std::string text = sheet.title + '\n' + symbol::hex_grid_text(sheet, true) + symbol::hex_legend_text(sheet, "\n");
    const char* lead = "\nOn a side:";
    for (const RouteKind kind : values_of<RouteKind>) {
        if (any_of(sheet.routes, [&](const Route& one) { return one.kind == kind; }))
            text += fmt::format("{}  {} {}", std::exchange(lead, ""), crossing_of(kind), name_of(kind));
    }
    text += '\n';
    std::vector<Marker> markers = sheet.markers;
    std::ranges::sort(markers, {},
                      [](const Marker& one) { return std::tie(one.at.column, one.at.row, one.emblem, one.name); });
    for (const Marker& one : markers) {
        const std::string_view what = emblem_words(one.emblem);
        text += fmt::format("{}  {}\n", hex_number(one.at),
                            one.name.empty() ? std::string(what) : fmt::format("{} ({})", one.name, what));
    }
    for (const Route& route : sheet.routes) {
        if (!route.name.empty())
            text += fmt::format("{}  {} ({}), to {}\n", hex_number(route.path.front()), route.name.view(),
                                name_of(route.kind), hex_number(route.path.back()));
    }
    return printable(text);
}

std::string atlas_text(const std::optional<RegionSheet>& region, std::span<const Sheet> levels) {
    std::string text = region ? region_text(*region) + '\n' : "";
    for (const Sheet& sheet : levels) text += sheet_text(sheet) + '\n';
    return text;
}

}  // namespace tenfoot
