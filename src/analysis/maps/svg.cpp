#include <fmt/format.h>

#include "analysis/maps/symbols.hpp"
#include "analysis/markup.hpp"

namespace tenfoot {
namespace {

constexpr int cell_pixels = 32, margin_pixels = 16, line_pixels = 18;
/// Text is not measured, so a line is given room for wide letters.
constexpr int letter_pixels = 8;
constexpr std::size_t longest_line = 90;
constexpr std::array<std::string_view, 5> tints{"#fde3c8", "#fbbd8c", "#f58f5c", "#e25d3d", "#c0302a"};

/// Cut between characters, and not within one.
std::string clipped(std::string text) {
    if (text.size() <= longest_line) return text;
    std::size_t end = longest_line;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0) == 0x80) --end;
    return text.erase(end) + "...";
}

class Picture {
public:
    explicit Picture(const Shading* shading) : shading_(shading) {}

    void add(const Sheet& sheet) {
        write_line(sheet.title, " font-weight='bold'");
        top_ += line_pixels / 2;
        greatest_ = shading_ ? shading_->greatest : 0;
        for (const Tile& tile : sheet.tiles) greatest_ = std::max(greatest_, count_at(tile.cell));
        draw_grid(sheet);
        if (greatest_ > 0) draw_scale();
        std::string symbols;
        for (const KeyLine& line : symbol::legend(sheet)) {
            symbols += fmt::format("{}{} {}", symbols.empty() ? "" : ", ", line.label, line.text);
            if (symbols.size() > 40) write_line(std::exchange(symbols, {}), " fill='#666'");
        }
        if (!symbols.empty()) write_line(symbols, " fill='#666'");
        for (const KeyLine& line : sheet.key) write_line(line.label + ": " + line.text);
        top_ += margin_pixels;
    }

    std::string finish() const {
        return fmt::format(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' role='img' "
            "font-family='sans-serif' font-size='13' fill='#222'>\n<rect width='{0}' height='{1}' fill='#fff'/>\n"
            "{2}</svg>\n",
            width_ + 2 * margin_pixels, top_, body_);
    }

private:
    std::int64_t count_at(Cell cell) const { return shading_ ? shading_->count(cell) : 0; }
    /// The counts that each tint covers.
    std::int64_t band() const { return (greatest_ + std::ssize(tints) - 1) / std::ssize(tints); }

    void write_line(const std::string& text, std::string_view style = {}) {
        const std::string shown = clipped(text);
        top_ += line_pixels;
        width_ = std::max(width_, letter_pixels * static_cast<int>(shown.size()));
        body_ += fmt::format("<text x='{}' y='{}'{}>{}</text>\n", margin_pixels, top_, style, escape_markup(shown));
    }

    void draw_grid(const Sheet& sheet) {
        const int width = cell_pixels * sheet.width;
        const int height = cell_pixels * sheet.height;
        body_ += fmt::format(
            "<g transform='translate({} {})' text-anchor='middle'><rect width='{}' height='{}' fill='#d9d4c7'/>\n",
            margin_pixels, top_, width, height);
        std::string walls;
        std::string doors;
        for (const Tile& tile : sheet.tiles) {
            const Cell corner{cell_pixels * (tile.cell.x - sheet.origin.x),
                              cell_pixels * (tile.cell.y - sheet.origin.y)};
            draw_floor(tile, corner);
            for (const Direction side : values_of<Direction>) draw_side(tile.sides[side], side, corner, walls, doors);
        }
        body_ +=
            "<path stroke='#222' stroke-width='2.5' stroke-linecap='square' d='" + walls + "'/>\n" + doors + "</g>\n";
        width_ = std::max(width_, width);
        top_ += height + line_pixels / 2;
    }

    void draw_floor(const Tile& tile, Cell corner) {
        const std::int64_t count = count_at(tile.cell);
        const std::string_view plain = tile.label.empty() ? "#f6f4ee" : "#fff";
        body_ += fmt::format(
            "<rect x='{0}' y='{1}' width='{2}' height='{2}' fill='{3}' stroke='#dde3ea'><title>[{4}, "
            "{5}]{6}</title></rect>",
            corner.x, corner.y, cell_pixels, count > 0 ? tints[static_cast<std::size_t>((count - 1) / band())] : plain,
            tile.cell.x, tile.cell.y, count > 0 ? fmt::format(" {}: {}", escape_markup(shading_->caption), count) : "");
        const std::string words = tile.mark == ' ' ? tile.label : tile.label + tile.mark;
        if (words.empty()) return;
        body_ += fmt::format("<text x='{}' y='{}' font-size='10' pointer-events='none'{}>{}</text>\n",
                             corner.x + cell_pixels / 2, corner.y + cell_pixels / 2 + 4,
                             tile.mark == ' ' ? "" : " font-weight='bold'", escape_markup(words));
    }

    static void draw_side(char letter, Direction side, Cell corner, std::string& walls, std::string& doors) {
        if (letter == symbol::open) return;
        const bool across = side == Direction::north || side == Direction::south;
        const int x = corner.x + (side == Direction::east ? cell_pixels : 0);
        const int y = corner.y + (side == Direction::south ? cell_pixels : 0);
        walls += fmt::format("M{} {}{}{}", x, y, across ? 'h' : 'v', cell_pixels);
        if (letter == symbol::wall) return;
        const Cell middle = across ? Cell{x + cell_pixels / 2, y} : Cell{x, y + cell_pixels / 2};
        doors += fmt::format(
            "<rect x='{}' y='{}' width='12' height='12' fill='{}' stroke='#222'/>"
            "<text x='{}' y='{}' font-size='9'>{}</text>\n",
            middle.x - 6, middle.y - 6, letter == symbol::door ? "#fff" : "#cfe3f7", middle.x, middle.y + 3, letter);
    }

    void draw_scale() {
        write_line(shading_->caption + " on each cell");
        top_ += line_pixels;
        int x = margin_pixels;
        for (std::int64_t least = 1; least <= greatest_; least += band()) {
            const std::int64_t most = std::min(greatest_, least + band() - 1);
            const std::string range = least == most ? std::to_string(least) : fmt::format("{}-{}", least, most);
            body_ +=
                fmt::format("<rect x='{}' y='{}' width='14' height='14' fill='{}'/><text x='{}' y='{}'>{}</text>\n", x,
                            top_ - 12, tints[static_cast<std::size_t>((least - 1) / band())], x + 18, top_, range);
            x += 28 + letter_pixels * static_cast<int>(range.size());
        }
        width_ = std::max(width_, x);
    }

    const Shading* shading_;
    std::int64_t greatest_ = 0;
    std::string body_;
    int width_ = 0;
    int top_ = margin_pixels / 2;
};

}  // namespace

std::string sheets_svg(std::span<const Sheet> sheets, const Shading* shading) {
    Picture picture(shading);
    for (const Sheet& sheet : sheets) picture.add(sheet);
    return picture.finish();
}

}  // namespace tenfoot
