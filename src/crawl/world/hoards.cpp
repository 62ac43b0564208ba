#include "crawl/world/world.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/treasure.hpp"

namespace tenfoot {

void lay_cache(Game& game, Cache cache, std::vector<Text> types) {
    if (cache.goods.empty()) return;
    cache.id = game.ids.next(IdPrefix::cache);
    if (game.reports<HoardGeneratedEvent>()) {
        HoardGeneratedEvent report{cache.id, std::move(types), cache.goods.coins.worth_gp()};
        for (const Valuable& valuable : cache.goods.valuables) report.valuable_ids.push_back(valuable.instance_id);
        for (const Item& item : cache.goods.items) {
            if (item.magic) report.magic_item_ids.push_back(item.instance_id);
        }
        game.emit(std::move(report));
    }
    game.dungeon.edit().caches.push_back(std::move(cache));
}

Item make_with_spells(Game& game, const MagicItem& kind, const std::vector<Id>& spell_ids) {
    Item item = make_magic_item(game, kind, tier_of(game));
    if (spell_ids.empty() || (kind.scroll_spells == 0 && !stores_spells(kind))) return item;
    Enchantment& writing = item.enchantment.edit();
    writing.spells.clear();
    for (const Id& id : spell_ids) writing.spells.push_back(game.catalog->spell(id));
    writing.spell_list = writing.spells.front()->list;
    return item;
}

void roll_area_treasure(Game& game, const Area& area) {
    if (!area.treasure || game.dungeon->holds(area, Fact::stocked)) return;
    game.dungeon.edit().record(area, Fact::stocked);
    Cache cache{*game.position()};
    if (area.treasure->unguarded) {
        roll_unguarded_treasure(game, area.level->number, tier_of(game), cache.goods);
        return lay_cache(game, std::move(cache), {"unguarded"});
    }
    for (const Text& letter : area.treasure->letters) {
        // An imported game may have a letter that means nothing.
        if (treasure_type(letter.view())) roll_treasure(game, letter.view().front(), tier_of(game), cache.goods);
    }
    lay_cache(game, std::move(cache), area.treasure->letters);
}

void roll_lair_hoard(Game& game, const Area& area) {
    if (!area.encounter || !area.encounter->hoard || game.dungeon->holds(area, Fact::hoarded)) return;
    game.dungeon.edit().record(area, Fact::hoarded);
    Cache cache{{area.level->index, area.cells.front()}};
    cache.guarded_by = area.index;
    std::vector<Text> letters;
    for (const KeyedMonster& line : area.encounter->monsters) {
        roll_lair_treasure(game, *game.catalog->monster(line.template_id), tier_of(game), cache.goods, letters);
    }
    lay_cache(game, std::move(cache), std::move(letters));
}

}  // namespace tenfoot
