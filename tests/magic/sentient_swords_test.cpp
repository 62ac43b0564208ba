/// Sentient swords, made and in play.
#include "magic/stage.hpp"

namespace tenfoot::test {
namespace {

using enum Alignment;

const Id sword = "sword_plus_1";

/// With a will of 14 it cannot master Ada, whose own is 20; with 24 it can.
SwordSentience meek(Alignment alignment = neutral) {
    return {.intelligence = 7, .ego = 7, .communication = "empathy", .alignment = alignment};
}
SwordSentience proud(Alignment alignment = neutral) {
    return {.intelligence = 12, .ego = 12, .communication = "speech", .alignment = alignment};
}

/// Ada has it in her pack.
Stage finding(const SwordSentience& mind, Alignment own = neutral, const std::string& level = "") {
    Creature finder = aligned(own, bearer("fighter", {"mace"}));
    carry(finder, sword);
    finder.edit(*find_item(*finder.goods, sword)).enchantment.edit().sentience = mind;
    return Stage({finder, companion("thief")}, level, Stage::dark);
}

Stage wielding(const SwordSentience& mind, const std::string& level = "") {
    Stage stage = finding(mind, mind.alignment, level);
    stage.run(UnequipItem{ada, "mace"});
    stage.run(EquipItem{ada, sword});
    return stage;
}

Stage gifted(std::vector<Id> extraordinary, const std::string& level = "") {
    SwordSentience mind = meek();
    mind.extraordinary_powers = std::move(extraordinary);
    return wielding(mind, level);
}

SwordSentience made(const std::string& dice) {
    Stage stage({bearer("fighter", {})});
    stage.run(GrantItem{ada, sword}, dice);
    return stage.item("magic-item-0001").enchantment->sentience.value_or(SwordSentience{.intelligence = 0});
}

TEST(MakingASword, ThreeInTenAreSentientWithAMindByTheTables) {
    EXPECT_EQ(made("d20=2 d100=31").intelligence, 0);

    const SwordSentience dull = made("d20=2 d100=30 d6=2 d20=13 d100=10 d100=1 d100=11 d12=9");
    EXPECT_EQ(std::tie(dull.intelligence, dull.ego, dull.alignment, dull.reading), std::tuple(8, 9, lawful, false));
    EXPECT_EQ(dull.communication, Text("empathy"));
    EXPECT_EQ(dull.sensory_powers, (std::vector<Id>{"detect_evil_or_good", "detect_gems"}));

    const SwordSentience wise = made("d20=2 d100=1 d6=5 d100=71 d20=14 d100=16 d100=26 d100=36 d12=1");
    EXPECT_EQ(std::tie(wise.intelligence, wise.languages, wise.alignment, wise.reading),
              std::tuple(11, 3, neutral, true));
    EXPECT_EQ(wise.communication, Text("speech"));
}

TEST(MakingASword, OneInTwentyHasAPurposeAndTwelveForBothItsScores) {
    const SwordSentience hunter = made("d20=1 d6=3 d100=1 d20=19 d100=51 d100=66 d100=76 d100=98 d100=31 d100=35");
    EXPECT_EQ(std::tie(hunter.intelligence, hunter.ego, hunter.alignment), std::tuple(12, 12, chaotic));
    EXPECT_EQ(hunter.special_purpose, Id("warriors"));
    EXPECT_EQ(hunter.extraordinary_powers, (std::vector<Id>{"extra_damage", "extra_damage"}));
}

TEST(TouchingASword, HurtsAnotherAlignmentWhoLetsGoAndWillNotTryAgain) {
    for (const auto& [blade, hand, dice] : {std::tuple{lawful, neutral, 1},
                                            {lawful, chaotic, 2},
                                            {neutral, lawful, 1},
                                            {neutral, chaotic, 1},
                                            {chaotic, neutral, 1},
                                            {chaotic, lawful, 2}}) {
        Stage stage = finding(meek(blade), hand);
        stage.run(EquipItem{ada, sword}, std::to_string(dice) + "d6=3");
        EXPECT_EQ(stage.first<SwordEvent>().alignment, blade);
        EXPECT_EQ(stage[ada].hp, 100 - 3 * dice);
        EXPECT_FALSE(stage.item(sword).equipped());
        EXPECT_EQ(stage.run(EquipItem{ada, sword}), "refused sword.hostile");
    }
}

TEST(TouchingASword, InBattleItHurtsAndTriesForControlEveryRound) {
    Stage stage = finding(meek(lawful));
    stage.fight("ogre");
    stage.round({{.character_id = ada, .action = Action::ready_item, .item_id = sword}}, "d6=2 d10=1 d4=1");
    EXPECT_EQ(stage.run(CallSave{"thief", SaveCategory::death}, "d20=20"), "save.passed");
    stage.round({}, "d6=3 d10=6 d4=1");
    const SwordEvent contest = stage.all<SwordEvent>().back();
    EXPECT_EQ(std::tie(contest.cause, contest.sword_will, contest.wielder_will),
              std::tuple(SwordCause::alignment, 14 + 6, 20 - 1));
    EXPECT_EQ(contest.code, SwordEvent::dominated);
    EXPECT_EQ(stage[ada].hp, 95);
    stage.run(EndEncounter{}, "d6=1");
    EXPECT_FALSE(stage.item(sword).equipped());
}

TEST(TouchingASword, ShowsNothingOfItsMindUntilThen) {
    SwordSentience mind = meek();
    mind.sensory_powers = {"detect_gems"};
    Stage stage = finding(mind);
    const UseItem power{ada, sword, {}, {}, "detect_gems"};
    EXPECT_FALSE(mentions(player_view_json(stage.game()), "detect_gems"));
    EXPECT_EQ(stage.run(power), "refused use.not_usable");
    stage.run(EquipItem{ada, sword});
    EXPECT_EQ(stage.first<SwordEvent>().powers, std::vector<Text>{"detect_gems"});
    EXPECT_TRUE(mentions(player_view_json(stage.game()), "detect_gems"));
    EXPECT_TRUE(stage.lists(power));
    stage.run(power);
    EXPECT_EQ(stage.game().clock, 1);
    stage.run(UnequipItem{ada, sword});
    EXPECT_EQ(stage.run(power), "refused use.not_usable");
}

TEST(SwordsWill, IsTriedAtFirstContactAndNotAgain) {
    Stage stage = finding(meek());
    EXPECT_EQ(stage.run(EquipItem{ada, sword}), "item.equipped sword.awoke sword.resisted");
    EXPECT_EQ(stage.all<SwordEvent>().back().cause, SwordCause::first_contact);
    stage.run(UnequipItem{ada, sword});
    stage.reload();
    EXPECT_EQ(stage.run(EquipItem{ada, sword}), "item.equipped");
}

TEST(SwordsWill, IsTriedAsItsWielderFallsToHalf) {
    Stage stage = wielding(meek());
    EXPECT_EQ(stage.run(DealDamage{ada, 49}), "damage.dealt");
    stage.run(DealDamage{ada, 1}, "d4=4");
    EXPECT_EQ(stage.first<SwordEvent>().cause, SwordCause::wounded);
    EXPECT_EQ(stage.run(DealDamage{ada, 1}), "damage.dealt");
    stage.run(Heal{ada, 2});
    EXPECT_EQ(stage.run(DealDamage{ada, 2}, "2d4=4"), "damage.dealt sword.dominated");
}

TEST(SwordsWill, InJealousyHasARivalThrownDown) {
    for (const bool masters : {true, false}) {
        Stage stage = wielding(masters ? proud() : meek());
        stage.run(GrantItem{ada, "mace_plus_1"});
        EXPECT_EQ(stage.first<SwordEvent>().cause, SwordCause::jealousy);
        EXPECT_EQ(stage.count(ada, "mace_plus_1"), masters ? 0 : 1);
        EXPECT_EQ(stage.game().dungeon->piles.size(), masters ? 1 : 0);
        EXPECT_EQ(stage.run(GrantItem{ada, "shield_plus_1"}), "item.acquired");
    }
}

TEST(SwordInControl, StaysInHandAndChargesUntilTheEncounterIsOver) {
    Stage stage = wielding(proud());
    EXPECT_EQ(stage.run(UnequipItem{ada, sword}), "refused sword.in_control");
    EXPECT_EQ(stage.run(GiveItems{ada, "thief", {sword}}), "refused sword.in_control");
    stage.fight("ogre", 1, 60);
    stage.round();
    EXPECT_EQ(stage.feet_to_foe(), 20);
    stage.round({{.character_id = ada, .action = Action::move, .move = BattleMove::fighting_withdrawal}},
                "d20=20 d8=4");
    EXPECT_EQ(stage.damage_to(foe), 5);
    stage.run(EndEncounter{});
    EXPECT_EQ(stage.run(UnequipItem{ada, sword}), "item.unequipped");
}

TEST(SwordInControl, IsDraggedAwayIfThePartyRunsAndTiresAfterADay) {
    Stage stage = wielding(proud());
    EXPECT_EQ(stage.span_of("sword_control"), day);
    stage.fight("ogre", 1, 60);
    const auto runs = [](const Id& who) {
        return BattleDeclaration{.character_id = who, .action = Action::move, .move = BattleMove::retreat};
    };
    EXPECT_TRUE(mentions(stage.round({runs(ada), runs("thief")}), "ended.fled"));
}

Stage hunting(Alignment alignment, const Id& purpose) {
    SwordSentience mind = meek(alignment);
    mind.special_purpose = purpose;
    return wielding(mind);
}

bool is_stirred(const Stage& stage) {
    return any_of(stage.all<SwordEvent>(),
                  [](const SwordEvent& event) { return event.cause == SwordCause::special_purpose; });
}

TEST(SpecialPurpose, StirsTheSwordOnceAgainstItsQuarryAlone) {
    for (const auto& [alignment, purpose, quarry, other] :
         {std::tuple{neutral, "arcane_spell_casters", "medium", "ogre"},
          {neutral, "lawful_creatures", "treant", "ogre"},
          {lawful, "lawful_creatures", "ogre", "treant"},
          {neutral, "chaotic_creatures", "ogre", "treant"},
          {chaotic, "chaotic_creatures", "treant", "ogre"},
          {neutral, "troll", "troll", "ogre"}}) {
        for (const Id monster : {quarry, other}) {
            Stage stage = hunting(alignment, purpose);
            stage.fight(monster, 1, 60);
            EXPECT_EQ(is_stirred(stage), monster == Id(quarry)) << purpose << ' ' << monster.view();
            stage.round();
            EXPECT_FALSE(is_stirred(stage));
        }
    }
}

TEST(SpecialPurpose, KnowsAdventurersByTheirClass) {
    for (const Id purpose : {"divine_spell_casters", "warriors"}) {
        for (const int class_roll : {1, 2}) {  // A cleric, and a dwarf.
            Stage stage = hunting(neutral, purpose);
            stage.fight_adventurers(class_roll);
            EXPECT_EQ(stage.save_bonus(ada), (class_roll == 2) == (purpose == Id("warriors")) ? 1 : 0);
        }
    }
}

TEST(SpecialPurpose, AKindOfMonsterIsRolledAsTheSwordFirstWakes) {
    SwordSentience mind = meek();
    mind.special_purpose = "specific_monster";
    Stage stage = finding(mind);
    stage.run(EquipItem{ada, sword}, 'd' + std::to_string(shipped().monsters().size()) + "=1");
    stage.fight(shipped().monsters().front()->id, 1, 60);
    EXPECT_TRUE(is_stirred(stage));
}

TEST(SpecialPurpose, ALawfulSwordParalysesAndAChaoticOnePetrifies) {
    for (const auto& [alignment, quarry, dice, condition] :
         {std::tuple{lawful, "ogre", "2d4=1", Condition::paralysed}, {chaotic, "treant", "", Condition::petrified}}) {
        Stage stage = hunting(alignment, quarry);
        stage.fight(quarry, 3);
        stage.attack("d20=20 d8=1 d20=20");
        EXPECT_EQ(stage.saving_throw().category, SaveCategory::spells);
        stage.attack(std::string("d20=20 d8=1 d20=1 ") + dice);
        EXPECT_EQ(stage.others_that_are(condition), 1);
    }
}

TEST(SpecialPurpose, ANeutralSwordAddsOneToSavesWhileItFacesItsQuarry) {
    Stage stage = hunting(neutral, "ogre");
    EXPECT_EQ(stage.save_bonus(ada), 0);
    stage.fight("ogre");
    EXPECT_EQ(stage.save_bonus(ada), 1);
    stage.run(EndEncounter{});
    EXPECT_EQ(stage.save_bonus(ada), 0);
}

std::string gems_at(int x) {
    return cache_at(
        x,
        R"("valuables": [{"kind": "gem", "value_gp": 10}, {"kind": "gem", "value_gp": 50}, {"kind": "jewellery", "value_gp": 300}])");
}
std::string coins_at(int x) { return cache_at(x, R"("coins": {"gp": 1})"); }
std::string slope_at(int x) {
    return room_at({x, 0}, R"("features": [{"id": "slope", "kind": "construction_trick"}])");
}

TEST(SwordPowers, XRayVisionCannotMissASecretDoor) {
    SwordSentience mind = meek();
    mind.extraordinary_powers = {"x_ray_vision"};
    EXPECT_TRUE(mentions(wielding(mind, secret_door_at(0)).use(sword, "x_ray_vision"), "search.found"));
}

TEST(SwordPowers, EachSenseHasItsReachAndItsUsesADay) {
    struct Sensor {
        Id power;
        std::string (*hide)(int x);
        int feet;
        std::string finds;
        bool limited;
        bool takes_a_turn = false;
    };
    for (const auto& [power, hide, feet, finds, limited, takes_a_turn] :
         {Sensor{"detect_gems", gems_at, 60, "gems:2", false},
          {"detect_magic", magic_at, 20, "cache", true},
          {"detect_metals", coins_at, 60, "gold", false},
          {"detect_shifting_architecture", slope_at, 10, "construction", false},
          {"detect_slopes", slope_at, 10, "construction", false},
          {"detect_traps", trap_at, 10, "trap", true},
          {"locate_secret_doors", secret_door_at, 10, "secret_door", true},
          {"clairaudience", ogre_at, 60, "minds", true, true},
          {"clairvoyance", ogre_at, 60, "Ogre", true, true},
          {"esp", ogre_at, 60, "minds", true},
          {"telepathy", ogre_at, 60, "minds", true},
          {"x_ray_vision", ogre_at, 30, "Ogre", true, true}}) {
        for (const int x : {feet / 10, feet / 10 + 1}) {
            SCOPED_TRACE(power.view());
            SwordSentience mind = meek();
            mind.sensory_powers = mind.extraordinary_powers = {power};
            Stage stage = wielding(mind, hide(x));
            for (int use = 0; use < 3; ++use) stage.use(sword, power.view());
            EXPECT_EQ(static_cast<bool>(mentions(stage.sensed(), finds)), 10 * x == feet) << stage.sensed();
            EXPECT_EQ(stage.game().clock / turn, takes_a_turn ? 3 : 0);
            EXPECT_EQ(stage.use(sword, power.view()) == "refused device.inert", limited);
        }
    }
}

TEST(SwordPowers, EvilAndTheInvisibleAreSensedWithinTwentyFeet) {
    for (const int feet : {20, 30}) {
        SwordSentience mind = meek();
        mind.sensory_powers = {"detect_evil_or_good", "see_invisible_objects"};
        Stage stage = wielding(mind);
        stage.fight("ogre", 1, feet);
        stage.afflict(foe, Condition::invisible);
        for (const Id& power : mind.sensory_powers) {
            stage.use(sword, power.view());
            EXPECT_EQ(stage.sensed(), feet == 20 ? "creature:monster-0001" : "");
        }
    }
}

TEST(SwordPowers, OneThatCanReadTellsWhatAScrollHolds) {
    SwordSentience mind = meek();
    mind.reading = true;
    Stage stage = wielding(mind);
    stage.run(GrantItem{ada, "cursed_scroll"});
    stage.use(sword, "read_magic");
    EXPECT_TRUE(stage.item("magic-item-0001").identified);
}

TEST(SwordPowers, ExtraDamageIsFourfoldForOneDTenRoundsAndOneMoreForEachDuplicate) {
    for (const std::size_t copies : {1U, 2U}) {
        Stage stage = gifted(std::vector<Id>(copies, "extra_damage"));
        stage.fight("hill_giant");
        stage.use(sword, "extra_damage", {}, "d10=2");
        for (const std::size_t times : {3 + copies, 3 + copies, std::size_t{1}}) {
            stage.attack("d20=20 d8=2");
            EXPECT_EQ(stage.damage_to(foe), 3 * times);
        }
    }
}

TEST(SwordPowers, HealingIsOneARoundForSixRoundsEachOnceADay) {
    for (const std::size_t copies : {1U, 2U}) {
        Stage stage = gifted(std::vector<Id>(copies, "healing"));
        stage.run(DealDamage{ada, 20});
        stage.use(sword, "healing");
        EXPECT_EQ(stage[ada].hp, 81);
        stage.pass(turn);
        EXPECT_EQ(stage[ada].hp, 80 + 6 * copies);
        EXPECT_EQ(stage.use(sword, "healing"), "refused device.inert");
    }
}

TEST(SwordPowers, FlyingAndLevitationLastThreeTurns) {
    Stage stage = gifted({"flying", "levitation"});
    stage.use(sword, "levitation");
    EXPECT_EQ(stage.span_of("levitate"), 3 * turn);
    EXPECT_TRUE(stage[ada].has(Mark::airborne));
    stage.use(sword, "flying");
    EXPECT_EQ(stage.span_of("fly"), 3 * turn);
    EXPECT_EQ(stage[ada].now.movement, 360);
}

TEST(SwordPowers, TelekinesisTeleportationAndIllusionAreAsTheSpells) {
    Stage stage = gifted({"illusion", "telekinesis", "teleportation"});
    stage.walk(east);
    stage.use(sword, "teleportation", {here}, "d100=80");
    EXPECT_EQ(stage.cell(), (Cell{0, 0}));
    EXPECT_FALSE(needs_referee(stage.game(), UseItem{ada, sword, {}, {}, "telekinesis"}));
    stage.fight("ogre", 1, 240);
    EXPECT_TRUE(stage.lists(BattleDeclaration{.character_id = ada,
                                              .action = Action::use_item,
                                              .target_group_id = "group-0001",
                                              .spell_mode = "illusion",
                                              .item_id = sword}));
    stage.use(sword, "illusion", {}, "d20=13 d4=2");
    EXPECT_EQ(stage.span_of("phantasmal_force", foe), 2 * turn);
}

}  // namespace
}  // namespace tenfoot::test
