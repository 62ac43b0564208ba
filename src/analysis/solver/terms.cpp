#include "analysis/solver/terms.hpp"

#include "analysis/solver/company.hpp"

namespace tenfoot::solver {
namespace {

constexpr std::string_view unshared_mark = " (of the region)";

template <class Word>
std::optional<FlagValue> spelt(const std::optional<Word>& word) {
    return word ? std::optional<FlagValue>(Text(name_of(*word))) : std::nullopt;
}

/// The place of its mention stands for all that a key cannot say, which keeps it apart from any other.
struct KeyOf {
    const std::string& path;
    const Adventure& adventure;

    /// Empty for the home town.
    Id town_named(const std::optional<Id>& id) const { return id && *id != adventure.land->home->id ? *id : Id(); }

    /// A flag of the setting goes by the adventure's name for it.
    template <class Wanted>
    Text flag_of(const Wanted& wanted) const {
        if (!wanted.of_setting) return wanted.key;
        const auto* shared =
            first_where(adventure.placement->flags.entries, [&](const auto& one) { return one.value == wanted.key; });
        return shared ? shared->key : Text(wanted.key.str().append(unshared_mark));
    }

    TermKey operator()(const pattern::AreaEntered& seen) const {
        return {Topic::area, site_ref(seen.dungeon_id, seen.level_number, seen.area_id)};
    }
    TermKey operator()(const pattern::LevelEntered& seen) const {
        return {Topic::level, level_ref(seen.dungeon_id, seen.level_number)};
    }
    TermKey operator()(const pattern::DungeonEntered& seen) const { return {Topic::dungeon, seen.dungeon_id}; }
    TermKey operator()(const pattern::TownEntered& seen) const { return {Topic::town, town_named(seen.town_id)}; }
    TermKey operator()(const pattern::HexEntered& seen) const { return {Topic::hex, seen.at.to_wire()}; }
    TermKey operator()(const pattern::ItemAcquired& seen) const { return {Topic::acquired, seen.item_id}; }
    TermKey operator()(const pattern::MonsterDefeated& seen) const {
        return {Topic::defeated, seen.template_id, spelt(seen.outcome)};
    }
    TermKey operator()(const pattern::FlagSet& seen) const { return {Topic::flag_set, seen.key, seen.value}; }
    TermKey operator()(const pattern::FeatureUsed& seen) const {
        return {seen.answered_wrongly ? Topic::baffled : Topic::used,
                seen.dungeon_id ? site_ref(*seen.dungeon_id, *seen.level_number, seen.feature_id)
                                : town_feature_ref(town_named(seen.town_id), seen.feature_id),
                seen.use_id};
    }
    TermKey operator()(const pattern::TreasureSold& seen) const { return {Topic::sold, seen.item_id}; }
    TermKey operator()(const pattern::DawnDusk& seen) const { return {Topic::twilight, name_of(seen.moment)}; }
    TermKey operator()(const pattern::TimeElapsed& seen) const {
        return {Topic::elapsed, seen.since_flag.value_or(Text()),
                std::int64_t{seen.repeats ? -seen.turns : seen.turns}};
    }

    TermKey operator()(const HasItem& wanted) const { return {Topic::has, wanted.item_id}; }
    TermKey operator()(const FlagEquals& wanted) const { return {Topic::flag, flag_of(wanted), wanted.value}; }
    TermKey operator()(const FlagAtLeast& wanted) const { return {Topic::count, flag_of(wanted), wanted.value}; }
    TermKey operator()(const EffectActive& wanted) const { return {Topic::effect, wanted.kind}; }
    TermKey operator()(const TimeOfDay&) const { return {Topic::period}; }
    TermKey operator()(const PartyCoin& wanted) const { return {Topic::coin, {}, wanted.value_cp}; }
    TermKey operator()(const KeyedGroup& wanted) const {
        return {wanted.state == GroupStanding::calm ? Topic::calm : Topic::gone,
                site_ref(wanted.dungeon_id, wanted.level_number, wanted.area_id)};
    }
    TermKey operator()(const TrapKnown& wanted) const {
        return {Topic::belief, site_ref(wanted.dungeon_id, wanted.level_number, wanted.area_id, wanted.feature_id),
                Text(name_of(wanted.state))};
    }

