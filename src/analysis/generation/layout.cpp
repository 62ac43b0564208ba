#include "analysis/generation/layout.hpp"

#include "analysis/generation/shapes.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// A room keeps within its plot, and between plots runs a gutter in which corridors bend. So nothing can cross.
namespace tenfoot::generation {
namespace {

constexpr int stuck_pct = 10, locked_loops_pct = 17, secret_loops_pct = 17;
constexpr int grand_plot = 5;
/// A map that is longer than this is left upright, so that it fits a page.
constexpr int widest_map = 30;

/// The columns of plots, or their rows.
struct Strips {
    std::vector<int> sizes;

    int size(int strip) const { return nth(sizes, strip); }
    int start(int strip) const {
        int cells = strip;
        for (int before = 0; before < strip; ++before) cells += size(before);
        return cells;
    }
    int length() const { return start(size_of(sizes)); }
};

/// What is built in one plot.
struct Footprint {
    std::vector<Cell> cells;
    Cell first;  ///< The corners of its box.
    Cell last;
    int room = Patch::corridor;
};

class Builder {
public:
    Builder(const Plan& plan, const Style& style, Dice& dice) : plan_(plan), style_(style), dice_(dice) {}

    Floor run() {
        measure_plots();
        is_flipped_ = dice_.die(3) > 1;
        is_turned_ = dice_.die(2) == 1 && rows_.length() <= widest_map;
        floor_ = is_turned_ ? Floor(rows_.length(), columns_.length()) : Floor(columns_.length(), rows_.length());
        prints_.resize(plan_.nodes.size());
        for (int node = 0; node < size_of(prints_); ++node) build(node);
        number_rooms();
        for (const Footprint& print : prints_) {
            for (const Cell cell : print.cells) floor_.dig(placed(cell), print.room);
        }
        for (const Link& link : plan_.links) build_up_to(link);
        for (const Link& link : plan_.links) connect(link);
        // The way in is in the middle of the outer wall.
        const std::vector<Cell> front = wall_of(prints_.front(), Direction::north);
        floor_.way_in = placed(front[front.size() / 2]);
        floor_.find_exits();
        return std::move(floor_);
    }

private:
    const Node& node(int index) const { return nth(plan_.nodes, index); }
    bool is_on_axis(Cell plot) const { return style_.is_mirrored && 2 * plot.x + 1 == plan_.columns; }

    /// The plan runs from north to south, but the map may run any way.
    Cell placed(Cell cell) const {
        if (is_flipped_) cell.y = rows_.length() - 1 - cell.y;
        return is_turned_ ? Cell{cell.y, cell.x} : cell;
    }

    void measure_plots() {
        const auto size = [&] { return between(dice_, style_.least_plot, style_.most_plot); };
        for (int column = 0; column < plan_.columns; ++column) columns_.sizes.push_back(size());
        for (int row = 0; row < plan_.rows; ++row) rows_.sizes.push_back(size());
        for (const Node& one : plan_.nodes) {
            if (one.purpose != Purpose::goal) continue;
            for (int* side : {&nth(columns_.sizes, one.plot.x), &nth(rows_.sizes, one.plot.y)})
                *side = std::max(*side, std::min(grand_plot, style_.most_plot));
        }
        if (!style_.is_mirrored) return;
        for (int column = 0; column < plan_.columns / 2; ++column)
            nth(columns_.sizes, plan_.columns - 1 - column) = columns_.size(column);
        nth(columns_.sizes, plan_.columns / 2) = grand_plot;
    }

    Cell size_of_room(const Node& one, Outline outline, Cell plot) {
        if (!one.is_room) return {1, 1};
        if (one.purpose == Purpose::hidden) return {dice_.die(2), 2};
        if (one.purpose == Purpose::goal || style_.is_tower) return plot;
        Cell size{between(dice_, 2, plot.x), between(dice_, 2, plot.y)};
        if (outline == Outline::gallery) return plot.x >= plot.y ? Cell{plot.x, dice_.die(2)} : Cell{2, plot.y};
        // A shape needs some space to show.
        if (outline != Outline::box) size = {std::min(plot.x, size.x + 1), std::min(plot.y, size.y + 1)};
        if (is_on_axis(one.plot)) size.x |= 1;
        return size;
    }

