#include "tenfoot/core/treasure.hpp"

#include "support/characters.hpp"
#include "support/chi_square.hpp"
#include "support/script.hpp"
#include "support/vectors.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/core/damage.hpp"

namespace tenfoot::test {
namespace {

template <class Roll>
void expect_known_treasure(const Text& list, Roll roll) {
    for (const wire::Json& known : known_answers("treasure", list)) {
        SCOPED_TRACE("line " + std::to_string(known.line));
        Scene scene(seed_of(known));
        Goods hoard;
        roll(scene, known, enum_of<Tier>(known["tier"].text), hoard);
        expect_treasure(hoard, known);
        EXPECT_EQ(next_in_hex(scene.dice[Stream::treasure]), known["next"].text.view());
    }
}

TEST(Treasure, TypesGiveTheKnownHoards) {
    expect_known_treasure("types", [](Scene& scene, const wire::Json& known, Tier tier, Goods& hoard) {
        roll_treasure(scene, known["letter"].text.view().front(), tier, hoard);
    });
}

TEST(Treasure, UnguardedRoomsGiveTheKnownHoards) {
    expect_known_treasure("unguarded", [](Scene& scene, const wire::Json& known, Tier tier, Goods& hoard) {
        roll_unguarded_treasure(scene, int_of(known["level"]), tier, hoard);
    });
}

TEST(Treasure, EveryRowOfTheMagicTablesGivesTheKnownItems) {
    expect_known_treasure("rolled", [](Scene& scene, const wire::Json& known, Tier tier, Goods& hoard) {
        const Text& word = known["category"].text;
        roll_magic_item(scene, word == "any" ? std::nullopt : std::optional(enum_of<MagicCategory>(word)), tier, hoard);
    });
}

TEST(Treasure, PlacedItemsGetTheKnownDetails) {
    expect_known_treasure("placed", [](Scene& scene, const wire::Json& known, Tier tier, Goods& hoard) {
        hoard.items.push_back(make_magic_item(scene, *shipped().magic_item(known["id"].text), tier));
    });
}

TEST(Treasure, EachTypeHoldsEachThingAsOftenAsTheBookSays) {
    // Percentages of pp, gp, ep, sp, cp, gems, jewellery and magic.
    const std::pair<char, std::array<int, 8>> printed[] = {
        {'A', {25, 35, 20, 30, 25, 50, 50, 30}}, {'B', {0, 25, 25, 25, 50, 25, 25, 10}},
        {'C', {0, 0, 10, 30, 20, 25, 25, 10}},   {'D', {0, 60, 0, 15, 10, 30, 30, 15}},
        {'E', {0, 25, 25, 30, 5, 10, 10, 25}},   {'F', {30, 45, 20, 10, 0, 20, 10, 30}},
        {'G', {50, 50, 0, 0, 0, 25, 25, 35}},    {'H', {25, 50, 50, 50, 25, 50, 50, 15}},
        {'I', {30, 0, 0, 0, 0, 50, 50, 15}},     {'J', {0, 0, 0, 10, 25, 0, 0, 0}},
        {'K', {0, 0, 10, 30, 0, 0, 0, 0}},       {'L', {0, 0, 0, 0, 0, 50, 0, 0}},
        {'M', {50, 40, 0, 0, 0, 55, 45, 0}},     {'N', {0, 0, 0, 0, 0, 0, 0, 40}},
        {'O', {0, 0, 0, 0, 0, 0, 0, 50}},        {'P', {0, 0, 0, 0, 100, 0, 0, 0}},
        {'Q', {0, 0, 0, 100, 0, 0, 0, 0}},       {'R', {0, 0, 100, 0, 0, 0, 0, 0}},
        {'S', {0, 100, 0, 0, 0, 0, 0, 0}},       {'T', {100, 0, 0, 0, 0, 0, 0, 0}},
        {'U', {0, 5, 0, 10, 10, 5, 5, 2}},       {'V', {5, 10, 5, 10, 0, 10, 10, 5}}};
    constexpr int hoards = 1'000;
    Scene scene(1);
    for (const auto& [letter, percents] : printed) {
        std::array<int, 8> seen{};
        for (int i = 0; i < hoards; ++i) {
            Goods hoard;
            roll_treasure(scene, letter, Tier::expert, hoard);
            for (std::size_t coin = 0; coin < 5; ++coin) seen[coin] += hoard.coins.*denominations[coin].count > 0;
            seen[5] += !hoard.valuables.empty() && hoard.valuables.front().kind == ValuableKind::gem;
            seen[6] += !hoard.valuables.empty() && hoard.valuables.back().kind == ValuableKind::jewellery;
            seen[7] += !hoard.items.empty();
        }
        for (std::size_t thing = 0; thing < seen.size(); ++thing) {
            SCOPED_TRACE(letter + std::to_string(thing));
            const int percent = percents[thing];
            if (percent % 100 == 0) {
                EXPECT_EQ(seen[thing], hoards * percent / 100);
            } else {
                EXPECT_TRUE(fits({seen[thing], hoards - seen[thing]}, {percent, 100 - percent}));
            }
        }
    }
}

TEST(Treasure, EachTypeIsWorthOnAverageWhatTheBookSays) {
    const double printed[] = {18'000, 2'000,  1'000, 3'900, 2'300, 7'700, 23'000, 60'000, 11'000, 25,  180,
                              240,    50'000, 0,     0,     0.1,   1,     3,      5,      17,     160, 330};
    constexpr EnumArray<Loot, double> worth_gp{{0.01, 0.1, 0.5, 1, 5, 194.5, 1'050, 0}};
    for (char letter = 'A'; letter <= 'V'; ++letter) {
        double average = 0;
        for (const TreasureEntry& entry : treasure_type(std::string(1, letter))->entries) {
            for (const TreasureClause& clause : entry.goods)
                average += entry.percent.value_or(100) *
                           static_cast<double>(clause.amount.least() + clause.amount.most()) * worth_gp[clause.kind] /
                           200;
        }
        // The book rounds.
        const double due = printed[letter - 'A'];
        EXPECT_NEAR(average, due, std::max(0.05 * due, letter >= 'R' ? 0.5 : 0.06)) << letter;
    }
}

TEST(Treasure, JewelleryIsWorth3d6Hundreds) {
    Scene scene;
    ExactDice dice({{3 * d6, 4}});
    scene.dice.follow(&dice);
    const Valuable jewel = roll_valuable(scene, ValuableKind::jewellery);
    EXPECT_EQ(std::pair(jewel.value_gp, jewel.weight_coins), std::pair(std::int64_t{1'200}, 10));
}

TEST(Treasure, UnguardedRoomsHoldWhatTheirLevelSays) {
    const auto table_for = [](int level) {
        std::string lines;
        for (const TreasureEntry& entry : row_for(treasure_tables().unguarded, level).entries) {
            const TreasureClause& clause = entry.goods.at(0);
            lines += (entry.percent ? std::to_string(*entry.percent) + "% " : "") +
                     std::to_string(clause.amount.least()) + '-' + std::to_string(clause.amount.most()) + ' ' +
                     std::string(name_of(clause.kind)) + "; ";
        }
        return lines;
    };
    EXPECT_EQ(table_for(1), "100-600 sp; 50% 10-60 gp; 5% 1-6 gems; 2% 1-6 jewellery; 2% 1-1 magic; ");
    for (const auto& [level, printed] :
         {std::pair{2, "100-1200 sp; 50% 100-600 gp; 10% 1-6 gems; 5% 1-6 jewellery; 8% 1-1 magic; "},
          {4, "1000-6000 sp; 200-1200 gp; 20% 1-6 gems; 10% 1-6 jewellery; 10% 1-1 magic; "},
          {6, "2000-12000 sp; 500-3000 gp; 30% 1-6 gems; 15% 1-6 jewellery; 15% 1-1 magic; "},
          {8, "5000-30000 sp; 1000-6000 gp; 40% 1-12 gems; 20% 1-12 jewellery; 20% 1-1 magic; "}}) {
        EXPECT_EQ(table_for(level), printed);
        EXPECT_EQ(table_for(level + 1), printed);
    }
}

TEST(Treasure, GemsAreWorthWhatTheirTableSays) {
    Scene scene(2);
    Goods hoard;
    while (hoard.valuables.size() < 4'000) roll_treasure(scene, 'L', Tier::basic, hoard);
    std::vector<int> counts;
    for (const int value : {10, 50, 100, 500, 1'000}) {
        counts.push_back(static_cast<int>(std::ranges::count(hoard.valuables, value, &Valuable::value_gp)));
    }
    EXPECT_TRUE(fits(counts, {4, 5, 6, 4, 1}));
    EXPECT_FALSE(fits(counts, {4, 5, 5, 5, 1}));
}

TEST(Treasure, TheRodOfCancellationHasOneChargeAndTheStaffOfSnakesNeedsNone) {
    Scene scene;
    ScriptedRolls rolls{7, 4, 5, 6};
    scene.dice.follow(&rolls);
    EXPECT_EQ(make_magic_item(scene, *shipped().magic_item("rod_of_cancellation"), Tier::basic).enchantment->charges,
              1);
    EXPECT_EQ(make_magic_item(scene, *shipped().magic_item("staff_of_snakes"), Tier::basic).enchantment->charges,
              std::nullopt);
    EXPECT_TRUE(rolls.all_used());
}

TEST(Treasure, ANewItemSkipsAnIdThatThePartyBrought) {
    Scene scene;
    scene.ids.brought.edit() = {"magic-item-0001"};
    const Item potion = make_magic_item(scene, *shipped().magic_item("potion_of_healing"), Tier::basic);
    EXPECT_EQ(potion.instance_id.view(), "magic-item-0002");
}

TEST(Treasure, TheTierIsExpertWhileAMemberOfLevelFourLives) {
    Scene scene;
    add_members(scene, {average("thief", 3), average("fighter", 4)});
    EXPECT_EQ(tier_of(scene), Tier::expert);
    kill(scene, scene.party()[1]);
    EXPECT_EQ(tier_of(scene), Tier::basic);
}

TEST(Treasure, AMonstersLettersAreCarriedSharedOrKeptInItsLair) {
    MonsterTemplate kind = *shipped().monster("goblin");
    kind.treasure = {.letters = {"J", "S", "U"}, .parenthetical = {"T"}, .extra_gp = 7, .multiplier = 2};
    Scene scene;
    ScriptedRolls carried{1, 2, 3, 4};  // Type S is 2d4 gp.
    scene.dice.follow(&carried);
    EXPECT_EQ(roll_carried_treasure(scene, kind, Tier::basic).coins, Coins{.gp = 10});

    ScriptedRolls shared{1, 30, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99, 99};  // Type U has six chances.
    scene.dice.follow(&shared);
    EXPECT_EQ(roll_group_treasure(scene, kind, Tier::basic).coins, Coins{.cp = 30});
    EXPECT_TRUE(shared.all_used());

    ScriptedRolls lair{99, 99, 2, 99, 99, 3};  // Type J has two chances, and T is 1d6 pp.
    scene.dice.follow(&lair);
    Goods hoard;
    std::vector<Text> letters;
    roll_lair_treasure(scene, kind, Tier::basic, hoard, letters);
    EXPECT_EQ(letters, (std::vector<Text>{"J", "T", "J", "T"}));
    EXPECT_EQ(hoard.coins, (Coins{.pp = 5, .gp = 7}));
}

TEST(Treasure, OnlyAMapLeadsToAHoard) {
    Scene scene;
    ScriptedRolls rolls{3};
    scene.dice.follow(&rolls);
    Goods hoard;
    EXPECT_FALSE(roll_map_hoard(scene, *shipped().magic_item("spell_scroll_1"), Tier::basic, hoard));
    EXPECT_TRUE(roll_map_hoard(scene, *shipped().magic_item("treasure_map_viii"), Tier::basic, hoard));
    EXPECT_EQ(hoard.coins, Coins{.gp = 3'000});
}

TEST(Treasure, ALetterPastVIsAnError) {
    Scene scene;
    Goods hoard;
    EXPECT_THROW(roll_treasure(scene, 'W', Tier::basic, hoard), ContentValidationError);
}

}  // namespace
}  // namespace tenfoot::test
