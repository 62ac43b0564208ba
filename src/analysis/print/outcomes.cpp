#include <fmt/format.h>

#include "analysis/lines/names.hpp"
#include "analysis/print/page.hpp"
#include "text/layout.hpp"

/// Triggers, each printed once, beside what sets it off.
namespace tenfoot::print {
namespace {

constexpr int deepest_roll = 4;

/// The area, the feature or the flag that it waits on; or nothing.
Id subject_of(const Pattern& pattern) {
    if (const auto* entered = std::get_if<pattern::AreaEntered>(&pattern)) return entered->area_id;
    if (const auto* used = std::get_if<pattern::FeatureUsed>(&pattern)) return used->feature_id;
    const auto* set = std::get_if<pattern::FlagSet>(&pattern);
    return set ? set->key : Id();
}

/// The totals of a roll that a trigger answers to. Conditions that say only that are taken from it.
std::pair<std::int64_t, std::int64_t> take_range(Trigger& row, const RollFlag& roll) {
    std::int64_t least = roll.expression.least(), most = roll.expression.most();
    const auto is_exactly = [&](const FlagValue& value) {
        const auto* total = std::get_if<std::int64_t>(&value);
        if (total) least = most = *total;
        return total != nullptr;
    };
    if (const std::optional<FlagValue>& value = std::get<pattern::FlagSet>(row.when).value) is_exactly(*value);
    std::erase_if(row.conditions, [&](const Requirement& condition) {
        if (const auto* equal = std::get_if<FlagEquals>(&condition))
            return equal->key == roll.key && !equal->negate && is_exactly(equal->value);
        const auto* bound = std::get_if<FlagAtLeast>(&condition);
        if (!bound || bound->key != roll.key) return false;
        (bound->negate ? most : least) =
            bound->negate ? std::min(most, bound->value - 1) : std::max(least, bound->value);
        return true;
    });
    return {least, most};
}

std::string as_sentence(const std::string& words) {
    return lines::capitalised(words) + (words.ends_with("”") && words.find(": “") != std::string::npos ? "" : ".");
}

}  // namespace

Module::Module(const Adventure& printed) : adventure(printed), tell(printed) {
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

void Module::print_outcome(const Trigger& trigger, std::string_view lead, bool says_once) {
    std::vector<std::string> terms, parts;
    if (!trigger.conditions.empty()) terms.push_back("if " + tell.conditions(trigger.conditions));
    if (trigger.chance_in_six) terms.push_back(fmt::format("{} in 6", *trigger.chance_in_six));
    if (says_once) terms.emplace_back(trigger.repeatable ? "each time" : "once");
    if (!terms.empty()) parts.push_back('(' + joined(terms, "; ", std::identity()) + ')');
    const std::optional<Text> speaker = text_of(trigger.narrative, &Narrative::speaker);
    const std::optional<Text> told = text_of(trigger.narrative, &Narrative::journal),
                              fired = text_of(trigger.narrative, &Narrative::fired);
    if (told) parts.push_back(fmt::format("{}“{}”", speaker ? speaker->str() + ": " : "", told->view()));
    if (fired && fired != told) parts.push_back(fired->str());

    std::vector<const RollFlag*> rolls;
    for (const Consequence& consequence : trigger.consequences) {
        if (const auto* spawn = std::get_if<ThenSpawnMonsters>(&consequence)) {
            feature_monster(spawn->template_id);
            for (const KeyedMonster& group : spawn->more_groups) feature_monster(group.template_id);
        }
        const auto* roll = std::get_if<ThenRollFlag>(&consequence);
        const bool has_rows =
            roll && depth_ < deepest_roll &&
            any_of(
                waiting_[roll->key],
                [&](const Trigger* row) {
                    return std::holds_alternative<pattern::FlagSet>(row->when) && !printed.contains(row);
                });
        if (has_rows) rolls.push_back(roll);
        parts.push_back(has_rows ? "Roll " + amount_words(roll->expression) + ':'
                                 : as_sentence(tell.action(consequence)));
    }
    if (const auto advice = text_of(trigger.narrative, &Narrative::guidance)) parts.push_back(advice->str());
    page.entry(lead, parts.empty() ? "Nothing happens." : joined(parts, " ", std::identity()),
               lead.empty() && depth_ == 0 ? " class=then" : "");
    for (const RollFlag* roll : rolls) print_rows(*roll);
}

void Module::print_rows(const RollFlag& roll) {
    ++depth_;
    page.raw("<table class=then>");
    for (const Trigger* trigger :
         take_triggers(roll.key, [](const Pattern& when) { return std::holds_alternative<pattern::FlagSet>(when); })) {
        Trigger row = *trigger;
        const auto [least, most] = take_range(row, roll);
        page.row(static_cast<int>(least), static_cast<int>(most), "");
        print_outcome(row, "", !row.repeatable);
    }
    page.raw("</table>\n");
    --depth_;
}

}  // namespace tenfoot::print
