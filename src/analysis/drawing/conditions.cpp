#include "analysis/drawing/speech.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Conditions, with `not`, `and`, `or` and brackets.
namespace tenfoot::drawing {
namespace {

constexpr Form conditions[] = {
    {"day", R"({"condition_type": "time_of_day", "period": "day"})"},
    {"night", R"({"condition_type": "time_of_day", "period": "night"})"},
    {"has COINS:value_cp", R"({"condition_type": "party_coin"})"},
    {"has ITEM:item_id", R"({"condition_type": "has_item"})"},
    {"pays ITEM:item_id", R"({"condition_type": "has_item", "consumes": true})"},
    {"with MEMBER", R"({"condition_type": "member"})"},
    {"cleared area? AREA", R"({"condition_type": "keyed_group", "state": "gone"})"},
    {"calm area? AREA", R"({"condition_type": "keyed_group", "state": "calm"})"},
    {"occupied area? AREA", R"({"condition_type": "keyed_group", "state": "present"})"},
    {"trap SITE is STATE:state", R"({"condition_type": "trap_state"})"},
    {"under NAME:kind", R"({"condition_type": "effect_active"})"},
    {"FLAG:key", R"({"condition_type": "flag_equals", "value": true})"},
    {"FLAG:key is not VALUE:value", R"({"condition_type": "flag_equals", "negate": true})"},
    {"FLAG:key is VALUE:value", R"({"condition_type": "flag_equals"})"},
    {"FLAG:key is? at least NUMBER:value", R"({"condition_type": "flag_at_least"})"},
    {"FLAG:key is? below NUMBER:value", R"({"condition_type": "flag_at_least", "negate": true})"}};

/// The document's only shape: all of these hold, and each is a choice among plain conditions.
using AllOfAny = std::vector<std::vector<Json>>;

Json negated(Json condition) {
    if (condition["negate"].is_true()) {
        condition.erase("negate");
    } else {
        put(condition, "negate", Json::boolean(true));
    }
    return condition;
}

AllOfAny combined(const AllOfAny& left, const AllOfAny& right, bool needs_both, Words words) {
    AllOfAny all = needs_both ? left : AllOfAny();
    if (needs_both) all.insert(all.end(), right.begin(), right.end());
    for (const std::vector<Json>& one : needs_both ? AllOfAny() : left) {
        for (const std::vector<Json>& other : right)
            all.emplace_back(one).insert(all.back().end(), other.begin(), other.end());
    }
    std::size_t size = 0;
    for (const std::vector<Json>& choice : all) size += choice.size();
    if (size > most_conditions) words.fail("this comes to more than 32 conditions", "set a flag for a part of it");
    return all;
}

AllOfAny read_expression(Scope& scope, Words words, bool is_denied, std::size_t depth) {
    if (depth > deepest_clause) words.fail("brackets and `not` go at most 16 deep");
    const bool is_one_item = words.first().is("has") && !scope.names.find(Kind::item, words.rest().text()).empty();
    for (const std::string_view joint : {"or", "and"}) {
        const std::vector<Words> parts = words.split_at(joint);
        if (parts.size() == 1 || is_one_item) continue;
        AllOfAny all = read_expression(scope, parts.front(), is_denied, depth + 1);
        for (const Words part : std::span(parts).subspan(1))
            all =
                combined(all, read_expression(scope, part, is_denied, depth + 1), (joint == "and") != is_denied, words);
        return all;
    }
    if (words.first().is("not")) return read_expression(scope, words.rest(), !is_denied, depth + 1);
    if (const auto [before, inside] = words.with_aside(); before.empty() && !inside.empty())
        return read_expression(scope, inside, is_denied, depth + 1);
    if (words.is("has|with|cleared|calm|occupied|pays|under|is")) words.fail("something must follow " + words.plain());
    const Json condition = read_form(scope, condition_forms(), words);
    return {{is_denied ? negated(condition) : condition}};
}

Json any_one_of(std::vector<Json> choices, Words words) {
    if (choices.size() == 1) return choices.front();
    Json any = words.object();
    put(any, "condition_type", Json::string("any_of"));
    list_in(any, "conditions") = std::move(choices);
    return any;
}

AllOfAny read_guard(Scope& scope, Words words) {
    require_short(words);
    return read_expression(scope, words.first().is("if|unless") ? words.rest() : words, words.first().is("unless"), 0);
}

std::string write_condition(Scope& scope, const Json& condition, bool stands_alone) {
    const bool is_denied = condition["negate"].is_true();
    std::string words;
    if (condition["condition_type"].text == "any_of") {
        for (const Json& choice : condition["conditions"].items)
            words += (words.empty() ? "" : " or ") + write_condition(scope, choice, false);
        if (is_denied || !stands_alone) words = '(' + words + ')';
    } else {
        const Json stated = is_denied ? negated(condition) : condition;
        const auto phrase =
            write_form(scope, condition_forms(), stated, [&](Words each) { return read_one_condition(scope, each); });
        words = phrase && phrase->rest.items.empty() ? phrase->words : wire::to_string(stated);
    }
    return is_denied ? "not " + words : words;
}

}  // namespace

const Forms& condition_forms() {
    static constexpr Forms forms{"a condition", conditions};
    return forms;
}

Json read_conditions(Scope& scope, Words words) {
    Json all = words.mean(Json::of(JsonKind::array));
    if (words.empty()) return all;
    for (std::vector<Json>& choices : read_guard(scope, words))
        all.items.push_back(any_one_of(std::move(choices), words));
    return all;
}

Json read_one_condition(Scope& scope, Words words) {
    const AllOfAny all = read_guard(scope, words);
    if (all.size() == 1) return any_one_of(all.front(), words);
    // All hold unless any fails.
    const AllOfAny contrary =
        read_expression(scope, words.first().is("if|unless") ? words.rest() : words, !words.first().is("unless"), 0);
    if (contrary.size() > 1)
        words.fail("here a condition may have `and` or `or`, but not both", "set a flag for a part of it");
    return negated(any_one_of(contrary.front(), words));
}

std::string write_conditions(Scope& scope, const Json& wanted) {
    const bool is_list = wanted.is_array();
    const auto reads_back = [&](const std::string& words) {
        const auto read = [&](Words each) {
            return is_list ? read_conditions(scope, each) : read_one_condition(scope, each);
        };
        return means_the_same(try_reading(scope, words, read), wanted);
    };
    std::string words;
    for (const Json& one : is_list ? std::span(wanted.items) : std::span(&wanted, 1))
        words += (words.empty() ? "" : " and ") + write_condition(scope, one, !is_list || wanted.items.size() == 1);
    return reads_back(words) ? words : "";
}

std::string write_guard(Scope& scope, const Json& wanted) {
    const std::string words = write_conditions(scope, wanted);
    const bool is_one = wanted.is_object() || wanted.items.size() == 1;
    const bool is_denied = is_one && (wanted.is_object() ? wanted : wanted.items[0])["negate"].is_true();
    return words.empty() ? "" : is_denied ? " unless " + words.substr(4) : " if " + words;
}

Json flag_is(const Text& flag, Json value) {
    Json condition = Json::of(JsonKind::object);
    condition.set("condition_type", Json::string("flag_equals"));
    condition.set("key", Json::string(flag));
    condition.set("value", std::move(value));
    return condition;
}

Qualified::Qualified(Words all) : words(all), guard(all.part(all.text().size())) {
    std::vector<Words> each = all.each();
    const auto take_again = [&] {
        if (each.size() < 2 || !each.back().is("again")) return;
        again = true;
        each.pop_back();
    };
    take_again();
    const auto start = std::ranges::find_if(each, [](Words word) { return word.is("if|unless"); });
    if (start != each.end()) guard = start->through(each.back());
    each.erase(start, each.end());
    take_again();
    words = each.empty() ? all.part(0, 0) : each.front().through(each.back());
}

}  // namespace tenfoot::drawing
