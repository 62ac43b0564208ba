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
    const bool reaches = !is_walled(group) &&
                         (!mode.range || as_range(game, feet_to(game, group)) <= mode.range->at(caster.now.hit_dice));
    return reaches ? std::nullopt : std::optional(Why::cast_out_of_range);
}

/// Adventurers use only what does damage, and monsters only what their tactics list.
const Power* attack_mode(const Creature& caster, const Spell& spell) {
    return first_where(spell.modes, [&](const Power& mode) {
        return caster.kind ? mode.tactical : mode.deed == Deed::harm && !mode.reversed;
    });
}

Rank targets_of(const Game& game, const Order& order) {
    const Power& mode = *order.mode;
    if (mode.aim == Aim::self) return {};
    if (!takes_one_target(mode))
        return mode.aim == Aim::area ? party_ranks(game, ranks_covered(mode.span)) : every_rank(game);
    Rank targets;
    const int count = mode.aim == Aim::missiles ? mode.volley.at(game[order.actor].now.hit_dice) : 1;
    for (int i = 0; i < count; ++i) targets.push_back(&game[order.target]);
    return targets;
}

}  // namespace

std::optional<Order> choose_attack_spell(const Game& game, const Group& group, const Creature& caster, Dice& dice) {
    if (caster.sheet->memorized.empty()) return std::nullopt;
    const Rank pool = visible_front_rank(game, caster);
    Order best{caster.handle, Tactic::cast};
    for (const MemorizedSpell& copy : caster.sheet->memorized) {
        const Spell& spell = *copy.spell;
        const Power* mode = copy.reversed ? nullptr : attack_mode(caster, spell);
        if (!mode || hindrance(game, group, caster, *mode) || (takes_one_target(*mode) && pool.empty())) continue;
        if (!best.spell || spell.level > best.spell->level ||
            (spell.level == best.spell->level && spell.id < best.spell->id)) {
            best.spell = &spell;
            best.mode = mode;
        }
    }
    if (!best.spell) return std::nullopt;
    if (takes_one_target(*best.mode)) best.target = pool[dice.pick(pool.size())]->handle;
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
    if (!disrupted && takes_one_target(mode) && (order.target == Handle::nobody || !game[order.target].living()))
        return;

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
