#include "analysis/drawing/speech.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Numbers, dice, lengths of time and other single values.
namespace tenfoot::drawing {
namespace {

Json read_choice(const wire::Type& type, Words words) {
    const std::string name = slug(words.said());
    if (contains(type.names, name)) return words.mean(Json::string(name));
    const std::string nearest = did_you_mean(name, type.names);
    words.fail(quote(words.text()) + " is not one of the choices here",
               nearest.empty() ? "write " + listed(type.names) : nearest);
}

}  // namespace

std::string listed(std::span<const std::string_view> words) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i)
        list.append(i == 0 ? "" : i + 1 == words.size() ? " or " : ", ").append(words[i]);
    return list;
}

std::string quoted_text(const Text& text) { return wire::to_string(Json::string(text)); }

std::optional<std::int64_t> number_in(Words words) {
    static const auto spelt = each_of("one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve");
    if (words.is("a|an")) return 1;
    const auto* word = first_where(spelt, [&](std::string_view one) { return words.is(one); });
    return word ? word - spelt.data() + 1 : words.integer();
}

bool looks_like_amount(Words words) {
    const std::string text = words.first().plain();
    return !text.empty() && (is_digit(text[0]) || number_in(words.first()) ||
                             (text.size() > 1 && text[0] == 'd' && (is_digit(text[1]) || text[1] == '%')));
}

DiceExpr read_dice(Words words) {
    std::string text = words.plain();
    std::erase_if(text, [](char letter) { return letter == ' ' || letter == ',' || letter == '"'; });
    std::ranges::replace(text, '*', 'x');
    // Older modules print 1d6 as 1-6, and 2d4 as 2-8.
    const std::size_t dash = text.find('-');
    const auto least = Json::string(text.substr(0, dash)).integer(),
               most = Json::string(text.substr(dash + 1)).integer();
    if (least > 0 && most > least && *most % *least == 0)
        text = std::to_string(*least) + 'd' + std::to_string(*most / *least);
    try {
        return parse_dice(text);
    } catch (const Error& error) {
        words.fail(error.faults().empty() ? error.what() : error.faults().front().message,
                   "write dice such as 1d6, 2d4+1 or 2d6x10");
    }
}

Json read_amount(Words words) {
    const std::optional<std::int64_t> number = number_in(words);
    return words.mean(number ? Json::number(*number) : Json::string(to_string(read_dice(words))));
}

Json read_flag_value(Words words) {
    if (words.is("true|false")) return words.mean(Json::boolean(words.is("true")));
    return words.integer() ? words.mean(Json::number(*words.integer())) : words.string();
}

std::string write_flag_value(const Json& value) {
    if (!value.is_string()) return value.text.str();
    return value.integer() ? quoted_text(value.text) : word_for(value.text.view());
}

Json read_scalar(const wire::Type& type, Words words) {
    switch (type.shape) {
        case wire::Shape::boolean:
            if (!words.empty() && !words.is("true|yes|false|no"))
                words.fail("this is yes or no, not " + quote(words.text()));
            return words.mean(Json::boolean(!words.is("false|no")));
        case wire::Shape::integer:
            if (!number_in(words)) words.fail("this needs a whole number, not " + quote(words.text()));
            return read_amount(words);
        case wire::Shape::amount: return read_amount(words);
        case wire::Shape::dice: return words.mean(Json::string(to_string(read_dice(words))));
        case wire::Shape::enumeration:
        case wire::Shape::enum_set: return read_choice(type, words);
        case wire::Shape::text:
        case wire::Shape::string: return words.string();
        default: return read_flag_value(words);
    }
}

std::pair<Json, Json> read_length(Words words) {
    const Words unit = words.rest();
    if (unit.is("round|rounds|turn|turns|day|days")) {
        std::string name = unit.plain();
        if (name.ends_with('s')) name.pop_back();
        return {read_amount(words.first()), unit.mean(Json::string(name))};
    }
    const std::optional<std::int64_t> number = number_in(words.first());
    if (!unit.is("hour|hours|week|weeks") || !number || *number < 0 || *number > limits::number)
        words.fail(quote(words.text()) + " is no length of time",
                   "write 3 rounds, 1d4 turns, 2 hours, 6 days or 1 week");
    const bool is_hours = unit.is("hour|hours");
    return {words.mean(Json::number(*number * (is_hours ? 6 : 7))), unit.mean(Json::string(is_hours ? "turn" : "day"))};
}

std::string write_length(const Json& amount, const Json& dice, const Json& unit) {
    const std::string number = (dice.is_null() ? amount : dice).text.str();
    return number.empty() || unit.is_null() ? "" : number + ' ' + unit.text.str() + (number == "1" ? "" : "s");
}

Json read_chance(Words words) {
    const std::string text = slug(words.text());
    if (text.size() != 6 || !is_digit(text[0]) || !text.ends_with("_in_6"))
        words.fail(quote(words.text()) + " is no chance", "write 2 in 6");
    return words.mean(Json::number(text[0] - '0'));
}

std::pair<std::int64_t, std::int64_t> read_range(Words words) {
    std::string text = words.plain();
    std::erase(text, ' ');
    if (const std::size_t to = text.find("to"); to != std::string::npos) text.replace(to, 2, "-");
    const std::size_t dash = text.find('-');
    const auto least = Json::string(text.substr(0, dash)).integer(),
               most = Json::string(text.substr(dash + 1)).integer();
    if (!least || !most || *most < *least || *most > limits::number)
        words.fail(quote(words.text()) + " is no range", "write 4, or 1-3");
    return {*least, *most};
}

}  // namespace tenfoot::drawing
