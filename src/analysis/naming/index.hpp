#pragma once

#include <map>

#include "tenfoot/catalog/catalog.hpp"

/// Names as a book prints them: in any case, singular or plural, with the adjective before or after. Adventures, stat
/// lines and character lines all look them up here.
namespace tenfoot::naming {

enum class Kind : std::uint8_t { monster, item, spell, calling, person, dungeon };

/// Plain, and without `a`, `the` and `of`.
std::vector<std::string> words_of(std::string_view name);
/// What all the ways of writing one name have in common.
std::string name_key(std::string_view name);
/// `flasks of oil` and `Oil (flask)` are, and so are `chain mail` and `chainmail`.
bool same_name(std::string_view a, std::string_view b);

class NameIndex {
public:
    /// Where several things answer to a name, those of the lowest rank are meant.
    void add(std::string_view name, const Id& id, int rank);
    void add_entry(std::string_view name, const Id& id);

    /// An entry of a catalog, by all that it is called.
    template <class Entry>
    void add_listed(const Entry& entry) {
        add_printed(entry.name.view(), entry.id);
        if constexpr (requires { entry.display_name_plural; }) {
            add(entry.display_name.view(), entry.id, 2);
            add(entry.display_name_plural.view(), entry.id, 2);
        }
    }

    bool has(const Id& id) const { return names_.contains(id); }
    std::span<const Id> find(std::string_view name) const;
    const std::map<Id, std::string>& names() const { return names_; }

private:
    void add_printed(std::string_view name, const Id& id);

    struct Meaning {
        int rank = 0;
        std::vector<Id> ids;
    };
    std::map<std::string, Meaning> meanings_;
    std::map<Id, std::string> names_;
};

/// Each is made when it is first asked for.
const NameIndex& book_of(Kind kind);
bool is_in_book(Kind kind, const Id& id);

}  // namespace tenfoot::naming
