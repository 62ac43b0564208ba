#include "combat/outing.hpp"
#include "tenfoot/guide/guide.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

Outing two_at(Hex hex) {
    Outing trip({hero("fighter", {"sword"}), hero("thief")});
    trip.go_to(hex);
    return trip;
}

/// The day's check falls in the hour before dawn, and so leaves the day's dice to the test.
void put_off_the_check(Outing& trip) {
    trip.luck.others = 24;
    trip.act(Rest{RestKind::night});
    trip.act(Rest{RestKind::turn});
    trip.act(AdvanceTime{24, TimeUnit::turn});  // Past the day's meal.
}

TEST(Hunting, TakesTheDayAndOnOneInSixFindsAnimalsWorthFiveRationsAHitDie) {
    Outing trip = two_at({2, 4});
    put_off_the_check(trip);
    const Rounds began = trip.game().clock;
    trip.luck.d6s = {2};
    EXPECT_EQ(trip.act(Hunt{}), "hunt.nothing");
    EXPECT_EQ(trip.game().clock - began, 8 * rounds_per_hour);
    EXPECT_EQ(trip.act(Hunt{}), "refused hunt.day_begun");
    EXPECT_EQ(trip.act(Travel{HexDirection::north, true}), "refused day.spent");

    put_off_the_check(trip);
    trip.luck.others = 1;
    trip.luck.d6s = {1, 2, 6, 6, 6, 6, 6, 6, 6};
    EXPECT_TRUE(mentions(trip.act(Hunt{}), "hunt.sighted"));
    EXPECT_EQ(trip.foe().kind->id, Id("boar"));
    trip.slay_all();
    EXPECT_EQ(trip.lying_here("rations_standard"), 2 * 3 * 5);
}

TEST(Hunting, OnlyQuarryIsCutUp) {
    Outing trip = two_at({2, 4});
    trip.meet("boar");
    trip.slay_all();
    EXPECT_EQ(trip.lying_here("rations_standard"), 0);
}

TEST(Hunting, IsBrokenOffByTheUsualCheck) {
    Outing trip = two_at({2, 4});
    trip.act(Rest{RestKind::night});
    trip.luck.others = 2;
    EXPECT_TRUE(mentions(trip.act(Hunt{}), "hunt.interrupted"));
    EXPECT_TRUE(trip.first<EncounterCheckEvent>().encounter);
}

/// Marches to the castle south of this hex, whose ruler's d6 is `roll`. Gives the ruler's answer, if any.
std::optional<CastleEvent> call_at(Outing& trip, Hex from, int roll, bool first_time = true) {
    trip.go_to(from);
    put_off_the_check(trip);
    const bool rolls_a_d6_for_level = first_time && from == Hex{4, 1};
    trip.luck.d6s = rolls_a_d6_for_level ? std::vector{6, 3, roll} : std::vector{6, roll};
    trip.cross(HexDirection::south);
    trip.luck.d6s.clear();
    return trip.all<CastleEvent>().empty() ? std::nullopt : std::optional(trip.first<CastleEvent>());
}

TEST(Castles, TheRulersClassAndAD6SayHowStrangersAreMet) {
    using enum CastleEvent::Code;
    const std::tuple<int, int, CastleEvent::Code> rows[] = {{1, 3, challenged}, {1, 4, ignored},    {1, 5, ignored},
                                                            {1, 6, invited},    {3, 2, challenged}, {3, 3, ignored},
                                                            {3, 5, invited}};
    for (const auto& [row, roll, answer] : rows) {
        Outing trip = two_at({1, 1});
        EXPECT_EQ(call_at(trip, {4, row}, roll).value().code, answer) << row << ' ' << roll;
    }
    Outing trip = two_at({1, 1});
    EXPECT_FALSE(call_at(trip, {4, 5}, 1));
}

