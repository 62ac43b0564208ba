#include "tenfoot/crawl/view.hpp"

#include "support/documents.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

class InTheVault : public testing::Test {
protected:
    void enter(const wire::Json& adventure = vault()) {
        session = open_game(adventure);
        play(session, R"({"command_type":"grant_item","character_id":"character-0001","item_id":"torch"})");
        play(session, R"({"command_type":"grant_item","character_id":"character-0001","item_id":"tinder_box"})");
        play(session, R"({"command_type":"enter_dungeon","dungeon_id":"vault"})");
        while (!view.supplies().lit) session.execute(LightSource{"character-0001", "torch"});
    }
    void fetch_the_key() {
        walk(session, "eSs");
        session.execute(TakeTreasure{"crate"});
        walk(session, "nNe");
    }

    Session session = open_game(vault());
    const PlayerView view{session.game()};
};

TEST_F(InTheVault, TheTownListsDungeonsAndPricesButNotTheAdventuresOwnItems) {
    const TownView town = view.town().value();
    ASSERT_EQ(town.dungeons.size(), 1U);
    EXPECT_EQ(town.dungeons[0].id(), "vault");
    EXPECT_EQ(town.dungeons[0].travel_turns(), 2);
    EXPECT_EQ(town.temple[TempleService::raise_dead], 1'500);
    session.execute(GrantCoins{"character-0001", {.gp = 1'000}});
    for (const Equipment* ware : town.wares) {
        EXPECT_TRUE(view.check(PurchaseEquipment{"character-0001", {ware->id}}).empty()) << ware->id.view();
    }
    EXPECT_EQ(town.shop()["plate_mail"], 60);
    EXPECT_FALSE(view.room());
}

TEST_F(InTheVault, AnExitSaysWhatBarsIt) {
    enter(with(vault(), "payload/dungeons/0/levels/0/edges/1,1:north/door", R"({"stuck":true})"));
    EXPECT_TRUE(view.room()->at_entrance());
    walk(session, "e");
    EXPECT_EQ(view.room()->exit(Direction::north).kind, EdgeKind::wall);
    EXPECT_EQ(view.room()->exit(Direction::south).bar->kind, BarKind::stuck);
    walk(session, "e");
    EXPECT_EQ(view.room()->exit(Direction::east).bar->refusal, "The keyhole is brass.");
    session.execute(GrantItem{"character-0001", "brass_key"});
    EXPECT_FALSE(view.room()->exit(Direction::east).bar);
}

TEST_F(InTheVault, AFeatureAcrossTheRoomSaysWhereToStand) {
    enter();
    walk(session, "eS");
    EXPECT_EQ(view.room()->description(), "Shelves of swollen sacks.");
    ASSERT_EQ(view.room()->features().size(), 1U);
    EXPECT_EQ(view.room()->features()[0].cell, (Cell{1, 2}));
    walk(session, "s");
    EXPECT_FALSE(view.room()->features()[0].cell);
    session.execute(TakeTreasure{"crate"});
    EXPECT_TRUE(view.room()->features()[0].emptied);
    EXPECT_TRUE(view.map()->features().empty());
}

TEST_F(InTheVault, TheMapSaysWhereStairsLeadOnceTheyAreTaken) {
    enter();
    fetch_the_key();
    walk(session, "Es");
    EXPECT_EQ(view.room()->stairs()->bar->refusal, "A grate covers the stairs.");
    EXPECT_FALSE(view.map()->ways().at(0).leads_to);
    session.execute(SetFlag{"grate", Text("up")});
    session.execute(UseStairs{});
    EXPECT_EQ(view.explored()[0].ways().at(0).leads_to->level_number, 2);
    EXPECT_FALSE(view.room()->stairs()->leads_to);
}

TEST_F(InTheVault, ADoorOutOfSightIsMappedAsLastSeen) {
    enter();
    fetch_the_key();
    walk(session, "E");
    session.execute(CloseDoor{Direction::west});
    session.execute(
        SetDoorState{.dungeon_id = "vault", .level_number = 1, .x = 1, .direction = Direction::south, .open = true});
    EXPECT_EQ(view.map()->edge({1, 0}, Direction::south).door_open, false);
}

TEST_F(InTheVault, EnemiesHaveNamesAndIdsAndTheDeadDropOut) {
    enter();
    play(session, R"({"command_type":"spawn_monsters","template_id":"orc","count_fixed":2,"distance_feet":30,
                      "stance":"friendly"})");
    session.execute(DealDamage{"monster-0001", 99});
    const GroupView orcs = view.encounter()->groups()[0];
    ASSERT_EQ(orcs.count(), 1);
    EXPECT_EQ(orcs.members()[0].id(), "monster-0002");
    EXPECT_EQ(orcs.members()[0].name(), "Orc");
    EXPECT_FALSE(orcs.in_reach());
    EXPECT_EQ(view.encounter()->front_rank(), (MemberIds{"character-0001", "character-0002"}));
}

TEST_F(InTheVault, SuppliesCountDownTheLight) {
    enter();
    const SuppliesView before = view.supplies();
    session.execute(AdvanceTime{10, TimeUnit::round});
    EXPECT_EQ(view.supplies().light_rounds, *before.light_rounds - 10);
    session.execute(GrantItem{"character-0004", "rations_iron", 3});
    EXPECT_EQ(view.supplies().rations, before.rations + 3);
}

TEST_F(InTheVault, ThePlayerCannotProbeWithTheRefereesCommands) {
    EXPECT_THROW(view.check(RevealObjective{"tithes", "guess"}), std::invalid_argument);
}

TEST_F(InTheVault, TakingAViewChangesNothing) {
    enter();
    const std::string before = write_state(session.game());
    EXPECT_NE(player_view_json(session.game()), referee_view_json(session.game()));
    EXPECT_EQ(write_state(session.game()), before);
}

TEST_F(InTheVault, TheRefereeHasTheGuidanceInPlayAndNoSeed) {
    const auto guidance = [&] {
        std::string sources;
        const wire::Json shown = wire::parse(referee_view_json(session.game()));
        for (const wire::Json& advice : shown["guidance"].items) sources += advice["source"].text.str() + ' ';
        return sources;
    };
    EXPECT_EQ(guidance(), "quest:tithes ");
    enter();
    fetch_the_key();
    EXPECT_EQ(guidance(), "level:vault:1 gate:east quest:tithes ");
    walk(session, "Ee");
    session.execute(UseFeature{"lever"});
    EXPECT_EQ(guidance(), "level:vault:1 quest:tithes trigger:grate ");
    EXPECT_TRUE(mentions(referee_view_json(session.game()), R"("flags":{"grate":"up"})"));
    EXPECT_FALSE(mentions(referee_view_json(session.game()), "seed"));
    EXPECT_FALSE(mentions(player_view_json(session.game()), "drips"));
}

}  // namespace
}  // namespace tenfoot::test
