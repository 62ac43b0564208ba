#pragma once

#include "tenfoot/detail/core/keyed.hpp"
#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/encounter_events.hpp"
#include "tenfoot/detail/protocol/tiles.hpp"

/// Commands for encounters and battles.
namespace tenfoot {

TF_ENUM(Ask, peace, way, surrender);

struct Parley {
    TF_COMMAND(Parley, "parley", player, modes::encounter, "Talks to the monsters, which takes the round.");
    TF_FIELD(Id, character_id, "The speaker, whose Charisma, languages and alignment count.");
    TF_SPARSE(Ask, ask,
              "For a new reaction, for the way to some stairs, or that they give themselves up.") = Ask::peace;
    TF_SPARSE(int, offer_gp, "A gift, from the speaker's purse and then the others'.", .min = 0,
              .limit = limits::number) = 0;
    TF_SPARSE(int, offer_rations, "A gift of food, in days.", .min = 0, .limit = limits::monsters) = 0;

    void validate(Faults& faults) const;
};

struct PartWays {
    TF_COMMAND(PartWays, "part_ways", player, modes::encounter, "Takes leave of the indifferent or the friendly.");
};

TF_ENUM(Bait, none, treasure, food);

struct Evade {
    TF_COMMAND(Evade, "evade", player, modes::encounter, "Tries to get away. Hostile monsters may give chase.");
    TF_DEFAULTED(Bait, drop, "What everyone drops, to distract pursuers.") = Bait::none;
    TF_SPARSE(std::optional<Direction>, through, "They run by the open door on this side, and shut it behind them.");
    TF_SPARSE(bool, spike, "They spike it, which ends a chase unless they are caught in its first round.") = false;
    TF_SPARSE(std::optional<Id>, door_spell, "The same, by a spell that holds or locks a door.");
    TF_SPARSE(std::optional<Id>, caster_id, "Who casts it.");

    void validate(Faults& faults) const;
};

struct ApproachGroup {
    TF_COMMAND(ApproachGroup, "approach", player, modes::exploring,
               "Goes up to those in this area who have let the party be, and meets them again.");
};

struct EngageBattle {
    TF_COMMAND(EngageBattle, "engage_battle", player, modes::encounter, "Attacks, or turns on the pursuers.");
};

struct StartBattle {
    TF_COMMAND(StartBattle, "start_battle", referee, modes::encounter, "Opens battle, whoever was surprised.");
    TF_SPARSE(bool, party_free_round, "The monsters sit out the first round.") = false;
    TF_SPARSE(bool, monsters_free_round, "They have a round at once, which the party cannot answer.") = false;
};

struct Wait {
    TF_COMMAND(Wait, "wait", player, modes::encounter, "Lets a round go by; in a chase, keeps running.");
    TF_SPARSE(bool, until_pursuit_ends, "They run until they get away, or are caught.") = false;
};

TF_ENUM(Action, attack, cast, turn_undead, move, use_item, hold, give_item, hide, wake, ready_item);
TF_ENUM(BattleMove, close, fighting_withdrawal, retreat);
TF_ENUM(GazeDefense, avert_eyes, mirror);

struct TacticalAction;

struct BattleDeclaration {
    TF_RECORD(BattleDeclaration, "One member's order for a round.");
    TF_FIELD(Id, character_id, "The member.");
    TF_FIELD(Action, action, "What they do.") = Action::hold;
    TF_FIELD(std::optional<Id>, target_group_id, "The group attacked, closed on or aimed at.");
    TF_FIELD(std::optional<Id>, weapon_id, "A wielded weapon; without it, the first that can be used.");
    TF_FIELD(std::optional<Id>, spell_id, "The spell, from memory or from a scroll.");
    TF_FIELD(std::optional<Text>, spell_mode, "The spell's mode, or the item's power.");
    TF_DEFAULTED(bool, reversed, "Casts the reversed form.") = false;
    TF_DEFAULTED(std::vector<Id>, targets, "Creatures or groups.");
    TF_FIELD(std::optional<BattleMove>, move,
             "How they move. With an attack, close takes them into melee where they could have thrown.");
    TF_FIELD(
        std::optional<Id>, item_id,
        "A flask to throw, a magic item to use, wolfsbane or a holy symbol to brandish, or what is given or readied.");
    TF_SPARSE(bool, back_stab, "A thief strikes from behind, unseen, from hiding or by surprise.") = false;
    TF_SPARSE(bool, brace,
              "They set a spear or pole-arm, and strike for double if the group closes this round.") = false;
    TF_SPARSE(bool, avert_eyes, "The same as a gaze_defense of avert_eyes.") = false;
    TF_SPARSE(std::optional<Id>, ammunition_id, "Silver or enchanted ammunition to shoot. Each shot uses one up.");
    TF_SPARSE(std::optional<GazeDefense>, gaze_defense,
              "They look away from a petrifying gaze and attack at -4, or use a mirror and attack at -1.");
    TF_SPARSE(bool, subdue, "A blow in melee is meant to make an intelligent foe surrender, and not to kill.") = false;
    TF_SPARSE(std::optional<Id>, replacement_id,
              "Who takes their place in the marching order, as they fall back alone.");

