#include "combat/grid.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/wire/codec.hpp"

// Two battles that differ only in what the party cannot see are told alike, whatever is asked.
namespace tenfoot::test {
namespace {

std::string all_that_can_be_asked(const Grid& fight) {
    LineProtocol seat(Session(fight.game()), &Phrasebook::english());
    std::string told;
    for (const char* query : {"view", "legal", "choices", "preview_tactical_declaration"})
        told += seat.answer(std::string(R"({"query":")") + query + "\"}");
    const auto check = [&](const CommandRef& command) {
        told += seat.answer(R"({"query":"check","command":)" + to_json(command) + '}');
    };
    for (const Id who : {"ada", "magic_user"}) {
        told += seat.answer(R"({"query":"preview_tactical_turn","character_id":")" + who.str() + "\"}");
        check(TakeTacticalAction{{who, TacticalDeed::attack, {"monster-0002"}}});
        for (const Facing step : values_of<Facing>) {
            std::vector<Tile> path{fight.at(who)};
            while (path.size() < 9) check(MoveCombatant{who, (path.push_back(path.back() + step_of(step)), path)});
        }
    }
    for (int x = 0; x < 20; ++x) {
        for (const Id spell : {"fire_ball", "lightning_bolt"})
            told += seat.answer(R"({"query":"preview_tactical_area","action":)" +
                                wire::write(spell_at(spell, "damage", {x, 1})) + '}');
    }
    return told;
}

/// By torchlight, with one orc in sight and another wherever it is put.
Grid with_one_hidden(Tile square, const Battlefield& field = {30, 3}) {
    Grid fight({named("ada", hero("fighter", {"short_bow"})), caster("magic_user", 6, {"fire_ball", "lightning_bolt"})},
               member_by_member);
    fight.meet("orc", 2, 25);
    fight.act(SetBattlefield{field, {1, 1}, {11, 1}});
    fight.act(EngageBattle{});
    fight.put("monster-0002", square);
    fight.put(first_foe, {6, 1});
    return fight;
}

void expect_alike(Grid one, Grid other) {
    EXPECT_EQ(all_that_can_be_asked(one), all_that_can_be_asked(other));
    for (Grid* fight : {&one, &other}) fight->declare({{.character_id = "magic_user", .spell_id = "fire_ball"}});
    EXPECT_EQ(all_that_can_be_asked(one), all_that_can_be_asked(other));
}

TEST(GridSecrets, WhereAFoeIsInTheDark) {
    expect_alike(with_one_hidden({8, 1}), with_one_hidden({20, 0}));
    EXPECT_NE(all_that_can_be_asked(with_one_hidden({7, 1})), all_that_can_be_asked(with_one_hidden({20, 0})));
}

TEST(GridSecrets, WhereAnInvisibleFoeIs) {
    std::array fights{with_one_hidden({2, 1}), with_one_hidden({4, 2})};
    for (Grid& fight : fights) fight.afflict("monster-0002", Condition::invisible);
    expect_alike(fights[0], fights[1]);
}

TEST(GridSecrets, HowFarTheFieldGoesAndWhatStandsInIt) {
    expect_alike(with_one_hidden({10, 0}),
                 with_one_hidden({10, 0}, {.width = 12, .height = 3, .blocked = {{9, 1}}, .exits = {"12,0:west"}}));
}

TEST(GridSecrets, ASecretDoorIsAWall) {
    const auto beside = [](const std::string& edge) {
        Grid fight(Setting{.level = R"("edges": {"0,1:north": )" + edge + "}",
                           .party = {soldier("ada"), caster("magic_user", 6, {"fire_ball"})},
                           .rules = by_phases});
        fight.engage("orc", 2, 20);
        return fight;
    };
    expect_alike(beside(R"({"kind": "wall"})"), beside(R"({"kind": "door", "door": {"kind": "secret"}})"));
}

}  // namespace
}  // namespace tenfoot::test
