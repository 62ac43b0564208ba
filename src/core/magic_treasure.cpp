#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr int sentient_percent = 30;
constexpr int purposeful_mind = 12;  // Both the INT and the ego of a sword with a purpose.

int roll_sword_languages(Dice& dice) {
    int languages = 0;
    for (int owed = 1; owed > 0; --owed) {
        const int rolled = roll_on(treasure_tables().swords.languages, dice).value;
        languages += rolled;
        if (rolled == 0) owed += 2;
    }
    return languages;
}

void roll_sword_powers(SwordSentience& sword, const std::vector<SwordPowerRow>& table, std::vector<Id>& powers,
                       int owed, Dice& dice) {
    const auto on_offer = [&](const SwordPowerRow& row) {
        return !row.id.empty() && (row.repeats || !contains(powers, row.id));
    };
    for (; owed > 0 && any_of(table, on_offer); --owed) {
        const SwordPowerRow& row = roll_on(table, dice);
        if (row.extraordinary) {
            roll_sword_powers(sword, treasure_tables().swords.extraordinary_powers, sword.extraordinary_powers, 1,
                              dice);
        } else if (on_offer(row)) {
            powers.push_back(row.id);
        } else {
            owed += std::max(1, row.rolls_again);
        }
    }
}

std::optional<SwordSentience> roll_sentience(Dice& dice) {
    const SwordTables& tables = treasure_tables().swords;
    SwordSentience sword{.intelligence = purposeful_mind};
    if (dice.die(20) == 1) {
        sword.special_purpose = tables.purposes[dice.pick(tables.purposes.size())];
    } else if (dice.die(100) <= sentient_percent) {
        sword.intelligence = dice.roll(d6 + 6);
    } else {
        return std::nullopt;
    }
    const SwordMindRow& mind = row_for(tables.minds, sword.intelligence);
    sword.communication = mind.communication;
    sword.reading = mind.reading;
    if (mind.communication == "speech") sword.languages = roll_sword_languages(dice);
    sword.alignment = roll_on(tables.alignments, dice).alignment;
    roll_sword_powers(sword, tables.sensory_powers, sword.sensory_powers, mind.sensory, dice);
    roll_sword_powers(sword, tables.extraordinary_powers, sword.extraordinary_powers, mind.extraordinary, dice);
    sword.ego = sword.special_purpose ? purposeful_mind : dice.die(12);
    return sword;
}

std::optional<int> roll_charges(const MagicItem& kind, Dice& dice) {
    if (!kind.charges_rolled) return std::nullopt;
    const int rolled = std::max(0, dice.roll(*kind.charges_rolled));
    if (kind.fixed_charges == 0) return std::nullopt;
    return kind.fixed_charges.value_or(rolled);
}

Item roll_details(Scene& scene, const MagicItem& kind, const MagicItemRow& row, Tier tier) {
    Dice& dice = scene.dice[Stream::treasure];
    Item item{.base = kind.base, .magic = &kind, .instance_id = scene.ids.next(IdPrefix::magic_item)};
    if (kind.form == MagicForm::armour && !kind.base) {
        item.base = scene.catalog->equipment(roll_on(treasure_tables().armour_types, dice).item_id);
    }
    Enchantment& rolled = item.enchantment.edit();
    rolled.charges = roll_charges(kind, dice);
    // An author's or a referee's dice may come to less than nothing.
    if (const auto& quantity = row.quantity ? row.quantity : kind.quantity)
        item.quantity = std::max(1, dice.roll(*quantity));
    if (const auto& uses = row.uses ? row.uses : kind.uses) rolled.uses = std::max(0, dice.roll(*uses));
    if (kind.scroll_spells > 0) {
        const SpellList list = dice.die(4) == 1 ? SpellList::cleric : SpellList::magic_user;
        rolled.spell_list = list;
        while (std::ssize(rolled.spells) < kind.scroll_spells)
            rolled.spells.push_back(&roll_scroll_spell(scene, list, tier));
    }
    if (kind.category == MagicCategory::sword) rolled.sentience = roll_sentience(dice);
    return item;
}

}  // namespace

void roll_magic_item(Scene& scene, std::optional<MagicCategory> category, Tier tier, Goods& hoard) {
    Dice& dice = scene.dice[Stream::treasure];
    const MagicTables& tables = treasure_tables().magic[tier];
    const MagicItemRow& row =
        roll_on(tables.items[category ? *category : roll_on(tables.categories, dice).category], dice);
    for (const Id& id : row.item_ids) stow(hoard, roll_details(scene, *scene.catalog->magic_item(id), row, tier));
}

Item make_magic_item(Scene& scene, const MagicItem& kind, Tier tier) { return roll_details(scene, kind, {}, tier); }

const Spell& roll_scroll_spell(Scene& scene, SpellList list, Tier tier) {
    Dice& dice = scene.dice[Stream::treasure];
    const int level = roll_on(treasure_tables().magic[tier].scroll_levels, dice).level[list];
    const std::span<const Spell* const> spells = scene.catalog->spells(list, level);
    return *spells[dice.pick(spells.size())];
}

}  // namespace tenfoot
