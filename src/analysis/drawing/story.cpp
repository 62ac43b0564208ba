#include "analysis/drawing/entries.hpp"
#include "analysis/drawing/script.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Events, quests, the town and the party.
namespace tenfoot::drawing {
namespace {

void read_goal(Scope& scope, const Block& clause, Json& quest, std::map<std::string, int>& seen) {
    const Qualified head(clause.head);
    const Words name = head.words.rest();
    if (!name.is_quoted() || head.again)
        name.fail("a goal has its text in quotation marks", "write goal \"Find the bell\": get bell");
    Json goal = clause.json.is_object() ? clause.json : clause.head.object();
    const std::string id = slug(name.said());
    const int times = ++seen[id];
    member_or(goal, "id", Json::string(times > 1 || id.empty() ? id + '-' + std::to_string(times) : id));
    if (!name.said().empty()) goal.set("name", name.string());
    if (!clause.value.empty() || clause.under.empty())
        scope.attempt([&] { goal.set("when", read_happening(scope, clause.value)); });
    for (const Json& condition : read_conditions(scope, head.guard).items)
        list_in(goal, "when.conditions").push_back(condition);
    read_clauses(scope, clause, goal, {"Objective", {}, {"narrative"}});
    if (goal.find("reveal_when")) member_or(goal, "hidden", Json::boolean(true));
    list_in(quest, "objectives").push_back(std::move(goal));
}

/// A quest's rewards are plain commands, so a reward with more to it is paid by triggers.
void pay_rewards(Scope& scope, Script& script, Json& quest) {
    Beats& beats = script.beats();
    if (beats.empty()) return;
    const bool has_room = beats[0].journal.is_null() || value_at(quest, "narrative.completion").is_null();
    if (beats.size() == 1 && beats[0].conditions.empty() && has_room) {
        if (!beats[0].journal.is_null()) put(quest, "narrative.completion", beats[0].journal);
        return void(std::ranges::move(beats[0].commands, std::back_inserter(list_in(quest, "rewards"))));
    }
    const Text flag = scope.made_up(quest["name"].text.str() + ", done");
    list_in(quest, "rewards").push_back(set_flag(flag, Json::boolean(true), beats[0].place));
    Json trigger = placed(Json::of(JsonKind::object), beats[0].place);
    put(trigger, "when.pattern_type", Json::string("flag_set"));
    put(trigger, "when.key", Json::string(flag));
    put(trigger, "repeatable", Json::boolean(true));
    script.publish(std::move(trigger));
}

void read_travel(Scope& scope, const Block& clause, Json& town) {
    for (const Words journey : clause.value.split(',')) {
        const Words time = journey.split_at("to").front(), goal = journey.part(time.text().size()).rest();
        if (goal.empty()) journey.fail("this does not say where the road leads", "write travel: 6 turns to DUNGEON");
        Json& turns = member_or(town, "travel_turns", clause.head.object());
        Json length = time.object();
        if (time.first().is("0")) put(length, "turns", Json::number(0));
        if (!time.first().is("0")) slot_named("TURNS")->read(scope, time, length, "turns");
        turns.set(scope.names.read(Kind::dungeon, goal), length["turns"]);
    }
}

}  // namespace

void read_trigger(const Block& entry, Scope& scope) {
    const Qualified head(entry.head);
    Json trigger = entry.json.is_object() && !entry.json.find("command_type") ? entry.json : entry.head.object();
    const bool is_read = scope.attempt([&] {
        put(trigger, "when", read_form(scope, event_forms(), entry.word == "on" ? head.words.rest() : head.words));
    });
    if (!head.guard.empty()) scope.attempt([&] { trigger.set("conditions", read_conditions(scope, head.guard)); });
    if (head.again || trigger["when"]["repeats"].is_true()) put(trigger, "repeatable", Json::boolean(true));
    if (entry.value.empty() && entry.under.empty() && entry.json.is_null())
        entry.head.fail("nothing follows from this", "give its actions after a colon, or on the lines under it");
    Script script(scope, std::string(head.words.text().substr(0, head.words.find("{"))), has_actor(trigger["when"]));
    const Rule chance{"chance: 2 in 6", Rule::once,
                      [&](const Block& one) { put(trigger, "chance_in_six", read_chance(one.value)); }};
    script.read(entry, trigger, {"Trigger", {chance}, {"narrative"}});
    if (is_read) script.publish(std::move(trigger));
}

void read_quest(const Block& entry, Scope& scope) {
    const bool is_named_after = entry.head.rest().empty();
    const Words name = is_named_after || entry.value.empty() ? (is_named_after ? entry.value : entry.head.rest())
                                                             : entry.head.rest().through(entry.value);
    if (name.empty()) entry.head.fail("a quest needs a name", "write quest Wake the children");
    Json quest = entry.json.is_object() ? entry.json : entry.head.object();
    member_or(quest, "id", Json::string(written_id(entry) ? "" : scope.unique(slug(name.said()))));
    member_or(quest, "name", name.string());
    Script rewards(scope, name.said(), false);
    std::map<std::string, int> goals;
    const auto wins = [&](const Block& clause) {
        const std::string when = slug(clause.head.rest().text()) + slug(clause.value.text());
        if (!when.empty() && !is_among(when, "on_return|at_once"))
            clause.head.fail("this is not how \"wins\" is written", "write wins, or wins on return");
        put(quest, "concludes_adventure", clause.head.mean(Json::boolean(true)));
        if (when == "on_return") put(quest, "wins_on", clause.head.mean(Json::string("return")));
        return true;
    };
    const auto reward = [&](const Block& clause) {
        Json none = clause.head.object();
        const Words guard = Qualified(clause.head).guard;
        if (!guard.empty()) guard.fail("the condition goes after the action", "write reward: xp 100 if CONDITION");
        rewards.read(clause, none, {"Riddle"});
    };
    read_clauses(scope, entry, quest,
                 {"Quest",
                  {{"goal \"TEXT\": EVENT", Rule::subject | Rule::guard | Rule::repeats | Rule::clauses,
                    [&](const Block& clause) { read_goal(scope, clause, quest, goals); }},
                   {"reward: ACTIONS", Rule::guard | Rule::repeats | Rule::clauses, reward}},
                  {"narrative"},
                  [&](const Block& block) { return block.word == "wins" && wins(block); },
                  "wins"});
    if (!quest.find("objectives") && !any_of(entry.under, [](const Block& one) { return one.word == "goal"; }))
        entry.head.fail("this quest has no goal", "under it, write goal \"TEXT\": EVENT");
    pay_rewards(scope, rewards, quest);
    list_in(scope.payload, "quests").push_back(std::move(quest));
}

Json read_town(const Block& entry, Scope& scope) {
    Json town = fields_of(entry, "name");
    read_clauses(
        scope, entry, town,
        {"Town",
         {text_rule(scope, town),
          {"travel: 6 turns to DUNGEON", Rule::repeats, [&](const Block& clause) { read_travel(scope, clause, town); }},
          {"rumours: DICE", Rule::clauses,
           [&](const Block& clause) { town.set("rumours", read_rumours(clause, scope)); }}}});
    return town;
}

Json read_rumours(const Block& entry, Scope& scope) {
    if (entry.json.is_object()) return entry.json;
    Json table = entry.head.object();
    put(table, "dice", entry.value.mean(Json::string(to_string(read_dice(entry.value)))));
    const auto add_row = [&](const Block& block) {
        if (!is_row(block)) return false;
        if (!block.under.empty())
            block.under.front().head.fail("this is indented under a rumour, which has no clauses");
        Json row = read_row(scope, block);
        member_or(row, "text", block.prose());
        list_in(table, "rows").push_back(std::move(row));
        return true;
    };
    if (entry.under.empty())
        entry.value.fail("these dice have no rows under them", "write 1-2: WORDS on the next line, indented");
    read_clauses(scope, entry, table, {"RumourTable", {}, {}, add_row, "1-2: WORDS"});
    return table;
}

Json read_party(const Block& entry) {
    if (entry.has_structure()) return entry.json;
    Json party = entry.head.object();
    for (Words part : entry.value.split(',')) {
        const bool is_level = part.first().is("level|levels");
        if (is_level) part = part.rest();
        if (!part.empty() && part.each().back().is("characters|members|adventurers"))
            part = part.part(0, part.text().size() - part.each().back().text().size());
        if (!looks_like_amount(part))
            part.fail("this is neither the party's level nor its size", "write party: levels 2 to 4, 4 to 6");
        const auto [least, most] = read_range(part);
        put(party, is_level ? "min_level" : "min_size", part.mean(Json::number(least)));
        put(party, is_level ? "max_level" : "max_size", part.mean(Json::number(most)));
    }
    if (!party.find("min_level"))
        entry.value.fail("this does not give the party's level", "write party: level 1, 4 to 6");
    return party;
}

}  // namespace tenfoot::drawing
