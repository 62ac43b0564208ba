#include "crawl/battle/grid.hpp"
#include "tenfoot/core/monsters.hpp"

/// How monsters use the ground.
namespace tenfoot {
namespace {

/// How far it can shoot, or 0.
int range_of(const Game& game, const Creature& foe) {
    if (!foe.kind) {
        const Item* weapon = weapon_for(game, {foe.handle, Tactic::shoot});
        const CombatFacet* facet = weapon ? facet_of(foe, *weapon) : nullptr;
        return facet && !facet->qualities.has(WeaponQuality::melee) ? facet->missile_ranges->long_.max_feet : 0;
    }
    const std::optional<mechanic::Ranged>& ranged = foe.kind->mechanics.ranged;
    const bool has_one = game.rules.monster_tactics && ranged && foe.kind->missile_routine >= 0 &&
                         !(ranged->uses && foe.sheet->uses_today >= *ranged->uses);
    return has_one ? ranged->feet : 0;
}

/// A shut door that it could open, with the field beyond it; or null.
const Door* door_in_the_way(const Game& game, Base base) {
    const Door* found = nullptr;
    base.any([&](Tile tile) {
        return any_of(values_of<Direction>, [&](Direction side) {
            const Door* door = door_at(game, {tile, side});
            if (door && !stands_open(game, *door) && ground_of(game).at(tile + step_of(side)).floor &&
                monsters_can_open(game, *door))
                found = door;
            return found != nullptr;
        });
    });
    return found;
}

/// True if it has spent its action on one.
bool break_in(Game& game, const Round& round, Creature& foe) {
    const Ground& ground = ground_of(game);
    const int size = miniature_of(game, foe).size;
    std::vector<int> thresholds;
    for (int place = 0; place < std::ssize(ground.patches) && !ground.doorways.empty(); ++place) {
        const Base base{ground.tile_at(place), size};
        if (fits(ground, base) && door_in_the_way(game, base)) thresholds.push_back(place);
    }
    if (const std::optional<Move> move = head_for(game, foe, thresholds)) make_move(game, round, foe, *move);
    const Door* door = foe.able() ? door_in_the_way(game, base_of(game, foe)) : nullptr;
    if (!door) return false;
    DungeonState& dungeon = game.dungeon.edit();
    dungeon.change(*door).open = true;
    dungeon.set_loose(*door, true);
    dungeon.see(*door);
    game.emit(DoorEvent{DoorEvent::opened, door->cell.x, door->cell.y, door->side});
    heed_doors(game);
    return true;
}

void blink_in(Game& game, const Creature& foe, const Rank& prey) {
    const Base own = base_of(game, foe);
    for (const Creature* one : prey) {
        const Miniature& theirs = miniature_of(game, *one);
        for (int eighths = 4; eighths < 12; ++eighths) {
            const Base there{theirs.at + step_of(turned(theirs.facing, eighths)), own.size};
            if (!is_room_for(game, foe, there) || !are_adjacent(ground_of(game), there, base_of(theirs))) continue;
            announce(game, foe, "blink");
            set_down(game, foe, there.at);
            return report_placed(game, foe, false);
        }
    }
}

bool can_take_ground(const Game& game, const Creature& foe) {
    return is_free_to_act(foe) && foe.can_move() && miniature_of(game, foe).station == Station::placed &&
           points_left(game, foe) > 0 && engaged_with(game, foe).empty();
}

/// True if that has taken its action too.
bool take_ground(Game& game, const Round& round, Creature& foe) {
    if (!can_take_ground(game, foe) || hold_of(game, foe)) return false;
    const Rank prey = prey_of(game, foe);
    if (foe.kind && foe.kind->mechanics.blink) return blink_in(game, foe, prey), false;

    // It does not stand off to shoot at what it cannot see.
    const int range = range_of(game, foe);
    const bool shoots = range > 0 && any_of(prey, [&](const Creature* one) {
                            return is_lit(game, base_of(game, *one).at) || perceives(game, foe, *one);
                        });
    std::optional<Move> move = shoots ? keep_off(game, foe, prey, range) : std::nullopt;
    if (!move) move = close_in(game, foe, prey);
    if (move) make_move(game, round, foe, *move);
    return !move && !prey.empty() && break_in(game, round, foe);
}

void follow_order(Game& game, const Round& round, const Order& order) {
    Creature& foe = game[order.actor];
    const bool closes = order.kind == Tactic::melee || order.kind == Tactic::close;
    if ((!order.to && !closes) || !can_take_ground(game, foe)) return;
    const Ground& ground = ground_of(game);
    std::optional<Move> move;
    if (order.to) {
        const bool is_floor =
            magnitude(order.to->x) <= Tile::farthest && fits(ground, {*order.to, miniature_of(game, foe).size});
        if (is_floor) move = head_for(game, foe, std::array{ground.place_of(*order.to)});
    } else {
        const bool is_named = order.kind == Tactic::melee && is_on_field(game, game[order.target]);
        move = close_in(game, foe, is_named ? Rank{&game[order.target]} : prey_of(game, foe));
    }
    if (move) make_move(game, round, foe, *move);
}

/// Nothing if its actor has since been won over, or has gone.
std::optional<Order> take_up(const Game& game, const FoeOrder& kept) {
    const Creature* actor = find_by_id(game.foes(), kept.actor);
    const Creature* target = game.find(kept.target);
    if (!actor || actor->has(Condition::charmed) || !is_on_field(game, *actor) ||
        (!target && kept.kind != Tactic::cast))
        return std::nullopt;
    Order order{actor->handle, kept.kind, target ? target->handle : Handle::nobody, kept.routine, kept.spell};
    if (kept.spell) order.mode = &kept.spell->modes[static_cast<std::size_t>(kept.mode)];
    order.blows = kept.blows;
    return order;
}

}  // namespace

FoeOrder to_keep(const Game& game, const Order& order) {
    const Id target = order.target == Handle::nobody ? Id{} : game[order.target].id;
    FoeOrder kept{game[order.actor].id, order.kind, target, order.routine, order.blows};
    if (order.kind != Tactic::cast) return kept;
    kept.spell = order.spell;
    for (std::size_t i = 0; i < order.spell->modes.size(); ++i) {
        if (&order.spell->modes[i] == order.mode) kept.mode = static_cast<int>(i);
    }
    return kept;
}

void manoeuvre(Game& game, const Round& round, int group_place, Orders& orders) {
    Orders spells;
    for (const FoeOrder& kept : board_of(game).round->foe_orders) {
        const std::optional<Order> order = kept.kind == Tactic::cast ? take_up(game, kept) : std::nullopt;
        if (!order || game[order->actor].group != group_place) continue;
        note_disruption(game[order->actor]);
        spells.push_back(*order);
    }
    Handles busy;
    for (const Order& spell : spells) busy.push_back(spell.actor);
    const auto is_void = [&](const Order& order) { return order.kind == Tactic::cast || contains(busy, order.actor); };

    const bool by_policy = policy_of(game, group_at(game, group_place)) != nullptr;
    // By place, since a braced spear may split a monster and so lengthen the list.
    for (std::size_t place = 0; !by_policy && place < group_at(game, group_place).members.size(); ++place) {
        Creature& foe = game[group_at(game, group_place).members[place]];
        // Nobody walks away from a cure, or in under a friend's fire ball.
        const auto keeps_it_still = [&](const Order& spell) {
            return spell.target == foe.handle || spell.mode->aim == Aim::area;
        };
        if (!contains(busy, foe.handle) && !any_of(spells, keeps_it_still) && take_ground(game, round, foe))
            busy.push_back(foe.handle);
    }
    choose_orders(game, group_at(game, group_place), orders);
    orders.erase_if(is_void);
    for (const Order& order : by_policy ? std::span(orders) : std::span<Order>()) follow_order(game, round, order);
    orders.append(spells);
    const auto is_an_attack = [](const Order& order) {
        return order.kind == Tactic::cast || order.kind == Tactic::breath;
    };
    if (any_of(orders, is_an_attack)) edit_board(game).quiet_rounds = 0;
}

void run_for_the_exits(Game& game, int group_place) {
    const Round round = round_on_grid(game);
    Creatures cornered;
    bool anyone_runs = false;
    for (const Handle handle : Handles(group_at(game, group_place).members)) {
        Creature& runner = game[handle];
        const Station station = miniature_of(game, runner).station;
        if (!runner.can_move() || station == Station::left) continue;
        if (station == Station::waiting) {
            lift(game, runner, Station::left);
        } else if (const std::optional<Move> move =
                       points_left(game, runner) > 0 ? make_for_an_exit(game, runner) : std::nullopt) {
            anyone_runs = true;
            make_move(game, round, runner, *move);
        } else {
            cornered.push_back(&runner);
        }
    }
    Group& group = group_at(game, group_place);
    if (anyone_runs || cornered.empty() || !group.broken) return;
    const auto has_left = [&](const Creature& one) { return miniature_of(game, one).station == Station::left; };
    surrender(game, any_of(monsters_of(game, group), has_left) ? split_off(game, group, cornered) : group,
              GroupSurrenderedEvent::cornered);
}

void take_foes_turn(Game& game, const GridTurn& turn) {
    Round round = round_on_grid(game);
    if (turn.slow) {
        for (const FoeOrder& kept : std::vector(board_of(game).round->foe_orders)) {
            if (const std::optional<Order> order = kept.kind == Tactic::cast ? std::nullopt : take_up(game, kept))
                carry_out_now(game, round, *order);
        }
        return;
    }
    for (const Id& id : turn.ids) {
        const Group* group = find_group(game, id);
        if (!group || !is_present(game, *group)) continue;
        for (const Creature& foe : monsters_of(game, *group)) edit_miniature(game, foe).busy_with = {};
        take_turn_of(game, round, place_of(game, *group));
    }
    GridRound& open = *edit_board(game).round;
    for (const Order& order : round.slow_orders) open.foe_orders.push_back(to_keep(game, order));
    const bool is_listed = open.turns.back().side == Side::monsters && open.turns.back().slow;
    if (!round.slow_orders.empty() && !is_listed) open.turns.push_back({.side = Side::monsters, .slow = true});
}

}  // namespace tenfoot
