#include <cmath>

#include "tui/screen/pictures.hpp"
#include "tui/words.hpp"

/// One ray for each column, cast across the party's own map. Lengths are in cells.
namespace tenfoot::tui {
namespace {

/// The eye is at the back of the party's cell, so that the walls beside the party are in the picture.
constexpr double eye_to_front = 0.98;
/// How far to the side the edge of the picture is, and how far up its top, at a distance of one.
constexpr double half_span = 0.8;
constexpr double half_rise = 0.66;
constexpr double sight_in_light = 4.5;
constexpr double sight_in_dark = 1.0;
constexpr double door_margin = 0.24;

struct Face {
    Cell cell;
    Direction side;
    EdgeView edge;
    double distance;
    double along;  ///< Where the ray struck it, from 0 to 1.
};

class Perspective {
public:
    Perspective(Canvas& canvas, const Box& box, const PlayerView& view)
        : canvas_(canvas),
          box_(box),
          map_(*view.map()),
          eye_(*view.position()),
          sight_(view.supplies().lit ? sight_in_light : sight_in_dark) {}

    void draw() {
        std::optional<Face> last;
        for (int x = 0; x < box_.width; ++x) {
            const std::optional<Face> face = cast(slope_at(x));
            if (face) draw_column(x, *face);
            if (x > 0 && !same_plane(last, face)) draw_corner(x, last, face);
            depths_.push_back(face ? face->distance : sight_);
            last = face;
        }
        for (const MapMark& mark : marks_on(map_)) draw_mark(mark);
    }

private:
    Direction to_right() const { return static_cast<Direction>((static_cast<int>(eye_.facing) + 1) % 4); }
    double slope_at(int x) const { return ((x + 0.5) / box_.width * 2 - 1) * half_span; }
    /// Rows from the horizon to the floor, or to the ceiling.
    double half_height(double distance) const { return box_.height / 2.0 * 0.5 / half_rise / distance; }
    double horizon() const { return box_.height / 2.0; }

    std::optional<Face> cast(double slope) const {
        const Direction sideways = slope > 0 ? to_right() : opposite(to_right());
        const double stride = 1 / std::max(std::abs(slope), 1e-6);
        double to_front = eye_to_front;
        double to_side = stride / 2;
        for (Cell cell = eye_.cell; map_.shows(cell) && std::min(to_front, to_side) <= sight_;) {
            const bool ahead = to_front <= to_side;
            const Direction side = ahead ? eye_.facing : sideways;
            const double distance = ahead ? to_front : to_side;
            const double along = ahead ? distance * slope + 0.5 : distance - eye_to_front;
            const EdgeView edge = map_.edge(cell, side);
            if (edge.kind != EdgeKind::open) return Face{cell, side, edge, distance, along - std::floor(along)};
            cell = cell.toward(side);
            (ahead ? to_front : to_side) += ahead ? 1 : stride;
        }
        return std::nullopt;
    }

    static bool same_plane(const std::optional<Face>& a, const std::optional<Face>& b) {
        if (!a || !b) return !a && !b;
        const bool runs_east = a->side == Direction::north || a->side == Direction::south;
        return a->side == b->side && (runs_east ? a->cell.y == b->cell.y : a->cell.x == b->cell.x);
    }

    Tone tone_at(double distance) const { return distance < 2.5 && sight_ > sight_in_dark ? Tone::plain : Tone::faint; }

    /// A stroke at a height within its row, so that a slanting line looks straight.
    void draw_stroke(int x, double y, bool level, Tone tone) {
        constexpr std::wstring_view by_height = L"'-.";
        const double row = std::floor(y);
        const wchar_t letter = level ? L'─' : by_height[static_cast<std::size_t>((y - row) * 2.999)];
        canvas_.put(box_, x, static_cast<int>(row), {letter, tone});
    }

    void draw_column(int x, const Face& face) {
        const double half = half_height(face.distance);
        const auto top = static_cast<int>(std::floor(horizon() - half));
        const auto bottom = static_cast<int>(std::floor(horizon() + half));
        const bool frontal = face.side == eye_.facing;
        for (int y = std::max(top + 1, 0); y < std::min(bottom, box_.height); ++y) {
            const bool joint = (x + 3 * y) % 6 < 2;
            const wchar_t stone = !frontal ? L':' : face.distance > 2.5 ? L'.' : joint ? L'-' : L' ';
            canvas_.put(box_, x, y, {stone, Tone::faint});
        }
        draw_stroke(x, horizon() - half, frontal, tone_at(face.distance));
        draw_stroke(x, horizon() + half, frontal, tone_at(face.distance));
        if (face.edge.kind != EdgeKind::door || std::abs(face.along - 0.5) > 0.5 - door_margin) return;
        const int lintel = std::max(top + 1, static_cast<int>(horizon() - half * 0.6));
        for (int y = std::max(lintel, 0); y < std::min(bottom, box_.height); ++y) {
            const wchar_t plank = face.edge.door_open == true ? L' ' : L'#';
            canvas_.put(box_, x, y, {y == lintel && bottom - lintel > 2 ? L'=' : plank, Tone::gold});
        }
    }

    /// The upright where two walls meet, or where the nearer ends.
    void draw_corner(int x, const std::optional<Face>& left, const std::optional<Face>& right) {
        const bool on_left = left && (!right || left->distance < right->distance);
        const double distance = on_left ? left->distance : right->distance;
        const double half = half_height(distance);
        for (auto y = static_cast<int>(std::floor(horizon() - half)) + 1; y < std::floor(horizon() + half); ++y) {
            canvas_.put(box_, on_left ? x - 1 : x, y, {L'│', tone_at(distance)});
        }
    }

    void draw_mark(const MapMark& mark) {
        const auto offset_to = [&](Direction side) {
            const Cell unit = Cell{}.toward(side);
            return (mark.cell.x - eye_.cell.x) * unit.x + (mark.cell.y - eye_.cell.y) * unit.y;
        };
        const double distance = offset_to(eye_.facing) + eye_to_front - 0.25;
        if (distance < 0) return;
        const auto x =
            static_cast<int>(std::floor((offset_to(to_right()) / distance / half_span + 1) / 2 * box_.width));
        if (x < 0 || x >= box_.width || depths_[static_cast<std::size_t>(x)] < distance) return;
        const int y = std::min(box_.height - 1, static_cast<int>(horizon() + half_height(distance)));
        canvas_.put(box_, x - 1, y, {L'[', mark.glyph.tone});
        canvas_.put(box_, x, y, mark.glyph);
        canvas_.put(box_, x + 1, y, {L']', mark.glyph.tone});
    }

    Canvas& canvas_;
    Box box_;
    MapView map_;
    Position eye_;
    double sight_;
    std::vector<double> depths_;
};

}  // namespace

void draw_corridor(Canvas& canvas, const Box& box, const PlayerView& view) {
    Perspective(canvas, box, view).draw();
    if (!view.supplies().lit) canvas.centre(box, box.height / 2, {" It is dark. ", Tone::bad});
}

}  // namespace tenfoot::tui
