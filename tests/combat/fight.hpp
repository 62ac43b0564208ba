#pragma once

#include <functional>

#include "support/characters.hpp"
#include "support/delve.hpp"
#include "support/documents.hpp"
#include "support/script.hpp"

namespace tenfoot::test {

/// Loaded dice, for setting a scene and for censuses; a worked value takes a `Script`. At first every hit lands on a
/// hero, every save fails, and everything else rolls 1.
struct Luck : DiceScript {
    std::vector<int> d20s{11};  ///< They go round.
    int others = 1;             ///< Or the die's highest face; 0 leaves them to the seed.
    std::vector<int> d6s;       ///< These come first.

    std::optional<int> face(int sides) override;
};

/// Of level 3, with 100 hit points and no modifiers; its id is its class's. It equips what it can of its gear, which
/// is unidentified, and has five charges or uses.
Creature hero(const Id& class_id, std::initializer_list<Id> gear = {});
/// The same with one copy of each spell, whatever its slots.
Creature caster(const Id& class_id, int level, std::initializer_list<Id> spells, bool reversed = false);
Creature named(const Id& id, Creature character);
/// Adds the item `scroll`, which holds this spell.
Creature with_scroll(Creature reader, const Id& spell);

inline const Id first_group = "group-0001";
inline const Id first_foe = "monster-0001";

/// An attack roll that hits anyone without armour, and is not so high as to swallow them.
inline constexpr Roll hit{d20, 17};
inline constexpr Roll miss{d20, 1};
constexpr Roll misses(int count) { return {count * d20, 1}; }
/// A monster's choice of a victim, or of a routine.
constexpr Roll picks(int which, int among) { return {{1, among}, which}; }
inline constexpr Roll only_one = picks(1, 1);
inline constexpr Roll first_of_two = picks(1, 2);

BattleDeclaration attacks(const Id& who, std::optional<Id> weapon = {});
BattleDeclaration moves(const Id& who, BattleMove move);
/// With no targets, these two aim at the first group.
BattleDeclaration casts(const Id& who, const Id& spell, const Text& mode, std::vector<Id> targets = {});
BattleDeclaration uses(const Id& who, const Id& item, std::vector<Id> targets = {});
BattleDeclaration reversed(BattleDeclaration order);

/// A delve on loaded dice, in a corridor two wide. The first of the party carries a lit torch.
class Fight : public Delve {
public:
    explicit Fight(std::vector<Creature> party, const Ruleset& rules = {});
    explicit Fight(Setting setting);

    std::string act(const CommandRef& command);
    /// On exactly these dice.
    std::string act(const CommandRef& command, const Script& script);
    /// Nobody is surprised.
    std::string meet(const Id& monster, int count = 1, int feet = 5, Reaction stance = Reaction::indifferent);
    std::string engage(const Id& monster, int count = 1, int feet = 5);
    /// Opens battle with first-level NPC adventurers of one class, by its place in the book's table.
    void engage_adventurers(int class_roll, int feet = 5);
    /// Whoever has no order holds. On a grid an attack is made after walking up to the group, if need be, and `result`
    /// has the events of the whole round.
    std::string round(std::vector<BattleDeclaration> orders = {}, Side first = Side::party);
    /// The same, on exactly these dice after those of initiative.
    std::string play_round(const std::vector<BattleDeclaration>& orders, const Script& script,
                           Side first = Side::party);
    ResolveBattleRound round_of(const std::vector<BattleDeclaration>& orders) const;

    /// Puts a mark on someone for good, as a spell would.
    void confer(const Id& target, Mark mark);

    const Creature& foe(std::size_t place = 0) const { return game().foes()[place]; }
    const Group& group(std::size_t place = 0) const { return game().encounter.value().groups[place]; }
    int feet_to(std::size_t place) const { return game()[group(place).members.front()].feet; }
    /// Whether an effect of this kind is on the target.
    bool bears(const Id& target, const Text& kind) const;
    /// The last command's attacks by this creature.
    std::vector<AttackRolledEvent> attacks_by(const Id& attacker) const;
    /// The last command's damage to this creature.
    int damage_to(const Id& target) const;
    /// The rounds for which the last command attached an effect of this kind: 0 if it did not, and -1 if for good.
    Rounds lasts(const Text& kind) const;

    Luck luck;
    /// For every fight whose rules leave it as it is.
    static inline CombatMode battlefield = CombatMode::abstract;

private:
    std::string round_on_grid(const std::vector<BattleDeclaration>& orders);
    void follow_on_grid(const BattleDeclaration& order, const std::function<bool(const CommandRef&)>& send);

    Rounds began_ = 0;  ///< The clock before the last scripted command.
};

/// Its tests are run on the range track, and then on the grid.
class OnBothFields : public testing::TestWithParam<CombatMode> {
protected:
    void SetUp() override { Fight::battlefield = GetParam(); }
    void TearDown() override { Fight::battlefield = CombatMode::abstract; }
};
#define ON_BOTH_FIELDS(Suite)                                                     \
    using Suite = OnBothFields;                                                   \
    INSTANTIATE_TEST_SUITE_P(On, Suite, testing::ValuesIn(values_of<CombatMode>), \
                             [](const auto& field) { return std::string(name_of(field.param)); })

/// The member of a level by which so many of one kind come each turn.
std::string wandering(const Id& monster, int count);
Fight haunted_by(const Id& monster, int count, const Ruleset& rules = {});
/// The member of a level by which they live in the cell south of the entrance, whose only way out is north. `more` is
/// further members of the encounter.
std::string den_of(const Id& monster, int count, std::string_view more = R"("stance": "friendly")");

}  // namespace tenfoot::test
