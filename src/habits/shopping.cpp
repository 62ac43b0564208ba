#include "habits/shopping.hpp"

#include <functional>

#include "habits/money.hpp"
#include "tenfoot/core/goods.hpp"

namespace tenfoot {
namespace {

constexpr int days_to_provide_for = 3;
constexpr int days_to_provide_for_on_a_map = 7;
constexpr int spare_lights = 6;
constexpr int half_a_quiver = 10;

using Wares = std::span<const Equipment* const>;

int units_of(const MemberView& member, EnumSet<ItemTrait> traits) {
    int units = 0;
    for (const ItemView& item : member.inventory().items())
        units += item.base() && item.base()->traits.has_any(traits) ? item.count() : 0;
    return units;
}

template <class Predicate>
const Equipment* ware_where(Wares wares, Predicate wanted) {
    const auto* found = first_where(wares, [&](const Equipment* ware) { return wanted(*ware); });
    return found ? *found : nullptr;
}

/// What the member's bow or sling shoots, if they are running short of it; or null.
const Equipment* ammunition_wanted(const MemberView& member, Wares wares) {
    const ItemViews items = member.inventory().items();
    const ItemView* bow = first_where(items, [](const ItemView& item) {
        return item.equipped() && item.base() && item.base()->traits.has(ItemTrait::launcher);
    });
    if (!bow) return nullptr;
    const auto fits = [&](const Equipment& kind) {
        return kind.material == Material::standard && contains(kind.fired_by, bow->base()->id);
    };
    const bool stocked = any_of(items, [&](const ItemView& item) {
        return item.base() && fits(*item.base()) && item.count() >= half_a_quiver;
    });
    return stocked ? nullptr : ware_where(wares, fits);
}

}  // namespace

bool would_equip(const MemberView& member, const Equipment& ware) {
    const auto is_as_good = [&](const ItemView& item) {
        if (!item.equipped() || !item.base()) return false;
        if (ware.ac) return item.base()->ac && (item.form() || *item.base()->ac <= *ware.ac);
        return ware.is_shield() ? item.base()->is_shield() : item.id() == ware.id;
    };
    return ware.item_type <= ItemType::armour && !any_of(member.inventory().items(), is_as_good);
}

bool buy(Player& player, const MemberView& buyer, const Equipment& ware) {
    if (!player.view().town_offers(ServiceKind::outfitter)) return false;
    if (!raise(player, buyer, ware.cost_gp) || !player.offer(PurchaseEquipment{buyer.id(), {ware.id}})) return false;
    if (would_equip(buyer, ware)) player.offer(EquipItem{buyer.id(), ware.id});
    return true;
}

SmallVector<Want, 8> shopping_list(const PlayerView& view) {
    SmallVector<Want, 8> list;
    if (!view.town_offers(ServiceKind::outfitter)) return list;
    const Wares wares = view.wares();
    const auto want = [&](const MemberView& buyer, ItemTrait trait) {
        const Equipment* ware = ware_where(wares, [&](const Equipment& each) { return each.traits.has(trait); });
        if (ware) list.push_back({buyer, ware});
    };
    const MemberViews party = view.party();
    const auto has_tinder = [](const MemberView& one) { return one.able() && units_of(one, {ItemTrait::tinder}) > 0; };
    const MemberView* kindler = first_where(party, has_tinder);
    if (!kindler && (kindler = first_where(party, std::mem_fn(&MemberView::able)))) want(*kindler, ItemTrait::tinder);
    if (kindler && (units_of(*kindler, {ItemTrait::torch}) == 0 || view.supplies().torches < spare_lights))
        want(*kindler, ItemTrait::torch);

    for (const MemberView& member : party) {
        if (!member.able()) continue;
        if (units_of(member, {ItemTrait::standard_ration, ItemTrait::iron_ration}) <
            (view.travel() ? days_to_provide_for_on_a_map : days_to_provide_for))
            want(member, ItemTrait::standard_ration);
        if (view.travel() && units_of(member, {ItemTrait::water}) == 0) want(member, ItemTrait::water);
        if (const Equipment* shot = view.rules().count_ammunition ? ammunition_wanted(member, wares) : nullptr)
            list.push_back({member, shot});
        const bool needs_symbol = view.rules().caster_requirements && member.character_class().turns_undead;
        if (needs_symbol && units_of(member, {ItemTrait::holy_symbol}) == 0) want(member, ItemTrait::holy_symbol);
    }
    return list;
}

void restock(Player& player) {
    for (const Want& want : shopping_list(player.view())) buy(player, want.buyer, *want.ware);
}

void buy_armour(Player& player, const MemberView& buyer, std::int64_t most_gp) {
    const Equipment* best = nullptr;
    for (const Equipment* ware : player.view().wares()) {
        if (!ware->ac || ware->cost_gp > most_gp || (best && best->ac <= ware->ac)) continue;
        if (suits(buyer.character_class(), {.base = ware})) best = ware;
    }
    if (best && would_equip(buyer, *best)) buy(player, buyer, *best);
}

void buy_kit(Player& player, const MemberView& buyer) {
    const Wares wares = player.view().wares();
    const auto named = [&](const Id& id) {
        return ware_where(wares, [&](const Equipment& one) { return one.id == id; });
    };
    const auto buy_alone = [&](const Equipment* ware) {
        return ware && ware->cost_gp <= means_gp(buyer) && buy(player, buyer, *ware);
    };
    const Kit& kit = buyer.character_class().ready_kit;
    std::vector<const Equipment*> wanted;
    for (const Id& id : kit.equipped) wanted.push_back(named(id));
    for (const KitItem& stack : kit.pack) wanted.push_back(named(stack.id));
    std::erase(wanted, nullptr);

    // A weapon, a light and a holy symbol come before armour, and everything else after it.
    const auto* weapon = first_where(wanted, [](const Equipment* ware) { return ware->fights.has_value(); });
    const auto is_vital = [&](const Equipment* ware) {
        return (weapon && ware == *weapon) ||
               ware->traits.has_any({ItemTrait::torch, ItemTrait::tinder, ItemTrait::holy_symbol});
    };
    for (const Equipment* ware : wanted) {
        if (is_vital(ware)) buy_alone(ware);
    }
    if (const Equipment* wished = kit.armour ? named(*kit.armour) : nullptr)
        buy_armour(player, buyer, std::min(wished->cost_gp, means_gp(buyer)));
    for (const Equipment* ware : wanted) {
        if (!is_vital(ware)) buy_alone(ware);
    }
}

}  // namespace tenfoot
