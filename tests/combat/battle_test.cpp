// The sequence of a round, and who may do what in it.

#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

TEST(Initiative, IsRolledEachRoundAndATieIsRolledAgain) {
    Fight fight({hero("fighter")});
    fight.engage("ogre");
    const ResolveBattleRound round = fight.round_of({attacks("fighter")});
    fight.act(round, {{2 * d6, 3}, {d6, 2}, {d6, 5}, only_one, misses(2)});
    EXPECT_EQ(fight.first<AttackRolledEvent>().attacker_id, first_foe);
    fight.act(round, {{d6, 4}, {d6, 3}, miss, only_one, miss});
    EXPECT_EQ(fight.first<AttackRolledEvent>().attacker_id, Id("fighter"));
}

TEST(Initiative, IndividuallyCountsDexterityAndAHalflingsOne) {
    Creature nimble = hero("thief");
    nimble.sheet.edit().scores[Ability::dex] = 18;
    Fight fight({nimble, hero("halfling")}, {.individual_initiative = true});
    fight.engage("shrieker");
    fight.act(fight.round_of({}), {{3 * d6, 3}});
    const std::vector<InitiativeRoll> entries = fight.first<InitiativeRolledEvent>().entries;
    EXPECT_EQ((std::array{entries.at(0).total, entries.at(1).total, entries.at(2).total}), (std::array{5, 4, 3}));
}

TEST(Initiative, AmongMoreThanSixContestantsTiesStand) {
    std::vector<Creature> party;
    for (const char* name : {"a", "b", "c", "d", "e", "f"}) party.push_back(named(name, hero("fighter")));
    Fight fight(party, {.individual_initiative = true});
    fight.engage("shrieker");
    fight.act(fight.round_of({}), {{7 * d6, 3}});
    EXPECT_EQ(fight.first<InitiativeRolledEvent>().entries.size(), 7);
}

const BattleDeclaration magic_missile = casts("magic_user", "magic_missile", "missiles");

TEST(Battle, ASideMovesShootsCastsAndMeleesInThatOrder) {
    Fight fight({hero("fighter"), hero("cleric"), caster("magic_user", 1, {"magic_missile"}),
                 hero("thief", {"short_bow"}), hero("dwarf")});
    fight.engage("shrieker");
    const std::string told = fight.play_round(
        {attacks("fighter"), magic_missile, attacks("thief"), moves("dwarf", BattleMove::fighting_withdrawal)},
        {miss, {d6, 1}, hit, {d2, 1}});
    EXPECT_EQ(told,
              "round.started spell.declared initiative.rolled member.fell_back attack.missed cast.cast damage.dealt "
              "attack.hit damage.dealt");
}

TEST(Battle, ASpellIsLostIfItsCasterIsHitOrFailsASaveFirst) {
    const auto is_cast = [](const Id& monster, const Script& script, Side first) {
        Fight fight({caster("magic_user", 1, {"magic_missile"}), hero("fighter")});
        fight.engage(monster);
        fight.play_round({magic_missile}, script, first);
        EXPECT_TRUE(fight.member("magic_user").sheet->memorized.empty());
        return fight.all<SpellDisruptedEvent>().empty();
    };
    EXPECT_TRUE(is_cast("ogre", {first_of_two, miss, {d6, 1}}, Side::monsters));
    EXPECT_TRUE(is_cast("ogre", {{d6, 1}, first_of_two, hit, {d10, 1}}, Side::party));
    EXPECT_FALSE(is_cast("ogre", {first_of_two, hit, {d10, 1}}, Side::monsters));
    EXPECT_FALSE(is_cast("hellhound_3", {{d6, 1}, first_of_two, {d20, 1}, {3 * d6, 1}}, Side::monsters));
}

