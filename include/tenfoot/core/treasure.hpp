#pragma once

#include "tenfoot/detail/core/scene.hpp"

/// Rolling treasure, on the `treasure` stream. Gems, jewellery and magic items take their ids from the scene.
namespace tenfoot {

constexpr Tier tier_at(int level) { return level >= 4 ? Tier::expert : Tier::basic; }
/// That of the living member of the highest level.
Tier tier_of(const Scene& scene);

/// Rolls one treasure type, `A` to `V`, into `hoard`.
void roll_treasure(Scene& scene, char letter, Tier tier, Goods& hoard);
/// Rolls the treasure that a map leads to into `hoard`. False if `map` is not a treasure map.
bool roll_map_hoard(Scene& scene, const MagicItem& map, Tier tier, Goods& hoard);
/// Rolls what one monster has on it: its types P to T.
Goods roll_carried_treasure(Scene& scene, const MonsterTemplate& kind, Tier tier);
/// Rolls the gold that one has with it only when it wanders.
Coins roll_travelling_gold(Scene& scene, const MonsterTemplate& kind);
/// Rolls what a group of monsters shares: its types U and V.
Goods roll_group_treasure(Scene& scene, const MonsterTemplate& kind, Tier tier);
/// Rolls one keyed line's part of its lair's hoard into `hoard`, and appends the letters rolled to `letters`.
void roll_lair_treasure(Scene& scene, const MonsterTemplate& kind, Tier tier, Goods& hoard, std::vector<Text>& letters);
/// Rolls what lies in an empty or trapped room of this dungeon level into `hoard`.
void roll_unguarded_treasure(Scene& scene, int dungeon_level, Tier tier, Goods& hoard);
/// Rolls one magic item, or a suit and its shield, into `hoard`.
void roll_magic_item(Scene& scene, std::optional<MagicCategory> category, Tier tier, Goods& hoard);
Valuable roll_valuable(Scene& scene, ValuableKind kind);
/// Rolls the details of an item that an author placed.
Item make_magic_item(Scene& scene, const MagicItem& kind, Tier tier);
/// One spell, as for a scroll.
const Spell& roll_scroll_spell(Scene& scene, SpellList list, Tier tier);

}  // namespace tenfoot
