#include "support/characters.hpp"
#include "wilderness/trek.hpp"

namespace tenfoot::test {
namespace {

std::vector<Creature> band_of(int count, bool in_plate) {
    std::vector<Creature> party;
    for (int number = 1; number <= count; ++number) party.push_back(traveller("m" + std::to_string(number), in_plate));
    return party;
}

SpawnMonsters hostile(const Id& kind, int count, int feet = 420) {
    return {.template_id = kind, .count_fixed = count, .distance_feet = feet, .stance = Reaction::hostile};
}

/// Three orcs come at every check.
Country haunted(int members = 2) {
    return {
        .rows = {"S", "S", "S"},
        .region =
            R"("zones": [{"id": "fell", "hexes": ["0101", "0102"], "chance_in_six": 6, "table": {"id": "fell", "label": "Fell",
                "min_level": 1, "dice": "1d2", "rows": [{"roll": 1, "roll_max": 2, "name": "orc", "count_fixed": 3,
                "entry": {"kind": "monster", "monster_ids": ["orc"]},
                "requires": {"condition_type": "flag_equals", "key": "peace", "value": true, "negate": true}}]}}])",
        .placement = R"("flags": {"truce": "peace"})",
        .party = band_of(members, false)};
}

/// To the next dawn, with no check, and then the day's check falls so many hours after it.
void begin_day(Trek& trek, int hours) {
    trek.time(AdvanceTime{22 * 6, TimeUnit::turn});
    trek.load(24, {hours + 1});
}

TEST(DailyCheck, ItsChanceIsTheTerrains) {
    for (const auto& [ground, chance] : {std::pair{'S', 1}, {'G', 1}, {'F', 2}, {'D', 2}, {'M', 3}, {'X', 3}}) {
        Trek trek({.rows = {{ground}, "C"}, .wild = true});
        trek.camp();
        EXPECT_EQ(trek.told<EncounterCheckEvent>()->chance, chance) << ground;
    }
}

TEST(DailyCheck, OnAHexsLastRoundItLeavesTheHexCrossed) {
    Trek trek(haunted());
    begin_day(trek, 2);
    EXPECT_EQ(trek.march(Way::south), 720);
    EXPECT_EQ(trek.told<MarchEndedEvent>()->code, MarchEndedEvent::stopped);
    EXPECT_EQ(trek.truly(), Text("0101"));
    trek.time(EndEncounter{});
    EXPECT_EQ(trek.march(Way::south), 0);
    EXPECT_EQ(trek.truly(), Text("0102"));
}

TEST(DailyCheck, OneThatIsMissedWaitsUnlessThePartyWasIndoors) {
    for (const bool indoors : {false, true}) {
        Trek trek(haunted());
        begin_day(trek, 1);
        trek.time(Rest{RestKind::turn});
        if (indoors) trek.time(EnterTown{});
        trek.time(AdvanceTime{12, TimeUnit::turn});
        if (indoors) trek.time(SetOut{});
        EXPECT_EQ(trek.march(Way::south), indoors ? 720 : 0);
    }
}

TEST(DailyCheck, AZonesRowsReadTheSettingsFlags) {
    for (const Text flag : {"peace", "truce"}) {
        Trek trek(haunted());
        trek.time(SetFlag{flag, true});
        trek.camp();
        EXPECT_EQ(trek.game().encounter.has_value(), flag == "peace");
    }
}

TEST(Camp, AThirdOfThePartyIsOnWatchAndTheRestLoseARound) {
    for (const auto& [hours, watch] : {std::pair{13, "m1"}, {17, "m3"}, {23, "m5"}}) {
        Trek trek(haunted(6));
        begin_day(trek, hours);
        EXPECT_EQ(trek.camp(), hours * rounds_per_hour);
        EXPECT_EQ(trek.told<RestedEvent>()->code, RestedEvent::interrupted);
        const std::vector<Id> awake = trek.told<WatchEvent>()->on_watch;
        ASSERT_EQ(awake.size(), 2U);
        EXPECT_EQ(awake.front(), Id(watch));
        EXPECT_EQ(count_where(trek.game().party(), can_attack), 2);
        trek.time(Wait{});
        EXPECT_EQ(count_where(trek.game().party(), can_attack), 6);
    }
}

TEST(Camp, ItsFireLightsThePartyAndGivesItAway) {
    for (const bool hidden : {false, true}) {
        Trek trek(haunted());
        trek.time(Rest{.kind = RestKind::night, .hidden = hidden});
        EXPECT_EQ(trek.view().supplies().lit, !hidden);
        EXPECT_EQ(trek.told<SurpriseRolledEvent>()->roll.has_value(), hidden);
    }
}

TEST(OpenGround, MonstersAreMetAtTensOfYardsAndThreeWhoSurpriseRingTheParty) {
    Trek far({.rows = {"C", "C"}, .party = band_of(6, false)});
    far.load(6, {6, 6, 1, 2, 3, 4})
        .time(SpawnMonsters{.template_id = "orc", .count_fixed = 3, .stance = Reaction::friendly});
    EXPECT_EQ(far.told<EncounterStartedEvent>()->distance_feet, 300);
    EXPECT_EQ(far.view().encounter()->front_rank().size(), 3U);
    for (const int count : {2, 3}) {
        Trek near({.rows = {"C", "C"}, .party = band_of(6, false)});
        near.load(6, {6, 1}).load(4, {2}).time(
            SpawnMonsters{.template_id = "bandit", .count_fixed = count, .stance = Reaction::friendly});
        EXPECT_EQ(near.told<EncounterStartedEvent>()->distance_feet, 60);
        EXPECT_EQ(near.view().encounter()->front_rank().size(), count == 3 ? 6U : 3U);
    }
}

