#pragma once

#include "tenfoot/core/character_sheet.hpp"
#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"
#include "tenfoot/detail/protocol/hexes.hpp"
#include "tenfoot/detail/protocol/places.hpp"
#include "tenfoot/detail/protocol/session_events.hpp"

/// The referee's grants, corrections and rulings.
namespace tenfoot {

struct GrantItem {
    TF_COMMAND(GrantItem, "grant_item", referee, modes::all, "Puts equipment or a magic item in a member's pack.");
    TF_FIELD(std::optional<Id>, character_id, "The member. Without one, it is left on the party's cell.");
    TF_FIELD(Id, item_id, "A catalog or bundled item.");
    TF_DEFAULTED(int, quantity, "Single units, not lots.", .min = 1, .limit = limits::items_granted) = 1;
    TF_SPARSE(std::vector<Id>, spell_ids, "A scroll's or a ring's spells; rolled if there are none.");
};

/// In the order of `denominations`.
TF_ENUM(Coin, pp, gp, ep, sp, cp);

struct GrantCoins {
    TF_COMMAND(GrantCoins, "grant_coins", referee, modes::all,
               "Adds coins to a member's purse. Give one of coins and coins_dice.");
    TF_FIELD(std::optional<Id>, character_id, "The member. Without one, they are left on the party's cell.");
    TF_SPARSE(Coins, coins, "The coins.", .nullable = true);
    TF_SPARSE(std::optional<DiceExpr>, coins_dice, "How many, rolled; at least 1.");
    TF_SPARSE(Coin, denomination, "Of the coins that are rolled.") = Coin::gp;

    void validate(Faults& faults) const;
};

struct RemoveItem {
    TF_COMMAND(RemoveItem, "remove_item", referee, modes::all, "Takes something from a member.");
    TF_FIELD(Id, character_id, "The member.");
    TF_FIELD(Id, item_id, "A catalog id, an instance id, or the id that an author gave a valuable.");
    TF_DEFAULTED(int, quantity, "Single units.", .min = 1, .limit = limits::items_granted) = 1;
};

struct RemoveCoins {
    TF_COMMAND(RemoveCoins, "remove_coins", referee, modes::all,
               "Takes coins from a member's purse. Give one of coins and value_cp.");
    TF_FIELD(Id, character_id, "The member.");
    TF_SPARSE(Coins, coins, "Exactly these coins.", .nullable = true);
    TF_SPARSE(std::optional<std::int64_t>, value_cp, "Coins of this worth, with change given.", .min = 1,
              .limit = limits::wealth);

    void validate(Faults& faults) const;
};

struct AwardXP {
    TF_COMMAND(AwardXP, "award_xp", referee, modes::all, "Gives a member experience.");
    TF_FIELD(Id, character_id, "The member.");
    TF_FIELD(Xp, amount, "Before the prime requisite.", .min = 0, .limit = limits::wealth);
};

struct AddMember {
    TF_COMMAND(AddMember, "add_member", referee, modes::all_but_victory, "Adds a character at the back of the party.");
    TF_FIELD(CharacterSheet, character,
             "As in a character document. A request may instead give a line: \"Wat: normal human, 6 torches\".");
};

struct SetDoorState {
    TF_COMMAND(SetDoorState, "set_door_state", referee, modes::all,
               "Changes any door. What is left out stays as it is.");
    TF_FIELD(Id, dungeon_id, "Its dungeon.");
    TF_FIELD(int, level_number, "Its level.", .min = 1);
    TF_FIELD(int, x, "The column of a cell beside it.");
    TF_FIELD(int, y, "That cell's row.");
    TF_FIELD(Direction, direction, "The side of that cell that it is on.");
    TF_FIELD(std::optional<bool>, open, "It stands open.");
    TF_FIELD(std::optional<bool>, wedged, "A spike holds it.");
    TF_FIELD(std::optional<bool>, discovered, "If secret, it has been found.");
    TF_FIELD(std::optional<bool>, unlocked, "Its lock is undone.");
    TF_SPARSE(std::optional<bool>, unstuck, "If stuck, it is freed for good.");
    TF_SPARSE(std::optional<int>, held_turns, "It is held as by hold portal for so long; 0 ends that.", .min = 0,
              .limit = limits::number);
    TF_SPARSE(std::optional<int>, hold_caster_level, "The level of whoever holds it; 1 if absent.", .min = 1,
              .max = 36);
    TF_SPARSE(std::optional<int>, wizard_lock_level, "It is wizard locked by a caster of this level; 0 lifts that.",
              .min = 0, .max = 36);
};

struct SetHiddenState {
    TF_COMMAND(SetHiddenState, "set_hidden_state", referee, modes::all,
               "Shows a hidden cache or transition, or hides it again. Give a feature_id, or else x and y.");
    TF_FIELD(Id, dungeon_id, "Its dungeon.");
    TF_FIELD(int, level_number, "Its level.", .min = 1) = 1;
    TF_SPARSE(std::optional<Id>, feature_id, "The cache.");
    TF_SPARSE(std::optional<int>, x, "The column of the transition's cell.");
    TF_SPARSE(std::optional<int>, y, "Its row.");
    TF_SPARSE(std::optional<Direction>, side, "The side that a passage leaves by.");
    TF_FIELD(bool, found, "The party knows of it.") = true;

