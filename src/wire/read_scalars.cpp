#include "base/suggest.hpp"
#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "wire/value_reader.hpp"

namespace tenfoot::wire {
namespace {

/// The digits of a number, bare or in a string. `3.0` is whole, as it is to JSON Schema.
std::string_view whole_digits(const Json& json) {
    if (json.kind != JsonKind::number && json.kind != JsonKind::string) return {};
    const std::string_view digits = json.text.view();
    const std::size_t point = json.is_string() ? std::string_view::npos : digits.find('.');
    const bool only_zeros = point != std::string_view::npos && digits.find_last_not_of('0') == point;
    return only_zeros ? digits.substr(0, point) : digits;
}

/// What is too large for any integer field comes back as 2^64, so that it fails the bounds like any other.
std::optional<WideInt> whole_number(const Json& json) {
    std::string_view digits = whole_digits(json);
    const bool negative = digits.starts_with('-');
    if (negative) digits.remove_prefix(1);
    if (digits.empty() || !all_of(digits, [](char digit) { return digit >= '0' && digit <= '9'; })) return std::nullopt;
    constexpr Seed too_large = Seed{1} << 64;
    const auto size = static_cast<WideInt>(std::min(parse_seed(digits).value_or(too_large), too_large));
    return negative ? -size : size;
}

}  // namespace

bool ValueReader::within(WideInt value, WideInt least, WideInt greatest, const Place& at, const Bounds& bounds) {
    constexpr Bounds open;
    if (bounds.limit != open.limit) greatest = std::min<WideInt>(greatest, bounds.limit);
    if (bounds.min != open.min && value < bounds.min) {
        fail(at, "out_of_range", "must be at least " + decimal(bounds.min));
    } else if (bounds.max != open.max && value > bounds.max) {
        fail(at, "out_of_range", "must be at most " + decimal(bounds.max));
    } else if (value < least || value > greatest) {
        fail(at, limit_code, "past the limit of " + decimal(value < least ? least : greatest));
    } else {
        return true;
    }
    return false;
}

void ValueReader::read_boolean(void* value, const Place& at) {
    if (at.json.kind != JsonKind::boolean) return expected(at, "true or false");
    *static_cast<bool*>(value) = at.json.is_true();
}

void ValueReader::read_integer(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    const std::optional<WideInt> number = whole_number(at.json);
    if (!number) return expected(at, describe(type));
    if (within(*number, least_of(type), greatest_of(type), at, bounds)) store_integer(type, value, *number);
}

void ValueReader::read_seed(void* value, const Place& at) {
    const std::optional<Seed> seed = parse_seed(whole_digits(at.json));
    if (!seed) return expected(at, describe({Shape::seed}));
    *static_cast<Seed*>(value) = *seed;
}

void ValueReader::read_text(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    if (!at.json.is_string()) return expected(at, describe(type));
    if (at.json.text.view().size() < bounds.min_size) {
        return fail(at, "too_short", bounds.min_size == 1 ? "must not be empty" : "is too short");
    }
    if (type.shape == Shape::text) {
        *static_cast<Text*>(value) = at.json.text;
    } else {
        *static_cast<std::string*>(value) = at.json.text.view();
    }
}

void ValueReader::read_dice(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    DiceExpr& dice = *static_cast<DiceExpr*>(value);
    if (const std::optional<WideInt> number = whole_number(at.json); number && type.shape == Shape::amount) {
        if (within(*number, -Dice::max_roll, Dice::max_roll, at, bounds))
            dice = DiceExpr::fixed(static_cast<int>(*number));
        return;
    }
    if (!at.json.is_string()) return expected(at, describe(type));
    try {
        dice = parse_dice(at.json.text.view());
    } catch (const Error& error) {
        return fail(at, error.faults());
    }
    if (dice.most() > bounds.limit) {
        fail(at, limit_code, "can roll " + decimal(dice.most()) + ", past the limit of " + decimal(bounds.limit));
    }
}

std::optional<std::size_t> ValueReader::choose(std::span<const std::string_view> names, std::string_view word,
                                               const Place& at) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (equal_ignoring_case(names[i], word)) return i;
    }
    const std::string choices = names.size() <= 24 ? "; expected " + either_of(names) : "";
    fail(at, "unknown_value", quote(word) + " is not known here" + choices, did_you_mean(word, names));
    return std::nullopt;
}

void ValueReader::read_enum(const Type& type, void* value, const Place& at) {
    if (!at.json.is_string()) return expected(at, either_of(type.names));
    if (const std::optional<std::size_t> index = choose(type.names, at.json.text.view(), at)) {
        *static_cast<std::uint8_t*>(value) = static_cast<std::uint8_t>(*index);
    }
}

void ValueReader::read_reference(const Type& type, void* value, const Place& at) {
    const void* target = nullptr;
    if (!at.json.is_null()) {
        if (!at.json.is_string()) return expected(at, describe(type));
        if (context_.resolver) target = context_.resolver->find(type.name, at.json.text);
        if (!target) {
            return fail(at, "unknown_id", "no " + std::string(type.name) + " has the id " + quote(at.json.text.view()));
        }
    }
    std::memcpy(value, static_cast<const void*>(&target), sizeof target);
}

}  // namespace tenfoot::wire
