/// Spells that lie on an item.
#include "magic/stage.hpp"

namespace tenfoot::test {
namespace {

TEST(LightOnAnObject, GoesWithItWhenItIsGivenDroppedAndTakenUp) {
    for (const Id spell : {"light_c", "light_mu", "continual_light_c", "continual_light_mu"}) {
        Stage stage({caster(6, {spell}, {"rope"}), companion("fighter")}, "", Stage::dark);
        const Text kind = spell.view().starts_with("light") ? "light" : "continual_light";
        EXPECT_TRUE(stage.lists(CastSpell{ada, spell, "illuminate", false, {"item:ada:rope"}}));
        stage.cast(spell, "illuminate", {"item:ada:rope"});
        stage.run(GiveItems{ada, "fighter", {"rope"}});
        EXPECT_EQ(stage.span_of(kind), 0);
        EXPECT_NE(stage.span_of(kind, "fighter"), 0);

        stage.run(DropItems{"fighter", {"rope"}});
        stage.reload();
        EXPECT_TRUE(stage.is_lit());
        stage.walk(east, 4);
        EXPECT_FALSE(stage.is_lit());
        stage.walk(west, 4);
        stage.run(TakeTreasure{"pile"});
        stage.walk(east, 4);
        EXPECT_TRUE(stage.is_lit());
    }
}

TEST(LightOnAnObject, LiesOnOneUnitOfAStackAndEndsWithIt) {
    Stage stage({caster(6, {"continual_light_mu"})}, door_at(1), Stage::dark);
    stage.run(GrantItem{ada, "iron_spikes", 3});
    stage.cast("continual_light_mu", "illuminate", {"item:ada:iron_spikes"});
    const ItemViews spikes = PlayerView(stage.game()).party()[0].inventory().items();
    ASSERT_EQ(spikes.size(), 2);
    EXPECT_EQ(spikes[0].effects(), std::vector<Text>{"continual_light"});
    EXPECT_EQ(spikes[1].count(), 2);
    stage.run(WedgeDoor{east});
    EXPECT_FALSE(stage.is_lit());
}

TEST(LightOnAnObject, LiesOnTheFieldOnceThrownAndComesBackWithIt) {
    Stage stage({caster(6, {"continual_light_mu"}, {"dagger"})}, "", Stage::dark);
    stage.cast("continual_light_mu", "illuminate", {"item:ada:dagger"});
    stage.fight("ogre", 1, 20);
    stage.round({{ada, Action::attack, "group-0001", "dagger"}}, "d20=1");
    EXPECT_EQ(stage.span_of("continual_light", here), Stage::endless);
    stage.run(EndEncounter{});
    EXPECT_EQ(stage.span_of("continual_light"), Stage::endless);
}

TEST(LightOnAnObject, KeepsAtTheBank) {
    Stage stage({caster(6, {"continual_light_mu"}, {"rope"})}, "", Stage::dark);
    stage.cast("continual_light_mu", "illuminate", {"item:ada:rope"});
    stage.run(TravelToTown{});
    stage.run(Deposit{ada, {}, {"rope"}});
    EXPECT_FALSE(stage[ada].has(Mark::continual_light));
    stage.run(Withdraw{ada, {}, {"rope"}});
    EXPECT_TRUE(stage[ada].has(Mark::continual_light));
}

TEST(LightOnAnObject, IsDispelledWithWhoeverHoldsIt) {
    Stage stage({caster(6, {"continual_light_mu", "dispel_magic"}, {"rope"})}, "", Stage::dark);
    stage.cast("continual_light_mu", "illuminate", {"item:ada:rope"});
    stage.cast("dispel_magic", "dispel", {ada});
    EXPECT_FALSE(stage.is_lit());
}

TEST(Striking, MakesOneWeaponMagicalAndAddsADieInAnyHands) {
    Stage stage({caster(6, {"striking"}, {"mace"}), companion("fighter", {"sword"})});
    stage.cast("striking", "enchant", {ada});
    stage.run(GiveItems{ada, "fighter", {"mace"}});
    stage.run(EquipItem{"fighter", "mace"});
    stage.reload();
    stage.fight("gargoyle");
    stage.round({{"fighter", Action::attack, "group-0001", "mace"}}, "d20=20 d6=2 d6=5");
    EXPECT_EQ(stage.damage_to(foe), 7);
    EXPECT_TRUE(
        mentions(stage.round({{"fighter", Action::attack, "group-0001", "sword"}}, "d20=20"), "damage.absorbed"));
}

TEST(Striking, NeedsAWeaponAndWorksInTheRoundThatItIsCast) {
    Stage stage({caster(6, {"striking", "striking"}, {"rope"}), companion("fighter", {"sword"})});
    EXPECT_EQ(stage.cast("striking", "enchant", {"item:ada:rope"}), "refused cast.unknown_target");
    EXPECT_EQ(stage.cast("striking", "enchant", {ada}), "cast.no_effect");
    stage.fight("ogre");
    stage.round(
        {{ada, Action::cast, {}, {}, "striking", "enchant", false, {"item:fighter:sword"}}, attack_by("fighter")},
        "d20=20 d8=1 d6=2");
    EXPECT_EQ(stage.damage_to(foe), 3);
}

TEST(InvisibleObject, StaysSoWhateverItsBearerDoesAndIsFoundByMagic) {
    Stage stage({caster(3, {"invisibility", "detect_invisible"}, {"dagger"})});
    stage.cast("invisibility", "object", {"item:ada:dagger"});
    EXPECT_FALSE(stage[ada].has(Condition::invisible));
    stage.fight("ogre");
    stage.attack("d20=1");
    stage.run(EndEncounter{});
    stage.run(DropItems{ada, {"dagger"}});
    stage.walk(east, 3);
    stage.cast("detect_invisible", "sense");
    EXPECT_EQ(stage.sensed(), "item:dagger@0");
}

TEST(Purifying, MakesAPoisonHarmlessToAnyoneAndTellsNothing) {
    for (const auto& [spell, mode] : {std::pair{"purify_food_and_water", "purify"}, {"neutralize_poison", "items"}}) {
        Stage stage({caster(6, {spell, spell}, {"potion_of_poison", "potion_of_healing"}), companion("fighter")});
        for (const Id potion : {"potion_of_poison", "potion_of_healing"}) {
            EXPECT_TRUE(stage.lists(CastSpell{ada, spell, mode, false, {potion}}));
            EXPECT_EQ(stage.cast(spell, mode, {potion}), "cast.cast");
        }
        stage.run(GiveItems{ada, "fighter", {"potion_of_poison"}});
        EXPECT_EQ(stage.run(UseItem{"fighter", "potion_of_poison"}), "item.identified potion.drunk");
        EXPECT_TRUE(mentions(stage.use("potion_of_healing", "", {}, "d6=1"), "healing.applied"));
    }
}

}  // namespace
}  // namespace tenfoot::test
