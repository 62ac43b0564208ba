#include "catalog/lookup.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

/// An id comes before a name, since an author's monster may share its name with the book's.
template <class Entry>
const Entry* entry_called(std::span<const Entry* const> entries, std::string_view typed) {
    const std::string wanted = as_id(typed);
    const auto* found = first_where(entries, [&](const Entry* entry) { return entry->id.view() == typed; });
    if (!found) found = first_where(entries, [&](const Entry* entry) { return as_id(entry->id.view()) == wanted; });
    if (!found) found = first_where(entries, [&](const Entry* entry) { return as_id(entry->name.view()) == wanted; });
    return found ? *found : nullptr;
}

template <class Entry>
[[noreturn]] void refuse_name(std::span<const Entry* const> entries, std::string_view typed, std::string message) {
    NearestName nearest(as_id(typed));
    for (const Entry* entry : entries) nearest.offer(entry->id.view());
    throw ContentValidationError(Faults{{.message = std::move(message), .suggestion = nearest.suggestion()}});
}

}  // namespace

const MonsterTemplate* find_monster(const Catalog& catalog, std::string_view typed) {
    const MonsterTemplate* exact = catalog.monster(typed);
    return exact ? exact : entry_called(catalog.monsters(), typed);
}

const MonsterTemplate& monster_called(const Catalog& catalog, std::string_view typed) {
    if (const MonsterTemplate* found = find_monster(catalog, typed)) return *found;
    refuse_name(catalog.monsters(), typed, "there is no monster " + quote(typed));
}

const CharacterClass& class_called(const Catalog& catalog, std::string_view typed) {
    if (const CharacterClass* found = entry_called(catalog.classes(), typed)) return *found;
    std::string all;
    for (const CharacterClass* calling : catalog.classes()) all += (all.empty() ? "" : ", ") + calling->id.str();
    refuse_name(catalog.classes(), typed, "unknown class " + quote(typed) + "; expected one of " + all);
}

std::string as_id(std::string_view typed) {
    std::string id;
    bool between_words = false;
    for (const char letter : typed) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < 0x80 && std::isalnum(code) == 0) {
            between_words = !id.empty();
            continue;
        }
        if (std::exchange(between_words, false)) id += '_';
        id += code < 0x80 ? static_cast<char>(std::tolower(code)) : letter;
    }
    return id;
}

}  // namespace tenfoot
