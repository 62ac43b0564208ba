#pragma once

#include "tenfoot/detail/catalog/effects.hpp"
#include "tenfoot/detail/catalog/monsters.hpp"

namespace tenfoot {

struct Spell;

/// How a power finds its targets.
TF_ENUM(Aim, self, one, missiles, up_to, budget, area, friends, party, all_foes, front_rank, group, door, word, place,
        any, item, everyone, words);

/// The closed list of what a power can do. Each is one piece of code, whatever delivers it.
// clang-format off
TF_ENUM(Deed,
        referee,
        // To creatures.
        heal, cure, harm, kill, attach, neutralize, raise, calm, cancel, dispel, lift_curses, banish, remove, feed, water,
        ward, scroll_curse, heroism, harden, read_magic, strike, toggle, reincarnate, polymorph, delude,
        // That bring followers.
        summon, animate,
        // To the battlefield and the dungeon.
        wall, mire, sense, scout, scry, x_ray, know_alignment, locate, knock, bar_door, pass_wall, disenchant, purify,
        fetch, teleport, commune,
        // Through a spell that the item holds.
        release_spell);
// clang-format on

/// `small_or_one` takes those of up to 2 Hit Dice, or a larger one alone. `one_kind` keeps to the first kind it meets.
TF_ENUM(Proviso, none, four_plus, not_four_plus, arcane_caster, foes, small_or_one, one_kind);

TF_ENUM(AreaShape, cube, sphere, line);

struct Affects {
    TF_RECORD(Affects, "Whom a power can affect. Others drop out silently.");
    TF_SPARSE(Categories, only, "Creatures of any of these categories; a character is a person.");
    TF_SPARSE(Categories, except, "Never these.");
    TF_SPARSE(int, min_hd, "The fewest Hit Dice.") = 0;
    TF_SPARSE(int, max_hd, "The most Hit Dice.") = limits::number;
    TF_SPARSE(Proviso, proviso, "A further test.") = Proviso::none;
    TF_SPARSE(std::optional<Element>, unless_immune_to, "Those immune to this element are spared.");
};

struct Range {
    TF_RECORD(Range, "How far a power reaches.");
    TF_DEFAULTED(int, feet, "In feet.", .min = 0, .limit = limits::number) = 0;
    TF_SPARSE(int, per_level, "Added for each level of the caster.", .min = 0, .max = 10'000) = 0;
    TF_SPARSE(bool, touch, "By touch: five feet, from the front rank.") = false;

    int at(int level) const { return touch ? 5 : feet + per_level * level; }
};

struct Volley {
    TF_RECORD(Volley, "How many missiles a caster has.");
    TF_DEFAULTED(int, base, "At the first level.", .min = 1, .max = 20) = 1;
    TF_DEFAULTED(int, step, "So many more are gained at a time.", .min = 0, .max = 20) = 2;
    TF_DEFAULTED(int, per_levels, "They are gained for each so many levels.", .min = 1) = 5;

    int at(int level) const { return base + step * ((level - 1) / per_levels); }
};

struct Conjuring {
    TF_RECORD(Conjuring, "The terms on which a power's creatures come.");
    TF_FIELD(std::vector<Id>, kinds, "Monsters, of which the dice choose one for all.", .min_size = 1);
    TF_SPARSE(bool, concentration, "They turn on a master who stops concentrating.") = false;
    TF_SPARSE(std::optional<int>, days, "An item's serves only its first user, for so many days or until it dies.",
              .min = 1, .limit = limits::number);
};

struct Oracle {
    TF_RECORD(Oracle, "How far a power that answers questions can be trusted. Each is a percentage.");
    TF_SPARSE(int, ignorance, "That it does not know an answer.", .min = 0, .max = 100) = 0;
    TF_SPARSE(int, truth, "That an answer is true.", .min = 0, .max = 100) = 100;
    TF_SPARSE(int, madness, "That the caster goes mad, for a week for each question allowed.", .min = 0,
              .max = 100) = 0;
};

/// One mode of a spell, or one use of an item.
struct Power {
    TF_RECORD(Power, "One mode of a spell, or one use of an item.");
    TF_DEFAULTED(Text, mode, "Its name in commands. An item's only power has none.");
    TF_SPARSE(Text, label, "Its name in menus, if not that.");
    TF_SPARSE(bool, reversed, "It belongs to the spell's reversed form.") = false;
    TF_DEFAULTED(Deed, deed, "What it does.") = Deed::referee;
    TF_SPARSE(Text, like, "It is this spell's mode of the same name, or its first, and takes the rest from there.");

