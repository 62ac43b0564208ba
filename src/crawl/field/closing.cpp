#include "crawl/field/field.hpp"
#include "crawl/field/followers.hpp"
#include "crawl/world/surroundings.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"
#include "tenfoot/detail/protocol/session_events.hpp"

namespace tenfoot {
namespace {

/// SRD, Neutralize Poison: it revives within so many rounds.
constexpr Rounds last_gasp = 10;

/// How the two sides part.
struct Parting {
    EncounterOutcome outcome = EncounterOutcome::victory;
    bool agreed = false;  ///< By a ruling or a surrender, so that those who are left abide by it.

    bool is_won() const { return outcome == EncounterOutcome::victory || outcome == EncounterOutcome::turned; }
};

bool has_fire(const Game& game) {
    return any_of(game.party(), [](const Creature& member) { return member.has(Mark::flame); });
}

/// Slain trolls get up again, unless the party stays to burn them.
void burn_or_raise_the_slain(Game& game, Parting parting) {
    for (Creature& foe : game.foes()) {
        if (foe.living() || !will_rise(foe)) continue;
        if (parting.is_won() && (parting.agreed || has_fire(game))) {
            if (!parting.agreed) announce(game, foe, "burnt");
            foe.sheet.edit().death = {.permanent = true};
        } else {
            revive(game, foe);
        }
    }
}

bool has_stakes(const Game& game) {
    return any_of(game.party(), [](const Creature& member) { return find_item(*member.goods, ItemTrait::stake); });
}

bool has_run(const Game& game, const Group& group, const Creature& monster) {
    return group.broken || group.left || monster.has(Condition::turned) || all_frightened(game, group);
}

/// Empty for one that holds its ground, or has a refuge to be met in again.
std::optional<Defeat> fate_of(const Game& game, const Group& group, const Creature& monster, Parting parting) {
    if (!monster.living()) return is_mist(game, monster) ? Defeat::routed : Defeat::slain;
    if (!monster.active()) return Defeat::petrified;
    if (group.memory.has(GroupMemory::surrendered)) return Defeat::captured;
    if (has_run(game, group, monster)) return refuge_of(game) ? std::nullopt : std::optional(Defeat::routed);
    if (!parting.agreed || !parting.is_won()) return std::nullopt;
    if (parting.outcome == EncounterOutcome::turned) return Defeat::routed;
    return monster.can_move() ? Defeat::outwitted : Defeat::captured;
}

/// Nobody earns the party XP twice.
Xp count_as_defeated(Game& game, const Creature& foe, Defeat defeat) {
    const Xp xp = foe.sheet->counted ? 0 : xp_value(foe);
    if (!game.reports<MonsterDefeatedEvent>()) return xp;
    const bool disguised = foe.kind && &foe.apparent_kind() != foe.kind;
    game.emit(MonsterDefeatedEvent{foe.id, foe.kind ? foe.kind->true_id() : Id("npc:" + foe.character_class->id.str()),
                                   defeat, xp},
              disguised ? Visibility::referee : Visibility::player);
    return xp;
}

Xp count_the_defeated(Game& game, Parting parting) {
    Xp total = 0;
    for (const Group& group : game.encounter->groups) {
        for (const Creature& foe : monsters_of(game, group)) {
            if (const std::optional<Defeat> defeat = fate_of(game, group, foe, parting))
                total = std::min(total + count_as_defeated(game, foe, *defeat), limits::wealth);
        }
    }
    for (Creature& follower : game.followers()) {
        if (!follower.sheet->bond->uncounted) continue;
        total = std::min(total + count_as_defeated(game, follower, Defeat::captured), limits::wealth);
        follower.sheet.edit().counted = true;
    }
    return total;
}

/// They are there to be animated until the next fight.
void note_the_slain(Game& game) {
    game.remains.hit_dice.clear();
    static_cast<Spot&>(game.remains) = *game.spot();
    if (game.outdoors() && game.encounter->chase) return;
    for (const Creature& foe : game.foes()) {
        if (leaves_a_body(foe)) game.remains.hit_dice.push_back(hit_dice_of_body(foe));
    }
}

void drop_spoils(Game& game, Parting parting) {
    const auto drop = [&](Shared<Goods>& goods) {
        if (!goods->empty()) add_to_pile(game, goods.take(), Owner::nobody);
    };
    for (Group& group : game.encounter->groups) {
        const auto is_stripped = [&](const Creature& foe) {
            return !foe.living() || fate_of(game, group, foe, parting) == Defeat::captured;
        };
        const bool wiped_out = all_of(monsters_of(game, group), is_stripped);
        if (wiped_out && is_adventurers(game, group)) drop(group.treasure);
        for (Creature& foe : monsters_of(game, group)) {
            if (!is_stripped(foe) || foe.goods->empty()) continue;
            drop(foe.goods);
            // In a pursuit the encounter outlasts its spoils.
            refresh(foe);
        }
        if (wiped_out) drop(group.treasure);
        // It was the party's own, and so earns nothing.
        if (wiped_out && game.encounter->gifts_gp > 0 && !group.memory.has(GroupMemory::summoned))
            add_to_pile(game, {.coins = {.gp = std::exchange(game.encounter->gifts_gp, 0)}}, Owner::party);
    }
}

void forget_the_fight(Creature& creature) {
    creature.memory = creature.memory.has(Memory::robbed) ? EnumSet{Memory::robbed} : EnumSet<Memory>{};
    creature.feet = 0;
    if (creature.sheet->infection > 0) creature.sheet.edit().infection = 0;
    if (creature.sheet->subdual > 0) creature.sheet.edit().subdual = 0;
}

/// Whoever is still inside a monster is lost, with all that they had.
void lose_the_swallowed(Game& game) {
    for (Creature& member : game.party()) {
        if (!member.has(Mark::swallowed)) continue;
        kill(game, member);
        member.sheet.edit().death->permanent = true;
        write_off(game, worth_cp(*member.goods));
        destroy_everything(game, member);
    }
}

void end_fight_effects(Game& game) {
    for (Creature& member : game.party()) forget_the_fight(member);
    for (Creature& follower : game.followers()) {
        forget_the_fight(follower);
        if (follower.has(Mark::swallowed)) kill(game, follower);
        Bond& bond = *follower.sheet.edit().bond;
        bond.provoker_id = {};
        bond.uncounted = false;
    }
    if (game.effects.empty()) return;
    for (const Group& group : game.encounter->groups) {
        for (const Creature& foe : monsters_of(game, group))
            release_where(game, [&](const Effect& effect) { return effect.target == foe.id; });
    }
    lose_the_swallowed(game);
    const bool fire_to_hand = has_fire(game);
    release_where(game, [&](const Effect& effect) {
        return effect.marks.has(Mark::for_the_fight) || (effect.tick == Tick::slime && fire_to_hand);
    });
}

bool is_at_peace(const Encounter& encounter) { return encounter.stance >= Reaction::indifferent && !encounter.fought; }

using Survivors = SmallVector<std::pair<Group*, Creature*>, 8>;

void leave_in(Game& game, Lair lair, const Survivors& survivors) {
    for (const auto& [group, monster] : survivors) {
        keep_effects(game, *monster, lair);
        forget_the_fight(*monster);
        if (monster->sheet->bond) monster->sheet.edit().bond.reset();
        settle_in(lair, *group, *monster);
    }
    game.lairs.edit().push_back(std::move(lair));
}

[[gnu::cold]] void send_to_refuge(Game& game, const Survivors& runaways) {
    const Area& refuge = *refuge_of(game);
    for (const auto& [group, monster] : runaways) {
        for (const Condition fright : {Condition::afraid, Condition::turned}) cure(game, *monster, fright);
    }
    leave_in(game, {.spot = Spot{refuge.level->index, refuge.cells.front()}, .parted = game.clock, .unseen = true},
             runaways);
}

/// Those who hold their ground stay where they were met, unless they were only wandering by.
void leave_survivors(Game& game, Parting parting) {
    Encounter& encounter = *game.encounter;
    if (encounter.kind == EncounterKind::wandering || game.outdoors()) return;
    Survivors staying, runaways;
    for (Group& group : encounter.groups) {
        for (Creature& monster : monsters_of(game, group)) {
            if (group.memory.has(GroupMemory::summoned) || fate_of(game, group, monster, parting)) continue;
            (has_run(game, group, monster) ? runaways : staying).push_back({&group, &monster});
        }
    }
    if (!runaways.empty()) send_to_refuge(game, runaways);
    if (staying.empty() && encounter.area)
        game.dungeon.edit().record(game.adventure->area(*encounter.area), Fact::resolved);
    if (staying.empty()) return;

    Lair lair{.area = encounter.area, .parted = game.clock, .stance_fixed = encounter.stance_fixed};
    if (!encounter.area) lair.spot = *game.position();
    if (encounter.fought) lair.stance = std::min(encounter.stance, Reaction::hostile);
    if (is_at_peace(encounter)) lair.stance = encounter.stance;
    leave_in(game, std::move(lair), staying);
    if (const Area* area = area_here(game); area && (is_at_peace(encounter) || parting.agreed))
        game.expedition.truce = area->index;
}

void dismiss_monsters(Game& game, Parting parting) {
    if (game.encounter->gifts_gp > 0) write_off(game, 100 * game.encounter->gifts_gp);
    leave_survivors(game, parting);
    end_fight_effects(game);
    game.encounter.reset();
    game.roster.dismiss(Side::monsters);
}

/// The rest of the turn goes in binding wounds, which can wait for a spell that will not.
void finish_the_turn(Game& game, Rounds opened) {
    const Rounds whole_turns = (game.clock + rounds_per_turn - 1) / rounds_per_turn * rounds_per_turn;
    const Rounds rest = std::max(opened + rounds_per_turn, whole_turns) - game.clock;
    for (Creature& member : game.party()) {
        const std::optional<Death>& death = member.sheet->death;
        if (member.living() || !death || !death->by_poison || game.clock - death->round.value_or(0) > last_gasp)
            continue;
        const Rounds died = death->round.value_or(game.clock);
        member.sheet.edit().death->round = died + rest;
    }
    pass_rounds(game, rest);
    game.expedition.odometer = 0;
}

void part(Game& game, Parting parting) {
    const Rounds opened = game.encounter->opened;
    const bool fleeing = !parting.is_won() && !parting.agreed && !is_at_peace(*game.encounter);
    if (game.allied) forget_emptied_groups(game);
    burn_or_raise_the_slain(game, parting);
    if (game.rules.monster_tactics) {
        stake_or_lose_the_mist(game, parting.is_won() && (parting.agreed || has_stakes(game)));
        take_trophies(game);
    }
    if (any_of(game.foes(), leaves_a_body)) note_the_slain(game);
    const Xp earned = count_the_defeated(game, parting);
    drop_spoils(game, parting);
    if (game.outdoors()) take_what_was_sought(game, parting.is_won());
    if (game.rules.monster_tactics) send_to_coffins(game);
    if (!game.encounter->loosed.empty()) gather_missiles(game, !fleeing);
    if (game.adventure->provides.has(Provides::meetings))
        tell_of_meeting(game,
                        {.code = MeetingEvent::ended, .stance = game.encounter->stance, .outcome = parting.outcome});
    dismiss_monsters(game, parting);
    earn_monster_xp(game, earned);
    game.last_outcome = parting.outcome;
    game.loose_ends.flight = fleeing;
    game.emit(EncounterEndedEvent{parting.outcome});
    finish_the_turn(game, opened);
    report_senses(game);
}

}  // namespace

void close_encounter(Game& game, EncounterOutcome outcome) { part(game, {outcome}); }

void settle_encounter(Game& game, EncounterOutcome outcome) { part(game, {outcome, true}); }

void leave_the_field(Game& game) {
    drop_spoils(game, {EncounterOutcome::escaped});
    if (!game.encounter->loosed.empty()) gather_missiles(game, false);
    game.encounter->loosed.clear();
}

void discard_encounter(Game& game) {
    if (!game.encounter) return;
    Events* const events = std::exchange(game.events, nullptr);
    if (game.allied) forget_emptied_groups(game);
    gather_missiles(game, true);
    dismiss_monsters(game, {EncounterOutcome::escaped});
    game.events = events;
}

[[gnu::noinline]] void end_in_defeat(Game& game) {
    if (game.encounter && game.encounter->battle) game.emit(BattleEndedEvent{BattleEndedEvent::defeat});
    discard_encounter(game);
    game.ending = Ending::game_over;
    game.emit(GameOverEvent{"the party has fallen"});
}

}  // namespace tenfoot
