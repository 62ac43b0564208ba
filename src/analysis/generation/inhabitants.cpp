#include "analysis/generation/inhabitants.hpp"

#include <charconv>

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/base/assert.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::generation {
namespace {

/// Past so many of the rank and file, a group has heavier monsters instead.
constexpr int crowd = 9;

int leading_number(std::string_view text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

Breed breed_named(std::string_view name) {
    const Columns* row =
        first_where(word_lists("kinds").front().rows, [&](const Columns& one) { return one[0] == name; });
    TF_ASSERT(row);
    const Columns& columns = *row;
    Breed breed{columns[0], columns[1], Catalog::standard()->monster(columns[2]), leading_number(columns[3]),
                columns[4], columns[5]};
    TF_ASSERT(breed.model && breed.weight > 0);
    constexpr std::string_view new_dice = "HD ";
    breed.hit_dice = breed.changes.starts_with(new_dice) ? leading_number(breed.changes.substr(new_dice.size()))
                                                         : std::max(1, breed.model->hit_dice.count);
    return breed;
}

}  // namespace

People choose_people(std::string scope, int party_level, Wordsmith& words) {
    const Told band = words.word("band" + std::to_string(tier_for(party_level)), scope);
    return {std::move(scope), breed_named(band.columns[0]), breed_named(band.columns[1]),
            breed_named(band.columns.back())};
}

Company muster(const People& people, const Levy& levy) {
    const std::int64_t rank_cost = std::int64_t{100} * people.rank.weight,
                       heavy_cost = std::int64_t{100} * people.heavy.weight;
    const auto rank_beside = [&](std::int64_t heavies, std::int64_t strength) {
        const std::int64_t rest = strength + std::int64_t{levy.rounding} * people.rank.weight - heavies * heavy_cost;
        return std::max<std::int64_t>(0, rest / rank_cost);
    };
    std::int64_t heavies = levy.is_mixed && levy.mix >= heavy_cost ? (levy.mix / heavy_cost + 2) / 3 : 0;
    while (rank_beside(heavies, levy.mix) > std::max(crowd + heavies, heavy_cost / rank_cost)) ++heavies;
    Company company{static_cast<int>(rank_beside(heavies, levy.strength)), static_cast<int>(heavies)};
    const auto hit_dice = [&] { return company.rank * people.rank.hit_dice + company.heavy * people.heavy.hit_dice; };
    while (company.size() > 0 && hit_dice() > levy.most_hit_dice) --(company.rank > 0 ? company.rank : company.heavy);
    company.has_half = levy.may_halve && company.rank > 0 && hit_dice() + people.rank.hit_dice <= levy.most_hit_dice &&
                       rank_beside(heavies, levy.strength + rank_cost / 2) > company.rank;
    return company;
}

int hit_points_of_chief(const People& people, const Levy& guards) {
    const Company company = muster(people, guards);
    const std::int64_t wanting =
        guards.strength - (company.has_half ? 50 * people.rank.weight : 0) -
        std::int64_t{100} * (company.rank * people.rank.weight + company.heavy * people.heavy.weight);
    const std::int64_t dice = people.chief.hit_dice, percent = 100 + 2 * wanting / people.chief.weight;
    return static_cast<int>(std::clamp(9 * dice * percent / 200, 3 * dice / 2, 8 * dice));
}

}  // namespace tenfoot::generation
