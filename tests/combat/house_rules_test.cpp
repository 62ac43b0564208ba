// A table's own say in attacks.

#include "combat/fight.hpp"
#include "tenfoot/core/house_rule.hpp"
#include "tenfoot/sim/simulate.hpp"

namespace tenfoot::test {
namespace {

/// A 20 deals double, and a 2 hits whatever it needed.
struct Criticals final : HouseRule {
    Text name() const override { return "criticals"; }
    void rule_on_attack(const Swing& /*swing*/, HitRoll& roll) override {
        if (roll.die == 2) roll.verdict = true;
    }
    void rule_on_damage(const Swing& /*swing*/, DamageRoll& damage) override {
        if (damage.die == 20) damage.amount *= 2;
    }
};

/// It rolls dice of its own, and changes nothing.
struct Idle final : HouseRule {
    Text name() const override { return "idle"; }
    void rule_on_attack(const Swing& swing, HitRoll& /*roll*/) override { asked += swing.dice.roll(d6) > 0 ? 1 : 0; }
    int asked = 0;
};

struct Broken final : HouseRule {
    Text name() const override { return "broken"; }
    void rule_on_damage(const Swing& /*swing*/, DamageRoll& /*damage*/) override { throw std::logic_error("broken"); }
};

Fight under(std::shared_ptr<HouseRule> rule, const Id& monster) {
    Fight fight({hero("fighter", {"sword"})});
    fight.engage(monster);
    fight.session.policies().house_rule = std::move(rule);
    return fight;
}

TEST(HouseRules, ChangeTheHitAndItsDamageBeforeAnyoneIsTold) {
    Fight fight = under(std::make_shared<Criticals>(), "shrieker");
    fight.play_round({attacks("fighter")}, {{d20, 19}, {d8, 3}});
    EXPECT_EQ(fight.damage_to(first_foe), 3);
    fight.play_round({attacks("fighter")}, {{d20, 20}, {d8, 3}});
    EXPECT_EQ(fight.damage_to(first_foe), 6);
    fight.play_round({attacks("fighter")}, {{d20, 2}, {d8, 1}});
    EXPECT_EQ(fight.attacks_by("fighter").at(0).natural, 2);
    EXPECT_EQ(fight.foe().hp, 24 - 3 - 6 - 1);
}

TEST(HouseRules, BindTheMonstersToo) {
    Fight fight = under(std::make_shared<Criticals>(), "orc");
    fight.play_round({}, {only_one, {d20, 20}, {d6, 4}});
    EXPECT_EQ(fight.damage_to("fighter"), 8);
}

TEST(HouseRules, OneThatThrowsUndoesTheRound) {
    Fight fight = under(std::make_shared<Broken>(), "shrieker");
    fight.luck.d20s = {20};
    EXPECT_THROW(fight.round({attacks("fighter")}), std::logic_error);
    EXPECT_EQ(std::pair(fight.foe().hp, fight.game().encounter->battle->round), std::pair(24, 0));
}

TEST(HouseRules, TheirOwnDiceShiftNoRollOfTheBooks) {
    Scenario scenario{.monsters = SpawnMonsters{.template_id = "orc", .count_fixed = 6}};
    scenario.play_as(BotKind::stand);
    const Tally plain = simulate(scenario, {.runs = 20, .threads = 1});
    const auto idle = std::make_shared<Idle>();
    scenario.house_rule = idle;
    const Tally ruled = simulate(scenario, {.runs = 20, .threads = 1});
    EXPECT_GT(idle->asked, 100);
    EXPECT_EQ(std::tuple(ruled.wins, ruled.rounds), std::tuple(plain.wins, plain.rounds));
}

TEST(Referee, OpensBattleWithAFreeRoundForEitherSide) {
    Fight ambushing({hero("fighter")});
    ambushing.meet("orc");
    ambushing.act(StartBattle{.party_free_round = true}, {});
    ambushing.round();
    EXPECT_TRUE(ambushing.attacks_by(first_foe).empty());

    Fight ambushed({hero("fighter")});
    ambushed.meet("orc");
    ambushed.act(StartBattle{.monsters_free_round = true}, {only_one, hit, {d6, 5}});
    EXPECT_EQ(ambushed.damage_to("fighter"), 5);
}

}  // namespace
}  // namespace tenfoot::test
