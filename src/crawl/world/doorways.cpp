#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/effects.hpp"

/// How doors stand, apart from the commands that work them.
namespace tenfoot {

Checked<const Door*> door_toward(const Game& game, Threshold threshold) {
    const Door* door = level_here(game).at(threshold.cell).borders[threshold.side].door;
    if (door && is_known(game, *door)) return door;
    return refuse(Why::door_no_door, {{"direction", threshold.side}});
}

Checked<const Door*> shut_door(const Game& game, Threshold threshold) {
    TF_TRY(door, door_toward(game, threshold));
    if (game.dungeon->state_of(*door).open) return refuse(Why::door_already_open, {{"direction", threshold.side}});
    return door;
}

bool is_locked(const Game& game, const Door& door) { return door.locked && !game.dungeon->state_of(door).unlocked; }

bool is_stuck(const Game& game, const Door& door) { return door.stuck && !game.dungeon->state_of(door).unstuck; }

int wizard_lock_level(const Game& game, const Door& door) {
    return game.dungeon->state_of(door).wizard_lock_level.value_or(door.wizard_lock_level.value_or(0));
}

bool is_sealed_of_old(const Game& game, const Door& door) {
    const int level = wizard_lock_level(game, door);
    return level > 0 && !any_of(game.party(), [&](const Creature& member) {
               return member.able() && member.character_class->spell_book && member.level >= level + 3;
           });
}

bool is_spellbound(const Game& game, const Door& door) {
    return wizard_lock_level(game, door) > 0 || find_effect(game, door.ref, Mark::portal_held) ||
           find_effect(game, door.ref, Mark::wizard_locked);
}

[[gnu::noinline]] void swing_shut(Game& game, const Door& door) {
    DungeonState& dungeon = game.dungeon.edit();
    dungeon.change(door).open = false;
    dungeon.set_loose(door, false);
    dungeon.see(door);
}

void swing_doors(Game& game, const Level& level, std::optional<Cell> beside) {
    // A door that shuts leaves the list.
    for (std::size_t place = 0; place < game.dungeon->loose_doors.size();) {
        const Door& door = game.adventure->door(game.dungeon->loose_doors[place]);
        if (door.level != &level || (beside && door.borders(*beside)) || game.dungeon->state_of(door).wedged) {
            ++place;
            continue;
        }
        swing_shut(game, door);
        game.emit(DoorEvent{DoorEvent::swung_shut, door.cell.x, door.cell.y, door.side});
    }
}

void discover_door(Game& game, const Door& door) {
    const bool was_hidden = !is_known(game, door);
    game.dungeon.edit().change(door).discovered = true;
    if (!was_hidden) return;
    game.dungeon.edit().see(door);
    // There may be a trap on it, which nobody could have looked for.
    for (const Cell cell : {door.cell, door.cell.toward(door.side)}) {
        game.dungeon.edit().forget(Try::room_traps, door.level->index, cell);
    }
}

Rejections check_knock(const Game& game, Direction side) {
    TF_TRY(door, shut_door(game, threshold_here(game, side)));
    return check_gate(game, door->requires_, Why::door_gate_refused, side);
}

}  // namespace tenfoot
