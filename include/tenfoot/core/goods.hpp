#pragma once

#include <span>

#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/core/scene.hpp"

/// Finding, moving and paying for things. Whatever takes a creature refreshes it.
namespace tenfoot {

/// The first stack that commands would call `handle`, or null.
const Item* find_item(const Goods& goods, const Id& handle);
/// The first mundane stack with this trait, or null.
const Item* find_item(const Goods& goods, ItemTrait trait);
/// The first item in this slot, or null.
const Item* in_slot(const Goods& goods, Slot slot);
/// The gem or piece of jewellery with this id, or null.
const Valuable* find_valuable(const Goods& goods, const Id& instance_id);
/// Units of a catalog id, mundane or magic, in all stacks; or the valuables that an author gave this id.
std::int64_t count_of_kind(const Goods& goods, const Id& kind_id);
/// The ids that a character takes into a game: its own, if it has one, and those of its magic items and valuables.
std::vector<Id> ids_brought_by(const Creature& character);
/// Coins and valuables, in copper pieces.
std::int64_t worth_cp(const Goods& goods);

/// Whether mundane units join the first stack of their kind.
enum class Stacks : std::uint8_t { separate, merged };

/// Puts an item last in the pack.
Item& stow(Goods& goods, Item item, Stacks stacks = Stacks::separate);
/// The one way that goods change container: everything in `from` goes into the pack of `to`, in order.
void pour(Goods& to, Goods from, Stacks stacks);
void receive(Creature& holder, Goods goods, Stacks stacks);
/// Sums stop at `limits::wealth`.
void add_coins(Coins& purse, const Coins& more);

/// Takes `units` off one of the holder's stacks, and releases what it was sustaining. An emptied stack disappears.
Item take(Scene& scene, Creature& holder, const Item& stack, int units);

/// Whether the holder can part with these: one mundane unit, magic item or valuable for each id, and the coins.
Rejections check_goods(const Creature& holder, std::span<const Id> ids, const Coins& coins);
Rejections check_goods(const Goods& goods, std::span<const Id> ids, const Coins& coins);
/// Takes what `check_goods` allowed, in the order named.
Goods take_goods(Scene& scene, Creature& holder, std::span<const Id> ids, const Coins& coins);

Goods take_goods(Goods& from, std::span<const Id> ids, const Coins& coins);
/// So much, in as few coins as can be.
Coins fewest_coins(std::int64_t worth_cp);
/// Pays from a purse that is worth enough, smallest coins first, and takes change.
void pay(Coins& purse, std::int64_t price_cp);

/// Whether this class may work a rod, staff, wand or the like.
bool may_use(const CharacterClass& character_class, const MagicItem& item);
/// Whether this class may wear, wield or use the item at all. Gear and ammunition suit everyone, and a spell
/// scroll any caster.
bool suits(const CharacterClass& character_class, const Item& item);

/// The slot that an item of the pack would go to.
Checked<Slot> check_equip(const Creature& character, const Item& item);
/// Moves the whole stack to a slot, or back to the pack, and starts or stops what it does when worn.
void move_to_slot(Scene& scene, Creature& character, const Item& item, Slot slot);

}  // namespace tenfoot
