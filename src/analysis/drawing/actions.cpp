#include "analysis/drawing/speech.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// One action, and whom it falls on.
namespace tenfoot::drawing {
namespace {

/// A member that begins `@?` is whoever the words name; failing that, whoever acted; and failing that, what follows.
constexpr Form actions[] = {
    {"say TEXT:text", R"({"command_type": "say"})"},
    {"nothing", R"({"command_type": "nothing"})"},
    {"set FLAG:key", R"({"command_type": "set_flag", "value": true})"},
    {"unset FLAG:key", R"({"command_type": "set_flag", "value": false})"},
    {"set FLAG:key to VALUE:value", R"({"command_type": "set_flag"})"},
    {"count FLAG:key", R"({"command_type": "increment_flag"})"},
    {"count FLAG:key by NUMBER:by", R"({"command_type": "increment_flag"})"},
    {"roll DICE:expression as FLAG:key", R"({"command_type": "roll_flag"})"},
    {"give GOODS:gifts", R"({"character_id": "@?first"})"},
    {"take GOODS:losses", R"({"character_id": "@?first"})"},
    {"xp NUMBER:amount", R"({"command_type": "award_xp", "character_id": "@?party"})"},
    {"heal AMOUNT:amount", R"({"command_type": "heal_member", "character_id": "@?first"})"},
    {"damage AMOUNT:amount", R"({"command_type": "damage_member", "character_id": "@?first"})"},
    {"damage AMOUNT:amount by ELEMENT:element", R"({"command_type": "damage_member", "character_id": "@?first"})"},
    {"EFFECT:effect", R"({"command_type": "apply_hazard", "character_ids": ["@?first"]})"},
    {"lift NAME:modifier_id", R"({"command_type": "lift_modifier", "character_ids": ["@?first"]})"},
    {"open DOOR", R"({"command_type": "set_door_state", "open": true, "discovered": true, "unlocked": true})"},
    {"shut|close DOOR", R"({"command_type": "set_door_state", "open": false})"},
    {"lock DOOR", R"({"command_type": "set_door_state", "open": false, "unlocked": false})"},
    {"unlock DOOR", R"({"command_type": "set_door_state", "unlocked": true})"},
    {"reveal MARK", R"({"command_type": "set_hidden_state", "found": true})"},
    {"reveal DOOR", R"({"command_type": "set_door_state", "discovered": true})"},
    {"hide MARK", R"({"command_type": "set_hidden_state", "found": false})"},
    {"disarm SITE", R"({"command_type": "set_trap_state", "state": "disarmed"})"},
    {"arm SITE", R"({"command_type": "set_trap_state", "state": "armed"})"},
    {"meet MONSTERS", R"({"command_type": "spawn_monsters"})"},
    {"clear area? AREA", R"({"command_type": "resolve_area"})"},
    {"end the? encounter as OUTCOME:outcome", R"({"command_type": "end_encounter"})"},
    {"ally ALLIES", R"({"command_type": "add_follower", "character_id": "@?first"})"},
    {"join PERSON:character_ref", R"({"command_type": "join_party"})"},
    {"leave PERSON:character_ref", R"({"command_type": "leave_party"})"},
    {"check loyalty", R"({"command_type": "check_loyalty", "member_id": "@retainers"})"},
    {"move to town", R"({"command_type": "place_party", "location": {"kind": "town"}})"},
    {"move to town TOWN:location.town_id", R"({"command_type": "place_party", "location": {"kind": "town"}})"},
    {"move to hex HEX:hex", R"({"command_type": "place_party", "location": {"kind": "wilderness"}})"},
    {"move to PLACE:location.",
     R"({"command_type": "place_party", "location": {"kind": "dungeon", "facing": "north"}})"},
    {"move to PLACE:location. facing SIDE:location.facing",
     R"({"command_type": "place_party", "location": {"kind": "dungeon"}})"},
    {"move to TOWN:location.town_id", R"({"command_type": "place_party", "location": {"kind": "town"}})"},
    {"move to HEX:hex", R"({"command_type": "place_party", "location": {"kind": "wilderness"}})"},
    {"wait TIME:n|n_dice|unit", R"({"command_type": "advance_time"})"},
    {"win TEXT:text", R"({"command_type": "win"})"},
    {"win TEXT:text as TEXT:name", R"({"command_type": "win"})"},
    {"lose TEXT:text", R"({"command_type": "lose_adventure"})"},
    {"lose TEXT:text as TEXT:name", R"({"command_type": "lose_adventure"})"}};

constexpr auto selectors = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{whole_party, "everyone"}, {first_member, "first"}, {acting_member, "actor"}, {item_carrier, "carrier"}});

