// A cleric against the undead.

#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

Fight among(const Id& monster, int count, int level, std::vector<KeyedMonster> more = {}) {
    Fight fight({caster("cleric", level, {})});
    fight.act(SpawnMonsters{monster, {}, count, 100, Reaction::hostile, true, true, true, std::move(more)});
    return fight;
}

/// How many the cleric affects.
std::size_t turned(Fight fight, const Script& script) {
    fight.act(TurnUndead{"cleric"}, script);
    return fight.first<UndeadTurnedEvent>().affected_ids.size();
}

TEST(Turning, NeedsTheTablesNumberOn2d6) {
    EXPECT_EQ(turned(among("skeleton", 1, 1), {{2 * d6, 3}}), 0);
    EXPECT_EQ(turned(among("skeleton", 1, 1), {{d6, 3}, {d6, 4}, {2 * d6, 1}}), 1);
    EXPECT_EQ(turned(among("skeleton", 1, 2), {{4 * d6, 1}}), 1);
    EXPECT_EQ(turned(among("wight", 1, 1), {{2 * d6, 6}}), 0);
}

TEST(Turning, Affects2d6HitDiceWastesTheRestAndAlwaysTakesOne) {
    EXPECT_EQ(turned(among("zombie", 6, 3), {{2 * d6, 1}, {d6, 3}, {d6, 4}}), 3);
    EXPECT_EQ(turned(among("wraith", 2, 6), {{4 * d6, 1}}), 1);
}

TEST(Turning, TakesTheWeakestFirst) {
    Fight fight = among("zombie", 1, 3, {{"skeleton", {}, 2}});
    fight.act(TurnUndead{"cleric"}, {{2 * d6, 1}, {d6, 1}, {d6, 2}});
    EXPECT_EQ(fight.first<UndeadTurnedEvent>().affected_ids, (std::vector<Id>{"monster-0002", "monster-0003"}));
}

TEST(Turning, MakesThemFleeOrDestroysThemForGood) {
    for (const int level : {3, 4}) {
        Fight fight({caster("cleric", level, {})});
        fight.engage("skeleton");
        const std::string told = fight.play_round({{"cleric", Action::turn_undead}}, {{4 * d6, 1}});
        EXPECT_EQ(mentions(told, "death.permanent"), level == 4);
        EXPECT_TRUE(level == 4 || fight.feet_to(0) == 5 + 60);
    }
}

TEST(Turning, AndPrayingNeedAHolySymbol) {
    Fight fight({caster("cleric", 2, {"cure_light_wounds"})});
    fight.act(DropItems{"cleric", {"holy_symbol"}}, {});
    EXPECT_EQ(fight.act(CastSpell{"cleric", "cure_light_wounds", "heal", false, {"cleric"}}, {}),
              "refused cast.no_holy_symbol");
    fight.meet("skeleton");
    EXPECT_EQ(fight.act(TurnUndead{"cleric"}, {}), "refused cast.no_holy_symbol");
}

}  // namespace
}  // namespace tenfoot::test
