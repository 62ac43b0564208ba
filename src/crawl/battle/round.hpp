#pragma once

#include "crawl/battle/battle.hpp"
#include "crawl/battle/orders.hpp"
#include "tenfoot/crawl/policy.hpp"
#include "tenfoot/protocol/battle_events.hpp"

/// The steps of one round of battle.
namespace tenfoot {

/// What is known while a round is fought. None of it outlasts the command.
struct Round {
    /// The actions of a group that has casters, who must declare before initiative.
    struct Intent {
        Id group;
        MonsterActions actions;
    };

    std::span<const Order> orders;
    std::optional<BattleMove> withdrawal;  ///< The move that the whole party makes.
    bool party_free = false;               ///< The monsters sit this round out.
    bool monsters_free = false;            ///< The party does.
    bool monsters_first = false;
    std::vector<Intent> intents;
    SmallVector<MonsterAction, 2> slow_actions;

    bool retreating() const { return withdrawal == BattleMove::retreat; }
};

/// Rolls for each side or contestant. True if the monsters go first (turn_order.cpp).
bool monsters_win_initiative(Game& game, const Round& round);

// The party (party_turn.cpp, party_attacks.cpp).
void take_party_turn(Game& game, const Round& round);
void make_slow_attacks(Game& game, const Round& round);
/// Whether the order's attack would now be a shot or a throw.
bool is_shot(const Game& game, const Order& order);
void strike(Game& game, const Round& round, const Order& order);
/// One attack by a member, and all that follows it but the end of invisibility.
AttackOutcome member_attacks(Game& game, Creature& member, Creature& target, const Attack& attack);

// The monsters (monsters_turn.cpp, nerve.cpp, presence.cpp, monster_attacks.cpp, foe_spells.cpp).
void declare_foes_spells(Game& game, Round& round);
void take_monsters_turn(Game& game, Round& round);
void test_morale(Game& game, Group& group);
/// Those who have lost heart run. True if that leaves nobody in the group to act.
bool take_flight(Game& game, std::size_t group_index);
void exert_presence(Game& game, Group& group);
void exert_gaze(Game& game, const Round& round, const Group& group);
void exert_auras(Game& game, const Group& group);
/// A monster's routine, or an adventurer's blow or shot.
void foe_attacks(Game& game, const Round& round, Group& group, const MonsterAction& action);
void foe_casts(Game& game, const Group& group, const MonsterAction& action);
/// The hold that this monster has on someone, or null.
const Effect* hold_of(const Game& game, const Creature& monster);
/// Whether the monster's next melee is a charge.
bool is_charging(const Group& group, const Creature& monster);
/// The weapon with which an adventurer would make this blow or shot, or null.
const Item* weapon_for(const Group& group, const MonsterAction& action);
const Item* healing_potion_of(const Creature& adventurer);

// Choosing (scripted_policy.cpp, adventurer_policy.cpp).
/// The default choice of one monster or adventurer who is free to act.
MonsterAction choose_for_monster(const Game& game, const Group& group, const Creature& monster, Dice& dice);
MonsterAction choose_for_adventurer(const Game& game, const Group& group, const Creature& adventurer, Dice& dice);
/// Whom a melee attack falls on, or null, with no draw, if there is nobody.
const Creature* pick_melee_target(const Game& game, const Creature& foe, Dice& dice);
/// A cast at the party from the foe's memory, if it has a spell that would serve.
std::optional<MonsterAction> choose_attack_spell(const Game& game, const Group& group, const Creature& caster,
                                                 Dice& dice);

// Confusion (confusion.cpp).
/// Whether the creature can do what it meant to: it is able, and not confused this round.
inline bool is_clear_headed(const Creature& creature) {
    return creature.able() && (!creature.has(Condition::confused) || creature.this_round.has(Moment::lucid));
}
/// Rolls what a confused creature does, and does it. True if it is free to act as it likes.
bool act_confused(Game& game, const Round& round, Creature& creature);

}  // namespace tenfoot
