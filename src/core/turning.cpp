#include "tenfoot/core/turning.hpp"

#include <algorithm>

#include "catalog/combat_tables.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/core/magic_events.hpp"

namespace tenfoot {
namespace {

TurningTypeOutcome outcome_for(const MonsterTemplate& kind, int cleric_level, int roll) {
    if (!kind.is.has(Category::undead)) return {kind.id, {}, TurningOutcome::unaffected};
    TurningTypeOutcome result{kind.id, turning_column(kind.hit_dice.count, kind.hit_dice.asterisks),
                              TurningOutcome::fail};
    if (!result.column) return result;
    const TurningCell cell = turning_cell(cleric_level, *result.column);
    if (cell.kind == TurningCell::needs_roll) result.threshold = cell.threshold;
    if (cell.kind == TurningCell::destroys) {
        result.outcome = TurningOutcome::destroy;
    } else if (cell.kind == TurningCell::turns || (result.threshold && roll >= cell.threshold)) {
        result.outcome = TurningOutcome::turn;
    }
    return result;
}

const TurningTypeOutcome* entry_for(const UndeadTurnedEvent& report, const Creature& monster) {
    return first_where(report.types, [&](const auto& type) { return type.template_id == monster.kind->id; });
}

}  // namespace

Rejections check_holy_symbol(const Scene& scene, const Creature& cleric) {
    const bool lacks = scene.rules.caster_requirements && cleric.in_party() && cleric.character_class->turns_undead &&
                       !find_item(*cleric.goods, ItemTrait::holy_symbol);
    return lacks ? refuse(Why::cast_no_holy_symbol, {{"caster", cleric.id}}) : Rejections{};
}

Rejections check_turner(const Creature& character) {
    const CharacterClass& calling = *character.character_class;
    if (!calling.turns_undead) return refuse(Why::turning_not_a_turner, {{"class", calling.id}});
    if (!character.has(Condition::weakened)) return {};
    return refuse(Why::turning_caster_incapacitated, {{"caster", character.id}, {"condition", Condition::weakened}});
}

bool put_to_flight(Scene& scene, const Creature& monster) {
    return attach(scene, monster.id, {"turned", Condition::turned, {}, Stacking::ignore}) != nullptr;
}

void turn_undead(Scene& scene, const Creature& cleric, const Creatures& candidates) {
    Dice& dice = scene.dice[Stream::magic];
    UndeadTurnedEvent report{UndeadTurnedEvent::failed, cleric.id, dice.roll(2 * d6)};
    Creatures taken;
    for (Creature* monster : candidates) {
        if (!monster->kind) continue;
        if (!entry_for(report, *monster))
            report.types.push_back(outcome_for(*monster->kind, cleric.level, report.roll));
        if (entry_for(report, *monster)->outcome >= TurningOutcome::turn) taken.push_back(monster);
    }
    const auto doomed = [&](const Creature* monster) {
        return entry_for(report, *monster)->outcome == TurningOutcome::destroy;
    };
    if (!taken.empty()) {
        // The first is always taken.
        taken.truncate(std::max<std::size_t>(1, fit_weakest_first(taken, report.hd_pool.emplace(dice.roll(2 * d6)))));
        report.code = any_of(taken, doomed) ? UndeadTurnedEvent::destroyed : UndeadTurnedEvent::turned;
        for (const Creature* monster : taken) report.affected_ids.push_back(monster->id);
    }
    UndeadTurnedEvent told = report;
    for (TurningTypeOutcome& type : told.types) {
        const MonsterTemplate* kind = scene.catalog->monster(type.template_id);
        if (kind && kind->guise) type = {kind->guise->id, {}, type.outcome};
    }
    scene.emit(std::move(told));
    for (Creature* monster : taken) {
        if (doomed(monster)) {
            kill(scene, *monster, {.permanent = true});
        } else {
            put_to_flight(scene, *monster);
        }
    }
}

}  // namespace tenfoot
