#include "crawl/field/field.hpp"
#include "crawl/world/surroundings.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"
#include "tenfoot/detail/protocol/session_events.hpp"

namespace tenfoot {
namespace {

/// Calls `visit(group, monster, defeat)` for every monster, where `defeat` is empty for one that holds its ground.
template <class Visit>
void for_each_fate(Game& game, Visit visit) {
    for (Group& group : game.encounter->groups) {
        const bool put_to_rout = group.broken || group.left || all_frightened(game, group);
        for (Creature& monster : monsters_of(game, group)) {
            const bool routed = put_to_rout || monster.has(Condition::turned);
            visit(group, monster,
                  !monster.living() ? Defeat::slain
                  : routed          ? Defeat::routed
                                    : std::optional<Defeat>());
        }
    }
}

Xp count_the_defeated(Game& game) {
    Xp total = 0;
    for_each_fate(game, [&](const Group&, const Creature& foe, std::optional<Defeat> defeat) {
        if (!defeat) return;
        const Xp xp = xp_value(foe);
        total = std::min(total + xp, limits::wealth);
        if (!game.reports<MonsterDefeatedEvent>()) return;
        game.emit(MonsterDefeatedEvent{foe.id, foe.kind ? foe.kind->id : Id("npc:" + foe.character_class->id.str()),
                                       *defeat, xp});
    });
    return total;
}

void drop_spoils(Game& game) {
    const auto drop = [&](Shared<Goods>& goods) {
        if (!goods->empty()) add_to_pile(game, goods.take(), Owner::nobody);
    };
    for (Group& group : game.encounter->groups) {
        const bool wiped_out = count_living(game, group) == 0;
        if (wiped_out && is_adventurers(game, group)) drop(group.treasure);
        for (Creature& foe : monsters_of(game, group)) {
            if (!foe.living()) drop(foe.goods);
        }
        if (wiped_out) drop(group.treasure);
    }
}

void forget_the_fight(Creature& creature) {
    creature.memory = {};
    if (creature.sheet->infection > 0) creature.sheet.edit().infection = 0;
}

void end_fight_effects(Game& game) {
    for (Creature& member : game.party()) forget_the_fight(member);
    if (game.effects.empty()) return;
    for (const Group& group : game.encounter->groups) {
        for (const Creature& foe : monsters_of(game, group)) {
            release_where(game, [&](const Effect& effect) { return effect.target == foe.id; });
        }
    }
    for (Creature& member : game.party()) {
        if (member.has(Mark::swallowed)) kill(game, member);
    }
    const bool fire_to_hand = any_of(game.party(), [](const Creature& member) { return member.has(Mark::flame); });
    release_where(game, [&](const Effect& effect) {
        return effect.marks.has_any({Mark::for_the_fight, Mark::concentration}) ||
               (effect.tick == Tick::slime && fire_to_hand);
    });
}

/// Puts the monsters away with their effects. A keyed area keeps those who held their ground, or else is resolved.
void dismiss_monsters(Game& game) {
    const std::optional<int> area = game.encounter->area;
    SmallVector<std::pair<Group*, Creature*>, 8> staying;
    if (area) {
        for_each_fate(game, [&](Group& group, Creature& monster, std::optional<Defeat> defeat) {
            if (!defeat) staying.push_back({&group, &monster});
        });
    }
    end_fight_effects(game);

    if (area && staying.empty()) game.dungeon.edit().record(game.adventure->area(*area), Fact::resolved);
    if (area && !staying.empty()) {
        Lair& lair = game.lairs.edit().emplace_back(Lair{.area = *area, .parted = game.clock});
        for (const auto& [group, monster] : staying) {
            auto line = std::ranges::lower_bound(lair.lines, group->line, {}, &SurvivingLine::line);
            if (line == lair.lines.end() || line->line != group->line) line = lair.lines.insert(line, {group->line});
            if (!group->treasure->empty()) line->treasure = group->treasure.take();
            forget_the_fight(*monster);
            line->monsters.push_back(std::move(*monster));
        }
        if (game.encounter->stance >= Reaction::indifferent) game.expedition.truce = area;
    }
    game.encounter.reset();
    game.roster.dismiss(Side::monsters);
}

}  // namespace

void close_encounter(Game& game, EncounterOutcome outcome) {
    const Rounds opened = game.encounter->opened;
    const Xp earned = count_the_defeated(game);
    drop_spoils(game);
    dismiss_monsters(game);
    earn_monster_xp(game, earned);
    game.last_outcome = outcome;
    game.emit(EncounterEndedEvent{outcome});

    const Rounds whole_turns = (game.clock + rounds_per_turn - 1) / rounds_per_turn * rounds_per_turn;
    pass_rounds(game, std::max(opened + rounds_per_turn, whole_turns) - game.clock);
    game.expedition.odometer = 0;
    report_senses(game);
}

void discard_encounter(Game& game) {
    if (!game.encounter) return;
    Events* const events = std::exchange(game.events, nullptr);
    dismiss_monsters(game);
    game.events = events;
}

void end_in_defeat(Game& game) {
    if (game.encounter && game.encounter->battle) game.emit(BattleEndedEvent{BattleEndedEvent::defeat});
    discard_encounter(game);
    game.ending = Ending::game_over;
    game.emit(GameOverEvent{"the party has fallen"});
}

}  // namespace tenfoot
