#include "crawl/board/walk.hpp"
#include "crawl/field/battlefield.hpp"

/// The battlefield's questions, as the grid answers them.
namespace tenfoot::grid {
namespace {

void turn_to(Game& game, const Creature& creature, const Creature& other) {
    Miniature& miniature = edit_miniature(game, creature);
    const Facing facing = base_of(miniature).facing(base_of(game, other));
    if (miniature.station != Station::placed || std::exchange(miniature.facing, facing) == facing) return;
    if (game.reports<CombatantFacedEvent>()) {
        game.emit(CombatantFacedEvent{creature.id, facing},
                  is_spotted(game, creature) ? Visibility::player : Visibility::referee);
    }
}

}  // namespace

int feet_from_party(const Game& game, Base base) {
    int nearest = out_of_all_reach;
    for_each_on_field(game, Side::party, [&](const Creature& one) {
        const Base theirs = base_of(game, one);
        nearest = std::min(nearest, are_adjacent(ground_of(game), base, theirs)
                                        ? melee_feet
                                        : std::max(melee_feet + 1, feet_for(open_cost(base.offset_to(theirs)))));
    });
    return nearest;
}

int feet_to(const Game& game, const Group& group) {
    int nearest = out_of_all_reach;
    for (const Creature& monster : monsters_of(game, group)) {
        if (monster.living() && is_on_field(game, monster))
            nearest = std::min(nearest, feet_from_party(game, base_of(game, monster)));
    }
    return nearest < out_of_all_reach ? nearest : std::max(melee_feet + 1, first_of(game, group).feet);
}

int feet_to(const Game& game, const Creature& creature) {
    const Rank enemies = enemies_in_sight(game, creature);
    return enemies.empty() ? out_of_all_reach : range_between(game, creature, *enemies.front());
}

bool in_reach(const Game& game, const Group& group) {
    return any_of(monsters_of(game, group), [&](const Creature& one) { return one.active() && in_reach(game, one); });
}

bool in_reach(const Game& game, const Creature& creature) { return !enemies_beside(game, creature).empty(); }

bool can_get_at(const Game& game, const Creature& attacker, const Creature& victim, bool by_missile) {
    if (!by_missile) return are_adjacent(game, attacker, victim);
    return perceives(game, attacker, victim) && engaged_with(game, attacker).empty();
}

/// Each goes, without walking, to the nearest free square that is most nearly so far from the party.
void move_group(Game& game, const Group& group, int feet) {
    constexpr int furthest_leap = points_for(2 * open_grid_feet);
    const Ground& ground = edit_board(game).ground;
    for (const Creature& monster : monsters_of(game, group)) {
        if (!monster.can_move() || miniature_of(game, monster).station != Station::placed) continue;
        const Base own = base_of(game, monster);
        Tile best = own.at;
        int miss = magnitude(feet_from_party(game, own) - feet);
        Walk(ground, 1).spread(ground.place_of(own.at), furthest_leap, [&](int place, int) {
            const Base there{ground.tile_at(place), own.size};
            const int by = is_room_for(game, monster, there) ? magnitude(feet_from_party(game, there) - feet) : miss;
            if (by < miss) best = there.at;
            miss = std::min(miss, by);
            return miss > 0;
        });
        if (best == own.at) continue;
        set_down(game, monster, best);
        report_placed(game, monster, false);
    }
}

Rank front_rank(const Game& game, const Group& group) {
    Rank beside;
    for (const Creature* one : every_rank(game)) {
        const auto touches = [&](const Creature& monster) {
            return monster.active() && are_adjacent(game, monster, *one);
        };
        if (any_of(monsters_of(game, group), touches)) beside.push_back(one);
    }
    return beside;
}

Rank visible_front_rank(const Game& game, const Creature& foe, int range_feet) {
    Rank marks = enemies_in_sight(game, foe);
    marks.erase_if([&](const Creature* one) { return range_between(game, foe, *one) > range_feet; });
    const auto narrow = [&](auto is_passed_over) {
        if (!all_of(marks, is_passed_over)) marks.erase_if(is_passed_over);
    };
    narrow([](const Creature* one) { return one->role == Role::animal; });
    if (is_clever(foe)) narrow([&](const Creature* one) { return !is_casting(game, *one); });
    narrow([&](const Creature* one) { return cover_against(game, foe, *one) > 0; });
    return marks;
}

const Creature* target_in(const Game& game, const Group& group, const Creature& member, Handle named) {
    if (named != Handle::nobody && game[named].active() && !game[named].in_party()) return &game[named];
    const auto is_of_it = [&](const Creature* one) {
        return one->group == place_of(game, group) && can_see(member, *one);
    };
    for (const auto find : {enemies_beside, enemies_in_sight}) {
        const Rank enemies = find(game, member);
        if (const Creature* const* found = first_where(enemies, is_of_it)) return *found;
    }
    return nullptr;
}

void add_position(const Game& game, const Creature& attacker, const Creature& victim, Attack& attack) {
    if (attack.missile) {
        attack.bonus -= cover_against(game, attacker, victim);
    } else if (miniature_of(game, attacker).station == Station::placed) {
        attack.from_behind = attack.from_behind || is_behind(miniature_of(game, victim), base_of(game, attacker));
    }
}

void square_up(Game& game, const Creature& attacker, const Creature& victim, Attack& attack) {
    edit_board(game).quiet_rounds = 0;
    if (!is_on_field(game, attacker) || !is_on_field(game, victim)) return;
    add_position(game, attacker, victim, attack);
    turn_to(game, attacker, victim);
    if (attack.missile || !miniature_of(game, victim).busy_with.empty()) return;
    edit_miniature(game, victim).busy_with = attacker.id;
    const bool is_running =
        victim.this_round.has(Moment::retreating) || (!victim.in_party() && group_of(game, victim).broken);
    if (holds_ground(victim) && !is_running) turn_to(game, victim, attacker);
}

}  // namespace tenfoot::grid
