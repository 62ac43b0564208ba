#pragma once

#include "analysis/drawing/entries.hpp"
#include "analysis/drawing/hex_sketch.hpp"

/// The entries that make a setting, and those that place an adventure on it.
namespace tenfoot::drawing {

/// `barrow at 0201 if told`, after the word `dungeon` or `town`.
struct Siting {
    Siting(const Block& entry, const Scope& scope);

    Words name;
    Words hex;  ///< Empty if it is not on the map.
    Words guard;
};

class RegionReader {
public:
    explicit RegionReader(Scope& scope) : scope_(scope) {}

    /// Whether it is one of `region_words`, or a town on a hex.
    bool is_its_entry(const Block& entry) const;
    /// In this order, each for all the entries: the map, the names on it, the routes, and the rest.
    void draw(const Block& entry);
    void declare(const Block& entry);
    void read_route(const Block& entry);
    void read(const Block& entry);

    /// Reads a dungeon's clauses, among which are those of its site.
    void place_dungeon(const Block& entry, Json& dungeon);
    /// Null unless the feature is in a town of the region.
    KnownLevel* town_of(const Placing& placing) const;
    /// The record of that town, or with no id of the home town.
    Json& town(const Id& id = {});

    /// Adds the setting and the placement to the payload. If it `is_alone`, the setting becomes the payload.
    void finish(bool is_alone);

private:
    void read_heading(const Block& entry);
    void read_place(const Block& entry);
    void read_zone(const Block& entry);
    void read_settlement(const Block& entry);
    void read_shares(const Block& entry);
    void move_natives(bool is_alone);
    void check_reminders();

    Scope& scope_;
    Json setting_;
    Json placement_;
    std::vector<Reminder> reminders_;
    std::set<std::pair<char, std::string>> marked_;  // What each hex has, as a reminder would show it.
    std::map<std::string, Place> zoned_;
    std::set<Id> natives_;
    std::set<Text> unshared_;
};

/// The flags that the adventure writes and the setting reads. In one file they are the same flags, so they are shared.
std::set<Text> flags_in_common(const Json& payload, const Json& setting);
/// Those that its zones' tables name.
std::set<Id> wanderers_of(const Json& setting);

}  // namespace tenfoot::drawing
