#include "core/abilities.hpp"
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
    const Creature* target;
};

template <class C>
Checked<Ruling<C>> check_ruling(const Game& game, const C& command) {
    const Creature* target = game.find(command.target_id);
    if (!target || !target->living()) return refuse(Why::unknown_target, {{"target", command.target_id}});
    return Ruling<C>{&command, target};
}

auto check(const Game& game, const DealDamage& command) { return check_ruling(game, command); }
auto check(const Game& game, const Heal& command) { return check_ruling(game, command); }
auto check(const Game& game, const SetCondition& command) { return check_ruling(game, command); }
auto check(const Game& game, const CallSave& command) { return check_ruling(game, command); }

void apply(Game& game, const Ruling<DealDamage>& ruling) {
    Creature& target = game[ruling.target->handle];
    const Blow blow{.keys = ruling.command->keys, .element = ruling.command->element};
    if (absorbs(game, target, blow)) return;
    roll_damage(game, target, ruling.command->hit_points(), Stream::adjudication, blow);
    if (ruling.command->destructive && !target.living())
        destroy_gear(game, target, SaveCategory::breath, Stream::adjudication);
}

void apply(Game& game, const Ruling<Heal>& ruling) {
    const int amount = std::max(0, game.dice[Stream::adjudication].roll(ruling.command->hit_points()));
    heal(game, game[ruling.target->handle], amount,
         ruling.command->magical ? HealingSource::magical : HealingSource::natural);
}

void apply(Game& game, const Ruling<SetCondition>& ruling) {
    const SetCondition& command = *ruling.command;
    Creature& target = game[ruling.target->handle];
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

void apply(Game& game, const Ruling<CallSave>& ruling) {
    const CallSave& command = *ruling.command;
    save(game, game[ruling.target->handle], {command.category, command.modifier, command.magical},
         Stream::adjudication);
}

Checked<Ruling<CallAbilityCheck>> check(const Game& game, const CallAbilityCheck& command) {
    TF_TRY(member, known_member(game, command.character_id));
    return Ruling<CallAbilityCheck>{&command, member};
}

void apply(Game& game, const Ruling<CallAbilityCheck>& ruling) {
    const CallAbilityCheck& command = *ruling.command;
    const int score = ruling.target->score(command.ability);
    const AbilityCheck result = check_ability(game.dice[Stream::adjudication], score, command.modifier);
    game.emit(
        AbilityCheckedEvent{ruling.target->id, command.ability, score, result.roll, command.modifier, result.passed},
        is_open_book(*ruling.target) ? Visibility::player : Visibility::referee);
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
