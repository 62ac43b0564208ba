/// Spells and items that tell the party something.
#include "magic/stage.hpp"

namespace tenfoot::test {
namespace {

std::string hoard_at(int x) { return cache_at(x, R"("coins": {"sp": 1000})"); }

struct Sensor {
    Id id;
    std::string (*hide)(int x);
    int feet;
    std::string finds;
    std::string dice;
};

/// Each finds its thing at the end of its range, and not ten feet further.
void expect_reach(std::initializer_list<Sensor> sensors) {
    for (const auto& [id, hide, feet, finds, dice] : sensors) {
        for (const int x : {feet / 10, feet / 10 + 1}) {
            SCOPED_TRACE(id.view());
            const bool is_spell = shipped().spell(id) != nullptr;
            Stage stage({is_spell ? caster(3, {id}) : bearer("magic_user", {id})}, hide(x));
            is_spell ? stage.cast(id, "sense", {}, dice) : stage.use(id, "", {}, dice);
            EXPECT_EQ(static_cast<bool>(mentions(stage.sensed(), finds)), 10 * x == feet) << stage.sensed();
        }
    }
}

TEST(Senses, EachSpellReachesAsFarAsTheBookSays) {
    expect_reach({{"detect_magic_c", magic_at, 60, "cache:chest"},
                  {"detect_magic_mu", magic_at, 60, "cache:chest"},
                  {"find_traps", trap_at, 30, "trap"},
                  {"esp", ogre_at, 60, "minds"},
                  {"clairvoyance", ogre_at, 60, "Ogre"}});
}

TEST(Senses, EachItemReachesAsFarAsTheBookSays) {
    expect_reach({{"wand_of_magic_detection", magic_at, 20, "cache:chest"},
                  {"wand_of_trap_detection", trap_at, 20, "trap"},
                  {"wand_of_secret_door_detection", secret_door_at, 20, "secret_door"},
                  {"wand_of_metal_detection", hoard_at, 20, "silver"},
                  {"wand_of_enemy_detection", ogre_at, 60, "enemies"},
                  {"potion_of_esp", ogre_at, 60, "minds", "d6=1"},
                  {"potion_of_clairaudience", ogre_at, 60, "minds", "d6=1"},
                  {"potion_of_clairvoyance", ogre_at, 60, "Ogre", "d6=1"},
                  {"medallion_of_esp_30", ogre_at, 30, "minds", "d6=2"},
                  {"medallion_of_esp_90", ogre_at, 90, "minds"},
                  {"helm_of_telepathy", ogre_at, 90, "minds"},
                  {"ring_of_x_ray_vision", ogre_at, 30, "Ogre"}});
}

TEST(Senses, MindsTakeATurnToFindAndTheUndeadHaveNone) {
    for (const Id spell : {"esp", "clairvoyance"}) {
        Stage stage({caster(5, {spell})}, den_at({1, 1}, "ghoul"), Stage::dark);
        stage.cast(spell, "sense");
        EXPECT_EQ(stage.game().clock, turn + 1);
        EXPECT_EQ(stage.sensed(), "");
    }
}

TEST(Senses, OneThatLastsReportsWhatComesIntoRange) {
    Stage stage({caster(5, {"clairvoyance"})}, ogre_at(7));
    stage.cast("clairvoyance", "sense");
    stage.walk(east);
    EXPECT_EQ(stage.sensed(), "Ogre@7");
}

TEST(FindTraps, ShowsWhereEachSortIsAndNoMore) {
    Stage stage(
        {caster(4, {"find_traps"})},
        trap_at(1) + ',' +
            cache_at(2, R"("trap": {"kind": "treasure", "trigger": "open", "effect": {"condition": "petrified"}})"));
    stage.cast("find_traps", "sense");
    EXPECT_EQ(stage.sensed(), "trap:crypt:1:room@1 trap:crypt:1:chest@2");
}

TEST(DetectMagic, FindsObjectsPlacesAndCreaturesHoweverBrieflyEnchanted) {
    Stage stage({caster(3, {"light_mu", "light_mu", "shield", "detect_magic_mu"}, {"dagger", "potion_of_healing"})});
    stage.cast("light_mu", "illuminate", {"cell:crypt:1:2,0"});
    stage.cast("light_mu", "illuminate", {"item:ada:dagger"});
    stage.cast("shield", "shield");
    stage.cast("detect_magic_mu", "sense");
    EXPECT_EQ(stage.sensed(), "creature:ada@0 item:dagger@0 item:potion_of_healing@0 place@2");
}

TEST(DetectEvil, FindsCursesAndIllWillButNotChaosTrapsOrPoison) {
    for (const Id spell : {"detect_evil_c", "detect_evil_mu"}) {
        Stage stage({caster(3, {spell}, {"ring_of_weakness", "potion_of_poison"})}, trap_at(1));
        stage.cast(spell, "sense");
        EXPECT_EQ(stage.sensed(), "item:ring_of_weakness@0");
        stage.meet("ogre");
        EXPECT_EQ(stage.sensed(), "no report");
        stage.run(EndEncounter{});
        stage.fight("ogre");
        EXPECT_TRUE(mentions(stage.sensed(), "creature:monster-0002"));
    }
}

TEST(DetectInvisible, LetsItsCasterFindAndAimAtTheInvisible) {
    Stage stage({caster(3, {"detect_invisible", "magic_missile"})});
    stage.fight("ogre", 1, 30);
    stage.afflict(foe, Condition::invisible);
    stage.cast("detect_invisible", "sense");
    EXPECT_EQ(stage.sensed(), "creature:monster-0001");
    stage.cast("magic_missile", "missiles", {foe}, "d6=1");
    EXPECT_EQ(stage.damage_to(foe), 2);
}

TEST(KnowAlignment, TellsThatOfACreatureOrAnObject) {
    Stage stage({caster(4, {"know_alignment", "know_alignment"}, {"mace"})});
    stage.cast("know_alignment", "sense", {"item:ada:mace"});
    EXPECT_EQ(stage.sensed(), "none:item:ada:mace");
    stage.fight("ogre");
    stage.cast("know_alignment", "sense");
    EXPECT_EQ(stage.sensed(), "chaotic:monster-0001");
}

TEST(LocateObject, GoesOnPointingToTheNearestOfAKindOrToOneThing) {
    for (const Id spell : {"locate_object_c", "locate_object_mu"}) {
        Stage stage({caster(6, {spell, spell}, {"dagger_plus_1"})}, cache_at(2, R"("item_ids": ["rope"])"));
        stage.run(DropItems{ada, {"dagger_plus_1"}});
        stage.cast(spell, "sense", {"rope"});
        EXPECT_EQ(stage.sensed(), "east:rope");
        stage.reload();
        stage.walk(east, 3);
        EXPECT_EQ(stage.sensed(), "west:rope");
        stage.cast(spell, "sense", {"dagger_plus_1"});
        EXPECT_EQ(stage.sensed(), "west:dagger_plus_1");
    }
}

TEST(LocateObject, FindsNoCreature) {
    Stage stage({caster(6, {"locate_object_c"})}, ogre_at(1));
    stage.cast("locate_object_c", "sense", {"ogre"});
    EXPECT_EQ(stage.sensed(), "");
}

TEST(WizardEye, FliesAHundredAndTwentyFeetATurnInTheDarkAndStopsAtADoor) {
    std::string edges;
    for (int x = 1; x < 30; ++x) edges += (x > 1 ? ", \"" : "\"") + std::to_string(x) + R"(,0:west": {"kind": "open"})";
    for (const int x : {24, 25}) {
        Stage stage({caster(7, {"wizard_eye"})}, R"("width": 30, "edges": {)" + edges + "}," + den_at({x, 0}),
                    Stage::dark);
        stage.cast("wizard_eye", "scout");
        EXPECT_EQ(stage.sensed(), x == 24 ? "Ogre@24" : "");
        EXPECT_EQ(stage.game().clock, 2 * turn + 1);
    }
    Stage stage({caster(7, {"wizard_eye"})}, door_at(2) + ',' + den_at({2, 0}));
    stage.cast("wizard_eye", "scout");
    EXPECT_EQ(stage.sensed(), "");
}

TEST(Tongues, ASpellOrTheHelmReadsAnyInscription) {
    const std::string slab =
        R"("features": [{"id": "slab", "kind": "custom", "cell": [0, 0], "inscription": {"language": "orcish", "text": "Keep out."}}])";
    Stage stage({caster(1, {"read_languages"}), companion("fighter", {"helm_of_reading_languages_and_magic"})}, slab);
    EXPECT_EQ(stage.run(Decipher{ada, "slab"}), "refused skill.lacking");
    stage.cast("read_languages", "cast");
    for (const Id& reader : {ada, Id("fighter")}) EXPECT_EQ(stage.run(Decipher{reader, "slab"}), "inscription.read");
}

TEST(Tongues, SpeechWithAnimalsOrPlantsIsWorthTwoWithThemAlone) {
    for (const auto& [spell, monster, bonus] : {std::tuple{"speak_with_animals", "normal_wolf", 2},
                                                {"speak_with_animals", "giant_rat", 2},
                                                {"speak_with_animals", "owl_bear", 0},
                                                {"speak_with_animals", "green_slime", 0},
                                                {"speak_with_plants", "green_slime", 2},
                                                {"speak_with_plants", "normal_wolf", 0}}) {
        Stage stage({caster(6, {spell})});
        stage.cast(spell, "speak");
        stage.meet(monster);
        stage.run(Parley{ada}, "2d6=5");
        EXPECT_EQ(stage.first<ReactionRolledEvent>().modifier, bonus) << spell << ' ' << monster;
    }
}

TEST(MetalDetection, NeedsAThousandCoins) {
    Stage stage({bearer("magic_user", {"wand_of_metal_detection"})}, cache_at(1, R"("coins": {"gp": 999})"));
    stage.use("wand_of_metal_detection");
    EXPECT_EQ(stage.sensed(), "");
}

TEST(EnemyDetection, ShowsTheInvisible) {
    Stage stage({caster(1, {"magic_missile"}, {"wand_of_enemy_detection"})});
    stage.fight("ogre");
    stage.afflict(foe, Condition::invisible);
    stage.use("wand_of_enemy_detection");
    stage.cast("magic_missile", "missiles", {foe}, "d6=1");
    EXPECT_EQ(stage.damage_to(foe), 2);
}

TEST(TreasureFinding, PointsToTheRichestHoardWithinThreeHundredAndSixtyFeet) {
    const auto hoard = [](int x, int gp) {
        return R"({"id": "at)" + std::to_string(x) + R"(", "kind": "treasure_cache", "cell": [)" + std::to_string(x) +
               R"(, 2], "coins": {"gp": )" + std::to_string(gp) + "}}";
    };
    Stage stage({bearer("fighter", {"potion_of_treasure_finding"})},
                R"("width": 40, "features": [)" + hoard(1, 10) + ',' + hoard(36, 20) + ',' + hoard(37, 30) + ']');
    stage.use("potion_of_treasure_finding", "", {}, "d6=1");
    EXPECT_EQ(stage.sensed(), "treasure@36");
}

TEST(Medallion, TakesARoundAndOneTimeInSixWarnsThoseWhomItSought) {
    Stage stage({bearer("fighter", {"medallion_of_esp_30"})}, ogre_at(3), Stage::dark);
    stage.use("medallion_of_esp_30", "", {}, "d6=1");
    EXPECT_EQ(stage.game().clock, 1);
    EXPECT_EQ(stage.sensed(), "");
    EXPECT_TRUE(stage.game().dungeon->holds(stage.game().adventure->level(0).areas.front(), Fact::alerted));
}

TEST(CrystalBall, CarriesNoSpellToWhatItShows) {
    Stage stage({caster(1, {"light_mu"}, {"crystal_ball"})}, door_at(3));
    EXPECT_NE(stage.use("crystal_ball", "", {"cell:crypt:1:3,0"}).rfind("refused", 0), 0U);
    EXPECT_EQ(stage.cast("light_mu", "illuminate", {"cell:crypt:1:3,0"}), "refused cast.unknown_target");
}

TEST(CrystalBall, ShowsAnArcaneCasterAPlaceForATurnThreeTimesADay) {
    for (const Id ball : {"crystal_ball", "crystal_ball_with_clairaudience", "crystal_ball_with_esp"}) {
        Stage stage({bearer("magic_user", {ball})}, ogre_at(0), Stage::dark);
        for (int look = 1; look <= 3; ++look) {
            stage.use(ball, "", {"cell:crypt:1:0,1"});
            EXPECT_EQ(stage.sensed(), "Ogre@0");
            EXPECT_EQ(stage.game().clock, look * turn + 1);
        }
        EXPECT_EQ(stage.use(ball, "", {here}), "refused device.inert");
        EXPECT_EQ(Stage({bearer("cleric", {ball})}).use(ball, "", {here}), "refused use.not_usable");
    }
}

TEST(XRayVision, SpendsATurnOnASearchThatCannotFail) {
    Stage stage({bearer("fighter", {"ring_of_x_ray_vision"})}, secret_door_at(0), Stage::dark);
    EXPECT_TRUE(mentions(stage.use("ring_of_x_ray_vision"), "search.found"));
    EXPECT_EQ(stage.game().clock, turn + 1);
    EXPECT_EQ(stage.run(OpenDoor{east}), "door.opened");
}

}  // namespace
}  // namespace tenfoot::test
