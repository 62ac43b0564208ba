#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/event.hpp"
#include "tenfoot/detail/protocol/places.hpp"

/// What the crawl reports of exploring.
namespace tenfoot {

TF_ENUM(LocationKind, town, dungeon, level, area, wilderness);
/// How the party came to be somewhere.
TF_ENUM(Via, stairs_up, stairs_down, trapdoor, chute, passage, entrance, trap, placed, flight, teleport);
/// What a secret roll, or a search, was for.
TF_ENUM(Sought, secret_doors, room_traps, construction, treasure_traps, listening, open_locks, trap_spring,
        hide_in_shadows, move_silently, read_languages);
TF_ENUM(Origin, treasure, purchase, grant);
TF_ENUM(RestKind, turn, night, day);
TF_ENUM(RestEnd, completed, interrupted, death, changed, food, water);
TF_ENUM(Provision, food, water);

struct PartyMovedEvent {
    TF_EVENT(PartyMovedEvent, "party_moved", player, "The party took a step, or turned.");
    TF_CODES("exploration.party", moved, turned);
    TF_FIELD(int, x, "The column.");
    TF_FIELD(int, y, "The row.");
    TF_FIELD(Direction, facing, "Which way it faces.");
    TF_SPARSE(std::optional<Text>, narrative, "The author's text.");
};

struct PartyReorderedEvent {
    TF_EVENT(PartyReorderedEvent, "party_reordered", player, "The marching order changed.");
    TF_CODE("exploration.party", reordered);
    TF_FIELD(std::vector<Id>, order, "Front to back.");
};

struct PartyColumnsSetEvent {
    TF_EVENT(PartyColumnsSetEvent, "party_columns_set", player, "The party chose how many stand abreast.");
    TF_CODE("exploration.party", columns_set);
    TF_FIELD(std::optional<int>, columns, "At most so many; null for as many as fit.");
};

struct TrapRemovalFailedEvent {
    TF_EVENT(TrapRemovalFailedEvent, "trap_removal_failed", player, "A trap was neither removed nor sprung.");
    TF_CODE("exploration.trap", removal_failed);
    TF_FIELD(Id, trap_ref, "The feature that has it.");
    TF_FIELD(Id, character_id, "The thief.");
};

struct PartyRelocatedEvent {
    TF_EVENT(PartyRelocatedEvent, "party_relocated", player, "The party came to another part of the same level.");
    TF_CODE("exploration.party", relocated);
    TF_FIELD(int, x, "The column.");
    TF_FIELD(int, y, "The row.");
    TF_FIELD(Direction, facing, "Which way it faces.");
    TF_FIELD(Via, via, "How.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
};

struct LocationEnteredEvent {
    TF_EVENT(LocationEnteredEvent, "location_entered", player,
             "The party came to a town, a dungeon, a level or an area, or out into the wilderness.");
    TF_CODE("exploration.location", entered);
    TF_FIELD(LocationKind, location_kind, "Which of those.");
    TF_FIELD(Id, location_id, "The id of the area, the dungeon, the setting or its town; or town.");
    TF_FIELD(std::optional<int>, level_number, "The level.");
    TF_FIELD(std::optional<Id>, dungeon_id, "An area's dungeon.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
    TF_FIELD(std::optional<Via>, via, "How it came.");
    TF_FIELD(std::optional<Id>, transition_ref, "The cell that it left by.");
};

struct DoorEvent {
    TF_EVENT(DoorEvent, "door", player, "A door changed, or would not give.");
    TF_CODES("exploration.door", closed, forced, opened, stuck, swung_shut, unlocked, wedged, spellbound);
    TF_FIELD(int, x, "The column of a cell beside it.");
    TF_FIELD(int, y, "That cell's row.");
    TF_FIELD(Direction, direction, "The side that it is on.");
    TF_FIELD(std::optional<Id>, character_id, "Who did it.");
    TF_FIELD(std::optional<Text>, narrative, "The author's text.");
};

struct LockFailedEvent {
    TF_EVENT(LockFailedEvent, "lock_failed", player, "A lock defeated a thief.");
    TF_CODE("exploration.lock", failed);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Direction, direction, "The side that the door is on.");
};

struct ListenedEvent {
    TF_EVENT(ListenedEvent, "listened", player, "Someone listened at a door.");
    TF_CODES("exploration.listen", heard, silent);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Direction, direction, "The side that it is on.");
};

struct DetectionRolledEvent {
    TF_EVENT(DetectionRolledEvent, "detection_rolled", referee, "A roll that the referee makes in secret.");
    TF_CODE("exploration.detection", rolled);
    TF_FIELD(std::optional<Id>, character_id, "For whom.");
    TF_FIELD(Sought, kind, "What for.");
    TF_FIELD(int, chance, "It passes at or under this.");
    TF_FIELD(std::optional<int>, roll, "The die, if there was a chance.");
    TF_FIELD(bool, passed, "The result.");
};

struct SearchCompletedEvent {
    TF_EVENT(SearchCompletedEvent, "search_completed", player, "A search ended.");
    TF_CODES("exploration.search", found_, nothing);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Sought, kind, "What for.");
    TF_DEFAULTED(std::vector<Text>, found, "Each find, such as secret_door:north.");
};

