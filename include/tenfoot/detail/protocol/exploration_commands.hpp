#pragma once

#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

/// Commands for getting about the dungeon and dealing with what is in it.
namespace tenfoot {

struct MoveParty {
    TF_COMMAND(MoveParty, "move_party", player, modes::exploring, "Walks one cell, ten feet.");
    TF_FIELD(Direction, direction, "Which way.");
};

struct TurnParty {
    TF_COMMAND(TurnParty, "turn_party", player, modes::exploring, "Faces another way, which takes no time.");
    TF_FIELD(Direction, facing, "The new facing.");
};

struct ReorderParty {
    TF_COMMAND(ReorderParty, "reorder_party", player, modes::at_ease, "Changes the marching order.");
    TF_FIELD(std::vector<Id>, order, "Every member once, front to back.", .min_size = 1);
};

struct SetPartyColumns {
    TF_COMMAND(SetPartyColumns, "set_party_columns", player, modes::at_ease,
               "Keeps the party from standing more than so many abreast, however wide the place.");
    TF_FIELD(std::optional<int>, columns, "Null for as many as fit.", .min = 1, .limit = limits::monsters);
};

struct UseStairs {
    TF_COMMAND(UseStairs, "use_stairs", player, modes::exploring,
               "Takes the stairs, trapdoor or passage on this cell.");
};

struct OpenDoor {
    TF_COMMAND(OpenDoor, "open_door", player, modes::exploring, "Opens a door that is neither stuck nor locked.");
    TF_FIELD(Direction, direction, "The side of the party's cell that the door is on.");
};

struct CloseDoor {
    TF_COMMAND(CloseDoor, "close_door", player, modes::exploring, "Shuts a door.");
    TF_FIELD(Direction, direction, "The side of the party's cell that the door is on.");
};

struct ForceDoor {
    TF_COMMAND(ForceDoor, "force_door", player, modes::exploring, "Puts a shoulder to a stuck door.");
    TF_FIELD(Direction, direction, "The side of the party's cell that the door is on.");
    TF_FIELD(Id, character_id, "Who tries; their Strength counts.");
};

struct WedgeDoor {
    TF_COMMAND(WedgeDoor, "wedge_door", player, modes::exploring, "Spends an iron spike to hold a door as it is.");
    TF_FIELD(Direction, direction, "The side of the party's cell that the door is on.");
};

struct ListenAtDoor {
    TF_COMMAND(ListenAtDoor, "listen_at_door", player, modes::exploring, "Listens at a door. Each member has one try.");
    TF_FIELD(Direction, direction, "The side of the party's cell that the door is on.");
    TF_FIELD(Id, character_id, "Who listens.");
};

struct PickLock {
    TF_COMMAND(PickLock, "pick_lock", player, modes::exploring, "Tries a lock, which takes a turn.");
    TF_FIELD(Direction, direction, "The side of the party's cell that the door is on.");
    TF_FIELD(Id, character_id, "A thief who has tools.");
};

TF_ENUM(SearchKind, secret_doors, room_traps, construction);

struct Search {
    TF_COMMAND(Search, "search", player, modes::exploring,
               "Searches this cell for one kind of thing, which takes a turn.");
    TF_FIELD(Id, character_id, "Who searches.");
    TF_FIELD(SearchKind, kind, "What for.");
};

struct InspectTreasure {
    TF_COMMAND(InspectTreasure, "inspect_treasure", player, modes::exploring, "Looks a cache over for a trap.");
    TF_FIELD(Id, character_id, "A thief.");
    TF_FIELD(Id, feature_id, "The cache.");
};

struct RemoveTreasureTrap {
    TF_COMMAND(RemoveTreasureTrap, "remove_treasure_trap", player, modes::exploring,
               "Tries to disarm the trap on a cache.");
    TF_FIELD(Id, character_id, "A thief.");
    TF_FIELD(Id, feature_id, "The cache.");
};

struct TakeTreasure {
    TF_COMMAND(TakeTreasure, "take_treasure", player, modes::abroad, "Empties a cache or the pile on this cell.");
    TF_FIELD(Id, feature_id, "The cache, or pile.");
    TF_FIELD(std::optional<Id>, recipient_id, "Who takes it all; shared out if absent.");
};

struct UseFeature {
    TF_COMMAND(UseFeature, "use_feature", player, modes::town | modes::exploring | modes::encounter,
               "Works a lever, speaks to a patron, or the like. In an encounter it takes the round.");
    TF_FIELD(Id, feature_id, "A feature that is here.");
    TF_FIELD(std::optional<Id>, character_id, "Who does it.");
    TF_SPARSE(std::optional<Id>, use_id, "Which of its uses, if it offers several.");
    TF_SPARSE(std::optional<Text>, answer, "The answer to that use's riddle.");
};

struct DropItems {
    TF_COMMAND(DropItems, "drop_items", player, modes::abroad | modes::encounter,
               "Leaves things on the floor, or throws them to pursuers.");
    TF_FIELD(Id, character_id, "Their owner.");
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_DEFAULTED(Coins, coins, "Coins.");
};

struct GiveItems {
    TF_COMMAND(GiveItems, "give_items", player, modes::at_ease | modes::encounter,
               "Hands things to another member. In an encounter it takes the round.");
    TF_FIELD(Id, character_id, "Their owner.");
    TF_FIELD(Id, recipient_id, "Who gets them.");
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_DEFAULTED(Coins, coins, "Coins.");
};

struct EquipItem {
    TF_COMMAND(EquipItem, "equip_item", player, modes::at_ease, "Wears or wields something from the pack.");
    TF_FIELD(Id, character_id, "Its owner.");
    TF_FIELD(Id, item_id, "A catalog id, or a magic item's instance id.");
};

struct UnequipItem {
    TF_COMMAND(UnequipItem, "unequip_item", player, modes::at_ease, "Puts something back in the pack.");
    TF_FIELD(Id, character_id, "Its owner.");
    TF_FIELD(Id, item_id, "A catalog id, or a magic item's instance id.");
};

struct LightSource {
    TF_COMMAND(LightSource, "light_source", player, modes::at_ease, "Lights a torch, a lantern or a pool of oil.");
    TF_FIELD(Id, character_id, "Its owner.");
    TF_FIELD(Id, item_id, "What to light.");
    TF_SPARSE(bool, until_lit, "They go on striking the tinder box, a round at a time, until it catches.") = false;
};

struct ExtinguishSource {
    TF_COMMAND(ExtinguishSource, "extinguish_source", player, modes::at_ease, "Puts out a member's flame.");
    TF_FIELD(Id, character_id, "Its bearer.");
};

struct Rest {
    TF_COMMAND(Rest, "rest", player, modes::at_ease, "Rests for a turn, sleeps for a night, or heals for a day.");
    TF_FIELD(RestKind, kind, "How long.");
    TF_SPARSE(int, days, "So many days, unless they are disturbed, or anyone dies or goes without.", .min = 1,
              .max = 28) = 1;
    TF_SPARSE(bool, hidden, "In a dungeon, it is refused unless they are shut in a room, where rest is safer.") = false;

