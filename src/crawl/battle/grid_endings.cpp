#include "crawl/battle/grid.hpp"
#include "tenfoot/core/damage.hpp"

/// Leaving the grid, and finding the party a cell again.
namespace tenfoot {
namespace {

constexpr int longest_lull = 60;

/// Cell by cell, so that the rooms on the way are entered. It meets nothing, and springs no trap.
void walk_party_to(Game& game, Cell goal) {
    if (goal == game.position()->cell) return;
    const Level& level = level_here(game);
    const Ground& ground = ground_of(game);
    const Flood field =
        flood(game, level.at(goal), [&](Reached next) { return fits(ground, base_of(next.square->cell)); });
    const auto steps_from = [&](const Square* square) {
        const Reached* found = first_where(field, [&](const Reached& one) { return one.square == square; });
        return found ? found->steps : -1;
    };
    SmallVector<Direction, 16> way;
    const Square* square = &square_here(game);
    for (int left = steps_from(square); left > 0; --left) {
        way.push_back(*first_where(values_of<Direction>, [&](Direction side) {
            return steps_from(clear_way(game, level, *square, side)) == left - 1;
        }));
        square = clear_way(game, level, *square, way.back());
    }
    for (const Direction side : way) change_place(game, {&level, game.position()->cell.toward(side), side});
    // They have shut a door behind them.
    if (way.empty()) change_place(game, {&level, goal, game.position()->facing, Via::flight});
}

void go_out_by(Game& game, const WayOut& way) {
    const bool is_stairs = !ground_of(game).at(way.square).exits.has(way.side);
    const Cell cell = way.square.cell();
    walk_party_to(game, cell);
    const int level = game.position()->level;
    game.location = Position{{level, cell}, way.side};
    game.expedition.came_from.reset();
    // Once they are clear of any pursuit, this takes them on through.
    if (!is_stairs) game.expedition.came_from = Position{{level, cell.toward(way.side)}, opposite(way.side)};
}

int lead_over(const Game& game, const Group& group, Tile square) {
    int lead = out_of_all_reach;
    for (const Creature& one : monsters_of(game, group)) {
        const int feet =
            is_on_field(game, one) ? feet_for(open_cost(base_of(game, one).offset_to({square}))) : one.feet;
        if (one.can_move()) lead = std::min(lead, std::max(feet, melee_feet));
    }
    return lead == out_of_all_reach ? first_of(game, group).feet : lead;
}

}  // namespace

void gather_on_the_leader(Game& game) {
    const Creature* leader = first_where(game.party(), [&](const Creature& one) {
        return one.active() && miniature_of(game, one).station == Station::placed;
    });
    if (!leader || board_of(game).cells.empty()) return;
    const Cell cell = base_of(game, *leader).at.cell();
    const Area* room = level_here(game).at(cell).area;
    const bool has_other_owners = room && room->index != game.encounter->area && is_inhabited(game, *room);
    if (!has_other_owners) walk_party_to(game, cell);
}

bool is_fleeing(const Game& game) {
    return board_of(game).way_out && any_of(game.party(), [&](const Creature& one) {
               return one.controller == Controller::players && one.active() &&
                      miniature_of(game, one).station == Station::left;
           });
}

bool ends_in_flight(Game& game) {
    const std::optional<WayOut> way = board_of(game).way_out;
    const auto could_follow = [&](const Creature& one) {
        return takes_orders(one) && one.can_move() && miniature_of(game, one).station == Station::placed;
    };
    const auto remains = [&](const Creature& one) { return one.active() && is_on_field(game, one); };
    // A deserter's going is not the party's, unless there is nobody else.
    if (!way || any_of(game.party(), could_follow) || (!is_fleeing(game) && any_of(game.party(), remains)))
        return false;

    for (const Group& group : game.encounter->groups) place_group(game, group, lead_over(game, group, way->square));
    if (!board_of(game).cells.empty()) {
        leave_the_field(game);
        go_out_by(game, *way);
    }
    for (const auto band : game.bands()) {
        for (Creature& one : band) one.this_round = {};
    }
    Encounter& encounter = *game.encounter;
    encounter.on_grid = false;
    encounter.board = {};
    encounter.field = battlefield_here(game);
    break_off(game);
    return true;
}

bool ends_for_want_of_a_fight(Game& game) {
    const auto can_fight = [&](const Creature& one) {
        return one.able() && one.role != Role::animal && miniature_of(game, one).station != Station::left;
    };
    const auto is_a_menace = [&](const Creature& foe) {
        return holds_ground(foe) && is_on_field(game, foe) && !can_only_run(game, foe) && points_left(game, foe) > 0;
    };
    if (!any_of(game.party(), can_fight) && !any_of(game.followers(), can_fight) && any_of(game.foes(), is_a_menace)) {
        for (Creature& member : game.party()) {
            if (member.active() && is_on_field(game, member)) kill(game, member);
        }
        if (ends_battle(game)) return true;
    }
    if (board_of(game).quiet_rounds < longest_lull) return false;
    game.emit(TacticalRoundEvent{TacticalRoundEvent::abandoned, game.encounter->battle->round});
    gather_on_the_leader(game);
    settle_encounter(game, EncounterOutcome::departed);
    return true;
}

}  // namespace tenfoot
