#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

namespace tenfoot {
namespace {

/// In thirds of a foot, since known ground is covered three times as fast.
constexpr int new_ground_cost = 30;
constexpr int known_ground_cost = 10;

struct WalkPlan {
    const Level* level = nullptr;
    Cell cell;
    Direction facing = Direction::north;
    const Transition* transition = nullptr;
    int cost = new_ground_cost;
    int rate = 0;  ///< The party's, if nothing on the way could change it.
};

int cost_of_step(const Game& game, const Level& level, Cell cell) {
    const LevelMap* map = game.dungeon->find_map(level.index);
    return map && map->explored.has(cell) ? known_ground_cost : new_ground_cost;
}

[[gnu::noinline]] Checked<WalkPlan> check_transition(const Game& game, const Transition& way) {
    TF_REQUIRE(check_gate(game, way.requires_, Why::transition_gate_refused));
    const bool is_a_step = way.kind == TransitionKind::passage;
    return WalkPlan{way.to_level, way.to_position, way.to_facing, &way,
                    is_a_step ? cost_of_step(game, *way.to_level, way.to_position) : new_ground_cost};
}

Checked<WalkPlan> check(const Game& game, const MoveParty& command) {
    TF_TRY(rate, check_mobility(game));
    const Level& level = level_here(game);
    const Square& square = square_here(game);
    if (const Transition* passage = known_way(game, square.borders[command.direction].passage))
        return check_transition(game, *passage);
    const Square* next = clear_way(game, level, square, command.direction);
    if (!next) return refuse(Why::move_blocked, {{"direction", command.direction}});
    const auto is_safe = [](const Square& one) { return !one.area || !one.area->trap; };
    const bool is_plain = is_safe(square) && is_safe(*next) && (!next->area || next->area == square.area);
    return WalkPlan{
        &level, next->cell, command.direction, nullptr, cost_of_step(game, level, next->cell), is_plain ? rate : 0};
}

Checked<WalkPlan> check(const Game& game, const UseStairs&) {
    const Transition* stairs = known_way(game, square_here(game).stairs);
    if (!stairs) return refuse(Why::stairs_none);
    TF_REQUIRE(check_mobility(game).rejections());
    return check_transition(game, *stairs);
}

/// Tests the trap of an area that the party is leaving. True if it has moved the party, or struck someone down.
[[gnu::cold, gnu::noinline]] bool is_stopped_in_leaving(Game& game, const Arrival& next) {
    const Area* area = area_here(game);
    if (!area || !area->trap || area->trap->trigger != TrapTrigger::leave || next.level->at(next.cell).area == area)
        return false;
    const auto walkers = [&] { return count_where(game.party(), [](const Creature& one) { return one.can_move(); }); };
    const int before = walkers();
    return test_trap(game, *area, game[leader_of(game)->handle]) || walkers() < before;
}

[[gnu::noinline]] void set_foot_on(Game& game, const Transition& transition, Arrival& arrival) {
    arrival.via = transition.via();
    arrival.narrative = pass_gate(game, transition.requires_);
    const Departure way{*game.position(), transition.side};
    if (!contains(game.dungeon->ways_taken, way)) game.dungeon.edit().ways_taken.push_back(way);
}

inline void apply(Game& game, const WalkPlan& plan) {
    Arrival arrival{plan.level, plan.cell, plan.facing};
    if (game.adventure->provides.has(Provides::parting_traps) && is_stopped_in_leaving(game, arrival)) return;
    if (plan.transition) set_foot_on(game, *plan.transition, arrival);
    arrive(game, arrival);
    game.expedition.odometer += plan.cost;
    const int rate = plan.rate > 0 && !game.encounter ? plan.rate : std::max(1, party_rate(game));
    if (game.expedition.odometer >= 3 * rate) spend_turn(game);
}

void apply(Game& game, const TurnParty& command) {
    auto& position = std::get<Position>(game.location);
    position.facing = command.facing;
    game.emit(PartyMovedEvent{PartyMovedEvent::turned, position.cell.x, position.cell.y, position.facing});
}

}  // namespace

TF_HANDLE(MoveParty)
TF_HANDLE(UseStairs)
TF_HANDLE_ALWAYS(TurnParty)

}  // namespace tenfoot
