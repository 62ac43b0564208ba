#include <functional>

#include "combat/fight.hpp"
#include "tenfoot/save/replay.hpp"

namespace tenfoot::test {
namespace {

struct PolicyOf : ActionPolicy {
    using Choose = std::function<void(const Game&, Orders&)>;
    explicit PolicyOf(Choose choice) : choice(std::move(choice)) {}
    Text name() const override { return "test"; }
    void choose(const Game& game, const Group&, Dice&, Orders& orders) override { choice(game, orders); }
    Choose choice;
};

std::shared_ptr<ActionPolicy> go_for_the_last() {
    return std::make_shared<PolicyOf>([](const Game& game, Orders& orders) {
        for (const Creature& foe : game.foes())
            orders.push_back({foe.handle, Tactic::melee, game.party().back().handle});
    });
}

struct ListenerOf : Listener {
    using Hear = std::function<Events(Session&, std::span<const Event>, wire::Json&)>;
    ListenerOf(Text name, Hear hearing) : name(std::move(name)), hearing(std::move(hearing)) {}
    Text key() const override { return name; }
    Events hear(Session& session, std::span<const Event> events, wire::Json& state) override {
        return hearing(session, events, state);
    }
    Text name;
    Hear hearing;
};

TEST(Policies, ReplaceOneGroupsChoicesAndCommandNoOtherGroup) {
    Fight fight({hero("fighter"), hero("thief")});
    fight.act(SpawnMonsters{"orc", {}, 1, 5, Reaction::attacks, true, true, true, {{"ogre", {}, 1}}});
    fight.session.policies().set(first_group, go_for_the_last());
    fight.round();
    EXPECT_EQ(fight.attacks_by("monster-0001").at(0).defender_id, Id("thief"));
    ASSERT_EQ(fight.attacks_by("monster-0002").size(), 1);
    EXPECT_EQ(fight.attacks_by("monster-0002").at(0).defender_id, Id("fighter"));
}

TEST(Policies, CannotStrikeFromAfarOrActTwice) {
    for (const int feet : {5, 50}) {
        Fight fight({hero("fighter")});
        fight.engage("orc", 1, feet);
        fight.session.policies().set({}, std::make_shared<PolicyOf>([](const Game& game, Orders& orders) {
                                         const Order blow{game.foes()[0].handle, Tactic::melee, game.party()[0].handle};
                                         orders = {blow, blow};
                                     }));
        fight.round();
        EXPECT_EQ(fight.all<AttackRolledEvent>().size(), feet == 5 ? 1 : 0);
    }
}

TEST(Policies, OneThatThrowsLeavesTheGameAsItWas) {
    Fight fight({hero("fighter")});
    fight.engage("orc");
    fight.session.policies().set(
        {}, std::make_shared<PolicyOf>([](const Game&, Orders&) { throw std::runtime_error("lost for words"); }));
    const std::uint64_t before = digest(fight.game());
    EXPECT_THROW(fight.roll(ResolveBattleRound{{attacks("fighter")}}), std::runtime_error);
    EXPECT_EQ(digest(fight.game()), before);
}

TEST(Policies, AReplayAsksForThoseThatWereInForce) {
    Delve delve;
    delve.session.policies().set({}, go_for_the_last());
    delve.roll(SpawnMonsters{"orc", {}, 2, 5, Reaction::attacks, true, true});
    delve.roll(ResolveBattleRound{{{"fighter"}, {"thief"}}});
    EXPECT_THROW(replay(delve.session), Error);
    EXPECT_FALSE(replay(delve.session, {.policies = {go_for_the_last()}}).divergence);
}

TEST(Listeners, HearAcceptedCommandsInOrderAndKeepTheirState) {
    Delve delve;
    std::string order;
    for (const char* name : {"b", "a"}) {
        delve.session.add_listener(
            std::make_shared<ListenerOf>(name, [&, name](Session&, auto events, wire::Json& state) {
                order += name;
                state.set("heard", wire::Json::number(std::ssize(events)));
                return Events{NoteRecordedEvent{name}};
            }));
    }
    delve.roll(Wait{});
    delve.roll(RecordNote{"hello"});
    EXPECT_EQ(order, "ba");
    EXPECT_EQ(delve.all<NoteRecordedEvent>().size(), 3);
    EXPECT_EQ(delve.session.listener_state().at("a")["heard"].integer(), 2);  // The note, and what b returned.
    EXPECT_THROW(delve.session.add_listener(std::make_shared<ListenerOf>("a", nullptr)), std::invalid_argument);
}

TEST(Listeners, AnEndlessCascadeIsCutShortAndTheNextCommandIsHeardAfresh) {
    Delve delve;
    delve.session.add_listener(std::make_shared<ListenerOf>("echo", [](Session& session, auto, wire::Json&) {
        session.execute(RecordNote{"again"});
        return Events{};
    }));
    for (int time = 0; time < 2; ++time) {
        delve.roll(RecordNote{"hello"});
        const std::vector<NoteRecordedEvent> notes = delve.all<NoteRecordedEvent>();
        EXPECT_EQ(notes.size(), limits::cascade_depth + 1);
        EXPECT_TRUE(mentions(notes.back().text.view(), "cut short"));
    }
}

TEST(Rulings, DamageGoesThroughTheUsualDefences) {
    Fight fight({hero("fighter")});
    fight.meet("wight");
    EXPECT_EQ(fight.play(DealDamage{"monster-0001", {}, 2 * d6}), "damage.absorbed");
    fight.play(DealDamage{"monster-0001", {}, 2 * d6, {DamageKey::silver}}, {2, 3});
    EXPECT_EQ(fight.damage_to("monster-0001"), 5);
    EXPECT_TRUE(mentions(fight.act(DealDamage{"monster-0001", 99, {}, {DamageKey::magic}}), "encounter.ended"));
    EXPECT_EQ(fight.act(DealDamage{"monster-0001", 1}), "refused command.unknown_target");
}

TEST(Rulings, MummyRotBlocksOnlyMagicalHealing) {
    Fight fight({hero("fighter")});
    fight.luck.d20s = {20};
    fight.engage("mummy");
    fight.round();
    EXPECT_EQ(fight.play(Heal{"fighter", 5}), "healing.blocked");
    fight.play(Heal{"fighter", 5, {}, false});
    EXPECT_EQ(fight.first<HealingAppliedEvent>().amount, 1);
}

TEST(Rulings, AConditionRunsOutOrIsCuredAndTheDeadAreBeyondThem) {
    Fight fight({hero("fighter"), hero("thief")});
    fight.afflict("thief", Condition::blind, 1);
    EXPECT_TRUE(fight.bears("thief", "referee_blind"));
    EXPECT_EQ(fight.play(AdvanceTime{60, TimeUnit::round}), "condition.removed");
    fight.afflict("thief", Condition::asleep);
    EXPECT_EQ(fight.play(SetCondition{"thief", Condition::asleep, false}), "condition.removed");
    EXPECT_EQ(fight.play(SetCondition{"thief", Condition::dead}), "condition.gained death.died");
    EXPECT_EQ(fight.play(SetCondition{"thief", Condition::dead, false}), "refused command.unknown_target");
}

TEST(Rulings, SavesAndChecksUseEffectiveValuesAndOnlyTheRefereesDice) {
    Fight fight({hero("fighter", {"gauntlets_of_ogre_power", "ring_of_protection"})});
    EXPECT_EQ(fight.play(CallSave{"fighter", SaveCategory::death}, {11}), "save.passed");
    EXPECT_EQ(fight.play(CallSave{"fighter", SaveCategory::death, -1}, {11}), "save.failed");
    fight.play(CallAbilityCheck{"fighter", Ability::str, 1}, {17});
    EXPECT_TRUE(fight.first<AbilityCheckedEvent>().passed);

    const Streams before = fight.game().dice;
    fight.roll(RollDice{"3d6"});
    fight.roll(DealDamage{"fighter", {}, d6});
    fight.roll(CallSave{"fighter", SaveCategory::wands});
    for (const Stream stream : values_of<Stream>) {
        EXPECT_EQ(fight.game().dice.dice[stream].state() != before.dice[stream].state(),
                  stream == Stream::adjudication);
    }
}

TEST(Session, ACommandBuiltInCodeIsHeldToTheBoundsOfItsFields) {
    Fight fight({hero("fighter")});
    const std::uint64_t before = digest(fight.game());
    const auto fault_of = [&](const CommandRef& command) {
        EXPECT_THROW(fight.session.check(command), Error);
        try {
            fight.session.execute(command);
        } catch (const Error& error) {
            return error.faults().front().path + ' ' + error.faults().front().code;
        }
        return std::string();
    };
    EXPECT_EQ(fault_of(GrantItem{"fighter", "torch", -1}), "quantity out_of_range");
    EXPECT_EQ(fault_of(GrantItem{"fighter", "torch", limits::items_granted + 1}), "quantity limit");
    EXPECT_EQ(fault_of(DropItems{"fighter", {}, {.gp = -5}}), "coins.gp out_of_range");
    EXPECT_EQ(fault_of(SellTreasure{}), "item_ids too_short");
    EXPECT_EQ(fault_of(AddJournalEntry{}), "text too_short");
    EXPECT_EQ(fault_of(AdvanceTime{limits::days_advanced + 1, TimeUnit::day}), "n limit");
    EXPECT_EQ(fault_of(DealDamage{"fighter", {}, DiceExpr{1, 0}}), "dice bad_dice");
    EXPECT_EQ(fault_of(SpawnMonsters{.template_id = "orc", .count_fixed = 1, .more_groups = {{"orc", {}, 0}}}),
              "more_groups[0].count_fixed out_of_range");
    EXPECT_EQ(digest(fight.game()), before);
    EXPECT_TRUE(fight.session.execute(GrantItem{"fighter", "torch", limits::items_granted}).accepted());
}

}  // namespace
}  // namespace tenfoot::test
