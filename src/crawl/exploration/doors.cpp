#include "core/abilities.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

namespace tenfoot {
namespace {

Rejections refuse_door(Why why, Direction side) { return refuse(why, {{"direction", side}}); }

const Door& door_in(const Game& game, Threshold at) { return *level_here(game).at(at.cell).borders[at.side].door; }

void report_door(Game& game, DoorEvent::Code code, Threshold at, const Creature* who = nullptr,
                 std::optional<Text> narrative = {}) {
    game.emit(DoorEvent{code, at.cell.x, at.cell.y, at.side, who ? std::optional(who->id) : std::nullopt,
                        std::move(narrative)});
}

/// SRD, Hold Portal and Wizard Lock.
bool outranks(const Creature& member, const Effect& spell) {
    return spell.caster_level && member.level >= *spell.caster_level + 3;
}

bool has_key(const Game& game, const Door& door) {
    return door.key_item_id && carries_all(game, {&*door.key_item_id, 1});
}

/// A wizard lock yields to its caster, and to a greater one. A held door yields to a mighty enough `forcer`.
bool is_barred_by_magic(const Game& game, const Door& door, const Creature* forcer) {
    return any_of(game.effects, [&](const Effect& effect) {
        if (effect.target != door.ref) return false;
        if (effect.marks.has(Mark::portal_held)) return !(forcer && outranks(*forcer, effect));
        return effect.marks.has(Mark::wizard_locked) && !any_of(game.party(), [&](const Creature& member) {
                   return member.able() &&
                          (member.id == effect.source || (member.is(Category::spell_user) && outranks(member, effect)));
               });
    });
}

Checked<const Door*> unlocked_door(const Game& game, Threshold at, const Creature* forcer = nullptr) {
    TF_TRY(door, shut_door(game, at));
    if (game.dungeon->state_of(*door).known_wizard_locked && is_sealed_of_old(game, *door))
        return refuse(Why::door_locked, {{"direction", at.side}, {"spellbound", true}});
    if ((is_locked(game, *door) && !has_key(game, *door)) || is_barred_by_magic(game, *door, forcer))
        return refuse_door(Why::door_locked, at.side);
    return door;
}

/// Such a lock cannot be seen, so the first try at it is not refused. True if the party has now met one.
bool meets_a_seal(Game& game, Threshold at) {
    const Door& door = door_in(game, at);
    if (!is_sealed_of_old(game, door)) return false;
    game.dungeon.edit().change(door).known_wizard_locked = true;
    report_door(game, DoorEvent::spellbound, at);
    return true;
}

/// With its key, or by a spell.
void undo_lock(Game& game, Threshold at) {
    const Door& door = door_in(game, at);
    if (!is_locked(game, door)) return;
    game.dungeon.edit().change(door).unlocked = true;
    report_door(game, DoorEvent::unlocked, at);
}

/// The traps on the far side of a door are tested first, and then those of the near side.
void test_door_traps(Game& game, Threshold at, const Creature* opener) {
    const Square& square = level_here(game).at(at.cell);
    const Area* beyond = square.borders[at.side].beyond->area;
    for (const Area* area : {beyond, square.area == beyond ? nullptr : square.area}) {
        if (!area || !area->trap || area->trap->trigger != TrapTrigger::open) continue;
        const Creature* victim = opener && opener->active() ? opener : leader_of(game);
        if (!victim || test_trap(game, *area, game[victim->handle])) return;
    }
}

void swing_open(Game& game, Threshold at, const Creature* opener = nullptr, DoorEvent::Code how = DoorEvent::opened) {
    const Door& door = door_in(game, at);
    std::optional<Text> narrative = pass_gate(game, door.requires_);
    DoorState& state = game.dungeon.edit().change(door);
    state.open = true;
    if (door.stuck && game.rules.forced_doors_stay_unstuck) state.unstuck = true;
    state.wedged = false;  // A spike that held it shut has to be knocked out.
    game.dungeon.edit().set_loose(door, true);
    game.dungeon.edit().see(door);
    report_door(game, how, at, opener, std::move(narrative));
    test_door_traps(game, at, opener);
}

Rejections check(const Game& game, const OpenDoor& command) {
    TF_REQUIRE(check_hands(game));
    return check_opening(game, threshold_here(game, command.direction));
}

void apply(Game& game, const OpenDoor& command) { open_door(game, threshold_here(game, command.direction)); }

Rejections check(const Game& game, const ForceDoor& command) {
    TF_TRY(forcer, able_member(game, command.character_id));
    TF_TRY(door, unlocked_door(game, threshold_here(game, command.direction), forcer));
    if (!is_stuck(game, *door) && !find_effect(game, door->ref, Mark::portal_held))
        return refuse_door(Why::door_not_stuck, command.direction);
    return check_gate(game, door->requires_, Why::door_gate_refused, command.direction);
}

void apply(Game& game, const ForceDoor& command) {
    const Creature& forcer = *game.find(command.character_id);
    const Threshold at = threshold_here(game, command.direction);
    if (meets_a_seal(game, at)) return;
    undo_lock(game, at);
    game.expedition.noise = true;
    const bool breaks_a_hold = release_marked(game, known_door(game, command.direction)->ref, {Mark::portal_held}) > 0;
    if (breaks_a_hold || attempt({open_doors_chance(forcer.now.strength)}, game.dice[Stream::exploration]).passed) {
        return swing_open(game, at, &forcer, DoorEvent::forced);
    }
    if (const Area* beyond = square_here(game).borders[command.direction].beyond->area) {
        game.dungeon.edit().record(*beyond, Fact::alerted);
    }
    report_door(game, DoorEvent::stuck, at, &forcer);
}

Rejections check(const Game& game, const CloseDoor& command) {
    TF_REQUIRE(check_hands(game));
    return check_closing(game, threshold_here(game, command.direction));
}

void apply(Game& game, const CloseDoor& command) { close_door(game, threshold_here(game, command.direction)); }

struct WedgePlan {
    const Door* door = nullptr;
    Direction side = Direction::north;
    const Creature* holder = nullptr;
    const Item* spikes = nullptr;
};

Checked<WedgePlan> check(const Game& game, const WedgeDoor& command) {
    TF_REQUIRE(check_hands(game));
    TF_TRY(door, door_toward(game, command.direction));
    if (game.dungeon->state_of(*door).wedged) return refuse_door(Why::door_wedged, command.direction);
    for (const Creature& member : game.party()) {
        const Item* spikes = member.living() ? find_item(*member.goods, ItemTrait::spike) : nullptr;
        if (spikes) return WedgePlan{door, command.direction, &member, spikes};
    }
    return refuse(Why::door_no_spike);
}

void apply(Game& game, const WedgePlan& plan) {
    game.emit(ItemConsumedEvent{plan.holder->id, plan.spikes->handle()});
    take(game, game[plan.holder->handle], *plan.spikes, 1);
    game.dungeon.edit().change(*plan.door).wedged = true;
    report_door(game, DoorEvent::wedged, threshold_here(game, plan.side));
}

struct LockPlan {
    const Door* door = nullptr;
    Direction side = Direction::north;
    const Creature* thief = nullptr;

