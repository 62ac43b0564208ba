#pragma once

#include "analysis/solver/plot.hpp"

/// What an adventure asks of who is in the party.
namespace tenfoot::solver {

/// The companion that it names, if any, and all that it asks in words.
TermKey key_of(const HasMember& wanted);
TermKey key_of(const pattern::MemberJoined& seen);
TermKey key_of(const pattern::MemberLeft& seen);
TermKey key_of(const pattern::MemberDied& seen);

/// What a companion's joining may lead to, or else what their being sent away brings about.
TermList terms_of_companion(const Terms& terms, const Id& character_ref, bool is_sent_away = false);
/// Whether hiring a retainer, or parting with one, would bring it about.
bool comes_of_hiring(const Term& term);
/// The class of the member whom the search brings along to meet it; or null, if no class goes so high.
const CharacterClass* class_for(const HasMember& wanted, const Catalog& catalog);
/// Whether a member's death could bring about a term that is wanted, or undo one that is not.
bool may_gain_by_a_death(const Plot& plot, int index);
/// Or leave a statue.
bool can_kill(const TrapEffect& effect);

/// The parties that are worth trying, the usual one first.
std::vector<Makeup> makeups_for(const Adventure& adventure);
std::vector<Creature> lucky_party(const Adventure& adventure, const Makeup& makeup);

}  // namespace tenfoot::solver
