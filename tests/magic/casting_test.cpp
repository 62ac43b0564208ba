/// SRD, Rules of Magic and Spell Books.
#include "magic/stage.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/spells.hpp"

namespace tenfoot::test {
namespace {

Creature scholar(int level, std::initializer_list<Id> book) {
    Creature mage = bearer("magic_user", {}, level);
    for (const Id& id : book) mage.sheet.edit().spell_book.push_back(shipped().spell(id));
    return mage;
}

std::string prepare(Stage& stage, std::vector<PreparedSpell> spells) {
    return stage.run(PrepareSpells{ada, std::move(spells)});
}

TEST(Memorising, TakesAnHourOnceADayAfterANightsSleep) {
    Stage stage({scholar(1, {"sleep"})}, "", Stage::dark);
    EXPECT_EQ(prepare(stage, {{"sleep"}}), "refused memorize.needs_sleep");
    stage.run(Rest{RestKind::night});
    const Rounds woke = stage.game().clock;
    EXPECT_EQ(prepare(stage, {{"sleep"}}), "memorize.prepared");
    EXPECT_EQ(stage.game().clock - woke, 6 * turn);
    stage.run(Rest{RestKind::night});
    EXPECT_EQ(prepare(stage, {{"sleep"}}), "refused memorize.once_a_day");
    stage.pass(woke + day - stage.game().clock);
    EXPECT_EQ(prepare(stage, {{"sleep"}}), "memorize.prepared");
}

TEST(Memorising, AnArcaneCasterIsHeldToTheirBookSlotsAndForm) {
    Stage stage({scholar(2, {"light_mu", "sleep"})}, "", Stage::dark);
    stage.run(Rest{RestKind::night});
    EXPECT_EQ(prepare(stage, {{"shield"}}), "refused memorize.not_in_book");
    EXPECT_EQ(prepare(stage, {{"light_c"}}), "refused memorize.wrong_list");
    EXPECT_EQ(prepare(stage, {{"sleep", true}}), "refused memorize.not_reversible");
    EXPECT_EQ(prepare(stage, {{"sleep"}, {"sleep"}, {"sleep"}}), "refused memorize.slots_exceeded");
    prepare(stage, {{"light_mu", true}});
    EXPECT_EQ(stage.cast("light_mu", "illuminate", {ada}), "refused cast.not_memorized");
    EXPECT_EQ(stage.cast("light_mu", "~darken", {ada}), "cast.cast");
}

TEST(Memorising, AClericChoosesFromTheListAndReversesAsTheyCast) {
    Stage stage({bearer("cleric", {}, 3)}, "", Stage::dark);
    stage.run(Rest{RestKind::night});
    EXPECT_EQ(prepare(stage, {{"bless"}}), "refused memorize.slots_exceeded");
    EXPECT_EQ(prepare(stage, {{"light_c", true}}), "refused memorize.divine_reverses_at_cast");
    prepare(stage, {{"light_c"}, {"light_c"}});
    EXPECT_EQ(stage.cast("light_c", "illuminate", {ada}), "cast.cast");
    EXPECT_EQ(stage.cast("light_c", "~darken", {ada}), "cast.cast");
    EXPECT_EQ(stage.cast("light_c", "illuminate", {ada}), "refused cast.not_memorized");
}

TEST(SpellBooks, BeginWithTheOneSpellThatANoviceCanMemorise) {
    for (const Id calling : {"magic_user", "elf"}) {
        const auto may_begin_with = [&](const std::vector<Id>& spells) {
            return static_cast<bool>(choose_spell_book(*shipped().character_class(calling), spells, shipped()));
        };
        EXPECT_TRUE(may_begin_with({"sleep"}));
        EXPECT_FALSE(may_begin_with({}));
        EXPECT_FALSE(may_begin_with({"sleep", "shield"}));
        EXPECT_FALSE(may_begin_with({"web"}));
    }
}

TEST(SpellBooks, HoldAsManyAsCanBeMemorisedAndAMentorTakesAWeek) {
    Stage stage({scholar(2, {"sleep"})}, "", Stage::dark);
    EXPECT_EQ(stage.run(LearnSpell{ada, "shield"}), "refused book.needs_mentor");
    stage.go_to_town();
    const Rounds began = stage.game().clock;
    EXPECT_TRUE(mentions(stage.run(LearnSpell{ada, "shield"}), "book.added"));
    EXPECT_EQ(stage.game().clock - began, 7 * day);
    EXPECT_EQ(stage.run(LearnSpell{ada, "light_mu"}), "refused book.capacity_exceeded");
}

TEST(Requirements, AClericNeedsAHolySymbolOnlyUnderThatRule) {
    for (const bool required : {true, false}) {
        Stage stage(Setting{.party = {caster(2, {"light_c"})}, .rules = {.caster_requirements = required}});
        stage.run(DropItems{ada, {"holy_symbol"}});
        EXPECT_EQ(stage.cast("light_c", "illuminate", {ada}), required ? "refused cast.no_holy_symbol" : "cast.cast");
    }
}

TEST(Requirements, TheBoundGaggedAndSilencedCannotCast) {
    Stage stage({caster(1, {"shield"})});
    for (const Restraint restraint : {Restraint::bound, Restraint::gagged})
        EXPECT_EQ(first_code(check_caster(stage.game(), stage[ada], restraint)), "magic.cast.caster_restrained");
    stage.afflict(ada, Condition::silenced);
    EXPECT_EQ(stage.cast("shield", "shield"), "refused cast.caster_incapacitated");
}

TEST(LineOfSight, TheBlindCanCastOnlyByTouchOrOnThemselves) {
    Stage stage({caster(4, {"hold_person_c", "cure_light_wounds", "protection_from_evil_c"})});
    stage.fight("ogre");
    stage.afflict(ada, Condition::blind);
    EXPECT_EQ(stage.cast("hold_person_c", "individual"), "refused cast.caster_incapacitated");
    EXPECT_TRUE(mentions(stage.cast("protection_from_evil_c", "ward"), "cast.cast"));
    stage.cast("cure_light_wounds", "~harm", {}, "d20=20 d6=3");
    EXPECT_EQ(stage.damage_to(foe), 4);
}

TEST(LineOfSight, NobodyAimsAtTheInvisible) {
    Stage stage({caster(1, {"magic_missile"})});
    stage.fight("ogre");
    stage.afflict(foe, Condition::invisible);
    EXPECT_EQ(stage.cast("magic_missile", "missiles", {foe}), "refused declaration.invisible_target");
}

TEST(LineOfSight, ACellMustBeInRangeWithNoDoorShutBetween) {
    Stage stage({caster(3, {"web", "light_mu"})}, door_at(3));
    EXPECT_EQ(stage.cast("web", "entangle", {"cell:crypt:1:2,0"}), "refused cast.unknown_target");
    EXPECT_EQ(stage.cast("light_mu", "illuminate", {"cell:crypt:1:3,0"}), "refused cast.unknown_target");
    EXPECT_EQ(stage.cast("light_mu", "illuminate", {"cell:crypt:1:2,0"}), "cast.cast");
}

TEST(Concentration, EndsWithAnyOtherActionOrAHit) {
    for (const std::string_view upset : {"nothing", "spell", "hit"}) {
        Stage stage({caster(7, {"shield"}, {"ring_of_controlling_animals"})});
        stage.fight("normal_wolf", 2);
        stage.use("ring_of_controlling_animals", "", {"monster-0002"}, "d6=1");
        if (upset == "nothing") stage.round({{.character_id = "monster-0002"}});
        if (upset == "spell") stage.cast("shield", "shield");
        if (upset == "hit") stage.foe_attacks(ada, "d20=20 d6=1");
        EXPECT_EQ(stage.others_that_are(Condition::charmed), upset == "nothing" ? 1 : 0) << upset;
    }
}

TEST(Stacking, SpellsDoNotAddUpButASpellAndAnItemDo) {
    Stage stage({caster(9, {"bless", "bless"}, {"mace_plus_1"})});
    stage.cast("bless", "battle", {ada});
    stage.cast("bless", "battle", {ada});
    stage.fight("ogre");
    stage.attack("d20=20 d6=3");
    EXPECT_EQ(stage.blow().modifier, 1 + 1);
    EXPECT_EQ(stage.damage_to(foe), 3 + 1 + 1);
}

TEST(Stacking, HasteDoublesBootsButNotAnotherSpellsSpeed) {
    Stage stage({caster(9, {"fly", "haste"}), companion("fighter", {"boots_of_speed"})});
    stage.cast("fly", "grant", {ada}, "d6=1");
    stage.cast("haste", "haste", {ada, "fighter"});
    EXPECT_EQ(stage[ada].now.movement, 360);
    EXPECT_EQ(stage["fighter"].now.movement, 480);
}

TEST(Oracles, AnswerOnlyOnceAWeek) {
    for (const Id spell : {"commune", "contact_higher_plane"}) {
        Stage stage({caster(11, {spell, spell})}, "", Stage::dark);
        stage.go_to_town();
        stage.cast(spell, "cast");
        stage.pass(7 * day - 2);
        EXPECT_EQ(stage.cast(spell, "cast"), "refused cast.too_soon");
        stage.pass(1);
        EXPECT_EQ(stage.cast(spell, "cast"), "cast.cast");
    }
}

}  // namespace
}  // namespace tenfoot::test
