#include <fmt/format.h>

#include "analysis/drawing/entries.hpp"
#include "analysis/drawing/script.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Keyed doors, and those that ask a riddle.
namespace tenfoot::drawing {
namespace {

using CellKey = std::pair<int, int>;

void read_door_word(Scope& scope, Words words, Json& door) {
    const Json yes = words.mean(Json::boolean(true));
    if (words.is("locked|stuck")) {
        put(door, words.plain(), yes);
    } else if (words.is("secret")) {
        put(door, "kind", words.mean(Json::string("secret")));
    } else if (words.is("open")) {
        put(door, "starts_open", yes);
    } else if (words.first().is("key|key:")) {
        put(door, "locked", yes);
        put(door, "key_item_id", words.rest().mean(Json::string(read_item(scope, words.rest()))));
    } else if (words.first().is("wizard") && words.each().back().integer()) {
        put(door, "wizard_lock_level", read_amount(words.each().back()));
    } else {
        const std::string nearest = did_you_mean(words.plain(), each_of("locked|stuck|secret|open"));
        words.fail("a door cannot be " + quote(words.text()),
                   nearest.empty() ? "write locked, stuck, secret, open, key ITEM or wizard lock LEVEL" : nearest);
    }
}

/// The cells beside the doors of that letter from which the party can first come to them.
std::vector<Cell> near_sides(const DrawnLevel& level, const std::string& letter) {
    std::multimap<CellKey, Cell> next_to;
    for (const Stroke& edge : level.sketch.edges) {
        const Cell beyond = edge.cell.toward(edge.side);
        if (edge.letters != letter)
            next_to.emplace(CellKey(edge.cell.x, edge.cell.y), beyond),
                next_to.emplace(CellKey(beyond.x, beyond.y), edge.cell);
    }
    std::vector<Cell> frontier, sides;
    for (const Stroke& mark : level.sketch.marks) {
        if (mark.letters == "@" || mark.letters == "<") frontier.push_back(mark.cell);
    }
    std::set<CellKey> reached;
    while (!frontier.empty()) {
        const CellKey cell(frontier.back().x, frontier.back().y);
        frontier.pop_back();
        if (!reached.insert(cell).second) continue;
        for (auto [way, end] = next_to.equal_range(cell); way != end; ++way) frontier.push_back(way->second);
    }
    for (const Stroke& edge : level.known->doors.at(letter)) {
        const std::array both{edge.cell, edge.cell.toward(edge.side)};
        const auto is_reached = [&](Cell cell) { return reached.contains({cell.x, cell.y}); };
        for (const Cell cell : both) {
            if (is_reached(cell) || !any_of(both, is_reached)) sides.push_back(cell);
        }
    }
    return sides;
}

/// The door has a gate, and beside it is a thing to answer, which opens both.
void pose_riddle(DrawnLevel& level, const Block& entry, Scope& scope, Json& door, const Json& riddle,
                 const Block* wrong) {
    if (!riddle.find("question") || !riddle.find("answers"))
        entry.head.fail("a riddle has both asks and answer", "write asks: QUESTION, and under it answer: WORD, WORD");
    const std::string letter = entry.head.rest().said();
    const Json answered = placed(flag_is(riddle_flag(*level.known, letter), Json::boolean(true)), entry.place);
    if (const Json first = value_at(door, "requires.condition"); !first.is_null()) {
        list_in(door, "requires.conditions").push_back(first);
        erase_at(door, "requires.condition");
    }
    const Json gate = door["requires"];
    if (gate.find("conditions")) list_in(door, "requires.conditions").push_back(answered);
    if (!gate.find("conditions")) put(door, "requires.condition", answered);
    if (value_at(gate, "narrative.refusal").is_null()) put(door, "requires.narrative.refusal", riddle["question"]);
    if (!level.known->doors.contains(letter)) return;

    // An answer does not stand in for whatever else the door needs.
    const bool needs_more = gate.find("conditions") || door["locked"].is_true();
    Json success = needs_more ? Json() : value_at(gate, "narrative.success");
    if (success.is_null())
        success = Json::string(needs_more ? "That is the answer." : "That is the answer, and the door opens.");
    int sides = 0;
    for (const Cell cell : near_sides(level, letter)) {
        Json feature = entry.head.object(), trigger = entry.head.object(), unanswered = answered;
        put(unanswered, "negate", Json::boolean(true));
        put(feature, "id", Json::string(++sides == 1 ? "door_" + letter : fmt::format("door_{}_{}", letter, sides)));
        put(feature, "description", riddle["question"]);
        put(feature, "cell", cell_json(cell));
        put(feature, "use.label", Json::string("Answer the riddle"));
        put(feature, "use.riddle", riddle);
        put(feature, "use.narrative.success", success);
        list_in(feature, "shown_when").push_back(unanswered);
        put(trigger, "when.pattern_type", Json::string("feature_used"));
        put_level(*trigger.find("when"), *level.known, entry.head);
        put(trigger, "when.feature_id", feature["id"]);
        Script right(scope, "door " + letter, true);
        Sentence opening;
        opening.append("open " + letter, entry.place);
        for (Json& command : read_action(scope, Words(opening), true)) {
            if (!needs_more || command.find("key")) right.add_command(std::move(command));
        }
        right.publish(trigger);
        if (wrong) publish_wrong_answer(scope, *wrong, trigger["when"], "door " + letter);
        level.key.push_back({"feature", feature["id"].text, std::move(feature), entry.place, {}, false});
    }
}

}  // namespace

void read_door(DrawnLevel& level, const Block& entry, Scope& scope) {
    Json door = entry.has_structure() ? fields_of(entry, {}) : placed(Json::of(JsonKind::object), entry.place);
    Json riddle = entry.head.object();
    const Block* wrong = nullptr;
    for (const Words words : entry.value.split(',')) scope.attempt([&] { read_door_word(scope, words, door); });
    const auto riddles = [&](const char* form, const char* field) {
        return Rule{form, Rule::once, [&, field](const Block& clause) {
                        riddle.set(field, read_field(scope, *type_at(*record_named("Riddle"), field), clause));
                    }};
    };
    read_clauses(scope, entry, door,
                 {"Door",
                  {needs_rule(scope, door),
                   riddles("asks: QUESTION", "question"),
                   riddles("answer: WORD, WORD", "answers"),
                   {"wrong: ACTIONS", Rule::clauses, [&](const Block& clause) { wrong = &clause; }}}});
    if (!riddle.items.empty() || wrong) scope.attempt([&] { pose_riddle(level, entry, scope, door, riddle, wrong); });
    const Json& gate = door["requires"];
    const bool has_needs =
        any_of(entry.under, [](const Block& one) { return is_among(one.word, "needs|asks|answer"); });
    if (gate.is_object() && !entry.json.is_object() && !has_needs && !gate.find("condition") &&
        !gate.find("conditions")) {
        // A plain lock has the game's own words, so the author's are shown by asking for its key.
        if (!door.find("key_item_id"))
            complain(scope.faults, {gate.line, gate.column}, "this door has nothing to refuse for",
                     "add needs: CONDITION, or asks and answer");
        put(door, "requires.condition.condition_type", Json::string("has_item"));
        put(door, "requires.condition.item_id", door["key_item_id"]);
    }
    level.key.push_back({"door", entry.head.rest().said(), std::move(door), entry.place});
}

void fit_locks(DrawnLevel& level, Scope& scope) {
    for (const auto& [letter, edges] : level.known->doors) {
        if (!scope.doors_to_lock.contains({level.known, letter})) continue;
        const Text name = letter;
        Entry* door = first_where(level.key, [&](const Entry& one) { return one.word == "door" && one.name == name; });
        if (letter == "L" || (door && door->fields["locked"].is_true())) continue;
        if (!door)
            throw Mistake{edges.front().place, "an action locks this door, which has no entry",
                          "give it a small letter, and key it"};
        put(door->fields, "locked", Json::boolean(true));
        Json trigger = placed(Json::of(JsonKind::object), door->place);
        put(trigger, "id", Json::string(scope.made_up("door " + letter + ", unlocked")));
        put(trigger, "when.pattern_type", Json::string("dungeon_entered"));
        put(trigger, "when.dungeon_id", Json::string(level.known->dungeon_id));
        Sentence unlocking;
        unlocking.append("unlock " + letter, door->place);
        scope.here = level.known;
        list_in(trigger, "consequences") = read_action(scope, Words(unlocking), false);
        std::vector<Json>& triggers = list_in(scope.payload, "triggers");
        triggers.insert(triggers.begin(), std::move(trigger));
    }
}

}  // namespace tenfoot::drawing
