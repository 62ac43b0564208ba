// Each invariant passes on the engine as it is, and fails on one that has been given the fault.

#include <gtest/gtest.h>

#include "play/cycles.hpp"
#include "play/targets.hpp"
#include "support/characters.hpp"
#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

template <class Audit>
std::string complaint_of(Audit audit) {
    try {
        audit();
    } catch (const std::logic_error& fault) {
        const std::string words = fault.what();
        return words.substr(0, words.find('\n'));
    }
    return "";
}

/// The rules, and then a slip after each command of one type.
template <class CommandType, class Slip>
Rules slipping(Slip slip) {
    return [slip](Session& session, const CommandRef& command) {
        Events events = by_the_rules(session, command);
        Game game = session.game();
        if (command.as<CommandType>()) slip(game);
        session = Session(game, Keep::nothing, Triggers::off);
        return events;
    };
}

void expect_to_catch(const Cycle& cycle, const Rules& faulty, const std::string& complaint) {
    Creature mage = adventurer("magic_user");
    mage.sheet.edit().spell_book = {shipped().spell("shield")};
    mage.sheet.edit().memorized = {{shipped().spell("shield")}};
    receive(mage, {.coins = {.gp = 100}}, Stacks::merged);
    const Game settled = with_accounts_settled(Delve({.party = {mage}}).game()).value();
    EXPECT_EQ(complaint_of([&] { audit_cycle(settled, cycle); }), "");
    EXPECT_EQ(complaint_of([&] { audit_cycle(settled, cycle, faulty); }), complaint);
}

TEST(Cycles, CatchExperienceForThePartysOwnGold) {
    const Cycle stash{DropItems{"magic_user", {}, {.gp = 100}},
                      TravelToTown{},
                      EnterDungeon{"crypt"},
                      TakeTreasure{"pile"},
                      TravelToTown{},
                      EnterDungeon{"crypt"}};
    const auto forget_whose = [](Game& game) { game.dungeon.edit().piles.at(0).own_cp = 0; };
    expect_to_catch(stash, slipping<DropItems>(forget_whose), "a cycle gains experience for nothing");
}

TEST(Cycles, CatchAMoneyChangerWhoRoundsUp) {
    const Cycle trade{TravelToTown{}, ExchangeCoins{"magic_user", {.gp = 5}, Change::fewest}, EnterDungeon{"crypt"}};
    const auto round_up = [](Game& game) { ++game.party()[0].goods.edit().coins.cp; };
    expect_to_catch(trade, slipping<ExchangeCoins>(round_up), "a cycle gains gold for nothing");
}

TEST(Cycles, CatchStudyWithoutSleep) {
    const Cycle cram{CastSpell{"magic_user", "shield", "shield"}, Rest{RestKind::turn},
                     PrepareSpells{"magic_user", {{"shield"}}}};
    const auto count_a_nap = [](Game& game) {
        game.party()[0].sheet.edit().slept = true;
        game.party()[0].sheet.edit().prepared_at.reset();
    };
    expect_to_catch(cram, slipping<Rest>(count_a_nap), "a cycle gains spells for nothing");
}

/// A round into a battle with an ogre. The thief is behind two who are invisible.
Delve melee() {
    Delve delve({.party = {adventurer("fighter"), adventurer("cleric"), adventurer("thief")}});
    delve.afflict("fighter", Condition::invisible);
    delve.afflict("cleric", Condition::invisible);
    delve.roll(SpawnMonsters{"ogre", {}, 1, 5, Reaction::attacks, true, true});
    delve.roll(ResolveBattleRound{{{"fighter"}, {"cleric"}, {"thief"}}});
    return delve;
}

TEST(Targets, CatchMonstersWhoLookNoFurtherThanTheFrontRank) {
    const Delve delve = melee();
    const auto short_sighted = [](const Game& game, const Group& group, Dice& dice, Orders& orders) {
        choose_scripted(game, group, dice, orders);
        orders.erase_if([&](const Order& order) { return order.target == game.party().back().handle; });
    };
    EXPECT_EQ(complaint_of([&] { audit_targets(delve.game()); }), "");
    EXPECT_EQ(complaint_of([&] { audit_targets(delve.game(), {.monsters = short_sighted}); }),
              "the party cannot be harmed, for want of a target");
}

TEST(Targets, CatchAPartyThatIsPennedBehindThoseWhoCannotFight) {
    Delve delve = melee();
    delve.afflict("fighter", Condition::blind);
    delve.afflict("cleric", Condition::afraid);
    const auto first_two_only = [](const Game& game, const Id& member) {
        return member == Id("thief") ? std::vector<BattleDeclaration>{{member}} : legal_orders(game, member);
    };
    EXPECT_EQ(complaint_of([&] { audit_targets(delve.game()); }), "");
    EXPECT_EQ(complaint_of([&] { audit_targets(delve.game(), {.party = first_two_only}); }),
              "the monsters cannot be harmed, for want of a target");
}

TEST(Targets, CatchAThiefWhoStrikesAndStaysHidden) {
    Game game = melee().game();
    Events events;
    events.emplace_back(BattleRoundEvent{2}, Visibility::player);
    events.emplace_back(DamageDealtEvent{"monster-0001", "thief", 1}, Visibility::player);
    EXPECT_EQ(complaint_of([&] { audit_unseen(game, events); }), "");
    game.party().back().memory.add(Memory::hidden);
    EXPECT_EQ(complaint_of([&] { audit_unseen(game, events); }), "someone fights on unseen");
}

}  // namespace
}  // namespace tenfoot::test
