#include "core/deeds.hpp"
#include "core/item_effects.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {

bool mend(Scene& scene, const Working& working, Creature& target) {
    const Power& power = *working.power;
    if (target.living() && release_marked(scene, target.id, power.cancels) > 0) return true;
    if (target.now.conditions.has_any(power.cures)) return restore(scene, working, target);
    const int amount = scene.dice[Stream::magic].roll(power.dice.value_or(Amount{}));
    return heal(scene, target, amount, HealingSource::magical);
}

bool can_revive(const Scene& scene, Deed deed, const Creature& corpse, int level) {
    if (corpse.living() || corpse.is_monster() || !corpse.sheet->death || corpse.sheet->death->permanent) return false;
    const Rounds since = scene.clock - corpse.sheet->death->round.value_or(scene.clock);
    if (deed == Deed::neutralize) return corpse.sheet->death->by_poison && since <= 10;
    // The book gives the lowest of casters no time at all, so they have a day.
    return deed == Deed::raise && since <= rounds_per_day * std::max(1, 4 * (level - 7));
}

bool restore(Scene& scene, const Working& working, Creature& target) {
    const Power& power = *working.power;
    bool changed = false;
    for (const Condition condition : values_of<Condition>) {
        if (power.cures.has(condition) && cure(scene, target, condition)) changed = true;
    }
    if (!can_revive(scene, power.deed, target, working.level)) return changed;
    revive(scene, target);
    // The weakness of the raised is no magic that could be dispelled.
    if (power.effect) attach(scene, target.id, *power.effect, {.duration = power.duration});
    return true;
}

bool calm(Scene& scene, const Working& working, Creature& target) {
    const Peril fear{.category = SaveCategory::spells, .modifier = working.level, .magical = true};
    return release_where(scene, [&](const Effect& effect) {
               return effect.target == target.id && effect.condition == Condition::afraid &&
                      save(scene, target, fear, Stream::magic);
           }) > 0;
}

bool purify(Scene& scene, const Working& working) {
    const auto is_poison = [](const Power& power) { return power.element == Element::poison; };
    for (const Id& place : working.places) {
        const auto [carrier, item] = find_carried(scene, place);
        if (item && item->magic && item->magic->form == MagicForm::potion && any_of(item->magic->powers, is_poison)) {
            scene[carrier].edit(*item).enchantment.edit().uses = 0;
        }
    }
    // Nothing shows whether there was any poison.
    return !working.places.empty();
}

bool uncurse_items(Scene& scene, const Working& working) {
    return count_where(working.places, [&](const Id& place) {
               const auto [carrier, item] = find_carried(scene, place);
               return item && !scene[carrier].has(Mark::anti_magic) && lift_curse(scene, scene[carrier], *item);
           }) > 0;
}

}  // namespace tenfoot
