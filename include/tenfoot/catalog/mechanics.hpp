#pragma once

#include <variant>

#include "tenfoot/detail/catalog/terrain.hpp"
#include "tenfoot/detail/catalog/vocabulary.hpp"

/// The closed vocabulary of monsters' abilities. Each record is the `params` of the ability whose `tag` begins its
/// description, and the manual's reference is made from them. A new monster is new data, not new code.
namespace tenfoot {

struct MonsterTemplate;

/// What a monster can inflict. Its condition and duration are in `core/afflictions`.
TF_ENUM(Affliction, paralysis, terror, petrification, poison, choking, sickness, dancing, blindness, unconscious,
        mummy_rot, rat_fever, lycanthropy, charm, fear, strength_drain, stench, blisters, stunned, prone, swarmed,
        stinger, slime);
TF_ENUM(Spared, elf, larger_than_ogre);
TF_ENUM(DrainedXp, halfway, level_minimum);
TF_ENUM(Corroded, metal, armour, leather);
TF_ENUM(ToHitWhen, always, first, claw_hit, daylight, continual_light);
TF_ENUM(BreathShape, cone, line, cloud, single);
TF_ENUM(SplitHow, bud, divide);
TF_ENUM(Provoker, any, metal, ordinary_metal, not_blunt);
TF_ENUM(Retaliation, corrode, spores, burn, trap_weapon);
TF_ENUM(MoraleWhen, burned, melee, pack, led, flighty);
TF_ENUM(ShriekWhen, encounter, battle);
TF_ENUM(Exposed, anyone, airborne, grounded, frosty);
TF_ENUM(Prey, wounded, tall, metal_clad);
TF_ENUM(Variant, young, old, huge, venomous, fiery);
/// A lair has company only if its key asks for a `retinue`.
TF_ENUM(Met, anywhere, wandering, in_lair);
TF_ENUM(Persuasion, words, gold, threats);
TF_ENUM(Bane, wolfsbane, garlic, holy_symbol, fire);

namespace mechanic {

// On a hit.

struct Rider {
    TF_RECORD(Rider, "rider: a hit also inflicts an affliction.");
    TF_FIELD(Affliction, affliction, "What it inflicts.");
    TF_SPARSE(std::optional<SaveCategory>, save, "The save that avoids it.");
    TF_SPARSE(EnumSet<Spared>, spares, "Who is unaffected.");
    TF_SPARSE(std::optional<int>, spares_level, "Those of this level and up are unaffected.", .min = 1);
    TF_SPARSE(std::optional<int>, one_in, "It applies only on a 1 on this die.", .min = 1, .max = 100);
    TF_SPARSE(std::optional<Amount>, duration, "Replaces the affliction's own duration.");
    TF_SPARSE(TimeUnit, unit, "The unit of that duration.") = TimeUnit::round;
    TF_SPARSE(std::optional<int>, against_ac, "The attack is rolled against this AC.", .min = -99, .max = 99);
    TF_SPARSE(bool, once, "The attack can be made once a fight.") = false;
};

struct Poison {
    TF_RECORD(Poison, "poison: a hit kills unless the victim saves.");
    TF_SPARSE(std::optional<Amount>, onset, "How long the victim lives; absent for death at once.");
    TF_SPARSE(TimeUnit, onset_unit, "The unit of the onset.") = TimeUnit::turn;
    TF_SPARSE(int, modifier, "Added to the save.", .min = -99, .max = 99) = 0;
};

struct EnergyDrain {
    TF_RECORD(EnergyDrain, "energy_drain: a hit takes levels.");
    TF_DEFAULTED(int, levels, "How many.", .min = 1, .max = 99) = 1;
    TF_DEFAULTED(DrainedXp, xp, "Where the victim's XP ends.") = DrainedXp::halfway;
};

struct Hold {
    TF_RECORD(Hold, "hold: after a hit it hangs on, and hits without a roll.");
    TF_FIELD(Amount, damage, "Dealt on each later turn.");
    TF_SPARSE(bool, at_once, "Dealt on the first hit too.") = false;
    TF_SPARSE(int, attack_modifier, "Added to the victim's attacks, for each holder.", .min = -99, .max = 0) = 0;
    TF_SPARSE(bool, sated, "It makes off once its victim is dead.") = false;
};

struct Swallow {
    TF_RECORD(Swallow, "swallow: a high roll swallows the victim.");
    TF_FIELD(int, natural, "The least die that swallows.", .min = 1, .max = 20);
    TF_SPARSE(std::optional<int>, margin, "Beating the needed total by this swallows too.", .min = 0, .max = 99);
    TF_FIELD(Amount, damage, "Dealt each round inside.");
    TF_SPARSE(bool, small, "Only the small can be swallowed.") = false;
    TF_SPARSE(bool, paralyses, "The victim saves against death, or is paralysed.") = false;
    TF_SPARSE(std::optional<int>, drowns_in, "The rounds that the victim lives inside.", .min = 1, .max = 1'000);
    TF_SPARSE(std::optional<int>, inside_ac, "Its armour class from within, if that differs.", .min = -99, .max = 99);
    TF_SPARSE(std::optional<int>, heaviest_weapon, "In coins, the most that there is room to wield inside.", .min = 0);
};

struct Corrode {
    TF_RECORD(Corrode, "corrode: a hit ruins armour or a weapon.");
    TF_FIELD(Corroded, what, "What it eats.");
};

struct Scorch {
    TF_RECORD(Scorch, "scorch: a hit deals a second roll of damage.");
    TF_FIELD(Amount, damage, "The second roll.");
    TF_SPARSE(std::optional<Element>, element, "Its element.");
    TF_SPARSE(Exposed, against, "Who suffers it.") = Exposed::anyone;
};

struct DiesStinging {
    TF_RECORD(DiesStinging, "dies_stinging: it leaves its sting in the victim, and dies.");
};

struct Infect {
    TF_RECORD(Infect, "infect: its wounds pass on lycanthropy.");
};

using OnHit = std::variant<Rider, Poison, EnergyDrain, Hold, Swallow, Corrode, Scorch, DiesStinging, Infect>;

// Attacking.

struct Charge {
    TF_RECORD(Charge, "charge: if the battle began at 60 feet or more, its first blow deals double.");
};

struct Swoop {
    TF_RECORD(Swoop, "swoop: in the open, its first blow deals double to a party that it has surprised.");
};

struct Rides {
    TF_RECORD(Rides, "rides: in the open it is mounted, and has the rate of what it rides.");
    TF_DEFAULTED(Id, steed, "That monster.") = "riding_horse";
    TF_SPARSE(Id, in_desert, "What it rides there, if that differs.");
    TF_SPARSE(bool, lances, "It charges, on a steed that will.") = false;
};

struct BearsRider {
    TF_RECORD(BearsRider, "bears_rider: as a follower it can carry a human, whatever its Hit Dice.");
};

struct ShunsDaylight {
    TF_RECORD(ShunsDaylight, "shuns_daylight: it wanders in the open only by night.");
};

struct Trample {
    TF_RECORD(Trample, "trample: three times in four it uses its trampling routine, at +4.");
};

struct Heads {
    TF_RECORD(Heads, "heads: it loses a bite for each 8 hit points lost.");
};

struct SparesHelpless {
    TF_RECORD(SparesHelpless, "spares_helpless: it attacks the helpless only when it can reach no one else.");
};

struct Devour {
    TF_RECORD(Devour, "devour: when no member can act, it kills one who is paralysed.");
};

struct Blink {
    TF_RECORD(Blink, "blink: it strikes from any distance, and leaps away if its side acted first.");
};

struct Hug {
    TF_RECORD(Hug, "hug: more damage when both claws hit.");
    TF_FIELD(Amount, damage, "The hug's damage.");
};

struct ToHit {
    TF_RECORD(ToHit, "to_hit: a modifier to its attack rolls.");
    TF_FIELD(int, n, "The modifier.", .min = -99, .max = 99);
    TF_SPARSE(ToHitWhen, when, "When it applies.") = ToHitWhen::always;
};

struct Pack {
    TF_RECORD(Pack, "pack: only one in so many acts.");
    TF_FIELD(int, n, "How many make a pack.", .min = 1, .max = limits::monsters);
    TF_SPARSE(std::optional<Affliction>, affliction, "A full pack inflicts this in place of attacking.");
};

struct Breath {
    TF_RECORD(Breath, "breath: a breath weapon.");
    TF_DEFAULTED(BreathShape, shape, "What it covers.") = BreathShape::cloud;
    TF_SPARSE(std::optional<int>, feet, "How far it reaches.", .min = 0, .limit = limits::number);
    TF_SPARSE(std::optional<int>, span_feet, "How deep it covers, if not its reach.", .min = 0,
              .limit = limits::number);
    TF_SPARSE(std::optional<int>, wide_feet, "On a grid; by default 30 for a cone and 40 for a cloud.", .min = 0,
              .max = 1'000);
    TF_SPARSE(std::optional<int>, uses, "Uses a day.", .min = 0);
    TF_SPARSE(std::optional<int>, in_six, "The chance that it breathes each round.", .min = 0, .max = 6);
    TF_SPARSE(std::optional<Amount>, damage, "Absent for the monster's present hit points.");
    TF_SPARSE(bool, death, "A failed save kills.") = false;
    TF_SPARSE(std::optional<Affliction>, affliction, "Inflicted in place of damage.");
    TF_SPARSE(std::optional<Element>, element, "Its element.");
    TF_SPARSE(bool, with_blows, "It replaces only the last attack of its first routine.") = false;
};

struct OtherBreath {
    TF_RECORD(OtherBreath, "other_breath: half the time that this would reach, its breath takes this form.");
    TF_FIELD(BreathShape, shape, "What it covers.");
    TF_FIELD(int, feet, "How far it reaches.", .min = 0, .limit = limits::number);
    TF_FIELD(Element, element, "Its element.");
};

struct LateBlow {
    TF_RECORD(LateBlow, "late_blow: the last attack of its routine waits for the end of the round.");
};

struct Prefers {
    TF_RECORD(Prefers, "prefers: of those whom it can reach, it goes for these.");
    TF_FIELD(Prey, prey, "Which.");
};

struct Skittish {
    TF_RECORD(Skittish, "skittish: under monster_tactics, once wounded it bolts or jumps at someone, at even odds.");
};

struct Timid {
    TF_RECORD(Timid, "timid: under monster_tactics, it runs from a fight.");
    TF_SPARSE(std::optional<int>, but_one_in, "Of three or more, the first of each so many stays.", .min = 2);
};

struct Stampede {
    TF_RECORD(Stampede, "stampede: under monster_tactics, three rounds in four a herd tramples the front rank, at +4.");
    TF_DEFAULTED(int, band, "The least herd that does.", .min = 1) = 20;
    TF_DEFAULTED(Amount, damage, "The damage.") = { d20 };
};

struct CallsHelp {
    TF_RECORD(CallsHelp, "calls_help: under monster_tactics, once in a battle in which it is hurt, it summons others.");
    TF_DEFAULTED(std::vector<Id>, kinds, "One of these is drawn.");
    TF_DEFAULTED(std::vector<Amount>, numbers, "How many come, for each of those kinds; or else one.", .limit = 100);
    TF_SPARSE(bool, each, "So many come for each of the group, and not for the whole.") = false;
    TF_DEFAULTED(Amount, rounds, "How long they take.", .limit = 100) = { d4 };
    TF_SPARSE(EnumSet<Terrain>, terrains, "They come only in the open, on these.");
};

struct Gaze {
    TF_RECORD(Gaze, "gaze: meeting its eyes petrifies.");
    TF_SPARSE(bool, opening, "A surprised party meets them at once.") = false;
    TF_SPARSE(bool, afar, "It works on all who can see it, and not only in melee.") = false;
};

struct Presence {
    TF_RECORD(Presence, "presence: everyone saves once a fight.");
    TF_FIELD(Affliction, affliction, "What it inflicts.");
    TF_FIELD(SaveCategory, save, "The save that avoids it.");
    TF_SPARSE(std::optional<int>, feet, "How near it must be.", .min = 0);
};

struct Aura {
    TF_RECORD(Aura, "aura: it hurts all who are near, each turn.");
    TF_FIELD(int, feet, "How near.", .min = 0);
    TF_FIELD(Amount, damage, "The damage.");
    TF_SPARSE(std::optional<Amount>, unarmoured_damage, "The damage to someone without armour, if that differs.");
    TF_SPARSE(std::optional<Element>, element, "Its element.");
    TF_SPARSE(bool, beaten_off, "Whoever attacks in that round takes half.") = false;
};

struct Charm {
    TF_RECORD(Charm, "charm: a routine that charms, with no attack roll.");
    TF_SPARSE(int, modifier, "Added to the save.", .min = -99, .max = 99) = 0;
    TF_SPARSE(std::optional<int>, uses, "Uses a day.", .min = 0);
    TF_SPARSE(int, one_per, "One monster in each full so many can do it.", .min = 1, .max = limits::monsters) = 1;
};

struct Ranged {
    TF_RECORD(Ranged, "ranged: under monster_tactics it uses its missile routine.");
    TF_FIELD(int, feet, "How far it carries.", .min = 0);
    TF_SPARSE(std::optional<int>, uses, "Uses a day.", .min = 0);
    TF_SPARSE(std::optional<int>, regrows_in, "Days to regain one use, if a day does not restore all.", .min = 1);
};

struct Spells {
    TF_RECORD(Spells, "spells: under monster_tactics it may cast.");
    TF_FIELD(int, percent, "The chance that it is a caster.", .min = 0, .max = 100);
    TF_FIELD(std::vector<int>, slots, "Spells of each level, from the first.", .min = 0, .max = 20);
};

// Defences and the encounter.

struct UsesFire {
    TF_RECORD(UsesFire, "uses_fire: it counts as a creature of fire.");
};

struct Elusive {
    TF_RECORD(Elusive, "elusive: it is hard to hit or to enchant.");
    TF_SPARSE(int, to_hit, "Added to attacks on it.", .min = -99, .max = 99) = 0;
    TF_SPARSE(int, saves, "Added to its saves.", .min = -99, .max = 99) = 0;
    TF_SPARSE(std::optional<SaveCategory>, category, "The only saves that gain.");
    TF_SPARSE(bool, unseen, "It cannot be attacked in the first round.") = false;
};

struct Regeneration {
    TF_RECORD(Regeneration, "regeneration: it heals each round.");
    TF_FIELD(int, per_round, "Hit points a round.", .min = 1, .limit = limits::number);
    TF_SPARSE(int, delay, "Rounds after a wound before it starts.", .min = 0) = 0;
    TF_SPARSE(EnumSet<Element>, blocked_by, "Wounds that it cannot heal.");
    TF_SPARSE(std::optional<Amount>, revive, "Rounds after which it rises from death.");
};

struct Split {
    TF_RECORD(Split, "split: a blow that does not harm it makes more of it.");
    TF_FIELD(Id, into, "The id of the offspring, whose stat block is derived from the parent's.");
    TF_FIELD(DiceExpr, damage, "The offspring's damage.");
    TF_FIELD(SplitHow, how, "Whether it buds one, or divides.");