TEST(Castles, APatrolOfLancersAsksTenGoldAHead) {
    Outing trip = two_at({1, 1});
    EXPECT_EQ(call_at(trip, {4, 1}, 1).value().toll_gp, 20);
    EXPECT_EQ(trip.game().foes().size(), 12U);
    EXPECT_EQ(std::pair(trip.foe().kind->ac, trip.foe().kind->morale), std::pair(std::optional(3), std::optional(9)));
    EXPECT_EQ(trip.view().encounter()->groups()[0].riding(), Text("War Horse"));
    EXPECT_EQ(trip.act(PayToll{}), "refused toll.cannot_pay");
    trip.act(GrantCoins{"thief", {.gp = 25}});
    EXPECT_TRUE(mentions(trip.act(PayToll{}), "castle.paid"));
    EXPECT_EQ(trip.member("thief").goods->coins.worth_gp(), 5);
    EXPECT_EQ(trip.game().mode(), Mode::traveling);
    trip.meet("bandit");
    EXPECT_EQ(trip.act(PayToll{}), "refused toll.none");
}

TEST(Castles, APatrolThatIsRefusedTurnsHostileAndThenAttacks) {
    Outing trip = two_at({1, 1});
    call_at(trip, {4, 1}, 1);
    EXPECT_EQ(trip.act(PartWays{}), "refused part_ways.not_calm");
    Outing runners = trip;
    runners.act(Evade{});
    EXPECT_EQ(runners.all<EvasionRolledEvent>().size(), 1U);

    trip.act(Parley{"thief"});
    EXPECT_EQ(trip.game().encounter->stance, Reaction::hostile);
    EXPECT_EQ(trip.view().encounter()->toll_gp(), 20);
    trip.act(Wait{});
    EXPECT_EQ(trip.game().mode(), Mode::battle);
}

TEST(Castles, GuestsSleepWithNoCheckAndARulerTakesNoticeOnceAWeek) {
    Outing trip = two_at({1, 1});
    EXPECT_EQ(call_at(trip, {4, 1}, 6).value().level, 11);
    trip.act(Rest{RestKind::night});
    EXPECT_TRUE(trip.all<EncounterCheckEvent>().empty());
    trip.act(Rest{RestKind::night});
    EXPECT_EQ(trip.all<EncounterCheckEvent>().size(), 1U);

    EXPECT_FALSE(call_at(trip, {4, 1}, 6, false));
    trip.act(AdvanceTime{4, TimeUnit::day});
    EXPECT_EQ(call_at(trip, {4, 1}, 6, false).value().level, 11);
}

