#pragma once

#include "save/part.hpp"

namespace tenfoot::osrlib {

/// Finds each part of a save by the name that it had while saves were flat. From schema 6 they are in five blocks.
class Layout {
public:
    Layout(const Part& payload, int schema);
    /// A party state is the first of those blocks alone.
    static Layout of_party_state(const Part& payload);

    Part operator[](std::string_view key) const { return part(key, false); }
    Part need(std::string_view key) const { return part(key, true); }
    /// The elements of a list, or the members of an object.
    std::vector<Part> each_of(std::string_view key) const;
    /// The blocks that may define items and spells.
    std::vector<Part> holders_of_content() const;
    /// What play has made of the party's hex map, and of one of its towns.
    Part region() const;
    Part town(const Id& id) const;
    /// What has the command and event logs.
    Part logs() const { return in_blocks() ? payload["run"] : payload; }
    /// Warns of each key that is unknown, and throws if the game needs what the engine lacks.
    void review() const;

    Part payload;
    int schema;

private:
    bool in_blocks() const { return schema >= 6; }
    Part block(std::string_view name) const;
    Part part(std::string_view key, bool needed) const;
    Part town() const;

    bool party_alone_ = false;
};

}  // namespace tenfoot::osrlib
