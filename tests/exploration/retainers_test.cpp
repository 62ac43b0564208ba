#include "support/characters.hpp"
#include "support/delve.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot::test {
namespace {

/// Tam answers every search, and nobody else does.
const std::string town_with_tam = R"("town": {"name": "Home", "retainers": {"applicants_dice": "1d2-2", "candidates": [
    {"id": "tam", "name": "Tam", "class_id": "fighter"}]}})";

Creature with_score(Creature character, Ability ability, int score) {
    character.sheet.edit().scores[ability] = score;
    refresh(character);
    return character;
}

Creature fighter_called(const Id& id, int strength = 10) {
    Creature fighter = with_score(adventurer("fighter"), Ability::str, strength);
    fighter.id = id;
    fighter.sheet.edit().name = id;
    return fighter;
}

/// A party at home, to whom Tam has applied.
class Hirers : public Delve {
public:
    explicit Hirers(int charisma = 10)
        : Delve({.adventure = town_with_tam,
                 .party = {with_score(adventurer("fighter"), Ability::cha, charisma), adventurer("thief")}}) {
        roll(TravelToTown{});
        roll(SeekRetainers{});
    }

    std::string offer(std::int64_t wage_cp, int share_pct, std::initializer_list<int> dice) {
        return play(OfferRetainer{"fighter", game().hiring->applicants.at(0).id, wage_cp, share_pct}, dice);
    }
    const Creature& tam() const { return game().party().back(); }
};

/// A party in the crypt, whose last is the first's retainer on the usual terms.
class Employers : public Delve {
public:
    explicit Employers(int characters = 2, int strength = 10, const Ruleset& rules = {})
        : Delve({.party = band(characters, strength), .rules = rules}) {
        roll(TravelToTown{});
        roll(SetRetainer{"tam", "pc1", 7, 100, 50});
        roll(EnterDungeon{"crypt"});
    }

    const Service& terms() const { return *member("tam").sheet->service; }
    void find_gold(std::int64_t gp) { play(GrantCoins{"pc1", {.pp = gp / 5, .gp = gp % 5}}); }
    bool has_tam() const { return game().find("tam") != nullptr; }

private:
    static std::vector<Creature> band(int characters, int strength) {
        std::vector<Creature> party;
        for (int n = 1; n <= characters; ++n) party.push_back(fighter_called("pc" + std::to_string(n), strength));
        party.push_back(fighter_called("tam", strength));
        return party;
    }
};

TEST(Hiring, ASearchTakesADayAndShowsOnlyTerms) {
    Hirers town;
    const ApplicantTerms tam = town.first<ApplicantsFoundEvent>().applicants.at(0);
    EXPECT_EQ(tam.name, "Tam");
    EXPECT_EQ(tam.wage_cp_per_day, 100);
    EXPECT_EQ(tam.treasure_share_pct, 50);
    EXPECT_EQ(town.game().clock, rounds_per_day);
}

TEST(Hiring, AGenerousOfferAddsTwoAndAMiddlingRollIsMadeAgain) {
    Hirers town;
    EXPECT_EQ(town.offer(200, 100, {3, 3, 3, 3, 4, 5}), "hiring.offer_accepted member.added");
    EXPECT_EQ(town.first<HiringReactionRolledEvent>().rolls, (std::vector{6, 6, 9}));
    EXPECT_EQ(town.first<HiringReactionRolledEvent>().modifier, 2);
    EXPECT_EQ(town.tam().role, Role::retainer);
    EXPECT_EQ(town.tam().sheet->service->loyalty, 7);
}

TEST(Hiring, TwelveAddsToLoyalty) {
    Hirers town(18);
    town.offer(100, 50, {5, 5});
    EXPECT_EQ(town.tam().sheet->service->loyalty, 11);
}

TEST(Hiring, TwoSetsTheTownAgainstTheParty) {
    Hirers town(3);
    EXPECT_EQ(town.offer(50, 25, {3, 3}), "hiring.offer_ill_will hiring.ill_will_changed");
    town.roll(SeekRetainers{});
    EXPECT_TRUE(town.game().hiring->applicants.empty());
}

