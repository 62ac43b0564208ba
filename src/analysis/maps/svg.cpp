#include <fmt/format.h>

#include <cmath>
#include <map>

#include "analysis/maps/drawn.hpp"
#include "analysis/maps/glyphs.hpp"
#include "analysis/markup.hpp"

/// A level as a module draws it, in black and white, with one number in each room.
namespace tenfoot {
namespace {

constexpr int cell_pixels = 32, margin_pixels = 16, line_pixels = 18;
/// A map is scaled towards the width and the height of a page, within what can still be read.
constexpr double page_width = 650, page_height = 700, least_zoom = 0.3, greatest_zoom = 1.5;
constexpr int narrowest = 480;
/// Text is not measured, so a line is given room for wide letters.
constexpr int letter_pixels = 7;
constexpr std::size_t longest_line = 90;
constexpr std::array<std::string_view, 5> tints{"#fde3c8", "#fbbd8c", "#f58f5c", "#e25d3d", "#c0302a"};

/// Cut between characters, and not within one.
std::string clipped(std::string text) {
    if (text.size() <= longest_line) return text;
    std::size_t end = longest_line;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0) == 0x80) --end;
    return text.erase(end) + "...";
}

std::string glyph_at(char letter, int x, int y, double size = 1, bool upright_wall = false) {
    const symbol::Glyph* glyph =
        first_where(symbol::glyphs, [&](const symbol::Glyph& one) { return one.letter == letter; });
    if (!glyph) return "";
    return fmt::format(
        "<g transform='translate({} {}) scale({:.2f}){}' fill='#fff' stroke='#000' stroke-width='1.3'>{}</g>\n", x, y,
        size, upright_wall && glyph->turns ? " rotate(90)" : "", glyph->svg);
}

std::string square_at(Cell corner) { return fmt::format("M{0} {1}h{2}v{2}h-{2}z", corner.x, corner.y, cell_pixels); }

struct NumberPlace {
    double x = 0, y = 0;  ///< In cells.
    bool is_crowded = false;
};

/// In the middle of a room if that is clear, and else on the clear cell that is nearest to it.
NumberPlace place_for_number(const std::vector<const MapTile*>& room) {
    double x = 0, y = 0;
    for (const MapTile* tile : room) x += tile->cell.x, y += tile->cell.y;
    x /= static_cast<double>(room.size());
    y /= static_cast<double>(room.size());
    const auto is_under = [&](const MapTile* tile) {
        return std::abs(tile->cell.x - x) < 0.75 && std::abs(tile->cell.y - y) < 0.75;
    };
    const int needed = (std::abs(x - std::round(x)) > 0.25 ? 2 : 1) * (std::abs(y - std::round(y)) > 0.25 ? 2 : 1);
    if (count_where(room, [&](const MapTile* tile) { return is_under(tile) && tile->mark == ' '; }) == needed)
        return {x, y};
    const MapTile& best = *std::ranges::min(room, {}, [&](const MapTile* tile) {
        return std::tuple(tile->mark != ' ', std::hypot(tile->cell.x - x, tile->cell.y - y), tile->cell.y,
                          tile->cell.x);
    });
    return {static_cast<double>(best.cell.x), static_cast<double>(best.cell.y), best.mark != ' '};
}

class Picture {
public:
    explicit Picture(const Shading* shading) : shading_(shading) {}

    void add(const Sheet& sheet) {
        if (!sheet.title.empty()) write_line(sheet.title, " font-weight='bold' font-size='15'");
        greatest_ = shading_ ? shading_->greatest : 0;
        for (const MapTile& tile : sheet.tiles) greatest_ = std::max(greatest_, count_at(tile.cell));
        if (!sheet.tiles.empty()) draw_legend(sheet, draw_level(sheet));
        if (greatest_ > 0) draw_tints();
        for (const KeyLine& line : sheet.key) {
            if (!line.label.empty() && symbol::is_label(line.label[0])) write_line(line.label + ". " + line.text);
        }
        top_ += margin_pixels / 2;
    }

