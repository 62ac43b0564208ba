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
    return going && (going->reason.value_or(LeaveReason::dismissed) == LeaveReason::dismissed ||
                     going->reason == LeaveReason::quit || going->reason == LeaveReason::deserted);
}

const CharacterClass* class_for(const HasMember& wanted, const Catalog& catalog) {
    const auto will_do = [&](const CharacterClass* calling) { return calling->max_level() >= wanted.min_level; };
    const CharacterClass* named = catalog.character_class(wanted.class_id.value_or("fighter"));
    if (will_do(named)) return named;
    const auto other = std::ranges::find_if(catalog.classes(), will_do);
    return wanted.class_id || other == catalog.classes().end() ? nullptr : *other;
}

bool may_gain_by_a_death(const Plot& plot, int index) {
    const Term& term = plot.terms[index];
    if (term.topic == Topic::member) return plot.is_shunned(index);
    if (term.topic != Topic::company || !plot.is_material(index)) return false;
    if (const auto* coming = std::get_if<pattern::MemberJoined>(term.pattern))
        return term.id.empty() &&
               coming->kind.value_or(tenfoot::Role::player_character) == tenfoot::Role::player_character;
    const auto* going = std::get_if<pattern::MemberLeft>(term.pattern);
    if (going && going->reason && going->reason != LeaveReason::left_behind && going->reason != LeaveReason::deserted)
        return false;
    return !all_of(term.hooks, [&](int hook) {
        return !plot.hooks[hook].is_goal && (plot.hooks[hook].role == Role::failure || plot.hooks[hook].doom());
    });
}

bool can_kill(const TrapEffect& effect) {
    return effect.kills || effect.damage_dice || effect.fall_feet || effect.condition == Condition::dead ||
           effect.condition == Condition::petrified;
}

}  // namespace tenfoot::solver
