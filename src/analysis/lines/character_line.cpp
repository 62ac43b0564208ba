#include "analysis/lines/character.hpp"
#include "analysis/lines/names.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "text/layout.hpp"

namespace tenfoot::lines {
namespace {

std::string spell_words(const Spell* spell) { return lower_case(spell->name.view()); }

std::string stack_words(const Item& item, const Catalog& catalog) {
    if (!item.magic) return item_words(*item.base, item.quantity, catalog);
    const Enchantment& magic = *item.enchantment;
    if (item.magic->scroll_spells > 0 && !magic.spells.empty())
        return "scroll of " + joined(magic.spells, " and ", spell_words);
    std::string words = item.magic->name.str();
    constexpr std::string_view any_suit = "Armour";
    if (const std::size_t place = words.find(any_suit); place != std::string::npos && item.base && item.base->ac)
        words.replace(place, any_suit.size(), item.base->name.view());
    if (item.magic->quantity) words = grouped(item.quantity) + ' ' + words;
    if (magic.charges) words += " (" + std::to_string(*magic.charges) + (magic.charges == 1 ? " charge)" : " charges)");
    return words;
}

void add_riches(std::vector<std::string>& parts, const Goods& goods) {
    for (const Denomination& coin : denominations) {
        if (goods.coins.*coin.count > 0)
            parts.push_back(grouped(goods.coins.*coin.count) + ' ' + std::string(coin.name));
    }
    for (const Valuable& valuable : goods.valuables) {
        const std::string name = valuable.name.empty() || same_name(valuable.name.view(), name_of(valuable.kind))
                                     ? std::string(name_of(valuable.kind))
                                     : valuable.name.str();
        parts.push_back(name + " worth " + grouped(valuable.value_gp) + " gp");
    }
}

}  // namespace

std::string goods_line(const Goods& goods, const Catalog& catalog) {
    std::vector<std::string> parts;
    add_riches(parts, goods);
    for (const Item& item : goods.items) parts.push_back(stack_words(item, catalog));
    return joined(parts, ", ", std::identity());
}

std::string character_line(const Creature& character, const Catalog& catalog) {
    const CharacterClass& calling = *character.character_class;
    const CreatureSheet& sheet = *character.sheet;
    const Goods& goods = *character.goods;
    std::vector<std::string> parts{lower_case(calling.name.view()) + ' ' + std::to_string(character.level),
                                   joined(sheet.scores.values, " ", [](int score) { return std::to_string(score); }),
                                   "hp " +
                                       (character.hp == character.max_hp ? "" : std::to_string(character.hp) + '/') +
                                       std::to_string(character.max_hp),
                                   std::string(name_of(character.alignment.value_or(Alignment::neutral)))};
    if (sheet.xp != calling.at(character.level).xp) parts.push_back("xp " + grouped(sheet.xp));
    if (!sheet.extra_languages.empty())
        parts.push_back("speaks " +
                        joined(sheet.extra_languages, " and ", [](const Id& id) { return spaced(id.view()); }));

    for (const Item& item : goods.items) {
        if (item.equipped()) parts.push_back(stack_words(item, catalog));
    }
    for (const Item& item : goods.items) {
        if (item.equipped()) continue;
        const bool would_be_worn =
            (item.magic || item.base->item_type <= ItemType::armour) && check_equip(character, item);
        parts.push_back(stack_words(item, catalog) + (would_be_worn ? " (packed)" : ""));
    }
    if (goods.items.empty()) parts.emplace_back("no gear");
    if (goods.coins.count() == 0) parts.emplace_back("0 gp");
    add_riches(parts, goods);

    const std::string ready = joined(sheet.memorized, " and ", [](const MemorizedSpell& held) {
        return held.reversed && held.spell->reversed_name ? lower_case(held.spell->reversed_name->view())
                                                          : spell_words(held.spell);
    });
    if (calling.spell_list && calling.at(character.level).slots(1) > 0)
        parts.push_back("spells " + (ready.empty() ? "none" : ready));
    const auto is_ready = [&](const Spell* spell) {
        return any_of(sheet.memorized, [&](const MemorizedSpell& held) { return held.spell == spell; });
    };
    if (!all_of(sheet.spell_book, is_ready)) parts.push_back("book " + joined(sheet.spell_book, " and ", spell_words));
    return sheet.name.str() + ": " + joined(parts, ", ", std::identity());
}

}  // namespace tenfoot::lines
