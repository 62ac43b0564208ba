#include "tenfoot/detail/protocol/hazards.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"

/// Harm, healing, blessings and curses that the referee or a trigger deals out to members.
namespace tenfoot {
namespace {

Rejections check_members(const Game& game, const std::vector<Id>& ids) {
    for (const Id& id : ids) TF_REQUIRE(known_member(game, id).rejections());
    return {};
}

Rejections check_living(const Game& game, const Id& id) {
    TF_TRY(member, known_member(game, id));
    return member->living() ? Rejections{} : refuse(Why::unknown_target, {{"target", id}});
}

template <class Ruling>
DiceExpr hit_points_of(const Ruling& command) {
    return command.amount_dice.value_or(DiceExpr::fixed(command.amount.value_or(0)));
}

Rejections check(const Game& game, const DamageMember& command) { return check_living(game, command.character_id); }

void apply(Game& game, const DamageMember& command) {
    Creature& member = *game.find(command.character_id);
    const Blow blow{.element = command.element};
    if (absorbs(game, member, blow)) return;
    roll_damage(game, member, hit_points_of(command), Stream::adjudication, blow);
    if (command.destructive && !member.living()) destroy_gear(game, member, SaveCategory::breath, Stream::adjudication);
}

Rejections check(const Game& game, const HealMember& command) { return check_living(game, command.character_id); }

void apply(Game& game, const HealMember& command) {
    const int amount = std::max(0, game.dice[Stream::adjudication].roll(hit_points_of(command)));
    heal(game, *game.find(command.character_id), amount,
         command.healing_source == Remedy::magical ? HealingSource::magical : HealingSource::natural);
}

Rejections check(const Game& game, const ApplyHazard& command) {
    if (const std::optional<Transition>& slide = command.effect.transition) {
        const Level* level = game.adventure->find_level(slide->to_dungeon_id, slide->to_level_number);
        if (!level) return refuse(Why::unknown_location, {{"dungeon", slide->to_dungeon_id}});
        if (!level->contains(slide->to_position)) return refuse(Why::out_of_bounds);
    }
    return check_members(game, command.character_ids);
}

void apply(Game& game, const ApplyHazard& command) {
    Creatures victims;
    HazardAppliedEvent report{.narrative = command.text};
    for (const Id& id : command.character_ids) {
        Creature* member = game.find(id);
        if (!member->active() || contains(victims, member)) continue;
        victims.push_back(member);
        report.character_ids.push_back(id);
    }
    if (victims.empty()) return;
    game.emit(std::move(report));
    suffer_trap_effect(game, command.effect, victims);
}

Rejections check(const Game& game, const LiftModifier& command) { return check_members(game, command.character_ids); }

void apply(Game& game, const LiftModifier& command) {
    for (const Id& id : command.character_ids) lift_modifier(game, id, command.modifier_id);
}

}  // namespace

TF_HANDLE(DamageMember)
TF_HANDLE(HealMember)
TF_HANDLE(ApplyHazard)
TF_HANDLE(LiftModifier)

}  // namespace tenfoot