    void validate(Faults& faults) const;
};

struct ResolveArea {
    TF_COMMAND(ResolveArea, "resolve_area", referee, modes::all,
               "Sends an area's monsters away for good, met or not, with any hoard that has not been rolled.");
    TF_FIELD(Id, dungeon_id, "Its dungeon.");
    TF_FIELD(int, level_number, "Its level.", .min = 1) = 1;
    TF_FIELD(Id, area_id, "The area.");
};

struct PlaceParty {
    TF_COMMAND(PlaceParty, "place_party", referee, modes::all_but_victory, "Puts the party anywhere, at once.");
    TF_FIELD(PartyLocation, location, "Where.");
    TF_SPARSE(bool, ends_expedition,
              "In town, the trip is settled as if the party had walked home. This waits for an encounter to close.") =
        false;
    TF_SPARSE(std::optional<Hex>, hex, "Where in the wilderness.");

    void validate(Faults& faults) const;
};

struct AdvanceTime {
    TF_COMMAND(AdvanceTime, "advance_time", referee, modes::all,
               "Moves the clock on. Give exactly one of n and n_dice.");
    TF_FIELD(std::optional<std::int64_t>, n, "How many units.", .min = 0);
    TF_FIELD(TimeUnit, unit, "The unit.");
    TF_SPARSE(std::optional<DiceExpr>, n_dice, "How many, rolled; at least 1.");
    void validate(Faults& faults) const;
};

struct ConcludeRest {
    TF_COMMAND(
        ConcludeRest, "conclude_rest", referee, modes::all,
        "Tells the players that a rest of several days is over, as such a rest does itself. It changes nothing.");
    TF_FIELD(RestEnd, reason, "Why.") = RestEnd::completed;
    TF_FIELD(int, days, "How many whole days it lasted.", .min = 0, .max = 28) = 0;
    TF_FIELD(int, days_asked, "How many it was to.", .min = 2, .max = 28) = 2;
    TF_FIELD(Rounds, rounds_total, "The clock.", .min = 0) = 0;
};

struct RollDice {
    TF_COMMAND(RollDice, "roll_dice", referee, modes::all, "Rolls dice for a ruling.");
    TF_FIELD(Text, expression, "Such as 3d6, d%, 1d4-1 or 2d6x10.");

    DiceExpr dice() const { return parse_dice(expression.view()); }
    void validate(Faults& faults) const;
};

struct DealDamage {
    TF_COMMAND(DealDamage, "deal_damage", referee, modes::all,
               "Deals one blow, through the usual defences. Give exactly one of amount and dice.");
    TF_FIELD(Id, target_id, "Anyone alive, in sight or not; a group; or an area, for each of its monsters.");
    TF_FIELD(std::optional<int>, amount, "Hit points.", .min = 1, .limit = limits::number);
    TF_FIELD(std::optional<DiceExpr>, dice, "Hit points, rolled.", .limit = limits::number);
    TF_DEFAULTED(DamageKeys, keys, "What kind of blow.");
    TF_FIELD(std::optional<Element>, element, "Its element.");
    TF_SPARSE(bool, destructive, "If it kills, it destroys their gear as a dragon's breath does.") = false;