TEST(OpenGround, RatesAndRangesAreTripled) {
    Creature archer = traveller("ada");
    Scene armoury;
    wear(armoury, archer, "short_bow");
    Trek trek({.rows = {"C", "C"}, .party = {provided(archer)}, .rules = {.monster_tactics = false}});
    trek.time(hostile("orc", 2, 540));
    trek.session.follow(nullptr);  // Sixes would tie for the initiative for ever.
    trek.time(EngageBattle{});
    const auto feet = [&] { return trek.view().encounter()->groups().front().distance_feet(); };
    const BattleDeclaration shot{.character_id = "ada",
                                 .action = Action::attack,
                                 .target_group_id = trek.game().encounter->groups.front().id,
                                 .weapon_id = Id("short_bow")};
    EXPECT_FALSE(trek.view().allows(shot));
    for (const int expected : {420, 300, 180}) {
        trek.time(ResolveBattleRound{{{.character_id = "ada", .action = Action::hold}}});
        EXPECT_EQ(feet(), expected);
        EXPECT_TRUE(trek.view().allows(shot));
    }
}

/// The chance that is rolled against, or 100 if the party gets away with no roll.
int chance_of(const std::string& ground, std::vector<Creature> party, const SpawnMonsters& pursuers) {
    Trek trek({.rows = {ground, ground}, .party = std::move(party)});
    trek.time(pursuers);
    trek.dice.faces[100] = {1};
    trek.time(Evade{});
    trek.dice.faces.clear();
    EXPECT_FALSE(trek.game().encounter);
    return trek.told<EvasionRolledEvent>().value_or(EvasionRolledEvent{100}).chance;
}

TEST(Evasion, ItGoesByNumbersCoverAndSpeed) {
    EXPECT_EQ(chance_of("C", band_of(6, true), hostile("orc", 10)), 45);
    EXPECT_EQ(chance_of("F", band_of(4, false), hostile("orc", 5)), 100);
    EXPECT_EQ(chance_of("C", band_of(30, true), hostile("dire_wolf", 5)), 5);
    EXPECT_EQ(chance_of("C", band_of(4, false), hostile("goblin", 1)), 75);
}

TEST(Evasion, SurpriseSettlesIt) {
    Trek unseen({.rows = {"C", "C"}, .party = band_of(30, true)});
    unseen.load(6, {1}).time(hostile("orc", 1));
    unseen.time(Evade{});
    EXPECT_FALSE(unseen.game().encounter);
    for (const char ground : {'C', 'F'}) {
        Trek caught({{{ground}, "C"}});
        caught.load(6, {6, 1, 3, 3})
            .time(SpawnMonsters{.template_id = "bandit",
                                .count_fixed = 1,
                                .distance_feet = 90,
                                .stance = Reaction::uncertain,
                                .stance_fixed = true});
        caught.dice.faces.clear();
        EXPECT_EQ(caught.view().encounter()->evasion_percent(), ground == 'F' ? 10 : 0);
    }
}

TEST(Pursuit, AFailureCostsADayAndAHexAndTheFasterMayCatchUp) {
    Trek trek({.rows = all_of_one('C', 6, 6), .party = band_of(6, true)});
    trek.place("0303");
    trek.time(hostile("orc", 2));
    EXPECT_EQ(trek.load(100, {25}).load(6, {3}).load(2, {1}).time(Evade{}), 8'640);
    EXPECT_EQ(trek.told<EvasionRolledEvent>()->chance, 10);
    EXPECT_EQ(trek.truly(), Text("0403"));
    EXPECT_EQ(trek.told<FlightEvent>()->code, FlightEvent::caught);
    EXPECT_EQ(trek.game().mode(), Mode::battle);
}

TEST(Pursuit, AdventurersLeaveTheGoodsOfTheirDeadBehind) {
    Trek trek({.rows = all_of_one('C', 6, 6), .party = band_of(2, true)});
    trek.place("0303");
    trek.time(SpawnNpcParty{.party_kind = Tier::expert, .distance_feet = 420, .count_fixed = 3});
    const auto armour_class = [](const Creature& one) { return one.now.armour_class; };
    const Id fallen = std::ranges::min(trek.game().foes(), {}, armour_class).id;
    const int armoured = armour_class(*trek.game().find(fallen));
    trek.time(SetCondition{fallen, Condition::dead});
    trek.time(SetStance{Reaction::hostile});
    trek.load(100, {99}).load(6, {3}).time(Evade{});
    ASSERT_TRUE(trek.told<FlightEvent>() && trek.game().encounter);
    EXPECT_GT(armour_class(*trek.game().find(fallen)), armoured);
    EXPECT_EQ(hex_at(trek.game().wilds->piles.at(0)), hex("0303"));
}

TEST(Pursuit, ItGoesOnUntilATownEndsItAndWhatWasDroppedStaysBehind) {
    Trek trek({.rows = all_of_one('C', 3, 4), .party = band_of(2, false)});
    trek.place("0103");
    trek.time(hostile("orc", 1));
    trek.load(100, {99}).load(6, {1}).time(Evade{Bait::food});
    EXPECT_EQ(trek.told<FlightEvent>()->code, FlightEvent::pursued);
    trek.load(100, {99}).load(6, {1}).time(Evade{});
    EXPECT_EQ(trek.told<FlightEvent>()->code, FlightEvent::sheltered);
    EXPECT_EQ(hex_at(trek.game().wilds->piles.at(0)), hex("0103"));
    EXPECT_EQ(trek.send(Travel{Way::south}), "travel.day.spent");
    EXPECT_EQ(trek.send(EnterTown{}), "");
}

}  // namespace
}  // namespace tenfoot::test
