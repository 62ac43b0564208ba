// How monsters take to the party's followers, and become them.

#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

TEST(Hatreds, BringAnAttackOnSightThatFallsOnTheOldEnemy) {
    const std::pair<Id, Id> feuds[] = {{"blink_dog", "warp_beast"},
                                       {"warp_beast", "blink_dog"},
                                       {"efreeti_lesser", "djinni_lesser"},
                                       {"flame_salamander", "frost_salamander"},
                                       {"frost_salamander", "flame_salamander"},
                                       {"kobold", "gnome"},
                                       {"gnome", "kobold"},
                                       {"dwarf_monster", "goblin"},
                                       {"pegasus", "hippogriff"},
                                       {"hippogriff", "pegasus"},
                                       {"ogre", "neanderthal_caveman"},
                                       {"neanderthal_caveman", "ogre"},
                                       {"griffon", "war_horse"}};
    for (const auto& [monster, enemy] : feuds) {
        for (const Id& follower : {enemy, Id("troll")}) {
            SCOPED_TRACE(monster.str() + " and " + follower.str());
            Fight fight({hero("fighter")});
            fight.luck.others = 8;
            fight.act(AddFollower{"fighter", follower});
            fight.act(SpawnMonsters{monster, {}, 1, 5, {}, true, true});
            ASSERT_EQ(fight.game().mode(), follower == enemy ? Mode::battle : Mode::encounter);
            if (follower != enemy) continue;

            // The dice would choose the fighter, who comes first.
            fight.luck.others = 1;
            const Id foe = fight.foe().id;
            const Id hated = fight.game().followers().front().id;
            fight.round({}, Side::monsters);
            EXPECT_EQ(fight.attacks_by(foe).at(0).defender_id, hated);
        }
    }
}

TEST(Scent, OfALycanthropeFrightensAnimalsEvenThroughADisguise) {
    for (const auto& [monster, is_feared] :
         {std::pair<Id, bool>{"werewolf", true}, {"disguised_devil_swine", true}, {"disguised_bandit", false}}) {
        Fight fight({hero("fighter")});
        fight.act(AddFollower{"fighter", "war_horse"});
        fight.act(AddFollower{"fighter", "ogre"});
        fight.meet(monster);
        EXPECT_EQ(fight.game().followers()[0].has(Condition::afraid), is_feared);
        EXPECT_FALSE(fight.game().followers()[1].has(Condition::afraid));
    }
}

TEST(Scent, MakesAMuleTestItsMorale) {
    for (const int face : {4, 5}) {
        Fight fight({hero("fighter")});
        fight.go_to_town();
        fight.act(GrantCoins{"fighter", {.gp = 30}});
        fight.act(PurchaseAnimal{"fighter", "mule"});
        fight.act(EnterDungeon{"crypt"});
        fight.luck.others = face;
        fight.act(SpawnMonsters{"wererat", {}, 1, 30, Reaction::friendly, true, true});
        EXPECT_EQ(fight.game().followers().size(), face == 4 ? 1 : 0);
    }
}

/// A white dragon of 6 hit points.
Fight with_a_subdued_dragon() {
    Fight fight({hero("fighter", {"sword"}), hero("thief")});
    fight.luck.others = 1;
    fight.act(SpawnMonsters{"white_dragon", {}, 1, 5, Reaction::attacks, true, true});
    BattleDeclaration blow = attacks("fighter");
    blow.subdue = true;
    fight.play_round({blow}, {{d20, 20}, {d8, 6}});
    EXPECT_EQ(fight.first<MonsterDefeatedEvent>().outcome, Defeat::captured);
    EXPECT_EQ(fight.game().followers().size(), 1);
    return fight;
}

TEST(Dragons, OnceSubduedFollowAndAreSoldInTown) {
    Fight fight = with_a_subdued_dragon();
    fight.act(TravelToTown{}, {{d10, 7}});
    EXPECT_EQ(fight.first<CaptiveSoldEvent>().gp, 6 * 700);
    EXPECT_EQ(fight.game().bank->at(0).goods.coins.gp, 6 * 700);
    EXPECT_EQ(fight.first<AdventureXpAwardEvent>().treasure_xp, 0);
    EXPECT_TRUE(fight.game().followers().empty());
}

TEST(Dragons, OnceSubduedTurnWhenTheirMasterIsHelpless) {
    Fight fight = with_a_subdued_dragon();
    fight.act(SetCondition{"thief", Condition::paralysed});
    EXPECT_EQ(fight.game().mode(), Mode::exploring);
    fight.act(SetCondition{"thief", Condition::paralysed, false});
    fight.act(SetCondition{"fighter", Condition::paralysed});
    EXPECT_EQ(fight.foe().id, first_foe);
    EXPECT_EQ(fight.game().encounter->stance, Reaction::hostile);
}

}  // namespace
}  // namespace tenfoot::test