    /// A mirrored plan has its western rooms first.
    bool reflect(int index) {
        const Node& one = node(index);
        const Node* twin = first_where(plan_.nodes, [&](const Node& other) {
            return &other < &one && other.plot == Cell{plan_.columns - 1 - one.plot.x, one.plot.y} &&
                   other.is_room == one.is_room && other.purpose != Purpose::hidden && one.purpose != Purpose::hidden;
        });
        if (!style_.is_mirrored || !twin) return false;
        const auto across = [&](int x) { return columns_.length() - 2 - x; };
        const Footprint& model = nth(prints_, static_cast<int>(twin - plan_.nodes.data()));
        Footprint& print = nth(prints_, index);
        print = {model.cells, {across(model.last.x), model.first.y}, {across(model.first.x), model.last.y}};
        for (Cell& cell : print.cells) cell.x = across(cell.x);
        return true;
    }

    void build(int index) {
        if (reflect(index)) return;
        const Node& one = node(index);
        const Cell plot{columns_.size(one.plot.x), rows_.size(one.plot.y)};
        const Outline outline = one_of(dice_, style_.outlines);
        const Cell size = size_of_room(one, outline, plot);
        const bool is_centred = style_.is_mirrored || (!one.is_room && !style_.is_winding);
        const auto margin = [&](int spare) { return is_centred ? spare / 2 : between(dice_, 0, spare); };
        Footprint& print = nth(prints_, index);
        print.first = {columns_.start(one.plot.x) + margin(plot.x - size.x),
                       rows_.start(one.plot.y) + margin(plot.y - size.y)};
        print.last = {print.first.x + size.x - 1, print.first.y + size.y - 1};
        print.cells = shape_room(outline, size.x, size.y, is_on_axis(one.plot), dice_);
        for (Cell& cell : print.cells) cell = {cell.x + print.first.x, cell.y + print.first.y};
    }

    /// As a party might find them: a branch at a time, and each ward before the next.
    void number_rooms() {
        std::vector<int> waiting{0};
        std::vector<char> met(plan_.nodes.size());
        while (!waiting.empty()) {
            const int index = waiting.back();
            waiting.pop_back();
            if (std::exchange(nth(met, index), 1) != 0) continue;
            if (node(index).is_room) {
                nth(prints_, index).room = size_of(floor_.rooms);
                floor_.rooms.push_back({.purpose = node(index).purpose, .ward = node(index).ward});
            }
            for (const Link& link : plan_.links) {
                const bool doubles_back =
                    link.kind == LinkKind::short_cut || (link.kind == LinkKind::loop && node(link.to).is_room);
                if (link.from != index || doubles_back) continue;
                waiting.insert(link.kind == LinkKind::gate ? waiting.begin() : waiting.end(), link.to);
            }
        }
    }

    static bool is_box(const Footprint& print) {
        return print.room >= 0 &&
               size_of(print.cells) == (print.last.x - print.first.x + 1) * (print.last.y - print.first.y + 1);
    }

    /// A plain room takes in the gutter that parts it from the next, and they share a wall.
    void build_up_to(const Link& link) {
        Footprint &one = nth(prints_, link.from), &other = nth(prints_, link.to);
        if (!in_a_hundred(dice_, style_.abutting_pct) || link.kind == LinkKind::secret || other.room < 0) return;
        const Direction side = side_between(node(link.from).plot, node(link.to).plot);
        const auto faces_it = [&](Cell cell) { return contains(other.cells, cell.toward(side).toward(side)); };
        const std::vector<Cell> wall = wall_of(one, side);
        const auto is_taken = [&](Cell cell) { return floor_.at(placed(cell.toward(side))).room != Patch::rock; };
        if (!is_box(one) || !any_of(wall, faces_it) || any_of(wall, is_taken)) return;
        for (const Cell cell : wall) floor_.dig(placed(one.cells.emplace_back(cell.toward(side))), one.room);
        Cell& corner = side == Direction::north || side == Direction::west ? one.first : one.last;
        corner = corner.toward(side);
    }

    /// Its cells along one side of its box.
    static std::vector<Cell> wall_of(const Footprint& print, Direction side) {
        std::vector<Cell> wall;
        for (const Cell cell : print.cells) {
            const Cell next = cell.toward(side);
            if (next.x < print.first.x || next.y < print.first.y || next.x > print.last.x || next.y > print.last.y)
                wall.push_back(cell);
        }
        return wall;
    }

