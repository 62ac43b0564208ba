#include "analysis/lines/names.hpp"

#include "analysis/naming/letters.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/text/narrator.hpp"
#include "text/sentence.hpp"

namespace tenfoot::lines {
namespace {

std::string_view before_brackets(std::string_view name) { return name.substr(0, name.find(" (")); }

using naming::Kind;

/// `find` is null for an id of the wrong sort, since equipment and magic items are named together.
template <class Entry, class Find>
const Entry* entry_named(std::span<const Entry* const> entries, Kind kind, std::string_view typed, Find find) {
    if (const Entry* exact = find(Id(typed))) return exact;
    naming::NameIndex own;
    for (const Entry* entry : entries) {
        if (!is_in_book(kind, entry->id)) own.add_listed(*entry);
    }
    for (const naming::NameIndex* index : {&std::as_const(own), &book_of(kind)}) {
        for (const Id& id : index->find(typed)) {
            if (const Entry* entry = find(id)) return entry;
        }
    }
    return nullptr;
}

}  // namespace

const MonsterTemplate* monster_named(const Catalog& catalog, std::string_view typed) {
    const auto find = [&](const Id& id) { return catalog.monster(id); };
    if (const MonsterTemplate* listed = entry_named(catalog.monsters(), Kind::monster, typed, find)) return listed;
    // Chiefs and variants are not listed.
    const std::string id = naming::slug(typed);
    return find(id) || !id.ends_with('s') ? find(id) : find(id.substr(0, id.size() - 1));
}

const CharacterClass* class_named(const Catalog& catalog, std::string_view typed) {
    const auto find = [&](const Id& id) { return catalog.character_class(id); };
    const CharacterClass* listed = entry_named(catalog.classes(), Kind::calling, typed, find);
    return listed ? listed : find(naming::slug(typed));
}

const Equipment* equipment_named(const Catalog& catalog, std::string_view typed) {
    return entry_named(catalog.equipment(), Kind::item, typed, [&](const Id& id) { return catalog.equipment(id); });
}

const MagicItem* magic_item_named(const Catalog& catalog, std::string_view typed) {
    return entry_named(catalog.magic_items(), Kind::item, typed, [&](const Id& id) { return catalog.magic_item(id); });
}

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