/// Takes `to Ysane` or `from the first` off the end.
std::optional<Id> take_target(Scope& scope, Words& words) {
    const std::vector<Words> each = words.each();
    if (!words.first().is("give|take|xp|heal|damage|lift|ally") && !looks_like_hazard(words)) return std::nullopt;
    for (std::size_t i = each.size() - 1; i-- > 1;) {
        if (!each[i].is("to|from")) continue;
        const Words who = each[each[i + 1].is("the") && i + 2 < each.size() ? i + 2 : i + 1].through(each.back());
        const auto* selector = first_where(selectors, [&](const auto& one) { return who.is(one.second); });
        const std::vector<Id> person = scope.names.find(Kind::person, who.said());
        if (!selector && person.size() != 1) break;
        words = each.front().through(each[i - 1]);
        return selector ? Id(selector->first) : person.front();
    }
    return std::nullopt;
}

/// False if the command falls on nobody.
bool aim(Json& command, const std::optional<Id>& target, bool has_actor) {
    Json* list = command.find("character_ids");
    Json* who = list && !list->items.empty() ? list->items.data() : command.find("character_id");
    if (!who || !who->text.view().starts_with("@?")) return false;
    const std::string otherwise = '@' + who->text.str().substr(2);
    who->text = target ? *target : has_actor && otherwise != item_carrier ? Id(acting_member) : Id(otherwise);
    return true;
}

std::vector<Json> each_command(Json made) {
    if (!made.find(each_field)) return {made};
    std::vector<Json> commands = made[each_field].items;
    made.erase(each_field);
    for (Json& command : commands) {
        const bool is_kin = !command.find("command_type") || !made.find("command_type");
        for (const Json& field : made.items) {
            if (is_kin) member_or(command, field.key, field);
        }
    }
    return commands;
}

}  // namespace

const Forms& action_forms() {
    static constexpr Forms forms{"an action", actions};
    return forms;
}

bool take_everyone(Words& words, Sentence& left) {
    const std::vector<Words> each = words.each();
    const Words* word = first_where(each, [](Words one) { return one.is("everyone|everyone,|(everyone)"); });
    if (!word || each.size() == 1) return false;
    for (const Words& one : each) {
        const bool leads_to_it = &one + 1 == word && one.is("to|from|on|for");
        const bool has_comma = &one + 1 == word && one.text().ends_with(',');
        if (&one != word && !leads_to_it)
            left.append(one.text().substr(0, one.text().size() - (has_comma ? 1 : 0)), one.place());
    }
    words = Words(left);
    return true;
}

std::vector<Json> read_action(Scope& scope, Words words, bool has_actor) {
    require_short(words);
    const Words all = words;
    Sentence left;
    const std::optional<Id> target = take_everyone(words, left) ? Id(whole_party)
                                     : words.empty()            ? std::nullopt
                                                                : take_target(scope, words);
    std::vector<Json> commands = each_command(read_form(scope, action_forms(), words));
    scope.spend(commands.size(), all.place());
    for (Json& command : commands) {
        if (!aim(command, target, has_actor) && target && command["command_type"].text != "place_party")
            all.fail("this action does not fall on members, so it cannot say on whom");
    }
    return commands;
}

Json read_saving_throw(Words words, bool has_actor) {
    Sentence left;
    const bool is_for_all = take_everyone(words, left);
    Json command = words.object();
    put(command, "command_type", Json::string("apply_hazard"));
    list_in(command, "character_ids")
        .push_back(words.mean(Json::string(is_for_all  ? whole_party
                                           : has_actor ? acting_member
                                                       : first_member)));
    Json& effect = put(command, "effect", words.object());
    if (!read_save(words, effect).empty()) words.fail("this is not how a save is written", "write save poison or");
    return command;
}

std::optional<Phrase> write_action(Scope& scope, const Json& command, bool has_actor) {
    const Json& who =
        command["character_ids"].items.empty() ? command["character_id"] : command["character_ids"].items[0];
    const auto* selector = first_where(selectors, [&](const auto& one) { return one.first == who.text.view(); });
    const std::string name = !selector ? scope.names.write(Kind::person, who.text)
                                       : (selector->first == whole_party ? "" : "the ") + std::string(selector->second);
    for (const std::string& target :
         {std::string(), (command["command_type"].text.view().starts_with("remove_") ? " from " : " to ") + name}) {
        std::optional<Phrase> phrase = write_form(scope, action_forms(), command, [&](Words words) {
            const Sentence aimed(std::string(words.text()) + target);
            const std::vector<Json> commands = read_action(scope, Qualified(Words(aimed)).words, has_actor);
            Json made = commands.size() == 1 ? commands.front() : Json();
            // The document writes out all five denominations.
            for (const Json& coins : command["coins"].items) {
                if (made.find("coins")) member_or(*made.find("coins"), coins.key, Json::number(0));
            }
            return made;
        });
        if (phrase) phrase->words += target;
        if (phrase || !who.is_string()) return phrase;
    }
    return std::nullopt;
}

}  // namespace tenfoot::drawing
