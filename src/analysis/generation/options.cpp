#include <fmt/format.h>

#include "analysis/generation/chance.hpp"
#include "analysis/generation/options.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

constexpr int most_rooms_in_a_region = 75, most_depth_in_a_region = 4;

/// Nothing unless it is from one to four digits.
std::optional<int> small_number(std::string_view digits) {
    const std::optional<Seed> number = digits.size() <= 4 ? parse_seed(digits) : std::nullopt;
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// Of `0.6` or `.667`, to the nearest.
std::optional<int> hundredths_in(std::string_view text) {
    if (text.starts_with('0')) text.remove_prefix(1);
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    if (!text.starts_with('.') || !all_of(text.substr(1), is_digit)) return {};
    return (small_number((std::string(text.substr(1)) + "000").substr(0, 3)).value_or(0) + 5) / 10;
}

int days_in(int month, int year) {
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month == 2 ? (is_leap ? 29 : 28) : contains(std::array{4, 6, 9, 11}, month) ? 30 : 31;
}

}  // namespace

WinRate WinRate::parse(std::string_view text) {
    const int percent =
        (text.ends_with('%') ? small_number(text.substr(0, text.size() - 1)) : hundredths_in(text)).value_or(0);
    if (percent >= 1 && percent <= 99) return {percent};
    throw ContentValidationError("expected a rate from 0.01 to 0.99, such as 0.7 or 70%, not " + quote(text));
}

wire::Json WinRate::to_wire() const { return wire::Json::of(wire::JsonKind::number, fmt::format("0.{:02}", percent)); }

void GenerationOptions::validate(Faults& faults) const {
    if (!region && (size || dungeons))
        faults.push_back({size ? "size" : "dungeons", "only a region has this", "ask for a region too"});
    // Past this, two of its dungeons would be sure to have a key or a lever of the same name.
    if (region && (rooms > most_rooms_in_a_region || depth > most_depth_in_a_region)) {
        faults.push_back({rooms > most_rooms_in_a_region ? "rooms" : "depth",
                          fmt::format("each dungeon of a region has at most {} rooms, on {} levels",
                                      most_rooms_in_a_region, most_depth_in_a_region),
                          "ask for more dungeons instead"});
    }
    if (!depth || *depth < 1) return;
    if (rooms < *depth * fewest_rooms) {
        faults.push_back(
            {"depth",
             fmt::format("{} rooms are too few for {} levels, which have at least {} each", rooms, *depth,
                         fewest_rooms),
             fmt::format("ask for {} rooms, or a depth of {}", *depth * fewest_rooms, rooms / fewest_rooms)});
    } else if (rooms > *depth * most_rooms_on_a_level) {
        faults.push_back({"depth",
                          fmt::format("{} rooms are too many for a depth of {}, since a level has at most {}", rooms,
                                      *depth, most_rooms_on_a_level),
                          fmt::format("ask for a depth of {} or more", (rooms - 1) / most_rooms_on_a_level + 1)});
    }
}

GenerationOptions generation::settled(GenerationOptions options) {
    // The reader holds a program's options to the same bounds as a file's.
    options = wire::read<GenerationOptions>(wire::parse(wire::write(options)));
    Dice dice(options.seed, "generation_setting");
    if (!options.region) options.theme = options.theme.value_or(one_of(dice, values_of<Theme>));
    const int usual = options.rooms <= 24 ? 1 : options.rooms <= 50 ? 2 : std::max(3, (options.rooms + 14) / 28);
    const int storeys = std::max(usual, std::min(options.rooms / 7, 5));
    if (options.region) {
        options.size = options.size.value_or(14);
        options.dungeons = options.dungeons.value_or(4);
        // It takes two levels' treasure to ready a party for the next dungeon.
        options.depth =
            options.depth.value_or(options.rooms < 2 * GenerationOptions::fewest_rooms ? 1 : std::max(usual, 2));
    }
    options.depth = options.depth.value_or(options.theme == Theme::tower ? storeys : usual);
    return options;
}

GenerationOptions dungeon_of_the_day(std::string_view date) {
    const bool has_form = date.size() == 10 && date[4] == '-' && date[7] == '-';
    const auto part = [&](std::size_t start, std::size_t size) {
        return has_form ? small_number(date.substr(start, size)).value_or(0) : 0;
    };
    const int year = part(0, 4), month = part(5, 2), day = part(8, 2);
    if (year < 1 || month < 1 || month > 12 || day < 1 || day > days_in(month, year))
        throw ContentValidationError("expected a date such as 2031-05-17, not " + quote(date));
    GenerationOptions options{.seed = static_cast<Seed>(year * 10'000 + month * 100 + day)};
    Dice dice(options.seed, "generation_day");
    options.rooms = generation::between(dice, 14, 22);
    options.level = dice.die(3);
    return options;
}

GenerationOptions read_generation_options(const wire::Json& json) {
    wire::ReadContext context;
    auto options = wire::read<GenerationOptions>(json, context);
    if (!context.warnings.empty()) throw ContentValidationError(std::move(context.warnings));
    return options;
}

std::string write_generation_options(const GenerationOptions& options) { return wire::write(options); }
std::string write_generated(const Generated& generated) { return wire::write(generated); }

}  // namespace tenfoot
