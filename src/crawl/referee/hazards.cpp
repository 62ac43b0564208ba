#include "tenfoot/detail/protocol/hazards.hpp"
#include "crawl/authored/story.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/effects.hpp"

/// Harm, blessings and curses that the referee or a trigger deals out to members.
namespace tenfoot {
namespace {

Rejections check_members(const Game& game, const std::vector<Id>& ids) {
    for (const Id& id : ids) TF_REQUIRE(known_member(game, id).rejections());
    return {};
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
    if (!suffer_trap_effect(game, command.effect, victims).all_saved && !command.failed_flag.empty())
        set_flag(game, command.failed_flag, true);
}

Rejections check(const Game& game, const LiftModifier& command) { return check_members(game, command.character_ids); }

void apply(Game& game, const LiftModifier& command) {
    for (const Id& id : command.character_ids) lift_modifier(game, id, command.modifier_id);
}

}  // namespace

TF_HANDLE(ApplyHazard)
TF_HANDLE(LiftModifier)

}  // namespace tenfoot
