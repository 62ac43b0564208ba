#pragma once

#include <gtest/gtest.h>

#include "support/characters.hpp"
#include "support/delve.hpp"
#include "support/documents.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/policy.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot::test {

/// Whoever casts the spell, or has the item.
inline const Id ada = "ada";
inline const Id foe = "monster-0001";
inline const Id here = "cell:crypt:1:0,0";
inline constexpr Rounds turn = rounds_per_turn;
inline constexpr Rounds day = rounds_per_day;

/// Of no modifiers and 100 hit points, with its class's id. What it can equip, it has. Wands have five charges.
Creature companion(const Id& class_id, std::initializer_list<Id> gear = {}, int level = 3);
/// Ada, as such a character.
Creature bearer(const Id& class_id, std::initializer_list<Id> gear, int level = 3);
/// Ada, of the class that the first spell needs. She has both forms of each in memory, whatever her slots.
Creature caster(int level, std::initializer_list<Id> spells, std::initializer_list<Id> gear = {});
/// Adds the item `scroll`, which nobody has identified.
Creature with_scroll(Creature reader, std::initializer_list<Id> spells);
Creature aligned(Alignment alignment, Creature character);

/// A room of the crypt, `room`, on this cell. `contents` are its other JSON members.
std::string room_at(Cell cell, const std::string& contents);
/// One with a monster in it.
std::string den_at(Cell cell, const Id& monster = "ogre");
/// A cache on the corridor, at this column.
std::string cache_at(int x, const std::string& contents);
/// A door on the west side of this column of the corridor.
std::string door_at(int x, const std::string& members = "");
/// Things to be sensed, at this column. The door is on its east side, and the ogre behind the corridor's south wall.
std::string trap_at(int x);
std::string magic_at(int x);
std::string secret_door_at(int x);
std::string ogre_at(int x);

/// A delve in which every die is on the page. A script such as `d20=1 3d6=4` is one d20 that shows 1, and then three d6
/// that each show 4. Any other die, or one that is left over, fails the test.
///
/// Foes have all the hit points that they can have, win initiative, and do only what they are told.
class Stage : public Delve {
public:
    enum Lighting : bool { dark, torchlit };
    explicit Stage(std::vector<Creature> party, std::string level = "", Lighting lighting = torchlit);
    explicit Stage(Setting setting, Lighting lighting = torchlit);

    std::string run(const CommandRef& command, std::string_view dice = "");
    std::string pass(Rounds rounds, std::string_view dice = "");

    void meet(const Id& monster, int count = 1, int feet = 30);
    void fight(const Id& monster, int count = 1, int feet = 5, std::vector<KeyedMonster> others = {});
    /// Two first-level adventurers of one class, by its place in the book's table.
    void fight_adventurers(int class_roll);
    /// From now on the foes choose for themselves.
    void unleash_foes();

    /// Whoever has no order holds, unless it is a follower. The script begins after initiative.
    std::string round(std::vector<BattleDeclaration> orders = {}, std::string_view dice = "");
    /// Each is a round in battle, where it is aimed at the first group unless it has targets. `~mode` is reversed.
    std::string cast(const Id& spell, std::string_view mode, std::vector<Id> targets = {}, std::string_view dice = "");
    std::string use(const Id& item, std::string_view mode = "", std::vector<Id> targets = {},
                    std::string_view dice = "");
    std::string attack(std::string_view dice, const Id& who = ada);
    /// The first foe does this in the next round.
    void foe_will(Tactic tactic, const Id& target = {}, int routine = 0);
    std::string foe_attacks(const Id& victim, std::string_view dice);
    /// What a referee's save adds to the die.
    int save_bonus(const Id& who, SaveCategory category = SaveCategory::death);

    const Creature& operator[](const Id& id) const { return member(id); }
    const Item& item(const Id& handle, const Id& owner = ada) const;
    bool is_lit() const { return PlayerView(game()).supplies().lit; }
    /// Foes and followers.
    int others_that_are(Condition condition) const;
    int feet_to_foe() const { return game().foes().front().feet; }
    /// The whole length of the effect of this kind on the target: 0 if there is none, and `endless` if it has no end.
    Rounds span_of(const Text& kind, const Id& target = ada) const;
    static constexpr Rounds endless = -1;
    /// Whether the legal list has this command, or this order.
    bool lists(const CommandRef& command) const;
    bool lists(const BattleDeclaration& order) const;
    /// Goes on from another state, or from a save of this one.
    void resume(Game game);
    void reload();

    // Of the last command.
    int damage_to(const Id& target) const;
    AttackRolledEvent blow() const { return first<AttackRolledEvent>(); }
    SavingThrowRolledEvent saving_throw() const { return first<SavingThrowRolledEvent>(); }
    /// What the last sense found, as `what[:ref][@column]`.
    std::string sensed() const;

private:
    struct Puppeteer;
    std::shared_ptr<Puppeteer> puppeteer_;
};

BattleDeclaration attack_by(const Id& who);

}  // namespace tenfoot::test
