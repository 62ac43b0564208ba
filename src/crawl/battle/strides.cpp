#include "crawl/battle/grid.hpp"
#include "crawl/world/open_air.hpp"
#include "tenfoot/core/effects.hpp"

/// Moving on the grid.
namespace tenfoot {
namespace {

bool is_disengaging(const Game& game, const Creature& mover) {
    return mover.this_round.has_any({Moment::retreating, Moment::withdrawing}) || can_only_run(game, mover);
}

/// The living who stand within so many points. In a large battle most are passed over without being looked up.
template <class Visit>
void for_each_near(const Game& game, Base middle, int points, Visit visit) {
    const Ground& ground = ground_of(game);
    const int squares = points / straight_cost + 1;
    for (const Miniature& one : board_of(game).miniatures) {
        const Tile offset = one.at - middle.at;
        if (magnitude(offset.x) > squares || magnitude(offset.y) > squares || one.station != Station::placed) continue;
        const Creature* there = occupant_at(game, ground.place_of(one.at));
        if (there && there->id == one.id && open_cost(middle.offset_to(base_of(one))) <= points) visit(*there, one);
    }
}

int points_of(const Game& game, const Creature& mover) {
    if (mover.is_member()) return points_at_rate(encounter_rate(game, mover));
    if (mover.in_party()) return points_at_rate(mover.kind ? mover.kind->encounter_rate : mover.now.movement / 3);
    const Group& group = group_of(game, mover);
    // Some take a swifter form to flee in.
    const int fleeing = group.broken ? running_speed(game, group, Gait::fleeing) / 3 : 0;
    return points_at_rate(std::max(fleeing, closing_rate(game, group, mover)));
}

Rejections refuse_step(const Creature& mover, std::size_t step, Obstacle problem) {
    return refuse(Why::path_illegal_step, {{"character", mover.id}, {"step", step}, {"problem", problem}});
}

/// What the party knows to be in the way. Beyond the squares that it has seen, it knows of nothing.
std::optional<Obstacle> known_obstacle(const Ground& ground, const Walk& walk, Tile from, Facing step, bool first) {
    if (!ground.at(from).seen) return std::nullopt;
    const Ground::Patch& here = ground.at(from);
    if (ground.at(from + step_of(step)).seen) return walk.obstacle(ground.place_of(from), step, first);
    const bool is_walled = is_diagonal(step) ? !here.steps.has(turned(step, -1)) || !here.steps.has(turned(step, 1))
                                             : !here.steps.has(step);
    return is_walled ? std::optional(Obstacle::wall) : std::nullopt;
}

void report_move(const Game& game, const Creature& mover, std::span<const Tile> path) {
    if (path.size() < 2 || !game.reports<CombatantMovedEvent>()) return;
    const auto tell = [&](std::span<const Tile> squares, Visibility visibility) {
        int cost = 0;
        for (std::size_t i = 1; i < squares.size(); ++i) cost += open_cost(squares[i] - squares[i - 1]);
        game.emit(CombatantMovedEvent{mover.id, {squares.begin(), squares.end()}, feet_for(cost)}, visibility);
    };
    Tiles seen;
    for (const Tile tile : path) {
        if (mover.in_party() || is_spotted_at(game, mover, {tile, miniature_of(game, mover).size}))
            seen.push_back(tile);
    }
    if (seen.size() < path.size()) tell(path, Visibility::referee);
    if (!seen.empty()) tell(seen, Visibility::player);
}

/// Those who have set a weapon strike at the first foe to come beside them.
void run_on_to_spears(Game& game, const Round& round, const Creature& foe) {
    for (const Creature* member : enemies_beside(game, foe)) {
        if (!member->this_round.has(Moment::braced) || !is_free_to_act(*member) || !foe.active()) continue;
        const TacticalDeclaration* declared = declaration_of(game, *member);
        if (!declared) continue;
        const BattleDeclaration thrust{member->id, Action::attack, {}, declared->weapon_id, {}, {}, false, {foe.id}};
        Order order = order_for(game, *member, thrust);
        if (!check_order(game, order).empty()) continue;
        order.kind = Tactic::brace;
        finish(game, *member, Finished::round);
        attack_group(game, round, order);
    }
}

/// One stretch of a move, which ends where something happens.
struct Stretch {
    std::size_t end = 0;  ///< Its last square's place in the path.
    int cost = 0;
    std::optional<Obstacle> obstacle;
    Tile barred;  ///< Where that is.
    Id hazard;    ///< The cell of a web or a fire that it has entered.
    bool crossed_wall = false;
    bool halted = false;
};

Id hazard_entered(const Game& game, Tile from, Tile to) {
    if (from.cell() == to.cell() || board_of(game).cells.empty() || !is_hazardous(game)) return {};
    const Id cell = level_here(game).cell_ref(to.cell());
    return hazard_on(game, cell) ? cell : Id{};
}

Stretch measure_stretch(const Game& game, const Creature& mover, const Walk& walk, std::span<const Tile> path) {
    const Ground& ground = ground_of(game);
    const int size = miniature_of(game, mover).size, points = points_left(game, mover);
    Stretch stretch, ahead;
    for (std::size_t next = 1; next < path.size(); ++next) {
        const Facing step = facing_towards(path[next] - path[next - 1]);
        const bool is_free = is_room_for(game, mover, {path[next], size});
        stretch.obstacle = walk.obstacle(ground.place_of(path[next - 1]), step, next == 1);
        if (!stretch.obstacle && !is_free && next + 1 == path.size()) stretch.obstacle = Obstacle::creature;
        stretch.barred = path[next];
        if (stretch.obstacle || ahead.cost + cost_of(step) > points) break;
        ahead.end = next;
        ahead.cost += cost_of(step);
        ahead.crossed_wall = ahead.crossed_wall || ground.at(path[next]).barrier;
        if (ahead.hazard.empty()) ahead.hazard = hazard_entered(game, path[next - 1], path[next]);
        if (is_free) stretch = ahead;
        stretch.halted = walk.halts_at(ground.place_of(path[next]));
        if (stretch.halted || (is_free && !ahead.hazard.empty())) break;
    }
    return stretch;
}

void cover_stretch(Game& game, Creature& mover, std::span<const Tile> path, const Stretch& stretch) {
    if (stretch.end > 0) {
        set_down(game, mover, path[stretch.end]);
        Miniature& miniature = edit_miniature(game, mover);
        miniature.facing = mover.this_round.has(Moment::withdrawing)
                               ? miniature.facing
                               : facing_towards(path[stretch.end] - path[stretch.end - 1]);
        miniature.spent += stretch.cost;
        report_move(game, mover, path.first(stretch.end + 1));
    }
    if (stretch.obstacle && mover.in_party())
        game.emit(CombatantBlockedEvent{mover.id, stretch.barred, *stretch.obstacle});
    if (stretch.crossed_wall) suffer_the_wall(game, mover);
    if (!stretch.hazard.empty()) suffer_place(game, stretch.hazard, {&mover});
}

void leave_by(Game& game, const Creature& mover, TileEdge exit) {
    if (game.reports<CombatantLeftEvent>()) {
        game.emit(CombatantLeftEvent{mover.id, exit.name()},
                  is_spotted(game, mover) ? Visibility::player : Visibility::referee);
    }
    lift(game, mover, Station::left);
    if (mover.is_member()) edit_board(game).way_out = WayOut{exit.tile, exit.side};
}

/// True if there was any concentration to lose.
bool move_along(Game& game, Creature& member) {
    const bool carries_lamp =
        any_of(board_of(game).lamps, [&](const Board::Lamp& one) { return one.bearer == member.handle; });
    if (carries_lamp) look_about(game);
    if (!carries_lamp) look_about(game, member);
    const int spent = miniature_of(game, member).spent;
    // Anyone can cover so many feet in the open, where it takes a war horse.
    if (feet_for(spent) >= charging_distance && (!game.outdoors() || charger_of(game, member)))
        member.this_round.add(Moment::charged);
    // SRD, Conjure Elemental: its master may move at half speed.
    if (game.effects.empty() || (member.has(Mark::half_speed) && 2 * spent <= points_of(game, member))) return false;
    const std::size_t effects = game.effects.size();
    break_concentration(game, member);
    return game.effects.size() != effects;
}

}  // namespace

int points_left(const Game& game, const Creature& mover) {
    const int points = points_of(game, mover);
    const int allowed = mover.this_round.has(Moment::withdrawing) ? std::max(straight_cost, points / 2) : points;
    return std::max(0, std::min(points, allowed) - miniature_of(game, mover).spent);
}

bool can_only_run(const Game& game, const Creature& creature) {
    if (creature.frightened()) return true;
    if (!creature.in_party()) return group_of(game, creature).broken;
    return creature.is_member() && creature.sheet->service && creature.sheet->service->deserting;
}

Rejections check_footing(const Game& game, const Creature& mover) {
    if (!mover.can_move() || miniature_of(game, mover).station != Station::placed)
        return refuse(Why::declaration_cannot_move, {{"character", mover.id}});
    if (can_only_run(game, mover)) return {};
    if (mover.in_party() && (is_casting(game, mover) || mover.this_round.has(Moment::braced)))
        return refuse(Why::path_must_stand, {{"character", mover.id}});
    const Rank foes = engaged_with(game, mover);
    // One who has broken away, and has run into another, is held again.
    if (foes.empty() || (is_disengaging(game, mover) && miniature_of(game, mover).spent == 0)) return {};
    return refuse(Why::path_in_melee, {{"character", mover.id}, {"enemy", foes.front()->id}});
}

Walk walk_of(const Game& game, const Creature& mover, int points, Knowing knowing) {
    const Base own = base_of(game, mover);
    const Ground& ground = ground_of(game);
    const bool by_sight = mover.in_party() && knowing == Knowing::what_is_seen;
    const std::optional<Wall>& wall = game.encounter->battle->wall;
    Walk walk(ground, own.size);
    walk.only_seen = by_sight;
    walk.crosses_barriers = !mover.in_party() && wall && wall->element && mover.now.hit_dice >= 4;

    const Rank left_behind = is_disengaging(game, mover) ? engaged_with(game, mover) : Rank{};
    for_each_near(game, own, points + diagonal_cost, [&](const Creature& enemy, const Miniature& theirs) {
        if (enemy.side == mover.side || (by_sight && !is_spotted(game, enemy))) return;
        if (enemy.able() || !enemy.active()) walk.block(base_of(theirs));
        if (contains(left_behind, &enemy)) {
            if (mover.in_party()) walk.shunned.push_back(base_of(theirs));
        } else if (holds_ground(enemy) && can_see(mover, enemy)) {
            walk.halt_beside(base_of(theirs));
        }
    });
    // SRD, Combat: a fighting withdrawal needs clear space behind.
    if (mover.this_round.has(Moment::withdrawing) && !left_behind.empty()) {
        for (const Facing step : values_of<Facing>) {
            if (!can_stop_at(game, mover, Walk(ground, own.size), own.at + step_of(step))) walk.false_starts.add(step);
        }
    }
    return walk;
}

bool can_stop_at(const Game& game, const Creature& mover, const Walk& walk, Tile at) {
    const Ground& ground = ground_of(game);
    const Base base{at, miniature_of(game, mover).size};
    const auto is_taken = [&](Tile tile) {
        const Creature* other = occupant_at(game, ground.place_of(tile));
        return ground.at(tile).barrier || (other && other != &mover && (!mover.in_party() || is_spotted(game, *other)));
    };
    return fits(ground, base) && !base.any(is_taken) &&
           !any_of(walk.shunned, [&](Base foe) { return are_adjacent(ground, base, foe); });
}

SmallVector<TileEdge, 2> exits_from(const Game& game, const Creature& mover, Tile at) {
    SmallVector<TileEdge, 2> exits;
    const Ground& ground = ground_of(game);
    const bool tries_doors = !mover.in_party() && !ground.doorways.empty();
    Base{at, miniature_of(game, mover).size}.each([&](Tile tile) {
        const Ground::Patch& patch = ground.at(tile);
        for (const Direction side : values_of<Direction>) {
            if (patch.steps.has(facing_of(side))) continue;
            const Door* door = tries_doors && patch.floor ? door_at(game, {tile, side}) : nullptr;
            if (patch.exits.has(side) || (mover.in_party() && patch.stairs.has(side)) ||
                (door && monsters_can_open(game, *door)))
                exits.push_back({tile, side});
        }
    });
    return exits;
}

bool can_leave_from(const Game& game, const Creature& mover, const Walk& walk, int place, int cost) {
    return cost + straight_cost <= points_left(game, mover) && (cost == 0 || !walk.halts_at(place));
}

Checked<Move> check_move(const Game& game, const Creature& mover, const MoveCombatant& command) {
    const std::vector<Tile>& path = command.path;
    if (path.front() != base_of(game, mover).at) return refuse(Why::path_wrong_start, {{"character", mover.id}});
    if (path.size() < 2 && !command.exit) return refuse(Why::path_no_steps, {{"character", mover.id}});

    const Ground& ground = ground_of(game);
    const int points = points_left(game, mover);
    const Walk walk = walk_of(game, mover, points);
    int cost = 0;
    for (std::size_t next = 1; next < path.size(); ++next) {
        const Tile from = path[next - 1];
        if (!is_a_step(path[next] - from)) return refuse_step(mover, next, Obstacle::not_a_step);
        const Facing step = facing_towards(path[next] - from);
        if (next > 1 && ground.at(from).seen && walk.halts_at(ground.place_of(from)))
            return refuse_step(mover, next, Obstacle::ends_move);
        if (const std::optional<Obstacle> problem = known_obstacle(ground, walk, from, step, next == 1))
            return refuse_step(mover, next, *problem);
        if ((cost += cost_of(step)) > points)
            return refuse(Why::path_over_budget, {{"character", mover.id}, {"step", next}, {"left", points}});
    }

    const Tile last = path.back();
    if (command.exit) {
        const auto exits = ground.at(last).seen ? exits_from(game, mover, last) : SmallVector<TileEdge, 2>();
        const TileEdge* exit = first_where(exits, [&](const TileEdge& one) { return one.name() == *command.exit; });
        if (!exit) return refuse(Why::path_no_exit, {{"character", mover.id}, {"exit", *command.exit}});
        if (can_leave_from(game, mover, walk, ground.place_of(last), cost)) return Move{path, *exit};
        if (cost + straight_cost <= points) return refuse_step(mover, path.size(), Obstacle::ends_move);
        return refuse(Why::path_over_budget, {{"character", mover.id}, {"step", path.size()}, {"left", points}});
    }
    if (!ground.at(last).seen || can_stop_at(game, mover, walk, last)) return Move{path};
    if (any_of(walk.shunned,
               [&](Base foe) { return are_adjacent(ground, {last, miniature_of(game, mover).size}, foe); }))
        return refuse(Why::path_still_in_melee, {{"character", mover.id}});
    return refuse_step(mover, path.size() - 1, Obstacle::cannot_stop);
}

bool make_move(Game& game, const Round& round, Creature& mover, const Move& move) {
    if (stays(move)) return true;
    edit_board(game);
    const Walk walk = walk_of(game, mover, points_left(game, mover), Knowing::truth);
    std::span<const Tile> rest = move.path;
    bool uneventful = !move.exit, arrives = true;
    while (rest.size() > 1 && arrives) {
        const Stretch stretch = measure_stretch(game, mover, walk, rest);
        // One who is leaving need not be able to stand on the last square.
        const bool slips_out = move.exit && stretch.obstacle == Obstacle::creature && stretch.barred == rest.back() &&
                               occupant_at(game, ground_of(game).place_of(rest.back()))->side == mover.side;
        Stretch taken = stretch;
        if (slips_out) taken.obstacle.reset();
        cover_stretch(game, mover, rest, taken);
        rest = rest.subspan(slips_out ? rest.size() - 1 : stretch.end);
        uneventful = uneventful && !stretch.obstacle && stretch.hazard.empty();
        arrives =
            mover.can_move() && !stretch.halted && (rest.size() == 1 || (!stretch.obstacle && !stretch.hazard.empty()));
    }
    if (mover.in_party() && move_along(game, mover)) uneventful = false;
    if (move.exit && arrives) {
        leave_by(game, mover, *move.exit);
    } else if (!mover.in_party() && mover.living()) {
        run_on_to_spears(game, round, mover);
    }
    return uneventful;
}

}  // namespace tenfoot
