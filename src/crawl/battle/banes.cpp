/// The ordinary things that serve against particular monsters.

#include "crawl/battle/round.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/saves.hpp"

namespace tenfoot {

namespace {

const Item* bane_named(const Creature& member, const BattleDeclaration& declared) {
    const Item* item = declared.item_id ? find_item(*member.goods, *declared.item_id) : nullptr;
    return item && (item->is(ItemTrait::wolfsbane) || item->is(ItemTrait::holy_symbol)) ? item : nullptr;
}

/// SRD, Lycanthrope: the herb does no damage, but one that it hits saves or flees.
void strike_with_wolfsbane(Game& game, const Order& order, const Item& herb) {
    Creature& member = game[order.actor];
    const Group& group = group_at(game, order.group);
    if (group.left || !check_blow(game, member, mark_in(game, group, order.target), nullptr).empty()) return;
    const Creature* reached = target_in(game, group, member, order.target);
    if (!reached) return;

    Creature& target = game[reached->handle];
    if (roll_to_hit(game, member, target, {.name = &herb.name()}).hit && shuns(target, Bane::wolfsbane))
        afflict(game, target, Affliction::fear, {.save = SaveCategory::death});
    release_marked(game, member.id, {Mark::invisibility});
}

}  // namespace

Rejections check_mirror(const Game& game, const Creature& member) {
    if (!find_item(*member.goods, ItemTrait::mirror))
        return refuse(Why::item_not_carried, {{"item", Text(name_of(ItemTrait::mirror))}});
    return check_light(game, member);
}

bool names_bane(const Creature& member, const BattleDeclaration& declared) {
    return bane_named(member, declared) != nullptr;
}

Rejections check_brandishing(const Game& game, Order& order) {
    const Creature& member = game[order.actor];
    const BattleDeclaration& declared = *order.declared;
    if (bane_named(member, declared)->is(ItemTrait::holy_symbol)) return {};

    TF_TRY(group, check_quarry(game, order));
    order.group = place_of(game, *group);
    return check_melee(game, member, *group, order.target);
}

void brandish(Game& game, const Order& order) {
    const Item* bane = bane_named(game[order.actor], *order.declared);
    if (bane && bane->is(ItemTrait::wolfsbane)) strike_with_wolfsbane(game, order, *bane);
}

[[gnu::noinline]] bool is_repelled(Game& game, Creature& monster, const Creature& victim) {
    if (!shuns(monster, Bane::garlic) || !find_item(*victim.goods, ItemTrait::garlic)) return false;
    if (save(game, monster, {.category = SaveCategory::death}, Stream::combat)) return false;
    announce(game, monster, "shuns", &victim);
    return true;
}

}  // namespace tenfoot