    /// The cells of two rooms between which a corridor runs. It is straight where it can be, unless nature made it.
    std::pair<Cell, Cell> ends_of(const Link& link, Direction side) {
        const bool is_across = side == Direction::east || side == Direction::west;
        const auto along = [&](Cell cell) { return is_across ? cell.y : cell.x; };
        const Footprint &from = nth(prints_, link.from), &to = nth(prints_, link.to);
        const auto off_centre = [&](Cell cell, const Footprint& print) {
            return std::abs(2 * along(cell) - along(print.first) - along(print.last));
        };
        const std::vector<Cell> far_wall = wall_of(to, opposite(side));
        std::pair<Cell, Cell> best;
        int least = std::numeric_limits<int>::max();
        for (const Cell one : wall_of(from, side)) {
            for (const Cell other : far_wall) {
                const bool is_straight = along(one) == along(other);
                const int off_axis = std::abs(2 * one.x + 2 - columns_.length());
                const int whim = style_.is_mirrored ? 100 * (off_centre(one, from) + off_centre(other, to)) + off_axis
                                                    : dice_.die(1'000);
                const int cost = (is_straight == style_.is_winding ? 10'000 : 0) + whim +
                                 (is_clear(path_between(one, other, link)) ? 0 : 100'000);
                if (cost < least) best = {one, other}, least = cost;
            }
        }
        return best;
    }

    /// Both ends, and all between.
    SmallVector<Cell, 24> path_between(Cell from, Cell to, const Link& link) const {
        const Cell one = node(link.from).plot, other = node(link.to).plot;
        const bool is_across = one.y == other.y;
        const int gutter =
            (is_across ? columns_.start(std::max(one.x, other.x)) : rows_.start(std::max(one.y, other.y))) - 1;
        SmallVector<Cell, 24> path;
        path.push_back(from);
        const auto walk = [&](Cell end) {
            for (Cell at = path.back(); at != end; path.push_back(at))
                at = {at.x + (end.x > at.x) - (end.x < at.x), at.y + (end.y > at.y) - (end.y < at.y)};
        };
        if (is_across ? from.y != to.y : from.x != to.x) {
            walk(is_across ? Cell{gutter, from.y} : Cell{from.x, gutter});
            walk(is_across ? Cell{gutter, to.y} : Cell{to.x, gutter});
        }
        walk(to);
        return path;
    }

    /// Only a room that has taken in a gutter can be in the way, and there is always a way that it is not in.
    bool is_clear(const SmallVector<Cell, 24>& path) const {
        return count_where(path, [&](Cell cell) { return floor_.at(placed(cell)).room != Patch::rock; }) == 2;
    }

    char plain_door() {
        const bool has_door = in_a_hundred(dice_, style_.doors_pct), is_stuck = in_a_hundred(dice_, stuck_pct);
        return !has_door ? symbol::open : is_stuck ? symbol::stuck : symbol::door;
    }

    /// The one in the wall of the room that it leaves.
    char first_door(const Link& link, Direction side) {
        if (link.kind == LinkKind::secret) return symbol::secret;
        const int room = nth(prints_, link.from).room;
        if (link.kind == LinkKind::gate || link.kind == LinkKind::short_cut) {
            const bool is_gate = link.kind == LinkKind::gate;
            const auto letter = static_cast<char>('a' + size_of(floor_.locks));
            floor_.locks.push_back({letter, room, side, is_gate ? nth(prints_, link.key).room : room, !is_gate});
            return letter;
        }
        const int roll = link.kind == LinkKind::loop ? dice_.die(100) : 100;
        if (roll <= secret_loops_pct) return symbol::secret;
        return roll <= secret_loops_pct + locked_loops_pct && style_.doors_pct > 0 ? symbol::locked : symbol::open;
    }

    void connect(const Link& link) {
        const auto [from, to] = ends_of(link, side_between(node(link.from).plot, node(link.to).plot));
        SmallVector<Cell, 24> path = path_between(from, to, link);
        for (Cell& cell : path) cell = placed(cell);
        const std::size_t last = path.size() - 1;
        for (std::size_t step = 0; step < last; ++step) {
            if (step > 0) floor_.dig(path[step]);
            floor_.join(path[step], path[step + 1]);
        }
        const bool leaves_room = nth(prints_, link.from).room >= 0, enters_room = nth(prints_, link.to).room >= 0;
        const bool is_short = last <= 3;
        char first = first_door(link, side_between(path[0], path[1]));
        if (enters_room && (first == symbol::open || (!is_short && link.kind == LinkKind::loop)))
            floor_.join(path[last - 1], path[last], plain_door());
        if (first == symbol::open && leaves_room && !(is_short && enters_room)) first = plain_door();
        if (first != symbol::open) floor_.join(path[0], path[1], first);
    }

    const Plan& plan_;
    const Style& style_;
    Dice& dice_;
    Strips columns_;
    Strips rows_;
    bool is_flipped_ = false;
    bool is_turned_ = false;
    std::vector<Footprint> prints_;  ///< One for each node.
    Floor floor_{0, 0};
};

}  // namespace

Floor lay_out(const Plan& plan, const Style& style, Dice& dice) { return Builder(plan, style, dice).run(); }

}  // namespace tenfoot::generation
