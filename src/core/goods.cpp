#include "tenfoot/core/goods.hpp"

#include <unordered_map>

#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr int largest_stack = 1'000'000'000;

std::int64_t mundane_units(const Goods& goods, const Id& id) {
    std::int64_t units = 0;
    for (const Item& item : goods.items) units += !item.magic && item.base->id == id ? item.quantity : 0;
    return units;
}

Rejections not_carried(const Text& item) { return refuse(Why::item_not_carried, {{"item", item}}); }

}  // namespace

const Item* find_item(const Goods& goods, const Id& handle) {
    return first_where(goods.items, [&](const Item& item) { return item.handle() == handle; });
}

const Item* find_item(const Goods& goods, ItemTrait trait) {
    return first_where(goods.items, [&](const Item& item) { return !item.magic && item.is(trait); });
}

const Item* in_slot(const Goods& goods, Slot slot) {
    return first_where(goods.items, [&](const Item& item) { return item.slot == slot; });
}

const Valuable* find_valuable(const Goods& goods, const Id& instance_id) {
    return first_where(goods.valuables, [&](const Valuable& valuable) { return valuable.instance_id == instance_id; });
}

std::int64_t count_of_kind(const Goods& goods, const Id& kind_id) {
    std::int64_t units = 0;
    for (const Item& item : goods.items) units += item.kind_id() == kind_id ? item.quantity : 0;
    for (const Valuable& valuable : goods.valuables) units += valuable.authored_id == kind_id ? 1 : 0;
    return units;
}

std::vector<Id> ids_brought_by(const Creature& character) {
    std::vector<Id> ids;
    if (!character.id.empty()) ids.push_back(character.id);
    for (const Item& item : character.goods->items) {
        if (item.magic) ids.push_back(item.instance_id);
    }
    for (const Valuable& valuable : character.goods->valuables) ids.push_back(valuable.instance_id);
    return ids;
}

std::int64_t worth_cp(const Goods& goods) {
    std::int64_t worth = goods.coins.worth_cp();
    for (const Valuable& valuable : goods.valuables) worth += 100 * valuable.value_gp;
    return worth;
}

Item& stow(Goods& goods, Item item, Stacks stacks) {
    if (stacks == Stacks::merged && item.instance_id.empty()) {
        Item* same = first_where(goods.items, [&](const Item& stack) {
            return !stack.equipped() && stack.instance_id.empty() && stack.base == item.base &&
                   stack.quantity <= largest_stack - item.quantity;
        });
        if (same) {
            same->quantity += item.quantity;
            return *same;
        }
    }
    item.slot = Slot::pack;
    return *goods.items.insert(std::ranges::upper_bound(goods.items, Slot::pack, {}, &Item::slot), std::move(item));
}

void pour(Goods& to, Goods from, Stacks stacks) {
    for (Item& item : from.items) stow(to, std::move(item), stacks);
    add_coins(to.coins, from.coins);
    std::ranges::move(from.valuables, std::back_inserter(to.valuables));
}

void receive(Creature& holder, Goods goods, Stacks stacks) {
    pour(holder.goods.edit(), std::move(goods), stacks);
    refresh(holder);
}

void add_coins(Coins& purse, const Coins& more) {
    for (const Denomination& coin : denominations) {
        purse.*coin.count = std::min(purse.*coin.count + more.*coin.count, limits::wealth);
    }
}

Item take(Scene& scene, Creature& holder, const Item& stack, int units) {
    TF_ASSERT(units >= 0);
    const std::size_t place = holder.place_of(stack);
    Item taken = stack;
    taken.slot = Slot::pack;
    if (units < taken.quantity) {
        taken.quantity = units;
        holder.goods.edit().items[place].quantity -= units;
        // One arrow or torch the fewer changes nothing, unless everything is weighed.
        if (!taken.magic && holder.encumbrance != Encumbrance::detailed) return taken;
    } else {
        stop_sustaining(scene, taken);
        std::vector<Item>& items = holder.goods.edit().items;
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(place));
    }
    refresh(holder);
    return taken;
}

