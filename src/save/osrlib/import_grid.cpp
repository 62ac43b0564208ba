#include <unordered_set>

#include "crawl/board/board.hpp"
#include "crawl/stored/records.hpp"
#include "save/osrlib/import.hpp"

/// A battle on osrlib's grid. Its monsters keep the one square that they had there, however large they are.
namespace tenfoot::osrlib {
namespace {

struct Standing {
    TF_RECORD(Standing, "Where a combatant is.");
    TF_FIELD(Tile, square, "", .min = -Tile::farthest, .max = Tile::farthest);
    TF_FIELD(Facing, facing, "") = Facing::north;
};

struct Leaver {
    TF_RECORD(Leaver, "One who has left the field.");
    TF_FIELD(Id, id, "");
    TF_FIELD(Text, exit, "");
};

Tile read_anchor(const Part& part) {
    const auto [x, y] = part.read<Tile::Wire>();
    return {std::clamp(x, -Tile::farthest, Tile::farthest), std::clamp(y, -Tile::farthest, Tile::farthest)};
}

stored::Board read_field(const Part& part) {
    return {{.supplied = part.need("battlefield").read<Battlefield>(),
             .party_anchor = read_anchor(part.need("party_anchor")),
             .monster_anchor = read_anchor(part.need("monster_anchor"))}};
}

std::vector<Cell> cells_of(const Battlefield& field) {
    std::unordered_set<int> blocked;
    const auto place_of = [&](Tile tile) { return (tile.y - field.origin.y) * field.width + tile.x - field.origin.x; };
    for (const Tile tile : field.blocked) blocked.insert(place_of(tile));
    std::vector<Cell> cells;
    for (int y = 0; y < field.height; y += 2) {
        for (int x = 0; x < field.width; x += 2) {
            const Tile tile = field.origin + Tile{x, y};
            if (!blocked.contains(place_of(tile))) cells.push_back(tile.cell());
        }
    }
    return cells;
}

void read_figures(const Game& game, const Part& grid, stored::Board& board) {
    const auto positions = grid["positions"].read<wire::Dictionary<Standing>>();
    const auto leavers = grid["left"].read<std::vector<Leaver>>();
    for (const auto band : game.bands()) {
        for (const Creature& one : band) {
            stored::BoardPiece& figure =
                board.figures.emplace_back(stored::BoardPiece{{one.id}, {}, one.in_party() ? 0 : one.feet});
            if (const Standing* at = positions.find(one.id))
                static_cast<Miniature&>(figure) = {one.id, Station::placed, at->square, at->facing};
            if (find_by_id(leavers, one.id)) figure.station = Station::left;
        }
    }
    for (const Leaver& leaver : leavers) {
        const std::optional<TileEdge> edge = TileEdge::named(leaver.exit.view());
        if (!edge || !find_by_id(game.party(), leaver.id)) continue;
        const bool is_inside = board.supplied->contains(edge->tile) && !contains(board.supplied->blocked, edge->tile);
        const TileEdge inner = is_inside ? *edge : edge->reversed();
        board.way_out = WayOut{inner.tile, inner.side};
    }
}

std::vector<GridTurn> read_turns(const Game& game, const Part& round) {
    const Ids finished = round["finished"].read<Ids>(), delayed = round["delayed"].read<Ids>();
    const bool monsters_held = round["monsters_held"].read<bool>();
    std::vector<GridTurn> turns;
    Ids listed;
    for (const Id& id : round["order"].read<Ids>()) {
        const Creature* one = game.find(id);
        if (!one || contains(finished, id) || (monsters_held && !one->in_party())) continue;
        // Here a group has one turn between them.
        const Id& taker = one->in_party() ? id : group_of(game, *one).id;
        if (contains(listed, taker)) continue;
        listed.push_back(taker);
        if (turns.empty() || turns.back().side != one->side || game.rules.individual_initiative)
            turns.push_back({.side = one->side, .delayed = contains(delayed, id)});
        turns.back().ids.push_back(taker);
    }
    if (turns.empty()) return turns;
    turns.front().begun = true;
    turns.front().phase = round["phase"].read(Phase::movement);
    turns.front().acting = round["acting"].read<Id>();
    return turns;
}

void read_round(const Game& game, const Part& round, stored::Board& board) {
    GridRound& open = board.round.emplace();
    open.turns = read_turns(game, round);
    const Ids finished = round["finished"].read<Ids>(), disrupted = round["disrupted"].read<Ids>();
    const auto declarations = round["declarations"].read<wire::Dictionary<TacticalDeclaration>>();
    GridTurn late{.slow = true};
    for (stored::BoardPiece& figure : board.figures) {
        figure.spent = static_cast<int>(round["movement_spent"][figure.id.view()].count(limits::number));
        if (contains(disrupted, figure.id)) figure.this_round.add(Moment::struck);
        const TacticalDeclaration* declared = declarations.find(figure.id);
        if (declared && declared->move)
            figure.this_round.add(declared->move == Disengagement::retreat ? Moment::retreating : Moment::withdrawing);
        if (!declared || contains(finished, figure.id)) continue;
        open.declarations.push_back(*declared);
        if (declared->weapon_id) late.ids.push_back(figure.id);
    }
    if (!late.ids.empty()) open.turns.push_back(std::move(late));
}

}  // namespace

void import_grid(Game& game, const Layout& save) {
    const Part grid = save["battle"]["grid"], supplied = save["encounter"]["supplied_field"];
    if (!game.encounter || (grid.absent() && supplied.absent())) return;
    stored::Board board = read_field(grid.absent() ? supplied : grid);
    board.in_use = !grid.absent();
    if (board.in_use) {
        board.met_at_feet = feet_for(open_cost(board.monster_anchor - board.party_anchor));
        board.unseen = {0, limits::number};
        read_figures(game, grid, board);
        if (!grid["round"].absent()) read_round(game, grid["round"], board);
        if (!grid["field"].absent()) board.cells = cells_of(*std::exchange(board.supplied, std::nullopt));
    }
    stored::Game whole = stored::store(game);
    whole.encounter->board = board;
    save.payload.require(stored::inspect(whole, *game.adventure));
    stored::restore_board(game, std::move(board));
}

}  // namespace tenfoot::osrlib