    void validate(Faults& faults) const;
};

struct ReadyItem {
    TF_COMMAND(ReadyItem, "ready_item", player, modes::in_play,
               "Takes up a weapon, shield or device, and stows whatever is in the way. Under readying_takes_action it "
               "takes an "
               "encounter's round, and in battle must be an order.");
    TF_FIELD(Id, character_id, "Its owner.");
    TF_FIELD(Id, item_id, "Something in their pack.");
};

struct WakeMember {
    TF_COMMAND(WakeMember, "wake_member", player, modes::at_ease | modes::encounter,
               "Shakes a sleeper awake, which takes a round.");
    TF_FIELD(Id, character_id, "Who shakes.");
    TF_FIELD(Id, target_id, "The sleeper.");
};

struct ScoutAhead {
    TF_COMMAND(ScoutAhead, "scout_ahead", player, modes::exploring,
               "Creeps into the next room and back, which takes a turn.");
    TF_FIELD(Direction, direction, "A side of the party's cell that stands open.");
    TF_FIELD(Id, character_id, "A thief, who must move silently.");
};

struct Climb {
    TF_COMMAND(Climb, "climb", player, modes::exploring,
               "Climbs to a feature that is out of reach, which takes a turn.");
    TF_FIELD(Id, character_id, "A thief, or someone who can fly or levitate.");
    TF_FIELD(Id, feature_id, "A feature that is here.");
};

struct Decipher {
    TF_COMMAND(Decipher, "decipher", player, modes::exploring, "Reads the inscription on a feature.");
    TF_FIELD(Id, character_id, "Someone who knows its language, or has the skill or the spell to read it.");
    TF_FIELD(Id, feature_id, "A feature that is here.");
};

}  // namespace tenfoot