    /// Set if it stands for an action on a grid, which may say where it is aimed.
    const TacticalAction* on_grid = nullptr;
};
using BattleDeclarations = std::vector<BattleDeclaration>;

struct ResolveBattleRound {
    TF_COMMAND(ResolveBattleRound, "resolve_battle_round", player, modes::battle, "Fights one round.");
    TF_DEFAULTED(BattleDeclarations, declarations, "One for each member who can act.");
};

struct SpawnMonsters {
    TF_COMMAND(SpawnMonsters, "spawn_monsters", referee, modes::in_play,
               "Opens an encounter on the party's cell. Under monster_tactics, they join one that is open.");
    TF_FIELD(Id, template_id, "A catalog or bundled monster.");
    TF_FIELD(std::optional<DiceExpr>, count_dice, "How many, rolled.", .limit = limits::monsters);
    TF_FIELD(std::optional<int>, count_fixed, "How many.", .min = 1, .limit = limits::monsters);
    TF_FIELD(std::optional<int>, distance_feet, "How far off; rolled if absent.", .min = 0, .limit = limits::number);
    TF_SPARSE(std::optional<Reaction>, stance, "Their attitude, in place of a reaction roll.");
    TF_SPARSE(bool, monsters_aware, "They expect the party.") = false;
    TF_SPARSE(bool, party_aware, "The party expects them.") = false;
    TF_SPARSE(bool, monsters_roll_surprise, "False if they cannot be surprised.") = true;
    TF_SPARSE(std::vector<KeyedMonster>, more_groups, "Further groups.");
    TF_SPARSE(bool, retinue, "The chiefs, guards and pets that their page gives a lair come too.") = false;
    TF_SPARSE(bool, aware, "The same as monsters_aware.") = false;
    TF_SPARSE(bool, stance_fixed, "No parley changes their stance.") = false;
    TF_SPARSE(std::optional<std::vector<int>>, hit_points, "One for each of count_fixed, in place of their Hit Dice.",
              .min = 1, .max = 999);

    KeyedMonster first_group() const { return {template_id, count_dice, count_fixed, hit_points}; }
    void validate(Faults& faults) const;
};

struct SpawnNpcParty {
    TF_COMMAND(SpawnNpcParty, "spawn_npc_party", referee, modes::in_play, "Opens an encounter with other adventurers.");
    TF_FIELD(Tier, party_kind, "How seasoned they are.");
    TF_FIELD(std::optional<DiceExpr>, count_dice, "How many; the book's dice if absent.", .limit = limits::monsters);
    TF_FIELD(int, distance_feet, "How far off.", .min = 0, .limit = limits::number);
    TF_SPARSE(std::optional<int>, count_fixed, "How many, in place of dice.", .min = 1, .limit = limits::monsters);

    void validate(Faults& faults) const;
};

struct EndEncounter {
    TF_COMMAND(EndEncounter, "end_encounter", referee, modes::encounter | modes::fighting,
               "Closes the encounter by a ruling.");
    TF_FIELD(EncounterOutcome, outcome, "How it is recorded. After a parley they stay; the departed do not.");
    TF_SPARSE(bool, resolve_area, "The monsters of a keyed area are then gone for good.") = false;
};

struct SetGroupMorale {
    TF_COMMAND(SetGroupMorale, "set_group_morale", referee, modes::encounter | modes::fighting,
               "Rules on the score that a group checks its morale against.");
    TF_FIELD(Id, group_id, "The group.");
    TF_FIELD(std::optional<int>, score, "Null gives it its own again.", .min = 2, .max = 12);
};

struct TakePrisoners {
    TF_COMMAND(TakePrisoners, "take_prisoners", player, modes::encounter | modes::fighting,
               "Binds enemies who are all helpless, which defeats them.");
};

struct PickPocket {
    TF_COMMAND(PickPocket, "pick_pocket", player, modes::encounter,
               "Tries to steal from someone who is not yet hostile, which takes the round.");
    TF_FIELD(Id, character_id, "A thief.");
    TF_FIELD(Id, target_id, "The victim. Each can be tried once.");
};

}  // namespace tenfoot