Rejections check_goods(const Creature& holder, std::span<const Id> ids, const Coins& coins) {
    if (const Item* sword = master_of(holder); sword && contains(ids, sword->instance_id))
        return refuse(Why::sword_in_control, {{"item", sword->instance_id}});
    TF_REQUIRE(check_goods(*holder.goods, ids, coins));
    if (holder.role != Role::retainer || !holder.living()) return {};
    for (const KitItem& own : holder.sheet->service->own_kit) {
        const std::int64_t wanted = std::ranges::count(ids, own.id);
        if (wanted > 0 && mundane_units(*holder.goods, own.id) - wanted < own.quantity)
            return refuse(Why::retainers_own_kit, {{"character", holder.id}, {"item", own.id}});
    }
    return {};
}

Rejections check_goods(const Goods& goods, std::span<const Id> ids, const Coins& coins) {
    std::optional<std::unordered_map<Id, std::int64_t, TextHash>> mentions;
    // The legal list asks this of each thing alone, and one needs no counting.
    const bool several = ids.size() > 1;
    if (several) mentions.emplace();
    SmallVector<Id, 4> mundane;
    for (const Id& id : ids) {
        const bool repeated = several && ++(*mentions)[id] > 1;
        const Item* item = find_item(goods, id);
        if (item && item->cursed_revealed) return refuse(Why::curse_stuck, {{"item", id}});
        const bool unique = item ? item->magic != nullptr : find_valuable(goods, id) != nullptr;
        if (unique && repeated) return not_carried(id);
        const bool is_there = !several && item && item->quantity > 0;
        if (!unique && !repeated && !is_there) mundane.push_back(id);
    }
    for (const Id& id : mundane) {
        if (mundane_units(goods, id) < (several ? (*mentions)[id] : 1)) return not_carried(id);
    }
    for (const Denomination& coin : denominations) {
        if (goods.coins.*coin.count < coins.*coin.count) return not_carried(coin.name);
    }
    return {};
}

Goods take_goods(Scene& scene, Creature& holder, std::span<const Id> ids, const Coins& coins) {
    Goods taken = take_goods(holder.goods.edit(), ids, coins);
    for (const Item& item : taken.items) stop_sustaining(scene, item);
    refresh(holder);
    return taken;
}

void pay(Coins& purse, std::int64_t price_cp) {
    std::int64_t owed = price_cp;
    for (auto coin = denominations.rbegin(); coin != denominations.rend() && owed > 0; ++coin) {
        const std::int64_t handed = std::min(purse.*coin->count, (owed + coin->worth_cp - 1) / coin->worth_cp);
        purse.*coin->count -= handed;
        owed -= handed * coin->worth_cp;
    }
    TF_ASSERT(owed <= 0);
    add_coins(purse, fewest_coins(-owed));
}

Coins fewest_coins(std::int64_t worth_cp) {
    Coins coins;
    for (const Denomination& coin : denominations) {
        coins.*coin.count = worth_cp / coin.worth_cp;
        worth_cp %= coin.worth_cp;
    }
    return coins;
}

Goods take_goods(Goods& from, std::span<const Id> ids, const Coins& coins) {
    Goods taken{.coins = coins};
    for (const Id& id : ids) {
        if (const Item* found = find_item(from, id)) {
            const auto stack = from.items.begin() + (found - from.items.data());
            Item unit = *stack;
            if (!unit.magic) unit.quantity = 1;
            if ((stack->quantity -= unit.quantity) == 0) from.items.erase(stack);
            stow(taken, std::move(unit), Stacks::merged);
        } else if (const Valuable* valuable = find_valuable(from, id)) {
            taken.valuables.push_back(*valuable);
            from.valuables.erase(from.valuables.begin() + (valuable - from.valuables.data()));
        }
    }
    for (const Denomination& coin : denominations) from.coins.*coin.count -= coins.*coin.count;
    return taken;
}

}  // namespace tenfoot
