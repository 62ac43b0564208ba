#include <fmt/format.h>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <numbers>

#include "analysis/maps/bitmap.hpp"
#include "tenfoot/analysis/import.hpp"
#include "tenfoot/analysis/maps.hpp"
#include "tenfoot/detail/wire/writer.hpp"

/// Universal VTT: a picture, the lines that block sight, and the doors.
namespace tenfoot {
namespace {

constexpr int usual_pixels = 70, longest_side_pixels = 6'000;
constexpr Colour rock_colour{0x2B, 0x3A, 0x4F}, floor_colour{0xF1, 0xEA, 0xD8}, rule_colour{0xCF, 0xC6, 0xB0},
    wall_colour{0x12, 0x16, 0x1E}, door_colour{0x9A, 0x62, 0x2E}, step_colour{0x6B, 0x64, 0x56};

/// One side of a cell, from its north or west end.
struct Span {
    Cell from;
    bool is_across = false;
    int length = 1;

    Cell to() const { return is_across ? Cell{from.x + length, from.y} : Cell{from.x, from.y + length}; }
    auto order() const { return is_across ? std::tuple(true, from.y, from.x) : std::tuple(false, from.x, from.y); }
};

Span span_of(Cell cell, Direction side) {
    const bool is_far = side == Direction::south || side == Direction::east;
    return {is_far ? cell.toward(side) : cell, side == Direction::north || side == Direction::south};
}

/// Each once, and those in a line as one if `joined`.
std::vector<Span> tidied(std::vector<Span> spans, bool joined) {
    std::ranges::sort(spans, {}, &Span::order);
    spans.erase(std::ranges::unique(spans, {}, &Span::order).begin(), spans.end());
    std::vector<Span> all;
    for (const Span& span : spans) {
        const bool goes_on =
            joined && !all.empty() && all.back().is_across == span.is_across && all.back().to() == span.from;
        if (goes_on) ++all.back().length;
        if (!goes_on) all.push_back(span);
    }
    return all;
}

class TabletopMap {
public:
    TabletopMap(const Level& level, int squares)
        : level_(level),
          squares_(squares),
          square_pixels_(
              std::clamp(longest_side_pixels / (squares * std::max(level.width, level.height)), 2, usual_pixels)),
          cell_pixels_(squares * square_pixels_),
          picture_(level.width * cell_pixels_, level.height * cell_pixels_, rock_colour) {
        for (const MapTile& tile : referee_sheet(level).tiles) add(level.at(tile.cell));
        walls_ = tidied(std::move(walls_), true);
        doors_ = tidied(std::move(doors_), false);
        for (const Span& wall : walls_) draw(wall, cell_pixels_ / 18, 0, wall_colour);
        for (const Span& door : doors_) {
            draw(door, cell_pixels_ / 18, 0, wall_colour);
            draw(door, cell_pixels_ / 9, cell_pixels_ / 4, door_colour);
        }
    }

    Tabletop finish() const {
        Tabletop done{.png = picture_.png()};
        wire::Writer out;
        out.begin_object().key("format").raw("0.3").key("resolution").begin_object();
        write_point(out.key("map_origin"), {}, {});
        write_point(out.key("map_size"), {level_.width, level_.height}, {level_.width, level_.height});
        out.key("pixels_per_grid").integer(square_pixels_).end_object().key("line_of_sight").begin_array();
        for (const Span& wall : walls_) write_ends(out, wall);
        out.end_array().key("objects_line_of_sight").raw("[]").key("portals").begin_array();
        for (const Span& door : doors_) {
            write_point(out.begin_object().key("position"), door.from, door.to());
            write_ends(out.key("bounds"), door);
            // One that is not closed would be taken for a window.
            out.key("rotation").raw(fmt::format("{:.6f}", door.is_across ? 0 : std::numbers::pi / 2));
            out.key("closed").boolean(true).key("freestanding").boolean(false).end_object();
        }
        out.end_array().key("environment").raw(R"({"baked_lighting":false,"ambient_light":"ffffffff"})");
        done.uvtt = out.key("lights").raw("[]").key("image").string(base64_of(done.png)).end_object().take();
        return done;
    }

private:
    static std::string base64_of(std::string_view bytes) {
        using namespace boost::archive::iterators;
        using Letters = base64_from_binary<transform_width<const char*, 6, 8>>;
        return std::string(Letters(bytes.data()), Letters(bytes.data() + bytes.size()))
            .append((3 - bytes.size() % 3) % 3, '=');
    }