TEST(Hiring, ARefusalIsForOneEmployer) {
    Hirers town;
    EXPECT_EQ(town.offer(100, 50, {2, 2}), "hiring.offer_refused");
    EXPECT_EQ(town.offer(500, 100, {}), "refused hiring.offer_already_refused");
    EXPECT_EQ(town.play(OfferRetainer{"thief", town.game().hiring->applicants[0].id, 100, 50}, {5, 5}),
              "hiring.offer_accepted member.added");
}

TEST(Hiring, CharismaLimitsTheNumber) {
    Hirers town(3);
    town.play(SetRetainer{"thief", "fighter"});
    EXPECT_EQ(town.offer(100, 50, {}), "refused hiring.retainer_limit_reached");
}

TEST(Hiring, ATownThatListsItsServicesMayHaveNoHall) {
    Delve town(
        {.adventure = R"("town": {"name": "Home", "offered_services": [{"kind": "temple", "name": "Shrine"}]})"});
    town.go_to_town();
    EXPECT_EQ(town.play(SeekRetainers{}), "refused service.not_offered");
}

TEST(Retainers, TakeHalfTheExperienceAndHalfAShareAndABonusWinsThem) {
    Employers delve(5, 13);
    delve.find_gold(2'750);
    delve.roll(AdvanceTime{1, TimeUnit::day});
    delve.roll(TravelToTown{});
    EXPECT_EQ(delve.member("pc1").sheet->xp - delve.member("tam").sheet->xp, 480 - 240);
    EXPECT_EQ(delve.all<XpAwardedEvent>().back().modified_award, 240);
    EXPECT_EQ(delve.terms().owed_cp, 25'000);
    EXPECT_EQ(delve.play(EnterDungeon{"crypt"}), "refused retainers.unsettled");

    EXPECT_EQ(delve.play(SettleRetainers{{{"tam", 25'000}}}, {4, 4}), "retainers.paid");
    EXPECT_EQ(delve.terms().loyalty, 8);
    EXPECT_EQ(delve.terms().owed_cp, 0);
}

TEST(Retainers, TheDeadTakeNoShare) {
    Employers delve(3);
    delve.find_gold(1'000);
    delve.roll(DealDamage{"pc3", 100});
    delve.roll(TravelToTown{});
    EXPECT_EQ(delve.first<XpAwardedEvent>().award, 333);
    EXPECT_EQ(delve.terms().owed_cp, 20'000);
}

TEST(Retainers, OneWhoIsNotPaidInFullIsLessLoyalAndMayQuit) {
    Employers delve;
    delve.roll(AdvanceTime{1, TimeUnit::day});
    delve.roll(TravelToTown{});
    delve.play(SettleRetainers{}, {3, 4});
    EXPECT_EQ(delve.first<LoyaltyCheckedEvent>().loyalty, 6);
    EXPECT_EQ(delve.first<MemberRemovedEvent>().reason, LeaveReason::quit);
    EXPECT_FALSE(delve.has_tam());
}

TEST(Retainers, UnpaidWagesMountUpAndCostAnEmployersGoodName) {
    Hirers town;
    town.offer(100, 50, {5, 5});
    town.roll(AdvanceTime{3, TimeUnit::day});
    EXPECT_EQ(town.tam().sheet->service->owed_cp, 300);
    town.play(DismissRetainer{town.tam().id});
    EXPECT_EQ(town.member("fighter").sheet->reputation, -1);
}

TEST(Retainers, CostTheirKeepInTown) {
    Hirers town;
    town.offer(100, 50, {5, 5});
    town.play(GrantCoins{"thief", {.gp = 10}});
    town.roll(AdvanceTime{2, TimeUnit::day});
    EXPECT_EQ(town.member("thief").goods->coins.worth_cp(), 1'000 - 2 * 120);
}

TEST(Retainers, TestTheirLoyaltyWhenTheirEmployerDies) {
    Employers stays, goes;
    stays.play(DealDamage{"pc1", 100}, {3, 3});
    EXPECT_TRUE(stays.has_tam());
    stays.play(MoveParty{east});
    EXPECT_TRUE(stays.all<LoyaltyCheckedEvent>().empty());

    goes.play(DealDamage{"pc1", 100}, {4, 4});
    EXPECT_EQ(goes.first<MemberRemovedEvent>().reason, LeaveReason::deserted);
}

TEST(Retainers, ARuleCanSpareThemThat) {
    Employers delve(2, 10, {.retainer_peril_checks = false});
    delve.play(DealDamage{"pc1", 100});
    EXPECT_TRUE(delve.has_tam());
}

TEST(Retainers, OneWhoIsOrphanedCanBePromotedAndIsOwedNothing) {
    Employers delve;
    EXPECT_EQ(delve.play(PromoteRetainer{"tam"}), "refused retainers.employer_lives");
    delve.play(SetRetainer{.member_id = "tam", .owed_cp = 500});
    delve.play(DealDamage{"pc1", 100}, {1, 1});
    EXPECT_EQ(delve.play(PromoteRetainer{"tam"}), "member.kind_changed");
    EXPECT_EQ(delve.member("tam").role, Role::player_character);
    EXPECT_FALSE(delve.member("tam").sheet->service);
}

TEST(Retainers, ADesertersLootEarnsNothing) {
    Employers delve;
    delve.find_gold(100);
    delve.play(GrantCoins{"tam", {.gp = 400}});
    delve.play(CheckLoyalty{"tam"}, {6, 6});
    delve.roll(TravelToTown{});
    EXPECT_EQ(delve.first<XpAwardedEvent>().award, 50);
}

TEST(Retainers, OneWhoIsDismissedHandsOverAllButPlainGear) {
    Employers delve;
    delve.go_to_town();
    delve.play(GrantCoins{"tam", {.gp = 40}});
    delve.play(GrantItem{"tam", "rope"});
    delve.play(DismissRetainer{"tam"});
    EXPECT_EQ(delve.member("pc1").goods->coins.gp, 40);
    EXPECT_EQ(delve.count("pc1", "rope"), 0);
}

TEST(Retainers, LoyaltyIsNeverShown) {
    Employers steady, fickle;
    fickle.play(SetRetainer{.member_id = "tam", .loyalty = 3});
    EXPECT_EQ(player_view_json(steady.game()), player_view_json(fickle.game()));
    EXPECT_NE(referee_view_json(steady.game()), referee_view_json(fickle.game()));
    EXPECT_EQ(steady.play(CheckLoyalty{"tam"}, {1, 1}), "");
}

TEST(NormalHumans, TakeAClassOnceTheyHaveAnyExperience) {
    Creature human = provided(average("normal_human", 0));
    human.hp = human.max_hp = 2;
    Delve delve({.party = {adventurer("fighter"), human}});
    EXPECT_EQ(delve.play(ChooseClass{"normal_human", "fighter"}), "refused class.no_experience");
    delve.play(AwardXP{"normal_human", 5'000});
    EXPECT_TRUE(delve.play(ChooseClass{"normal_human", "dwarf"}).starts_with("refused"));
    EXPECT_EQ(delve.play(ChooseClass{"normal_human", "fighter"}, {7}), "member.class_chosen");
    const Creature& made = delve.member("normal_human");
    EXPECT_EQ(made.level, 1);
    EXPECT_EQ(made.max_hp, 7);
    EXPECT_EQ(made.sheet->xp, 1'999);
}

TEST(Recruits, AreRolledFirstAndComeWithGoldAndNoGear) {
    Delve town;
    town.roll(TravelToTown{});
    const EnrolRecruit enrol{"Wyn", "fighter"};
    EXPECT_EQ(town.play(enrol), "refused recruit.none_held");
    town.roll(RollRecruit{});
    const AbilityScores scores = town.first<RecruitRolledEvent>().scores;
    EXPECT_EQ(town.roll(enrol), "member.added");
    const Creature& wyn = town.game().party().back();
    EXPECT_EQ(wyn.sheet->scores, scores);
    EXPECT_GE(wyn.goods->coins.gp, 30);
    EXPECT_TRUE(wyn.goods->items.empty());
}

}  // namespace
}  // namespace tenfoot::test
