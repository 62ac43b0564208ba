#include <fmt/format.h>

#include "analysis/drawing/speech.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// How each blank of a form is read, and written again.
namespace tenfoot::drawing {
namespace {

constexpr std::int64_t turns_in_a_day = 144;

template <Kind kind>
constexpr Slot name_slot(std::string_view name) {
    return {
        name, false, nullptr,
        [](Scope& scope, Words words, Json& made, FieldName field) {
            put(made, field,
                words.mean(Json::string(kind == Kind::item ? read_item(scope, words) : scope.names.read(kind, words))));
        },
        [](Scope& scope, const Json& wanted, FieldName field) {
            return wanted[field].is_string() ? scope.names.write(kind, wanted[field].text) : "";
        }};
}

/// `Ysane`, `a thief`, `a lawful cleric of level 3` or `anyone chaotic`.
void read_member(Scope& scope, Words words, Json& made, FieldName /*field*/) {
    if (!scope.names.find(Kind::person, words.said()).empty())
        return void(put(made, "character_ref", words.mean(Json::string(scope.names.read(Kind::person, words)))));
    const bool is_anyone = words.first().is("a|an|anyone");
    const std::vector<Words> halves = (is_anyone ? words.rest() : words).split_at("of");
    Words calling = halves.front();
    if (halves.size() == 2 && halves[1].first().is("level") && halves[1].rest().integer()) {
        put(made, "min_level", read_amount(halves[1].rest()));
    } else {
        calling = calling.through(halves.back());
    }
    if (calling.first().is("lawful|neutral|chaotic")) {
        put(made, "alignment", calling.mean(Json::string(calling.first().plain())));
        calling = calling.rest();
    }
    if (calling.empty()) return;
    const bool is_class = is_anyone || !scope.names.find(Kind::calling, calling.said()).empty();
    put(made, "class_id",
        calling.mean(Json::string(scope.names.read(is_class ? Kind::calling : Kind::person, calling))));
}

std::string write_member(Scope& scope, const Json& wanted, FieldName /*field*/) {
    if (wanted["character_ref"].is_string()) return scope.names.write(Kind::person, wanted["character_ref"].text);
    std::string words = wanted["alignment"].is_string() ? ' ' + wanted["alignment"].text.str() : "";
    if (wanted["class_id"].is_string()) words += ' ' + scope.names.write(Kind::calling, wanted["class_id"].text);
    words.insert(0, !wanted["class_id"].is_string() ? "anyone" : words.starts_with(" e") ? "an" : "a");
    return wanted["min_level"].is_null() ? words : words + " of level " + wanted["min_level"].text.str();
}

void read_spawn(Scope& scope, Words words, Json& made, FieldName /*field*/) {
    Json met = read_monsters(scope, words);
    std::vector<Json>& groups = list_in(met, "monsters");
    for (const Json& field : groups.front().items) made.set(field.key, field);
    if (groups.size() > 1) list_in(made, "more_groups").assign(groups.begin() + 1, groups.end());
    for (const Json& field : met.items) {
        // Those who come to the party have no lair.
        if (field.key != "monsters" && field.key != "hoard") made.set(field.key, field);
    }
}

std::string write_spawn(Scope& scope, const Json& wanted, FieldName /*field*/) {
    std::vector<Json> groups{wanted};
    groups.insert(groups.end(), wanted["more_groups"].items.begin(), wanted["more_groups"].items.end());
    return write_monsters(scope, groups, wanted["stance"]);
}

void read_allies(Scope& scope, Words words, Json& made, FieldName /*field*/) {
    const Json met = read_monsters(scope, words);
    if (met.items.size() > 1) words.fail("an ally has no stance");
    for (const Json& group : met["monsters"].items) {
        const std::int64_t count = group["count_fixed"].integer().value_or(0);
        if (count < 1 || count > 20)
            words.fail("allies come in a fixed number, from 1 to 20", "for chance, put them in the rows of a roll");
        for (std::int64_t i = 0; i < count; ++i)
            put(list_in(made, each_field).emplace_back(words.object()), "template_id", group["template_id"]);
    }
}

/// `field` names the amount, and with `_dice` the dice.
void read_number_or_dice(Scope& /*scope*/, Words words, Json& made, FieldName field) {
    const Json amount = read_amount(words);
    put(made, amount.is_string() ? field + "_dice" : field, amount);
}

/// `field` names the amount, the dice and the unit, with `|` between.
void read_time(Scope& /*scope*/, Words words, Json& made, FieldName field) {
    const auto [amount, unit] = read_length(words);
    put(made, each_of(field)[amount.is_string() ? 1 : 0], amount);
    put(made, each_of(field)[2], unit);
}

void read_turns(Scope& /*scope*/, Words words, Json& made, FieldName field) {
    const auto [amount, unit] = read_length(words);
    const std::int64_t number = amount.integer().value_or(0), turns = unit.text == "day" ? turns_in_a_day : 1;
    if (number < 1 || number > limits::number || unit.text == "round")
        words.fail("the clock counts a fixed number of whole turns", "write 6 turns, 2 hours or 3 days");
    put(made, field, words.mean(Json::number(number * turns)));
}

std::string write_turns(Scope& /*scope*/, const Json& wanted, FieldName field) {
    const std::int64_t turns = wanted[field].integer().value_or(0);
    const bool is_days = turns % turns_in_a_day == 0;
    return write_length(Json::number(is_days ? turns / turns_in_a_day : turns), {},
                        Json::string(is_days ? "day" : "turn"));
}

/// `10 feet` or `10'`.
void read_distance(Scope& /*scope*/, Words words, Json& made, FieldName field) {
    const Words number = words.part(0, words.text().find_first_not_of("0123456789"));
    if (!number.integer() || !words.part(number.text().size()).is("feet|ft|ft.|'"))
        words.fail(quote(words.text()) + " is no distance", "write 10 feet");
    put(made, field, read_amount(number));
}

/// `+1 attack -2 saves`.
void read_bonuses(Scope& /*scope*/, Words words, Json& made, FieldName field) {
    const std::vector<Words> each = words.each();
    for (std::size_t i = 0; i < each.size(); i += 2) {
        std::string what = i + 1 < each.size() ? slug(each[i + 1].text()) : "";
        if (what.ends_with('s')) what.pop_back();
        if (!each[i].integer() || !is_among(what, "attack|damage|save|ac"))
            each[i].fail("this is no bonus or penalty", "write +1 or -1, and then attack, damage, saves or AC");
        Json& bonus = list_in(made, field).emplace_back(each[i].object());
        put(bonus, "kind", Json::string(what + "_bonus"));
        put(bonus, "value", read_amount(each[i]));
    }
}

std::string write_bonuses(Scope& /*scope*/, const Json& wanted, FieldName field) {
    std::string words;
    for (const Json& bonus : value_at(wanted, field).items) {
        const std::string_view kind = bonus["kind"].text.view();
        words += fmt::format("{}{:+} {}", words.empty() ? "" : ", ", bonus["value"].integer().value_or(0),
                             kind.substr(0, kind.find('_')));
    }
    return words;
}

void read_text(Scope& /*scope*/, Words words, Json& made, FieldName field) { put(made, field, words.string()); }
std::string write_text(Scope& /*scope*/, const Json& wanted, FieldName field) {
    return value_at(wanted, field).is_string() ? quoted_text(value_at(wanted, field).text) : "";
}
std::string write_word(Scope& /*scope*/, const Json& wanted, FieldName field) {
    return wanted[field].is_string() ? word_for(wanted[field].text.view()) : "";
}
bool is_in_quotes(Words words) { return words.is_quoted(); }
bool is_one_name(Words words) {
    return words.is_quoted() || words.text().find_first_of("\",;:()[]{}") == std::string_view::npos;
}

constexpr Slot slots[] = {
    {"TEXT", true, is_in_quotes, read_text, write_text},
    {"FLAG", true, is_one_name, read_text, write_word},
    {"NAME", true, is_one_name,
     [](Scope&, Words words, Json& made, FieldName field) {
         const bool is_id = !contains(words.text(), ' ') && words.said() == plain(words.said());
         put(made, field, words.mean(Json::string(is_id ? words.said() : slug(words.said()))));
     },
     write_word},
    {"VALUE", true, is_one_name,
     [](Scope&, Words words, Json& made, FieldName field) { put(made, field, read_flag_value(words)); },
     [](Scope&, const Json& wanted, FieldName field) { return write_flag_value(wanted[field]); }},
    {"AMOUNT", true, looks_like_amount, read_number_or_dice,
     [](Scope&, const Json& wanted, FieldName field) {
         return wanted[field].text.str() + wanted[field + "_dice"].text.str();
     }},
    {"TIME", false, looks_like_amount, read_time,
     [](Scope&, const Json& wanted, FieldName field) {
         const auto names = each_of(field);
         return write_length(value_at(wanted, names[0]), value_at(wanted, names[1]), value_at(wanted, names[2]));
     }},
    {"TURNS", false, nullptr, read_turns, write_turns},
    {"DISTANCE", false, nullptr, read_distance,
     [](Scope&, const Json& wanted, FieldName field) { return wanted[field].text.str() + " feet"; }},
    {"BONUSES", false, nullptr, read_bonuses, write_bonuses},
    {"COINS", false, [](Words words) { return words.rest().is("pp|gp|ep|sp|cp"); },
     [](Scope& scope, Words words, Json& made, FieldName field) {
         for (const Good& coins : read_goods(scope, words))
             put(made, field, words.mean(Json::number(worth_in_cp(coins))));
     },
     [](Scope&, const Json& wanted, FieldName field) { return write_coins(wanted[field].integer().value_or(0)); }},
    name_slot<Kind::item>("ITEM"),
    name_slot<Kind::monster>("MONSTER"),
    name_slot<Kind::person>("PERSON"),
    name_slot<Kind::dungeon>("DUNGEON"),
    {"MEMBER", false, nullptr, read_member, write_member},
    {"MONSTERS", false, nullptr, read_spawn, write_spawn},
    {"ALLIES", false, nullptr, read_allies,
     [](Scope& scope, const Json& wanted, FieldName) {
         return "1 " + scope.names.write(Kind::monster, wanted["template_id"].text);
     }},
    {"GOODS", false, nullptr,
     [](Scope& scope, Words words, Json& made, FieldName field) {
         put(made, each_field, field == "gifts" ? gifts_of(scope, words) : losses_of(scope, words));
     },
     [](Scope& scope, const Json& wanted, FieldName field) {
         return wanted["command_type"].text.view().starts_with(field == "gifts" ? "grant_" : "remove_")
                    ? write_gift(scope, wanted)
                    : "";
     }},
    {"EFFECT", false, looks_like_hazard,
     [](Scope& scope, Words words, Json& made, FieldName field) { put(made, field, read_hazard(scope, words)); },
     [](Scope& scope, const Json& wanted, FieldName field) { return write_hazard(scope, wanted[field]); }},
    {"AILMENT", true, [](Words words) { return contains(names_of<Condition>, words.plain()); },
     [](Scope&, Words words, Json& made, FieldName field) {
         put(made, field, words.mean(Json::string(words.plain())));
     },
     write_word}};

}  // namespace

const Slot* slot_named(std::string_view name) {
    const auto is_it = [&](const Slot& slot) { return slot.name == name; };
    const Slot* slot = first_where(slots, is_it);
    return slot ? slot : first_where(place_slots(), is_it);
}

}  // namespace tenfoot::drawing