struct TrapEvent {
    TF_EVENT(TrapEvent, "trap", player, "A trap was found, disarmed, passed or sprung.");
    TF_CODES("exploration.trap", found, removed, safe, sprung);
    TF_FIELD(Id, trap_ref, "The area or feature that has it.");
    TF_FIELD(std::optional<Id>, character_id, "Who.");
    TF_FIELD(std::optional<Direction>, direction, "The door that it is on.");
    TF_SPARSE(Text, narrative, "The author's text.");
};

struct HazardAppliedEvent {
    TF_EVENT(HazardAppliedEvent, "hazard_applied", player, "Something befell some of the party.");
    TF_CODE("party.hazard", applied);
    TF_FIELD(std::vector<Id>, character_ids, "Whom.");
    TF_SPARSE(Text, narrative, "The author's text.");
};

struct FeatureUsedEvent {
    TF_EVENT(FeatureUsedEvent, "feature_used", player, "A lever or the like was worked.");
    TF_CODE("exploration.feature", used);
    TF_SPARSE(Id, dungeon_id, "Its dungeon; absent in town.");
    TF_SPARSE(int, level_number, "Its level.") = 0;
    TF_FIELD(Id, feature_id, "The feature.");
    TF_FIELD(std::optional<Id>, character_id, "Who did it.");
    TF_SPARSE(Id, use_id, "Which of its uses.");
    TF_SPARSE(Text, label, "What that use is called.");
    TF_SPARSE(Text, narrative, "The author's text.");
    TF_SPARSE(Id, town_id, "Its town, on a map.");
};

struct RiddleFailedEvent {
    TF_EVENT(RiddleFailedEvent, "riddle_failed", player, "A riddle was answered wrongly.");
    TF_CODE("exploration.riddle", failed);
    TF_SPARSE(Id, dungeon_id, "Its dungeon; absent in town.");
    TF_SPARSE(int, level_number, "Its level.") = 0;
    TF_FIELD(Id, feature_id, "The feature that asks it.");
    TF_FIELD(std::optional<Id>, character_id, "Who answered.");
    TF_SPARSE(Id, use_id, "Which of its uses.");
    TF_SPARSE(Text, narrative, "The author's text.");
    TF_SPARSE(Id, town_id, "Its town, on a map.");
};

struct GoodsPlacedEvent {
    TF_EVENT(GoodsPlacedEvent, "goods_placed", player, "Something came to lie on the party's cell.");
    TF_CODE("exploration.item", placed);
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_DEFAULTED(std::int64_t, coins_gp_value, "What the coins are worth.") = 0;
};

struct ItemAcquiredEvent {
    TF_EVENT(ItemAcquiredEvent, "item_acquired", player, "A member got something.");
    TF_CODE("exploration.item", acquired);
    TF_FIELD(Id, character_id, "Who.");
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_DEFAULTED(std::int64_t, coins_gp_value, "What the coins are worth.") = 0;
    TF_FIELD(std::optional<Origin>, origin, "How.");
};

struct ItemConsumedEvent {
    TF_EVENT(ItemConsumedEvent, "item_consumed", player, "Something was used up.");
    TF_CODE("exploration.item", consumed);
    TF_FIELD(Id, character_id, "Its owner.");
    TF_FIELD(Id, item_id, "What.");
};

struct ItemsDroppedEvent {
    TF_EVENT(ItemsDroppedEvent, "items_dropped", player, "A member dropped something.");
    TF_CODE("exploration.item", dropped);
    TF_FIELD(Id, character_id, "Who.");
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_DEFAULTED(std::int64_t, coins_gp_value, "What the coins are worth.") = 0;
};

struct ItemsLeftBehindEvent {
    TF_EVENT(ItemsLeftBehindEvent, "items_left_behind", player, "Treasure was too much to carry.");
    TF_CODE("exploration.item", left_behind);
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_DEFAULTED(std::int64_t, coins_gp_value, "What the coins are worth.") = 0;
};