    Drawn finish() const { return {width_ + 2 * margin_pixels, top_, body_}; }

private:
    std::int64_t count_at(Cell cell) const { return shading_ ? shading_->count(cell) : 0; }
    /// The counts that each tint covers.
    std::int64_t band() const { return (greatest_ + std::ssize(tints) - 1) / std::ssize(tints); }
    Cell corner_of(Cell cell) const { return {cell_pixels * (cell.x - origin_.x), cell_pixels * (cell.y - origin_.y)}; }

    void write_line(const std::string& text, std::string_view style = {}) {
        const std::string shown = clipped(text);
        top_ += line_pixels;
        width_ = std::max(width_, letter_pixels * static_cast<int>(shown.size()));
        body_ += fmt::format("<text x='{}' y='{}'{}>{}</text>\n", margin_pixels, top_, style, escape_markup(shown));
    }

    /// Returns how much it was scaled.
    double draw_level(const Sheet& sheet) {
        const auto [west, east] = std::ranges::minmax(sheet.tiles, {}, [](const MapTile& tile) { return tile.cell.x; });
        const auto [north, south] =
            std::ranges::minmax(sheet.tiles, {}, [](const MapTile& tile) { return tile.cell.y; });
        origin_ = {west.cell.x, north.cell.y};
        const int width = cell_pixels * (east.cell.x - west.cell.x + 1),
                  height = cell_pixels * (south.cell.y - north.cell.y + 1);
        const double zoom = std::clamp(std::min(page_width / width, page_height / height), least_zoom, greatest_zoom);
        const int drawn_width = static_cast<int>(width * zoom);
        width_ = std::max({width_, drawn_width, narrowest});
        top_ += margin_pixels;

        // On a large level the symbols shrink less than the squares do.
        glyph_size_ = std::clamp(0.6 / zoom, 1.0, 1.6);
        std::string floor, walls, symbols;
        for (const MapTile& tile : sheet.tiles) {
            const Cell corner = corner_of(tile.cell);
            floor += square_at(corner);
            for (const Direction side : values_of<Direction>) draw_side(tile.sides[side], side, corner, walls, symbols);
            symbols += glyph_at(tile.mark, corner.x + cell_pixels / 2, corner.y + cell_pixels / 2, glyph_size_);
        }
        // The rock is only a band around the walls, which spares the printer's ink.
        body_ += fmt::format(
            "<g transform='translate({} {}) scale({:.3f})' text-anchor='middle'>\n"
            "<path d='{}' stroke='#cfcfcf' stroke-width='16' stroke-linecap='round'/>\n"
            "<path d='{}' fill='#fff' stroke='#b5b5b5' stroke-width='.6'/>\n",
            margin_pixels + (std::max(drawn_width, narrowest) - drawn_width) / 2, top_, zoom, walls, floor);
        for (const MapTile& tile : sheet.tiles) draw_tint(tile.cell);
        body_ += "<path d='" + walls + "' stroke='#000' stroke-width='2.6' stroke-linecap='square'/>\n" + symbols;
        draw_numbers(sheet, zoom);
        body_ += "</g>\n";
        top_ += static_cast<int>(height * zoom) + margin_pixels;
        return zoom;
    }

    void draw_tint(Cell cell) {
        const std::int64_t count = count_at(cell);
        if (count <= 0) return;
        body_ += fmt::format(
            "<rect x='{0}' y='{1}' width='{2}' height='{2}' fill='{3}'><title>[{4}, {5}] {6}: {7}</title></rect>\n",
            corner_of(cell).x, corner_of(cell).y, cell_pixels, tints[static_cast<std::size_t>((count - 1) / band())],
            cell.x, cell.y, escape_markup(shading_->caption), count);
    }

    void draw_side(char letter, Direction side, Cell corner, std::string& walls, std::string& symbols) const {
        if (letter == symbol::open) return;
        const bool across = side == Direction::north || side == Direction::south;
        const int x = corner.x + (side == Direction::east ? cell_pixels : 0);
        const int y = corner.y + (side == Direction::south ? cell_pixels : 0);
        walls += fmt::format("M{} {}{}{}", x, y, across ? 'h' : 'v', cell_pixels);
        symbols += across ? glyph_at(letter, x + cell_pixels / 2, y, glyph_size_)
                          : glyph_at(letter, x, y + cell_pixels / 2, glyph_size_, true);
    }

