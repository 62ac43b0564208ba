#pragma once

#include "tenfoot/crawl/session.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/protocol/commands.hpp"

/// Keeping the players' notebook, and what follows from it.
namespace tenfoot::guide {

/// Executes a command, and notes whatever the players would remember of it.
CommandResult execute_and_note(Session& session, const CommandRef& command);

/// Each member's order for the coming round: the one that stands, or else the plain one.
ResolveBattleRound usual_round(const PlayerView& view, const Notebook& notes);

/// A weapon that would serve in the hand, sent at someone who is out of reach.
bool is_throw(const PlayerView& view, const BattleDeclaration& order);

/// What the caster last chose, if that still fills their slots; or else what their class prefers.
PrepareSpells usual_spells(const PlayerView& view, const Notebook& notes, const Id& caster);

inline MemberView member_of(const PlayerView& view, const Id& id) {
    const MemberViews party = view.party();
    return *first_where(party, [&](const MemberView& one) { return one.id() == id; });
}

inline std::optional<GroupView> group_of(const PlayerView& view, const std::optional<Id>& id) {
    for (const GroupView& group : view.encounter() ? view.encounter()->groups() : GroupViews()) {
        if (group.id() == id) return group;
    }
    return std::nullopt;
}

/// The group that has this id, or has a monster with it.
std::optional<GroupView> group_with(const PlayerView& view, const Id& id);
/// The group that an order is aimed at, or at one of.
inline std::optional<GroupView> quarry_of(const PlayerView& view, const BattleDeclaration& order) {
    return order.targets.empty() ? group_of(view, order.target_group_id) : group_with(view, order.targets.front());
}

std::optional<ItemView> item_of(const PlayerView& view, const Id& owner, const std::optional<Id>& item);

}  // namespace tenfoot::guide
