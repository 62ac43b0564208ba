#include "tenfoot/core/npc_parties.hpp"

#include "core/equipping.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/catalog/wilderness_tables.hpp"

namespace tenfoot {
namespace {

constexpr int magic_percent_per_level = 5;

void roll_npc_spells(Creature& npc, SpellList list, const Catalog& catalog, Dice& dice) {
    const CharacterClass& calling = *npc.character_class;
    for (int level = 1; level <= highest_spell_level; ++level) {
        const std::span<const Spell* const> spells =
            calling.own_list.empty() ? catalog.spells(list, level) : catalog.spells_for(calling, level);
        for (int slot = 0; slot < calling.at(npc.level).slots(level) && !spells.empty(); ++slot) {
            const Spell* spell = spells[dice.pick(spells.size())];
            npc.sheet.edit().memorized.push_back({spell});
            if (calling.spell_book && !contains(npc.sheet->spell_book, spell))
                npc.sheet.edit().spell_book.push_back(spell);
        }
    }
}

Creature outfit_npc(Scene& scene, const CharacterClass& calling, int level, Tier kind) {
    Dice& dice = scene.dice[Stream::npc_party];

    Creature npc = roll_adventurer(calling, level, roll_scores(dice), *scene.catalog, dice);
    npc.id = scene.ids.next(IdPrefix::npc);
    npc.sheet.edit().name = calling.name;
    issue_kit(npc, calling.npc_kit, kind, *scene.catalog);
    return npc;
}

Alignment roll_npc_alignment(Scene& scene) {
    return roll_on(dungeon_tables().npc_alignments, scene.dice[Stream::npc_party]).alignment;
}

void add_npc(Scene& scene, NpcParty& party, const Id& class_id, const DiceExpr& levels, Tier kind) {
    const CharacterClass& calling = *scene.catalog->character_class(class_id);
    Creature& npc =
        party.members.emplace_back(outfit_npc(scene, calling, scene.dice[Stream::npc_party].roll(levels), kind));
    npc.sheet.edit().name = calling.name.str() + " adventurer " + std::to_string(party.members.size());
    npc.alignment = party.alignment;
}

bool rolls_for(const CharacterClass& calling, MagicCategory category, const Catalog& catalog) {
    switch (category) {
        case MagicCategory::armour: return !calling.allowed_armour || !calling.allowed_armour->empty();
        case MagicCategory::sword: return suits(calling, {.base = catalog.equipment("sword")});
        case MagicCategory::rod_staff_wand:
        case MagicCategory::scroll: return calling.spell_list.has_value();
        default: return true;
    }
}

bool keeps(const CharacterClass& calling, const Item& item) {
    // A class with a short list of weapons has no bow on it.
    return item.magic->form == MagicForm::ammunition ? !calling.allowed_weapons : suits(calling, item);
}

/// Its owner takes a cursed item for a +1 one.
int seeming_bonus(const Item& item) { return item.magic && item.magic->cursed ? 1 : item.bonus(); }

int seeming_protection(const Item& piece) {
    return seeming_bonus(piece) +
           (piece.base->is_shield() ? piece.base->ac_bonus.value_or(0) : 9 - piece.base->ac.value_or(9));
}

void wear_if_better(Goods& goods, const Item& piece) {
    const Slot slot = slot_for(*piece.base);
    if (slot == Slot::shield && wields_two_handed(goods)) return;
    const Item* worn = in_slot(goods, slot);
    if (seeming_protection(piece) > (worn ? seeming_protection(*worn) : 0)) reslot(goods, piece, slot);
}

/// The first of the stacks that are `wanted` with the highest `merit`, or null.
template <class Wanted, class Merit>
const Item* best_item(const Goods& goods, Wanted wanted, Merit merit) {
    const Item* best = nullptr;
    for (const Item& item : goods.items) {
        if (item.base && wanted(item) && (!best || merit(item) > merit(*best))) best = &item;
    }
    return best;
}

void wield_best(Goods& goods, bool melee) {
    const auto is_such_a_weapon = [&](const Item& item) {
        if (!item.base || item.base->item_type != ItemType::weapon) return false;
        const bool only_a_device = item.magic && item.magic->form == MagicForm::staff && item.bonus() == 0;
        return !only_a_device && item.base->qualities.has(WeaponQuality::melee) == melee;
    };
    const bool shielded = in_slot(goods, Slot::shield) != nullptr;
    const Item* best = best_item(
        goods, [&](const Item& item) { return is_such_a_weapon(item) && !(shielded && is_two_handed(*item.base)); },
        [](const Item& item) {
            return std::tuple(seeming_bonus(item), item.base->damage.value_or(d6).sides, item.equipped());
        });
    if (!best) return;
    const Id chosen = reslot(goods, *best, Slot::wielded).handle();
    const Item* old = first_where(goods.items, [&](const Item& item) {
        return item.equipped() && is_such_a_weapon(item) && item.handle() != chosen;
    });
    if (old) reslot(goods, *old, Slot::pack);
}

void roll_npc_magic(Scene& scene, Creature& npc) {
    Goods& goods = npc.goods.edit();
    for (const MagicCategory category : values_of<MagicCategory>) {
        if (!rolls_for(*npc.character_class, category, *scene.catalog)) continue;
        if (scene.dice[Stream::treasure].die(100) > magic_percent_per_level * npc.level) continue;
        Goods found;
        roll_magic_item(scene, category, Tier::expert, found);
        for (Item& item : found.items) {
            if (!keeps(*npc.character_class, item)) continue;
            const Item& kept = stow(goods, std::move(item));
            if (category == MagicCategory::armour) wear_if_better(goods, kept);
        }
    }
    wield_best(goods, true);
    wield_best(goods, false);
    const auto spare_shield = [](const Item& item) { return !item.equipped() && item.base->is_shield(); };
    if (const Item* shield = best_item(goods, spare_shield, seeming_protection)) wear_if_better(goods, *shield);
    refresh(npc);
}

void roll_belongings(Scene& scene, NpcParty& party, Tier kind) {
    if (kind == Tier::expert) {
        for (Creature& npc : party.members) roll_npc_magic(scene, npc);
    }
    roll_treasure(scene, 'U', kind, party.treasure);
    roll_treasure(scene, 'V', kind, party.treasure);
}

}  // namespace

Creature roll_adventurer(const CharacterClass& calling, int level, const AbilityScores& scores, const Catalog& catalog,
                         Dice& dice) {
    Creature npc = roll_novice(calling, scores, {}, dice);
    start_at_level(npc, level, dice);
    if (calling.spell_list) roll_npc_spells(npc, *calling.spell_list, catalog, dice);
    return npc;
}

std::optional<Creature> roll_escort(Scene& scene, const mechanic::HasEscort& escort, int band) {
    Dice& dice = scene.dice[Stream::npc_party];
    const CharacterClass* calling = scene.catalog->character_class(escort.class_id);
    if (!calling || band < escort.band || (escort.percent < 100 && dice.die(100) > escort.percent)) return std::nullopt;

    const int level = std::min(escort.levels[dice.pick(escort.levels.size())], calling->max_level());
    Creature npc = outfit_npc(scene, *calling, level, tier_at(level));
    if (escort.magic) roll_npc_magic(scene, npc);
    return npc;
}

NpcParty roll_npc_party(Scene& scene, Tier kind, int count) {
    NpcParty party{roll_npc_alignment(scene)};
    for (int made = 0; made < count; ++made) {
        const NpcClassRow& row = roll_on(dungeon_tables().npc_classes, scene.dice[Stream::npc_party]);
        add_npc(scene, party, row.class_id, kind == Tier::basic ? row.basic : row.expert, kind);
    }
    roll_belongings(scene, party, kind);
    return party;
}

NpcParty roll_npc_party(Scene& scene, const LedParty& led) {
    Dice& dice = scene.dice[Stream::npc_party];
    NpcParty party{roll_npc_alignment(scene)};
    for (const PartyRank& rank : led.ranks) {
        const Alignment alignment = rank.hired ? roll_npc_alignment(scene) : party.alignment;
        for (int left = dice.roll(rank.count); left > 0; --left) {
            const Id& calling =
                rank.class_id.empty() ? roll_on(dungeon_tables().npc_classes, dice).class_id : rank.class_id;
            add_npc(scene, party, calling, rank.level, Tier::expert);
            party.members.back().alignment = alignment;
        }
    }
    roll_belongings(scene, party, Tier::expert);
    return party;
}

}  // namespace tenfoot
