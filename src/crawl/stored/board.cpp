#include "crawl/board/board.hpp"

#include <set>

#include "crawl/stored/inspector.hpp"

/// A battle's grid, to and from its stored form. The ground is not kept, but laid again from the plan and the doors.
namespace tenfoot::stored {
namespace {

std::vector<int> runs_of_unseen(const Ground& ground) {
    std::vector<int> runs;
    if (ground.unseen == 0) return runs;
    runs.push_back(0);
    for (const Ground::Patch& patch : ground.patches) {
        if (!patch.floor) continue;
        if (patch.seen != (runs.size() % 2 == 1)) runs.push_back(0);
        ++runs.back();
    }
    return runs;
}

/// Whatever the runs leave out has been seen.
void recall_what_was_seen(Ground& ground, std::vector<int> runs) {
    std::size_t run = 0;
    ground.unseen = 0;
    for (Ground::Patch& patch : ground.patches) {
        if (!patch.floor) continue;
        while (run < runs.size() && runs[run]-- == 0) ++run;
        patch.seen = run == runs.size() || run % 2 == 0;
        ground.unseen += patch.seen ? 0 : 1;
    }
}

/// The squares of a plan, without the walls between them.
class Floor {
public:
    explicit Floor(const BoardPlan& plan)
        : field_(plan.supplied.value_or(Battlefield{.width = open_ground_width, .height = open_ground_height})),
          by_cells_(!plan.supplied && !plan.cells.empty()) {
        for (const Cell cell : plan.cells) cells_.emplace(cell.x, cell.y);
        for (const Tile tile : field_.blocked) blocked_.emplace(tile.x, tile.y);
    }

    bool has(Tile tile) const {
        return by_cells_ ? cells_.contains({tile.cell().x, tile.cell().y})
                         : field_.contains(tile) && !blocked_.contains({tile.x, tile.y});
    }
    bool has(Base base) const {
        return !base.any([&](Tile tile) { return !has(tile); });
    }

private:
    Battlefield field_;
    bool by_cells_;
    std::set<std::pair<int, int>> cells_, blocked_;
};

}  // namespace

Board store_board(const tenfoot::Game& game) {
    Board stored{{static_cast<const BoardPlan&>(board_of(game))}, on_grid(game)};
    if (!stored.in_use) return stored;
    stored.unseen = runs_of_unseen(ground_of(game));
    for (const auto band : game.bands()) {
        for (const tenfoot::Creature& one : band) {
            const Miniature& miniature = miniature_of(game, one);
            if (!miniature.id.empty())
                stored.figures.push_back({miniature, one.this_round, one.in_party() ? 0 : one.feet});
        }
    }
    return stored;
}

void restore_board(tenfoot::Game& game, Board stored) {
    game.encounter->board = tenfoot::Board{std::move(static_cast<BoardPlan&>(stored))};
    if (!stored.in_use) return;
    game.encounter->on_grid = true;
    game.encounter->field.scale = 1;
    lay_ground(game);
    recall_what_was_seen(edit_board(game).ground, std::move(stored.unseen));
    // The dead first, since the living may stand over them.
    for (const bool living : {false, true}) {
        for (const BoardPiece& figure : stored.figures) {
            tenfoot::Creature& one = *game.find(figure.id);
            if (one.living() != living) continue;
            edit_miniature(game, one) = figure;
            if (figure.station == Station::placed) set_down(game, one, figure.at);
            one.this_round = figure.this_round;
            one.feet = figure.feet;
        }
    }
    find_lamps(game);
}

void Inspector::board(const Board& grid, const Encounter& open) {
    const auto is_of_the_level = [&](Cell cell) {
        const Cell middle = game_.position->cell;
        return is_real({game_.position->level, cell}) &&
               std::max(magnitude(cell.x - middle.x), magnitude(cell.y - middle.y)) <= Battlefield::longest_side / 2;
    };
    expect(grid.cells.empty() || (!grid.supplied && game_.position && all_of(grid.cells, is_of_the_level)),
           "encounter.board.cells", "must be cells of the dungeon about the party");
    expect(grid.in_use ? open.battle && game_.rules.combat_mode == CombatMode::tactical
                       : grid.supplied && !grid.round && grid.barrier.empty() && !grid.way_out,
           "encounter.board.in_use", "disagrees with the battle, or with the rules");

    const Floor floor(grid);
    expect(floor.has(grid.party_anchor), "encounter.board.party_anchor", "is not on the field");
    expect(floor.has(grid.monster_anchor), "encounter.board.monster_anchor", "is not on the field");
    expect(!grid.way_out || floor.has(grid.way_out->square), "encounter.board.way_out", "is not on the field");
    std::unordered_set<Id, TextHash> unplaced;
    for (const auto* band : {&game_.party, &game_.company.followers, &game_.foes}) {
        for (const Creature& one : *band) unplaced.insert(one.id);
    }
    each("encounter.board.figures", grid.figures, [&](const BoardPiece& figure) {
        expect(unplaced.erase(figure.id) > 0, "id", "names nobody in the battle, or someone twice");
        const Base base{figure.at, figure.station == Station::placed ? figure.size : 1};
        expect(!figure.is_on_field() || floor.has(base), "at", "is not on the field");
    });
    if (!grid.round) return;
    each("encounter.board.round.before_moves", grid.round->before_moves, [&](const Miniature& before) {
        expect(before.station == Station::placed && floor.has(base_of(before)), "at", "is not on the field");
    });
    each("encounter.board.round.foe_orders", grid.round->foe_orders, [&](const FoeOrder& order) {
        expect(order.kind <= Tactic::devour, "kind", "is not for a monster");
        expect(order.kind == Tactic::cast ? order.spell && order.mode < std::ssize(order.spell->modes) : !order.spell,
               "spell", "is given, with one of its modes, exactly when it casts");
        const Creature* actor = find_by_id(game_.foes, order.actor);
        expect(order.routine == 0 || !actor || (actor->kind && order.routine < std::ssize(actor->kind->attacks)),
               "routine", "it has no such attack");
    });
}

}  // namespace tenfoot::stored
