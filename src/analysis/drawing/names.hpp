#pragma once

#include <set>

#include "analysis/drawing/words.hpp"
#include "analysis/naming/index.hpp"

/// What an author's names stand for.
namespace tenfoot::drawing {

using naming::Kind, naming::name_key, naming::NameIndex;

/// The adventure's own, and then the book's.
class Names {
public:
    void define(Kind kind, std::string_view name, const Id& id);
    /// Also `hounds`, for the only kind of hound that the adventure defines.
    void define_monster(std::string_view name, const Id& id, std::string_view plural);
    void define_magic_item(std::string_view name, const Id& id);
    bool is_own(Kind kind, const Id& id) const { return own(kind).has(id); }
    bool is_taken(Kind kind, const Id& id) const;
    bool is_magic(const Id& id) const;

    /// Several, if it is a spell of two lists or is ambiguous.
    std::vector<Id> find(Kind kind, std::string_view name) const;
    /// Throws a `Mistake` unless it names just one.
    Id read(Kind kind, Words name) const;
    /// The plainest way to write it that reads back.
    std::string write(Kind kind, const Id& id, bool several = false) const;
    std::string name_of(Kind kind, const Id& id) const;

private:
    const NameIndex& own(Kind kind) const { return own_[static_cast<std::size_t>(kind)]; }

    std::array<NameIndex, 6> own_;
    NameIndex nicknames_;
    std::set<Id> magic_;
};

}  // namespace tenfoot::drawing
