#include "tui/battle_map.hpp"

#include "tui/words.hpp"

namespace tenfoot::tui {
namespace {

struct Patch {
    Snippet edge{" "};
    Snippet face{"  "};
    bool is_floor = false;
};

class Painter {
public:
    explicit Painter(const BoardView& grid) : corner_(grid.origin() - Tile{1, 1}) {
        const std::vector<Text> rows = grid.rows();
        width_ = 2 + (rows.empty() ? 0 : static_cast<int>(rows.front().view().size()));
        height_ = 2 + static_cast<int>(rows.size());
        patches_.resize(static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_));
        for (Tile tile{0, corner_.y + 1}; const Text& row : rows) {
            tile.x = corner_.x + 1;
            for (const char sign : row.view()) {
                if (sign != ' ') at(tile) = {.face = floor_of(sign), .is_floor = true};
                ++tile.x;
            }
            ++tile.y;
        }
    }

    Patch& at(Tile tile) {
        const Tile offset = tile - corner_;
        const bool is_on = offset.x >= 0 && offset.y >= 0 && offset.x < width_ && offset.y < height_;
        return is_on ? patches_[static_cast<std::size_t>(offset.y) * static_cast<std::size_t>(width_) +
                                static_cast<std::size_t>(offset.x)]
                     : off_;
    }

    /// Where there is no floor beyond it, it takes that whole square.
    void draw_edge(const Text& name, char whole, char upright, Tone tone) {
        TileEdge edge = TileEdge::named(name.view()).value();
        Patch &own = at(edge.tile), &other = at(edge.reversed().tile);
        if (!own.is_floor || !other.is_floor) {
            (own.is_floor ? other : own) = {{std::string(1, whole), tone}, {std::string(2, whole), tone}};
        } else if (edge.side == Direction::west) {
            own.edge = {std::string(1, upright), tone};
        } else if (upright != '/') {
            other.face = {upright == '+' ? "++" : "__", tone};
        }
    }

    void draw_exit(const Text& name) {
        TileEdge edge = TileEdge::named(name.view()).value();
        if (!at(edge.tile).is_floor) edge = edge.reversed();
        constexpr EnumArray<Direction, const char*> arrows{{"^ ", "> ", "v ", "< "}};
        if (Patch& beyond = at(edge.reversed().tile); !beyond.is_floor)
            beyond = {.face = {arrows[edge.side], Tone::story}};
    }

    void draw_figure(const FigureView& figure, bool has_the_turn) {
        const Tone tone = figure.fallen() || figure.helpless() ? Tone::faint
                          : has_the_turn                       ? Tone::gold
                          : figure.side() == Side::party       ? Tone::good
                                                               : Tone::bad;
        for (int i = 0; i < figure.size() * figure.size(); ++i) {
            Patch& patch = at(figure.square() + Tile{i % figure.size(), i / figure.size()});
            patch.face = {figure.fallen() ? "x " : padded(figure.mark().str(), 2).substr(0, 2), tone};
            if (has_the_turn && patch.edge.text == " ") patch.edge = {">", tone};
        }
    }

    BattleMap finish() {
        BattleMap map{corner_, width_};
        for (int y = 0; y < height_; ++y) {
            Passage& row = map.rows.emplace_back();
            for (int x = 0; x < width_; ++x)
                row.snippets.insert(row.snippets.end(), {at(corner_ + Tile{x, y}).edge, at(corner_ + Tile{x, y}).face});
        }
        return map;
    }

private:
    static Snippet floor_of(char sign) {
        if (sign == '.' || sign == ':') return {{sign, ' '}, Tone::faint};
        if (sign == '^') return {"**", Tone::bad};
        return sign == '#' || sign == '%' ? Snippet{{sign, sign}, Tone::story} : Snippet{{'-', sign}, Tone::story};
    }

    Tile corner_;
    int width_ = 0;
    int height_ = 0;
    std::vector<Patch> patches_;
    Patch off_;
};

}  // namespace

std::optional<BoardView> grid_of(const PlayerView* view) {
    return view && view->mode() == Mode::tactical ? view->encounter()->tactical() : std::nullopt;
}

BattleMap battle_map(const PlayerView& view, const Highlights& highlights) {
    const BoardView grid = *grid_of(&view);
    Painter painter(grid);
    for (const Tile tile : highlights.in_reach) {
        if (Snippet& face = painter.at(tile).face; face.tone == Tone::faint) face = {"o ", Tone::story};
    }
    for (const Tile tile : highlights.squares) painter.at(tile).face = {"* ", Tone::gold};
    for (const Text& wall : grid.walls()) painter.draw_edge(wall, '#', '|', Tone::faint);
    for (const DoorwayView& door : grid.doors())
        painter.draw_edge(door.edge, door.open ? ' ' : '+', door.open ? '/' : '+', Tone::gold);
    for (const Text& exit : grid.exits()) painter.draw_exit(exit);
    for (const bool fallen : {true, false}) {
        for (const FigureView& figure : grid.figures()) {
            if (figure.fallen() == fallen && !figure.borne())
                painter.draw_figure(figure, figure.id() == highlights.figure);
        }
    }
    for (const Tile tile : highlights.squares) {
        if (Patch& patch = painter.at(tile); patch.edge.text == " " && patch.face.text != "* ")
            patch.edge = {"*", Tone::gold};
    }
    if (highlights.pointer) painter.at(*highlights.pointer).face.tone = Tone::selected;
    return painter.finish();
}

}  // namespace tenfoot::tui