    TF_DEFAULTED(Aim, aim, "How it finds its targets.") = Aim::any;
    TF_SPARSE(bool, cells, "A cell may be a target.") = false;
    TF_SPARSE(bool, items, "An item that the party carries may be a target.") = false;
    TF_SPARSE(bool, on_weapon,
              "Its effect lies on a weapon: one that is named, or the one in a member's hand.") = false;
    TF_SPARSE(bool, out_of_melee, "Those who are in melee already are not affected.") = false;
    TF_SPARSE(bool, includes_user, "Its user is affected, named or not.") = false;
    TF_SPARSE(std::optional<Amount>, count, "How many targets or Hit Dice; absent for the caster's level.");
    TF_SPARSE(Volley, volley, "How many missiles.");
    TF_SPARSE(int, span, "An area's extent in feet. For a teleport, how far it goes at no risk.", .min = 0,
              .limit = limits::number) = 0;
    TF_SPARSE(bool, cone, "The area starts at the caster.") = false;
    TF_SPARSE(int, cone_width, "On a grid, that cone's width at its far end.", .min = 0, .max = 1'000) = 30;
    TF_SPARSE(AreaShape, shape, "On a grid, the shape of any other area.") = AreaShape::cube;
    TF_SPARSE(std::optional<Range>, range, "A spell's own range unless given.");
    TF_SPARSE(int, beyond, "Those this near or nearer are not affected.") = 0;
    TF_SPARSE(Affects, affects, "Whom it can affect.");

    TF_SPARSE(bool, attack_roll, "In battle it must first hit.") = false;
    TF_SPARSE(std::optional<SaveCategory>, save, "The save against it.");
    TF_SPARSE(int, save_modifier, "Added to that save.", .min = -99, .max = 99) = 0;
    TF_SPARSE(bool, half, "A save halves the damage.") = false;

    TF_SPARSE(std::optional<Amount>, dice, "Damage, healing, or what the effect counts.");
    TF_SPARSE(bool, dice_per_level, "Those dice are rolled once for each level of the caster.") = false;
    TF_SPARSE(std::optional<Element>, element, "Its element.");
    TF_SPARSE(bool, destroys_gear, "A death by it destroys equipment.") = false;
    TF_SPARSE(bool, permanent, "A death by it cannot be undone, nor its effect dispelled.") = false;
    TF_SPARSE(bool, curse, "A scarab cancels it.") = false;
    TF_SPARSE(Conditions, cures, "The conditions that it lifts.");
    TF_SPARSE(Marks, cancels, "It releases the effects that have these marks.");
    TF_SPARSE(std::vector<Text>, ends, "It releases the effects of these kinds.");
    TF_SPARSE(std::vector<DiceExpr>, bands, "How many a ward bars, of 1-3, 4-5 and more Hit Dice.");
    TF_SPARSE(std::vector<Id>, classes, "The classes that a new body may have; an empty id is the old one.");

    TF_SPARSE(std::optional<Conjuring>, summons, "The monsters that it calls or raises, or that a new body may be.");
    TF_SPARSE(Oracle, oracle, "How it answers.");
    TF_SPARSE(bool, pacifies, "Those whom it charms only stand still, and do not follow.") = false;
    TF_SPARSE(std::optional<EffectSpec>, effect, "What it attaches. If it also harms, the save is against this alone.");
    TF_SPARSE(std::vector<Modifier>, modifiers, "That effect's modifiers.");
    TF_SPARSE(std::optional<Duration>, duration, "A spell's own duration unless given.");
    TF_SPARSE(std::optional<Duration>, duration_on_cell, "The duration on a cell, if that differs.");
    TF_SPARSE(std::optional<Duration>, duration_in_battle, "The duration in battle, if that differs.");
    TF_SPARSE(bool, endless, "It has no end, whatever the spell's duration.") = false;
    TF_SPARSE(bool, grows, "Each level after the first adds 1 to those modifiers.") = false;
    TF_SPARSE(bool, dismissible, "Its caster can end it at will.") = false;
    TF_SPARSE(bool, drops_gear, "All that its user carries falls to the floor.") = false;

    TF_SPARSE(bool, takes_a_turn, "A turn passes as it works.") = false;
    TF_SPARSE(bool, noisy, "It draws wandering monsters.") = false;
    TF_SPARSE(int, backfires_in_six, "The chance that a sense warns those whom it sought.") = 0;
    TF_SPARSE(int, times, "An item's uses in each period.") = 0;
    TF_SPARSE(std::optional<Duration>, every, "That period, or the wait before a spell can be cast again.");
    TF_SPARSE(bool, daily_for_each, "An item serves each target once a day.") = false;
    TF_SPARSE(std::optional<int>, in_all, "How many creatures an item can ever affect, or wishes grant.");
    TF_SPARSE(bool, sacrifice, "It destroys the item, and works at a level for each charge that was left.") = false;
    TF_SPARSE(std::optional<int>, at_once, "How many Hit Dice can bear its effect at one time.");
    TF_SPARSE(bool, tactical, "A monster that casts may know it.") = false;
    TF_SPARSE(int, level, "The caster level at which an item works.", .min = 1, .max = 99) = 1;

    bool for_the_referee() const { return deed == Deed::referee; }
};

struct Spell {
    TF_RECORD(Spell, "A spell.");
    TF_FIELD(Id, id, "Unique among spells.");
    TF_FIELD(Text, name, "Its name.");
    TF_SPARSE(std::optional<Text>, reversed_name, "The name of its reverse, if it has one.");
    TF_FIELD(SpellList, list, "Whose spell it is.");
    TF_SPARSE(Id, own_list, "A list that the book lacks. Only the classes that name it have the spell.");
    TF_SPARSE(bool, rolled, "It turns up on scrolls that are rolled, and among the spells of NPCs.") = true;
    TF_FIELD(int, level, "Its level.", .min = 1, .max = 6);
    TF_SPARSE(std::optional<Range>, range, "Absent if it stays with the caster.");
    TF_SPARSE(std::optional<Duration>, duration, "Absent if it is instant, permanent or held by concentration.");
    TF_SPARSE(bool, outdoors, "It works only in the open, but for what is left to the referee.") = false;
    TF_SPARSE(EnumSet<Terrain>, terrains, "And there, only on these.");
    TF_DEFAULTED(Text, summary, "What it does, in a line.");
    TF_DEFAULTED(std::vector<Power>, modes, "The ways to cast it.");

    TF_SPARSE(std::vector<MonsterTemplate>, conjured_monsters, "Those that are met only by its means.");

    const Power* mode(const Text& mode, bool reversed) const;
    Id list_name() const { return own_list.empty() ? Id(name_of(list)) : own_list; }
    /// The lowest level of a caster who has it, which is the level at which a scroll casts it.
    int lowest_caster_level() const;
};

}  // namespace tenfoot