    DiceExpr hit_points() const { return dice ? *dice : DiceExpr::fixed(amount.value_or(0)); }
    void validate(Faults& faults) const;
};

struct Heal {
    TF_COMMAND(Heal, "heal", referee, modes::all, "Restores hit points. Give exactly one of amount and dice.");
    TF_FIELD(Id, target_id, "Anyone alive, in sight or not; a group; or an area, for each of its monsters.");
    TF_FIELD(std::optional<int>, amount, "Hit points.", .min = 1, .limit = limits::number);
    TF_FIELD(std::optional<DiceExpr>, dice, "Hit points, rolled.", .limit = limits::number);
    TF_DEFAULTED(bool, magical, "It counts as magic.") = true;

    DiceExpr hit_points() const { return dice ? *dice : DiceExpr::fixed(amount.value_or(0)); }
    void validate(Faults& faults) const;
};

struct SetCondition {
    TF_COMMAND(SetCondition, "set_condition", referee, modes::all, "Gives or cures a condition.");
    TF_FIELD(Id, target_id, "Anyone alive, in sight or not; a group; or an area, for each of its monsters.");
    TF_FIELD(Condition, condition, "The condition.");
    TF_DEFAULTED(bool, present, "False to cure it.") = true;
    TF_FIELD(std::optional<int>, duration_amount, "How long it lasts; for ever if absent.", .min = 1,
             .limit = limits::number);
    TF_FIELD(std::optional<TimeUnit>, duration_unit, "Given exactly when the amount is.");

    void validate(Faults& faults) const;
};

struct CallSave {
    TF_COMMAND(CallSave, "call_save", referee, modes::all, "Rolls a saving throw, and nothing more.");
    TF_FIELD(Id, target_id, "Anyone alive, in sight or not; a group; or an area, for each of its monsters.");
    TF_FIELD(SaveCategory, category, "Against what.");
    TF_DEFAULTED(int, modifier, "Added to the die.", .min = -limits::number, .max = limits::number) = 0;
    TF_DEFAULTED(bool, magical, "It is against magic, so Wisdom counts.") = false;
};

struct CallAbilityCheck {
    TF_COMMAND(CallAbilityCheck, "ability_check", referee, modes::all, "Rolls a d20 against an ability score.");
    TF_FIELD(Id, character_id, "The member.");
    TF_FIELD(Ability, ability, "The ability.");
    TF_DEFAULTED(int, modifier, "Added to the die, so a plus is harder.", .min = -limits::number,
                 .max = limits::number) = 0;
};

struct GrantValuable {
    TF_COMMAND(GrantValuable, "grant_valuable", referee, modes::all, "Gives a member a gem or a piece of jewellery.");
    TF_FIELD(std::optional<Id>, character_id, "The member. Without one, it is left on the party's cell.");
    TF_FIELD(ValuableKind, kind, "Which it is.");
    TF_SPARSE(Text, name, "What it is called.");
    TF_SPARSE(std::optional<std::int64_t>, value_gp, "Rolled if absent.", .min = 0, .limit = 1'000'000'000);
    TF_SPARSE(std::optional<int>, weight_coins, "1 for a gem and 10 for jewellery, if absent.", .min = 0,
              .limit = limits::number);
    TF_SPARSE(Id, id, "With one, it can be named wherever an item can.");
    TF_SPARSE(Text, phrase, "What it is called within a sentence.");
};

struct SetCarryingTreasure {
    TF_COMMAND(SetCarryingTreasure, "set_carrying_treasure", referee, modes::all,
               "Rules on whether a member's treasure slows them under basic encumbrance, whatever it weighs.");
    TF_FIELD(Id, character_id, "The member.");
    TF_FIELD(bool, carrying, "It does.");
};

}  // namespace tenfoot
