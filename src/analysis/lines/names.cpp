#include "analysis/lines/names.hpp"

#include "analysis/lines/scanner.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/text/narrator.hpp"
#include "text/sentence.hpp"

namespace tenfoot::lines {
namespace {

/// It need not be a word, so long as one and many have the same.
std::string stem_of(std::string word) {
    if (word == "armor") return "armour";
    if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss")) word.pop_back();
    if (word.size() > 3 && word.ends_with('e')) word.pop_back();
    if (word.size() > 3 && word.ends_with('y')) word.back() = 'i';
    return word;
}

/// A name's stems run together, as they came and in order of the alphabet.
struct NameKey {
    std::string as_typed, sorted;

    explicit NameKey(std::string_view name) {
        const std::vector<Token> tokens = tokens_of(name);
        std::vector<std::string> stems;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const std::string& text = tokens[i].text;
            if (tokens[i].kind != Token::mark) {
                if (text != "of" && text != "a" && text != "an" && text != "the") stems.push_back(stem_of(text));
            } else if (i + 1 < tokens.size() && tokens[i + 1].kind == Token::number && (text == "+" || text == "-")) {
                stems.push_back(stem_of(text == "+" ? "plus" : "minus") + tokens[++i].text);
            }
        }
        for (const std::string& stem : stems) as_typed += stem;
        std::ranges::sort(stems);
        for (const std::string& stem : stems) sorted += stem;
    }
    bool matches(std::string_view name) const { return matches(NameKey(name)); }
    bool matches(const NameKey& other) const {
        return !sorted.empty() && (sorted == other.sorted || as_typed == other.as_typed);
    }
};

std::string_view before_brackets(std::string_view name) { return name.substr(0, name.find(" (")); }

struct EntryKeys {
    std::vector<NameKey> exact, loose;

    template <class Entry>
    explicit EntryKeys(const Entry& entry) {
        const std::string_view name = entry.name.view(), noun = before_brackets(name);
        exact = {NameKey(name), NameKey(entry.id.view())};
        if constexpr (requires { entry.display_name_plural; })
            exact.insert(exact.end(), {NameKey(entry.display_name.view()), NameKey(entry.display_name_plural.view())});
        loose = {NameKey(noun), NameKey(english_plural(noun)), NameKey(english_plural(name))};
    }
};

template <class Entry>
const Entry* entry_named(const Catalog& catalog, std::span<const Entry* const> (Catalog::*list)() const,
                         std::string_view typed) {
    // The book's come first in a catalog that has them, and their keys are made once.
    static const std::vector<EntryKeys> book = [&] {
        std::vector<EntryKeys> keys;
        for (const Entry* entry : (*Catalog::standard().*list)()) keys.emplace_back(*entry);
        return keys;
    }();
    const std::span<const Entry* const> entries = (catalog.*list)();
    const std::span<const Entry* const> printed = (*Catalog::standard().*list)();
    const NameKey key(typed);
    const auto is_it = [&](const NameKey& other) { return key.matches(other); };
    const Entry *exact = nullptr, *loose = nullptr;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (entries[i]->id.view() == typed) return entries[i];
        const std::optional<EntryKeys> own =
            i < book.size() && entries[i] == printed[i] ? std::nullopt : std::optional(EntryKeys(*entries[i]));
        const EntryKeys& keys = own ? *own : book[i];
        if (any_of(keys.exact, is_it)) exact = entries[i];
        if (!loose && any_of(keys.loose, is_it)) loose = entries[i];
    }
    return exact ? exact : loose;
}

}  // namespace

const MonsterTemplate* monster_named(const Catalog& catalog, std::string_view typed) {
    if (const MonsterTemplate* listed = entry_named(catalog, &Catalog::monsters, typed)) return listed;
    // Chiefs and variants are not listed.
    std::string id;
    for (const Token& token : tokens_of(typed)) id += (id.empty() ? "" : "_") + token.text;
    if (const MonsterTemplate* form = catalog.monster(id)) return form;
    return id.ends_with('s') ? catalog.monster(id.substr(0, id.size() - 1)) : nullptr;
}

const CharacterClass* class_named(const Catalog& catalog, std::string_view typed) {
    if (const CharacterClass* listed = entry_named(catalog, &Catalog::classes, typed)) return listed;
    std::string id = lower_case(typed);
    std::ranges::replace(id, ' ', '_');
    return catalog.character_class(id);
}

const Equipment* equipment_named(const Catalog& catalog, std::string_view typed) {
    if (const Equipment* item = entry_named(catalog, &Catalog::equipment, typed)) return item;
    // People say `leather armour`, `plate` and `chain`.
    const NameKey key(typed);
    const auto* suit = first_where(catalog.equipment(), [&](const Equipment* item) {
        return item->item_type == ItemType::armour && (key.matches(item->name.str() + " armour") ||
                                                       same_name(std::string(typed) + " mail", item->name.view()));
    });
    return suit ? *suit : nullptr;
}

const MagicItem* magic_item_named(const Catalog& catalog, std::string_view typed) {
    return entry_named(catalog, &Catalog::magic_items, typed);
}

const Spell* spell_named(const Catalog& catalog, std::string_view typed) {
    return entry_named(catalog, &Catalog::spells, typed);
}

bool same_name(std::string_view a, std::string_view b) { return NameKey(a).matches(b); }

std::string item_words(const Equipment& item, std::int64_t count, const Catalog& catalog) {
    const std::string_view name = item.name.view(), noun = before_brackets(name);
    const bool is_the_books = Catalog::standard()->equipment(item.id) == &item;
    std::string words = !item.display_name.empty() ? item.display_name.str()
                        : is_the_books             ? lower_case(noun)
                                                   : std::string(name);
    const auto shares_it = [&](const Equipment* other) {
        return other != &item && before_brackets(other->name.view()) == noun;
    };
    if (noun.size() < name.size() && any_of(catalog.equipment(), shares_it)) {
        const std::string_view qualifier = name.substr(noun.size() + 2);
        words = std::string(qualifier.substr(0, qualifier.find_first_of(",)"))) + ' ' + words;
    } else if (is_the_books && name.find(')') + 1 < name.size() && noun.size() < name.size()) {
        words = spaced(item.id.view());
    } else if (item.traits.has(ItemTrait::oil) && is_the_books) {
        words = "flask of oil";
    }
    if (count == 1) return item.lot_size > 1 ? "1 × " + words : words;
    const std::string many = item.display_name_plural.empty() ? english_plural(words) : item.display_name_plural.str();
    const bool is_countable =
        item.item_type != ItemType::gear || item.lot_size > 1 || words.find(" of ") < words.size();
    return grouped(count) + (is_countable ? ' ' + many : " × " + words);
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return lowered;
}

std::string capitalised(std::string_view text) {
    std::string raised(text);
    if (!raised.empty() && raised[0] >= 'a' && raised[0] <= 'z') raised[0] = static_cast<char>(raised[0] - 'a' + 'A');
    return raised;
}

}  // namespace tenfoot::lines
