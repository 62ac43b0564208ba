#include "tenfoot/core/damage.hpp"

namespace tenfoot {

bool healing_blocked(const Creature& patient, HealingSource source) {
    // Not every disease does this: rat fever only keeps its victim in bed.
    const bool festers = patient.has(Condition::diseased) && patient.now.marks.has_any({Mark::rot, Mark::slow_healing});
    return patient.has(Condition::weakened) || (source == HealingSource::magical && festers);
}

void limit_lasting_wounds(Creature& creature) {
    const int wounds = creature.max_hp - creature.hp;
    if (creature.sheet->lasting_wounds > wounds) creature.sheet.edit().lasting_wounds = wounds;
}

bool heal(Scene& scene, Creature& patient, int amount, HealingSource source) {
    if (!patient.living()) return false;
    if (healing_blocked(patient, source)) {
        scene.emit(HealingAppliedEvent{HealingAppliedEvent::blocked, patient.id, 0, source});
        return false;
    }
    if (source == HealingSource::magical && patient.now.modifier_kinds.has(ModifierKind::magical_healing_half)) {
        amount /= 2;
    }
    const int regained = std::clamp(amount, 0, patient.max_hp - patient.hp);
    patient.hp += regained;
    limit_lasting_wounds(patient);
    scene.emit(HealingAppliedEvent{HealingAppliedEvent::applied, patient.id, regained, source});
    report_hit_points(scene, patient);
    return true;
}

void heal_by_resting(Scene& scene, Creature& patient) {
    // Each effect counts its own days of rest, and all must allow this one.
    bool allowed = true;
    for (Effect& effect : scene.effects) {
        if (effect.target != patient.id || !effect.marks.has_any({Mark::slow_healing, Mark::rot})) continue;
        const int every = effect.marks.has(Mark::rot) ? 10 : 2;
        if (++effect.keep<kept::Rest>().taken % every != 0) allowed = false;
    }
    if (allowed) heal(scene, patient, scene.dice[Stream::effects].die(3), HealingSource::natural);
}

}  // namespace tenfoot
