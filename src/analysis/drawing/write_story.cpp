#include <fmt/format.h>

#include "analysis/drawing/entries.hpp"
#include "analysis/drawing/page.hpp"
#include "analysis/lines/lines.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "text/layout.hpp"

/// The town, events, quests and the adventure's own content, in words.
namespace tenfoot::drawing {
namespace {

void write_rumours(Page& page, int depth, const Json& table) {
    const auto is_sayable = [&](Json row) {
        return row["roll"].integer() >= 0 && !page.row_head(row).empty() && row.items.size() == 1;
    };
    if (!all_of(table["rows"].items, is_sayable)) return page.json(depth, "rumours", table);
    page.line(depth, "rumours: " + table["dice"].text.str());
    for (Json row : table["rows"].items) {
        const std::string head = page.row_head(row);
        page.prose(depth + 1, head, row["text"].text);
    }
}

void write_goal(Page& page, Json goal) {
    const Text name = take_field(goal, "name").text;
    const std::string event = write_happening(page.scope, goal["when"]);
    if (!event.empty()) goal.erase("when");
    page.line(1, "goal " + quoted_text(name) + (event.empty() ? "" : ": " + event));
    if (goal.find("reveal_when")) take_if_it_is(goal, "hidden", Json::boolean(true));
    page.fields(2, "Objective", goal);
}

/// Writes `word NAME: definition`, and then each field in which what that makes differs from what is wanted.
void write_definition(Page& page, const char* word, const Text& list, std::string_view record, Json wanted,
                      const std::string& definition) {
    const Text id = wanted["id"].text;
    std::string head = std::string(word) + ' ' + name_in_head(take_field(wanted, "name").text);
    const auto loaded_from = [&](const std::string& entry) {
        return try_reading(page.scope, entry, [&](Words words) {
            return as_loaded(list, read_content(block_of(words), id, page.scope).second);
        });
    };
    Json made = definition.empty() ? Json() : loaded_from(head + ": " + definition);
    page.line(0, made.is_null() ? head : head + ": " + definition);
    if (made.is_null() && list == "items") made = loaded_from(head);
    if (id.view() == slug(head.substr(head.find(' ')))) wanted.erase("id");
    for (const Json& field : made.items) {
        if (field.key == "id" || field.key == "name" || field.is_null()) continue;
        if (wanted[field.key].is_null()) page.line(1, field.key.str() + ": null");
        take_if_it_is(wanted, field.key.view(), field);
    }
    page.fields(1, record, wanted);
}

std::string enchantment_of(const Scope& scope, const Json& item) {
    if (!item["base_item_id"].is_string() || !item["bonus"].integer()) return {};
    std::string words =
        fmt::format("{} {:+}", scope.names.write(Kind::item, item["base_item_id"].text), *item["bonus"].integer());
    for (const Json& versus : item["versus"].items) {
        words += fmt::format(", {:+} vs", versus["bonus"].integer().value_or(0));
        for (const Json& foe : versus["against"].items)
            words += (&foe == versus["against"].items.data() ? " " : " and ") + foe.text.str();
    }
    return words;
}

/// Whatever does not read back the same is then written as a field.
std::string person_line(Scope& scope, const Json& person) {
    std::string words = fmt::format("{} {}", scope.names.write(Kind::calling, person["class_id"].text),
                                    person["level"].integer().value_or(1));
    const auto add = [&](const char* lead, const std::string& value) { words += value.empty() ? "" : lead + value; };
    const auto spell = [&](const Json& one) {
        return scope.names.name_of(Kind::spell, one.is_object() ? one["spell_id"].text : one.text);
    };
    add(", hp ", person["hit_points"].text.str());
    add(", ", person["alignment"].text.str());
    add(", xp ", person["xp"].text.str());
    Json purse = Json::of(JsonKind::object);
    purse.set("coins", person["coins"]);
    add(", ", write_cache(scope, purse));
    add(", spells ", joined(person["memorized_spells"].items, " and ", spell));
    add(", book ", joined(person["spell_book"].items, " and ", spell));
    return words;
}

}  // namespace

void write_town(Page& page, Json town, const std::string& head, const std::string& name) {
    const Json features = take_field(town, "features"), rumours = take_field(town, "rumours");
    if (const Json called = take_field(town, "name"); !head.empty()) page.name(0, head, called);
    page.texts(1, town);
    if (all_of(town["travel_turns"].items,
               [](const Json& turns) { return turns.integer() >= 0 && turns.integer() <= limits::number; })) {
        for (const Json& turns : take_field(town, "travel_turns").items)
            page.line(1, fmt::format("travel: {} to {}", write_length(turns, {}, Json::string("turn")),
                                     page.scope.names.write(Kind::dungeon, turns.key)));
    }
    page.fields(1, "Town", town);
    // On a map, those at the margin would be the home town's.
    const bool is_on_a_map = page.scope.region.exists;
    if (rumours.is_object() && is_on_a_map) write_rumours(page, 1, rumours);
    for (const Json& feature : features.items)
        write_feature(page, "feature " + word_for(feature["id"].text.view()) + " in " + name, feature["id"].text,
                      feature, false);
    if (rumours.is_object() && !is_on_a_map) write_rumours(page, 0, rumours);
}

void write_trigger(Page& page, Json trigger) {
    const Json pattern = take_field(trigger, "when"), commands = take_field(trigger, "consequences");
    const std::string event = write_event(page.scope, pattern);
    const bool repeats = pattern["repeats"].is_true(), again = take_field(trigger, "repeatable").is_true();
    const std::string head = event.empty()           ? "on " + wire::to_string(pattern)
                             : pattern.find("turns") ? event
                                                     : "on " + event;
    page.line(0, head + (again && !repeats ? " again" : "") + page.guard(trigger, "conditions") + ':');
    if (repeats && !again) page.line(1, "repeatable: no");
    if (trigger.find("chance_in_six"))
        page.line(1, "chance: " + take_field(trigger, "chance_in_six").text.str() + " in 6");
    const Json journal = value_at(trigger, "narrative.journal");
    if (journal.is_string()) erase_at(trigger, "narrative.journal");
    page.fields(1, "Trigger", trigger);
    if (journal.is_string()) page.prose(1, "say", journal.text);
    page.actions(1, commands, has_actor(pattern));
}

void write_quest(Page& page, Json quest) {
    const Text name = take_field(quest, "name").text;
    const Json goals = take_field(quest, "objectives"), rewards = take_field(quest, "rewards");
    const bool wins = take_field(quest, "concludes_adventure").is_true();
    const std::string when = wins && take_field(quest, "wins_on").text == "return" ? " on return" : "";
    page.line(0, "quest " + name_in_head(name));
    take_if_it_is(quest, "id", Json::string(slug(name.view())));
    page.fields(1, "Quest", quest);
    for (const Json& goal : goals.items) write_goal(page, goal);
    if (!rewards.items.empty()) page.line(1, "reward:");
    page.actions(2, rewards, false);
    if (wins) page.line(1, "wins" + when);
}

void write_content(Page& page, std::span<const MonsterTemplate> monsters, Json& payload) {
    for (const Json& item : take_field(payload, "items").items)
        write_definition(page, "item", "items", "Equipment", item, {});
    for (const Json& spell : take_field(payload, "spells").items)
        write_definition(page, "spell", "spells", "SpellTemplate", spell, {});
    for (const Json& item : take_field(payload, "magic_items").items)
        write_definition(page, "item", "magic_items", "MagicItem", item, enchantment_of(page.scope, item));
    for (const Json& calling : take_field(payload, "classes").items)
        write_definition(page, "class", "classes", "ClassDefinition", calling, {});
    const Json written = take_field(payload, "monsters");
    for (std::size_t i = 0; i < written.items.size(); ++i)
        write_definition(page, "monster", "monsters", "MonsterTemplate", written.items[i],
                         lines::stat_line(monsters[i]));
    for (const Json& person : take_field(payload, "characters").items) {
        write_definition(page, "person", "characters", "Companion", person, person_line(page.scope, person));
    }
}

}  // namespace tenfoot::drawing
