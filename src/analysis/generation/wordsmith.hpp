#pragma once

#include <map>
#include <string>
#include <unordered_set>

#include "analysis/generation/lexicon.hpp"
#include "tenfoot/detail/base/dice.hpp"

namespace tenfoot::generation {

/// A row of a word list, with its slots filled.
struct Told {
    const WordList* list = nullptr;
    std::vector<std::string> columns;

    explicit operator bool() const { return list != nullptr; }
    /// The first column, or the one of that heading. Each is empty if nothing was told.
    const std::string& text() const;
    const std::string& operator[](std::string_view heading) const;
};

/// Draws on the word lists for one dungeon, and sees to it that no sentence comes twice.
class Wordsmith {
public:
    explicit Wordsmith(Dice dice) : dice_(dice) {}

    /// Lists of this scope are drawn on too. Call it before any of them is needed.
    void add_scope(std::string scope) { scopes_.push_back(std::move(scope)); }
    /// What a slot stands for, until it is set again.
    void set(std::string_view slot, std::string value);

    /// A row that has not been told, of the list in `scope` or else in all of the dungeon's. When they run out it is
    /// one of the list `spare NAME`, with new words in it; and failing that, nothing.
    Told tell(std::string_view list, std::string_view scope = {});
    /// The same for what cannot be left out: rather than nothing, a spare row that repeats itself.
    Told insist(std::string_view list, std::string_view scope = {});
    /// As a slot would draw it: round and round the list, with no note taken of its sentences.
    Told word(std::string_view list, std::string_view scope = {});

private:
    struct Card {
        const WordList* list;
        const Columns* row;
    };
    struct Deck {
        std::vector<Card> cards;
        std::size_t dealt = 0;
        Told kept;  ///< Of a list that is drawn once.
    };
    /// What the slots of one row have drawn, so that the same slot is the same word throughout it.
    using Drawn = std::vector<std::pair<std::string, Told>>;

    Deck& deck_of(std::string_view list, std::string_view scope);
    Told draw(Deck& deck);
    void fill(std::string_view pattern, Drawn& drawn, std::string& text);
    std::string slot(std::string_view name, Drawn& drawn);
    /// True, and notes them, if all its sentences are new.
    bool is_news(const Told& told);

    Dice dice_;
    std::vector<std::string> scopes_{"any"};
    std::map<std::string, std::string, std::less<>> slots_;
    std::map<std::string, Deck, std::less<>> decks_;
    std::unordered_set<std::uint64_t> sentences_;
};

}  // namespace tenfoot::generation
