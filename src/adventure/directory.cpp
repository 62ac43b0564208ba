#include "adventure/directory.hpp"

namespace tenfoot {

Directory::Directory(const AdventureSpec& adventure) {
    for (const Dungeon& dungeon : adventure.dungeons) {
        dungeons_.emplace(dungeon.id, &dungeon);
        for (const Level& level : dungeon.levels) {
            levels_.emplace(std::pair(dungeon.id, level.number), &level);
            add_sites(level);
        }
    }
    for (const MonsterTemplate& monster : adventure.monsters) monsters_.emplace(monster.id, &monster);
    for (const Equipment& item : adventure.items) items_.emplace(item.id, &item);
    for (const auto& [id, turns] : adventure.town.travel_turns.entries) journeys_.emplace(id, &turns);
}

void Directory::add_sites(const Level& level) {
    for (const Area& area : level.areas) {
        areas_.emplace(std::pair(&level, area.id), &area);
        for (const Feature& feature : area.features) features_.emplace(std::pair(&level, feature.id), &feature);
    }
    for (const Feature& feature : level.features) features_.emplace(std::pair(&level, feature.id), &feature);
}

}  // namespace tenfoot
