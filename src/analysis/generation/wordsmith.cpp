#include "analysis/generation/wordsmith.hpp"

#include <algorithm>
#include <stdexcept>

#include "analysis/generation/chance.hpp"
#include "analysis/lines/names.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::generation {
namespace {

constexpr int most_spare_draws = 40;

bool is_capital(char letter) { return letter >= 'A' && letter <= 'Z'; }

/// A hash of the letters of each. What has no full stop is a name or a clause, and no sentence.
void add_sentences(std::string_view text, std::vector<std::uint64_t>& hashes) {
    constexpr std::uint64_t fnv_basis = 0xCBF29CE484222325, fnv_prime = 0x100000001B3;
    std::uint64_t hash = fnv_basis;
    for (const char letter : text) {
        const bool ends = letter == '.' || letter == '!' || letter == '?';
        if (ends && hash != fnv_basis) hashes.push_back(hash);
        if (ends || letter == ':' || letter == '"' || letter == '\n') hash = fnv_basis;
        if (const int small = letter | ' '; small >= 'a' && small <= 'z')
            hash = (hash ^ static_cast<std::uint64_t>(small)) * fnv_prime;
    }
}

const std::string& nothing_told() {
    static const std::string nothing;
    return nothing;
}

}  // namespace

const std::string& Told::text() const { return list ? columns.front() : nothing_told(); }

const std::string& Told::operator[](std::string_view heading) const {
    if (!list) return nothing_told();
    return columns.at(static_cast<std::size_t>(std::ranges::find(list->headings, heading) - list->headings.begin()));
}

void Wordsmith::set(std::string_view slot, std::string value) {
    slots_.insert_or_assign(std::string(slot), std::move(value));
}

Wordsmith::Deck& Wordsmith::deck_of(std::string_view list, std::string_view scope) {
    const auto [place, is_new] = decks_.try_emplace(std::string(list).append(scope));
    if (!is_new) return place->second;
    for (const WordList& one : word_lists(list)) {
        if (scope.empty() ? !contains(scopes_, one.scope) : one.scope != scope) continue;
        for (const Columns& row : one.rows) place->second.cards.push_back({&one, &row});
    }
    return place->second;
}

Told Wordsmith::draw(Deck& deck) {
    if (deck.kept) return deck.kept;
    const Card card = deal(dice_, deck.cards, deck.dealt++ % deck.cards.size());
    Told told{card.list};
    Drawn drawn;
    for (const std::string_view pattern : *card.row) fill(pattern, drawn, told.columns.emplace_back());
    if (card.list->once) deck.kept = told;
    return told;
}

void Wordsmith::fill(std::string_view pattern, Drawn& drawn, std::string& text) {
    while (const char* opening = first_where(pattern, [](char letter) { return letter == '{' || letter == '<'; })) {
        text += take_until(pattern, *opening);
        if (*opening == '{') {
            text += slot(take_until(pattern, '}'), drawn);
            continue;
        }
        std::string_view choices = take_until(pattern, '>');
        const int count = 1 + count_where(choices, [](char letter) { return letter == '/'; });
        for (int passed = dice_.die(count) - 1; passed > 0; --passed) take_until(choices, '/');
        fill(take_until(choices, '/'), drawn, text);
    }
    text += pattern;
}

std::string Wordsmith::slot(std::string_view name, Drawn& drawn) {
    if (is_capital(name.front())) return lines::capitalised(slot(lines::lower_case(name), drawn));
    if (name.starts_with("a ")) {
        const std::string noun = slot(name.substr(2), drawn);
        return (contains(std::string_view("aeiou"), noun.front()) ? "an " : "a ") + noun;
    }
    if (const auto found = slots_.find(name); found != slots_.end()) return found->second;

    const std::string_view draw_name = take_until(name, '.'), heading = name;
    auto* known = first_where(drawn, [&](const auto& one) { return one.first == draw_name; });
    if (!known) {
        // `{metal2}` is another of the same list.
        known = &drawn.emplace_back(draw_name, word(draw_name.substr(0, draw_name.find_first_of("23456789"))));
    }
    return heading.empty() ? known->second.text() : known->second[heading];
}

bool Wordsmith::is_news(const Told& told) {
    std::vector<std::uint64_t> hashes;
    for (const std::string& column : told.columns) add_sentences(column, hashes);
    if (any_of(hashes, [&](std::uint64_t hash) { return sentences_.contains(hash); })) return false;
    sentences_.insert(hashes.begin(), hashes.end());
    return true;
}

Told Wordsmith::tell(std::string_view list, std::string_view scope) {
    for (Deck& deck = deck_of(list, scope); deck.dealt < deck.cards.size();) {
        if (Told told = draw(deck); is_news(told)) return told;
    }
    Deck& spares = deck_of("spare " + std::string(list), {});
    for (int tries = 0; tries < most_spare_draws && !spares.cards.empty(); ++tries) {
        if (Told told = draw(spares); is_news(told)) return told;
    }
    return {};
}

Told Wordsmith::insist(std::string_view list, std::string_view scope) {
    Told told = tell(list, scope);
    return told ? told : word("spare " + std::string(list));
}

Told Wordsmith::word(std::string_view list, std::string_view scope) {
    Deck& deck = deck_of(list, scope);
    if (deck.cards.empty()) throw std::logic_error("data/themes has no list " + std::string(list));
    return draw(deck);
}

}  // namespace tenfoot::generation