TEST(TreasureMaps, MarkAHoardWhoseGuardiansMustBeBeatenBeforeItIsDugUp) {
    Outing trip({hero("fighter", {"treasure_map_viii"})});
    trip.go_to({1, 1});
    EXPECT_TRUE(mentions(trip.act(UseItem{"fighter", "treasure_map_viii"}), "hoard.marked"));
    EXPECT_TRUE(trip.first<ItemUsedEvent>().manual.empty());
    const Hex site = trip.first<BuriedHoardEvent>().at;
    const auto is_marked = [&] {
        return any_of(trip.view().travel()->chart().marks(),
                      [&](const ChartMarkView& mark) { return mark.kind == ChartMarkKind::hoard && mark.at == site; });
    };
    EXPECT_TRUE(is_marked());
    EXPECT_EQ(trip.act(Dig{}), "refused hoard.none_here");

    trip.go_to(site);
    EXPECT_TRUE(mentions(trip.act(Dig{}), "hoard.guarded"));
    const MonsterTemplate* guardian = trip.foe().kind;
    trip.act(EndEncounter{EncounterOutcome::evaded});
    EXPECT_TRUE(mentions(trip.act(Dig{}), "hoard.guarded"));
    EXPECT_EQ(trip.foe().kind, guardian);
    trip.slay_all();
    EXPECT_EQ(trip.act(Dig{}), "hoard.unearthed");
    EXPECT_EQ(trip.game().wilds->piles.at(0).goods.coins.gp, 4'000);
    EXPECT_FALSE(is_marked());
    EXPECT_EQ(trip.act(Dig{}), "refused hoard.none_here");
}

TEST(TreasureMaps, LeadOnlyToDryLandOutOfTown) {
    Outing trip({hero("fighter")});
    trip.go_to({1, 1});
    trip.luck.others = 0;
    for (int read = 0; read < 60; ++read) {
        trip.act(GrantItem{"fighter", "treasure_map_i"});
        trip.act(UseItem{"fighter", trip.member("fighter").goods->items.back().handle()});
        const Hex site = trip.first<BuriedHoardEvent>().at;
        EXPECT_TRUE(site.column <= 4 && site != (Hex{1, 1}));
    }
}

Outing casting(const Id& calling, const Id& spell, Hex hex = {2, 4}) {
    Outing trip({caster(calling, 12, {spell}), hero("fighter")});
    trip.go_to(hex);
    return trip;
}

TEST(OutdoorSpells, AreRefusedUndergroundAndAThicketNeedsSomethingToGrow) {
    Fight below({caster("magic_user", 12, {"massmorph"})});
    EXPECT_EQ(below.act(CastSpell{"magic_user", "massmorph", "veil"}), "refused cast.needs_open_air");
    Outing desert = casting("magic_user", "growth_of_plants", {3, 4});
    desert.engage("orc", 3, 300);
    EXPECT_EQ(desert.round({casts("magic_user", "growth_of_plants", "thicket")}), "refused cast.wrong_terrain");
}

TEST(OutdoorSpells, AThicketHoldsUpAllButTheVeryLarge) {
    for (const auto& [foe, left] : {std::pair{"orc", 300 - 12}, {"mastodon", 300 - 120}}) {
        Outing trip = casting("magic_user", "growth_of_plants");
        trip.engage(foe, 1, 300);
        trip.round({casts("magic_user", "growth_of_plants", "thicket")});
        EXPECT_EQ(trip.feet_to(0), left) << foe;
    }
}

TEST(OutdoorSpells, AnInsectPlagueDrivesOffThoseOfTwoHitDiceOrLess) {
    for (const auto& [foe, driven] : {std::pair{"gnoll", true}, {"bugbear", false}}) {
        Outing trip = casting("cleric", "insect_plague");
        trip.engage(foe, 4, 300);
        trip.round({casts("cleric", "insect_plague", "swarm")});
        EXPECT_EQ(trip.all<ConditionGainedEvent>().size(), driven ? 4U : 0U) << foe;
    }
}

TEST(OutdoorSpells, AnInsectPlagueLastsWhileItsCasterConcentrates) {
    Outing trip = casting("cleric", "insect_plague");
    trip.act(SpawnMonsters{"kobold", {}, 1, 30, Reaction::indifferent, true, true});
    trip.meet("mastodon", 1, 900);
    trip.act(EngageBattle{});
    trip.round({casts("cleric", "insect_plague", "swarm")});
    EXPECT_TRUE(trip.bears(first_foe, "insect_plague"));
    trip.round({moves("cleric", BattleMove::fighting_withdrawal)});
    EXPECT_FALSE(trip.bears(first_foe, "insect_plague"));
}

TEST(OutdoorSpells, ATornadoFightsUntilItsCasterDoesSomethingElse) {
    Outing trip = casting("magic_user", "control_weather");
    trip.engage("mastodon", 1, 900);
    trip.round({casts("magic_user", "control_weather", "tornado")});
    const Creature& tornado = trip.game().followers().front();
    EXPECT_EQ(std::pair(tornado.now.hit_dice, tornado.now.armour_class),
              (std::pair<std::int16_t, std::int16_t>(12, 0)));
    trip.round();
    EXPECT_EQ(trip.game().followers().size(), 1U);
    trip.round({moves("magic_user", BattleMove::close)});
    EXPECT_TRUE(trip.game().followers().empty());
}

/// A day in the forest brings, by this face of the d8 and the d12, panthers on 2 and brigands on 5.
std::string camp_for_a_day(Outing& trip, int face) {
    trip.luck.others = face;
    trip.luck.d6s = {1};
    return trip.act(Rest{RestKind::day});
}

TEST(OutdoorSpells, MassmorphHidesThePartyUntilItMoves) {
    Outing trip = casting("magic_user", "massmorph");
    trip.act(CastSpell{"magic_user", "massmorph", "veil"});
    EXPECT_TRUE(mentions(camp_for_a_day(trip, 5), "veil.passed"));
    EXPECT_FALSE(trip.game().encounter);
    trip.luck.others = 6;
    trip.cross(HexDirection::north);
    EXPECT_FALSE(trip.member("fighter").has(Mark::veiled));
}

TEST(OutdoorSpells, HallucinatoryTerrainFoolsOnlyWhatDoesNotThink) {
    for (const auto& [face, outcome] : {std::pair{2, "veil.passed"}, {5, "veil.pierced"}}) {
        Outing trip = casting("magic_user", "hallucinatory_terrain");
        trip.act(CastSpell{"magic_user", "hallucinatory_terrain", "hide_camp"});
        EXPECT_TRUE(mentions(camp_for_a_day(trip, face), outcome));
        EXPECT_EQ(trip.game().encounter.has_value(), face == 5);
    }
}

TEST(InTheOpen, TigersAndTreantsSurpriseMoreOftenAmongTrees) {
    const std::tuple<Id, int, int> rows[] = {{"tiger", 2, 4}, {"tiger", 1, 2}, {"treant", 2, 3}, {"treant", 3, 2}};
    for (const auto& [kind, column, in_six] : rows) {
        Outing trip = two_at({column, 4});
        trip.act(SpawnMonsters{kind, {}, 1});
        EXPECT_EQ(trip.all<SurpriseRolledEvent>().at(1).threshold, in_six) << kind.view();
    }
}

TEST(InTheOpen, AHurtTreantRousesTwoTreesIfThereAreAny) {
    for (const int column : {2, 3}) {
        Outing trip = two_at({column, 4});
        trip.engage("treant", 1, 600);
        trip.act(DealDamage{trip.foe().id, 1});
        for (int round = 0; round < 3; ++round) trip.round();
        EXPECT_EQ(trip.game().foes().size(), column == 2 ? 3U : 1U);
        EXPECT_EQ(trip.game().foes().back().kind->speed, column == 2 ? 30 : 60);
    }
}

TEST(InTheOpen, ASwoopOnTheSurprisedDealsDouble) {
    for (const int surprise : {1, 6}) {
        Outing trip = two_at({1, 4});
        trip.luck.d20s = {17};
        trip.luck.d6s = {6, surprise};
        trip.act(SpawnMonsters{"giant_hawk", {}, 1, 90, Reaction::attacks});
        if (surprise == 6) trip.round();
        EXPECT_EQ(trip.damage_to("fighter") + trip.damage_to("thief"), surprise == 1 ? 12 : 6);
    }
}

TEST(InTheOpen, FlyersTakeWingAndRidersHaveTheirSteedsRates) {
    const std::tuple<Id, int, int> rows[] = {
        {"wyvern", 1, 240}, {"nomad", 1, 240}, {"nomad", 3, 150}, {"merchant", 1, 240}};
    for (const auto& [kind, column, feet] : rows) {
        Outing trip = two_at({column, 4});
        trip.engage(kind, 1, 600);
        trip.round();
        EXPECT_EQ(600 - trip.feet_to(0), feet) << kind.view();
    }
}

TEST(InTheOpen, AHighLevelPartyIsMetWithItsLeaderFirstAndOnHorseback) {
    Outing trip = two_at({2, 4});
    trip.act(Rest{RestKind::night});
    struct : DiceScript {
        std::optional<int> face(int sides) override {
            return sides == 6 ? 2 : sides == 8 ? 5 : sides == 12 ? 11 : sides == 100 ? 75 : 1;
        }
    } dice;
    trip.session.follow(&dice);
    trip.roll(Rest{RestKind::day});
    trip.session.follow(nullptr);
    EXPECT_EQ(trip.first<NpcPartySpawnedEvent>().class_ids, (std::vector<Id>{"magic_user", "magic_user", "fighter"}));
    EXPECT_EQ(trip.first<NpcPartySpawnedEvent>().levels, (std::vector{7, 1, 2}));
    EXPECT_EQ(trip.view().encounter()->groups()[0].riding(), Text("Riding Horse"));
}

TEST(InTheOpen, DervishesChargeWithLances) {
    Outing trip = two_at({3, 4});
    trip.luck.d20s = {17};
    trip.engage("dervish", 1, 100);
    for (const int damage : {12, 6}) {
        trip.round();
        EXPECT_EQ(trip.damage_to("fighter") + trip.damage_to("thief"), damage);
    }
}

TEST(InTheOpen, ASaveKeepsRidersTeamsCastlesHoardsAndAPatrol) {
    Outing trip({hero("fighter", {"treasure_map_i"}), hero("thief")});
    trip.act(MountAnimal{"thief", trip.buy("camel")});
    trip.buy("horse_draft");
    trip.act(PurchaseVehicle{"thief", "cart"});
    trip.go_to({4, 1});
    trip.act(UseItem{"fighter", "treasure_map_i"});
    call_at(trip, {4, 1}, 1);
    wire::ReadContext context;
    const Game loaded = read_state(wire::parse(write_state(trip.game())), trip.game(), context);
    EXPECT_EQ(player_view_json(loaded), player_view_json(trip.game()));
    EXPECT_EQ(loaded.wilds->castles.at(0).level, 11);
    EXPECT_EQ(loaded.wilds->hoards.at(0).guardians, trip.game().wilds->hoards.at(0).guardians);
    EXPECT_EQ(PlayerView(loaded).encounter()->toll_gp(), 20);
}

/// Each step is some words of a label.
guide::Report choose(Outing& trip, std::initializer_list<std::string> path) {
    Narrator narrator(trip.game());
    guide::Guide guide(trip.session, narrator);
    guide::Menu menu = guide.choices();
    guide::Choice found;
    for (const std::string& step : path) {
        if (!found.id.empty()) menu = found.open();
        const auto* next = first_where(menu.choices, [&](const auto& one) { return bool(mentions(one.label, step)); });
        if (!next || !next->refused.empty()) throw std::logic_error("there is no choice " + step);
        found = *next;
    }
    trip.session.follow(&trip.luck);
    const guide::Report report = guide.choose(found);
    trip.session.follow(nullptr);
    return report;
}

TEST(InTheOpen, TheMenusOfferEachOfThese) {
    Outing trip({hero("fighter", {"treasure_map_i"})});
    for (const char* ware : {"Horse (riding)", "Horse (draft)", "Cart"})
        choose(trip, {"Hire help", "Buy an animal", ware});
    choose(trip, {"Mount up"});
    EXPECT_EQ(trip.view().allies()[0].rider_id(), Id("fighter"));
    trip.go_to({4, 1});
    choose(trip, {"Hunt"});
    EXPECT_EQ(trip.view().travel()->march_left(), 0);
    trip.act(GrantCoins{"fighter", {.gp = 10}});
    call_at(trip, {4, 1}, 1);
    choose(trip, {"Pay the toll"});
    choose(trip, {"Allies", "drawing a cart", "Abandon"});
    EXPECT_FALSE(trip.view().travel()->needs_road_in());
    trip.act(UseItem{"fighter", "treasure_map_i"});
    choose(trip, {"Travel to a known place", "A hoard"});
    trip.go_to(trip.game().wilds->hoards.at(0).at);
    choose(trip, {"Dig"});
    EXPECT_TRUE(trip.group().memory.has(GroupMemory::guardians));
}

TEST(InTheOpen, AJourneyIsPlannedForWheelsAndForWings) {
    const auto journey = [](Outing& trip, Hex goal) {
        Narrator narrator(trip.game());
        guide::Guide guide(trip.session, narrator);
        trip.session.follow(&trip.luck);
        for (int tries = 0; tries < 6; ++tries) guide.run({.errand = guide::Task::travel, .hex = goal});
        trip.session.follow(nullptr);
        return trip.at();
    };
    Outing carters({hero("thief")});
    carters.buy("horse_draft");
    carters.act(PurchaseVehicle{"thief", "cart"});
    carters.go_to({1, 3});
    EXPECT_EQ(journey(carters, {2, 2}), (Hex{2, 2}));

    Outing flyer({hero("fighter", {"flying_carpet"})});
    flyer.go_to({4, 3});
    EXPECT_EQ(journey(flyer, {8, 3}), (Hex{8, 3}));
}

TEST(InTheOpen, VampiresComeOnlyByNight) {
    for (const int hour : {3, 20}) {
        Outing trip = two_at({3, 4});
        trip.act(Rest{RestKind::night});
        struct : DiceScript {
            int hour = 0;
            std::optional<int> face(int sides) override {
                return sides == 24 ? hour : sides == 8 ? 8 : sides == 12 ? 10 : 1;
            }
        } dice;
        dice.hour = hour;
        trip.session.follow(&dice);
        trip.roll(Rest{RestKind::day});
        trip.session.follow(nullptr);
        EXPECT_TRUE(trip.first<EncounterCheckEvent>().encounter);
        EXPECT_EQ(trip.all<EncounterStartedEvent>().size(), hour == 20 ? 1U : 0U);
    }
}

}  // namespace
}  // namespace tenfoot::test
