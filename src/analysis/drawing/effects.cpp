#include <fmt/format.h>

#include "analysis/drawing/speech.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// What a trap does, and what a saving throw can avert.
namespace tenfoot::drawing {
namespace {

constexpr Form effects[] = {
    {"damage DICE:damage_dice", "{}"},
    {"damage DICE:damage_dice from DICE:volley_dice darts", "{}"},
    {"die", R"({"kills": true})"},
    {"fall DISTANCE:fall_feet", "{}"},
    {"AILMENT:condition", "{}"},
    {"AILMENT:condition for? TIME:condition_duration_amount|condition_duration_dice|condition_duration_unit", "{}"},
    {"move to PLACE:transition.to_", R"({"transition": {"kind": "chute", "position": [0, 0], "to_facing": "north"}})"},
    {"blessed TEXT:modifier.label BONUSES:modifier.modifiers for "
     "TIME:modifier.duration_amount|modifier.duration_dice|modifier.duration_unit",
     "{}"},
    {"blessed TEXT:modifier.label BONUSES:modifier.modifiers", "{}"},
    {"cursed TEXT:modifier.label BONUSES:modifier.modifiers for "
     "TIME:modifier.duration_amount|modifier.duration_dice|modifier.duration_unit",
     R"({"modifier": {"curse": true}})"},
    {"cursed TEXT:modifier.label BONUSES:modifier.modifiers", R"({"modifier": {"curse": true}})"},
    {"referee TEXT:manual", "{}"}};

constexpr auto save_words =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"death", "death|poison"},
                                                                  {"wands", "wands|wand"},
                                                                  {"paralysis", "paralysis|petrification|stone"},
                                                                  {"breath", "breath"},
                                                                  {"spells", "spells|spell|magic"}});

Json read_effect(Scope& scope, Words words) {
    Json effect = read_form(scope, effect_forms(), words);
    if (Json* modifier = effect.find("modifier"))
        member_or(*modifier, "id", Json::string(slug((*modifier)["label"].text.view())));
    return effect;
}

}  // namespace

const Forms& effect_forms() {
    static constexpr Forms forms{"what a trap can do", effects, "TrapEffect"};
    return forms;
}

Words read_save(Words words, Json& effect) {
    const char* forms =
        "write save SAVE or ACTION, or save SAVE halves damage DICE, against poison, death, wands, paralysis, breath "
        "or spells";
    Words rest = words.rest().first().is("vs|vs.|versus|against") ? words.rest().rest() : words.rest();
    const auto* save = first_where(save_words, [&](const auto& one) { return rest.first().is(one.second); });
    if (!save) rest.fail(quote(rest.first().text()) + " is no saving throw", forms);
    put(effect, "save.category", rest.mean(Json::string(save->first)));
    if (rest = rest.rest(); rest.first().integer()) {
        put(effect, "save.modifier", read_amount(rest.first()));
        rest = rest.rest();
    }
    if (!rest.first().is("or|halves")) rest.fail("this does not say what the save is against", forms);
    if (rest.first().is("halves")) put(effect, "save.on_save", Json::string("half"));
    return rest.rest();
}

bool looks_like_hazard(Words words) {
    return words.first().is("save|damage|die|fall|blessed|cursed|referee") ||
           contains(names_of<Condition>, words.first().plain());
}

Json read_hazard(Scope& scope, Words words) {
    require_short(words);
    Json effect = words.object();
    for (const Words part : (words.first().is("save") ? read_save(words, effect) : words).split_at("and")) {
        for (const Json& field : read_effect(scope, part).items) {
            if (effect.find(field.key)) part.fail("this does the same kind of thing twice", "give each its own line");
            effect.set(field.key, field);
        }
    }
    return effect;
}

std::string write_hazard(Scope& scope, const Json& effect) {
    std::string words;
    Json rest = effect;
    if (const Json* save = effect.find("save"); save && save->is_object()) {
        const std::optional<std::int64_t> modifier = (*save)["modifier"].integer();
        words = fmt::format("save {}{} {} ", (*save)["category"].text.view(),
                            modifier ? fmt::format(" {:+}", *modifier) : "",
                            (*save)["on_save"].text == "half" ? "halves" : "or");
    }
    rest.erase("save");
    for (const char* joint = ""; !rest.items.empty(); joint = " and ") {
        const auto phrase =
            write_form(scope, effect_forms(), rest, [&](Words each) { return read_effect(scope, each); });
        if (!phrase) return {};
        words += joint + phrase->words;
        rest = phrase->rest;
    }
    return means_the_same(try_reading(scope, words, [&](Words each) { return read_hazard(scope, each); }), effect)
               ? words
               : "";
}

}  // namespace tenfoot::drawing
