#include "crawl/battle/round.hpp"
#include "tenfoot/core/spells.hpp"

/// The spells of NPC adventurers, and of monsters that use tactics.
namespace tenfoot {
namespace {

bool takes_one_target(const Power& mode) { return mode.aim == Aim::one || mode.aim == Aim::missiles; }

/// Why the foe could not cast this at the party now.
std::optional<Why> hindrance(const Game& game, const Group& group, const Creature& caster, const Power& mode) {
    if (const Rejections faults = check_caster(game, caster); !faults.empty()) return faults.front().why;
    if (is_hushed(game, caster)) return Why::cast_silenced_area;
    if (mode.aim == Aim::self || mode.deed == Deed::heal) return std::nullopt;
    if (const Rejections faults = check_sight(game, caster); !faults.empty()) return faults.front().why;
    const bool reaches = !is_walled(group) && (!mode.range || as_range(game, feet_to(game, group, caster)) <=
                                                                  mode.range->at(caster.now.hit_dice));
    return reaches ? std::nullopt : std::optional(Why::cast_out_of_range);
}

/// Adventurers use only what does damage, and monsters only what their tactics list.
const Power* attack_mode(const Creature& caster, const Spell& spell) {
    return first_where(spell.modes, [&](const Power& mode) {
        return caster.kind ? mode.tactical : mode.deed == Deed::harm && !mode.reversed;
    });
}

int reach_of(const Creature& caster, const Power& mode) {
    return mode.range ? std::max(melee_feet, mode.range->at(caster.now.hit_dice)) : limits::number;
}

/// Those whom a spell for several would take, on a grid. Nobody, if it would do more harm than good.
Rank crowd_for(const Game& game, const Creature& caster, const Power& mode) {
    if (mode.aim == Aim::area) {
        const std::optional<Blast> blast = best_blast(game, caster, blast_of(mode, caster.now.hit_dice));
        return blast && is_worth_loosing(game, caster, *blast) ? blast->caught() : Rank{};
    }
    Rank crowd = enemies_in_sight(game, caster);
    crowd.erase_if([&](const Creature* one) { return range_between(game, caster, *one) > reach_of(caster, mode); });
    return crowd;
}

bool is_lost_on(const Game& game, const Creature& caster, const Power& mode, Handle target) {
    if (target == Handle::nobody || !game[target].living()) return true;
    return on_grid(game) && (!perceives(game, caster, game[target]) ||
                             range_between(game, caster, game[target]) > reach_of(caster, mode));
}

Rank targets_of(const Game& game, const Order& order) {
    const Power& mode = *order.mode;
    if (mode.aim == Aim::self) return {};
    if (!takes_one_target(mode) && on_grid(game)) return crowd_for(game, game[order.actor], mode);
    if (!takes_one_target(mode))
        return mode.aim == Aim::area ? party_ranks(game, ranks_covered(mode.span)) : every_rank(game);
    Rank targets;
    const int count = mode.aim == Aim::missiles ? mode.volley.at(game[order.actor].now.hit_dice) : 1;
    for (int i = 0; i < count; ++i) targets.push_back(&game[order.target]);
    return targets;
}

}  // namespace

std::optional<Order> choose_attack_spell(const Game& game, const Group& group, const Creature& caster, Dice& dice) {
    if (caster.sheet->memorized.empty() || !may_choose_spells(game)) return std::nullopt;
    const auto marks_for = [&](const Power& mode) { return visible_front_rank(game, caster, reach_of(caster, mode)); };
    Order best{caster.handle, Tactic::cast};
    for (const MemorizedSpell& copy : caster.sheet->memorized) {
        const Spell& spell = *copy.spell;
        const Power* mode = copy.reversed ? nullptr : attack_mode(caster, spell);
        if (!mode || hindrance(game, group, caster, *mode) || (takes_one_target(*mode) && marks_for(*mode).empty()))
            continue;
        if (on_grid(game) && mode->aim != Aim::self && crowd_for(game, caster, *mode).empty()) continue;
        if (!best.spell || spell.level > best.spell->level ||
            (spell.level == best.spell->level && spell.id < best.spell->id)) {
            best.spell = &spell;
            best.mode = mode;
        }
    }
    if (!best.spell) return std::nullopt;
    if (const Rank pool = takes_one_target(*best.mode) ? marks_for(*best.mode) : Rank{}; !pool.empty())
        best.target = pool[dice.pick(pool.size())]->handle;
    return best;
}

void foe_casts(Game& game, const Order& order) {
    Creature& caster = game[order.actor];
    const Group& group = group_of(game, caster);
    if (!caster.living()) return;
    const Spell& spell = *order.spell;
    const Power& mode = *order.mode;
    if (!find_copy(caster, spell, mode.reversed) || !is_clear_headed(caster) || caster.frightened()) return;
    const bool disrupted = caster.this_round.has(Moment::disrupted);
    if (!disrupted && takes_one_target(mode) && is_lost_on(game, caster, mode, order.target)) return;
    if (!disrupted && on_grid(game) && mode.aim != Aim::self && targets_of(game, order).empty()) return;

    spend_copy(caster, spell, mode.reversed);
    SpellDisruptedEvent lost{SpellDisruptedEvent::disrupted, caster.id, spell.id, mode.reversed};
    if (disrupted) return game.emit(lost);
    if (const std::optional<Why> why = hindrance(game, group, caster, mode)) {
        lost.code = SpellDisruptedEvent::fizzled;
        lost.reason = code_of(*why);
        return game.emit(lost);
    }
    cast(game, {.power = &mode,
                .user = &caster,
                .spell = &spell,
                .level = caster.now.hit_dice,
                .targets = edit_all(game, targets_of(game, order)),
                .in_battle = true});
}

}  // namespace tenfoot