    Attempt failure() const { return {Try::pick_lock, door->index, {}, thief->id, thief->level}; }
};

Checked<LockPlan> check(const Game& game, const PickLock& command) {
    TF_TRY(thief, skilled_member(game, command.character_id, ThiefSkill::open_locks, Why::lock_not_a_thief));
    const Param who{"character", thief->id};
    if (!find_item(*thief->goods, ItemTrait::thieves_tools)) return refuse(Why::lock_no_tools, {who});
    TF_TRY(door, door_toward(game, command.direction));
    if (!is_locked(game, *door)) return refuse_door(Why::lock_not_locked, command.direction);
    TF_REQUIRE(check_light(game, *thief));
    const LockPlan plan{door, command.direction, thief};
    const Attempt* failed = game.dungeon->earlier(plan.failure());
    if (failed && thief->level <= failed->level) return refuse(Why::lock_locked_out, {who});
    return plan;
}

void apply(Game& game, const LockPlan& plan) {
    if (detect(game, plan.thief, Sought::open_locks, skill_chance(*plan.thief, ThiefSkill::open_locks))) {
        game.dungeon.edit().change(*plan.door).unlocked = true;
        report_door(game, DoorEvent::unlocked, threshold_here(game, plan.side), plan.thief);
    } else {
        game.dungeon.edit().record(plan.failure());
        game.emit(LockFailedEvent{plan.thief->id, plan.side});
    }
    spend_turn(game);
}

}  // namespace

TF_HANDLE(OpenDoor)
TF_HANDLE(ForceDoor)
TF_HANDLE(CloseDoor)
TF_HANDLE(WedgeDoor)
TF_HANDLE(PickLock)

Rejections check_opening(const Game& game, Threshold at) {
    TF_TRY(door, unlocked_door(game, at));
    if (is_stuck(game, *door)) return refuse_door(Why::door_stuck, at.side);
    return check_gate(game, door->requires_, Why::door_gate_refused, at.side);
}

void open_door(Game& game, Threshold at, const Creature* opener) {
    if (meets_a_seal(game, at)) return;
    undo_lock(game, at);
    swing_open(game, at, opener);
}

Rejections check_closing(const Game& game, Threshold at) {
    TF_TRY(door, door_toward(game, at));
    const DoorState state = game.dungeon->state_of(*door);
    if (!state.open) return refuse_door(Why::door_already_closed, at.side);
    return state.wedged ? refuse_door(Why::door_wedged, at.side) : Rejections{};
}

void close_door(Game& game, Threshold at) {
    swing_shut(game, door_in(game, at));
    report_door(game, DoorEvent::closed, at);
}

void knock(Game& game, Direction side) {
    const Threshold at = threshold_here(game, side);
    undo_lock(game, at);
    release_marked(game, door_in(game, at).ref, {Mark::portal_held});
    swing_open(game, at);
}

}  // namespace tenfoot
