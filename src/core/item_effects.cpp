#include "core/item_effects.hpp"

#include "core/deeds.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

/// The unit goes first, so that it is the one that commands name.
Item& set_one_apart(Creature& holder, const Item& stack) {
    if (stack.magic || stack.quantity == 1) return holder.edit(stack);
    const auto place = static_cast<std::ptrdiff_t>(holder.place_of(stack));
    Item unit = stack;
    unit.quantity = 1;
    --holder.edit(stack).quantity;
    std::vector<Item>& items = holder.goods.edit().items;
    return *items.insert(items.begin() + place, std::move(unit));
}

}  // namespace

Id item_ref(const Creature& member, const Item& item) {
    return item.magic ? item.instance_id : Id("item:" + member.id.str() + ':' + item.handle().str());
}

Carried find_carried(const Scene& scene, const Id& ref) {
    constexpr std::string_view prefix = "item:";
    const std::string_view rest = ref.view().starts_with(prefix) ? ref.view().substr(prefix.size()) : "";
    for (const Creature& member : scene.party()) {
        // An id may hold a colon, so the name is matched and not split.
        const std::string_view name = member.id.view();
        const bool is_theirs = rest.starts_with(name) && rest.substr(name.size()).starts_with(':');
        const Id handle = is_theirs ? Id(rest.substr(name.size() + 1)) : ref;
        const Item* item =
            first_where(member.goods->items, [&](const Item& one) { return one.equipped() && one.handle() == handle; });
        if (!item) item = find_item(*member.goods, handle);
        if (item && (is_theirs || item->magic)) return {member.handle, item};
    }
    return {};
}

const Item* weapon_in_hand(const Creature& creature) {
    return first_where(creature.goods->items,
                       [](const Item& item) { return item.slot == Slot::wielded && is_weapon(item); });
}

void lay_on_item(Scene& scene, const Working& working, Creature& holder, const Item& stack) {
    Item& item = set_one_apart(holder, stack);
    EffectSpec spec = *working.power->effect;
    const bool invisible = std::exchange(spec.condition, std::nullopt) == Condition::invisible;
    spec.stacking = Stacking::stack;
    Terms terms = terms_of(working, false);
    terms.modifiers = {};
    Effect& effect = *attach(scene, holder.id, spec, terms);

    // A mundane item has no id of its own, so it takes that of the first spell that is laid on it.
    if (item.instance_id.empty()) item.instance_id = effect.id;
    kept::OnItem on{item.instance_id, item.handle(), working.power->modifiers, invisible};
    for (Modifier& modifier : on.modifiers) modifier.item_id = item.instance_id;
    effect.memory = std::move(on);
    move_effect(scene, effect, holder.id);
}

}  // namespace tenfoot
