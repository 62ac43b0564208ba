#include "crawl/field/field.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/detail/protocol/encounter_events.hpp"

namespace tenfoot {
namespace {

constexpr int most_buds = 10;

/// Whether whoever keeps this effect up has ceased to.
bool has_lapsed(const Game& game, const Effect& effect) {
    constexpr Marks kept_up{Mark::held, Mark::swallowed, Mark::captivated, Mark::concentration};
    if (!effect.marks.has_any(kept_up) && effect.tick != Tick::slime) return false;
    const Creature* source = game.find(effect.source);
    if (!source) return false;
    if (effect.marks.has(Mark::concentration)) return !source->able() || source->this_round.has(Moment::struck);
    if (source->is_member()) return false;
    if (source->in_party()) return !source->able();

    const Group& group = group_of(game, *source);
    if (effect.marks.has(Mark::held)) {
        const Creature* victim = game.find(effect.target);
        return !victim || !victim->living() || !source->able() || source->frightened() || group.broken || group.left ||
               !(on_grid(game) ? are_adjacent(game, *source, *victim) : in_reach(game, group));
    }
    const bool sung = effect.marks.has(Mark::captivated) && source->kind && source->kind->mechanics.presence;
    return sung ? count_living(game, group) == 0 : !source->living();
}

void split(Game& game, Creature& parent) {
    const mechanic::Split& how = *parent.kind->mechanics.split;
    const MonsterTemplate& small = *how.offspring;
    Group& group = group_of(game, parent);
    const int brood = count_where(game.foes(), [&](const Creature& one) { return one.kind == &small; });
    if (how.how == SplitHow::bud && brood >= most_buds) return;

    announce(game, parent, "split");
    int more = 1;
    if (how.how == SplitHow::divide) {
        more = game.dice[Stream::monster_spawn].die(4);
        CreatureSheet& sheet = parent.sheet.edit();
        sheet.xp = parent.kind->xp;
        sheet.drained_hit_dice = sheet.lasting_wounds = 0;
        parent.kind = &small;
        parent.hp = parent.max_hp = roll_monster_hit_points(game, small);
        refresh(parent);
    }
    MonstersSpawnedEvent report{small.id};
    for (; more > 0; --more) {
        Creature& child = spawn_monster(game, small, parent.alignment);
        child.feet = parent.feet;
        enlist(game, group, child);
        if (on_grid(game) && is_on_field(game, parent)) set_down_near(game, child, base_of(game, parent).at);
        report.monster_ids.push_back(child.id);
    }
    game.emit(std::move(report));
}

void end_lapsed_effects(Game& game) {
    release_where(game, [&](const Effect& effect) { return has_lapsed(game, effect); });
    std::optional<Battle>& battle = game.encounter->battle;
    const bool wall_fell = battle && battle->wall && !find_by_id(game.effects, battle->wall->effect_id);
    if (wall_fell) battle->wall.reset();
    for (Group& group : game.encounter->groups) {
        if (wall_fell) group.memory.remove(GroupMemory::walled);
        const auto won_over = [](const Creature& foe) { return !foe.living() || foe.has(Condition::charmed); };
        if (all_of(monsters_of(game, group), won_over) && is_present(game, group)) group.left = true;
    }
}

}  // namespace

void split_and_end_lapsed_effects(Game& game) {
    for (std::size_t place = 0; place < game.foes().size() && game.loose_ends.splits; ++place) {
        Creature& foe = game.foes()[place];
        if (!foe.this_round.has(Moment::must_split)) continue;
        foe.this_round.remove(Moment::must_split);
        if (foe.living() && foe.kind->mechanics.split) split(game, foe);
    }
    game.loose_ends.splits = false;
    end_lapsed_effects(game);
}

}  // namespace tenfoot
