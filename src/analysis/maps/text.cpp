#include <fmt/format.h>

#include "analysis/maps/symbols.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr std::array<std::pair<char, std::string_view>, 14> symbol_meanings{{
    {symbol::party, "the party"},
    {symbol::entrance, "entrance"},
    {symbol::up, "way up"},
    {symbol::down, "way down"},
    {symbol::cache, "cache"},
    {symbol::feature, "feature"},
    {symbol::trap, "trap"},
    {symbol::door, "door"},
    {symbol::locked, "locked"},
    {symbol::secret, "secret"},
    {symbol::stuck, "stuck"},
    {symbol::ajar, "open door"},
    {symbol::gated, "gated"},
    {symbol::passage, "passage"},
}};

class Canvas {
public:
    explicit Canvas(const Sheet& sheet)
        : origin_(sheet.origin),
          rows_(static_cast<std::size_t>(symbol::cell_rows * sheet.height + 1),
                std::string(static_cast<std::size_t>(symbol::cell_columns * sheet.width + 1), ' ')) {
        // Two corners fix the level's size, whatever rock lies along its rim.
        rows_.front().front() = rows_.back().back() = '+';
    }

    void draw(const MapTile& tile) {
        const int x = symbol::cell_columns * (tile.cell.x - origin_.x) + 2;
        const int y = symbol::cell_rows * (tile.cell.y - origin_.y) + 1;
        if (tile.label.empty()) {
            at(x, y) = tile.mark == ' ' ? symbol::corridor : tile.mark;
        } else {
            if (tile.label.size() > 1) at(x - 1, y) = tile.label.front();
            at(x, y) = tile.label.back();
            at(x + 1, y) = tile.mark;
        }
        for (const Direction side : values_of<Direction>) {
            const Cell step = Cell{}.toward(side);
            if (tile.sides[side] != symbol::open) draw_side(tile.sides[side], x + 2 * step.x, y + step.y, step.x == 0);
        }
    }

    std::string text() const {
        std::string text;
        for (const std::string& row : rows_) text.append(row, 0, row.find_last_not_of(' ') + 1) += '\n';
        return text;
    }

private:
    char& at(int x, int y) { return rows_[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)]; }

    void draw_side(char side, int x, int y, bool runs_across) {
        if (runs_across) {
            at(x - 2, y) = at(x + 2, y) = '+';
            at(x - 1, y) = at(x + 1, y) = '-';
        } else {
            at(x, y - 1) = at(x, y + 1) = '+';
        }
        at(x, y) = side == symbol::wall && runs_across ? '-' : side;
    }

    Cell origin_;
    std::vector<std::string> rows_;
};

}  // namespace

std::string symbol::grid_text(const Sheet& sheet) {
    Canvas canvas(sheet);
    for (const MapTile& tile : sheet.tiles) canvas.draw(tile);
    return canvas.text();
}

std::vector<KeyLine> symbol::legend(const Sheet& sheet) {
    std::vector<KeyLine> lines;
    for (const auto& [letter, meaning] : symbol_meanings) {
        const auto uses = [&](const MapTile& tile) {
            return tile.mark == letter || contains(tile.sides.values, letter);
        };
        if (any_of(sheet.tiles, uses)) lines.push_back({std::string(1, letter), std::string(meaning)});
    }
    return lines;
}

std::string sheet_text(const Sheet& sheet) {
    std::string text = sheet.title + '\n' + symbol::grid_text(sheet);
    for (const KeyLine& line : symbol::legend(sheet)) text += line.label + ' ' + line.text + "  ";
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
    for (const KeyLine& line : sheet.key) text += fmt::format("{:>2}  {}\n", line.label, line.text);
    return printable(text);
}

}  // namespace tenfoot
