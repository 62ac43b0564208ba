#include "core/deeds.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/turning.hpp"

namespace tenfoot {
namespace {

void blast_gear(Scene& scene, const Power& power, Creature& victim) {
    if (!power.destroys_gear) return;
    if (power.permanent) return destroy_everything(scene, victim);
    destroy_gear(scene, victim, power.save == SaveCategory::wands ? SaveCategory::wands : SaveCategory::spells,
                 Stream::magic);
}

}  // namespace

bool harm(Scene& scene, const Working& working, Creature& target) {
    const Power& power = *working.power;
    const Blow blow{.keys = {DamageKey::magic}, .element = power.element, .attacker = working.user, .spell = true};
    if (absorbs(scene, target, blow)) return false;
    const bool saved = !power.effect && resists(scene, working, target);
    if (saved && !power.half) return false;

    DiceExpr dice = power.dice.value_or(Amount{});
    if (power.dice_per_level) dice = {dice.count * working.level, dice.sides, dice.modifier * working.level};
    Faces faces;
    const int amount = scene.dice[Stream::magic].roll(dice, &faces) / (saved ? 2 : 1);
    if (amount <= 0) return false;
    const bool was_living = target.living();
    deal_damage(scene, target, amount, faces, blow);
    if (was_living && !target.living()) blast_gear(scene, power, target);
    if (power.effect && target.living() && !resists(scene, working, target)) attach_power(scene, working, target.id);
    return true;
}

bool slay(Scene& scene, const Working& working, Creature& target) {
    if (!target.living()) return false;
    const Power& power = *working.power;
    kill(scene, target, {.by_poison = power.element == Element::poison, .permanent = power.permanent});
    blast_gear(scene, power, target);
    return true;
}

bool banish(Scene& scene, const Working& working, Creature& target) {
    return resists(scene, working, target) ? put_to_flight(scene, target) : slay(scene, working, target);
}

}  // namespace tenfoot
