#pragma once

#include "combat/fight.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot::test {

/// A party in the town of 0101, with 1,000 gp each at the bank. Column 1 is clear, 2 forest, 3 desert and 4 clear, and
/// the rest is sea. A road runs down the forest from 0101 to 0202. A fighter rules 0402, a cleric 0404 and a dwarf
/// 0406. At first every die rolls 6, so that nothing is met and nobody strays.
class Outing : public Fight {
public:
    explicit Outing(std::vector<Creature> party, const Ruleset& rules = {})
        : Fight(Setting{.adventure = on_the_map, .party = std::move(party), .rules = rules}) {
        luck.others = 6;
        for (const Creature& member : game().party().copies()) {
            act(GrantCoins{member.id, {.gp = 1'000}});
            act(Deposit{.character_id = member.id, .coins = {.gp = 1'000}});
        }
    }

    /// Gives its id.
    Id buy(const Id& animal) {
        EXPECT_EQ(act(PurchaseAnimal{game().party().front().id, animal}), "follower.joined");
        return first<FollowerEvent>().follower_id;
    }
    Id befriend(const Id& monster) {
        act(AddFollower{game().party().front().id, monster});
        return first<FollowerEvent>().follower_id;
    }
    void go_to(Hex hex) {
        act(PlaceParty{.location = {Whereabouts::wilderness}, .hex = hex});
        EXPECT_TRUE(game().outdoors());
    }
    /// The rounds that the next hex takes.
    Rounds cross(HexDirection side) {
        const std::string told = act(Travel{side, true});
        EXPECT_TRUE(mentions(told, "march.arrived")) << told;
        return result.accepted() ? first<MarchEndedEvent>().rounds : 0;
    }
    Hex at() const { return game().journey->at; }
    std::int64_t lying_here(const Id& item) const {
        const Pile* pile =
            first_where(game().wilds->piles, [&](const Pile& one) { return Spot(one) == spot_of(at()); });
        return pile ? count_of_kind(pile->goods, item) : 0;
    }
    void slay_all() {
        for (const Creature& one : game().foes().copies()) act(SetCondition{one.id, Condition::dead});
    }
    PlayerView view() const { return PlayerView(game()); }

private:
    static constexpr const char* on_the_map = R"(
        "placement": {"town": "home", "dungeons": {"crypt": {"at": "0102"}}},
        "setting": {"id": "coast", "name": "The Coast", "towns": [{"id": "home", "at": "0101", "town": {"name": "Home"}}],
            "region": {"legend": {".": "clear", "f": "forest", "d": "desert", "~": "water"},
                "rows": [".fd.~~~~~~~", ".fd.~~~~~~~", ".fd.~~~~~~~", ".fd.~~~~~~~", ".fd.~~~~~~~", ".fd.~~~~~~~"],
                "routes": [{"kind": "road", "path": ["0101", "0201", "0202"]}],
                "places": [{"at": "0402", "name": "Keep", "ruler": "fighter"}, {"at": "0404", "name": "Abbey", "ruler": "cleric"},
                           {"at": "0406", "name": "Delf", "ruler": "dwarf"}]}})";
};

}  // namespace tenfoot::test
