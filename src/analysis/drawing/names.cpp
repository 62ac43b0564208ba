#include "analysis/drawing/names.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

constexpr std::array<std::string_view, 6> kind_words{"monster", "item", "spell", "class", "person", "dungeon"};

/// No real word, but the same for `wolf` and `wolves`, `mummy` and `mummies`, `merman` and `mermen`.
std::string stem_of(std::string word) {
    if (word.ends_with("men")) word[word.size() - 2] = 'a';
    while (word.size() > 2 && (word.ends_with('s') || word.ends_with('e') || word.ends_with("ff"))) word.pop_back();
    if (word.ends_with('v')) word.back() = 'f';
    if (word.ends_with('y')) word.back() = 'i';
    return word == "armor" ? "armour" : word == "grai" ? "grei" : word;
}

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

/// The same for `chain mail` and `chainmail`.
std::string run_together(std::string_view name) {
    std::string joined = "=";
    for (const std::string& word : words_of(name)) joined += word;
    return stem_of(joined);
}

template <class Entries>
void add_all(NameIndex& index, const Entries& entries) {
    for (const auto* entry : entries) {
        const std::string_view name = entry->name.view();
        index.add_entry(name, entry->id);
        index.add(name.substr(0, name.find(" (")), entry->id, 2);
        if (name.starts_with("Normal ")) index.add(name.substr(7), entry->id, 2);
        if (name.ends_with(" (Monster)")) index.add(name.substr(0, name.find(" (")), entry->id, 1);
    }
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
                                       {"sack", "sack_large"}})
            made.add(name, id, 1);
        return made;
    }();
    return index;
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

std::string in_the_plural(std::string name) {
    if (name.find(" of ") != std::string::npos || !is_letter(name.back()) || name.ends_with('s')) return name;
    if (name.ends_with("man") && !name.ends_with("human")) return name.replace(name.size() - 2, 2, "en");
    if (name.ends_with("lf") || name.ends_with("rf")) return name.replace(name.size() - 1, 1, "ves");
    if (name.ends_with('y') && !name.ends_with("ey") && !name.ends_with("ay"))
        return name.replace(name.size() - 1, 1, "ies");
    return name + (name.ends_with('h') || name.ends_with('x') ? "es" : "s");
}

}  // namespace

std::string name_key(std::string_view name) {
    std::vector<std::string> words = words_of(name);
    for (std::string& word : words) word = stem_of(word);
    std::ranges::sort(words);
    std::string key;
    for (const std::string& word : words) key += word + ' ';
    return key;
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

void Names::define(Kind kind, std::string_view name, const Id& id) {
    own_[static_cast<std::size_t>(kind)].add_entry(name, id);
}

void Names::define_monster(std::string_view name, const Id& id, std::string_view plural) {
    define(Kind::monster, name, id);
    nicknames_.add(plural, id, 0);
    nicknames_.add(name.substr(name.rfind(' ') + 1), id, 1);
}

void Names::define_magic_item(std::string_view name, const Id& id) {
    define(Kind::item, name, id);
    magic_.insert(id);
}

bool Names::is_taken(Kind kind, const Id& id) const { return is_own(kind, id) || is_in_book(kind, id); }
bool Names::is_magic(const Id& id) const { return magic_.contains(id) || Catalog::standard()->magic_item(id); }

std::vector<Id> Names::find(Kind kind, std::string_view name) const {
    if (is_own(kind, name)) return {name};
    std::span<const Id> found = own(kind).find(name);
    // Most names are an id with spaces, and so need no index to be made.
    if (found.empty() && is_in_book(kind, slug(name)) && !contains(name, '-')) return {slug(name)};
    if (found.empty()) found = book_of(kind).find(name);
    if (found.empty() && kind == Kind::monster) found = nicknames_.find(name);
    return {found.begin(), found.end()};
}

Id Names::read(Kind kind, Words name) const {
    const std::string said = name.said();
    if (name.is_quoted() && is_taken(kind, said)) return said;
    const std::vector<Id> found = find(kind, said);
    if (found.size() == 1) return found.front();
    const std::string word(kind_words[static_cast<std::size_t>(kind)]);
    if (said.empty()) name.fail("the name of a " + word + " is missing here");
    if (!found.empty()) {
        std::string choices;
        for (const Id& id : found) choices += (choices.empty() ? "write " : " or ") + write(kind, id);
        name.fail("more than one " + word + " is called " + quote(said), choices);
    }
    NearestName nearest(said), nearest_one(said.ends_with('s') ? said.substr(0, said.size() - 1) : said);
    for (const NameIndex* index : {&own(kind), &book_of(kind)}) {
        for (const auto& [id, known] : index->names()) {
            std::string spaced = id.str();
            std::ranges::replace(spaced, '_', ' ');
            for (NearestName* each : {&nearest, &nearest_one}) each->offer(known), each->offer(spaced);
        }
    }
    const std::string guess = nearest.name().empty() ? nearest_one.suggestion() : nearest.suggestion();
    name.fail(
        "there is no " + word + ' ' + quote(said),
        guess.empty() ? "define it in an entry that begins " + word + ' ' + printable(said.substr(0, 60)) : guess);
}

std::string Names::name_of(Kind kind, const Id& id) const {
    const auto& names = (is_own(kind, id) ? own(kind) : book_of(kind)).names();
    const auto found = names.find(id);
    return found == names.end() ? id.str() : found->second;
}

std::string Names::write(Kind kind, const Id& id, bool several) const {
    std::string name = name_of(kind, id), spaced = id.str();
    std::ranges::replace(spaced, '_', ' ');
    if (!is_own(kind, id)) name = plain(name);
    if (const std::size_t comma = name.find(", "); kind == Kind::monster && comma != std::string::npos)
        name = name.substr(comma + 2) + ' ' + name.substr(0, comma);
    const auto is_plain = [](char letter) {
        return is_letter(letter) || is_digit(letter) || contains(std::string_view(" +-'"), letter);
    };
    const auto is_grammar = [](const std::string& word) {
        return is_among(word, "if|unless|and|or|not|to|on|for|from|again|worth|everyone");
    };
    for (const std::string& one : {name, spaced}) {
        if (one.empty() || !is_letter(one.front()) || !all_of(one, is_plain) || any_of(words_of(one), is_grammar))
            continue;
        const std::string written = several ? in_the_plural(one) : one;
        if (written == trimmed(written) && find(kind, written) == std::vector{id}) return written;
    }
    return wire::to_string(Json::string(id));
}

}  // namespace tenfoot::drawing
