#include <fmt/format.h>

#include "analysis/lines/names.hpp"
#include "analysis/print/page.hpp"
#include "text/layout.hpp"

/// Triggers, each printed once, beside what sets it off. Those that one list of actions was compiled to are put
/// together again, without the flags that link them.
namespace tenfoot::print {
namespace {

using Parts = std::vector<std::string>;

constexpr std::string_view failed_save = "the save fails";

/// The area, the hex, the feature or the flag that it waits on; or nothing.
Id subject_of(const Pattern& pattern) {
    if (const auto* entered = std::get_if<pattern::AreaEntered>(&pattern)) return entered->area_id;
    if (const auto* arrival = std::get_if<pattern::HexEntered>(&pattern)) return arrival->at.to_wire();
    if (const auto* used = std::get_if<pattern::FeatureUsed>(&pattern)) return used->feature_id;
    const auto* set = std::get_if<pattern::FlagSet>(&pattern);
    return set ? set->key : Id();
}

std::string as_sentence(const std::string& words) {
    return lines::capitalised(words) + (words.ends_with("”") && words.find(": “") != std::string::npos ? "" : ".");
}

/// Gifts to one person share a sentence, and so do followers of one kind.
void add_sentence(Parts& parts, const std::string& sentence) {
    std::string* last = parts.empty() ? nullptr : &parts.back();
    const std::size_t gift = sentence.find(" gets "), follower = sentence.find(" follows ");
    if (last && gift != std::string::npos && last->starts_with(sentence.substr(0, gift + 6))) {
        last->pop_back();
        *last += " and" + sentence.substr(gift + 5);
    } else if (last && follower != std::string::npos && last->starts_with(sentence)) {
        *last += *last == sentence ? " So does another." : " And another.";
    } else {
        parts.push_back(sentence);
    }
}

}  // namespace

Link link_of(const Text& flag) {
    const std::string_view key = flag.view();
    if (!key.starts_with('(')) return Link::none;
    if (is_riddle_flag(flag)) return Link::riddle;
    const std::string_view purpose = key.substr(key.rfind(',') + 1);
    return purpose.starts_with(" begun")  ? Link::sequence
           : purpose.starts_with(" if")   ? Link::choice
           : purpose.starts_with(" roll") ? Link::roll
           : purpose.starts_with(" done") ? Link::done
                                          : Link::none;
}

bool is_ending(const Quest& quest) {
    return quest.id.view().starts_with('(') && quest.activation && subject_of(quest.activation->pattern) == quest.id;
}

Module::Module(const Adventure& whole) : adventure(whole), tell(whole) {
    for (const Trigger& trigger : adventure.triggers) waiting_[subject_of(trigger.when)].push_back(&trigger);
}

const MonsterTemplate* Module::feature_monster(const Id& id) {
    const MonsterTemplate* kind = adventure.catalog->monster(id);
    if (kind && !contains(monsters, kind)) monsters.push_back(kind);
    return kind;
}

std::vector<const Trigger*> Module::take_triggers(const Id& subject,
                                                  const std::function<bool(const Pattern&)>& wanted) {
    std::vector<const Trigger*> taken;
    for (const Trigger* trigger : waiting_[subject]) {
        if (wanted(trigger->when) && printed.insert(trigger).second) taken.push_back(trigger);
    }
    return taken;
}

bool Module::is_awaited(const Id& subject) const {
    const auto found = waiting_.find(subject);
    return found != waiting_.end() && !found->second.empty();
}

Module::Terms Module::terms_of(const Trigger& trigger) {
    Terms terms;
    std::vector<std::pair<Id, std::pair<std::int64_t, std::int64_t>>> ranges;
    for (const Requirement& condition : trigger.conditions) {
        const auto* equal = std::get_if<FlagEquals>(&condition);
        const auto* bound = std::get_if<FlagAtLeast>(&condition);
        const Link link = link_of(equal ? equal->key : bound ? bound->key : Text());
        terms.is_linked |= link != Link::none;
        if (link == Link::roll && bound) {
            if (ranges.empty() || ranges.back().first != bound->key)
                ranges.push_back({bound->key, {rolls_[bound->key].least(), rolls_[bound->key].most()}});
            (bound->negate ? ranges.back().second.second : ranges.back().second.first) =
                bound->value - (bound->negate ? 1 : 0);
        } else if (link == Link::choice && equal) {
            const std::string& choice = choices_[equal->key];
            terms.conditions.push_back(!equal->negate          ? choice
                                       : choice == failed_save ? "the save is made"
                                                               : "it was not so that " + choice);
        } else if (link == Link::none || link == Link::riddle) {
            terms.conditions.push_back(tell.condition(condition));
        }
    }
    terms.row = joined(ranges, ", then ", [](const auto& range) {
        const auto [least, most] = range.second;
        return least == most ? std::to_string(least) : fmt::format("{}–{}", least, most);
    });
    return terms;
}

std::string Module::deeds_of(const Trigger& trigger, const Terms& terms) {
    Parts parts;
    const std::optional<Text> speaker = text_of(trigger.narrative, &Narrative::speaker);
    const std::optional<Text> told = text_of(trigger.narrative, &Narrative::journal),
                              fired = text_of(trigger.narrative, &Narrative::fired);
    if (told) parts.push_back((speaker ? speaker->str() + ": " : "") + spoken(*told));
    if (fired && fired != told) parts.push_back(fired->str());
    for (const Consequence& consequence : trigger.consequences) {
        if (const auto* spawn = std::get_if<ThenSpawnMonsters>(&consequence)) {
            feature_monster(spawn->template_id);
            for (const KeyedMonster& group : spawn->more_groups) feature_monster(group.template_id);
        }
        if (const auto* follower = std::get_if<ThenAddFollower>(&consequence)) feature_monster(follower->template_id);
        const auto* set = std::get_if<ThenSetFlag>(&consequence);
        const auto* roll = std::get_if<ThenRollFlag>(&consequence);
        const Quest* ending = set ? find_by_id(adventure.quests, set->key) : nullptr;
        if (ending && is_ending(*ending)) {
            parts.push_back("The adventure is won" +
                            (ending->name == "Victory" ? "" : " (" + ending->name.str() + ')') + ": " +
                            spoken(text_of(ending->narrative, &Narrative::completion).value_or("")));
        } else if (roll && link_of(roll->key) == Link::roll) {
            rolls_[roll->key] = roll->expression;
            parts.push_back("Roll " + amount_words(roll->expression) + ':');
        } else if (!set || link_of(set->key) == Link::none) {
            const auto* hazard = std::get_if<ThenApplyHazard>(&consequence);
            if (hazard && link_of(hazard->failed_flag) == Link::choice) choices_[hazard->failed_flag] = failed_save;
            add_sentence(parts, as_sentence(tell.action(consequence)));
        } else if (link_of(set->key) == Link::choice && set->value == FlagValue(true)) {
            choices_[set->key] = joined(terms.conditions, ", and ", std::identity());
        }
    }
    if (const auto advice = text_of(trigger.narrative, &Narrative::guidance)) parts.push_back(advice->str());
    return joined(parts, " ", std::identity());
}

void Module::print_outcome(const Trigger& trigger, std::string_view lead, std::optional<bool> usually_repeats) {
    const Terms terms = terms_of(trigger);
    const std::string deeds = deeds_of(trigger, terms);
    const bool runs_on = last_ && last_ + 1 == &trigger && trigger.id.view().starts_with('(') &&
                         (terms.is_linked || trigger.repeatable == last_->repeatable) &&
                         tell.event(last_->when) == tell.event(trigger.when);
    last_ = &trigger;

    Parts asides;
    if (!terms.conditions.empty()) asides.push_back("if " + joined(terms.conditions, ", and ", std::identity()));
    if (trigger.chance_in_six) asides.push_back(fmt::format("{} in 6", *trigger.chance_in_six));
    if (!runs_on && usually_repeats != trigger.repeatable)
        asides.emplace_back(trigger.repeatable ? "each time" : "once");
    const std::string aside = asides.empty() ? "" : '(' + joined(asides, "; ", std::identity()) + ") ";
    if (runs_on)
        return void(page.entry(terms.row.empty() ? "" : terms.row + ':', deeds.empty() ? "" : aside + deeds,
                               terms.row.empty() ? " class=then" : " class=row"));
    page.entry(lead, aside + deeds + (lead.empty() ? "" : " "), lead.empty() ? " class=then" : "");
}

}  // namespace tenfoot::print