TEST(Battle, ACasterMustSpeakAndSeeAndDoesNothingElse) {
    const auto caster_at_ogre = [] {
        Fight fight({caster("magic_user", 1, {"magic_missile"})});
        fight.engage("ogre", 1, 100);
        return fight;
    };
    Fight gagged = caster_at_ogre();
    gagged.afflict("magic_user", Condition::silenced);
    EXPECT_EQ(gagged.play_round({magic_missile}, {}), "refused cast.caster_incapacitated");

    Fight hidden = caster_at_ogre();
    hidden.afflict(first_foe, Condition::invisible);
    EXPECT_TRUE(hidden.play_round({magic_missile}, {}).starts_with("refused"));

    Fight busy = caster_at_ogre();
    EXPECT_EQ(busy.act(ResolveBattleRound{{magic_missile, moves("magic_user", BattleMove::close)}}, {}),
              "refused declaration.roster_mismatch");
    BattleDeclaration on_the_run = magic_missile;
    on_the_run.move = BattleMove::close;
    busy.play_round({on_the_run}, {{d6, 1}});
    EXPECT_EQ(busy.feet_to(0), 100 - 30);
}

TEST(Battle, TwoFightAbreastInACorridor) {
    Fight fight({hero("fighter"), hero("cleric"), hero("thief")});
    fight.engage("orc", 5);
    EXPECT_EQ(fight.play_round({attacks("thief")}, {}), "refused declaration.not_in_front_rank");
    fight.play_round({}, {first_of_two, first_of_two, misses(2)});
    EXPECT_EQ(fight.all<AttackRolledEvent>().size(), 2);
}

TEST(Battle, AnAttackThatNamesNoWeaponUsesTheOneInHand) {
    Fight fight({hero("fighter", {"torch", "mace"})});
    fight.engage("shrieker");
    fight.play_round({attacks("fighter")}, {miss});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).attack_name, Text("Mace"));
}

TEST(Battle, ThePetrifiedAreStruckLastAndAPartyOfStatuesHasLost) {
    Fight fight({hero("fighter"), hero("thief"), hero("cleric")});
    fight.engage("ogre");
    fight.afflict("fighter", Condition::petrified);
    fight.play_round({}, {first_of_two, miss});
    EXPECT_EQ(fight.first<AttackRolledEvent>().defender_id, Id("thief"));
    fight.afflict("thief", Condition::petrified);
    fight.play_round({}, {only_one, miss});
    EXPECT_EQ(fight.first<AttackRolledEvent>().defender_id, Id("cleric"));
    EXPECT_TRUE(
        mentions(fight.act(SetCondition{"cleric", Condition::petrified}, {}), "ended.defeat session.game_over"));
}

TEST(Battle, ARetreatCostsTwoAndTheShieldEvenIfTheMonstersGoFirst) {
    Fight fight({hero("fighter", {"shield"})});
    fight.engage("ogre");
    fight.play_round({moves("fighter", BattleMove::retreat)}, {only_one, miss}, Side::monsters);
    EXPECT_EQ(fight.first<AttackRolledEvent>().modifier, 2);
    EXPECT_EQ(fight.first<AttackRolledEvent>().defender_ac, 9);
    EXPECT_EQ(fight.first<GroupMovedEvent>().distance_feet, 5 + 40);
}

TEST(Battle, NobodyClosesOnAGroupThatHasLeft) {
    Fight fight({hero("fighter")});
    fight.act(SpawnMonsters{"orc", {}, 1, 100, Reaction::attacks, true, true, true, {{"ogre", {}, 1}}});
    fight.afflict(first_foe, Condition::afraid);
    fight.play_round({}, {});
    EXPECT_EQ(fight.play_round({moves("fighter", BattleMove::close)}, {}), "refused declaration.unknown_group");
}

TEST(Battle, NoShotIsLoosedAtATargetThatHasRunOutOfRange) {
    Fight fight({hero("fighter", {"spear"})});
    fight.engage("goblin", 1, 30);
    fight.afflict(first_foe, Condition::afraid);
    EXPECT_EQ(fight.play_round({attacks("fighter", "spear")}, {}, Side::monsters),
              "round.started initiative.rolled group.moved");
}

TEST(Battle, AThrowFromABackRankStaysAThrow) {
    Fight fight({hero("fighter"), hero("cleric"), hero("thief", {"dagger"})});
    fight.engage("ogre", 1, 10);
    fight.play_round({attacks("thief", "dagger")}, {first_of_two, misses(2)}, Side::monsters);
    EXPECT_EQ(fight.attacks_by("thief").at(0).modifier, 1);  // Short range.
}

