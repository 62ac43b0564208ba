/// Running through doors, standing in fewer columns, and the referee's and the players' other says in a fight.
#include "combat/fight.hpp"
#include "crawl/field/field.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

/// On the second cell of the corridor, with an open door behind.
Fight past_a_door(std::vector<Creature> party) {
    Fight fight(Setting{.level = R"("edges": {"1,0:west": {"kind": "door", "door": {}}})", .party = std::move(party)});
    fight.act(OpenDoor{east});
    fight.act(MoveParty{east});
    return fight;
}

TEST(Evading, ASpikedDoorEndsAChaseThatIsNotLostInItsFirstRound) {
    Fight fight = past_a_door({hero("fighter", {"iron_spikes"})});
    fight.meet("normal_wolf", 1, 190, Reaction::hostile);  // It runs 180 feet.
    EXPECT_TRUE(any_of(legal_moves(fight.game()).commands,
                       [](const Command& one) { return one.as<Evade>() && one.as<Evade>()->spike; }));
    const std::int64_t spikes = fight.count("fighter", "iron_spikes");
    EXPECT_TRUE(mentions(fight.act(Evade{.through = west, .spike = true}), "pursuit.escaped"));
    EXPECT_EQ(fight.cell(), (Cell{0, 0}));
    EXPECT_TRUE(fight.door(1).wedged && !fight.door(1).open);
    EXPECT_EQ(fight.count("fighter", "iron_spikes"), spikes - 1);

    Fight caught = past_a_door({hero("fighter", {"iron_spikes"})});
    caught.meet("normal_wolf", 1, 180, Reaction::hostile);
    EXPECT_TRUE(mentions(caught.act(Evade{.through = west, .spike = true}), "pursuit.caught"));
    EXPECT_EQ(caught.count("fighter", "iron_spikes"), spikes);
}

TEST(Evading, ASpellCanHoldTheDoorInstead) {
    Fight fight = past_a_door({caster("magic_user", 1, {"hold_portal", "sleep"})});
    fight.meet("normal_wolf", 1, 190, Reaction::hostile);
    EXPECT_EQ(fight.act(Evade{.through = east}), "refused door.no_door");
    EXPECT_EQ(fight.act(Evade{.through = west, .spike = true}), "refused door.no_spike");
    EXPECT_EQ(fight.act(Evade{.through = west, .door_spell = "sleep", .caster_id = "magic_user"}),
              "refused evade.not_a_door_spell");
    fight.act(Evade{.through = west, .door_spell = "hold_portal", .caster_id = "magic_user"});
    EXPECT_EQ(fight.cell(), (Cell{0, 0}));
    EXPECT_TRUE(any_of(fight.game().effects, [](const Effect& one) { return one.marks.has(Mark::portal_held); }));
    EXPECT_EQ(fight.member("magic_user").sheet->memorized.size(), 1);
}

TEST(Evading, OneWaitCanRunAChaseToItsEnd) {
    Fight fight({hero("fighter")});
    fight.meet("normal_wolf", 1, 200, Reaction::hostile);
    EXPECT_EQ(fight.act(Wait{.until_pursuit_ends = true}), "refused wait.no_pursuit");
    fight.act(Evade{});
    fight.act(Wait{.until_pursuit_ends = true});
    EXPECT_EQ(fight.all<PursuitEvent>().size(), 3);  // It gains 60 feet a round on the 140 that are left.
    EXPECT_EQ(fight.game().mode(), Mode::battle);
}

TEST(Columns, KeepTheRestOfThePartyOutOfTheFrontRankAndAreSaved) {
    Fight fight({hero("fighter"), hero("cleric")});
    fight.act(SetPartyColumns{1});
    fight.engage("goblin", 2);
    wire::ReadContext context;
    fight.session = read_save(wire::parse(write_save(fight.session)), context);
    EXPECT_EQ(PlayerView(fight.game()).encounter()->front_rank().size(), 1);
    fight.luck.others = 6;
    fight.round();
    EXPECT_EQ(fight.all<AttackRolledEvent>().size(), 2);
    for (const AttackRolledEvent& blow : fight.all<AttackRolledEvent>()) EXPECT_EQ(blow.defender_id, "fighter");
}

TEST(Withdrawing, AMemberCanNameWhoTakesTheirPlace) {
    Fight fight({hero("fighter"), hero("cleric"), hero("thief")});
    fight.engage("goblin");
    BattleDeclaration back = moves("fighter", BattleMove::fighting_withdrawal);
    back.replacement_id = "fighter";
    EXPECT_EQ(fight.round({back}), "refused declaration.bad_replacement");
    back.replacement_id = "thief";
    fight.round({back});
    EXPECT_EQ(fight.first<PartyReorderedEvent>().order, (std::vector<Id>{"thief", "cleric", "fighter"}));
}

TEST(Morale, TheRefereesScoreIsCheckedEvenByTheFearless) {
    Fight fight({hero("fighter", {"sword"})});
    fight.engage("skeleton", 3);
    fight.act(SetGroupMorale{first_group, 5});
    fight.act(DealDamage{first_foe, 99});
    fight.round();
    EXPECT_EQ(fight.first<MoraleCheckedEvent>().score, 5);
}

TEST(Readying, IsFreeAndCanBeDoneInBattleIfTheRulesSaySo) {
    for (const bool takes_action : {true, false}) {
        Fight fight({hero("fighter")}, {.readying_takes_action = takes_action});
        fight.act(GrantItem{.character_id = "fighter", .item_id = "sword"});
        fight.engage("goblin");
        const Rounds before = fight.game().clock;
        EXPECT_EQ(fight.act(ReadyItem{"fighter", "sword"}),
                  takes_action ? "refused command.wrong_mode" : "item.equipped");
        EXPECT_EQ(fight.game().clock, before);
    }
}

TEST(BackStabs, NeedNoSilenceIfTheRulesSaySo) {
    for (const bool both : {true, false}) {
        Fight fight({hero("fighter"), hero("cleric"), hero("thief", {"sword"})}, {.back_stab_needs_both_skills = both});
        fight.engage("ogre");
        fight.round({{.character_id = "thief", .action = Action::hide}});
        BattleDeclaration stab = attacks("thief");
        stab.back_stab = true;
        fight.round({stab});
        EXPECT_EQ(fight.all<DetectionRolledEvent>().size(), both ? 1 : 0);
        EXPECT_EQ(fight.attacks_by("thief").at(0).modifier, 4);
    }
}

TEST(Flight, ADeadAdventurerWhoseGoodsAreLeftBehindIsNoLongerArmoured) {
    Fight fight({hero("fighter")});
    fight.engage_adventurers(4, 20);
    ASSERT_LT(fight.foe().now.armour_class, 9);
    fight.act(DealDamage{fight.foe().id, 100});
    Game game = fight.game();
    leave_the_field(game);
    Creature fresh = game.foes().front();
    refresh(fresh);
    EXPECT_TRUE(fresh.goods->empty());
    EXPECT_EQ(game.foes().front().now.armour_class, fresh.now.armour_class);
}

}  // namespace
}  // namespace tenfoot::test
