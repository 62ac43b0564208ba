#pragma once

#include "crawl/battle/battle.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"

/// The steps of one round of battle.
namespace tenfoot {

inline constexpr int charging_distance = 60;

/// What is known while a round is fought. None of it outlasts the command.
struct Round {
    /// The orders of a group that has casters, who must declare before initiative.
    struct Intent {
        Id group;
        Orders orders;
    };

    std::span<Order> party_orders;
    bool retreating = false;     ///< The party is.
    bool party_free = false;     ///< The monsters sit this round out.
    bool monsters_free = false;  ///< The party does.
    bool monsters_first = false;
    std::vector<Intent> intents;
    /// The foes' orders that wait for the end of the round.
    SmallVector<Order, 2> slow_orders;
};

/// The orders that a whole round's declarations stand for, or all their faults (orders.cpp).
Checked<Orders> check_orders(const Game& game, const BattleDeclarations& declarations);
/// The group that a declaration attacks. On a grid it also fills in the order's target.
Checked<const Group*> check_quarry(const Game& game, Order& order);
/// Whether a thief's order is for a blow from behind, at a foe whom another has attacked since its turn.
bool is_behind_a_busy_foe(const Game& game, const Order& order);
/// What a `give_item` declaration hands over.
GiveItems gift_of(const BattleDeclaration& declared);
/// The member's stack with this id, if there is some left and the weapon shoots it; or null.
const Item* ammunition_for(const Creature& member, const Item* weapon, const Id& id);
/// What an order of the party's does before any dice are rolled (round.cpp).
void commit_to(Game& game, const Order& order);
[[gnu::cold]] void guard_eyes(Game& game, Creature& member, GazeDefense defense);
/// A round passes. True if the battle did not outlast it.
bool ends_with_the_round(Game& game);
/// Rolls the order of a round on the grid, for those of the party who have orders.
[[gnu::cold]] std::vector<GridTurn> roll_turns(Game& game, const Round& round);
/// Rolls for each side or contestant. True if the monsters go first (initiative.cpp).
bool monsters_win_initiative(Game& game, const Round& round);
/// Ends the battle as the party runs (endings.cpp).
void break_off(Game& game);

// Turns (turns.cpp).

void declare_foes_spells(Game& game, Round& round);
void take_turn(Game& game, Round& round, Side side);
/// Those of both sides whose weapons are slow.
void take_slow_turns(Game& game, Round& round);
/// One group's part of `take_turn`.
[[gnu::cold]] void take_turn_of(Game& game, Round& round, int group_place);
Phase phase_of(const Game& game, const Order& order);
/// One order, now.
[[gnu::cold]] void carry_out_now(Game& game, const Round& round, const Order& order);
/// By the group's policy, or else by the default.
void choose_orders(Game& game, const Group& group, Orders& orders);
inline ActionPolicy* policy_of(const Game& game, const Group& group) {
    return game.policies ? game.policies->find(group.id) : nullptr;
}

/// Only what has been done to it so far can spoil a spell.
inline void note_disruption(Creature& actor) {
    if (actor.this_round.has(Moment::struck)) actor.this_round.add(Moment::disrupted);
}

// What an order does (movement.cpp, armed_attacks.cpp, monster_attacks.cpp, monster_powers.cpp, foe_spells.cpp).

/// Whether there are orders, and all are for this move.
inline bool all_move(std::span<const Order> orders, Tactic move) {
    return !orders.empty() && all_of(orders, [&](const Order& order) { return order.kind == move; });
}
/// Whether the order moves the actor's whole band, and not the actor alone.
bool moves_band(const Game& game, const Round& round, const Order& order);
void move_band(Game& game, const Round& round, const Order& order);
void move_alone(Game& game, const Order& order);
/// Burning oil and webs on the party's cell act on those of a group who have come to fight there.
void suffer_the_ground(Game& game, const Group& group);
/// Whatever is strong enough to cross a wall of fire or ice is hurt by it.
void suffer_the_wall(Game& game, Creature& monster);
/// Those who have set a weapon against the group strike, now that it has closed.
void meet_charge(Game& game, const Round& round, const Group& group);
void hide(Game& game, Creature& member);
inline void leave_hiding(Creature& member) {
    member.memory.remove(Memory::hiding);
    member.memory.remove(Memory::hidden);
}
/// Whether a foe could close with its group, and strike, in one round.
bool can_close_and_strike(const Game& game, const Group& group, const Creature& foe);
/// Whether a member's attack would now be a shot or a throw.
bool is_shot(const Game& game, const Order& order);
/// The circumstances of a member's attack on this foe, before any dice.
Attack attack_for(const Game& game, const Round& round, const Order& order, const Creature& target);
/// An attack at a group, on whoever in it can be reached.
void attack_group(Game& game, const Round& round, const Order& order);
/// A blow or a shot at one creature: a monster's routine, or a character's weapon.
void attack_creature(Game& game, const Round& round, const Order& order);
void monster_attacks(Game& game, const Round& round, const Order& order);
/// What the victim's flight gives a foe's attack.
void press_retreat(const Round& round, const Creature& victim, Attack& attack);
/// On a grid, those whom the breath would best catch. Nobody, if it would do more harm than good.
[[gnu::cold]] Rank aim_breath(const Game& game, const Creature& monster, const mechanic::Breath& breath);
void loose_breath(Game& game, const Round& round, Creature& monster);
void devour(Game& game, const Creature& monster);
/// A leap out of reach, if any of those who had these orders can make one.
void blink_away(Game& game, const Orders& orders);
void foe_casts(Game& game, const Order& order);

/// The hold that this monster has on someone, or null.
const Effect* hold_of(const Game& game, const Creature& monster);
/// Whether the monster's next melee is a charge.
bool is_charging(const Group& group, const Creature& monster);
/// The weapon with which a character who was told of none would make this blow or shot, or null.
const Item* weapon_for(const Game& game, const Order& order);
const Item* healing_potion_of(const Creature& adventurer);

// Before a group acts (nerve.cpp, presence.cpp).

void test_morale(Game& game, Group& group);
/// Those who have lost heart run. True if that leaves nobody in the group to act.
bool take_flight(Game& game, int group_place);

/// Whether it has any of the three that follow.
inline bool acts_by_presence(const Creature& foe) {
    return foe.kind && (foe.kind->mechanics.presence || foe.kind->mechanics.gaze || foe.kind->mechanics.aura);
}
void exert_presence(Game& game, Group& group);
void exert_gaze(Game& game, const Round& round, const Group& group);
void exert_auras(Game& game, const Group& group);
/// The timid bolt, the hurt call for help, and herds stampede. True if that was the group's turn (instincts.cpp).
bool follow_instincts(Game& game, Group& group);
/// Those who were called, and are due, come.
void answer_summons(Game& game);
/// The group's disguise falls as battle opens. True if that surprises the party.
bool startles_party(Game& game, Group& group);
/// Those who do not need eyes seek out the invisible, unless silence has deafened them (senses.cpp).
void use_senses(Game& game, const Group& group);

// Mirrors, wolfsbane, garlic and holy symbols (banes.cpp).

inline std::optional<GazeDefense> defense_of(const BattleDeclaration& declared) {
    return declared.avert_eyes && !declared.gaze_defense ? GazeDefense::avert_eyes : declared.gaze_defense;
}
Rejections check_mirror(const Game& game, const Creature& member);
/// Whether the order is to use something that is neither a flask nor magic, but that some monsters cannot abide.
bool names_bane(const Creature& member, const BattleDeclaration& declared);
Rejections check_brandishing(const Game& game, Order& order);
void brandish(Game& game, const Order& order);
/// Whether garlic on its victim stops the monster's attack this round.
bool is_repelled(Game& game, Creature& monster, const Creature& victim);

// Choosing (scripted_policy.cpp, adventurer_policy.cpp, targeting.cpp, foe_spells.cpp).

/// The default choice of one monster or adventurer who is free to act.
Order choose_for_monster(const Game& game, const Group& group, const Creature& monster, Dice& dice,
                         const Handles& plain_front = {});
Order choose_for_adventurer(const Game& game, const Group& group, const Creature& adventurer, Dice& dice);
/// Whom a melee attack falls on. If there is nobody, no die is drawn.
Handle pick_melee_target(const Game& game, const Creature& foe, Dice& dice);
/// On a grid, those whom it would most like to get at, wherever they are.
Rank prey_of(const Game& game, const Creature& foe);
/// On a grid, how much a clever foe would like to strike at it from there: the helpless first, then from behind, and
/// then a caster.
int allure_of(const Game& game, const Creature& victim, Base from);
/// On a grid a spell is chosen before initiative, or not at all.
inline bool may_choose_spells(const Game& game) { return !on_grid(game) || !board_of(game).round; }
/// The party's front rank, if any foe without a taste of its own would pick evenly among it; or else nobody. It saves
/// asking again for each of a group.
Handles plain_front_rank(const Game& game);
/// A cast at the party from the foe's memory, if it has a spell that would serve.
std::optional<Order> choose_attack_spell(const Game& game, const Group& group, const Creature& caster, Dice& dice);

/// Whether a monster that has a breath uses it on, or with, this group.
bool chooses_breath(const Game& game, const Group& group, const Creature& monster, Dice& dice);

// Those of the party's side whom the players do not command (unbidden.cpp).

/// Gives a sword's orders to whomever it controls, and their own to the allies who have none. They point at the result,
/// which must be kept.
[[nodiscard]] std::vector<BattleDeclaration> complete_orders(const Game& game, Orders& orders);
/// On a grid, what one of them would do from where it stands. The order points at `words`.
[[gnu::cold]] Order own_order(const Game& game, const Creature& ally, BattleDeclaration& words);
/// Whether it would go looking for a fight.
bool has_quarry(const Game& game, const Creature& ally);
/// The attack on a foe of a follower, or of someone in a monster's shape (natural_attacks.cpp).
[[gnu::cold]] bool maul(Game& game, const Round& round, Creature& attacker, Creature& foe);

// Confusion (confusion.cpp).

/// Whether the creature can do what it meant to: it is able, and not confused this round.
inline bool is_clear_headed(const Creature& creature) {
    return creature.able() && (!creature.has(Condition::confused) || creature.this_round.has(Moment::lucid));
}
/// The frightened among the party may still use magic, which checks for itself.
inline bool is_free_to_act(const Creature& actor) {
    return is_clear_headed(actor) && !(actor.in_party() ? actor.has(Mark::captivated) : actor.frightened());
}
/// Rolls what a confused creature does, and does it. True if it is free to act as it likes.
bool act_confused(Game& game, const Round& round, Creature& creature);

}  // namespace tenfoot