    void draw_numbers(const Sheet& sheet, double zoom) {
        std::map<std::string_view, std::vector<const MapTile*>> rooms;
        for (const MapTile& tile : sheet.tiles) {
            if (!tile.label.empty()) rooms[tile.label].push_back(&tile);
        }
        for (const auto& [label, room] : rooms) {
            // It is not seen. A page that shows the map can make it a link.
            std::string floor;
            for (const MapTile* tile : room) floor += square_at(corner_of(tile->cell));
            body_ += fmt::format("<path data-area='{}' d='{}' fill='none'/>\n", escape_markup(label), floor);
            const NumberPlace place = place_for_number(room);
            const double size = std::max(15.0, 10 / zoom) * (place.is_crowded ? 0.7 : 1),
                         aside = place.is_crowded ? 0.24 : 0.5;
            body_ += fmt::format(
                "<text x='{:.0f}' y='{:.0f}' font-size='{:.0f}' font-weight='bold' stroke='#fff' stroke-width='3' "
                "stroke-linejoin='round' paint-order='stroke' pointer-events='none'>{}</text>\n",
                cell_pixels * (place.x - origin_.x + aside), cell_pixels * (place.y - origin_.y + aside) + 0.36 * size,
                size, escape_markup(label));
        }
    }

    /// The compass, the scale, and the symbols that this sheet uses.
    void draw_legend(const Sheet& sheet, double zoom) {
        const int squares = zoom < 0.7   ? 5
                            : zoom < 1.1 ? 3
                                         : 2,
                  square = static_cast<int>(std::lround(cell_pixels * zoom));
        const int left = margin_pixels + 46, first_row = top_ + 14;
        body_ += compass_at(margin_pixels + 15, top_ + 26);
        for (int i = 0; i < squares; ++i) {
            body_ += fmt::format("<rect x='{}' y='{}' width='{}' height='5' stroke='#000' fill='{}'/>",
                                 left + i * square, top_ + 11, square, i % 2 == 0 ? "#000" : "#fff");
        }
        body_ += fmt::format("<text x='{}' y='{}'>{}′</text><text x='{}' y='{}'>One square is 10′</text>\n",
                             left + squares * square + 4, top_ + 18, 10 * squares, left, top_ + 34);
        const int start = left + std::max(100, squares * square + 24) + 16;
        int x = start, y = first_row;
        for (const symbol::Glyph& glyph : symbol::glyphs) {
            const auto uses = [&](const MapTile& tile) {
                return tile.mark == glyph.letter || contains(tile.sides.values, glyph.letter);
            };
            if (!any_of(sheet.tiles, uses)) continue;
            const int length = 40 + 6 * static_cast<int>(glyph.meaning.size());
            if (x + length > width_ + 2 * margin_pixels) x = start, y += 24;
            body_ += glyph_at(glyph.letter, x + 10, y) +
                     fmt::format("<text x='{}' y='{}'>{}</text>\n", x + 24, y + 4, glyph.meaning);
            x += length;
        }
        top_ = std::max(top_ + 42, y + 12);
    }

    void draw_tints() {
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
    Cell origin_;
    double glyph_size_ = 1;
    std::string body_;
    int width_ = 0;
    int top_ = 0;
};

}  // namespace

std::string compass_at(int x, int y) {
    return fmt::format(
        "<g transform='translate({} {})' stroke='#000'><path d='M0-13l3 10l10 3l-10 3l-3 10l-3-10l-10-3l10-3z' "
        "fill='#fff'/><path d='M0-13l3 10l-3 3l-3-3z'/><text y='-16' text-anchor='middle' stroke='none' "
        "font-weight='bold'>N</text></g>\n",
        x, y);
}

std::string framed(const Drawn& drawn) {
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' role='img' "
        "font-family='Helvetica, Arial, sans-serif' font-size='12' fill='#000'>\n"
        "<rect width='{0}' height='{1}' fill='#fff'/>\n{2}</svg>\n",
        drawn.width, drawn.height, drawn.body);
}

std::string sheets_svg(std::span<const Sheet> sheets, const Shading* shading) {
    return framed(draw_sheets(sheets, shading));
}

Drawn draw_sheets(std::span<const Sheet> sheets, const Shading* shading) {
    Picture picture(shading);
    for (const Sheet& sheet : sheets) picture.add(sheet);
    return picture.finish();
}

}  // namespace tenfoot
