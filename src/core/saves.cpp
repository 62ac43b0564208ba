#include "tenfoot/core/saves.hpp"

#include "core/abilities.hpp"
#include "core/modifiers.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/detail/core/combat_events.hpp"

namespace tenfoot {
namespace {

bool saves_automatically(const Creature& target, const Peril& peril) {
    if (!target.kind || !peril.magical || !peril.element) return false;
    const std::optional<EnergyDefense>& defense = target.kind->defenses.energy[*peril.element];
    return defense && defense->auto_save_magical;
}

int save_modifier(const Creature& target, const Peril& peril) {
    int total = peril.modifier + modifier(target, ModifierKind::save_bonus,
                                          {.element = peril.element, .save = peril.category, .opponent = peril.source});
    if (!target.kind) {
        const bool wisdom_counts = peril.magical && peril.category != SaveCategory::breath;
        return total + (wisdom_counts ? ability_modifier(target.sheet->scores[Ability::wis]) : 0);
    }
    if (const auto& weakness = target.kind->mechanics.vulnerable_to; weakness && weakness->element == peril.element)
        total += weakness->saves;
    const std::optional<mechanic::Elusive>& elusive = target.kind->mechanics.elusive;
    if (elusive && elusive->category.value_or(peril.category) == peril.category) total += elusive->saves;
    return total;
}

}  // namespace

bool save(Scene& scene, Creature& target, const Peril& peril, Stream stream) {
    using Report = SavingThrowRolledEvent;
    if (saves_automatically(target, peril)) {
        scene.emit(Report{Report::auto_, target.id, peril.category});
        return true;
    }
    const int roll = scene.dice[stream].die(20);
    const int bonus = save_modifier(target, peril) + (target.in_party() ? shelter_of(scene, target) : 0);
    const int required = (*target.now.saves)[peril.category];
    const bool passed = roll + bonus >= required;
    scene.emit(Report{passed ? Report::passed : Report::failed, target.id, peril.category, roll, bonus, required});
    if (!passed) target.this_round.add(Moment::struck);
    return passed;
}

}  // namespace tenfoot
