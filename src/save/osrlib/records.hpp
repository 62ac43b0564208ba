#pragma once

#include "tenfoot/catalog/own_content.hpp"
#include "tenfoot/core/character_sheet.hpp"
#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/wire/json.hpp"

/// The shapes of osrlib's saves, schemas 1 to 7.
namespace tenfoot::osrlib {

using Ids = std::vector<Id>;
using IdsByKey = wire::Dictionary<Ids>;
using Counts = wire::Dictionary<int>;

struct Bundle {
    TF_RECORD(Bundle, "Treasure.");
    TF_DEFAULTED(Coins, coins, "");
    TF_DEFAULTED(std::vector<ValuableInstance>, valuables, "");
    TF_DEFAULTED(std::vector<MagicItemInstance>, magic_items, "");
};

struct DroppedStack {
    TF_RECORD(DroppedStack, "Mundane items in a pile.");
    TF_FIELD(Id, item_id, "");
    TF_FIELD(int, quantity, "", .min = 0, .limit = 1'000'000'000);
};

struct PartyDrop {
    TF_RECORD(PartyDrop, "What the party itself put down.");
    TF_DEFAULTED(std::int64_t, brought_cp, "", .min = 0) = 0;
    TF_OTHER_FIELDS(wire::unread("coins"), wire::unread("valuable_ids"));
};

struct Pile : Bundle {
    TF_RECORD(Pile, "What lies on a cell.");
    TF_EXTENDS(Bundle);
    TF_DEFAULTED(std::vector<DroppedStack>, items, "");
    TF_FIELD(std::optional<PartyDrop>, party_drops, "");
};

struct Cache : Bundle {
    TF_RECORD(Cache, "Rolled treasure that has not been taken.");
    TF_EXTENDS(Bundle);
    TF_FIELD(Id, cell_ref, "");
    TF_FIELD(std::optional<Id>, lair_area_ref, "");
    TF_OTHER_FIELDS(wire::unread("treasure_types"), wire::unread("origin"));
};

struct Door {
    TF_RECORD(Door, "A door that has been changed.");
    TF_DEFAULTED(bool, open, "") = false;
    TF_DEFAULTED(bool, wedged, "") = false;
    TF_DEFAULTED(bool, discovered, "") = false;
    TF_DEFAULTED(bool, unlocked, "") = false;
    TF_DEFAULTED(bool, opened_by_party, "") = false;
    TF_DEFAULTED(bool, unstuck, "") = false;
    TF_FIELD(std::optional<Rounds>, held_until_round, "", .min = 0, .limit = Rounds{1} << 52);
    TF_FIELD(std::optional<int>, hold_caster_level, "", .min = 1, .max = 36);
    TF_FIELD(std::optional<int>, wizard_lock_level, "", .min = 1, .max = 36);
    TF_FIELD(std::optional<Id>, wizard_lock_caster_id, "");
    TF_OTHER_FIELDS(wire::unread("known_stuck"), wire::unread("lock_observation"), wire::unread("known_not_locked"),
                    wire::unread("known_held"), wire::unread("known_wizard_locked"),
                    wire::unread("wizard_lock_pick_failures"));
};

struct KeyedGroup {
    TF_RECORD(KeyedGroup, "What is left of one line of a keyed encounter.");
    TF_FIELD(Ids, monster_ids, "", .min_size = 1);
    TF_DEFAULTED(wire::Dictionary<Bundle>, member_treasure, "");
    TF_FIELD(std::optional<Bundle>, group_treasure, "");
    TF_FIELD(std::optional<Rounds>, ended_round, "", .min = 0);
    TF_FIELD(std::optional<int>, line, "", .min = 0);
    TF_FIELD(std::optional<Reaction>, stance, "");
};

struct DungeonState {
    TF_RECORD(DungeonState, "What play has changed in the dungeons.");
    using CellsByLevel = wire::Dictionary<std::vector<Cell>>;
    TF_DEFAULTED(PartyLocation, location, "");
    TF_DEFAULTED(CellsByLevel, explored, "");
    TF_DEFAULTED(CellsByLevel, seen, "");
    TF_DEFAULTED(wire::Dictionary<Door>, doors, "");
    TF_DEFAULTED(Ids, sprung_traps, "");
    TF_DEFAULTED(Ids, found_traps, "");
    TF_DEFAULTED(Ids, removed_traps, "");
    TF_DEFAULTED(Ids, found_tricks, "");
    TF_DEFAULTED(Ids, emptied_caches, "");
    TF_DEFAULTED(Ids, resolved_encounters, "");
    TF_DEFAULTED(Ids, generated_treasure_areas, "");
    TF_DEFAULTED(wire::Dictionary<Pile>, piles, "");
    TF_DEFAULTED(wire::Dictionary<Cache>, generated_caches, "");
    TF_DEFAULTED(IdsByKey, listen_attempts, "");
    TF_DEFAULTED(IdsByKey, search_attempts, "");
    TF_DEFAULTED(IdsByKey, inspect_attempts, "");
    TF_DEFAULTED(IdsByKey, removal_attempts, "");
    TF_DEFAULTED(wire::Dictionary<Counts>, lock_failures, "", .min = 0);
    TF_DEFAULTED(Ids, unnoticed_traps, "");
    TF_DEFAULTED(Ids, reset_traps, "");
    TF_DEFAULTED(wire::Dictionary<TrapBelief>, trap_beliefs, "");
    TF_DEFAULTED(Ids, found_caches, "");
    TF_DEFAULTED(Ids, found_transitions, "");
    TF_FIELD(std::optional<Ids>, generated_lair_hoards, "Absent from the older schemas.");
    TF_FIELD(std::optional<Id>, entry_found_away, "");
    TF_OTHER_FIELDS(wire::unread("discovered_features"), wire::unread("trap_doors"), wire::unread("entry_checked_area"),
                    wire::unread("keyed_groups"));  // `import_lairs` reads the last.
};

struct Monster {
    TF_RECORD(Monster, "One monster.");
    TF_FIELD(Id, id, "", .min_size = 1);
    TF_FIELD(wire::Json, template_, "Only its id is used.");
    TF_FIELD(int, max_hp, "", .min = 1, .limit = 1'000'000'000);
    TF_FIELD(int, current_hp, "", .min = 0, .limit = 1'000'000'000);
    TF_DEFAULTED(std::vector<ActiveCondition>, conditions, "");
    TF_DEFAULTED(std::vector<Modifier>, stat_modifiers, "");
    TF_FIELD(std::optional<Alignment>, alignment, "");
    TF_DEFAULTED(int, nonregen_damage, "", .min = 0, .limit = 1'000'000'000) = 0;
    TF_FIELD(std::optional<Rounds>, last_damaged_round, "", .min = 0);
    TF_DEFAULTED(int, breath_uses_today, "", .min = 0, .limit = 1'000'000'000) = 0;
    TF_DEFAULTED(int, drained_hd, "", .min = 0, .max = 999) = 0;
    TF_FIELD(std::optional<std::int64_t>, breath_day, "", .min = 0);
    TF_DEFAULTED(int, missiles_spent, "", .min = 0, .limit = limits::number) = 0;
    TF_OTHER_FIELDS(wire::unread("missiles_day"), wire::unread("disguise_ended"));
};

struct Group {
    TF_RECORD(Group, "A group of an encounter.");
    TF_FIELD(Id, id, "");
    TF_FIELD(Text, label, "");
    TF_FIELD(Ids, monster_ids, "", .min_size = 1);
    TF_FIELD(int, distance_feet, "", .min = 0, .limit = 1'000'000'000);
    TF_DEFAULTED(bool, fleeing, "") = false;
    TF_DEFAULTED(bool, fled, "") = false;
    TF_DEFAULTED(wire::Dictionary<Bundle>, member_treasure, "");
    TF_FIELD(std::optional<Bundle>, group_treasure, "");
    TF_FIELD(std::optional<int>, morale_ruling, "", .min = 2, .max = 12);
    TF_DEFAULTED(int, morale_checks_held, "", .min = 0, .max = 2) = 0;
    TF_OTHER_FIELDS(wire::unread("surrendered"), wire::unread("label_plural"));
};

struct Pursuit {
    TF_RECORD(Pursuit, "A chase.");
    TF_DEFAULTED(int, round, "", .min = 0, .max = 30) = 0;
    TF_FIELD(int, gap_feet, "", .min = 0, .limit = 1'000'000'000);
    TF_OTHER_FIELDS(wire::unread("pursuer_ids"));
};

struct Flight {
    TF_RECORD(Flight, "A pursuit in the wilderness.");
    TF_DEFAULTED(int, days, "", .min = 0) = 0;
    TF_DEFAULTED(bool, caught, "") = false;
};

struct Encounter {
    TF_RECORD(Encounter, "The open encounter.");
    TF_FIELD(EncounterKind, kind, "");
    TF_FIELD(std::optional<Id>, area_ref, "");
    TF_FIELD(std::vector<Group>, groups, "", .min_size = 1);
    TF_FIELD(std::optional<Reaction>, stance, "");
    TF_DEFAULTED(int, round, "", .min = 0, .limit = 1'000'000'000) = 0;
    TF_FIELD(Rounds, started_round, "", .min = 0);
    TF_DEFAULTED(int, monsters_skip_rounds, "") = 0;
    TF_FIELD(std::optional<int>, hostile_deadline, "", .min = 0);
    TF_FIELD(std::optional<Pursuit>, pursuit, "");
    TF_DEFAULTED(bool, stance_fixed, "") = false;
    TF_DEFAULTED(bool, fought, "") = false;
    TF_FIELD(std::optional<Cell>, entered_from, "");
    TF_FIELD(std::optional<Direction>, fled_through, "");
    TF_DEFAULTED(bool, campfire, "") = false;
    TF_FIELD(std::optional<Flight>, flight, "");
    TF_OTHER_FIELDS(wire::unread("party_surprised"), wire::unread("monsters_surprised"), wire::unread("evading"),
                    wire::unread("description"), wire::unread("joined"), wire::unread("party_skip_rounds"),
                    wire::unread("supplied_field"));
};

struct MoraleRecord {
    TF_RECORD(MoraleRecord, "The checks that each group has held.");
    TF_DEFAULTED(Counts, passed, "", .min = 0);
};

struct Battle {
    TF_RECORD(Battle, "The battle.");
    TF_DEFAULTED(int, round, "", .min = 0, .limit = 1'000'000'000) = 0;
    TF_DEFAULTED(int, monsters_hold_rounds, "") = 0;
    TF_DEFAULTED(MoraleRecord, morale, "");
    TF_DEFAULTED(IdsByKey, morale_acted, "");
    TF_DEFAULTED(Ids, fired_last_round, "");
    TF_DEFAULTED(IdsByKey, melee_engagements, "");
    TF_DEFAULTED(IdsByKey, concentration, "");
    TF_DEFAULTED(Ids, fought_in_melee, "");
    TF_DEFAULTED(Counts, advance_feet, "", .min = -limits::number, .limit = limits::number);
    TF_DEFAULTED(wire::Dictionary<bool>, hiding, "");
    TF_OTHER_FIELDS(wire::unread("started_round"), wire::unread("attack_rounds"), wire::unread("arrived_round"),
                    wire::unread("range_scale"),
                    // These three are read apart.
                    wire::unread("grid"), wire::unread("thrown_weapons"), wire::unread("peril"));
};

struct EffectDefinition {
    TF_RECORD(EffectDefinition, "What an effect is.");
    TF_FIELD(Text, kind, "", .min_size = 1);
    TF_DEFAULTED(Stacking, stacking, "") = Stacking::stack;
    TF_FIELD(std::optional<Condition>, condition, "");
    TF_FIELD(std::optional<Text>, tick, "");
    TF_FIELD(std::optional<Text>, expiry, "");
    TF_DEFAULTED(bool, dispellable, "") = false;
    TF_DEFAULTED(wire::Json, params, "");
    // The bearer repeats the modifiers.
    TF_OTHER_FIELDS(wire::unread("modifiers"), wire::unread("tick_interval_rounds"), wire::unread("permanent"),
                    wire::unread("duration_unit"), wire::unread("duration_amount"), wire::unread("duration_dice"));
};

struct Effect {
    TF_RECORD(Effect, "One entry of the ledger.");
    TF_FIELD(Id, effect_id, "", .min_size = 1);
    TF_FIELD(EffectDefinition, definition, "");
    TF_FIELD(Id, target_ref, "");
    TF_FIELD(Rounds, attached_round, "", .min = 0);
    TF_FIELD(std::optional<Rounds>, expires_round, "", .min = 0);
    TF_FIELD(std::optional<int>, caster_level, "", .min = 0, .limit = limits::number);
    TF_DEFAULTED(wire::Json, state, "");
    TF_OTHER_FIELDS(wire::unread("rule"));
};

struct DeathRecord {
    TF_RECORD(DeathRecord, "A member's latest death.");
    TF_FIELD(Rounds, round, "", .min = 0);
    TF_FIELD(Text, cause, "");
};

struct Deprivation {
    TF_RECORD(Deprivation, "Days without.");
    TF_DEFAULTED(int, food_days, "", .min = 0, .limit = 1'000'000'000) = 0;
    TF_DEFAULTED(int, water_days, "", .min = 0, .limit = 1'000'000'000) = 0;
};

struct DefeatedMonster {
    TF_RECORD(DefeatedMonster, "A monster whose XP has not been paid.");
    TF_FIELD(Xp, xp, "", .min = 0, .limit = limits::wealth);
    TF_OTHER_FIELDS(wire::unread("monster_id"), wire::unread("template_id"), wire::unread("outcome"));
};

struct ObjectiveState {
    TF_RECORD(ObjectiveState, "How an objective stands.");
    TF_DEFAULTED(bool, revealed, "") = false;
    TF_DEFAULTED(bool, complete, "") = false;
};

struct QuestState {
    TF_RECORD(QuestState, "How a quest stands.");
    TF_FIELD(QuestStatus, status, "");
    TF_DEFAULTED(wire::Dictionary<ObjectiveState>, objectives, "");
};

}  // namespace tenfoot::osrlib
