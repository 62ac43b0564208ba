#include "support/characters.hpp"
#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

enum class First : std::uint8_t { party, rival };

/// Settles initiative, and then has every d20 miss and every other die left to the seed.
class Precedence final : public DiceScript {
public:
    explicit Precedence(First first) : faces_(first == First::party ? std::array{6, 1} : std::array{1, 6}) {}

    std::optional<int> face(int sides) override {
        if (sides == 6 && next_ < faces_.size()) return faces_[next_++];
        return sides == 20 ? std::optional(1) : std::nullopt;
    }

private:
    std::array<int, 2> faces_;
    std::size_t next_ = 0;
};

Creature rival(const Id& class_id, int level, const Id& weapon, const Id& spell = {}) {
    Scene scene;
    Creature npc = average(class_id, level);
    wear(scene, npc, weapon);
    if (!spell.empty()) npc.sheet.edit().memorized = {{shipped().spell(spell)}};
    return npc;
}

/// A battle between an elf who holds one spell, and one NPC.
class Duel : public Delve {
public:
    Duel(Creature npc, int distance, const Id& spell = "sleep") : Delve({.party = {rival("elf", 9, "sword", spell)}}) {
        light_torch("elf");
        Game staged = game();
        npc.id = staged.ids.next(IdPrefix::npc);
        npc.group = 0;
        npc.feet = distance;
        const Group group{
            staged.ids.next(IdPrefix::group), "Basic Adventurers", {staged.add_foe(std::move(npc)).handle}};
        staged.encounter = {.groups = {group}, .stance = Reaction::attacks, .opened = staged.clock, .battle = Battle{}};
        session = Session(std::move(staged));
    }

    std::string fight(First first, BattleDeclaration order = {}) {
        order.character_id = "elf";
        Precedence script(first);
        session.follow(&script);
        std::string told = roll(ResolveBattleRound{{std::move(order)}});
        session.follow(nullptr);
        return told;
    }

    const Creature& npc() const { return game().foes()[0]; }
    int gap() const { return npc().feet; }
};

BattleDeclaration casting(const Id& spell, const Text& mode, std::vector<Id> targets) {
    return {.action = Action::cast, .spell_id = spell, .spell_mode = mode, .targets = std::move(targets)};
}

TEST(RivalAdventurers, ASlowWeaponStrikesLast) {
    for (const auto& [weapon, first_to_swing] : {std::pair("sword", "npc-0001"), std::pair("battle_axe", "elf")}) {
        Duel duel(rival("dwarf", 3, weapon), 5);
        duel.fight(First::rival, {.action = Action::attack, .target_group_id = "group-0001"});
        ASSERT_EQ(duel.all<AttackRolledEvent>().size(), 2U);
        EXPECT_EQ(duel.first<AttackRolledEvent>().attacker_id, first_to_swing);
    }
}

TEST(RivalAdventurers, CloseWhenThePartyIsBeyondLongRange) {
    Duel near(rival("halfling", 3, "sling"), 160);
    near.fight(First::rival);
    EXPECT_EQ(near.first<AttackRolledEvent>().attack_name, "Sling");

    Duel far(rival("halfling", 3, "sling"), 170);
    far.fight(First::rival);
    EXPECT_TRUE(far.all<AttackRolledEvent>().empty());
    EXPECT_EQ(far.gap(), 130);
}

TEST(RivalAdventurers, CastEveryMagicMissileOfTheirLevel) {
    Duel duel(rival("magic_user", 6, "dagger", "magic_missile"), 60);
    duel.fight(First::rival);
    EXPECT_EQ(duel.all<DamageDealtEvent>().size(), 3U);
    EXPECT_TRUE(duel.npc().sheet->memorized.empty());
}

TEST(RivalAdventurers, DoSomethingElseWhenOutOfRangeOrSilenced) {
    for (const int distance : {160, 100}) {
        Duel duel(rival("magic_user", 1, "dagger", "magic_missile"), distance);
        if (distance == 100) duel.play(SetCondition{"npc-0001", Condition::silenced});
        duel.fight(First::rival);
        EXPECT_TRUE(duel.all<SpellDeclaredEvent>().empty());
        EXPECT_EQ(duel.gap(), distance - 40);
    }
}

TEST(RivalAdventurers, LoseADeclaredSpellThatCanNoLongerBeCast) {
    Duel duel(rival("magic_user", 1, "dagger", "magic_missile"), 150);
    duel.fight(First::party, {.action = Action::move, .move = BattleMove::fighting_withdrawal});
    EXPECT_EQ(duel.first<SpellDisruptedEvent>().code, SpellDisruptedEvent::fizzled);
    EXPECT_TRUE(duel.npc().sheet->memorized.empty());
}

TEST(RivalAdventurers, LoseTheirActionIfMadeHelplessFirst) {
    Duel duel(rival("fighter", 1, "sword"), 5);
    duel.fight(First::party, casting("sleep", "hd_budget", {"group-0001"}));
    EXPECT_EQ(duel.first<ConditionGainedEvent>().condition, Condition::asleep);
    EXPECT_TRUE(duel.all<AttackRolledEvent>().empty());
}

TEST(RivalAdventurers, CannotBeCastAtOutOfRange) {
    Duel duel(rival("fighter", 1, "sword"), 130, "charm_person");
    EXPECT_EQ(duel.fight(First::party, casting("charm_person", "charm", {"npc-0001"})), "refused cast.out_of_range");
}

TEST(RivalAdventurers, AreNotKeptOffByAWard) {
    Duel duel(rival("fighter", 1, "sword"), 5, "protection_from_evil_mu");
    const Text& mode = shipped().spell("protection_from_evil_mu")->modes.front().mode;
    duel.fight(First::party, casting("protection_from_evil_mu", mode, {}));
    ASSERT_TRUE(duel.member("elf").has(Mark::evil_ward));
    duel.fight(First::party);
    EXPECT_EQ(duel.first<AttackRolledEvent>().defender_id, "elf");
}

TEST(RivalAdventurers, WhenConfusedStillStrikeWithTheirWeaponsNowAndThen) {
    Duel duel(rival("fighter", 1, "sword"), 5);
    duel.play(SetCondition{"npc-0001", Condition::confused});
    int swings = 0;
    constexpr int rounds = 30;
    for (int round = 0; round < rounds; ++round) {
        duel.fight(First::rival);
        for (const AttackRolledEvent& swing : duel.all<AttackRolledEvent>()) swings += swing.attack_name == "Sword";
    }
    EXPECT_GT(swings, 0);
    EXPECT_LT(swings, rounds);
}

}  // namespace
}  // namespace tenfoot::test
