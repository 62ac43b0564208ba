#include "analysis/solver/company.hpp"

#include "base/suggest.hpp"

namespace tenfoot::solver {
namespace {

template <class Word>
std::string spelt_after(const char* lead, const std::optional<Word>& word) {
    return word ? lead + quote(name_of(*word)) : "";
}

TermKey keyed(Topic topic, const std::optional<Id>& character_ref, const std::string& rest) {
    const std::string who = character_ref ? "the character " + quote(character_ref->view()) : "someone";
    return {topic, character_ref.value_or(Id()), Text(who + rest)};
}

}  // namespace

TermKey key_of(const HasMember& wanted) {
    std::string rest = spelt_after(" of alignment ", wanted.alignment);
    if (wanted.class_id) rest += " of class " + quote(wanted.class_id->view());
    if (wanted.min_level) rest += " of at least level " + std::to_string(*wanted.min_level);
    return keyed(Topic::member, wanted.character_ref, rest + " to be in the party");
}

TermKey key_of(const pattern::MemberJoined& seen) {
    return keyed(Topic::company, seen.character_ref, " to join the party" + spelt_after(" as ", seen.kind));
}

TermKey key_of(const pattern::MemberLeft& seen) {
    return keyed(Topic::company, seen.character_ref, " to leave the party" + spelt_after(" as ", seen.reason));
}

TermKey key_of(const pattern::MemberDied& seen) { return keyed(Topic::company, seen.character_ref, " to die"); }

TermList terms_of_companion(const Terms& terms, const Id& character_ref, bool is_sent_away) {
    TermList found = is_sent_away ? TermList() : terms.about(Topic::member, character_ref);
    for (const int term : terms.about(Topic::company, character_ref)) {
        const auto* going = std::get_if<pattern::MemberLeft>(terms[term].pattern);
        if (is_sent_away == (going && going->reason == LeaveReason::left)) found.push_back(term);
    }
    return found;
}

bool comes_of_hiring(const Term& term) {
    if (term.topic != Topic::company || !term.id.empty()) return false;
    if (const auto* coming = std::get_if<pattern::MemberJoined>(term.pattern))
        return coming->kind.value_or(tenfoot::Role::retainer) == tenfoot::Role::retainer;
    const auto* going = std::get_if<pattern::MemberLeft>(term.pattern);
    return going && going->reason.value_or(LeaveReason::dismissed) == LeaveReason::dismissed;
}

const CharacterClass* class_for(const HasMember& wanted, const Catalog& catalog) {
    const auto will_do = [&](const CharacterClass* calling) { return calling->max_level() >= wanted.min_level; };
    const CharacterClass* named = catalog.character_class(wanted.class_id.value_or("fighter"));
    if (will_do(named)) return named;
    const auto other = std::ranges::find_if(catalog.classes(), will_do);
    return wanted.class_id || other == catalog.classes().end() ? nullptr : *other;
}

std::optional<std::string> untried_company(const Plot& plot, const Term& term) {
    const bool is_anyone = term.id.empty();
    if (term.topic == Topic::member) {
        const bool may_harm = plot.may_lose_by(plot.find(term.topic, term.id, term.value));
        return is_anyone && may_harm ? std::optional("a party that is made up otherwise") : std::nullopt;
    }
    if (const auto* coming = std::get_if<pattern::MemberJoined>(term.pattern)) {
        const bool fits =
            is_anyone && coming->kind.value_or(tenfoot::Role::player_character) == tenfoot::Role::player_character;
        return fits ? std::optional("replacing a dead member") : std::nullopt;
    }
    const auto* going = std::get_if<pattern::MemberLeft>(term.pattern);
    if (going && (going->reason == LeaveReason::left || going->reason == LeaveReason::dismissed)) return std::nullopt;
    if (going && is_anyone) return "the dice for loyalty, or leaving a member behind";
    const auto is_a_calamity = [&](int hook) {
        return !plot.hooks[hook].is_goal && (plot.hooks[hook].role == Role::failure || plot.hooks[hook].doom());
    };
    if (all_of(term.hooks, is_a_calamity)) return std::nullopt;
    return going ? "leaving a member behind" : "getting a member killed";
}

}  // namespace tenfoot::solver
