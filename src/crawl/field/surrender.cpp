#include "crawl/field/field.hpp"
#include "crawl/field/followers.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"

/// Foes who give themselves up.
namespace tenfoot {
namespace {

bool lets_them_through(const Game& game, const Square& square, Direction side) {
    if (clear_way(game, level_here(game), square, side)) return true;
    const Door* door = square.borders[side].door;
    return door && monsters_can_open(game, *door);
}

void lay_down_arms(Group& group) {
    group.left = true;
    group.memory.add(GroupMemory::surrendered);
}

}  // namespace

bool monsters_can_open(const Game& game, const Door& door) {
    return is_known(game, door) && !is_locked(game, door) && !is_spellbound(game, door) &&
           !game.dungeon->state_of(door).wedged;
}

bool are_cornered(const Game& game) {
    // Wanderers go back the way that they came.
    const Area* room = game.encounter->kind == EncounterKind::wandering ? nullptr : area_here(game);
    if (!room) return false;
    const Level& level = level_here(game);
    const std::optional<Position>& behind = game.expedition.came_from;
    return all_of(room->cells, [&](Cell cell) {
        const Square& square = level.at(cell);
        const auto leads_out = [&](Direction side) {
            const Cell beyond = cell.toward(side);
            const bool held = behind && behind->cell == beyond;
            return !held && lets_them_through(game, square, side) && level.at(beyond).area != room;
        };
        // A party that did not walk in stands on the stairs that it came by.
        const bool stairs = leaves_level(game, level, square) && (behind || cell != game.position()->cell);
        return square.area != room || (!stairs && !any_of(values_of<Direction>, leads_out));
    });
}

void surrender(Game& game, Group& group, GroupSurrenderedEvent::Code why) {
    lay_down_arms(group);
    game.emit(GroupSurrenderedEvent{why, group.id});
}

[[gnu::cold, gnu::noinline]] void yield_to_blows(Game& game, Creature& foe, const Creature& victor) {
    game.emit(MonsterSurrenderedEvent{foe.id});
    const bool serves = game.rules.monster_tactics && foe.kind && foe.kind->mechanics.serves_subdued;
    if (serves && victor.role != Role::follower && game.followers().size() < most_followers)
        return befriend(game, foe, {.master_id = victor.id, .tie = Tie::subdued});
    Group& own = group_of(game, foe);
    lay_down_arms(own.members.size() > 1 ? split_off(game, own, {&foe}) : own);
}

}  // namespace tenfoot