    /// The rest are of an encounter's course, or of who is in the party.
    template <class Other>
    TermKey operator()(const Other& other) const {
        if constexpr (requires { other.template_id; }) {
            return {Topic::meeting, other.template_id.value_or(Id()), Text(path)};
        } else {
            return key_of(other);
        }
    }
};

}  // namespace

Text level_ref(const Id& dungeon_id, int number) { return dungeon_id.str() + ':' + std::to_string(number); }

Text site_ref(const Id& dungeon_id, int number, const std::optional<Id>& area_id, const std::optional<Id>& feature_id) {
    return level_ref(dungeon_id, number).str() + ':' + area_id.value_or(feature_id.value_or(Id())).str();
}

Text town_feature_ref(const Id& town_id, const Id& feature_id) { return town_id.str() + ":town:" + feature_id.str(); }

bool is_of_the_region(const Adventure& adventure, const Term& term) {
    if (!adventure.land || (term.topic != Topic::flag && term.topic != Topic::count)) return false;
    return term.id.view().ends_with(unshared_mark) || adventure.placement->flags.find(term.id);
}

void add_term(TermList& list, int term) {
    if (term != none && !contains(list, term)) list.push_back(term);
}

void add_terms(TermList& list, const TermList& more) {
    for (const int term : more) add_term(list, term);
}

bool Term::is_delicate() const {
    if (topic == Topic::defeated) return value && *value != FlagValue(Text(name_of(Defeat::slain)));
    return (topic >= Topic::baffled && topic <= Topic::company) || topic == Topic::calm || topic == Topic::belief;
}

int Terms::find(Topic topic, const Text& id, std::optional<FlagValue> value) const {
    const auto found = index_.find({topic, id, std::move(value)});
    return found == index_.end() ? none : found->second;
}

TermList Terms::about(Topic topic, const Text& id) const {
    TermList found;
    for (auto at = index_.lower_bound({topic, id}); at != index_.end(); ++at) {
        if (at->first.topic != topic || at->first.id != id) break;
        found.push_back(at->second);
    }
    return found;
}

bool Terms::has_any(Topic topic) const {
    const auto first = index_.lower_bound({topic});
    return first != index_.end() && first->first.topic == topic;
}

int Terms::intern(TermKey key, const std::string& path) {
    const auto [place, is_new] = index_.emplace(key, count());
    if (is_new) add({std::move(key), nullptr, {}, {}, path});
    return place->second;
}

int Terms::mention(const Pattern& pattern, const std::string& path) {
    const int term = intern(std::visit(KeyOf{path, *adventure_}, pattern), path);
    (*this)[term].pattern = &pattern;
    return term;
}

/// Night is not day, and monsters that are present are not gone.
template <class Plain>
Part Terms::plain(Plain wanted, const std::string& path) {
    bool negated = std::exchange(wanted.negate, false);
    // Only the copies that are played have been told whose flags they read.
    if constexpr (requires { wanted.of_setting; }) wanted.of_setting = path.starts_with("setting.");
    if constexpr (std::same_as<Plain, TimeOfDay>) {
        negated = negated != (std::exchange(wanted.period, Period::day) == Period::night);
    } else if constexpr (std::same_as<Plain, KeyedGroup>) {
        if (wanted.state == GroupStanding::present) {
            wanted.state = GroupStanding::gone;
            negated = !negated;
        }
    }
    const int term = intern(KeyOf{path, *adventure_}(wanted), path);
    (*this)[term].requirement = std::move(wanted);
    return {term, negated};
}

int Terms::mention(const Requirement& requirement, const std::string& path) {
    const AnyOf* options = std::get_if<AnyOf>(&requirement);
    const bool none_of = options && options->negate;
    std::vector<Part> parts;
    tenfoot::for_each_plain(requirement, [&](const auto& wanted) {
        const Part part = plain(wanted, options ? wire::element_path(path + ".conditions", parts.size()) : path);
        parts.push_back({part.term, part.negated != none_of});
    });
    return compound(options && !none_of ? Topic::any : Topic::all, std::move(parts), path);
}

int Terms::mention_all(const TermList& facts, const std::string& path) {
    std::vector<Part> parts;
    for (const int fact : facts) parts.push_back({fact});
    return parts.empty() ? none : compound(Topic::all, std::move(parts), path);
}

int Terms::compound(Topic topic, std::vector<Part> parts, const std::string& path) {
    if (parts.size() == 1 && !parts.front().negated) return parts.front().term;
    std::string spelling;
    for (const auto [part, negated] : parts) spelling += (negated ? '-' : '+') + std::to_string(part);
    const int term = intern({topic, spelling}, path);
    (*this)[term].parts = std::move(parts);
    return term;
}

void Terms::for_each_plain(int term, const std::function<void(int, bool)>& visit, bool negated) const {
    if (term == none) return;
    if (!(*this)[term].is_compound()) return visit(term, negated);
    for (const Part part : (*this)[term].parts) for_each_plain(part.term, visit, negated != part.negated);
}

bool Terms::involves(int term, Topic topic, const Text& id) const {
    if (term == none) return false;
    const Term& whole = (*this)[term];
    return (whole.topic == topic && whole.id == id) ||
           any_of(whole.parts, [&](Part part) { return involves(part.term, topic, id); });
}

}  // namespace tenfoot::solver
