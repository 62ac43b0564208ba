#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

namespace tenfoot {

Checked<const Creature*> known_member(const Game& game, const Id& id) {
    if (const Creature* member = find_by_id(game.party(), id)) return member;
    return refuse(Why::unknown_member, {{"character", id}});
}

Checked<const Creature*> able_member(const Game& game, const Id& id) {
    TF_TRY(member, known_member(game, id));
    if (member->controller == Controller::referee) return refuse(Why::member_not_yours, {{"character", id}});
    if (!member->able()) return refuse(Why::member_incapacitated, {{"character", id}});
    if (member->controller == Controller::policy) return refuse(Why::member_deserting, {{"character", id}});
    return member;
}

Checked<const Creature*> skilled_member(const Game& game, const Id& id, ThiefSkill skill, Why unskilled) {
    TF_TRY(member, able_member(game, id));
    if (!has_skill(*member, skill)) return refuse(unskilled, {{"character", id}});
    // SRD, Raise Dead: the raised have no class abilities until they have rested.
    if (member->has(Condition::weakened)) return refuse(Why::member_incapacitated, {{"character", id}});
    return member;
}

bool detect(Game& game, const Creature* who, Sought kind, Chance chance) {
    const SkillRoll result = attempt(chance, game.dice[Stream::exploration]);
    game.emit(DetectionRolledEvent{who ? std::optional(who->id) : std::nullopt, kind, chance.target,
                                   result.roll > 0 ? std::optional(result.roll) : std::nullopt, result.passed});
    return result.passed;
}

}  // namespace tenfoot
