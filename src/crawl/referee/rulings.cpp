#include "core/abilities.hpp"
#include "crawl/referee/subjects.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"
#include "tenfoot/detail/protocol/session_events.hpp"

/// The referee's rulings, which go through the ordinary rules on the `adjudication` stream.
namespace tenfoot {
namespace {

template <class C>
struct Ruling {
    const C* command;
    Subjects targets;
};

template <class C>
Checked<Ruling<C>> check_ruling(const Game& game, const C& command) {
    TF_TRY(targets, living_subjects(game, command.target_id));
    return Ruling<C>{&command, std::move(targets)};
}

auto check(const Game& game, const DealDamage& command) { return check_ruling(game, command); }
auto check(const Game& game, const Heal& command) { return check_ruling(game, command); }
auto check(const Game& game, const SetCondition& command) { return check_ruling(game, command); }
auto check(const Game& game, const CallSave& command) { return check_ruling(game, command); }

void work_on(Game& game, const DealDamage& command, Creature& target) {
    const Blow blow{.keys = command.keys, .element = command.element};
    if (absorbs(game, target, blow)) return;
    roll_damage(game, target, command.hit_points(), Stream::adjudication, blow);
    if (command.destructive && !target.living()) destroy_gear(game, target, SaveCategory::breath, Stream::adjudication);
}

void work_on(Game& game, const Heal& command, Creature& target) {
    const int amount = std::max(0, game.dice[Stream::adjudication].roll(command.hit_points()));
    heal(game, target, amount, command.magical ? HealingSource::magical : HealingSource::natural);
}

void work_on(Game& game, const SetCondition& command, Creature& target) {
    if (!command.present) {
        cure(game, target, command.condition);
    } else if (command.condition == Condition::dead) {
        kill(game, target);
    } else {
        Terms terms;
        if (command.duration_amount && command.duration_unit) {
            terms.duration = lasting(*command.duration_amount, *command.duration_unit);
        }
        attach(game, target.id, {"referee_" + std::string(name_of(command.condition)), command.condition}, terms);
    }
}

void work_on(Game& game, const CallSave& command, Creature& target) {
    save(game, target, {command.category, command.modifier, command.magical}, Stream::adjudication);
}

template <class C>
void apply(Game& game, const Ruling<C>& ruling) {
    rule_on(game, ruling.targets, [&](Creature& target) { work_on(game, *ruling.command, target); });
}

Rejections check(const Game& game, const CallAbilityCheck& command) {
    return known_member(game, command.character_id).rejections();
}

void apply(Game& game, const CallAbilityCheck& command) {
    const Creature& member = *game.find(command.character_id);
    const int score = member.score(command.ability);
    const AbilityCheck result = check_ability(game.dice[Stream::adjudication], score, command.modifier);
    game.emit(AbilityCheckedEvent{member.id, command.ability, score, result.roll, command.modifier, result.passed},
              is_open_book(member) ? Visibility::player : Visibility::referee);
}

Rejections check(const Game& game, const SetGroupMorale& command) {
    const bool is_there = find_by_id(game.encounter->groups, command.group_id) != nullptr;
    return is_there ? Rejections{} : refuse(Why::unknown_target, {{"target", command.group_id}});
}

void apply(Game& game, const SetGroupMorale& command) {
    find_by_id(game.encounter->groups, command.group_id)->morale.ruling = command.score;
    game.emit(GroupMoraleSetEvent{command.group_id, command.score});
}

void apply(Game& game, const RollDice& command) {
    DiceRolledEvent report{command.expression};
    report.total = game.dice[Stream::adjudication].total(command.dice(), &report.rolls);
    game.emit(std::move(report));
}

}  // namespace

TF_HANDLE(DealDamage)
TF_HANDLE(Heal)
TF_HANDLE(SetCondition)
TF_HANDLE(CallSave)
TF_HANDLE(SetGroupMorale)
TF_HANDLE(CallAbilityCheck)
TF_HANDLE_ALWAYS(RollDice)

}  // namespace tenfoot
