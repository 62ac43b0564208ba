#include <cctype>

#include "tenfoot/detail/adventure/town.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/catalog/encounter_tables.hpp"

namespace tenfoot {
namespace {

/// Its words in lower case, without ASCII punctuation, curly quotes or a leading article.
std::vector<std::string> gist_of(std::string_view answer) {
    constexpr std::string_view general_punctuation = "\xE2\x80";
    std::vector<std::string> words(1);
    for (std::size_t i = 0; i < answer.size(); ++i) {
        const auto letter = static_cast<unsigned char>(answer[i]);
        if (answer.substr(i).starts_with(general_punctuation)) {
            i += 2;
        } else if (letter >= 0x80 || std::isalnum(letter) != 0) {
            words.back() += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : answer[i];
        } else if (letter != '\'' && !words.back().empty()) {
            words.emplace_back();
        }
    }
    if (words.back().empty()) words.pop_back();
    if (words.size() > 1 && (words[0] == "a" || words[0] == "an" || words[0] == "the")) words.erase(words.begin());
    return words;
}

}  // namespace

bool Riddle::accepts(std::string_view answer) const {
    const std::vector<std::string> given = gist_of(answer);
    return any_of(answers, [&](const Text& right) {
        return given.empty() ? right.view() == answer : gist_of(right.view()) == given;
    });
}

void Price::validate(Faults& faults) const {
    if (value_cp == 0 && items.empty())
        faults.push_back({.message = "a price needs a value_cp or some items", .code = "invalid_price"});
}

std::vector<Id> Feature::magic_kinds() const {
    std::vector<Id> kinds = magic_item_ids;
    for (const PlacedMagicItem& item : magic_items) kinds.push_back(item.template_id);
    return kinds;
}

bool Feature::has_goods() const {
    return !item_ids.empty() || !magic_kinds().empty() || !valuables.empty() || coins.count() > 0 ||
           !rolled_coins.empty();
}

Coins Feature::coins_on(Seed seed) const {
    Coins all = coins;
    if (rolled_coins.empty()) return all;
    Dice dice(seed, "coins of " + ref.str());
    for (const RolledCoins& heap : rolled_coins) {
        std::int64_t& count = all.*denominations[static_cast<std::size_t>(heap.denomination)].count;
        count = std::min(count + std::max<std::int64_t>(0, dice.total(heap.dice)), limits::wealth);
    }
    return all;
}

void RumourTable::validate(Faults& faults) const {
    std::vector<std::pair<int, int>> ranges;
    ranges.reserve(rows.size());
    for (const Rumour& row : rows) ranges.emplace_back(row.roll, row.roll_max.value_or(row.roll));
    require_coverage(dice, ranges, faults);
}

bool Town::offers(ServiceKind kind) const {
    return offered_services.empty() ||
           any_of(offered_services, [&](const TownService& service) { return service.kind == kind; });
}

}  // namespace tenfoot
