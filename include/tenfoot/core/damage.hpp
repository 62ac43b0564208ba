#pragma once

#include "tenfoot/detail/core/combat_events.hpp"
#include "tenfoot/detail/core/scene.hpp"

/// Damage, defences, death and healing.
namespace tenfoot {

/// What kind of harm something does.
struct Blow {
    DamageKeys keys;
    std::optional<Element> element;
    const Creature* attacker = nullptr;
    bool oil = false;      ///< Burning oil, which monsters that use fire shrug off.
    bool missile = false;  ///< From a missile weapon or a flask.
    bool spell = false;    ///< From a spell or a device, whose absorption names its element.
};

/// Whether the blow would get through the target's defences.
bool harms(const Scene& scene, const Creature& target, const Blow& blow);

void report_absorbed(const Scene& scene, const Creature& target, const Blow& blow);

/// Whether the target's defences stop the blow. If they do, that is reported, and no damage should be rolled.
bool absorbs(Scene& scene, Creature& target, const Blow& blow);

/// Takes `amount`, less the target's reductions, from its hit points, and kills it at 0. `faces` are the dice behind
/// the amount. Returns what was dealt.
int deal_damage(Scene& scene, Creature& target, int amount, const Faces& faces = {}, const Blow& blow = {});
/// The same for a subduing blow, which is counted apart and takes no hit points.
int deal_subdual_damage(Scene& scene, Creature& target, int amount, const Faces& faces, const Blow& blow);
/// Rolls the amount on `stream`, and deals it if it is above 0.
int roll_damage(Scene& scene, Creature& target, const DiceExpr& dice, Stream stream, const Blow& blow = {});
/// A d6 for each full ten feet.
constexpr DiceExpr falling_damage(int feet) { return (feet / 10) * d6; }

/// Does nothing to the dead.
void kill(Scene& scene, Creature& victim, const Death& how = {});
/// Brings the dead back, at 1 hit point.
void revive(Scene& scene, Creature& corpse);
/// Destroys the items of someone killed by a blast. Magic ones may save, on `stream`. Jewellery loses half its worth.
void destroy_gear(Scene& scene, Creature& victim, SaveCategory category, Stream stream);

/// Destroys one unit of a stack.
void ruin(Scene& scene, Creature& owner, const Item& item);

/// Whether something stops healing of this kind.
bool healing_blocked(const Creature& patient, HealingSource source);
/// Heals up to `amount`, unless that is blocked. False if it was, or if the patient is dead.
bool heal(Scene& scene, Creature& patient, int amount, HealingSource source);
/// The d3 that a full day of rest brings, unless a disease or a curse slows it.
void heal_by_resting(Scene& scene, Creature& patient);

/// No more of a creature's wounds can be lasting than it has. Whatever changes its hit points upwards calls this.
void limit_lasting_wounds(Creature& creature);
void report_hit_points(const Scene& scene, const Creature& creature);

/// All that it carries is gone, with no save.
void destroy_everything(Scene& scene, Creature& victim);
/// Whether a slain monster regenerates even so.
bool will_rise(const Creature& corpse);

}  // namespace tenfoot
