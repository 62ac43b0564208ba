#include "analysis/drawing/script.hpp"

#include <fmt/format.h>

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// A trigger has one text and one set of conditions, so a longer list of actions becomes several on the same event.
/// They are tried in order, each sees who acted, and none lengthens the chain.
namespace tenfoot::drawing {
namespace {

bool is_silent(const Json& command) { return is_among(command["command_type"].text.view(), "set_flag|increment_flag"); }

Json at_least(const Text& flag, std::int64_t number, bool negate, Place place) {
    Json condition = flag_is(flag, Json::number(number));
    condition.set("condition_type", Json::string("flag_at_least"));
    if (negate) condition.set("negate", Json::boolean(true));
    return placed(std::move(condition), place);
}

void require_also(Beat& beat, const std::vector<Json>& conditions) {
    beat.conditions.insert(beat.conditions.begin(), conditions.begin(), conditions.end());
}

bool is_bare_save(Words words) { return words.first().is("save|everyone") && words.each().back().is("or"); }

bool is_roll(Words words) { return words.first().is("roll") && words.split_at("as").size() == 1; }

}  // namespace

Json set_flag(const Text& flag, Json value, Place place) {
    Json command = flag_is(flag, std::move(value));
    command.erase("condition_type");
    command.set("command_type", Json::string("set_flag"));
    return placed(std::move(command), place);
}

void Script::read(const Block& owner, Json& record, Clauses clauses) {
    const bool took_rows = add_inline(owner);
    clauses.other = [&](const Block& block) {
        if (took_rows && is_row(block)) return true;
        if (block.has_colon && !block.value.empty() && block.head.rest().empty() &&
            !is_among(block.word, action_words) && !block.head.is("else|otherwise") && !is_row(block))
            return false;
        add(block);
        return true;
    };
    clauses.other_form = "an action";
    read_clauses(scope_, owner, record, clauses);
    close_choice();
}

bool Script::add_inline(const Block& owner) {
    for (const Json& command : owner.json.is_array() ? std::span(owner.json.items) : std::span(&owner.json, 1)) {
        if (command.find("command_type")) add_command(command);
    }
    bool took_rows = false;
    const bool is_prose = owner.value.first().is("say:|win:|lose:");
    for (const Words words : is_prose ? std::vector{owner.value} : owner.value.split(';')) {
        const Block action = block_of(words);
        took_rows = is_roll(action.head);
        scope_.attempt(
            [&] { add_words(action, action.head, took_rows ? std::span(owner.under) : std::span<const Block>()); });
    }
    return took_rows;
}

Script Script::branch(const Block& owner) const {
    Script inner(scope_, name_, has_actor_);
    const bool took_rows = inner.add_inline(owner);
    for (const Block& action : owner.under) {
        if (!took_rows || !is_row(action)) scope_.attempt([&] { inner.add(action); });
    }
    inner.close_choice();
    return inner;
}

void Script::add(const Block& action) {
    if (action.head.is("else|otherwise")) {
        if (!open_choice_)
            action.head.fail(quote(action.word) + " follows a block that begins with if, unless or save");
        return close_choice(branch(action).beats_);
    }
    close_choice();
    if (action.head.empty() && action.json.is_object()) return add_command(action.json);
    if (action.head.first().is("if|unless")) return add_choice(action);
    if (action.has_colon && is_bare_save(action.head)) return add_save(action.head, branch(action).beats_);
    if (is_row(action))
        action.head.fail("this row is under no roll", "above it, write roll d6:, and indent the rows under that");
    const std::vector<Words> parts = action.has_colon ? std::vector{action.head} : action.head.split(';');
    for (const Words& words : parts)
        add_words(action, words, &words == &parts.back() ? std::span(action.under) : std::span<const Block>());
}

void Script::add_choice(const Block& choice) {
    if (!choice.has_colon)
        choice.head.fail("this needs a colon, and then its actions",
                         "write if CONDITION: ACTION, or ACTION if CONDITION");
    Beats beats = branch(choice).beats_;
    open_choice_ = {read_conditions(scope_, choice.head), std::move(beats)};
}

void Script::add_save(Words save, Beats on_failure) {
    const Text flag = scope_.made_up(name_ + ", if");
    Json command = read_saving_throw(save, has_actor_);
    put(command, "failed_flag", Json::string(flag));
    add_command(std::move(command));
    open_choice_ = {save.object(), std::move(on_failure), flag};
}

/// An effect is the saver's own affair, and so stays one command that each victim saves against.
bool Script::add_averted_action(const Block& action, Words words, std::span<const Block> under) {
    const std::vector<Words> halves = words.split_at("or");
    if (!words.first().is("save") || halves.size() < 2 || halves[1].empty()) return false;
    const Words averted = halves[1].through(words);
    try {
        read_action(scope_, words, has_actor_);
        return false;
    } catch (const Mistake&) {
        if (looks_like_hazard(averted) && (!averted.first().is("damage") || averted.split_at("and").size() > 1)) throw;
    }
    Script inner(scope_, name_, has_actor_);
    inner.add_words(action, averted, under);
    add_save(words.part(0, words.text().size() - averted.text().size()), std::move(inner.beats_));
    close_choice();
    return true;
}

void Script::close_choice(Beats otherwise) {
    std::optional<Choice> choice = std::exchange(open_choice_, std::nullopt);
    if (!choice) return;
    if (choice->failed_flag.empty())
        return add_guarded(std::move(choice->beats), choice->conditions, std::move(otherwise));
    add_branches(choice->failed_flag, {choice->conditions.line, choice->conditions.column}, std::move(choice->beats),
                 std::move(otherwise));
}

void Script::add_words(const Block& action, Words words, std::span<const Block> under) {
    const Qualified parts(words);
    if (parts.again) words.fail("`again` goes on the use or the event, not on an action");
    if (is_bare_save(parts.words))
        words.fail("this does not say what the save averts",
                   "write save poison or ACTION; or, on a line of its own, save poison or: with actions under it");
    Script inner(scope_, name_, has_actor_);
    if (is_roll(parts.words) && action.value.empty()) {
        inner.add_roll(parts.words.rest(), under);
    } else if (!inner.add_averted_action(action, parts.words, under)) {
        // `say: WORDS` needs no quotation marks, and so may have its own.
        const bool is_prose = parts.words.is("say|win|lose") && !action.value.empty();
        if (!is_prose && !action.value.empty())
            action.value.fail("this action has no colon", "write it on one line, as in give 20 gp");
        Sentence blank;
        blank.append(parts.words.plain() + " \"\"", words.place());
        std::vector<Json> commands = read_action(scope_, is_prose ? Words(blank) : parts.words, has_actor_);
        for (Json& command : commands) {
            if (is_prose) command.set("text", action.prose());
            if (command["command_type"].text == "win" && under.size() == 1 && under.front().head.is("name")) {
                command.set("name", under.front().prose());
            } else if (!under.empty() && record_of(command)) {
                read_clauses(scope_, action, command, {record_of(command)->name});
            } else if (!under.empty()) {
                under.front().head.fail("this is indented under an action that has no clauses",
                                        "line it up with the action above");
            }
            inner.add_command(std::move(command));
        }
    }
    add_guarded(std::move(inner.beats_), read_conditions(scope_, parts.guard));
}

void Script::add_command(Json command) {
    const Text type = command["command_type"].text;
    Beat beat{{command.line, command.column}};
    if (type == "say") beat.journal = command["text"];
    if (type != "say" && type != "nothing")
        beat.commands.push_back(type == "win" ? victory(command) : std::move(command));
    if (type != "nothing") add_beat(std::move(beat));
}

/// An ending is a quest that begins and is done in the same moment.
Json Script::victory(const Json& win) {
    const Place place{win.line, win.column};
    const Text flag = scope_.made_up("won");
    Json quest = placed(Json::of(JsonKind::object), place), objective = quest;
    put(quest, "id", Json::string(flag));
    put(quest, "name", win.find("name") ? win["name"] : Json::string("Victory"));
    put(quest, "activation.pattern.pattern_type", Json::string("flag_set"));
    put(quest, "activation.pattern.key", Json::string(flag));
    put(quest, "concludes_adventure", Json::boolean(true));
    put(quest, "narrative.completion", win["text"]);
    put(objective, "id", Json::string("end"));
    put(objective, "name", quest["name"]);
    put(objective, "when", quest["activation"]);
    list_in(quest, "objectives").push_back(std::move(objective));
    list_in(scope_.payload, "quests").push_back(std::move(quest));
    return set_flag(flag, Json::boolean(true), place);
}

void Script::add_roll(Words dice_words, std::span<const Block> rows) {
    const DiceExpr dice = read_dice(dice_words);
    const Place place = dice_words.place();
    if (!any_of(rows, is_row))
        dice_words.fail("a roll needs rows under it", "write 1-3: ACTION on the next line, indented");
    const Text flag = scope_.made_up(name_ + ", roll");
    Json roll = dice_words.object();
    put(roll, "command_type", Json::string("roll_flag"));
    put(roll, "key", Json::string(flag));
    put(roll, "expression", Json::string(to_string(dice)));
    add_command(std::move(roll));
    std::int64_t next = dice.least();
    for (const Block& row : rows) {
        scope_.attempt([&] {
            const Qualified head(row.head);
            const auto [least, most] = read_range(head.words);
            const std::int64_t expected = std::exchange(next, most + 1);
            if (least < expected || most > dice.most())
                row.head.fail(fmt::format("the rows of {} run upwards from {} to {}, and do not overlap",
                                          to_string(dice), dice.least(), dice.most()));
            Script inner(scope_, name_, has_actor_);
            inner.add_guarded(branch(row).beats_, read_conditions(scope_, head.guard));
            std::vector conditions{at_least(flag, least, false, row.place)};
            if (most < dice.most()) conditions.push_back(at_least(flag, most + 1, true, row.place));
            for (Beat& beat : inner.beats_) require_also(beat, conditions), add_beat(std::move(beat));
        });
    }
    // Were the total kept, the rows of a roll that is passed over would act on the last one.
    add_command(set_flag(flag, Json::boolean(false), place));
}

void Script::add_guarded(Beats beats, const Json& conditions, Beats otherwise) {
    if (!conditions.items.empty() && beats.size() == 1 && otherwise.empty()) {
        require_also(beats.front(), conditions.items);
    } else if (!conditions.items.empty() && beats.size() + otherwise.size() > 0) {
        const Place place{conditions.line, conditions.column};
        const Text flag = scope_.made_up(name_ + ", if");
        add_beat({place, conditions.items, {}, {set_flag(flag, Json::boolean(true), place)}});
        return add_branches(flag, place, std::move(beats), std::move(otherwise));
    }
    for (Beat& beat : beats) add_beat(std::move(beat));
}

void Script::add_branches(const Text& flag, Place place, Beats beats, Beats otherwise) {
    Json holds = placed(flag_is(flag, Json::boolean(true)), place);
    for (Beat& beat : beats) require_also(beat, {holds}), add_beat(std::move(beat));
    put(holds, "negate", Json::boolean(true));
    for (Beat& beat : otherwise) require_also(beat, {holds}), add_beat(std::move(beat));
    add_beat({place, {}, {}, {set_flag(flag, Json::boolean(false), place)}});
}

void Script::add_beat(Beat beat) {
    scope_.spend(beat.conditions.size(), beat.place);
    Beat* last =
        beats_.empty() || !beats_.back().conditions.empty() || !beat.conditions.empty() ? nullptr : &beats_.back();
    const bool can_tell =
        last && last->journal.is_null() && last->commands.size() < 8 && all_of(last->commands, is_silent);
    if (!last || (!beat.journal.is_null() && !can_tell)) return beats_.push_back(std::move(beat));
    if (!beat.journal.is_null()) last->journal = std::move(beat.journal);
    std::ranges::move(beat.commands, std::back_inserter(last->commands));
}

void Script::publish(Json first) {
    const Place place{first.line, first.column};
    const bool is_certain = first["conditions"].items.empty() && !first.find("chance_in_six");
    const bool is_simple = all_of(beats_, [](const Beat& beat) { return beat.conditions.empty(); });
    if (!beats_.empty() &&
        (is_simple ? beats_.size() > 1 && !is_certain : !is_certain || !first["repeatable"].is_true())) {
        // The rest follow only when the first has just fired, which a flag tells them.
        const Text flag = scope_.made_up(name_ + ", begun");
        if (!beats_.front().conditions.empty()) beats_.insert(beats_.begin(), Beat{place});
        beats_.front().commands.insert(beats_.front().commands.begin(), set_flag(flag, Json::boolean(true), place));
        add_command(set_flag(flag, Json::boolean(false), place));
        for (Beat& beat : std::span(beats_).subspan(1))
            require_also(beat, {placed(flag_is(flag, Json::boolean(true)), beat.place)});
    }
    if (beats_.empty()) beats_.push_back({place});
    for (Beat& beat : beats_) {
        const bool is_first = &beat == beats_.data();
        Json trigger = is_first ? first : placed(Json::of(JsonKind::object), beat.place);
        if (!trigger.find("id")) put(trigger, "id", Json::string(scope_.made_up(name_)));
        member_or(trigger, "when", first["when"]);
        if (!is_first && (first["repeatable"].is_true() || !beat.conditions.empty()))
            put(trigger, "repeatable", Json::boolean(true));
        for (Json& condition : beat.conditions) list_in(trigger, "conditions").push_back(std::move(condition));
        for (Json& command : beat.commands) list_in(trigger, "consequences").push_back(std::move(command));
        if (!beat.journal.is_null()) put(trigger, "narrative.journal", beat.journal);
        if (const Json& speaker = value_at(first, "narrative.speaker"); !beat.journal.is_null() && !speaker.is_null())
            put(trigger, "narrative.speaker", speaker);
        list_in(scope_.payload, "triggers").push_back(std::move(trigger));
    }
}

}  // namespace tenfoot::drawing
