#include "tenfoot/core/treasure.hpp"

#include "base/suggest.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr DiceExpr jewellery_gp{3, 6, 0, 100};

Valuable roll_gem(Scene& scene) {
    const int value = roll_on(treasure_tables().gem_values, scene.dice[Stream::treasure]).value;
    return {scene.ids.next(IdPrefix::valuable), ValuableKind::gem, "Gem", value,
            character_tables().treasure_weights[TreasureKind::gem]};
}

Valuable roll_jewellery(Scene& scene) {
    const int value = scene.dice[Stream::treasure].roll(jewellery_gp);
    return {scene.ids.next(IdPrefix::valuable), ValuableKind::jewellery, "Jewellery", value,
            character_tables().treasure_weights[TreasureKind::jewellery]};
}

MagicCategory roll_category(const TreasureClause& clause, Tier tier, Dice& dice) {
    if (clause.among.size() == 1) return clause.among.front();
    if (!clause.among.empty()) return clause.among[dice.pick(clause.among.size())];
    for (;;) {
        const MagicCategory category = roll_on(treasure_tables().magic[tier].categories, dice).category;
        if (category != clause.except) return category;
    }
}

void roll_clause(Scene& scene, const TreasureClause& clause, Tier tier, Goods& hoard) {
    Dice& dice = scene.dice[Stream::treasure];
    const int amount = dice.roll(clause.amount);
    switch (clause.kind) {
        case Loot::cp: return add_coins(hoard.coins, {.cp = amount});
        case Loot::sp: return add_coins(hoard.coins, {.sp = amount});
        case Loot::ep: return add_coins(hoard.coins, {.ep = amount});
        case Loot::gp: return add_coins(hoard.coins, {.gp = amount});
        case Loot::pp: return add_coins(hoard.coins, {.pp = amount});
        case Loot::gems:
            for (int i = 0; i < amount; ++i) hoard.valuables.push_back(roll_gem(scene));
            return;
        case Loot::jewellery:
            for (int i = 0; i < amount; ++i) hoard.valuables.push_back(roll_jewellery(scene));
            return;
        case Loot::magic:
            for (int i = 0; i < amount; ++i) roll_magic_item(scene, roll_category(clause, tier, dice), tier, hoard);
            return;
    }
}

void roll_entries(Scene& scene, const std::vector<TreasureEntry>& entries, Tier tier, Goods& hoard) {
    for (const TreasureEntry& entry : entries) {
        if (entry.percent && scene.dice[Stream::treasure].die(100) > *entry.percent) continue;
        for (const TreasureClause& clause : entry.goods) roll_clause(scene, clause, tier, hoard);
    }
}

Coins roll_gold(Scene& scene, const MonsterTemplate& kind, bool in_lair) {
    const std::optional<mechanic::HasGold>& gold = kind.mechanics.has_gold;
    if (!gold || gold->in_lair != in_lair) return {};
    Dice& dice = scene.dice[Stream::treasure];
    if (gold->percent < 100 && dice.die(100) > gold->percent) return {};
    return {.gp = std::max(0, dice.roll(gold->gp))};
}

/// Rolls those of a monster's letters that run from `first` to `last`.
Goods roll_letters_between(Scene& scene, const TreasureRef& column, char first, char last, Tier tier) {
    Goods goods;
    for (const Text& text : column.letters) {
        const char letter = text.view().front();
        if (letter < first || letter > last) continue;
        for (int i = 0; i < column.multiplier; ++i) roll_treasure(scene, letter, tier, goods);
    }
    return goods;
}

}  // namespace

Tier tier_of(const Scene& scene) {
    int highest = 1;
    for (const Creature& member : scene.party()) highest = std::max(highest, member.living() ? member.level : 1);
    return tier_at(highest);
}

void roll_treasure(Scene& scene, char letter, Tier tier, Goods& hoard) {
    const std::string_view name(&letter, 1);
    const TreasureType* type = treasure_type(name);
    if (!type) throw ContentValidationError("a treasure type is a capital from A to V, not " + quote(name));
    roll_entries(scene, type->entries, tier, hoard);
}

bool roll_map_hoard(Scene& scene, const MagicItem& map, Tier tier, Goods& hoard) {
    const TreasureType* type = find_by_id(treasure_tables().map_hoards, map.id);
    if (type) roll_entries(scene, type->entries, tier, hoard);
    return type != nullptr;
}

Goods roll_carried_treasure(Scene& scene, const MonsterTemplate& kind, Tier tier) {
    return roll_letters_between(scene, kind.treasure, 'P', 'T', tier);
}

Coins roll_travelling_gold(Scene& scene, const MonsterTemplate& kind) { return roll_gold(scene, kind, false); }

Goods roll_group_treasure(Scene& scene, const MonsterTemplate& kind, Tier tier) {
    return roll_letters_between(scene, kind.treasure, 'U', 'V', tier);
}

void roll_lair_treasure(Scene& scene, const MonsterTemplate& kind, Tier tier, Goods& hoard,
                        std::vector<Text>& letters) {
    const TreasureRef& column = kind.treasure;
    const auto roll = [&](const Text& letter) {
        Goods part;
        roll_treasure(scene, letter.view().front(), tier, part);
        for (const Denomination& coin : denominations) part.coins.*coin.count /= kind.hoard_divisor;
        part.valuables.resize(part.valuables.size() / static_cast<std::size_t>(kind.hoard_divisor));
        pour(hoard, std::move(part), Stacks::separate);
        letters.push_back(letter);
    };
    for (int i = 0; i < column.multiplier; ++i) {
        for (const Text& letter : column.letters) {
            if (letter.view() < "P") roll(letter);
        }
        std::ranges::for_each(column.parenthetical, roll);
    }
    add_coins(hoard.coins, {.gp = column.extra_gp});
    add_coins(hoard.coins, roll_gold(scene, kind, true));
}

Valuable roll_valuable(Scene& scene, ValuableKind kind) {
    return kind == ValuableKind::gem ? roll_gem(scene) : roll_jewellery(scene);
}

void roll_unguarded_treasure(Scene& scene, int dungeon_level, Tier tier, Goods& hoard) {
    roll_entries(scene, row_for(treasure_tables().unguarded, dungeon_level).entries, tier, hoard);
}

}  // namespace tenfoot