struct ItemEquippedEvent {
    TF_EVENT(ItemEquippedEvent, "item_equipped", player, "Something was put on or taken in hand, or put away.");
    TF_CODES("exploration.item", equipped, unequipped);
    TF_FIELD(Id, character_id, "Its owner.");
    TF_FIELD(Id, item_id, "What commands call it.");
};

struct ItemsGivenEvent {
    TF_EVENT(ItemsGivenEvent, "items_given", player, "Something changed hands.");
    TF_CODE("exploration.item", given);
    TF_FIELD(Id, character_id, "Who gave.");
    TF_FIELD(Id, recipient_id, "Who received.");
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_DEFAULTED(std::int64_t, coins_gp_value, "What the coins are worth.") = 0;
};

struct ItemsRemovedEvent {
    TF_EVENT(ItemsRemovedEvent, "items_removed", player, "The referee took something away.");
    TF_CODE("exploration.item", removed);
    TF_FIELD(Id, character_id, "From whom.");
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_DEFAULTED(std::int64_t, coins_gp_value, "What the coins are worth.") = 0;
};

struct RestedEvent {
    TF_EVENT(RestedEvent, "rested", player, "A rest ended.");
    TF_CODES("exploration.rest", interrupted, rested);
    TF_FIELD(RestKind, kind, "How long it was to be.");
};

struct RestEndedEvent {
    TF_EVENT(RestEndedEvent, "rest_ended", player, "A rest of several days is over.");
    TF_CODE("exploration.rest", ended);
    TF_FIELD(RestEnd, reason, "Why.");
    TF_FIELD(int, days, "How many whole days it lasted.");
    TF_FIELD(int, days_asked, "How many it was to.");
    TF_FIELD(Rounds, rounds_total, "The clock.");
};

struct FatigueEvent {
    TF_EVENT(FatigueEvent, "fatigue", player, "The party tired, or recovered.");
    TF_CODES("exploration.fatigue", gained, recovered);
};

struct ProvisionsEvent {
    TF_EVENT(ProvisionsEvent, "provisions", player, "A member ate or drank, or went without.");
    TF_CODES("exploration.provisions", consumed, short_);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Provision, kind, "Which.");
};

struct WanderingCheckEvent {
    TF_EVENT(WanderingCheckEvent, "wandering_check", referee, "A check for wandering monsters.");
    TF_CODE("exploration.wandering", checked);
    TF_FIELD(int, chance, "In six.");
    TF_FIELD(std::optional<int>, roll, "The d6, if there was a chance.");
    TF_FIELD(bool, encounter, "Whether they come.");
};

struct HoardGeneratedEvent {
    TF_EVENT(HoardGeneratedEvent, "hoard_generated", referee, "Treasure was rolled.");
    TF_CODE("treasure.hoard", generated);
    TF_FIELD(Id, cache_ref, "The cache that holds it.");
    TF_DEFAULTED(std::vector<Text>, treasure_types, "The types rolled.");
    TF_DEFAULTED(std::int64_t, coins_gp_value, "What the coins are worth.") = 0;
    TF_DEFAULTED(std::vector<Id>, valuable_ids, "Its gems and jewellery.");
    TF_DEFAULTED(std::vector<Id>, magic_item_ids, "Its magic items.");
};

struct SleeperWokenEvent {
    TF_EVENT(SleeperWokenEvent, "sleeper_woken", player, "One member shook another awake.");
    TF_CODE("exploration.sleeper", woken);
    TF_FIELD(Id, character_id, "Who shook.");
    TF_FIELD(Id, target_id, "The sleeper.");
};

struct CarryingTreasureSetEvent {
    TF_EVENT(CarryingTreasureSetEvent, "carrying_treasure_set", player, "The referee ruled on a member's load.");
    TF_CODES("exploration.load", laden, light);
    TF_FIELD(Id, character_id, "The member.");
};

struct ClimbEvent {
    TF_EVENT(ClimbEvent, "climb", player, "A member climbed towards a feature.");
    TF_CODES("exploration.climb", reached, fell);
    TF_FIELD(Id, character_id, "The climber.");
    TF_FIELD(Id, feature_id, "The feature.");
    TF_FIELD(int, feet, "How high they got.");
};

struct InscriptionEvent {
    TF_EVENT(InscriptionEvent, "inscription", player, "A member tried to read an inscription.");
    TF_CODES("exploration.inscription", read, baffled);
    TF_FIELD(Id, character_id, "The reader.");
    TF_FIELD(Id, feature_id, "The feature.");
    TF_SPARSE(std::optional<Text>, text, "What it says.");
};

}  // namespace tenfoot
