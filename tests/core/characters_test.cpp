// The book's figures for characters and their gear.

#include <gtest/gtest.h>

#include "core/abilities.hpp"
#include "support/characters.hpp"
#include "support/script.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/saves.hpp"

namespace tenfoot::test {
namespace {

TEST(AbilityChecks, PassAtOrUnderTheScoreAndOnAOneButNeverOnATwenty) {
    const auto passes = [](int score, int modifier, int face) {
        ExactDice script({{d20, face}});
        Dice dice(script);
        return check_ability(dice, score, modifier).passed;
    };
    EXPECT_TRUE(passes(12, 0, 12) && passes(12, -4, 16) && passes(12, +4, 8) && passes(3, +4, 1));
    EXPECT_FALSE(passes(12, 0, 13) || passes(12, -4, 17) || passes(12, +4, 9) || passes(18, -4, 20));
}

TEST(AbilityScores, IntelligenceGivesLanguagesAndLetters) {
    using enum Literacy;
    const std::tuple<int, int, int, Literacy> rows[] = {{3, 5, 0, illiterate}, {6, 8, 0, basic},
                                                        {9, 12, 0, literate},  {13, 15, 1, literate},
                                                        {16, 17, 2, literate}, {18, 18, 3, literate}};
    const std::vector<Id> tongues{"ogre", "pixie", "harpy", "gnoll"};
    const CharacterClass& fighter = *shipped().character_class("fighter");
    for (const auto& [lowest, highest, languages, literacy] : rows) {
        for (int score = lowest; score <= highest; ++score) {
            const auto allowed = static_cast<std::size_t>(languages);
            EXPECT_EQ(first_code(check_languages(fighter, score, std::span(tongues).first(allowed))), "");
            EXPECT_EQ(first_code(check_languages(fighter, score, std::span(tongues).first(allowed + 1))),
                      "creation.languages.too_many");
            EXPECT_EQ(score_row(score).literacy, literacy);
        }
    }
    EXPECT_EQ(character_tables().languages.size(), 1 + 20);
}

TEST(ArmourClass, IsNineLessArmourShieldAndDexterity) {
    const auto armour_class = [](std::initializer_list<Id> worn, int dexterity) {
        Scene scene;
        Creature fighter = average("fighter");
        fighter.sheet.edit().scores[Ability::dex] = dexterity;
        for (const Id& piece : worn) wear(scene, fighter, piece);
        refresh(fighter);
        return fighter.now.armour_class;
    };
    EXPECT_EQ(armour_class({}, 10), 9);
    EXPECT_EQ(armour_class({"leather"}, 10), 7);
    EXPECT_EQ(armour_class({"chainmail"}, 3), 5 + 3);
    EXPECT_EQ(armour_class({"plate_mail", "shield"}, 16), 3 - 1 - 2);
}

TEST(SavingThrows, PassAtOrOverTheClassesOrTheMonstersNumber) {
    Scene scene;
    for (const auto& [creature, numbers] :
         {std::pair{&scene.add_member(average("dwarf")), std::array{8, 9, 10, 13, 12}},
          {&spawn_monster(scene, *shipped().monster("normal_human")), {14, 15, 16, 17, 18}}}) {
        for (const SaveCategory category : values_of<SaveCategory>) {
            const int needed = numbers[static_cast<std::size_t>(category)];
            ExactDice dice({{d20, needed}, {d20, needed - 1}});
            scene.dice.follow(&dice);
            EXPECT_TRUE(save(scene, *creature, {category}, Stream::combat));
            EXPECT_FALSE(save(scene, *creature, {category}, Stream::combat));
        }
    }
}

TEST(Healing, NeverPassesTheMaximum) {
    Scene scene;
    Creature& fighter = scene.add_member(average("fighter"));
    deal_damage(scene, fighter, 3);
    heal(scene, fighter, 7, HealingSource::magical);
    EXPECT_EQ(std::pair(fighter.hp, scene.clock), std::pair(10, Rounds{0}));
}

struct Calling {
    Id id;
    std::vector<Ability> needs_nine;
    std::vector<Id> languages;
    bool infravision;
    std::vector<Id> barred;  ///< Of the arms below.
};

TEST(Classes, HaveTheBooksRequirementsLanguagesSightAndArms) {
    using enum Ability;
    const std::vector<Id> arms{"leather",   "plate_mail", "shield",          "dagger",     "club",
                               "mace",      "sling",      "staff",           "war_hammer", "sword",
                               "short_bow", "long_bow",   "two_handed_sword"};
    const Calling callings[] = {
        {"cleric", {}, {}, false, {"dagger", "sword", "short_bow", "long_bow", "two_handed_sword"}},
        {"dwarf", {con}, {"dwarvish", "gnomish", "goblin", "kobold"}, true, {"long_bow", "two_handed_sword"}},
        {"elf", {int_}, {"elvish", "gnoll", "hobgoblin", "orcish"}, true, {}},
        {"fighter", {}, {}, false, {}},
        {"halfling", {dex, con}, {"halfling"}, false, {"long_bow", "two_handed_sword"}},
        {"magic_user",
         {},
         {},
         false,
         {"leather", "plate_mail", "shield", "club", "mace", "sling", "staff", "war_hammer", "sword", "short_bow",
          "long_bow", "two_handed_sword"}},
        {"thief", {}, {}, false, {"plate_mail", "shield"}}};
    for (const auto& [id, needs_nine, languages, infravision, barred] : callings) {
        SCOPED_TRACE(id.view());
        const Creature character = average(id);
        const CharacterClass& calling = *character.character_class;
        for (const Ability ability : values_of<Ability>) {
            AbilityScores scores{{9, 9, 9, 9, 9, 9}};
            EXPECT_TRUE(check_requirements(calling, scores).empty());
            scores[ability] = 8;
            EXPECT_EQ(check_requirements(calling, scores).empty(), !contains(needs_nine, ability));
        }
        std::vector<Id> spoken{"alignment_neutral", "common"};
        spoken.insert(spoken.end(), languages.begin(), languages.end());
        EXPECT_EQ(languages_of(character), spoken);
        EXPECT_EQ(character.has(Mark::infravision), infravision);
        for (const Id& item : arms) EXPECT_EQ(suits(calling, item_of(item)), !contains(barred, item)) << item.view();
    }
}

TEST(Classes, UseTheMagicOfTheirOwnKind) {
    for (const auto& [id, arcane, divine] : {std::tuple{"cleric", false, true},
                                             {"elf", true, false},
                                             {"magic_user", true, false},
                                             {"fighter", false, false}}) {
        const CharacterClass& calling = *shipped().character_class(id);
        EXPECT_EQ(may_use(calling, *shipped().magic_item("wand_of_cold")), arcane) << id;
        EXPECT_EQ(may_use(calling, *shipped().magic_item("staff_of_healing")), divine) << id;
    }
}

TEST(Classes, HaveTheBooksTitles) {
    const std::tuple<Id, Text, Text> titles[] = {{"cleric", "Acolyte", "Vicar"},
                                                 {"dwarf", "Dwarven Veteran", "Dwarven Hero"},
                                                 {"elf", "Medium/Veteran", "Magician/Hero"},
                                                 {"fighter", "Veteran", "Hero"},
                                                 {"halfling", "Halfling Veteran", "Halfling Hero"},
                                                 {"magic_user", "Medium", "Magician"},
                                                 {"thief", "Apprentice", "Burglar"}};
    for (const auto& [id, first, fourth] : titles) {
        EXPECT_EQ(shipped().character_class(id)->at(1).title, first);
        EXPECT_EQ(shipped().character_class(id)->at(4).title, fourth);
    }
}

TEST(Creation, FollowsTheBooksSteps) {
    // STR 15, INT 12, WIS 9, DEX 15, CON 6 and CHA 3; a 1 on the Hit Die; and 120 gp.
    ExactDice script(
        {{3 * d6, 5}, {3 * d6, 4}, {3 * d6, 3}, {3 * d6, 5}, {3 * d6, 2}, {3 * d6, 1}, {d8, 1}, {3 * d6, 4}});
    Dice dice(script);
    const Checked<Creature> made = create_character({.name = "Ada",
                                                     .class_id = "fighter",
                                                     .alignment = Alignment::lawful,
                                                     .adjustment = {.lowered = {{0, 2}}, .raised = {{1}}},
                                                     .purchases = {{"chainmail"}, {"sword"}},
                                                     .equip = {"chainmail"}},
                                                    shipped(), {}, dice);
    ASSERT_TRUE(made);
    EXPECT_EQ(made->sheet->scores, (AbilityScores{{16, 10, 9, 15, 6, 3}}));
    EXPECT_EQ(std::tuple(made->sheet->name, made->sheet->race, made->alignment),
              std::tuple(Text("Ada"), Text("human"), Alignment::lawful));
    EXPECT_EQ(std::tuple(made->level, made->sheet->xp, made->hp), std::tuple(1, 0, 1));
    EXPECT_EQ(std::tuple(made->now.melee_bonus, made->now.thac0, made->now.armour_class), std::tuple(2, 19, 4));
    EXPECT_EQ(*made->now.saves, (SavingThrows{{12, 13, 14, 15, 16}}));
    EXPECT_EQ(made->goods->coins, Coins{.gp = 120 - 40 - 10});
}

TEST(Creation, LowersOnlyStrengthIntelligenceAndWisdomAndNotBelowNine) {
    const auto may_lower = [](const Id& class_id, Ability ability, int score) {
        const CharacterClass& calling = *shipped().character_class(class_id);
        AbilityScores scores{{12, 12, 12, 12, 12, 12}};
        scores[ability] = score;
        Adjustment adjustment;
        adjustment.lowered[ability] = 2;
        adjustment.raised[class_id == Id("thief") ? Ability::dex : Ability::wis] = 1;
        return static_cast<bool>(adjust_scores(calling, scores, adjustment));
    };
    EXPECT_TRUE(may_lower("cleric", Ability::str, 11) && may_lower("thief", Ability::wis, 11));
    EXPECT_FALSE(may_lower("cleric", Ability::str, 10));
    EXPECT_FALSE(may_lower("cleric", Ability::dex, 18) || may_lower("cleric", Ability::con, 18) ||
                 may_lower("cleric", Ability::cha, 18));
    EXPECT_FALSE(may_lower("thief", Ability::str, 18));
}

TEST(Creation, GivesAnArcaneCasterABookOfOneSpell) {
    const std::vector<Id> two{"sleep", "shield"};
    for (const Id id : {"magic_user", "elf"}) {
        EXPECT_TRUE(choose_spell_book(*shipped().character_class(id), std::span(two).first(1), shipped()));
        EXPECT_FALSE(choose_spell_book(*shipped().character_class(id), two, shipped()));
    }
}

TEST(Equipment, CostsAndWeighsWhatTheBookSays) {
    const std::tuple<Id, int, int> arms[] = {
        {"battle_axe", 7, 50},     {"club", 3, 50},       {"crossbow", 30, 50},
        {"dagger", 3, 10},         {"hand_axe", 4, 30},   {"javelin", 1, 20},
        {"lance", 5, 120},         {"long_bow", 40, 30},  {"mace", 5, 30},
        {"pole_arm", 7, 150},      {"short_bow", 25, 30}, {"short_sword", 7, 30},
        {"silver_dagger", 30, 10}, {"sling", 2, 20},      {"spear", 3, 30},
        {"staff", 2, 40},          {"sword", 10, 60},     {"two_handed_sword", 15, 150},
        {"war_hammer", 5, 30},     {"leather", 20, 200},  {"chainmail", 40, 400},
        {"plate_mail", 60, 500},   {"shield", 10, 100}};
    for (const auto& [id, gp, coins] : arms)
        EXPECT_EQ(std::pair(shipped().ware(id)->cost_gp, shipped().ware(id)->weight_coins),
                  std::pair(std::int64_t{gp}, coins))
            << id.view();

    const std::tuple<Id, int, int> lots[] = {{"arrows", 5, 20},
                                             {"crossbow_bolts", 10, 30},
                                             {"silver_tipped_arrow", 5, 1},
                                             {"sling_stones", 0, 1},
                                             {"backpack", 5, 1},
                                             {"crowbar", 10, 1},
                                             {"garlic", 5, 1},
                                             {"grappling_hook", 25, 1},
                                             {"hammer", 2, 1},
                                             {"holy_symbol", 25, 1},
                                             {"holy_water", 25, 1},
                                             {"iron_spikes", 1, 12},
                                             {"lantern", 10, 1},
                                             {"mirror", 5, 1},
                                             {"oil_flask", 2, 1},
                                             {"pole", 1, 1},
                                             {"rations_iron", 15, 7},
                                             {"rations_standard", 5, 7},
                                             {"rope", 1, 1},
                                             {"sack_large", 2, 1},
                                             {"sack_small", 1, 1},
                                             {"stakes_and_mallet", 3, 1},
                                             {"thieves_tools", 25, 1},
                                             {"tinder_box", 3, 1},
                                             {"torch", 1, 6},
                                             {"waterskin", 1, 1},
                                             {"wine", 1, 2},
                                             {"wolfsbane", 10, 1}};
    for (const auto& [id, gp, units] : lots) {
        ASSERT_TRUE(shipped().ware(id)) << id.view();
        EXPECT_EQ(std::pair(shipped().ware(id)->cost_gp, shipped().ware(id)->lot_size),
                  std::pair(std::int64_t{gp}, units))
            << id.view();
    }
}

TEST(Coins, AreWorthWhatTheBookSays) {
    for (const Coins& five_gold : {Coins{.pp = 1}, Coins{.gp = 5}, Coins{.ep = 10}, Coins{.sp = 50}, Coins{.cp = 500}})
        EXPECT_EQ(five_gold.worth_cp(), 500);
}

}  // namespace
}  // namespace tenfoot::test
