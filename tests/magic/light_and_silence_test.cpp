/// Light, darkness and silence, on a creature and on a cell.
#include "magic/stage.hpp"

namespace tenfoot::test {
namespace {

/// How many cells east of the entrance the party can go, and still be lit.
int lit_cells(Stage& stage) {
    int cells = -1;
    for (; stage.is_lit(); ++cells) stage.walk(east);
    return cells;
}

TEST(Light, OnACellReachesFifteenFeetAndTheContinualKindThirty) {
    for (const auto& [spell, cells] :
         {std::pair{"light_c", 1}, {"light_mu", 1}, {"continual_light_c", 3}, {"continual_light_mu", 3}}) {
        Stage stage({caster(6, {spell})}, "", Stage::dark);
        stage.cast(spell, "illuminate", {here});
        EXPECT_EQ(lit_cells(stage), cells) << spell;
    }
}

TEST(Light, BlindsOneWhoFailsToSaveAndTheBlindDoNotAttack) {
    for (const auto& [spell, span] : {std::pair{"light_c", 12 * turn},
                                      {"light_mu", 12 * turn},
                                      {"continual_light_c", Stage::endless},
                                      {"continual_light_mu", Stage::endless}}) {
        for (const char* mode : {"blind", "~blind"}) {
            Stage stage({caster(6, {spell})});
            stage.fight("ogre");
            stage.cast(spell, mode, {}, "d20=13");
            EXPECT_EQ(stage.span_of(spell, foe), span);
            stage.unleash_foes();
            EXPECT_FALSE(mentions(stage.round(), "attack."));
        }
    }
}

TEST(Light, AndDarknessCancelEachOther) {
    for (const Id spell : {"light_c", "light_mu", "continual_light_c", "continual_light_mu"}) {
        Stage stage({caster(6, {spell, spell, spell, spell})});
        stage.cast(spell, "~darken", {here});
        EXPECT_FALSE(stage.is_lit());
        stage.cast(spell, "cancel", {here});
        EXPECT_TRUE(stage.is_lit());
        stage.run(ExtinguishSource{ada});
        stage.cast(spell, "illuminate", {here});
        stage.cast(spell, "~cancel", {here});
        EXPECT_FALSE(stage.is_lit());
    }
}

TEST(Light, OnlyAClericsContinualLightIsDaylightToGoblinsWhereverItLies) {
    for (const auto& [spell, penalty] :
         {std::pair{"continual_light_c", -1}, {"continual_light_mu", 0}, {"light_c", 0}}) {
        for (const Id& target : {ada, here}) {
            Stage stage({caster(6, {spell})});
            stage.cast(spell, "illuminate", {target});
            stage.fight("goblin");
            stage.foe_attacks(ada, "d20=2");
            EXPECT_EQ(stage.blow().modifier, penalty) << spell << ' ' << target.view();
        }
    }
}

TEST(Darkness, DefeatsATorchButOnlyTheContinualKindDefeatsInfravision) {
    for (const auto& [spell, radius] : {std::pair{"light_mu", 1}, {"continual_light_mu", 3}}) {
        Stage stage({caster(6, {spell}), companion("dwarf")});
        stage.cast(spell, "~darken", {here});
        EXPECT_EQ(stage.run(Search{ada, SearchKind::room_traps}), "refused action.requires_light");
        EXPECT_EQ(stage.lists(Search{"dwarf", SearchKind::room_traps}), radius == 1);
        stage.walk(east, radius);
        EXPECT_FALSE(stage.is_lit());
        stage.walk(east);
        EXPECT_TRUE(stage.is_lit());
    }
}

TEST(Darkness, OnACellStopsAnyoneAimingWhoCannotSeeInIt) {
    for (const Id spell : {"light_mu", "continual_light_mu"}) {
        Stage stage({caster(6, {spell, "magic_missile"})});
        stage.cast(spell, "~darken", {here});
        stage.roll(SpawnMonsters{"elf_monster", {}, 1, 10, Reaction::attacks, true, true});
        EXPECT_EQ(stage.cast("magic_missile", "missiles"), "refused action.requires_light");
        stage.unleash_foes();
        stage.roll(ResolveBattleRound{{{ada}}});
        EXPECT_EQ(stage.all<SpellDeclaredEvent>().size(), spell == Id("light_mu") ? 1 : 0);
    }
}

TEST(Infravision, LetsItsBearerSearchInTheDark) {
    Stage stage({caster(5, {"infravision"})}, "", Stage::dark);
    EXPECT_FALSE(stage.lists(Search{ada, SearchKind::room_traps}));
    stage.cast("infravision", "grant", {ada});
    EXPECT_TRUE(stage.lists(Search{ada, SearchKind::room_traps}));
    EXPECT_EQ(find_effect(stage.game(), ada, Mark::infravision)->feet, 60);
}

TEST(Silence, OnACellStopsSpellsSpeechAndHornsWithinFifteenFeet) {
    Stage stage(
        {caster(4, {"silence_15_radius", "light_c"}, {"horn_of_blasting", "scroll_of_protection_from_undead"})});
    stage.cast("silence_15_radius", "cell", {here});
    stage.walk(east);
    EXPECT_EQ(stage.cast("light_c", "illuminate", {ada}), "refused cast.silenced_area");
    EXPECT_EQ(stage.use("scroll_of_protection_from_undead"), "refused cast.silenced_area");
    stage.meet("ogre");
    EXPECT_EQ(stage.run(Parley{ada}), "refused cast.silenced_area");
    EXPECT_EQ(stage.use("horn_of_blasting", "", {"group-0001"}), "refused cast.silenced_area");
    stage.run(EndEncounter{});
    stage.walk(east);
    EXPECT_EQ(stage.cast("light_c", "illuminate", {ada}), "cast.cast");
}

TEST(Silence, OnACellHushesTheMonstersThereToo) {
    for (const int feet : {10, 20}) {
        Stage stage({caster(4, {"silence_15_radius"})});
        stage.cast("silence_15_radius", "cell", {here});
        stage.meet("shrieker", 1, feet);
        EXPECT_EQ(stage.all<MonsterAbilityEvent>().size(), feet == 10 ? 0 : 1);
        stage.run(EndEncounter{});

        stage.roll(SpawnMonsters{"elf_monster", {}, 1, feet, Reaction::attacks, true, true});
        stage.unleash_foes();
        stage.roll(ResolveBattleRound{{{ada}}});
        EXPECT_EQ(stage.all<SpellDeclaredEvent>().size(), feet == 10 ? 0 : 1);
    }
}

TEST(Silence, GoesWithOneWhoFailsToSaveAndOtherwiseStaysBehind) {
    for (const bool saves : {true, false}) {
        Stage stage({caster(4, {"silence_15_radius", "light_c"}), companion("fighter")});
        stage.cast("silence_15_radius", "creature", {"fighter"}, saves ? "d20=16" : "d20=15");
        EXPECT_EQ(stage.cast("light_c", "illuminate", {ada}), "refused cast.silenced_area");
        stage.walk(east, 2);
        EXPECT_EQ(stage.cast("light_c", "illuminate", {ada}), saves ? "cast.cast" : "refused cast.silenced_area");
    }
}

TEST(Silence, StopsAHarpysSong) {
    Stage stage({caster(4, {"silence_15_radius"})});
    stage.cast("silence_15_radius", "cell", {here});
    stage.fight("harpy", 1, 10);
    EXPECT_FALSE(mentions(stage.round(), "save."));
}

TEST(Silence, LetsNoiseInFromOutside) {
    Stage stage({caster(4, {"silence_15_radius"})}, door_at(1) + ',' + den_at({1, 0}));
    stage.cast("silence_15_radius", "cell", {here});
    EXPECT_EQ(stage.run(ListenAtDoor{east, ada}, "d6=1"), "listen.heard");
}

}  // namespace
}  // namespace tenfoot::test
