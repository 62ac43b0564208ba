#include "combat/outing.hpp"

namespace tenfoot::test {
namespace {

constexpr HexDirection southward = HexDirection::south, eastward = HexDirection::southeast;

std::vector<Creature> a_pair() { return {hero("fighter", {"plate_mail", "lance"}), hero("thief")}; }

TEST(Riding, GivesTheRiderTheAnimalsRateButOnlyInTheOpen) {
    Outing trip(a_pair());
    const Id horse = trip.buy("horse_riding"), spare = trip.buy("horse_riding");
    EXPECT_EQ(trip.act(MountAnimal{"fighter", horse}), "riding.mounted");
    EXPECT_EQ(trip.view().party()[0].movement_feet(), 60);
    trip.go_to({1, 1});
    EXPECT_EQ(trip.cross(southward), 720);  // The thief still walks.
    trip.act(MountAnimal{"thief", spare});
    EXPECT_EQ(trip.cross(southward), 360);
    EXPECT_EQ(trip.act(Dismount{"fighter"}), "riding.dismounted");
    EXPECT_EQ(trip.cross(southward), 1'440);
    EXPECT_EQ(trip.act(Dismount{"fighter"}), "refused mount.not_riding");
}

TEST(Riding, TheRiderAndTheirGoodsArePartOfTheLoad) {
    Outing trip({hero("thief")});
    const Id horse = trip.buy("horse_riding");
    trip.go_to({1, 1});
    trip.act(MountAnimal{});
    trip.act(GrantCoins{"thief", {.gp = 1'500}});
    EXPECT_EQ(trip.view().travel()->rate_feet(), 240);
    trip.act(GrantCoins{"thief", {.gp = 1}});
    EXPECT_EQ(trip.view().travel()->rate_feet(), 120);
    EXPECT_EQ(trip.view().allies()[0].load_coins(), 3'001);

    trip.act(Dismount{});
    for (int load = 0; load < 4; ++load) {
        trip.act(GiveItems{"thief", horse, {}, {.gp = 1'000}});
        trip.act(GrantCoins{"thief", {.gp = 1'000}});
    }
    EXPECT_EQ(trip.act(MountAnimal{"thief", horse}), "refused mount.overloaded");
}

TEST(Riding, MountingUpSeatsTheSlowestFirstAndNobodyWhoWouldGoSlower) {
    Outing trip({hero("thief"), hero("fighter", {"plate_mail"}), hero("cleric")});
    const Id draft = trip.buy("horse_draft"), swift = trip.buy("horse_riding");
    EXPECT_EQ(trip.act(MountAnimal{}), "riding.mounted");
    EXPECT_EQ(trip.member(swift).sheet->bond->rider_id, Id("fighter"));
    EXPECT_EQ(trip.act(MountAnimal{}), "refused mount.none_free");
    EXPECT_EQ(trip.act(MountAnimal{"thief", swift}), "refused mount.taken");
    EXPECT_EQ(trip.act(MountAnimal{"fighter", draft}), "riding.dismounted riding.mounted");
    EXPECT_EQ(Fight({hero("thief")}).act(MountAnimal{}), "refused command.wrong_mode");
}

TEST(Riding, ADeadRiderIsBorneAndADeadHorseLeavesItsRiderWalking) {
    Outing trip(a_pair());
    trip.buy("horse_riding");
    const Id second = trip.buy("horse_riding");
    trip.go_to({1, 1});
    trip.act(MountAnimal{});
    trip.act(SetCondition{"fighter", Condition::dead});
    EXPECT_EQ(trip.view().travel()->rate_feet(), 240);
    trip.act(SetCondition{second, Condition::dead});
    EXPECT_EQ(trip.view().travel()->rate_feet(), 120);
}

TEST(Camels, CrossTheDesertAtFullSpeedButNotTheForest) {
    Outing trip({hero("thief")});
    trip.buy("camel");
    trip.go_to({3, 1});
    EXPECT_EQ(trip.cross(southward), 1'080);  // Led, it goes no faster than its master.
    trip.act(MountAnimal{});
    EXPECT_EQ(trip.cross(southward), 576);
    trip.go_to({2, 3});
    EXPECT_EQ(trip.cross(southward), 864);
}

/// The damage of a lance that rolls 6, and the number of the mount's attacks, in the round that closes 100 feet.
std::pair<int, std::size_t> first_clash(Outing& trip, const Id& steed) {
    trip.go_to({1, 3});
    trip.act(MountAnimal{"fighter", steed});
    trip.act(SpawnMonsters{"elephant", {}, 1, 100, Reaction::indifferent, true, true});
    trip.act(EngageBattle{});
    trip.luck.d20s = {20};
    BattleDeclaration blow = attacks("fighter");
    blow.move = BattleMove::close;
    trip.round({blow});
    return {trip.damage_to(trip.foe().id), trip.attacks_by(steed).size()};
}

TEST(WarHorses, DoubleALanceInAChargeAndThenFightBesideTheirRiders) {
    Outing trip({hero("fighter", {"lance"})});
    const Id horse = trip.buy("horse_war");
    EXPECT_EQ(first_clash(trip, horse), std::pair(12, std::size_t{0}));
    trip.round({attacks("fighter")});
    EXPECT_EQ(trip.attacks_by(horse).size(), 2U);
    EXPECT_EQ(trip.damage_to(trip.foe().id), 6 + 2 * 6);

    Outing caravan({hero("fighter", {"lance"})});
    const Id camel = caravan.buy("camel");
    EXPECT_EQ(first_clash(caravan, camel), std::pair(6, std::size_t{0}));
    caravan.round({attacks("fighter")});
    EXPECT_EQ(caravan.attacks_by(camel).size(), 0U);
}

TEST(Vehicles, NeedTheirTeamAndTakeMoreWithADoubleOne) {
    const std::tuple<Id, Id, int, std::int64_t> teams[] = {
        {"cart", "horse_draft", 1, 4'000},   {"cart", "mule", 4, 8'000}, {"wagon", "mule", 4, 15'000},
        {"wagon", "horse_draft", 4, 25'000}, {"cart", "mule", 1, 0},     {"wagon", "horse_draft", 1, 0},
        {"cart", "horse_riding", 4, 0}};
    for (const auto& [vehicle, animal, count, load] : teams) {
        Outing trip(a_pair());
        for (int bought = 0; bought < count; ++bought) trip.buy(animal);
        EXPECT_EQ(trip.act(PurchaseVehicle{"thief", vehicle}), load > 0 ? "vehicle.bought" : "refused vehicle.no_team");
        if (load == 0) continue;
        EXPECT_EQ(trip.view().allies()[0].most_coins(), load);
        EXPECT_EQ(trip.game().bank->back().goods.coins.worth_gp(), vehicle == Id("cart") ? 900 : 800);
    }
}

TEST(Vehicles, GoTwelveMilesADayAndKeepToRoadsInRoughCountry) {
    Outing trip({hero("thief")});
    const Id horse = trip.buy("horse_draft");
    trip.act(PurchaseVehicle{"thief", "cart"});
    EXPECT_EQ(trip.act(MountAnimal{"thief", horse}), "refused mount.taken");
    trip.go_to({1, 2});
    EXPECT_EQ(trip.cross(southward), 1'440);
    EXPECT_EQ(trip.act(Travel{eastward}), "refused vehicle.needs_road");
    EXPECT_EQ(trip.view().travel()->headings().size(), 2U);
    trip.go_to({1, 1});
    EXPECT_EQ(trip.cross(eastward), 960);
    EXPECT_EQ(trip.act(Travel{HexDirection::southwest}), "refused vehicle.needs_road");
    EXPECT_EQ(trip.act(AbandonVehicle{horse}), "vehicle.abandoned");
    EXPECT_TRUE(trip.view().check(Travel{HexDirection::southwest, true}).empty());
    EXPECT_EQ(trip.act(AbandonVehicle{horse}), "refused vehicle.none");
}

TEST(Vehicles, ALostPartyDoesNotStrayWhereItsCartCannotGo) {
    Outing trip({hero("thief")});
    trip.buy("horse_draft");
    trip.act(PurchaseVehicle{"thief", "cart"});
    trip.luck.others = 24;
    trip.go_to({1, 3});
    trip.luck.d6s = {1};
    trip.cross(HexDirection::north);
    EXPECT_EQ(trip.first<CourseRolledEvent>().code, CourseRolledEvent::lost);
    EXPECT_EQ(trip.at(), (Hex{1, 2}));
}

TEST(Vehicles, ATeamThatLosesAnimalsPullsLessAndAtLastLeavesWhatItCannotCarry) {
    Outing trip({hero("thief")});
    std::vector<Id> mules;
    for (int bought = 0; bought < 4; ++bought) mules.push_back(trip.buy("mule"));
    trip.act(PurchaseVehicle{"thief", "cart"});
    trip.go_to({1, 3});
    for (int load = 0; load < 7; ++load) {
        trip.act(GrantCoins{"thief", {.gp = 1'000}});
        trip.act(GiveItems{"thief", mules[0], {}, {.gp = 1'000}});
    }
    EXPECT_TRUE(mentions(trip.act(SetCondition{mules[0], Condition::dead}), "vehicle.harnessed"));
    EXPECT_EQ(trip.member(mules[1]).goods->coins.gp, 7'000);
    EXPECT_EQ(trip.view().allies()[0].most_coins(), 4'000);
    EXPECT_TRUE(mentions(trip.act(SetCondition{mules[2], Condition::dead}), "vehicle.harnessed"));
    EXPECT_TRUE(mentions(trip.act(SetCondition{mules[3], Condition::dead}), "vehicle.abandoned"));
    EXPECT_EQ(trip.member(mules[1]).goods->coins.gp, 4'000);
    EXPECT_EQ(trip.game().wilds->piles.at(0).goods.coins.gp, 3'000);
}

TEST(Vehicles, TheirMulesWaitAtADungeonsEntrance) {
    Outing trip({hero("thief")});
    trip.buy("mule");
    trip.buy("mule");
    trip.act(PurchaseVehicle{"thief", "cart"});
    trip.place({3, 0});
    EXPECT_TRUE(trip.view().allies()[0].waits_outside());
}

Outing aboard(const Id& craft, std::size_t count) {
    std::vector<Creature> party{hero("fighter", {craft}), hero("thief"), hero("cleric"), hero("dwarf")};
    party.resize(count);
    Outing trip(std::move(party));
    trip.go_to({4, 1});
    return trip;
}

TEST(Flying, ACarpetBearsThreeAndABroomTwoEachSlowerForEveryPassenger) {
    const std::tuple<Id, std::size_t, int> rows[] = {{"flying_carpet", 1, 300},   {"flying_carpet", 2, 240},
                                                     {"flying_carpet", 3, 180},   {"flying_carpet", 4, 0},
                                                     {"broom_of_flying", 1, 240}, {"broom_of_flying", 2, 180},
                                                     {"broom_of_flying", 3, 0},   {"boots_of_levitation", 1, 0}};
    for (const auto& [craft, count, rate] : rows) {
        Outing trip = aboard(craft, count);
        EXPECT_EQ(trip.view().travel()->flying() ? trip.view().travel()->rate_feet() : 0, rate)
            << craft.view() << count;
        EXPECT_EQ(trip.act(Travel{eastward}) == "refused direction.water", rate == 0);
    }
}

TEST(Flying, ThreeOnACarpetCrossAHexOfSeaOrForestIn240Rounds) {
    Outing trip = aboard("flying_carpet", 3);
    trip.cross(eastward);
    EXPECT_EQ(trip.view().travel()->terrain(), Terrain::water);
    EXPECT_EQ(trip.cross(eastward), 240);
    trip.go_to({2, 3});
    EXPECT_EQ(trip.cross(southward), 240);
    EXPECT_EQ(trip.view().travel()->headings().front().lost_in_six, 1);
}

TEST(Flying, MeetsOnlyFlyersOnTwoInSix) {
    Outing trip = aboard("flying_carpet", 1);
    trip.go_to({1, 2});
    trip.luck.others = 2;
    for (int hex = 0; hex < 20 && !trip.game().encounter; ++hex)
        trip.act(Travel{hex % 2 == 0 ? southward : HexDirection::north});
    EXPECT_EQ(trip.first<EncounterCheckEvent>().chance, 2);
    EXPECT_EQ(trip.foe().kind->id, Id("gargoyle"));
}

TEST(Flying, ASpellServesOverLandUntilItEndsButNobodyStartsOverWaterOnOne) {
    Outing trip({caster("magic_user", 5, {"fly"})});
    trip.go_to({4, 1});
    trip.act(CastSpell{"magic_user", "fly", "grant", false, {"magic_user"}});
    EXPECT_EQ(trip.act(Travel{eastward}), "refused direction.water");
    trip.go_to({1, 1});
    for (int hex = 0; hex < 5; ++hex) EXPECT_EQ(trip.cross(southward), 120);
    EXPECT_GT(trip.cross(HexDirection::north), 360);
}

TEST(Flying, AWingedMountNeedsSixHitDiceForAHumanAndThreeForAHalfling) {
    Outing trip({hero("fighter"), hero("halfling")});
    trip.go_to({4, 1});
    const Id hawk = trip.befriend("giant_hawk"), wolf = trip.befriend("dire_wolf");
    EXPECT_EQ(trip.act(MountAnimal{"fighter", hawk}), "refused mount.unfit");
    EXPECT_EQ(trip.act(MountAnimal{"fighter", wolf}), "refused mount.unfit");
    EXPECT_EQ(trip.act(MountAnimal{"halfling", hawk}), "riding.mounted");
    EXPECT_EQ(trip.act(MountAnimal{"fighter", trip.befriend("pegasus")}), "riding.mounted");
    EXPECT_EQ(trip.act(MountAnimal{"fighter", trip.befriend("griffon")}), "riding.dismounted riding.mounted");
    EXPECT_FALSE(trip.view().travel()->flying());
    trip.act(DismissFollower{wolf});
    EXPECT_EQ(trip.cross(eastward), 120);
}

TEST(Flying, ThoseWhoComeDownInSightOfLandSaveToReachItAndFurtherOutDrown) {
    Outing trip = aboard("flying_carpet", 3);
    trip.cross(eastward);
    trip.luck.d20s = {20, 1};
    EXPECT_TRUE(mentions(trip.act(SetCondition{"fighter", Condition::dead}), "ditched.near_land"));
    EXPECT_EQ(trip.at().column, 4);
    EXPECT_NE(trip.member("thief").living(), trip.member("cleric").living());

    Outing far = aboard("flying_carpet", 2);
    for (int hex = 0; hex < 5; ++hex) far.cross(eastward);
    far.luck.d20s = {20};
    EXPECT_TRUE(mentions(far.act(SetCondition{"fighter", Condition::dead}), "ditched.far_out"));
    EXPECT_EQ(far.game().mode(), Mode::game_over);
}

}  // namespace
}  // namespace tenfoot::test
