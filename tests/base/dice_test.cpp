#include "tenfoot/detail/base/dice.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot {
namespace {

std::vector<wire::Json> dice_vectors(const char* list) {
    std::vector<wire::Json> cases = wire::parse(test::read_file("tests/fixtures/vectors/dice.json"))[list].items;
    EXPECT_FALSE(cases.empty());
    return cases;
}

DiceExpr random_dice(Dice& chance) {
    constexpr std::array sides{2, 3, 4, 6, 8, 10, 12, 20, 100};
    return {chance.die(999), sides[chance.pick(sides.size())], chance.die(1'999'999) - 1'000'000, chance.die(999'999)};
}

TEST(DiceNotation, ParsesAndRollsAsTheKnownAnswers) {
    for (const wire::Json& known : dice_vectors("valid")) {
        SCOPED_TRACE(known["text"].text.view());
        const DiceExpr dice = parse_dice(known["text"].text.view());
        EXPECT_EQ(dice.count, known["count"].integer());
        EXPECT_EQ(dice.sides, known["sides"].integer());
        EXPECT_EQ(dice.modifier, known["modifier"].integer());
        EXPECT_EQ(dice.multiplier, known["multiplier"].integer());

        Faces faces;
        EXPECT_EQ(Dice(parse_seed(known["seed"].text.view()).value(), "adjudication").total(dice, &faces),
                  known["total"].integer());
        const std::vector<wire::Json>& rolls = known["rolls"].items;
        for (std::size_t i = 0; i < rolls.size(); ++i) EXPECT_EQ(faces[i], rolls[i].integer());
    }
}

TEST(DiceNotation, RefusesWhatIsNotDice) {
    for (const wire::Json& bad : dice_vectors("invalid")) {
        ASSERT_TRUE(bad.is_string());
        EXPECT_THROW(parse_dice(bad.text.view()), ContentValidationError) << bad.text.view();
    }
}

TEST(DiceNotation, AnyDiceReadBackAsWrittenAndRollWithinTheirBounds) {
    Dice chance(1, "property");
    for (int i = 0; i < 500; ++i) {
        const DiceExpr dice = random_dice(chance);
        SCOPED_TRACE(to_string(dice));
        EXPECT_EQ(parse_dice(to_string(dice)), dice);
        const std::int64_t total = chance.total(dice);
        EXPECT_GE(total, dice.least());
        EXPECT_LE(total, dice.most());
        EXPECT_EQ(total % dice.multiplier, 0);
    }
}

TEST(Dice, ADieIsFair) {
    Dice dice(2, "property");
    constexpr int expected = 1'000;
    std::array<int, 20> counts{};
    for (int i = 0; i < 20 * expected; ++i) ++counts[dice.pick(20)];
    double chi_square = 0;
    for (const int count : counts)
        chi_square += static_cast<double>((count - expected) * (count - expected)) / expected;
    EXPECT_LT(chi_square, 43.8);  // 19 degrees of freedom, p = 0.001.
}

}  // namespace
}  // namespace tenfoot
