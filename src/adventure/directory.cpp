#include "adventure/directory.hpp"

#include "adventure/mentions.hpp"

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
    if (adventure.setting) {
        for (const MonsterTemplate& monster : adventure.setting->monsters) monsters_.emplace(monster.id, &monster);
    }
    for (const Equipment& item : adventure.items) items_.emplace(item.id, &item);
    for (const auto& [id, turns] : adventure.town.travel_turns.entries) journeys_.emplace(id, &turns);
    for_each_feature(adventure, [&](const Feature& feature, const Where&) {
        for (const PlacedValuable& valuable : feature.valuables) valuables_.insert(valuable.id);
    });
    for_each_consequence(adventure, [&](const Consequence& consequence, const Pattern*, const Where&) {
        if (const auto* gift = std::get_if<ThenGrantValuable>(&consequence)) valuables_.insert(gift->id);
    });
}

void Directory::add_sites(const Level& level) {
    for (const Area& area : level.areas) {
        areas_.emplace(std::pair(&level, area.id), &area);
        for (const Feature& feature : area.features) features_.emplace(std::pair(&level, feature.id), &feature);
    }
    for (const Feature& feature : level.features) features_.emplace(std::pair(&level, feature.id), &feature);
}

}  // namespace tenfoot
