#include "crawl/legal/candidates.hpp"

namespace tenfoot {
namespace {

/// It adds nothing, but is magical, and so the item keeps the id by which orders name it.
const MagicItem& unknown_magic(MagicForm form) {
    static const auto of_each_form = [] {
        EnumArray<MagicForm, MagicItem> all;
        for (const MagicForm each : values_of<MagicForm>) all[each].form = each;
        return all;
    }();
    return of_each_form[form];
}

}  // namespace

void forget_secrets_of_goods(Creature& member) {
    constexpr int likely_charges = 3;
    if (!any_of(member.goods->items, [](const Item& item) { return item.magic; })) return;
    std::vector<Item>& items = member.goods.edit().items;
    std::erase_if(items, [](const Item& item) { return item.magic && !item.identified && !item.base; });
    for (Item& item : items) {
        if (!item.magic) continue;
        item.magic = item.identified ? item.seeming() : &unknown_magic(item.magic->form);
        Enchantment& own = item.enchantment.edit();
        if (!item.identified) own = {};
        if (own.charges > 0) own.charges = likely_charges;
        if (own.uses > 0) own.uses = likely_charges;
        own.sentience.reset();
        own.memory.reset();
    }
}

}  // namespace tenfoot
