/// Webs, and spells that work on doors and walls.
#include "magic/stage.hpp"

namespace tenfoot::test {
namespace {

const Id next_cell = "cell:crypt:1:1,0";

TEST(Web, HoldsByStrength) {
    Creature giant = companion("dwarf", {"girdle_of_giant_strength"});
    Stage stage({caster(3, {"web"}), companion("fighter", {"gauntlets_of_ogre_power"}), giant});
    stage.cast("web", "entangle", {next_cell});
    EXPECT_EQ(stage.span_of("web", next_cell), 48 * turn);
    stage.run(MoveParty{east}, "2d4=3");
    EXPECT_EQ(stage.span_of("web"), 6 * turn);
    EXPECT_EQ(stage.span_of("web", "fighter"), 4);
    EXPECT_EQ(stage.span_of("web", "dwarf"), 2);
    EXPECT_EQ(stage.walk(east), "refused move.cannot_move");
}

TEST(Web, CatchesOneRankAndHoldsAGiantForTwoRounds) {
    Stage stage({caster(3, {"web"})});
    stage.fight("hill_giant", 3, 10);
    stage.cast("web", "entangle");
    EXPECT_EQ(stage.others_that_are(Condition::entangled), 2);
    EXPECT_EQ(stage.span_of("web", foe), 2);
}

TEST(Web, BurnsInTwoRoundsAndDealsADieToAllInIt) {
    Stage stage({caster(3, {"web"}), companion("fighter")});
    EXPECT_EQ(stage.run(BurnWeb{ada}), "refused web.none");
    stage.cast("web", "entangle", {next_cell});
    stage.run(MoveParty{east}, "4d4=1");
    EXPECT_EQ(stage.run(BurnWeb{"fighter"}), "refused light.no_flame");
    EXPECT_TRUE(stage.lists(BurnWeb{ada}));

    const Rounds lit = stage.game().clock;
    stage.run(BurnWeb{ada}, "d6=2 d6=5");
    EXPECT_EQ(stage.game().clock - lit, 2);
    EXPECT_EQ(stage.damage_to(ada), 2);
    EXPECT_EQ(stage.damage_to("fighter"), 5);
    stage.walk(west);
    EXPECT_EQ(stage.walk(east), "party.moved");
}

TEST(Web, BurnsOffEveryoneThoughItWakesASleeper) {
    Stage stage({caster(3, {"web"}), companion("fighter"), companion("cleric")});
    stage.cast("web", "entangle", {next_cell});
    stage.run(SetCondition{"fighter", Condition::asleep});
    stage.run(MoveParty{east}, "6d4=1");
    stage.run(BurnWeb{ada}, "3d6=1");
    EXPECT_TRUE(stage["fighter"].able());
    EXPECT_EQ(stage.damage_to("cleric"), 1);
    EXPECT_FALSE(stage["cleric"].has(Condition::entangled));
}

TEST(Web, CatchesFromAFlamingSword) {
    Stage stage({caster(3, {"web"}), companion("fighter", {"sword_plus_1_flaming"})});
    stage.run(UseItem{"fighter", "sword_plus_1_flaming"});
    stage.fight("ogre", 2, 10);
    stage.cast("web", "entangle", {}, "4d4=4");
    EXPECT_TRUE(mentions(stage.attack("d20=20 d8=1", "fighter"), "light.lit"));
    stage.reload();
    stage.round({}, "d6=2 d6=5");
    EXPECT_EQ(stage.damage_to("monster-0002"), 5);
    EXPECT_EQ(stage.others_that_are(Condition::entangled), 0);
}

TEST(Knock, OpensAHeldDoorAndPassesAWizardLockWithoutEndingIt) {
    Stage stage({caster(3, {"hold_portal", "wizard_lock", "knock"}), companion("fighter")}, door_at(1));
    stage.cast("wizard_lock", "lock", {"door:east"});
    stage.cast("hold_portal", "hold", {"door:east"}, "2d6=6");
    EXPECT_EQ(stage.run(OpenDoor{east}), "refused door.locked");
    EXPECT_EQ(stage.cast("knock", "open", {"door:east"}), "cast.cast door.opened");
    stage.run(CloseDoor{east});
    EXPECT_EQ(stage.run(OpenDoor{east}), "door.opened");
    stage.run(CloseDoor{east});
    stage.afflict(ada, Condition::asleep);
    EXPECT_EQ(stage.run(OpenDoor{east}), "refused door.locked");
}

TEST(Knock, OpensASecretDoorOnlyOnceItIsKnown) {
    Stage stage({caster(3, {"knock"})}, door_at(1, R"("kind": "secret")"));
    EXPECT_EQ(stage.cast("knock", "open", {"door:east"}), "refused cast.unknown_target");
    stage.run(Search{ada, SearchKind::secret_doors}, "d6=1");
    EXPECT_EQ(stage.cast("knock", "open", {"door:east"}), "cast.cast door.opened");
}

TEST(HoldPortal, GivesWayToThreeHitDiceMoreThanItsCaster) {
    Stage stage({caster(1, {"hold_portal"}), companion("fighter", {}, 3), companion("dwarf", {}, 4)}, door_at(1));
    stage.cast("hold_portal", "hold", {"door:east"}, "2d6=6");
    EXPECT_EQ(stage.run(ForceDoor{east, "fighter"}), "refused door.locked");
    EXPECT_EQ(stage.run(ForceDoor{east, "dwarf"}), "door.forced");
}

TEST(WizardLock, LetsPassAnArcaneCasterThreeLevelsHigher) {
    for (const int level : {5, 6}) {
        Stage stage({caster(3, {"wizard_lock"}), companion("elf", {}, level), companion("cleric", {}, 9)}, door_at(1));
        stage.cast("wizard_lock", "lock", {"door:east"});
        stage.afflict(ada, Condition::asleep);
        EXPECT_EQ(stage.run(OpenDoor{east}), level == 6 ? "door.opened" : "refused door.locked");
    }
}

TEST(Disintegrate, TakesOutTenFeetOfWallForGood) {
    Stage stage({caster(11, {"disintegrate", "dispel_magic"})}, R"("edges": {"0,2:north": {"kind": "open"}})",
                Stage::dark);
    stage.cast("disintegrate", "wall", {"door:south"});
    stage.cast("dispel_magic", "dispel", {here});
    stage.pass(30 * day);
    EXPECT_EQ(stage.walk(south), "party.moved");
}

}  // namespace
}  // namespace tenfoot::test