TEST(Battle, ATorchBurnsWhenSwungAndIsNotAFlask) {
    Fight fight({hero("fighter"), hero("thief", {"torch", "oil_flask"})});
    fight.engage("shrieker");
    EXPECT_EQ(fight.play_round({uses("thief", "torch")}, {}), "refused declaration.item_unusable");
    EXPECT_EQ(fight.play_round({attacks("thief", "oil_flask")}, {}), "refused declaration.item_unusable");
    fight.play_round({attacks("thief", "torch")}, {hit, {d4, 1}});
    EXPECT_EQ(fight.first<DamageDealtEvent>().keys, DamageWords{DamageWord::fire});
}

TEST(Battle, AnUnseenThiefBackStabsAtFourBetterForDoubleDamage) {
    Fight fight({hero("thief", {"dagger"})});
    fight.engage("shrieker");
    BattleDeclaration stab = attacks("thief");
    stab.back_stab = true;
    EXPECT_EQ(fight.play_round({stab}, {}), "refused declaration.cannot_back_stab");
    fight.afflict("thief", Condition::invisible);
    fight.play_round({stab}, {{d20, 12 - 4}, {d4, 3}});
    EXPECT_EQ(fight.first<AttackRolledEvent>().modifier, 4);
    EXPECT_EQ(fight.damage_to(first_foe), 6);
}

TEST(Battle, AHalflingIsHarderForTheLargeToHit) {
    for (const auto& [monster, armour_class] : {std::pair{"ogre", 7}, {"orc", 9}}) {
        Fight fight({hero("halfling")});
        fight.engage(monster);
        fight.play_round({}, {only_one, miss});
        EXPECT_EQ(fight.first<AttackRolledEvent>().defender_ac, armour_class);
    }
}

TEST(Battle, TheBlindAndTheCharmedDoNotAttackAndACharmedGroupIsRouted) {
    Fight fight({hero("fighter")});
    fight.engage("orc", 2);
    fight.afflict(first_foe, Condition::blind);
    fight.afflict("monster-0002", Condition::charmed);
    EXPECT_EQ(fight.play_round({}, {}), "round.started initiative.rolled");
    EXPECT_TRUE(mentions(fight.act(SetCondition{first_foe, Condition::charmed}, {}), "ended.victory"));
    EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, Defeat::routed);
}

TEST(Battle, TheFrightenedSplitOffAndRun) {
    Fight fight({hero("fighter")});
    fight.engage("goblin", 2);
    fight.afflict(first_foe, Condition::afraid);
    fight.play_round({}, {only_one, miss});
    EXPECT_EQ(fight.feet_to(1), 65);
    EXPECT_EQ(fight.first<AttackRolledEvent>().attacker_id, Id("monster-0002"));
}

TEST(Battle, AnAdventurerWhoIsCharmedOrSentAwayAfterChoosingDoesNothing) {
    for (const auto& [spell, mode] : {std::pair{"charm_person", "charm"}, {"teleport", "banish"}}) {
        Fight fight({caster("magic_user", 9, {spell})});
        fight.engage_adventurers(4);
        fight.luck.d20s = {1};
        fight.round({casts("magic_user", spell, mode)});
        EXPECT_TRUE(fight.attacks_by("npc-0001").empty()) << spell;
        EXPECT_EQ(fight.attacks_by("npc-0002").size(), 1) << spell;
    }
}

TEST(Conditions, AFrightenedMemberCannotAttack) {
    Fight fight({hero("fighter")});
    fight.engage("orc");
    fight.afflict("fighter", Condition::afraid);
    EXPECT_EQ(fight.play_round({attacks("fighter")}, {}), "refused attack.attacker_incapacitated");
}

TEST(Conditions, AnEnchantedBladeKillsASleeper) {
    Fight fight({hero("fighter", {"sword_plus_1"})});
    fight.engage("ogre");
    fight.afflict(first_foe, Condition::asleep);
    EXPECT_TRUE(mentions(fight.play_round({attacks("fighter")}, {}), "attack.auto_hit condition.gained death.died"));
}

}  // namespace
}  // namespace tenfoot::test