    const MonsterTemplate* offspring = nullptr;
};

struct Retaliate {
    TF_RECORD(Retaliate, "retaliate: hitting it in melee has a price.");
    TF_FIELD(Provoker, weapon, "Which weapons provoke it.");
    TF_FIELD(Retaliation, result, "What happens.");
    TF_SPARSE(std::optional<Amount>, damage, "The damage of spores or a burn.");
};

struct Surprise {
    TF_RECORD(Surprise, "surprise: it surprises more often.");
    TF_FIELD(int, n, "The chance in six.", .min = 0, .max = 6);
    TF_SPARSE(bool, unseen, "Seeing the invisible cancels it.") = false;
    TF_SPARSE(bool, by_habit, "It counts only under monster_tactics.") = false;
    TF_SPARSE(EnumSet<Terrain>, terrains, "It counts only in the open, on these.");
};

struct HardToSurprise {
    TF_RECORD(HardToSurprise, "hard_to_surprise: it is surprised less often.");
    TF_FIELD(int, n, "The chance in six.", .min = 0, .max = 6);
};

struct DropsOnPrey {
    TF_RECORD(DropsOnPrey, "drops_on_prey: under monster_tactics, a party that it surprises is already in its reach.");
};

struct FoundAsleep {
    TF_RECORD(FoundAsleep,
              "found_asleep: under monster_tactics it may be asleep, and lose a round in which it is hit at +2.");
    TF_FIELD(int, percent, "The chance, unless it is wandering or has been warned.", .min = 0, .max = 100);
};

struct Temper {
    TF_RECORD(Temper, "temper: under monster_tactics, how it takes to a party.");
    TF_SPARSE(std::optional<Reaction>, stance, "Its attitude, in place of a reaction roll.");
    TF_SPARSE(std::optional<Text>, race, "That applies only if a living member is of this race.");
    TF_SPARSE(bool, at_home, "That applies only where it is keyed.") = false;
    TF_SPARSE(Reaction, at_worst, "No reaction roll gives worse.") = Reaction::attacks;
    TF_SPARSE(Reaction, at_best, "No reaction roll gives better.") = Reaction::friendly;
    TF_SPARSE(int, to_anyone, "Added to its reaction.", .min = -12, .max = 12) = 0;
    TF_SPARSE(int, to_fire, "Added to its reaction to a party that bears a flame.", .min = -12, .max = 12) = 0;
    TF_SPARSE(int, to_lawful, "Added to its reaction to the lawful.", .min = -12, .max = 12) = 0;
    TF_SPARSE(int, to_neutral, "Added to its reaction to the neutral.", .min = -12, .max = 12) = 0;
    TF_SPARSE(int, to_chaotic, "Added to its reaction to the chaotic.", .min = -12, .max = 12) = 0;
    TF_SPARSE(bool, chases, "It pursues a party that runs while it is still uncertain.") = false;
};

struct Hates {
    TF_RECORD(Hates,
              "hates: under monster_tactics, it attacks a party that has one of these, and goes for them first.");
    TF_DEFAULTED(std::vector<Id>, kinds, "Their ids.");
};

struct FrightensBeasts {
    TF_RECORD(FrightensBeasts,
              "frightens_beasts: under monster_tactics, the party's animals are afraid when they meet it.");
};

struct ServesSubdued {
    TF_RECORD(ServesSubdued,
              "serves_subdued: under monster_tactics, it follows whoever subdues it, to be sold in town.");
    TF_DEFAULTED(Amount, gp_per_hp, "The price.", .limit = 10'000) = { {1, 10, 0, 100} };
};

struct Relentless {
    TF_RECORD(Relentless, "relentless: under monster_tactics, no bait stops its pursuit.");
    TF_SPARSE(bool, once_hurt, "Only once it is wounded.") = false;
};

struct BloodFrenzy {
    TF_RECORD(BloodFrenzy, "blood_frenzy: under monster_tactics, what it does while anyone there is wounded.");
    TF_SPARSE(bool, attacks, "It attacks on sight.") = false;
    TF_SPARSE(bool, fearless, "It never tests its morale.") = false;
};

struct SwayedBy {
    TF_RECORD(SwayedBy, "swayed_by: under monster_tactics, one kind of parley does better with it.");
    TF_DEFAULTED(Persuasion, by, "Which. Threats do nothing more while it is led.") = Persuasion::words;
    TF_DEFAULTED(int, n, "By how much.", .min = -12, .max = 12) = 2;
    TF_SPARSE(bool, listens, "No reaction roll makes it attack at once.") = false;
};

struct BeastTongue {
    TF_RECORD(BeastTongue, "beast_tongue: though it thinks, only those who speak with animals can talk to it.");
};

struct HasDisguise {
    TF_RECORD(HasDisguise,
              "has_disguise: it can pass for a human stranger, whose id is disguised_ and its own, until battle.");
    TF_DEFAULTED(int, in_six, "Under monster_tactics, the chance that wanderers do.", .min = 0, .max = 6) = 2;
};

struct SwiftForm {
    TF_RECORD(SwiftForm, "swift_form: under monster_tactics, it has a faster way to run.");
    TF_DEFAULTED(int, rate_feet, "Feet a round.", .min = 0, .limit = limits::number) = 0;
    TF_SPARSE(bool, pursues, "It gives chase so too.") = false;
};

struct TurnsToMist {
    TF_RECORD(TurnsToMist, "turns_to_mist: under monster_tactics, at 0 hit points it is routed and not slain.");
};

struct HasCoffin {
    TF_RECORD(HasCoffin, "has_coffin: after turning to mist it comes back whole, unless it was wandering.");
    TF_DEFAULTED(int, days, "After how long.", .min = 1, .max = 1'000) = 1;
};

struct DiesByStake {
    TF_RECORD(DiesByStake, "dies_by_stake: victors who have stakes follow its mist home, and end it there.");
};

struct SensesUnseen {
    TF_RECORD(SensesUnseen, "senses_unseen: it can attack the invisible.");
    TF_DEFAULTED(int, feet, "Within how far.", .min = 0) = 60;
    TF_DEFAULTED(int, percent, "The chance each round.", .min = 0, .max = 100) = 100;
    TF_SPARSE(bool, by_ear, "Images do not fool it, but silence leaves it unable to attack.") = false;
    TF_SPARSE(std::optional<int>, groping, "In silence it fights on, this much worse in attacks and armour class.",
              .min = 0, .max = 99);
};

struct VulnerableTo {
    TF_RECORD(VulnerableTo, "vulnerable_to: one element hurts it more.");
    TF_FIELD(Element, element, "Which.");
    TF_SPARSE(int, saves, "Added to its saves against that.", .min = -99, .max = 0) = 0;
    TF_SPARSE(int, per_die, "Added to each die of damage.", .min = 0, .max = 99) = 0;
};

struct Shuns {
    TF_RECORD(Shuns, "shuns: ordinary things keep it off, or drive it away.");
    TF_FIELD(EnumSet<Bane>, banes, "Which.");
};

struct Vanishes {
    TF_RECORD(Vanishes, "vanishes: when its morale fails it is gone at once.");
};

struct Initiative {
    TF_RECORD(Initiative, "initiative: a modifier to its side's roll. The first that applies counts.");
    TF_FIELD(int, n, "The modifier.", .min = -99, .max = 99);
    TF_SPARSE(std::optional<int>, rounds, "It applies up to this round.", .min = 1);
};

struct Morale {
    TF_RECORD(Morale, "morale: another score applies at times.");
    TF_FIELD(int, score, "The score.", .min = 2, .max = 12);
    TF_FIELD(MoraleWhen, when, "When it applies.");
};

struct Leader {
    TF_RECORD(Leader, "leader: it steadies another kind of monster.");
    TF_FIELD(Id, of, "The template id of those it leads.");
};

struct HasChief {
    TF_RECORD(HasChief, "has_chief: a stronger one of its kind, which can be keyed or spawned by an id of its own.");
    TF_FIELD(Id, id, "Its id. A monster that is given this id in full takes its place.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(int, hit_dice, "Its Hit Dice, from which its attacks, saves and XP follow.", .min = 1, .max = 99);
    TF_SPARSE(int, plus, "Added to them.", .min = 0, .max = 99) = 0;
    TF_SPARSE(std::optional<Amount>, hit_points, "In place of rolling those.", .limit = limits::number);
    TF_SPARSE(int, damage, "Added to its damage.", .min = 0, .max = 99) = 0;
    TF_SPARSE(std::optional<int>, ac, "Its armour class, if that differs.", .min = -99, .max = 99);
    TF_SPARSE(std::optional<int>, morale, "Its morale, if that differs.", .min = 2, .max = 12);
    TF_SPARSE(std::optional<int>, rate_feet, "Its rate, if that differs.", .min = 0, .max = 1'000);
    TF_SPARSE(Id, steed, "What it rides in the open, with a lance.");
    TF_SPARSE(Text, looks, "What the players are told on seeing it, if that differs.");
    TF_SPARSE(bool, leads, "It steadies the rest, as a leader.") = true;
    TF_SPARSE(std::vector<Text>, lacks, "The tags of the abilities that it does not share.");
    TF_SPARSE(std::optional<int>, band, "Under monster_tactics, it is one of any wandering band so large.", .min = 2);
    TF_SPARSE(std::optional<Amount>, in_lair, "How many a lair's retinue has.", .limit = 100);
};

struct HasVariants {
    TF_RECORD(HasVariants, "has_variants: other forms of it, whose ids are the form, an underscore and its own.");
    TF_DEFAULTED(EnumSet<Variant>, forms, "Which.");
    TF_DEFAULTED(int, in_six, "Under monster_tactics, the chance that wanderers are one.", .min = 0, .max = 6) = 1;
};

struct HasMales {
    TF_RECORD(HasMales, "has_males: under monster_tactics, some of three or more wanderers are sturdier.");
    TF_DEFAULTED(int, one_in, "The first of each so many.", .min = 1) = 4;
    TF_DEFAULTED(Amount, hit_points, "How many more they have.", .limit = 100) = { d4 };
};

struct HasCompany {
    TF_RECORD(HasCompany, "has_company: guardians, pets or mounts of another kind, as a group of their own.");
    TF_DEFAULTED(Id, kind, "Their id.");
    TF_DEFAULTED(Amount, number, "How many.", .limit = 100) = { DiceExpr::fixed(1) };
    TF_SPARSE(Met, met, "Where. Wanderers have them under monster_tactics.") = Met::anywhere;
    TF_SPARSE(int, percent, "The chance of any.", .min = 0, .max = 100) = 100;
    TF_SPARSE(std::optional<int>, per, "That number comes for each so many of the band.", .min = 1);
    TF_SPARSE(int, in_six, "The chance, for each of those.", .min = 0, .max = 6) = 6;
    TF_SPARSE(Id, else_kind, "Who comes if the percentage fails.");
    TF_SPARSE(std::optional<Amount>, else_number, "How many of those, if that differs.", .limit = 100);
};

struct HasEscort {
    TF_RECORD(HasEscort, "has_escort: an adventurer leads the band.");
    TF_FIELD(Id, class_id, "Their class.");
    TF_FIELD(std::vector<int>, levels, "One of these is drawn.", .min = 1, .max = 99, .min_size = 1);
    TF_SPARSE(int, band, "The least band that has one.", .min = 1) = 1;
    TF_SPARSE(int, percent, "The chance that it does.", .min = 0, .max = 100) = 100;
    TF_SPARSE(bool, magic, "They may own magic items, as an expert adventurer does.") = false;
    TF_SPARSE(Met, met, "Where. Wanderers have one under monster_tactics.") = Met::anywhere;
};

struct HasTrophy {
    TF_RECORD(HasTrophy, "has_trophy: under monster_tactics, its body yields something to sell.");
    TF_DEFAULTED(Text, name, "What it is called.") = "Trophy";
    TF_DEFAULTED(int, count, "How many.", .min = 1, .max = 20) = 1;
    TF_DEFAULTED(Amount, gp, "The worth of each.", .limit = limits::number);
    TF_DEFAULTED(int, weight_coins, "The weight of each.", .min = 0, .limit = limits::number) = 100;
};

struct HasGold {
    TF_RECORD(HasGold, "has_gold: gold besides its treasure types.");
    TF_FIELD(Amount, gp, "How much.", .limit = limits::number);
    TF_SPARSE(int, percent, "The chance of it.", .min = 0, .max = 100) = 100;
    TF_SPARSE(bool, in_lair, "It lies in the hoard. Otherwise each that wanders carries so much.") = false;
};

struct Shriek {
    TF_RECORD(Shriek, "shriek: its noise may bring wanderers.");
    TF_FIELD(int, percent, "The chance each round.", .min = 0, .max = 100);
    TF_FIELD(Amount, rounds, "How long it goes on.", .limit = 100);
    TF_DEFAULTED(ShriekWhen, when, "What sets it off.") = ShriekWhen::encounter;
};

}  // namespace mechanic

/// Every ability but those that follow a hit, by its tag. A monster may have several of one that is kept in a vector.
// clang-format off
#define TF_MECHANICS(X) \
    X(std::optional<mechanic::Charge>, charge) \
    X(std::optional<mechanic::Swoop>, swoop) \
    X(std::optional<mechanic::Rides>, rides) \
    X(std::optional<mechanic::BearsRider>, bears_rider) \
    X(std::optional<mechanic::ShunsDaylight>, shuns_daylight) \
    X(std::optional<mechanic::Trample>, trample) \
    X(std::optional<mechanic::Heads>, heads) \
    X(std::optional<mechanic::SparesHelpless>, spares_helpless) \
    X(std::optional<mechanic::Devour>, devour) \
    X(std::optional<mechanic::Blink>, blink) \
    X(std::optional<mechanic::UsesFire>, uses_fire) \
    X(std::optional<mechanic::Hug>, hug) \
    X(std::optional<mechanic::Pack>, pack) \
    X(std::optional<mechanic::Breath>, breath) \
    X(std::optional<mechanic::Gaze>, gaze) \
    X(std::optional<mechanic::Presence>, presence) \
    X(std::optional<mechanic::Aura>, aura) \
    X(std::optional<mechanic::Charm>, charm) \
    X(std::optional<mechanic::Ranged>, ranged) \
    X(std::optional<mechanic::Spells>, spells) \
    X(std::optional<mechanic::Elusive>, elusive) \
    X(std::optional<mechanic::Regeneration>, regeneration) \
    X(std::optional<mechanic::Split>, split) \
    X(std::optional<mechanic::Retaliate>, retaliate) \
    X(std::optional<mechanic::Surprise>, surprise) \
    X(std::optional<mechanic::Morale>, morale) \
    X(std::optional<mechanic::Shriek>, shriek) \
    X(std::optional<mechanic::OtherBreath>, other_breath) \
    X(std::optional<mechanic::LateBlow>, late_blow) \
    X(std::optional<mechanic::Prefers>, prefers) \
    X(std::optional<mechanic::Skittish>, skittish) \
    X(std::optional<mechanic::HardToSurprise>, hard_to_surprise) \
    X(std::optional<mechanic::DropsOnPrey>, drops_on_prey) \
    X(std::optional<mechanic::FoundAsleep>, found_asleep) \
    X(std::optional<mechanic::Temper>, temper) \
    X(std::optional<mechanic::SensesUnseen>, senses_unseen) \
    X(std::optional<mechanic::VulnerableTo>, vulnerable_to) \
    X(std::optional<mechanic::Shuns>, shuns) \
    X(std::optional<mechanic::Vanishes>, vanishes) \
    X(std::optional<mechanic::Timid>, timid) \
    X(std::optional<mechanic::Stampede>, stampede) \
    X(std::optional<mechanic::CallsHelp>, calls_help) \
    X(std::optional<mechanic::Hates>, hates) \
    X(std::optional<mechanic::FrightensBeasts>, frightens_beasts) \
    X(std::optional<mechanic::ServesSubdued>, serves_subdued) \
    X(std::optional<mechanic::Relentless>, relentless) \
    X(std::optional<mechanic::BloodFrenzy>, blood_frenzy) \
    X(std::optional<mechanic::SwayedBy>, swayed_by) \
    X(std::optional<mechanic::BeastTongue>, beast_tongue) \
    X(std::optional<mechanic::HasDisguise>, has_disguise) \
    X(std::optional<mechanic::SwiftForm>, swift_form) \
    X(std::optional<mechanic::TurnsToMist>, turns_to_mist) \
    X(std::optional<mechanic::HasCoffin>, has_coffin) \
    X(std::optional<mechanic::DiesByStake>, dies_by_stake) \
    X(std::optional<mechanic::HasVariants>, has_variants) \
    X(std::optional<mechanic::HasMales>, has_males) \
    X(std::optional<mechanic::HasTrophy>, has_trophy) \
    X(std::vector<mechanic::HasCompany>, has_company) \
    X(std::vector<mechanic::HasEscort>, has_escort) \
    X(std::optional<mechanic::HasGold>, has_gold) \
    X(std::vector<mechanic::HasChief>, has_chief) \
    X(std::vector<mechanic::ToHit>, to_hit) \
    X(std::vector<mechanic::Initiative>, initiative) \
    X(std::vector<mechanic::Leader>, leader)
// clang-format on

/// A monster's abilities as the rules read them. Those that follow a hit are on its attacks.
struct Mechanics {
    /// False when all below are absent, so that a goblin does not pay for a dragon.
    bool any = false;

#define TF_DETAIL_MEMBER(Type, tag) Type tag;
    TF_MECHANICS(TF_DETAIL_MEMBER)
#undef TF_DETAIL_MEMBER
};

}  // namespace tenfoot
