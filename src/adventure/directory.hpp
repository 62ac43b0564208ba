#pragma once

#include <map>
#include <set>

#include "tenfoot/adventure/adventure.hpp"

namespace tenfoot {

/// Finds an adventure's parts by name, so that loading costs no more than the adventure is large. It needs nothing to
/// have been linked. Of two parts with one name, it finds the first.
class Directory {
public:
    explicit Directory(const AdventureSpec& adventure);

    /// Each is null if there is no such thing.
    const Dungeon* dungeon(const Id& id) const { return find(dungeons_, id); }
    const Level* level(const Id& dungeon_id, int number) const { return find(levels_, {dungeon_id, number}); }
    const Area* area(const Level& level, const Id& id) const { return find(areas_, {&level, id}); }
    const Feature* feature(const Level& level, const Id& id) const { return find(features_, {&level, id}); }
    const MonsterTemplate* monster(const Id& id) const { return find(monsters_, id); }
    const Equipment* item(const Id& id) const { return find(items_, id); }
    const std::int64_t* travel_turns(const Id& dungeon_id) const { return find(journeys_, dungeon_id); }

    /// Whether a cache holds, or a consequence grants, a valuable with this id.
    bool has_valuable(const Id& id) const { return !id.empty() && valuables_.contains(id); }

private:
    template <class Key, class Part>
    static const Part* find(const std::map<Key, const Part*>& parts, const std::type_identity_t<Key>& key) {
        const auto found = parts.find(key);
        return found == parts.end() ? nullptr : found->second;
    }
    void add_sites(const Level& level);

    std::map<Id, const Dungeon*> dungeons_;
    std::map<std::pair<Id, int>, const Level*> levels_;
    std::map<std::pair<const Level*, Id>, const Area*> areas_;
    std::map<std::pair<const Level*, Id>, const Feature*> features_;
    std::map<Id, const MonsterTemplate*> monsters_;
    std::map<Id, const Equipment*> items_;
    std::map<Id, const std::int64_t*> journeys_;
    std::set<Id> valuables_;
};

}  // namespace tenfoot
