/// The fields that an author's monsters and items may have beyond the stat block.
#include "combat/fight.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/text/narrator.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::test {
namespace {

/// An adventure's members, with an ogre called `beast` that has these JSON members in place of its own.
std::string with_beast(const std::string& members) {
    wire::Json beast = wire::parse(wire::write(*shipped().monster("ogre")));
    for (const wire::Json& member :
         wire::parse(R"({"id": "beast", "name": "Beast", "abilities": [], "categories": [], )" + members + '}').items)
        beast.set(member.key, member);
    return R"("monsters": [)" + wire::to_string(beast) + ']';
}

Fight against_beast(const std::string& members,
                    std::vector<Creature> party = {hero("fighter", {"plate_mail", "sword"})}) {
    return Fight(Setting{.adventure = with_beast(members), .party = std::move(party)});
}

std::string narration(const Fight& fight) {
    const Narrator narrator(fight.game());
    std::string told;
    for (const Event& event : fight.result.events) {
        if (event.visibility() == Visibility::player) told += narrator.tell(event) + ' ';
    }
    return told;
}

const std::string thorns = R"("attacks": [
    {"attacks": [{"name": "butt", "damage": "1d4"}]},
    {"attacks": [{"name": "bellow", "damage": "1d6"}], "use": "special"},
    {"attacks": [{"name": "thorn", "count": 2, "damage": "2d2", "range_feet": 200, "small_missile": true,
                  "target_ac": 9, "supply": {"total": 3, "regrows_per_day": 1}}], "use": "situational"}])";

TEST(OwnMonsters, AreCalledByTheirDisplayNames) {
    Fight fight = against_beast(R"("display_name": "thornback", "display_name_plural": "thorny beasts")");
    fight.meet("beast", 2);
    EXPECT_EQ(PlayerView(fight.game()).encounter()->groups()[0].label(), "thornback");
    EXPECT_TRUE(mentions(narration(fight), "2 thorny beasts"));
}

TEST(OwnMonsters, InDisguiseShowNothingOfThemselvesUntilTheyDie) {
    Fight fight = against_beast(R"("appears_as": "bandit", "player_intro": "Too many teeth.")");
    fight.meet("beast", 2);
    std::string seen = player_view_json(fight.game()) + narration(fight);
    EXPECT_TRUE(mentions(seen, "Bandit"));
    fight.act(DealDamage{"monster-0001", 99});
    EXPECT_EQ(fight.first<MonsterRevealedEvent>().template_id, "beast");
    fight.act(EndEncounter{.outcome = EncounterOutcome::victory});
    for (const Event& event : fight.result.events) {
        const auto* defeated = event.as<MonsterDefeatedEvent>();
        if (defeated && defeated->monster_id == "monster-0002" && event.visibility() == Visibility::player)
            seen += to_json(event);
    }
    for (const char* secret : {"Beast", "beast", "teeth"}) EXPECT_FALSE(mentions(seen, secret));
}

TEST(OwnMonsters, CannotAppearAsWhatDoesNotExist) {
    EXPECT_TRUE(mentions(error_of<ContentValidationError>([] { against_beast(R"("appears_as": "nobody")"); }),
                         "monsters[0].appears_as"));
}

TEST(OwnMonsters, ThatAlwaysAttackRollNoReactionUnlessAStanceIsGiven) {
    Fight fight = against_beast(R"("always_attacks": true)");
    fight.luck.others = 6;
    fight.act(SpawnMonsters{.template_id = "beast", .count_fixed = 1, .distance_feet = 200});
    EXPECT_EQ(fight.game().mode(), Mode::battle);
    EXPECT_EQ(fight.all<ReactionRolledEvent>().size(), 0);

    Fight calmed = against_beast(R"("always_attacks": true)");
    calmed.meet("beast");
    EXPECT_EQ(calmed.game().mode(), Mode::encounter);
}

TEST(OwnMonsters, SayWhetherTheyAreLargeAndIntelligent) {
    const Fight fight = against_beast(R"("large": true, "intelligent": false)");
    const MonsterTemplate& beast = *fight.game().catalog->monster("beast");
    EXPECT_TRUE(beast.is.has(Category::large));
    EXPECT_FALSE(is_intelligent(beast));  // Though it has an ogre's treasure.
}

TEST(OwnMonsters, ShootAgainstAFixedArmourClassUntilTheirSupplyIsSpent) {
    Fight fight = against_beast(thorns);
    fight.engage("beast", 1, 200);
    for (const std::size_t shots : {2U, 1U, 0U}) {
        fight.round();
        ASSERT_EQ(fight.attacks_by(first_foe).size(), shots);
        for (const AttackRolledEvent& shot : fight.attacks_by(first_foe)) EXPECT_EQ(shot.defender_ac, 9);
    }
}

TEST(OwnMonsters, UseNeitherASpecialNorASituationalRoutineInMelee) {
    Fight fight = against_beast(thorns);
    fight.engage("beast");
    fight.luck.others = 6;
    fight.round();
    ASSERT_EQ(fight.attacks_by(first_foe).size(), 1);
    EXPECT_EQ(fight.attacks_by(first_foe)[0].attack_name, "butt");
}

TEST(OwnMonsters, HaveSmallMissilesThatAWardStops) {
    Fight fight = against_beast(thorns, {caster("magic_user", 5, {"protection_from_normal_missiles"})});
    fight.act(CastSpell{"magic_user", "protection_from_normal_missiles", "ward", false, {"magic_user"}});
    fight.engage("beast", 1, 200);
    fight.luck.d20s = {20};
    fight.round();
    EXPECT_EQ(fight.all<DamageAbsorbedEvent>().size(), 2);
}

TEST(OwnItems, ABowNeedsTheAmmunitionThatNamesItAndIsToldOfByItsDisplayNames) {
    Fight fight(Setting{.adventure = R"("items": [
        {"item_type": "weapon", "id": "reed_bow", "name": "Bow, reed", "cost_gp": 9, "damage": "1d6",
         "qualities": ["missile"], "description": "It whistles.", "missile_ranges": {"short": {"min_feet": 5, "max_feet": 90},
         "medium": {"min_feet": 91, "max_feet": 190}, "long": {"min_feet": 191, "max_feet": 300}}},
        {"item_type": "ammunition", "id": "barb", "name": "Barbs", "cost_gp": 2, "fired_by": ["reed_bow"],
         "display_name": "barb", "display_name_plural": "barbed shafts"}])",
                        .party = {hero("fighter")}});
    fight.act(GrantItem{.character_id = "fighter", .item_id = "reed_bow"});
    fight.act(EquipItem{"fighter", "reed_bow"});
    EXPECT_TRUE(mentions(player_view_json(fight.game()), "It whistles."));
    fight.engage("ogre", 1, 200);
    EXPECT_EQ(fight.round({attacks("fighter", "reed_bow")}), "refused attack.no_ammunition");
    fight.act(GrantItem{.character_id = "fighter", .item_id = "barb", .quantity = 2});
    EXPECT_TRUE(mentions(narration(fight), "2 barbed shafts"));
    fight.round({attacks("fighter", "reed_bow")});
    EXPECT_EQ(fight.count("fighter", "barb"), 1);
}

}  // namespace
}  // namespace tenfoot::test