    /// The format has no secret door, so one is wall until the referee opens it.
    void add(const Square& square) {
        const Cell corner{square.cell.x * cell_pixels_, square.cell.y * cell_pixels_};
        picture_.fill(corner, cell_pixels_, cell_pixels_, rule_colour);
        for (int i = 0; i < squares_ * squares_; ++i) {
            const Cell inner{corner.x + i % squares_ * square_pixels_ + 1,
                             corner.y + i / squares_ * square_pixels_ + 1};
            picture_.fill(inner, square_pixels_ - 1, square_pixels_ - 1, floor_colour);
        }
        const Transition* way = square.stairs;
        const bool has_stairs =
            way && !way->hidden && (way->kind == TransitionKind::stairs_up || way->kind == TransitionKind::stairs_down);
        if (has_stairs || level_.entrance == square.cell)
            draw_steps(corner, has_stairs && way->kind == TransitionKind::stairs_down);
        for (const Direction side : values_of<Direction>) {
            const Border& border = square.borders[side];
            const bool is_door = border.door && border.door->kind != DoorKind::secret;
            if (border.door || !border.open) (is_door ? doors_ : walls_).push_back(span_of(square.cell, side));
        }
    }

    /// They narrow as they go down.
    void draw_steps(Cell corner, bool go_down) {
        constexpr int steps = 5;
        for (int step = 0; step < steps; ++step) {
            const int inset = cell_pixels_ * (2 + (go_down ? step : steps - 1 - step)) / 15;
            picture_.fill({corner.x + inset, corner.y + cell_pixels_ * (2 * step + 3) / 15}, cell_pixels_ - 2 * inset,
                          cell_pixels_ / 15 + 1, step_colour);
        }
    }

    /// `reach` to each side of the line, and stopping `short_by` before its ends.
    void draw(const Span& span, int reach, int short_by, Colour colour) {
        const int along = span.length * cell_pixels_ - 2 * short_by + 2 * reach + 1, across = 2 * reach + 1;
        const Cell corner{span.from.x * cell_pixels_ - reach, span.from.y * cell_pixels_ - reach};
        if (span.is_across) return picture_.fill({corner.x + short_by, corner.y}, along, across, colour);
        picture_.fill({corner.x, corner.y + short_by}, across, along, colour);
    }

    /// Midway between two corners of cells.
    void write_point(wire::Writer& out, Cell one, Cell other) const {
        out.raw(fmt::format(R"({{"x":{},"y":{}}})", squares_ * (one.x + other.x) / 2.0,
                            squares_ * (one.y + other.y) / 2.0));
    }

    void write_ends(wire::Writer& out, const Span& span) const {
        write_point(out.begin_array(), span.from, span.from);
        write_point(out, span.to(), span.to());
        out.end_array();
    }

    const Level& level_;
    int squares_;
    int square_pixels_;
    int cell_pixels_;
    Bitmap picture_;
    std::vector<Span> walls_;
    std::vector<Span> doors_;
};

}  // namespace

Tabletop tabletop_of(const Level& level, int squares_to_a_cell) {
    if (squares_to_a_cell != 1 && squares_to_a_cell != 2) throw ContentValidationError("a square is five feet or ten");
    return TabletopMap(level, squares_to_a_cell).finish();
}

}  // namespace tenfoot
