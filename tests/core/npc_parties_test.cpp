#include "tenfoot/core/npc_parties.hpp"

#include <gtest/gtest.h>

#include "support/characters.hpp"
#include "support/script.hpp"
#include "support/vectors.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::test {
namespace {

void expect_npc(const Creature& npc, const wire::Json& known) {
    EXPECT_EQ(npc.character_class->id, known["class_id"].text);
    EXPECT_EQ(npc.level, known["level"].integer());
    EXPECT_EQ(npc.hp, known["hp"].integer());
    EXPECT_EQ(npc.now.armour_class, known["ac"].integer());
    EXPECT_EQ(xp_value(npc), known["defeat_xp"].integer());
    EXPECT_TRUE(std::ranges::equal(npc.sheet->scores.values, ints_of(known["scores"])));
    for (const Slot slot : values_of<Slot>) EXPECT_EQ(handles_in(*npc.goods, slot), known[name_of(slot)].text.view());

    std::string spells;
    for (const MemorizedSpell& held : npc.sheet->memorized)
        spells += (spells.empty() ? "" : " ") + held.spell->id.str();
    EXPECT_EQ(spells, known["spells"].text.view());

    std::vector<Item> magic = npc.goods->items;
    std::erase_if(magic, [](const Item& item) { return !item.magic; });
    std::ranges::sort(magic, {}, &Item::instance_id);
    EXPECT_EQ(canonical(magic_items_json(magic)), canonical(known["items"]));
}

/// Whether any of some hundreds of seasoned adventurers is `such`.
template <class Such>
bool some_expert(Such such) {
    static const NpcParty crowd = [] {
        Scene scene(5);
        return roll_npc_party(scene, Tier::expert, 800);
    }();
    return any_of(crowd.members, such);
}

bool has_magic(const Creature& npc, Slot slot, MagicForm form) {
    return any_of(npc.goods->items,
                  [&](const Item& item) { return item.slot == slot && item.magic && item.magic->form == form; });
}

TEST(NpcParties, AreRolledAndOutfittedAsTheKnownAnswers) {
    for (const wire::Json& known : known_answers("npc", "parties")) {
        SCOPED_TRACE("seed " + known["seed"].text.str());
        Scene scene(seed_of(known));
        const NpcParty party = roll_npc_party(scene, enum_of<Tier>(known["kind"].text), int_of(known["count"]));
        EXPECT_EQ(name_of(party.alignment), known["alignment"].text.view());
        ASSERT_EQ(party.members.size(), known["members"].items.size());
        for (std::size_t i = 0; i < party.members.size(); ++i) expect_npc(party.members[i], known["members"].items[i]);
        expect_treasure(party.treasure, known["treasure"]);
        for (const Stream stream : {Stream::npc_party, Stream::treasure}) {
            EXPECT_EQ(next_in_hex(scene.dice[stream]), known["next"][name_of(stream)].text.view());
        }
    }
}

TEST(NpcParties, FollowTheBooksTables) {
    EXPECT_EQ(npc_party_size(Tier::basic), d4 + 4);
    EXPECT_EQ(npc_party_size(Tier::expert), d6 + 3);
    const std::pair<Id, int> classes[] = {{"cleric", 3},  {"dwarf", 6},    {"elf", 2},        {"fighter", 3},
                                          {"fighter", 5}, {"halfling", 2}, {"magic_user", 3}, {"thief", 4}};
    for (int roll = 1; roll <= 8; ++roll) {
        const NpcClassRow& row = row_for(dungeon_tables().npc_classes, roll);
        EXPECT_EQ(std::tuple(row.class_id, row.basic, row.expert),
                  std::tuple(classes[roll - 1].first, d3, d6 + classes[roll - 1].second));
    }
    for (int roll = 1; roll <= 6; ++roll)
        EXPECT_EQ(row_for(dungeon_tables().npc_alignments, roll).alignment,
                  values_of<Alignment>[static_cast<std::size_t>(roll - 1) / 2]);
}

TEST(NpcParties, HaveGearSpellsAndTypesUAndVAndExpertsFivePercentALevelOfEachMagic) {
    // A chaotic magic-user of level 4, with four spells. Of the six tables that suit one, only potions gives anything.
    const Script character{{d6, 5}, {d8, 7}, {d6, 1}, {18 * d6, 4}, {4 * d4, 2}, {4 * d12, 1}};
    const Script magic{{d100, 21}, {d100, 20}, {d100, 1}, {4 * d100, 21}};
    const Script treasure{{d100, 10}, {d100, 7}, {5 * d100, 100}, {d100, 10}, {d100, 9}, {6 * d100, 100}};
    Scene scene;
    ExactDice dice(character + magic + treasure);
    scene.dice.follow(&dice);
    const NpcParty party = roll_npc_party(scene, Tier::expert, 1);
    const Creature& mage = party.members.at(0);
    EXPECT_EQ(std::tuple(mage.alignment, mage.level, mage.sheet->memorized.size()),
              std::tuple(Alignment::chaotic, 4, 4U));
    EXPECT_TRUE(in_slot(*mage.goods, Slot::wielded));
    EXPECT_TRUE(has_magic(mage, Slot::pack, MagicForm::potion));
    EXPECT_EQ(party.treasure.coins, (Coins{.sp = 9, .cp = 7}));
}

TEST(NpcParties, AMemberIsNamedForItsClassAndPlace) {
    Scene scene;
    const Creature third = roll_npc_party(scene, Tier::basic, 3).members.back();
    EXPECT_EQ(third.id.view(), "npc-0003");
    EXPECT_EQ(third.sheet->name.view(), third.character_class->name.str() + " adventurer 3");
}

TEST(NpcParties, WieldTheirBestWeaponAndNotTheKits) {
    const auto has_magic_sword_in = [](const Creature& npc, Slot slot) {
        return any_of(npc.goods->items,
                      [&](const Item& item) { return item.slot == slot && item.enchantment->sentience; });
    };
    EXPECT_TRUE(some_expert([&](const Creature& npc) { return has_magic_sword_in(npc, Slot::wielded); }));
    EXPECT_FALSE(some_expert([&](const Creature& npc) {
        return has_magic_sword_in(npc, Slot::pack) && !has_magic(npc, Slot::wielded, MagicForm::weapon);
    }));
}

TEST(NpcParties, KeepWhatTheirHandsHaveNoRoomFor) {
    EXPECT_TRUE(some_expert([](const Creature& npc) { return has_magic(npc, Slot::pack, MagicForm::ammunition); }));
    EXPECT_TRUE(some_expert([](const Creature& npc) {
        return !in_slot(*npc.goods, Slot::shield) && has_magic(npc, Slot::pack, MagicForm::shield);
    }));
    EXPECT_TRUE(some_expert([](const Creature& npc) {
        return in_slot(*npc.goods, Slot::shield) && count_of_kind(*npc.goods, "axe_plus_1") > 0;
    }));
}

TEST(NpcParties, AreFooledByCursedArmour) {
    EXPECT_TRUE(some_expert([](const Creature& npc) {
        const Item* suit = in_slot(*npc.goods, Slot::armour);
        return suit && suit->magic && suit->magic->cursed;
    }));
}

}  // namespace
}  // namespace tenfoot::test
