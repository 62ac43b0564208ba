#include "tenfoot/core/creation.hpp"

#include <gtest/gtest.h>

#include "support/characters.hpp"
#include "support/vectors.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/encumbrance.hpp"

namespace tenfoot::test {
namespace {

AbilityScores scores_from(const wire::Json& object) {
    AbilityScores scores;
    for (const wire::Json& score : object.items) scores[enum_of<Ability>(score.key)] = int_of(score);
    return scores;
}

Checked<Creature> create_as_asked(const wire::Json& asked, Dice& dice) {
    CharacterRequest request{.name = asked["name"].text,
                             .class_id = asked["class_id"].text,
                             .alignment = enum_of<Alignment>(asked["alignment"].text),
                             .adjustment = {scores_from(asked["lowered"]), scores_from(asked["raised"])},
                             .spells = ids_of(asked["spells"]),
                             .languages = ids_of(asked["languages"]),
                             .equip = ids_of(asked["equip"])};
    for (const wire::Json& lot : asked["buy"].items)
        request.purchases.push_back({lot.items[0].text, int_of(lot.items[1])});
    return create_character(request, shipped(), {asked["hp_reroll_at_first_level"].is_true()}, dice);
}

void expect_stacks(const Goods& goods, Slot slot, const wire::Json& known) {
    std::vector<std::pair<std::string, int>> made;
    std::vector<std::pair<std::string, int>> due;
    for (const Item& item : goods.items) {
        if (item.slot == slot) made.emplace_back(item.handle().str(), item.quantity);
    }
    for (const wire::Json& stack : known.items) due.emplace_back(stack.items[0].text.str(), int_of(stack.items[1]));
    EXPECT_EQ(made, due);
}

void expect_sheet(const Creature& made, const wire::Json& sheet) {
    EXPECT_EQ(made.sheet->scores, scores_from(sheet["scores"]));
    EXPECT_EQ(made.sheet->race, sheet["race"].text);
    EXPECT_EQ(made.max_hp, sheet["max_hp"].integer());
    EXPECT_EQ(made.hp, made.max_hp);
    EXPECT_EQ(made.goods->coins, Coins{.gp = int_of(sheet["gp"])});
    expect_stacks(*made.goods, Slot::pack, sheet["items"]);
    expect_stacks(*made.goods, Slot::wielded, sheet["wielded"]);
    EXPECT_EQ(handles_in(*made.goods, Slot::armour), sheet["worn_armour"].text.view());
    EXPECT_EQ(handles_in(*made.goods, Slot::shield), sheet["shield"].text.view());
    EXPECT_EQ(languages_of(made), ids_of(sheet["languages"]));
    EXPECT_EQ(made.now.armour_class, sheet["ac"].integer());
    EXPECT_EQ(made.now.thac0, sheet["thac0"].integer());
    EXPECT_TRUE(std::ranges::equal(made.now.saves->values, ints_of(sheet["saves"])));
    EXPECT_EQ(xp_bonus_percent(made), sheet["xp_percent"].integer());
    for (const Encumbrance rule : values_of<Encumbrance>) {
        EXPECT_EQ(load_of(made, rule), sheet["load"][name_of(rule)].integer());
        EXPECT_EQ(movement_under(rule, made), sheet["movement"][name_of(rule)].integer());
    }
}

TEST(Creation, MakesTheKnownCharacters) {
    for (const wire::Json& known : known_answers("creation", "made")) {
        Dice dice(seed_of(known), "character_creation");
        for (std::size_t i = 0; i < known["requests"].items.size(); ++i) {
            SCOPED_TRACE(wire::to_string(known["requests"].items[i]));
            const Checked<Creature> made = create_as_asked(known["requests"].items[i], dice);
            ASSERT_TRUE(made) << first_code(made.rejections());
            expect_sheet(*made, known["sheets"].items[i]);
        }
    }
}

TEST(Creation, RefusesTheKnownFaultsAndNamesNoOthers) {
    for (const wire::Json& known : known_answers("creation", "refused")) {
        SCOPED_TRACE(wire::to_string(known));
        Dice dice(seed_of(known), "character_creation");
        const Checked<Creature> made = create_as_asked(known["request"], dice);
        EXPECT_FALSE(made);
        for (const Rejection& fault : made.rejections()) EXPECT_EQ(fault.code(), known["code"].text.view());
    }
}

TEST(Creation, CharactersHaveTheKnownCareers) {
    for (const wire::Json& known : known_answers("creation", "careers")) {
        Scene scene(seed_of(known));
        Creature& hero = scene.add_member(*create_as_asked(known["request"], scene.dice[Stream::character_creation]));
        for (const wire::Json& step : known["steps"].items) {
            SCOPED_TRACE(wire::to_string(step));
            if (const auto award = step["award"].integer()) {
                award_xp(scene, hero, *award);
            } else {
                drain_levels(scene, hero, int_of(step["drain"]), enum_of<DrainedXp>(step["xp_rule"].text));
            }
            EXPECT_EQ(hero.level, step["level"].integer());
            EXPECT_EQ(hero.sheet->xp, step["xp"].integer());
            EXPECT_EQ(hero.max_hp, step["max_hp"].integer());
            EXPECT_EQ(hero.hp, step["current_hp"].integer());
        }
    }
}

TEST(Creation, AFaultThatNoRollCouldCureIsFoundBeforeAnyDraw) {
    const auto refusal = [](CharacterRequest request) {
        ScriptedRolls no_dice{};
        Dice dice(no_dice);
        request.name = "Ada";
        return first_code(create_character(request, shipped(), {}, dice).rejections());
    };
    EXPECT_EQ(refusal({.class_id = "bard"}), "session.command.unknown_class");
    EXPECT_EQ(refusal({.class_id = "elf"}), "magic.book.capacity_mismatch");
    EXPECT_EQ(refusal({.class_id = "thief", .adjustment = {.raised = {{0, 0, 0, 1}}}}),
              "creation.adjustment.points_mismatch");
    EXPECT_EQ(refusal({.class_id = "thief", .adjustment = {{{0, 10}}, {{0, 0, 0, 5}}}}),
              "creation.adjustment.below_floor");
    EXPECT_EQ(refusal({.class_id = "thief", .languages = {"ogre", "pixie", "harpy", "gnoll"}}),
              "creation.languages.too_many");
    EXPECT_EQ(refusal({.class_id = "thief", .purchases = {{"laser"}}}), "session.command.unknown_item");
    EXPECT_EQ(refusal({.class_id = "thief", .purchases = {{"plate_mail", 4}}}), "items.purchase.insufficient_funds");
    EXPECT_EQ(refusal({.class_id = "thief", .equip = {"sword"}}), "exploration.item.not_carried");
    EXPECT_EQ(refusal({.class_id = "thief", .purchases = {{"shield"}}, .equip = {"shield"}}),
              "items.equip.shield_forbidden");
}

TEST(Creation, NegativeAmountsCannotBuyScoresOrGold) {
    Dice dice(0, "character_creation");
    const CharacterRequest refund{.name = "Ada", .class_id = "thief", .purchases = {{"sword", -5}}};
    const CharacterRequest boost{.name = "Ada", .class_id = "thief", .adjustment = {{{0, -2, 2}}}};
    EXPECT_THROW((void)create_character(refund, shipped(), {}, dice), ContentValidationError);
    EXPECT_THROW((void)create_character(boost, shipped(), {}, dice), ContentValidationError);
}

TEST(Creation, TheOptionalRuleRollsAFirstHitDieAgainWhileItShowsOneOrTwo) {
    ScriptedRolls rolls{1, 2, 3};
    Dice dice(rolls);
    const Creature model = average("fighter");
    EXPECT_EQ(roll_novice(*model.character_class, model.sheet->scores, {.hp_reroll_at_first_level = true}, dice).max_hp,
              3);
}

}  // namespace
}  // namespace tenfoot::test
