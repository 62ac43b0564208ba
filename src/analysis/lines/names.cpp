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
    bool matches(std::string_view name) const {
        const NameKey other(name);
        return !sorted.empty() && (sorted == other.sorted || as_typed == other.as_typed);
    }
};

std::string_view before_brackets(std::string_view name) { return name.substr(0, name.find(" (")); }

template <class Entry>
const Entry* entry_named(std::span<const Entry* const> entries, std::string_view typed) {
    const NameKey key(typed);
    const auto is_named = [&](const Entry* entry) {
        if constexpr (requires { entry->display_name_plural; }) {
            if (key.matches(entry->display_name.view()) || key.matches(entry->display_name_plural.view())) return true;
        }
        return key.matches(entry->name.view()) || key.matches(entry->id.view());
    };
    const auto is_loosely_named = [&](const Entry* entry) {
        const std::string_view name = before_brackets(entry->name.view());
        return key.matches(name) || key.matches(english_plural(name)) ||
               key.matches(english_plural(entry->name.view()));
    };
    const auto* found = first_where(entries, [&](const Entry* entry) { return entry->id.view() == typed; });
    for (std::size_t i = entries.size(); !found && i > 0; --i)
        found = is_named(entries[i - 1]) ? &entries[i - 1] : nullptr;
    if (!found) found = first_where(entries, is_loosely_named);
    return found ? *found : nullptr;
}

}  // namespace

const MonsterTemplate* monster_named(const Catalog& catalog, std::string_view typed) {
    if (const MonsterTemplate* listed = entry_named(catalog.monsters(), typed)) return listed;
    // Chiefs and variants are not listed.
    std::string id;
    for (const Token& token : tokens_of(typed)) id += (id.empty() ? "" : "_") + token.text;
    if (const MonsterTemplate* form = catalog.monster(id)) return form;
    return id.ends_with('s') ? catalog.monster(id.substr(0, id.size() - 1)) : nullptr;
}

const CharacterClass* class_named(const Catalog& catalog, std::string_view typed) {
    if (const CharacterClass* listed = entry_named(catalog.classes(), typed)) return listed;
    std::string id = lower_case(typed);
    std::ranges::replace(id, ' ', '_');
    return catalog.character_class(id);
}

const Equipment* equipment_named(const Catalog& catalog, std::string_view typed) {
    if (const Equipment* item = entry_named(catalog.equipment(), typed)) return item;
    // People say `leather armour`, `plate` and `chain`.
    const NameKey key(typed);
    const auto* suit = first_where(catalog.equipment(), [&](const Equipment* item) {
        return item->item_type == ItemType::armour && (key.matches(item->name.str() + " armour") ||
                                                       same_name(std::string(typed) + " mail", item->name.view()));
    });
    return suit ? *suit : nullptr;
}

const MagicItem* magic_item_named(const Catalog& catalog, std::string_view typed) {
    return entry_named(catalog.magic_items(), typed);
}

const Spell* spell_named(const Catalog& catalog, std::string_view typed) {
    return entry_named(catalog.spells(), typed);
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
