#include "analysis/naming/index.hpp"

#include "analysis/naming/letters.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/text/narrator.hpp"

namespace tenfoot::naming {
namespace {

/// No real word, but the same for `wolf` and `wolves`, `mummy` and `mummies`, `merman` and `mermen`.
std::string stem_of(std::string word) {
    if (word.ends_with("men")) word[word.size() - 2] = 'a';
    while (word.size() > 2 && (word.ends_with('s') || word.ends_with('e') || word.ends_with("ff"))) word.pop_back();
    if (word.ends_with('v')) word.back() = 'f';
    if (word.ends_with('y')) word.back() = 'i';
    return word == "armor" ? "armour" : word == "grai" ? "grei" : word;
}

/// The same for `chain mail` and `chainmail`.
std::string run_together(std::string_view name) {
    std::string joined = "=";
    for (const std::string& word : words_of(name)) joined += word;
    return stem_of(joined);
}

template <class Entries>
void add_all(NameIndex& index, const Entries& entries) {
    for (const auto* entry : entries) index.add_listed(*entry);
}

template <Kind kind>
const NameIndex& index_of_book() {
    static const NameIndex index = [] {
        const Catalog& book = *Catalog::standard();
        NameIndex made;
        if (kind == Kind::monster) add_all(made, book.monsters());
        if (kind == Kind::spell) add_all(made, book.spells());
        if (kind == Kind::calling) add_all(made, book.classes());
        if (kind != Kind::item) return made;
        add_all(made, book.equipment());
        add_all(made, book.magic_items());
        for (const auto& [name, id] : {std::pair("leather armour", "leather"),
                                       {"vial of holy water", "holy_water"},
                                       {"flask of holy water", "holy_water"},
                                       {"rations", "rations_standard"},
                                       {"spikes", "iron_spikes"},
                                       {"plate", "plate_mail"},
                                       {"plate armour", "plate_mail"},
                                       {"plate mail armour", "plate_mail"},
                                       {"chain", "chainmail"},
                                       {"chainmail armour", "chainmail"},
                                       {"sack", "sack_large"}})
            made.add(name, id, 1);
        return made;
    }();
    return index;
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
    const std::string text = plain(name);
    std::vector<std::string> words(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool is_sign = (text[i] == '+' || text[i] == '-') && i + 1 < text.size() && is_digit(text[i + 1]);
        const bool is_part = is_letter(text[i]) || is_digit(text[i]) || static_cast<unsigned char>(text[i]) >= 0x80;
        if (!is_part && text[i] != '\'') words.emplace_back();
        if (is_part || is_sign) words.back() += text[i];
    }
    std::erase_if(words, [](const std::string& word) { return word.empty() || is_among(word, "a|an|the|of"); });
    return words;
}

std::string name_key(std::string_view name) {
    std::vector<std::string> words = words_of(name);
    for (std::string& word : words) word = stem_of(word);
    std::ranges::sort(words);
    std::string key;
    for (const std::string& word : words) key += word + ' ';
    return key;
}

bool same_name(std::string_view a, std::string_view b) {
    return !words_of(a).empty() && (name_key(a) == name_key(b) || run_together(a) == run_together(b));
}

void NameIndex::add(std::string_view name, const Id& id, int rank) {
    if (words_of(name).empty()) return;
    for (const std::string& key : {name_key(name), run_together(name)}) {
        Meaning& meaning = meanings_.try_emplace(key, Meaning{rank}).first->second;
        if (rank < meaning.rank) meaning = {rank};
        if (rank == meaning.rank && meaning.ids.size() < 8 && !contains(meaning.ids, id)) meaning.ids.push_back(id);
    }
}

void NameIndex::add_entry(std::string_view name, const Id& id) {
    names_.emplace(id, name);
    add(name, id, 0);
    add(id.view(), id, 1);
}

std::span<const Id> NameIndex::find(std::string_view name) const {
    auto found = meanings_.find(name_key(name));
    if (found == meanings_.end()) found = meanings_.find(run_together(name));
    return found == meanings_.end() ? std::span<const Id>() : found->second.ids;
}

void NameIndex::add_printed(std::string_view name, const Id& id) {
    const std::string_view noun = name.substr(0, name.find(" ("));
    add_entry(name, id);
    add(noun, id, name.ends_with(" (Monster)") ? 1 : 2);
    if (noun != name) add(english_plural(name), id, 2);
    if (name.starts_with("Normal ")) add(name.substr(7), id, 2);
}

const NameIndex& book_of(Kind kind) {
    switch (kind) {
        case Kind::monster: return index_of_book<Kind::monster>();
        case Kind::item: return index_of_book<Kind::item>();
        case Kind::spell: return index_of_book<Kind::spell>();
        case Kind::calling: return index_of_book<Kind::calling>();
        default: return index_of_book<Kind::person>();
    }
}

bool is_in_book(Kind kind, const Id& id) {
    const Catalog& book = *Catalog::standard();
    switch (kind) {
        case Kind::monster: return book.monster(id);
        case Kind::item: return book.equipment(id) || book.magic_item(id);
        case Kind::spell: return book.spell(id);
        case Kind::calling: return book.character_class(id);
        default: return false;
    }
}

}  // namespace tenfoot::naming
