/// Spells that heal, revive, curse and lift curses.
#include "magic/stage.hpp"

namespace tenfoot::test {
namespace {

TEST(CureWounds, HealsItsDiceUpToTheMaximum) {
    Stage stage({caster(8, {"cure_light_wounds", "cure_light_wounds", "cure_serious_wounds"})});
    stage.run(DealDamage{ada, 20});
    stage.cast("cure_light_wounds", "heal", {ada}, "d6=4");
    EXPECT_EQ(stage[ada].hp, 80 + 5);
    stage.cast("cure_serious_wounds", "heal", {ada}, "2d6=5");
    EXPECT_EQ(stage[ada].hp, 85 + 12);
    stage.cast("cure_light_wounds", "heal", {ada}, "d6=6");
    EXPECT_EQ(stage[ada].hp, 100);
}

TEST(CureWounds, TheLightOneEndsParalysis) {
    Stage stage({caster(2, {"cure_light_wounds"}), companion("fighter")});
    stage.afflict("fighter", Condition::paralysed);
    stage.cast("cure_light_wounds", "cure_paralysis", {"fighter"});
    EXPECT_TRUE(stage["fighter"].able());
}

TEST(CureWounds, ReversedItMustHitInBattle) {
    Stage stage({caster(4, {"cure_light_wounds", "cure_light_wounds", "cure_serious_wounds"})});
    stage.fight("ogre");
    stage.cast("cure_light_wounds", "~harm", {}, "d20=13");
    EXPECT_EQ(stage.damage_to(foe), 0);
    stage.cast("cure_light_wounds", "~harm", {}, "d20=14 d6=2");
    EXPECT_EQ(stage.damage_to(foe), 3);
    stage.cast("cure_serious_wounds", "~harm", {}, "d20=14 2d6=2");
    EXPECT_EQ(stage.damage_to(foe), 6);
}

TEST(CureDisease, EndsAnyDiseaseAndKillsGreenSlime) {
    Stage stage({caster(6, {"cure_disease", "cure_disease"})});
    stage.afflict(ada, Condition::diseased);
    stage.afflict(ada, Condition::lycanthropy_incubation);
    stage.cast("cure_disease", "cure", {ada});
    EXPECT_TRUE(stage[ada].now.conditions.empty());
    stage.fight("green_slime", 1, 30);
    EXPECT_TRUE(mentions(stage.cast("cure_disease", "slime"), "death.died"));
}

Stage withering() {
    Stage stage({caster(6, {"cure_disease", "cure_disease", "cure_light_wounds"}), companion("fighter")}, "",
                Stage::dark);
    stage.run(DealDamage{"fighter", 10});
    stage.cast("cure_disease", "~afflict", {"fighter"}, "d20=15 2d12=2");
    return stage;
}

TEST(CauseDisease, KillsInTwoDTwelveDaysUnlessCured) {
    for (const bool cured : {true, false}) {
        Stage stage = withering();
        EXPECT_EQ(stage.saving_throw().category, SaveCategory::spells);
        EXPECT_EQ(stage.span_of("cause_disease", "fighter"), 4 * day);
        if (cured) stage.cast("cure_disease", "cure", {"fighter"});
        stage.pass(4 * day);
        EXPECT_EQ(stage["fighter"].living(), cured);
    }
}

TEST(CauseDisease, WeakensBlowsSlowsRestAndDefeatsMagic) {
    Stage stage = withering();
    stage.cast("cure_light_wounds", "heal", {"fighter"}, "d6=6");
    stage.run(Rest{RestKind::day}, "d3=3");
    EXPECT_EQ(stage["fighter"].hp, 90);
    stage.run(Rest{RestKind::day}, "2d3=3");
    EXPECT_EQ(stage["fighter"].hp, 93);
    stage.fight("ogre");
    stage.attack("d20=2", "fighter");
    EXPECT_EQ(stage.blow().modifier, -2);
}

TEST(NeutralizePoison, RevivesWithinTenRounds) {
    for (const int since : {10, 11}) {
        Stage stage({caster(6, {"neutralize_poison"}), companion("fighter", {"potion_of_poison"})});
        stage.run(UseItem{"fighter", "potion_of_poison"}, "d20=1");
        stage.pass(since - 1);
        stage.cast("neutralize_poison", "neutralize", {"fighter"});
        EXPECT_EQ(stage["fighter"].living(), since == 10);
    }
}

TEST(RaiseDead, ReachesFourDaysForEachLevelAboveTheSeventh) {
    for (const Rounds since : {12 * day, 12 * day + 1}) {
        Stage stage({caster(10, {"raise_dead"}), companion("fighter")}, "", Stage::dark);
        stage.run(DealDamage{"fighter", 100});
        stage.pass(since);
        stage.cast("raise_dead", "restore_life", {"fighter"});
        EXPECT_EQ(stage["fighter"].living(), since == 12 * day);
    }
}

TEST(RaiseDead, LeavesAWeaknessThatOnlyTwoWeeksInBedEnd) {
    Stage stage({caster(10, {"raise_dead", "cure_light_wounds"}), companion("thief")}, "", Stage::dark);
    stage.run(DealDamage{"thief", 100});
    stage.cast("raise_dead", "restore_life", {"thief"});
    stage.cast("cure_light_wounds", "heal", {"thief"}, "d6=6");
    EXPECT_EQ(stage["thief"].hp, 1);
    EXPECT_EQ(stage["thief"].now.movement, 60);
    EXPECT_FALSE(can_attack(stage["thief"]));
    EXPECT_EQ(stage.run(ScoutAhead{east, "thief"}), "refused command.member_incapacitated");

    stage.pass(20 * day);  // Up and about, in the dungeon.
    stage.go_to_town();
    stage.pass(14 * day - 1);
    EXPECT_TRUE(stage["thief"].has(Condition::weakened));
    stage.pass(1);
    EXPECT_FALSE(stage["thief"].has(Condition::weakened));
}

TEST(RaiseDead, DestroysUndeadOrReversedKills) {
    Stage stage({caster(10, {"raise_dead", "raise_dead", "raise_dead"})});
    stage.fight("ogre", 1, 30, {{"zombie", {}, 2}});
    EXPECT_TRUE(mentions(stage.cast("raise_dead", "destroy_undead", {foe}), "cast.no_effect"));
    stage.cast("raise_dead", "destroy_undead", {"monster-0002"}, "d20=1");
    EXPECT_EQ(stage.saving_throw().category, SaveCategory::spells);
    stage.cast("raise_dead", "~kill", {foe}, "d20=9");
    EXPECT_EQ(stage.saving_throw().category, SaveCategory::death);
    EXPECT_EQ(stage.others_that_are(Condition::dead), 2);
}

TEST(Reincarnation, GivesAClassByTheTableAndALevelNoHigherThanBefore) {
    const std::array<Id, 9> table{"cleric",     "dwarf", "elf",     "fighter", "halfling",
                                  "magic_user", "thief", "fighter", "fighter"};
    for (std::size_t face = 0; face < table.size(); ++face) {
        Stage stage({caster(11, {"reincarnation"}), companion("fighter", {"plate_mail"}, 2)});
        stage.run(DealDamage{"fighter", 100});
        ScriptedRolls rolls{static_cast<int>(face) + 1, 5, 3, 4};
        stage.session.follow(&rolls);
        stage.roll(CastSpell{ada, "reincarnation", "reincarnate", false, {"fighter"}});
        stage.session.follow(nullptr);
        EXPECT_TRUE(rolls.all_used());
        const Creature& reborn = stage["fighter"];
        EXPECT_EQ(reborn.character_class->id, table[face]);
        EXPECT_EQ(reborn.level, 2);
        EXPECT_EQ(reborn.sheet->xp, reborn.character_class->at(2).xp);
        EXPECT_EQ(reborn.hp, 3 + 4);
        EXPECT_FALSE(stage.item("plate_mail", "fighter").equipped());
    }
}

TEST(StoneToFlesh, RestoresAStatueOrReversedMakesOneOfTheLiving) {
    Stage stage({caster(11, {"stone_to_flesh", "stone_to_flesh"}), companion("fighter")});
    stage.cast("stone_to_flesh", "~petrify", {"fighter"}, "d20=13");
    EXPECT_EQ(stage.saving_throw().category, SaveCategory::paralysis);
    EXPECT_EQ(stage.span_of("stone_to_flesh", "fighter"), Stage::endless);
    stage.cast("stone_to_flesh", "restore", {"fighter"});
    EXPECT_TRUE(stage["fighter"].able());
    stage.fight("zombie");
    EXPECT_TRUE(mentions(stage.cast("stone_to_flesh", "~petrify"), "cast.no_effect"));
}

TEST(Curse, HasThreeFormsWhichAddUpButDoNotRepeat) {
    for (const Id spell : {"remove_curse_c", "remove_curse_mu"}) {
        Stage stage({caster(9, {spell, spell, spell, spell}), companion("fighter")});
        for (const char* mode : {"~curse", "~curse", "~curse_saves", "~curse_strength"})
            stage.cast(spell, mode, {"fighter"}, "d20=15");
        EXPECT_EQ(stage.saving_throw().category, SaveCategory::spells);
        EXPECT_EQ(stage.span_of("curse", "fighter"), Stage::endless);
        EXPECT_EQ(stage.save_bonus("fighter"), -2);
        EXPECT_EQ(stage["fighter"].now.strength, 5);
        stage.fight("ogre");
        stage.attack("d20=2", "fighter");
        EXPECT_EQ(stage.blow().modifier, -4 - 2);  // And Strength 5.
    }
}

TEST(RemoveCurse, LiftsOneCurseAtATime) {
    for (const Id spell : {"remove_curse_c", "remove_curse_mu"}) {
        Stage stage({caster(9, {spell, spell}), companion("fighter", {"sword_minus_1_cursed", "ring_of_weakness"})});
        stage.run(IdentifyItem{"fighter", "sword_minus_1_cursed"});
        stage.run(EquipItem{"fighter", "ring_of_weakness"});
        stage.cast(spell, "cast", {"ring_of_weakness"});
        EXPECT_EQ(stage.run(DropItems{"fighter", {"ring_of_weakness"}}), "item.dropped");
        EXPECT_EQ(stage.run(DropItems{"fighter", {"sword_minus_1_cursed"}}), "refused curse.stuck");
        stage.cast(spell, "cast", {"fighter"});
        EXPECT_EQ(stage.run(DropItems{"fighter", {"sword_minus_1_cursed"}}), "item.dropped");
    }
}

TEST(RemoveFear, GivesASaveAtPlusOneALevel) {
    Stage stage({caster(5, {"remove_fear", "remove_fear"}), companion("fighter")});
    stage.afflict("fighter", Condition::afraid);
    stage.cast("remove_fear", "remove", {"fighter"}, "d20=10");
    EXPECT_TRUE(stage["fighter"].has(Condition::afraid));
    stage.cast("remove_fear", "remove", {"fighter"}, "d20=11");  // And 5 is a fighter's 16.
    EXPECT_FALSE(stage["fighter"].has(Condition::afraid));
}

TEST(RemoveFear, ReversedItPutsOneToFlightAtAHundredAndTwentyFeet) {
    Stage stage({caster(2, {"remove_fear"})});
    stage.fight("ogre", 1, 120);
    stage.cast("remove_fear", "~frighten", {}, "d20=13");
    EXPECT_EQ(stage.span_of("remove_fear", foe), 2 * turn);
    EXPECT_TRUE(mentions(stage.round(), "ended.victory"));
}

TEST(Provisions, AreMadeForTwelveForADay) {
    std::vector<Creature> party{caster(8, {"create_food", "create_water"})};
    while (party.size() < 12) party.emplace_back(companion("fighter")).id = "fighter-" + std::to_string(party.size());
    Stage stage(party, "", Stage::dark);
    stage.cast("create_food", "create");
    stage.cast("create_water", "create");
    for (const int days_without : {0, 1}) {
        stage.pass(day);
        for (const Creature& member : stage.game().party()) {
            EXPECT_EQ(member.sheet->food_days, days_without);
            EXPECT_EQ(member.sheet->water_days, days_without);
        }
    }
}

}  // namespace
}  // namespace tenfoot::test
