#include "analysis/lines/character.hpp"

#include <gtest/gtest.h>

#include "analysis/table/table.hpp"
#include "support/files.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/host/setup.hpp"

namespace tenfoot::test {
namespace {

std::vector<Creature> party_in(std::string_view text, Seed seed = 1) {
    Faults warnings;
    return open_party(parse_source(text, "table.txt"), Catalog::standard(), seed, warnings).members;
}

std::string lines_for(const std::vector<Creature>& party) {
    std::string text;
    for (const Creature& member : party) text += lines::character_line(member, *Catalog::standard()) + '\n';
    return text;
}

std::string refusal_of(std::string_view text) {
    try {
        party_in(text);
    } catch (const ContentValidationError& error) {
        return error.what();
    }
    return "";
}

TEST(CharacterLines, WhatIsSaidIsSoAndTheRestIsRolled) {
    const std::string table = read_file("tests/fixtures/corpus/party/lines.txt");
    const std::vector<Creature> party = party_in(table);
    ASSERT_EQ(party.size(), 4U);
    EXPECT_EQ(lines_for({party[0]}),
              "Brunhild: fighter 2, 16 9 8 12 14 10, hp 13, lawful, plate mail, shield, Sword +1, 35 gp\n");
    EXPECT_EQ(in_slot(*party[0].goods, Slot::wielded)->bonus(), 1);
    EXPECT_EQ(in_slot(*party[0].goods, Slot::armour)->base->id, "plate_mail");
    EXPECT_EQ(std::tuple(party[1].score(Ability::int_), party[1].score(Ability::dex), party[1].hp),
              std::tuple(17, 13, 3));
    EXPECT_EQ(party[1].sheet->memorized.at(0).spell->id, "sleep");
    EXPECT_EQ(party[1].sheet->spell_book.size(), 1U);
    EXPECT_EQ(std::tuple(party[2].hp, party[2].max_hp, count_of_kind(*party[2].goods, "torch")), std::tuple(7, 9, 6));
    EXPECT_EQ(party[3].sheet->xp, 900);
    EXPECT_NE(in_slot(*party[3].goods, Slot::armour), nullptr);
    EXPECT_EQ(lines_for(party_in(table)), lines_for(party));
    EXPECT_NE(lines_for(party_in(table, 2)), lines_for(party));
}

TEST(CharacterLines, ScoresMayBeWrittenInSeveralWays) {
    const std::string plain = lines_for(party_in("Ann: elf 1, 16 9 8 12 14 10, hp 4"));
    for (const char* line : {"Ann: elf 1, 16, 9, 8, 12, 14, 10, hp 4", "Ann:\tElf 1; 16/9/8/12/14/10; HP: 4",
                             "Ann: elf, Str: 16, Int 9 Wis 8 Dex 12 Con 14 Cha 10, hp 4"})
        EXPECT_EQ(lines_for(party_in(line)), plain) << line;
}

TEST(CharacterLines, OneLineDoesNotChangeAnother) {
    EXPECT_EQ(lines_for({party_in("Ann: elf 3\nPim: halfling")[1]}), lines_for(party_in("Pim: halfling")));
}

TEST(CharacterLines, WhatIsPrintedReadsBackOnAnySeed) {
    for (Seed seed = 0; seed < 8; ++seed) {
        Scene scene(seed);
        const std::string text =
            lines_for(table::roll_adventurers(scene, seed % 2 == 0 ? Tier::expert : Tier::basic, 4).members);
        EXPECT_EQ(lines_for(party_in(text, 99)), text);
    }
}

TEST(CharacterLines, EveryItemOfTheBookReadsBack) {
    const Catalog& book = *Catalog::standard();
    Scene scene(1);
    std::vector<Item> items;
    for (const Equipment* kind : book.equipment())
        items.insert(items.end(), {{.base = kind}, {.base = kind, .quantity = 3}});
    for (const MagicItem* kind : book.magic_items()) items.push_back(make_magic_item(scene, *kind, Tier::basic));
    for (const Item& item : items) {
        const std::string words = lines::goods_line({.items = {item}}, book);
        lines::Problems problems;
        const lines::CharacterLine line = lines::read_character("fighter, " + words, book, problems);
        ASSERT_EQ(line.gear->size(), 1U) << words;
        const lines::Belonging& read = line.gear->front().value;
        EXPECT_EQ(read.magic, item.magic) << words;
        EXPECT_EQ(read.plain ? read.plain : read.magic ? read.magic->base : nullptr, item.base) << words;
        EXPECT_EQ(read.count.value_or(1), item.quantity) << words;
    }
}

TEST(CharacterLines, ThingsHaveTheNamesThatPeopleUse) {
    EXPECT_EQ(
        lines_for(party_in(
            "A: Magic User 3, 9 9 9 9 9 9, hp 5, neutral, 2 flasks of oil, Iron Rations, tinderbox, leather armor, "
            "10’ pole, scroll of light and shield, 1 gp, spells sleep, web, darkness")),
        "A: magic-user 3, 9 9 9 9 9 9, hp 5, neutral, 2 flasks of oil, 7 iron rations, tinder box, leather, pole, "
        "scroll of light and shield, 1 gp, spells sleep and web and darkness\n");
}

TEST(CharacterLines, EveryMistakeHasItsLineAndColumn) {
    const std::string refusal =
        refusal_of("// Us\nAnn: figter 2\r\nBo: thief 1, STR 19, swrod\nCy: cleric 1, spells light\nnobody");
    for (const char* part : {R"(table.txt:2:6: unknown class "figter")", R"(did you mean "fighter")",
                             "table.txt:3:18: expected a score from 3 to 18", "table.txt:3:22: expected an item",
                             R"(did you mean "sword")", "table.txt:4:4: there is no room in memory",
                             "table.txt:5:1: expected a name and a colon"})
        EXPECT_NE(refusal.find(part), std::string::npos) << part << '\n' << refusal;
}

TEST(CharacterLines, APersonIsAnEntryOfAnAdventuresCharacters) {
    lines::Problems problems;
    EXPECT_EQ(wire::to_string(lines::read_person("Sister Y", "cleric 1, hp 5, lawful, mace, 12 torches, Own Thing",
                                                 *Catalog::standard(), problems)),
              R"({"id":"sister_y","name":"Sister Y","class_id":"cleric","level":1,"hit_points":5,"alignment":"lawful",)"
              R"("item_ids":["mace","torch","torch","own_thing"]})");
    EXPECT_TRUE(problems.empty());
    lines::read_person("Y", "cleric 1, gem worth 5 gp", *Catalog::standard(), problems);
    EXPECT_EQ(problems.at(0).offset, 10U);
}

}  // namespace
}  // namespace tenfoot::test
