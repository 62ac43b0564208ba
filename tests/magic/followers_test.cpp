#include "magic/stage.hpp"
#include "tenfoot/save/replay.hpp"

namespace tenfoot::test {
namespace {

std::size_t followers(const Stage& stage) { return stage.game().followers().size(); }
const Creature& follower(const Stage& stage) { return stage.game().followers().front(); }

Creature named(const Id& id, Creature character) {
    character.id = id;
    character.sheet.edit().name = id;
    return character;
}

/// Ada has charmed the first of two bandits in a battle.
void charm_a_bandit(Stage& stage) {
    stage.fight("bandit", 2);
    stage.cast("charm_person", "charm", {foe}, "d20=1");
    ASSERT_EQ(followers(stage), 1);
    stage.run(DealDamage{"monster-0002", 2});
}

TEST(Followers, TheCharmedFightForThePartyAndCountOnce) {
    Stage stage({caster(3, {"charm_person"})});
    charm_a_bandit(stage);
    stage.round({}, "d20=20 d6=6");
    EXPECT_EQ(stage.blow().attacker_id, foe);
    EXPECT_FALSE(stage.game().encounter);
    EXPECT_EQ(stage.all<MonsterDefeatedEvent>().size(), 2);
    EXPECT_EQ(stage.game().expedition.monster_xp, 20);

    stage.walk(east, 2);
    EXPECT_EQ(follower(stage).id, foe);
}

TEST(Followers, AnEncounterThatEndsInACharmEndsWithThatKind) {
    Stage stage(Setting{
        .adventure =
            R"("triggers": [{"id": "over", "when": {"pattern_type": "encounter_ended", "template_id": "bandit"}, "consequences": []}])",
        .party = {caster(3, {"charm_person"})}});
    stage.fight("bandit");
    stage.cast("charm_person", "charm", {foe}, "d20=1");
    EXPECT_TRUE(stage.game().story->fired.has("over"));
}

TEST(Followers, TakeOrders) {
    Stage stage({caster(3, {"charm_person"})});
    charm_a_bandit(stage);
    stage.round({{.character_id = foe}});
    EXPECT_TRUE(stage.all<AttackRolledEvent>().empty());
}

TEST(Followers, AreSavedAndReplayedInMidBattle) {
    Stage stage({caster(3, {"charm_person"})});
    charm_a_bandit(stage);
    const auto before = digest(stage.game());
    stage.reload();
    EXPECT_EQ(digest(stage.game()), before);
    EXPECT_EQ(follower(stage).sheet->bond->master_id, ada);

    Delve seeded;
    seeded.roll(AddFollower{"fighter", "ogre"});
    seeded.roll(
        SpawnMonsters{.template_id = "troll", .count_fixed = 3, .distance_feet = 5, .stance = Reaction::attacks});
    seeded.roll(ResolveBattleRound{{{.character_id = "fighter"}, {.character_id = "thief"}}});
    ASSERT_EQ(seeded.game().mode(), Mode::battle);
    EXPECT_FALSE(replay(seeded.session).divergence);
}

TEST(Followers, OneThatIsFreedTurnsOnTheParty) {
    Stage stage({caster(5, {"charm_person", "dispel_magic"})});
    charm_a_bandit(stage);
    stage.round({}, "d20=20 d6=6");
    stage.roll(CastSpell{ada, "dispel_magic", "dispel", false, {foe}});
    EXPECT_EQ(stage.first<FollowerEvent>().code, FollowerEvent::turned);
    EXPECT_EQ(stage.game().encounter.value().stance, Reaction::hostile);
    EXPECT_EQ(stage.feet_to_foe(), 5);

    stage.roll(DealDamage{foe, 100});
    EXPECT_EQ(stage.game().expedition.monster_xp, 20);
}

TEST(Followers, WithNoCommonTongueOneOnlyDefendsItsMaster) {
    Stage stage({caster(7, {"charm_monster"})});
    stage.fight("black_bear", 2);
    stage.cast("charm_monster", "individual", {foe}, "d20=1");
    stage.round();
    EXPECT_TRUE(stage.all<AttackRolledEvent>().empty());
    EXPECT_FALSE(stage.lists(attack_by(foe)));
}

TEST(Followers, DoNotStaveOffAWipe) {
    Stage stage({caster(3, {"charm_person"})});
    charm_a_bandit(stage);
    stage.roll(DealDamage{ada, 500});
    EXPECT_EQ(stage.game().ending, Ending::game_over);
}

TEST(Control, WhenItEndsAnimalsSlinkOffAndTheUndeadTurn) {
    for (const auto& [potion, monster, fate] :
         {std::tuple{"potion_of_control_animal", "normal_wolf", FollowerEvent::departed},
          {"potion_of_control_undead", "zombie", FollowerEvent::turned}}) {
        Stage stage({bearer("fighter", {potion})});
        stage.use(potion, "", {}, "d6=1");
        stage.fight(monster, 1, 30);
        stage.use(potion, "", {}, "3d6=6");
        ASSERT_EQ(followers(stage), 1);
        stage.roll(AdvanceTime{7, TimeUnit::turn});
        EXPECT_EQ(stage.first<FollowerEvent>().code, fate);
    }
}

TEST(Control, OfHumansLastsUntilTheRingComesOff) {
    const Id ring = "ring_of_controlling_humans";
    Stage stage({bearer("fighter", {ring})});
    stage.fight("bandit");
    stage.use(ring, "", {foe}, "d20=1");
    stage.walk(east);
    EXPECT_TRUE(PlayerView(stage.game()).allies().front().obeys());
    stage.roll(UnequipItem{ada, ring});
    EXPECT_EQ(stage.first<FollowerEvent>().code, FollowerEvent::turned);
}

TEST(GrowthOfAnimal, DoublesDamageAndLoadForTwelveTurns) {
    Stage stage({caster(6, {"growth_of_animal"})});
    stage.go_to_town();
    stage.run(GrantCoins{ada, {.gp = 30}});
    stage.roll(PurchaseAnimal{ada, "mule"});
    stage.cast("growth_of_animal", "grow", {foe});
    EXPECT_EQ(PlayerView(stage.game()).allies().front().most_coins(), 8'000);
    EXPECT_EQ(stage.span_of("growth_of_animal", foe), 12 * turn);

    Stage hunt({caster(6, {"growth_of_animal"})});
    hunt.roll(AddFollower{ada, "normal_wolf"});
    hunt.cast("growth_of_animal", "grow", {foe});
    hunt.fight("ogre");
    hunt.round({}, "d20=20 d6=4");
    EXPECT_EQ(hunt.damage_to("monster-0002"), 8);
}

TEST(Reincarnation, ATenIsAMonsterOfTheSameAlignmentWhoFollowsTheCaster) {
    Stage stage({caster(11, {"reincarnation"}), aligned(Alignment::chaotic, companion("fighter", {}, 1))});
    stage.roll(DealDamage{"fighter", 500});
    stage.cast("reincarnation", "reincarnate", {"fighter"}, "d10=10 d4=4 d8=5");
    EXPECT_EQ(follower(stage).kind->id, "orc");
    EXPECT_EQ(stage.game().party().size(), 1);
}

TEST(AnimateDead, NineLevelsRaiseFourZombiesAndASkeletonFromSixBodies) {
    Stage stage({caster(9, {"animate_dead"})});
    EXPECT_EQ(stage.cast("animate_dead", "zombies"), "refused cast.no_bodies");
    stage.meet("orc", 6);
    for (int n = 1; n <= 6; ++n) stage.roll(DealDamage{"monster-000" + std::to_string(n), 100});
    stage.roll(CastSpell{ada, "animate_dead", "zombies"});
    std::string raised;
    for (const Creature& one : stage.game().followers()) raised += one.kind->id.view().front();
    EXPECT_EQ(raised, "zzzzs");
}

TEST(ConjureElemental, SixteenHitDiceServeAtHalfTheCastersSpeed) {
    Stage stage({caster(9, {"conjure_elemental"})});
    stage.roll(CastSpell{ada, "conjure_elemental", "fire"});
    EXPECT_EQ(follower(stage).now.hit_dice, 16);
    EXPECT_TRUE(stage[ada].has(Mark::half_speed));
    EXPECT_EQ(stage.run(DismissFollower{follower(stage).id}).find("turned"), std::string::npos);
    EXPECT_FALSE(stage[ada].has(Mark::half_speed));
}

TEST(ConjureElemental, AWoundBreaksConcentrationAndItHuntsItsMaster) {
    Stage stage({companion("fighter"), caster(9, {"conjure_elemental"})});
    stage.roll(CastSpell{ada, "conjure_elemental", "earth"});
    stage.unleash_foes();
    stage.roll(DealDamage{ada, 1});
    EXPECT_EQ(stage.first<FollowerEvent>().code, FollowerEvent::turned);
    EXPECT_EQ(stage.game().mode(), Mode::battle);
    stage.roll(ResolveBattleRound{{{.character_id = "fighter"}, {.character_id = ada}}});
    EXPECT_EQ(stage.blow().defender_id, ada);
}

TEST(ConjureElemental, OneOfEachKindADayAndDispellingSendsItBack) {
    Stage stage({caster(12, {"conjure_elemental"}), named("bo", caster(12, {"dispel_magic"}))});
    stage.roll(CastSpell{ada, "conjure_elemental", "air"});
    stage.roll(CastSpell{"bo", "dispel_magic", "dispel", false, {foe}});
    EXPECT_EQ(stage.first<FollowerEvent>().code, FollowerEvent::vanished);
    EXPECT_EQ(shipped().spell("conjure_elemental")->mode("air", false)->every.value().unit, TimeUnit::day);
}

TEST(ConjureElemental, NobodyConcentratesThroughANight) {
    Stage stage({caster(9, {"conjure_elemental"})});
    stage.roll(CastSpell{ada, "conjure_elemental", "fire"});
    stage.roll(Rest{RestKind::night});
    EXPECT_EQ(stage.first<FollowerEvent>().code, FollowerEvent::turned);
}

TEST(ElementalDevice, CallsTwelveHitDiceOnceADay) {
    Stage stage({bearer("magic_user", {"elemental_summoning_device_air"})});
    stage.roll(UseItem{ada, "elemental_summoning_device_air"});
    EXPECT_EQ(follower(stage).now.hit_dice, 12);
    EXPECT_TRUE(stage.use("elemental_summoning_device_air").starts_with("refused"));
}

TEST(SticksToSnakes, TwoToSixteenLastSixTurns) {
    Stage stage({caster(7, {"sticks_to_snakes"})});
    stage.cast("sticks_to_snakes", "summon", {}, "d8=1 d8=2 d2=2 3d8=4");
    EXPECT_EQ(followers(stage), 3);
    EXPECT_EQ(follower(stage).kind->id, "conjured_viper");
    stage.pass(6 * turn - 2);
    EXPECT_EQ(followers(stage), 3);
    stage.pass(2);
    EXPECT_EQ(followers(stage), 0);
}

TEST(InvisibleStalker, ServesForOneEncounter) {
    Stage stage({caster(11, {"invisible_stalker"})});
    stage.roll(CastSpell{ada, "invisible_stalker", "summon"});
    stage.walk(east);
    stage.meet("orc");
    EXPECT_EQ(followers(stage), 1);
    stage.roll(EndEncounter{});
    EXPECT_EQ(followers(stage), 0);
}

TEST(Djinni, ServesForADay) {
    Stage stage({bearer("fighter", {"ring_of_djinni_summoning"})});
    stage.roll(UseItem{ada, "ring_of_djinni_summoning"});
    stage.roll(AdvanceTime{143, TimeUnit::turn});
    EXPECT_EQ(follower(stage).kind->id, "djinni_lesser");
    stage.roll(AdvanceTime{2, TimeUnit::turn});
    EXPECT_EQ(followers(stage), 0);
}

TEST(Efreeti, ServesOnceADayForAHundredAndOneDays) {
    Stage stage({bearer("fighter", {"efreeti_bottle"})});
    const UseItem open{ada, "efreeti_bottle"};
    stage.roll(open);
    EXPECT_EQ(follower(stage).kind->id, "efreeti_lesser");
    EXPECT_TRUE(stage.roll(open).starts_with("refused"));
    const auto wait_in_town = [&](int days) {
        stage.go_to_town();
        stage.roll(AdvanceTime{days, TimeUnit::day});
        stage.place({0, 0});
    };
    wait_in_town(100);
    EXPECT_FALSE(stage.roll(open).starts_with("refused"));
    wait_in_town(2);
    EXPECT_TRUE(stage.roll(open).starts_with("refused"));
}

TEST(Efreeti, ServesNoMoreOnceSlain) {
    Stage stage({bearer("fighter", {"efreeti_bottle"})});
    stage.roll(UseItem{ada, "efreeti_bottle"});
    stage.roll(SetCondition{foe, Condition::dead});
    stage.roll(AdvanceTime{1, TimeUnit::day});
    EXPECT_TRUE(stage.roll(UseItem{ada, "efreeti_bottle"}).starts_with("refused"));
}

TEST(Polymorph, AFriendKeepsTheirHitPointsInABodyOfUpToTwiceTheirHitDice) {
    Stage stage({caster(7, {"polymorph_others"}, {"wand_of_polymorph"}), companion("fighter", {}, 2)});
    EXPECT_EQ(stage.cast("polymorph_others", "shape", {"fighter", "owl_bear"}), "refused cast.shape_too_great");
    stage.cast("polymorph_others", "shape", {"fighter", "ogre"});
    EXPECT_EQ(stage.span_of("polymorph_others", "fighter"), Stage::endless);
    EXPECT_EQ(stage["fighter"].hp, 100);
    EXPECT_EQ(stage["fighter"].now.armour_class, 5);
    EXPECT_EQ(stage["fighter"].now.movement, 90);
    stage.use("wand_of_polymorph", "shape", {"fighter", "normal_wolf"});
    EXPECT_EQ(stage["fighter"].now.movement, 180);
}

TEST(Polymorph, AThiefWhoMaulsFromHidingIsSeen) {
    Stage stage({caster(7, {"polymorph_others"}), companion("fighter"), companion("thief")});
    stage.cast("polymorph_others", "shape", {"thief", "normal_wolf"});
    stage.fight("ogre");
    stage.round({{.character_id = "thief", .action = Action::hide}}, "d100=1");
    BattleDeclaration pounce = attack_by("thief");
    pounce.back_stab = true;
    stage.round({pounce}, "d20=1");
    EXPECT_FALSE(stage["thief"].memory.has(Memory::hidden));
}

TEST(Polymorph, APotionsShapeEndsWithThePotion) {
    const Id potion = "potion_of_polymorph_self";
    Stage stage({bearer("fighter", {potion})});
    stage.use(potion, "", {}, "d6=1");
    stage.use(potion, "", {"normal_wolf"});
    EXPECT_EQ(stage[ada].now.movement, 180);
    stage.roll(AdvanceTime{8, TimeUnit::turn});
    EXPECT_EQ(stage[ada].now.movement, 120);
}

TEST(Polymorph, TheCasterTakesAMonstersHideAndAttacksButNoMoreHitDice) {
    Stage stage({caster(7, {"polymorph_self", "sleep"})});
    EXPECT_EQ(stage.cast("polymorph_self", "shape", {"hill_giant"}), "refused cast.shape_too_great");
    stage.cast("polymorph_self", "shape", {"owl_bear"});
    EXPECT_EQ(stage.span_of("polymorph_self"), 13 * turn);
    stage.fight("ogre");
    stage.foe_attacks(ada, "d20=1");
    EXPECT_EQ(stage.blow().defender_ac, 5);
    EXPECT_TRUE(stage.cast("sleep", "single", {foe}).starts_with("refused"));
    stage.attack("3d20=1");
    EXPECT_EQ(stage.all<AttackRolledEvent>().size(), 3);
}

TEST(Teleport, TakesThePartyOnlyWhereItHasStood) {
    Stage stage({caster(9, {"dimension_door"})});
    stage.walk(east, 3);
    EXPECT_TRUE(stage.cast("dimension_door", "travel", {"cell:crypt:1:9,0"}).starts_with("refused"));
    stage.cast("dimension_door", "travel", {here});
    EXPECT_EQ(stage.cell(), (Cell{0, 0}));
}

TEST(Teleport, TakesThePartyHome) {
    Stage stage({caster(9, {"teleport"}), companion("fighter")});
    stage.walk(east, 3);
    stage.cast("teleport", "travel", {"town"}, "d100=50");
    EXPECT_TRUE(stage.game().in_town());
}

TEST(Teleport, IsRiskierTheLessThePlaceIsKnown) {
    struct Case {
        Id place;
        std::string dice;
        int hp;
    };
    for (const auto& [place, dice, hp] : {Case{"town", "d100=95", 100},
                                          {"town", "d100=96 d10=2 2d6=3", 94},
                                          {"town", "d100=100", 0},
                                          {here, "d100=80", 100},
                                          {here, "d100=81", 0},
                                          {"cell:crypt:1:1,0", "d100=50", 100},
                                          {"cell:crypt:1:1,0", "d100=51", 0}}) {
        Stage stage({caster(9, {"teleport"}), companion("fighter")});
        stage.walk(east, 3);
        stage.cast("teleport", "travel", {place}, dice);
        EXPECT_EQ(stage[ada].hp, hp) << dice;
    }
}

TEST(Telekinesis, BringsDownWhatIsOutOfReach) {
    Stage stage({bearer("fighter", {"ring_of_telekinesis"})}, cache_at(0, R"("climb_feet": 30, "coins": {"gp": 5})"));
    const TakeTreasure take{stage.game().adventure->features.front()->id};
    EXPECT_FALSE(stage.lists(take));
    stage.use("ring_of_telekinesis", "fetch");
    EXPECT_TRUE(stage.lists(take));
}

TEST(Commune, AnswersYesOrNo) {
    Stage stage({caster(9, {"commune"})}, trap_at(3));
    stage.cast("commune", "ask", {"traps", "secret_doors"});
    EXPECT_EQ(stage.sensed(), "no:secret_doors yes:traps");
}

TEST(ContactHigherPlane, TheTwelfthSeldomLiesAndOftenMaddens) {
    Stage stage({caster(9, {"contact_higher_plane"})}, trap_at(3));
    stage.cast("contact_higher_plane", "plane_12", {"traps"}, "d100=6 d100=96 d100=50");
    EXPECT_EQ(stage.sensed(), "no:traps");
    EXPECT_EQ(stage.span_of("madness"), 12 * 7 * day);
}

TEST(Telekinesis, HoldsAFoeForSixRounds) {
    Stage stage({caster(9, {"telekinesis"})});
    stage.fight("orc", 2);
    stage.cast("telekinesis", "lift", {foe}, "d20=1");
    for (int held = 1; held < 5; ++held) stage.round();
    EXPECT_FALSE(stage[foe].can_move());
    stage.round({}, "d6=3");
    EXPECT_EQ(stage.damage_to(foe), 3);
}

}  // namespace
}  // namespace tenfoot::test
