#include <fmt/format.h>

#include "analysis/drawing/parts.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/limits.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

/// One slip can put a whole map out of step, so only its first few faults are worth telling.
constexpr std::size_t most_faults_of_a_map = 8;

class SketchReader {
public:
    SketchReader(const Block& level, Faults& faults)
        : level_(level), faults_(faults), most_faults_(faults.size() + most_faults_of_a_map) {}

    Sketch read() {
        if (!is_plain_text() || !measure()) return {};
        for (int y = 0; y <= sketch_.height; ++y) {
            for (int x = 0; x <= sketch_.width; ++x) {
                read_corner({x, y});
                if (x < sketch_.width) read_side({x, y}, Direction::north);
                if (y < sketch_.height) read_side({x, y}, Direction::west);
                if (is_floor({x, y})) read_cell({x, y});
            }
            if (faults_.size() >= most_faults_) break;
        }
        return std::move(sketch_);
    }

private:
    /// `at` is a column and a row of the text, from its north-west corner.
    std::string_view letters(Cell at, std::size_t count) const {
        const std::string_view text = level_.map[static_cast<std::size_t>(at.y)].text;
        return text.substr(std::min(text.size(), indent_ + static_cast<std::size_t>(at.x)), count);
    }
    char letter(Cell at) const { return letters(at, 1).empty() ? ' ' : letters(at, 1).front(); }
    Place place(Cell at) const {
        return {level_.map[static_cast<std::size_t>(at.y)].number, static_cast<int>(indent_) + at.x + 1};
    }
    static Cell in_text(Cell cell, int right, int down) {
        return {symbol::cell_columns * cell.x + right, symbol::cell_rows * cell.y + down};
    }
    void fail(Cell at, std::string message, std::string suggestion) {
        if (faults_.size() < most_faults_) complain(faults_, place(at), std::move(message), std::move(suggestion));
    }

    bool is_plain_text() {
        for (const Line& line : level_.map) {
            const char* odd = first_where(line.text, [](char each) { return each < ' ' || each > '~'; });
            if (!odd) continue;
            complain(
                faults_, {line.number, static_cast<int>(odd - line.text.data()) + 1},
                *odd == '\t' ? "a tab has no fixed width, so a map cannot have one" : "a map is drawn in plain ASCII",
                "use spaces, and + - | for walls");
            return false;
        }
        return true;
    }

    bool measure() {
        std::size_t columns = 0;
        for (const Line& line : level_.map) {
            indent_ = std::min(indent_, line.text.find_first_not_of(' '));
            columns = std::max(columns, line.text.size());
        }
        if (level_.map.size() < 3 || level_.map.size() % symbol::cell_rows == 0) {
            complain(faults_, level_.place, fmt::format("this level's map has {} lines", level_.map.size()),
                     "under it draw a line of walls, then for each row a line of cells and a line of walls");
            return false;
        }
        sketch_.width = static_cast<int>(columns - indent_ + 2) / symbol::cell_columns;
        sketch_.height = static_cast<int>(level_.map.size()) / symbol::cell_rows;
        if (std::max(sketch_.width, sketch_.height) <= limits::level_side) return true;
        complain(faults_, level_.place, "a level is at most 1,000 cells each way");
        return false;
    }

    bool is_floor(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < sketch_.width && cell.y < sketch_.height &&
               letters(in_text(cell, 1, 1), 3).find_first_not_of(' ') != std::string_view::npos;
    }

    void read_corner(Cell cell) {
        const Cell at = in_text(cell, 0, 0);
        if (!contains(std::string_view("+-| "), letter(at))) fail(at, "only + can stand at a corner", out_of_step);
    }

    void read_cell(Cell cell) {
        const Cell at = in_text(cell, 1, 1);
        Stroke label{cell, {}, place(at)};
        Stroke mark = label;
        for (const char each : letters(at, 3)) {
            if (each != ' ' && each != symbol::corridor) (symbol::is_label(each) ? label : mark).letters += each;
        }
        if (mark.letters.find_first_of("+-|") != std::string::npos)
            return fail(at, "a wall runs through this cell", out_of_step);
        if (mark.letters.size() > 1)
            return fail(at, "a cell has room for one mark", "key the other with no mark, as in feature NAME at [3, 4]");
        if (!label.letters.empty()) sketch_.labels.push_back(std::move(label));
        if (!mark.letters.empty()) sketch_.marks.push_back(std::move(mark));
    }

    /// What a side of three characters comes to: its one door, or else a wall if any of it is drawn.
    char across(Cell at) {
        std::string doors(letters(at, 3));
        const bool walled = std::erase(doors, '-') > 0;
        std::erase(doors, ' ');
        if (doors.size() > 1 || doors == "+" || doors == "|")
            fail(at, "this is neither a wall nor one door", out_of_step);
        return doors.size() == 1 && doors != "+" ? doors.front()
               : walled || !doors.empty()        ? symbol::wall
                                                 : symbol::open;
    }

    void read_side(Cell cell, Direction side) {
        const Cell at = side == Direction::north ? in_text(cell, 1, 0) : in_text(cell, 0, 1);
        const char drawn = side == Direction::north ? across(at) : letter(at);
        const int floors = (is_floor(cell) ? 1 : 0) + (is_floor(cell.toward(side)) ? 1 : 0);
        if (drawn == symbol::wall || drawn == symbol::passage || (drawn == symbol::open && floors == 0)) return;
        if (floors == 2) return sketch_.edges.push_back({cell, std::string(1, drawn), place(at), side});
        fail(
            at,
            drawn == symbol::open ? "the floor is open to solid rock here" : quote({&drawn, 1}) + " has rock beside it",
            "draw a wall, or put a . or an area's label in the empty cell");
    }

    static constexpr const char* out_of_step = "each cell is three characters wide, with one more for its wall";

    const Block& level_;
    Faults& faults_;
    std::size_t most_faults_;
    std::size_t indent_ = std::string_view::npos;
    Sketch sketch_;
};

}  // namespace

const Stroke* Sketch::label_at(Cell cell) const {
    const auto reading_order = [](Cell each) { return std::pair(each.y, each.x); };
    const auto label = std::ranges::lower_bound(labels, reading_order(cell), {},
                                                [&](const Stroke& each) { return reading_order(each.cell); });
    return label != labels.end() && label->cell == cell ? &*label : nullptr;
}

Sketch read_sketch(const Block& level, Faults& faults) { return SketchReader(level, faults).read(); }

}  // namespace tenfoot::drawing
