#include "support/delve.hpp"

/// Spells that change how the dungeon itself behaves.
namespace tenfoot::test {
namespace {

/// A fighter, and a caster who has memorised `spell`.
std::vector<Creature> party_knowing(const Id& spell_id) {
    const Spell* spell = Catalog::standard()->spell(spell_id);
    Creature caster = adventurer(spell->list == SpellList::cleric ? "cleric" : "magic_user");
    caster.id = "caster";
    caster.level = 11;
    caster.sheet.edit().memorized = {{spell}};
    refresh(caster);
    return {adventurer("fighter"), caster};
}

CastSpell cast_of(const Id& spell_id, const Text& mode, std::vector<Id> targets = {}) {
    return {"caster", spell_id, mode, false, std::move(targets)};
}

/// A closet south of the entrance, with a check for wanderers each turn.
std::string closet_behind(const std::string& door) {
    return R"("wandering": {"chance_in_six": 2, "interval_turns": 1},
              "edges": {"0,1:north": {"kind": "door", "door": {)" +
           door + "}}}";
}

TEST(Knock, ItUndoesALockAndPassesAStuckDoorWithoutNoise) {
    Delve delve({.level = closet_behind(R"("locked": true, "stuck": true)"), .party = party_knowing("knock")});
    EXPECT_EQ(delve.play(cast_of("knock", "open", {"door:south"})), "cast.cast door.unlocked door.opened");
    EXPECT_FALSE(delve.game().expedition.noise);
    delve.play(CloseDoor{south});
    EXPECT_EQ(delve.play(OpenDoor{south}), "refused door.stuck");
}

TEST(HoldPortal, ItKeepsWanderersOutAndThePartyIn) {
    Delve delve({.level = closet_behind(""), .party = party_knowing("hold_portal")});
    delve.place({0, 1});
    delve.play(cast_of("hold_portal", "hold", {"door:north"}), {1, 1});
    EXPECT_EQ(delve.play(OpenDoor{north}), "refused door.locked");
    delve.play(Rest{RestKind::turn});
    EXPECT_EQ(delve.first<WanderingCheckEvent>().chance, 0);
    delve.play(Rest{RestKind::turn}, {6});
    EXPECT_EQ(delve.play(OpenDoor{north}), "door.opened");
}

TEST(WizardLock, ThePartyPassesItWhileTheCasterIsAble) {
    Delve delve({.level = closet_behind(""), .party = party_knowing("wizard_lock")});
    delve.play(cast_of("wizard_lock", "lock", {"door:south"}));
    EXPECT_EQ(delve.play(OpenDoor{south}), "door.opened");
    delve.play(CloseDoor{south});
    delve.afflict("caster", Condition::asleep);
    EXPECT_EQ(delve.play(OpenDoor{south}), "refused door.locked");
}

TEST(PassWall, TheHoleOutlastsTheSpellOnlyWhileItIsTheWayOut) {
    Delve delve({.level = R"("edges": {"0,2:north": {"kind": "open"}})", .party = party_knowing("pass_wall")});
    EXPECT_TRUE(delve.play(cast_of("pass_wall", "open", {"door:north"})).starts_with("refused"));
    delve.play(cast_of("pass_wall", "open", {"door:south"}));
    EXPECT_EQ(delve.walk(south), "party.moved");
    delve.play(AdvanceTime{4, TimeUnit::turn});
    EXPECT_EQ(delve.walk(north), "party.moved");
    EXPECT_EQ(delve.walk(south), "refused move.blocked");
}

TEST(FloatingDisc, WhatTheCasterCannotCarryFallsWhenItEnds) {
    Delve delve({.party = party_knowing("floating_disc")});
    delve.play(cast_of("floating_disc", "conjure"));
    delve.play(GrantCoins{"caster", {.gp = 1000, .cp = 3000}});
    EXPECT_EQ(delve.walk(east), "party.moved");
    EXPECT_EQ(delve.play(AdvanceTime{6, TimeUnit::turn}), "item.left_behind");
    EXPECT_EQ(delve.member("caster").goods->coins, (Coins{.gp = 1000, .cp = 600}));
    EXPECT_EQ(delve.game().dungeon->piles.at(0).goods.coins, Coins{.cp = 2400});
}

TEST(FloatingDisc, ItFallsTooWhenTheDiscIsDispelled) {
    std::vector<Creature> party = party_knowing("floating_disc");
    party.back().sheet.edit().memorized.push_back({Catalog::standard()->spell("dispel_magic")});
    Delve delve({.party = party});
    delve.play(cast_of("floating_disc", "conjure"));
    delve.play(GrantCoins{"caster", {.gp = 1000, .cp = 3000}});
    delve.play(cast_of("dispel_magic", "dispel", {"caster"}));
    EXPECT_EQ(delve.member("caster").goods->coins, (Coins{.gp = 1000, .cp = 600}));
    EXPECT_EQ(delve.game().dungeon->piles.at(0).goods.coins, Coins{.cp = 2400});
}

TEST(CreateFood, ItFeedsEveryoneForThatDayOnly) {
    Delve delve({.party = party_knowing("create_food")});
    delve.play(cast_of("create_food", "create"));
    delve.play(AdvanceTime{1, TimeUnit::day});
    EXPECT_EQ(delve.member("fighter").sheet->food_days, 0);
    EXPECT_EQ(delve.member("fighter").sheet->water_days, 1);
    delve.play(AdvanceTime{1, TimeUnit::day});
    EXPECT_EQ(delve.member("fighter").sheet->food_days, 1);
}

TEST(Web, AWebbedCellCatchesEachWhoEnters) {
    Delve delve({.party = party_knowing("web")});
    delve.play(cast_of("web", "entangle", {"cell:crypt:1:1,0"}));
    EXPECT_EQ(delve.play(MoveParty{east}, {1, 1, 4, 4}), "party.moved condition.gained condition.gained");
    delve.play(AdvanceTime{3, TimeUnit::turn});
    EXPECT_EQ(delve.walk(east), "refused move.cannot_move");
    EXPECT_EQ(delve.refusal("character"), "caster");
}

}  // namespace
}  // namespace tenfoot::test
