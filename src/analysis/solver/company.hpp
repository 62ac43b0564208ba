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
/// Whether hiring a retainer, or dismissing one, would bring it about.
bool comes_of_hiring(const Term& term);
/// The class of the member whom the search brings along to meet it; or null, if no class goes so high.
const CharacterClass* class_for(const HasMember& wanted, const Catalog& catalog);
/// What might settle it, that the search does not try.
std::optional<std::string> untried_company(const Plot& plot, const Term& term);

}  // namespace tenfoot::solver
