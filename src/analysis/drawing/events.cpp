#include "analysis/drawing/speech.hpp"

/// What triggers and quests wait for.
namespace tenfoot::drawing {
namespace {

constexpr Form events[] = {
    {"town", R"({"pattern_type": "town_entered"})"},
    {"enter town", R"({"pattern_type": "town_entered"})"},
    {"enter town TOWN:town_id", R"({"pattern_type": "town_entered"})"},
    {"enter hex HEX:at", R"({"pattern_type": "hex_entered"})"},
    {"enter level LEVEL", R"({"pattern_type": "level_entered"})"},
    {"enter area? AREA", R"({"pattern_type": "area_entered"})"},
    {"enter dungeon? DUNGEON:dungeon_id", R"({"pattern_type": "dungeon_entered"})"},
    {"enter TOWN:town_id", R"({"pattern_type": "town_entered"})"},
    {"enter HEX:at", R"({"pattern_type": "hex_entered"})"},
    {"use FEATURE", R"({"pattern_type": "feature_used"})"},
    {"fail FEATURE", R"({"pattern_type": "feature_used", "answered_wrongly": true})"},
    {"get ITEM:item_id", R"({"pattern_type": "item_acquired"})"},
    {"sell ITEM:item_id", R"({"pattern_type": "treasure_sold"})"},
    {"meet anyone", R"({"pattern_type": "encounter_started"})"},
    {"meet MONSTER:template_id", R"({"pattern_type": "encounter_started"})"},
    {"defeat MONSTER:template_id as OUTCOME:outcome", R"({"pattern_type": "monster_defeated"})"},
    {"defeat MONSTER:template_id", R"({"pattern_type": "monster_defeated"})"},
    {"parley with anyone", R"({"pattern_type": "parley_answered"})"},
    {"parley with MONSTER:template_id as STANCE:stance", R"({"pattern_type": "parley_answered"})"},
    {"parley with MONSTER:template_id", R"({"pattern_type": "parley_answered"})"},
    {"make MONSTER:template_id STANCE:stance", R"({"pattern_type": "stance_changed"})"},
    {"part from anyone", R"({"pattern_type": "encounter_ended"})"},
    {"part from MONSTER:template_id as OUTCOME:outcome", R"({"pattern_type": "encounter_ended"})"},
    {"part from MONSTER:template_id", R"({"pattern_type": "encounter_ended"})"},
    {"set FLAG:key", R"({"pattern_type": "flag_set"})"},
    {"set FLAG:key to VALUE:value", R"({"pattern_type": "flag_set"})"},
    {"join anyone", R"({"pattern_type": "member_joined"})"},
    {"join PERSON:character_ref", R"({"pattern_type": "member_joined"})"},
    {"leave anyone", R"({"pattern_type": "member_left"})"},
    {"leave PERSON:character_ref", R"({"pattern_type": "member_left"})"},
    {"death of anyone", R"({"pattern_type": "member_died"})"},
    {"death of PERSON:character_ref", R"({"pattern_type": "member_died"})"},
    {"dawn", R"({"pattern_type": "dawn_dusk", "moment": "dawn"})"},
    {"dusk", R"({"pattern_type": "dawn_dusk", "moment": "dusk"})"},
    {"after TURNS:turns since FLAG:since_flag", R"({"pattern_type": "time_elapsed"})"},
    {"after TURNS:turns", R"({"pattern_type": "time_elapsed"})"},
    {"every TURNS:turns since FLAG:since_flag", R"({"pattern_type": "time_elapsed", "repeats": true})"},
    {"every TURNS:turns", R"({"pattern_type": "time_elapsed", "repeats": true})"}};

}  // namespace

const Forms& event_forms() {
    static constexpr Forms forms{"an event", events};
    return forms;
}

Json read_happening(Scope& scope, Words words) {
    const Qualified parts(words.first().is("on") ? words.rest() : words);
    Json clause = words.object();
    const bool is_read = scope.attempt([&] { put(clause, "pattern", read_form(scope, event_forms(), parts.words)); });
    if (!parts.guard.empty()) put(clause, "conditions", read_conditions(scope, parts.guard));
    if (!is_read) words.fail("");
    return clause;
}

std::string write_event(Scope& scope, const Json& pattern) {
    const auto phrase =
        write_form(scope, event_forms(), pattern, [&](Words words) { return read_happening(scope, words)["pattern"]; });
    return phrase && phrase->rest.items.empty() ? phrase->words : "";
}

std::string write_happening(Scope& scope, const Json& clause) {
    std::string event = write_event(scope, clause["pattern"]);
    if (event.empty() || clause["conditions"].items.empty()) return event;
    const std::string guard = write_guard(scope, clause["conditions"]);
    return guard.empty() ? "" : event + guard;
}

bool has_actor(const Json& pattern) {
    return is_among(pattern["pattern_type"].text.view(), "feature_used|item_acquired|parley_answered|member_joined");
}

}  // namespace tenfoot::drawing
