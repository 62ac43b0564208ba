#include "analysis/table/table.hpp"

/// The book only gives examples of traps and specials. These are on its pattern.
namespace tenfoot::table {
namespace {

struct TrapRow {
    const char* sprung;
    const char* found;
    TrapEffect effect;
    TrapVictims victims = TrapVictims::triggerer;
};

TrapEffect for_a_while(Condition condition, DiceExpr turns, SaveCategory save) {
    return {.save = TrapSave{save},
            .condition = condition,
            .condition_duration_dice = turns,
            .condition_duration_unit = TimeUnit::turn};
}

std::vector<TrapRow> room_traps() {
    using enum SaveCategory;
    return {{"A block of the ceiling drops.",
             "One stone overhead has no mortar.",
             {.damage_dice = d10, .save = TrapSave{paralysis}}},
            {"The floor swings away.", "These flagstones ring hollow.", {.fall_feet = 10}},
            {"The floor opens over a bed of spikes.",
             "A hinge shows between the flagstones.",
             {.damage_dice = d4, .fall_feet = 10}},
            {"A blade sweeps out at waist height.", "A slot runs the length of the wall.", {.damage_dice = d8}},
            {"Yellow vapour wells up from the floor.",
             "Dead beetles lie around a grating.",
             {.save = TrapSave{death}, .kills = true, .poison = true}},
            {"A sweet mist fills the room.", "Tiny holes dot the ceiling.", for_a_while(Condition::asleep, d6, breath),
             TrapVictims::party},
            {"Flame roars from a carved mouth.",
             "The far wall is black with soot.",
             {.damage_dice = 2 * d4, .save = TrapSave{breath, 0, OnSave::half}}},
            {"A wire parts, and a gong booms.",
             "A wire crosses the floor.",
             {.manual = "check for wandering monsters at once"},
             TrapVictims::party}};
}

std::vector<TrapRow> treasure_traps() {
    using enum SaveCategory;
    return {
        {"Darts spit from under the lid.",
         "A row of holes is plugged with wax.",
         {.damage_dice = d4, .volley_dice = d6}},
        {"A needle pricks the hand.",
         "Something glints in the keyhole.",
         {.save = TrapSave{death}, .kills = true, .poison = true}},
        {"A white flash bursts out.", "A rune is scratched under the hasp.", for_a_while(Condition::blind, d8, spells)},
        {"The handle is slick, and the fingers go numb.", "The handle has an oily sheen.",
         for_a_while(Condition::paralysed, 2 * d4, paralysis)},
        {"A phial breaks, and acid sprays.",
         "A thread runs from the lid to something of glass.",
         {.damage_dice = d6, .save = TrapSave{wands}}},
        {"A bladder of musk bursts.",
         "It smells faintly of goat.",
         {.manual = "wandering monsters are twice as likely for 1d6 hours"}}};
}

constexpr std::array<std::string_view, 20> specials{
    "A stone face answers one question truly for each gem that is put in its mouth.",
    "When both doors are shut the room turns a quarter circle, too smoothly to be felt.",
    "A basin of black water. A drink heals 1d6 hp, and a second that day deals as much.",
    "The floor slopes so gently that only a dwarf would notice. It ends a level lower.",
    "A statue points to the nearest treasure. It moves only when nobody is looking.",
    "Every word spoken here is repeated, a turn later, in the nearest room with monsters.",
    "Flames burn blue here and give no heat. A torch that is lit here lasts twice as long.",
    "A mirror shows the room as it was an hour ago.",
    "A chasm 10' wide crosses the room. The bridge is an illusion; the real one is invisible, 5' to its left.",
    "Whoever steps inside the brass ring on the floor appears at the entrance of this level.",
    "A pair of scales, with a stone heart in one pan. 100 gp in the other opens every lock on the level for a turn.",
    "Iron is drawn to the ceiling. Anyone in metal armour crosses at half speed.",
    "A skull on a shelf asks to be carried to daylight. It knows the way to the stairs, and lies about all else.",
    "Pale mushrooms grow in rows. Whoever eats one saves vs poison or is a foot tall for 1d6 turns.",
    "A mural shows the party, with one member too many.",
    "A bell with no clapper. If it is struck, all undead within 60' stand still for a round.",
    "An altar to a forgotten god. An offering of 50 gp gives +1 to saves for a day; a theft gives -1.",
    "A well returns whatever is dropped into it a turn later, dry, and one time in six twice over.",
    "No sound can be made in this room, so no spell can be cast.",
    "A table is laid with a hot meal for as many as are in the party. It is wholesome, and somebody's."};

}  // namespace

Trap roll_trap(TrapKind kind, Dice& dice) {
    const std::vector<TrapRow> rows = kind == TrapKind::room ? room_traps() : treasure_traps();
    const TrapRow& row = rows[dice.pick(rows.size())];
    return {.kind = kind,
            .trigger = kind == TrapKind::room ? TrapTrigger::enter : TrapTrigger::open,
            .effect = row.effect,
            .affects = row.victims,
            .sprung_text = row.sprung,
            .found_text = row.found};
}

std::string_view roll_special(Dice& dice) { return specials[dice.pick(specials.size())]; }

}  // namespace tenfoot::table
