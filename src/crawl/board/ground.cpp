#include "crawl/board/board.hpp"
#include "crawl/world/surroundings.hpp"

/// The field's squares, from the dungeon's cells, the referee's plan or the open ground.
namespace tenfoot {
namespace {

constexpr int corridor_beyond_feet = 30;

void make_room(Ground& ground, Tile first, Tile last) {
    ground.corner = first - Tile{1, 1};
    ground.width = last.x - first.x + 3;
    ground.height = last.y - first.y + 3;
    ground.patches.resize(static_cast<std::size_t>(ground.width) * static_cast<std::size_t>(ground.height));
}

Ground::Patch& patch_at(Ground& ground, Tile tile) { return ground[ground.place_of(tile)]; }

template <class Visit>
void for_each_floor(Ground& ground, Visit visit) {
    for (int place = 0; place < std::ssize(ground.patches); ++place) {
        if (ground[place].floor) visit(place, ground[place]);
    }
}

void lay_rectangle(Ground& ground, const Battlefield& field) {
    make_room(ground, field.origin, field.origin + Tile{field.width - 1, field.height - 1});
    for (int y = 0; y < field.height; ++y) {
        for (int x = 0; x < field.width; ++x) patch_at(ground, field.origin + Tile{x, y}).floor = true;
    }
    for (const Tile tile : field.blocked) patch_at(ground, tile).floor = false;
    for_each_floor(ground, [&](int place, Ground::Patch& patch) {
        for (const Direction side : values_of<Direction>) {
            if (ground[place + ground.stride(facing_of(side))].floor) patch.steps.add(facing_of(side));
        }
    });
    for (const Text& name : field.walls) {
        const TileEdge wall = TileEdge::named(name.view()).value();
        for (const TileEdge edge : {wall, wall.reversed()})
            patch_at(ground, edge.tile).steps.remove(facing_of(edge.side));
    }
    for (const Text& name : field.exits) {
        const TileEdge exit = TileEdge::named(name.view()).value();
        const TileEdge inner = field.contains(exit.tile) ? exit : exit.reversed();
        if (ground.at(inner.tile).floor) patch_at(ground, inner.tile).exits.add(inner.side);
    }
    for (const CoveredSquare& one : field.cover)
        patch_at(ground, one.square).cover = static_cast<std::uint8_t>(one.cover);
}

void lay_open_ground(Ground& ground) {
    lay_rectangle(ground, {.width = open_ground_width, .height = open_ground_height});
    for_each_floor(ground, [](int, Ground::Patch& patch) {
        for (const Direction side : values_of<Direction>) {
            if (!patch.steps.has(facing_of(side))) patch.exits.add(side);
        }
    });
}

void lay_cell(const Game& game, Ground& ground, Cell cell) {
    const Level& level = level_here(game);
    const Square& square = level.at(cell);
    const Base base = base_of(cell);
    bool wants_stairs = leaves_level(game, level, square);
    for (const Direction side : values_of<Direction>) {
        const Border& border = square.borders[side];
        const bool is_clear = clear_way(game, level, square, side) != nullptr;
        const bool goes_on = is_clear && ground.at(base_of(cell.toward(side)).at).floor;
        // A door that has not been found must be as good a place for them as any wall.
        const bool is_stairs = wants_stairs && !is_clear && !(border.door && is_known(game, *border.door));
        wants_stairs = wants_stairs && !is_stairs;
        if (border.door) ground.doorways.push_back({border.door, stands_open(game, *border.door)});
        base.each([&](Tile tile) {
            Ground::Patch& patch = patch_at(ground, tile);
            if (goes_on || (tile + step_of(side)).cell() == cell) return patch.steps.add(facing_of(side));
            if (is_clear) patch.exits.add(side);
            if (is_stairs) patch.stairs.add(side);
        });
    }
}

void lay_cells(const Game& game, Ground& ground, const std::vector<Cell>& cells) {
    Cell first = cells.front(), last = first;
    for (const Cell cell : cells) {
        first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    }
    make_room(ground, base_of(first).at, base_of(last).at + Tile{1, 1});
    for (const Cell cell : cells) base_of(cell).each([&](Tile tile) { patch_at(ground, tile).floor = true; });
    for (const Cell cell : cells) lay_cell(game, ground, cell);
    ground.openings = game.dungeon->openings.size();
}

/// A diagonal needs both ways round it to be clear.
void add_diagonals(Ground& ground) {
    for_each_floor(ground, [&](int place, Ground::Patch& patch) {
        for (const Direction side : values_of<Direction>) {
            const Facing one = facing_of(side), other = turned(one, 2);
            if (patch.steps.has(one) && patch.steps.has(other) && ground[place + ground.stride(one)].steps.has(other) &&
                ground[place + ground.stride(other)].steps.has(one))
                patch.steps.add(turned(one, 1));
        }
    });
}

}  // namespace

void flood_field(Game& game, Cell from) {
    constexpr int most_cells = Battlefield::longest_side / 2;
    Board& board = edit_board(game);
    const Level& level = level_here(game);
    const Cell middle = game.position()->cell;
    const auto is_in_bounds = [&](Cell cell) {
        return magnitude(cell.x - middle.x) < most_cells / 2 && magnitude(cell.y - middle.y) < most_cells / 2;
    };
    if (!is_in_bounds(from)) return;
    const int most_steps = (board.met_at_feet + corridor_beyond_feet) / 10;
    SmallVector<const Area*, 8> rooms{level.at(from).area};
    const Flood found = flood(game, level.at(from), [&](Reached next) {
        const Area* room = next.square->area;
        const bool is_entered = room && contains(rooms, room);
        if (!is_in_bounds(next.square->cell) || (next.steps > most_steps && !is_entered)) return false;
        if (room && !is_entered) rooms.push_back(room);
        return true;
    });

    const std::size_t old = board.cells.size();
    for (const Reached& one : found) {
        // A cell that nothing mentions has no square of its own.
        const Cell cell = one.steps == 0 ? from : one.square->cell;
        if (old == 0 || !board.ground.at(base_of(cell).at).floor) board.cells.push_back(cell);
    }
    lay_ground(game);
    const LevelMap* map = game.dungeon->find_map(level.index);
    for (const Cell cell : std::span(board.cells).subspan(old)) {
        if (!map || !map->shows(cell)) continue;
        base_of(cell).each([&](Tile tile) { patch_at(board.ground, tile).seen = true; });
        board.ground.unseen -= 4;
    }
}

void lay_ground(Game& game) {
    Board& board = edit_board(game);
    const Ground old = std::exchange(board.ground, {});
    Ground& ground = board.ground;
    if (board.supplied) {
        lay_rectangle(ground, *board.supplied);
    } else if (board.cells.empty()) {
        lay_open_ground(ground);
    } else {
        lay_cells(game, ground, board.cells);
    }
    add_diagonals(ground);
    for (const Tile tile : board.barrier) {
        if (ground.at(tile).floor) patch_at(ground, tile).barrier = true;
    }
    const std::vector<Handle> occupants = std::exchange(board.occupants, {});
    board.occupants.assign(ground.patches.size(), Handle::nobody);
    for_each_floor(ground, [&](int place, Ground::Patch& patch) {
        if (!occupants.empty() && old.covers(ground.tile_at(place))) {
            const int before = old.place_of(ground.tile_at(place));
            patch.seen = old[before].seen;
            board.occupants[static_cast<std::size_t>(place)] = occupants[static_cast<std::size_t>(before)];
        }
        ground.unseen += patch.seen ? 0 : 1;
    });
}

void heed_doors(Game& game) {
    const Board& board = board_of(game);
    if (board.cells.empty()) return;
    bool changed = board.ground.openings != game.dungeon->openings.size();
    SmallVector<Cell, 2> beyond;
    for (const auto& [door, was_open] : board.ground.doorways) {
        if (stands_open(game, *door) == was_open) continue;
        changed = true;
        for (const Cell cell : {door->cell, door->cell.toward(door->side)}) {
            if (!was_open && !board.ground.at(base_of(cell).at).floor) beyond.push_back(cell);
        }
    }
    if (!changed) return;
    lay_ground(game);
    for (const Cell cell : beyond) flood_field(game, cell);
    look_about(game);
}

bool fits(const Ground& ground, Base base) {
    const Ground::Patch& patch = ground.at(base.at);
    return patch.floor && (base.size == 1 || patch.steps.has(Facing::southeast));
}

std::optional<Base> squares_of_place(const Game& game, const Id& ref) {
    const Board& board = board_of(game);
    if (board.cells.empty()) return ref == cell_ref_here(game) ? std::optional(Base{board.party_anchor}) : std::nullopt;
    const std::optional<Spot> spot = find_cell(*game.adventure, ref);
    const bool is_here = spot && spot->level == game.position()->level && fits(board.ground, base_of(spot->cell));
    return is_here ? std::optional(base_of(spot->cell)) : std::nullopt;
}

const Door* door_at(const Game& game, TileEdge edge) {
    const Cell cell = edge.tile.cell();
    if (board_of(game).cells.empty() || edge.reversed().tile.cell() == cell) return nullptr;
    const Door* door = level_here(game).at(cell).borders[edge.side].door;
    return door && is_known(game, *door) ? door : nullptr;
}

}  // namespace tenfoot
