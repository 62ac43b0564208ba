/// Spells that protect, and spells that help.
#include "magic/stage.hpp"

namespace tenfoot::test {
namespace {

TEST(ProtectionFromEvil, IsWorthOneAgainstOtherAlignments) {
    for (const Id spell : {"protection_from_evil_c", "protection_from_evil_mu", "protection_from_evil_10_radius_c",
                           "protection_from_evil_10_radius_mu"}) {
        for (const Alignment own : {Alignment::lawful, Alignment::chaotic}) {
            Stage stage({aligned(own, caster(9, {spell}))});
            stage.cast(spell, "ward");
            stage.fight("ghoul");
            stage.foe_attacks(ada, "d20=20 d3=1 d20=20 2d20=1");
            EXPECT_EQ(stage.blow().modifier, own == Alignment::lawful ? -1 : 0);
            EXPECT_EQ(stage.saving_throw().modifier, own == Alignment::lawful ? 1 : 0);
        }
    }
}

TEST(ProtectionFromEvil, KeepsOffTheEnchantedUntilTheCasterStrikes) {
    for (const Id spell : {"protection_from_evil_c", "protection_from_evil_mu"}) {
        Stage stage({aligned(Alignment::lawful, caster(3, {spell}))});
        stage.cast(spell, "ward");
        stage.fight("wood_golem");
        stage.unleash_foes();
        EXPECT_FALSE(mentions(stage.round(), "attack."));
        stage.attack("d20=1");
        stage.round({}, "d1=1 d20=2");
        EXPECT_EQ(stage.blow().modifier, -1);
    }
}

TEST(ProtectionFromEvil, TheCircleBreaksForAllWhenOneStrikes) {
    for (const Id spell : {"protection_from_evil_10_radius_c", "protection_from_evil_10_radius_mu"}) {
        Stage stage({aligned(Alignment::lawful, caster(9, {spell})), aligned(Alignment::lawful, companion("fighter"))});
        stage.cast(spell, "ward", {"fighter"});
        stage.fight("wood_golem");
        stage.unleash_foes();
        EXPECT_FALSE(mentions(stage.round(), "attack."));
        stage.attack("d20=1", "fighter");
        stage.round({}, "d2=1 d20=2");
        EXPECT_EQ(stage.blow().defender_id, ada);
        EXPECT_EQ(stage.blow().modifier, -1);
    }
}

/// Ada resists fire by a spell, a potion or a ring.
std::vector<Stage> fireproofed() {
    std::vector<Stage> stages;
    stages.emplace_back(std::vector{caster(4, {"resist_fire"})}).cast("resist_fire", "resist", {ada});
    stages.emplace_back(std::vector{bearer("cleric", {"potion_of_fire_resistance"})})
        .use("potion_of_fire_resistance", "", {}, "d6=1");
    stages.emplace_back(std::vector{bearer("cleric", {"ring_of_fire_resistance"})});
    return stages;
}

TEST(ResistFire, GivesTwoOnSavesAndTakesOneFromEachDie) {
    for (Stage& stage : fireproofed()) {
        stage.fight("hellhound_3");
        stage.foe_will(Tactic::breath, ada);
        stage.round({}, "d1=1 d20=1 3d6=4");
        EXPECT_EQ(stage.saving_throw().modifier, 2);
        EXPECT_EQ(stage.damage_to(ada), 12 - 3);
        stage.run(DealDamage{ada, {}, 3 * d6, {DamageKey::magic}, Element::fire}, "3d6=1");
        EXPECT_EQ(stage.damage_to(ada), 3);
    }
}

TEST(ResistFire, IsProofAgainstOrdinaryFire) {
    for (Stage& stage : fireproofed()) {
        stage.run(GrantItem{ada, "oil_flask"});
        stage.run(DropItems{ada, {"oil_flask"}});
        stage.run(LightSource{ada, "oil_flask"});
        stage.walk(east);
        EXPECT_EQ(stage.walk(west), "party.moved damage.absorbed");
    }
}

TEST(ResistCold, DoesTheSameForEveryoneAgainstCold) {
    Stage stage({caster(2, {"resist_cold"}), companion("fighter")});
    stage.fight("white_dragon", 1, 30);
    stage.cast("resist_cold", "resist");
    stage.foe_will(Tactic::breath);
    stage.round({}, "2d20=20");
    for (const SavingThrowRolledEvent& saved : stage.all<SavingThrowRolledEvent>()) EXPECT_EQ(saved.modifier, 2);
    stage.run(DealDamage{"fighter", {}, 3 * d6, {DamageKey::magic}, Element::cold}, "3d6=4");
    EXPECT_EQ(stage.damage_to("fighter"), 12 - 3);
    EXPECT_EQ(stage.run(DealDamage{"fighter", 5, {}, {}, Element::cold}), "damage.absorbed");
}

TEST(Shield, GivesArmourClassFourOrTwoAgainstMissilesAndARingAddsToIt) {
    for (const int ring : {0, 1}) {
        Stage stage({ring == 1 ? caster(1, {"shield"}, {"ring_of_protection"}) : caster(1, {"shield"})});
        stage.cast("shield", "shield");
        stage.fight("stone_giant");
        stage.foe_attacks(ada, "d20=1");
        EXPECT_EQ(stage.blow().defender_ac, 4 - ring);
        stage.foe_will(Tactic::shoot, ada, 1);
        stage.round({}, "d20=1");
        EXPECT_EQ(stage.blow().defender_ac, 2 - ring);
    }
}

TEST(ProtectionFromMissiles, StopsSpikesButNotBoulders) {
    for (const auto& [monster, dice, damage] :
         {std::tuple{"manticore", "d20=20 5d20=1", 0}, {"stone_giant", "d20=20 3d6=1", 3}}) {
        Stage stage({caster(5, {"protection_from_normal_missiles"})});
        stage.cast("protection_from_normal_missiles", "ward", {ada});
        stage.fight(monster, 1, 60);
        stage.foe_will(Tactic::shoot, ada, 1);
        stage.round({}, dice);
        EXPECT_EQ(stage.damage_to(ada), damage);
    }
}

TEST(Bless, HelpsOnlyThoseWhoAreNotYetInMelee) {
    Stage stage({companion("fighter"), companion("dwarf"), caster(4, {"bless"}), companion("thief", {"sling"})});
    stage.fight("ogre");
    stage.cast("bless", "battle");
    EXPECT_EQ(stage.span_of("bless", "fighter"), 0);
    stage.attack("d20=20 d4=2", "thief");
    EXPECT_EQ(stage.blow().modifier, 1 + 1);  // And short range.
    EXPECT_EQ(stage.damage_to(foe), 2 + 1);
}

TEST(Blight, TakesOneFromAttacksDamageAndMorale) {
    Stage stage({caster(4, {"bless"})});
    stage.fight("ogre", 5, 30);
    stage.cast("bless", "~battle", {}, "4d20=13");  // Twenty feet is two ranks.
    stage.foe_attacks(ada, "d20=20 d10=5");
    EXPECT_EQ(stage.blow().modifier, -1);
    EXPECT_EQ(stage.damage_to(ada), 4);
    stage.run(DealDamage{"monster-0005", 99});
    stage.round({}, "2d6=5");  // An ogre's 10 would have held.
    EXPECT_EQ(stage.first<MoraleCheckedEvent>().held, false);
}

TEST(Haste, DoublesMovesAndBlowsButNotSpellsOrWands) {
    Stage stage({caster(5, {"haste", "magic_missile", "magic_missile"}, {"dagger", "wand_of_cold"})});
    stage.cast("haste", "haste", {ada});
    EXPECT_EQ(stage[ada].now.movement, 240);
    stage.fight("hill_giant");
    stage.attack("d20=20 d4=1 d20=20 d4=2");
    EXPECT_EQ(stage.damage_to(foe), 3);
    stage.cast("magic_missile", "missiles", {}, "d6=1");
    EXPECT_EQ(stage.damage_to(foe), 2);
    stage.use("wand_of_cold", "", {}, "d20=1 6d6=1 d20=1 6d6=1");  // It catches her too, in the melee.
    EXPECT_EQ(stage.damage_to(foe), 6);
    EXPECT_EQ(shipped().spell("haste")->modes.front().count->least(), 24);
}

TEST(MirrorImage, EachAttackTakesOneImageWithNoRoll) {
    Stage stage({caster(3, {"mirror_image"})});
    stage.cast("mirror_image", "images", {}, "d4=2");
    stage.fight("ogre");
    stage.foe_attacks(ada, "");
    stage.foe_attacks(ada, "");
    stage.foe_attacks(ada, "d20=20 d10=3");
    EXPECT_EQ(stage[ada].hp, 97);
}

TEST(ProjectedImage, TakesAMissileAndVanishesAtABlow) {
    Stage stage({caster(11, {"projected_image"})});
    stage.cast("projected_image", "project");
    stage.fight("stone_giant");
    stage.foe_will(Tactic::shoot, ada, 1);
    stage.round({}, "d20=20");
    EXPECT_EQ(stage.span_of("projected_image"), 6 * turn);
    stage.foe_attacks(ada, "d20=20");
    EXPECT_EQ(stage.span_of("projected_image"), 0);
    EXPECT_EQ(stage[ada].hp, 100);
}

TEST(Invisibility, HidesACreatureButNotItsLightUntilItAttacksOrCasts) {
    for (const bool attacks : {true, false}) {
        Stage stage({caster(3, {"invisibility", "shield"})});
        stage.cast("invisibility", "invisibility", {ada});
        EXPECT_EQ(stage.span_of("invisibility"), Stage::endless);
        EXPECT_TRUE(PlayerView(stage.game()).supplies().lit);
        stage.fight("ogre");
        stage.unleash_foes();
        EXPECT_FALSE(mentions(stage.round(), "attack."));
        attacks ? stage.attack("d20=1") : stage.cast("shield", "shield");
        EXPECT_FALSE(stage[ada].has(Condition::invisible));
    }
}

TEST(Invisibility, TheCircleHidesThoseWhoWereThereEachUntilTheyStrike) {
    Stage stage({caster(5, {"invisibility_10_radius"}), companion("fighter"), companion("thief")});
    stage.cast("invisibility_10_radius", "invisibility", {ada, "fighter"});
    stage.walk(east);
    stage.fight("ogre");
    stage.attack("d20=1", "fighter");
    EXPECT_TRUE(stage[ada].has(Condition::invisible));
    EXPECT_FALSE(stage["fighter"].has(Condition::invisible) || stage["thief"].has(Condition::invisible));
}

TEST(AntiMagicShell, StopsSpellsAndWandsBothWaysUntilItIsDismissed) {
    Stage stage(
        {caster(11, {"anti_magic_shell", "shield"}, {"wand_of_cold"}), companion("elf", {"wand_of_fire_balls"})});
    EXPECT_FALSE(stage.lists(DismissSpell{ada, "anti_magic_shell"}));
    stage.cast("anti_magic_shell", "shell");
    EXPECT_EQ(stage.cast("shield", "shield"), "refused cast.anti_magic_shell");
    stage.fight("hill_giant");
    EXPECT_EQ(stage.use("wand_of_cold"), "refused cast.anti_magic_shell");
    stage.round({{.character_id = "elf",
                  .action = Action::use_item,
                  .target_group_id = "group-0001",
                  .item_id = "wand_of_fire_balls"}},
                "d20=1 6d6=1 d20=1 6d6=1");
    EXPECT_EQ(stage.damage_to("elf"), 6);
    EXPECT_EQ(stage.damage_to(ada), 0);

    stage.run(EndEncounter{});
    EXPECT_TRUE(stage.lists(DismissSpell{ada, "anti_magic_shell"}));
    EXPECT_EQ(stage.run(DismissSpell{ada, "anti_magic_shell"}), "dispel.resolved");
    EXPECT_EQ(stage.cast("shield", "shield"), "cast.cast");
    EXPECT_EQ(stage.run(DismissSpell{ada, "shield"}), "refused dismiss.no_effect");
}

TEST(DispelMagic, FailsFivePercentForEachLevelThatTheOtherCasterIsHigher) {
    for (const int roll : {15, 16}) {
        Creature elder = caster(8, {"shield"}, {"ring_of_regeneration"});
        elder.id = "elder";
        Stage stage({caster(5, {"dispel_magic", "levitate"}), elder});
        stage.run(EquipItem{"elder", "ring_of_regeneration"});
        stage.run(CastSpell{"elder", "shield", "shield"});
        stage.cast("levitate", "grant");
        stage.cast("dispel_magic", "dispel", {ada, "elder"}, "d100=" + std::to_string(roll));
        EXPECT_EQ(stage.span_of("levitate"), 0);
        EXPECT_EQ(stage.span_of("shield", "elder"), roll == 15 ? 2 * turn : 0);
        EXPECT_EQ(stage.span_of("regeneration", "elder"), Stage::endless);
    }
}

TEST(DispelMagic, OnACellFreesItsDoors) {
    Stage stage({caster(5, {"dispel_magic", "hold_portal"})}, door_at(1));
    stage.cast("hold_portal", "hold", {"door:east"}, "2d6=6");
    stage.cast("dispel_magic", "dispel", {here});
    EXPECT_EQ(stage.run(OpenDoor{east}), "door.opened");
}

const std::string ledge = R"("features": [{"id": "ledge", "kind": "custom", "cell": [0, 0], "climb_feet": 40}])";

TEST(Flight, EachKindReachesALedgeAndHasItsSpeed) {
    struct Means {
        Id id;
        std::string dice;
        int feet;
    };
    for (const auto& [id, dice, feet] : {Means{"fly", "d6=1", 360},
                                         {"levitate", "", 120},
                                         {"potion_of_flying", "d6=1", 360},
                                         {"potion_of_levitation", "d6=1", 120},
                                         {"boots_of_levitation", "", 120},
                                         {"broom_of_flying", "", 240},
                                         {"flying_carpet", "", 300},
                                         {"rope_of_climbing", "", 120}}) {
        SCOPED_TRACE(id.view());
        const MagicItem* item = shipped().magic_item(id);
        Stage stage({item ? bearer("fighter", {id}) : caster(5, {id})}, ledge);
        if (!item) stage.cast(id, "grant", id == Id("fly") ? std::vector{ada} : std::vector<Id>{}, dice);
        if (item && !item->powers.empty()) stage.use(id, "", {}, dice);
        EXPECT_EQ(stage[ada].now.movement, feet);
        EXPECT_TRUE(mentions(stage.run(Climb{ada, "ledge"}), "climb.reached"));
    }
    EXPECT_EQ(Stage({bearer("fighter", {})}, ledge).run(Climb{ada, "ledge"}), "refused skill.lacking");
}

TEST(Water, BreathingItOrWalkingOnItPassesAGate) {
    const auto gate = [](const std::string& kind) {
        return door_at(1,
                       R"("requires": {"condition": {"condition_type": "effect_active", "kind": ")" + kind + R"("}})");
    };
    Stage diver({caster(5, {"water_breathing"})}, gate("water_breathing"));
    Stage walker({bearer("fighter", {"ring_of_water_walking"})}, gate("water_walking"));
    for (Stage* stage : {&diver, &walker}) EXPECT_EQ(stage->run(OpenDoor{east}), "refused door.gate_refused");
    diver.cast("water_breathing", "grant", {ada});
    walker.run(EquipItem{ada, "ring_of_water_walking"});
    for (Stage* stage : {&diver, &walker}) EXPECT_EQ(stage->run(OpenDoor{east}), "door.opened");
}

TEST(FloatingDisc, MustLastTheRoadHome) {
    for (const int turns : {5, 6}) {
        Stage stage(Setting{
            .adventure = R"("town": {"name": "Home", "travel_turns": {"crypt": )" + std::to_string(turns) + "}}",
            .party = {caster(1, {"floating_disc"})}});
        stage.cast("floating_disc", "conjure");
        stage.run(GrantCoins{ada, {.gp = 5'000}});
        EXPECT_EQ(stage.lists(TravelToTown{}), turns == 5);
    }
}

}  // namespace
}  // namespace tenfoot::test
