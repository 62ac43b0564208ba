#pragma once

#include "tenfoot/detail/adventure/land.hpp"
#include "tenfoot/detail/crawl/game.hpp"

/// A game as saves, snapshots and the referee's view have it. This is a format: users have stored it, so a change here
/// needs a migration. How a game lies in memory may change freely, with only `store` and `restore` to follow it.
namespace tenfoot::stored {

struct IdCounters {
    TF_RECORD(IdCounters, "The ids given out so far.");
    using Last = EnumArray<IdPrefix, std::int64_t>;
    TF_DEFAULTED(Last, last, "The last number used for each prefix.", .min = 0, .limit = limits::wealth);
    TF_SPARSE(std::vector<Id>, brought, "Ids that came from outside the game, which the counters step over.");
};

struct Creature {
    TF_RECORD(Creature, "A character or a monster.");
    TF_DEFAULTED(Id, id, "Empty until a game numbers it.");
    TF_SPARSE(const MonsterTemplate*, kind, "A monster's stat block.") = nullptr;
    TF_SPARSE(const CharacterClass*, character_class, "A character's class.") = nullptr;
    TF_FIELD(int, max_hp, "Hit points when unhurt.", .min = 1, .limit = 1'000'000'000) = 1;
    TF_FIELD(int, hp, "Hit points now.", .min = 0, .limit = 1'000'000'000) = 1;
    TF_SPARSE(std::optional<Alignment>, alignment, "Some monsters have none.");
    TF_SPARSE(Text, name, "A character's name.");
    TF_SPARSE(Text, race, "A character's race.");
    TF_SPARSE(int, level, "A character's level.", .min = 0) = 1;
    TF_SPARSE(Xp, xp, "Experience points.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(AbilityScores, scores, "Ability scores, as rolled.", .min = 0, .max = 18);
    TF_SPARSE(std::vector<Id>, extra_languages, "Languages chosen for high INT.");
    TF_SPARSE(std::vector<const Spell*>, spell_book, "The spells in its book.");
    TF_SPARSE(std::vector<MemorizedSpell>, memorized, "The spells in its memory.");
    TF_SPARSE(Goods, goods, "All that it carries.");
    TF_SPARSE(std::optional<bool>, carrying_treasure, "The referee's ruling on whether it is laden.");
    TF_SPARSE(std::vector<ActiveCondition>, conditions, "In the order gained, one for each effect that gives one.");
    TF_SPARSE(std::vector<Modifier>, modifiers, "What its effects confer.");
    TF_SPARSE(Marks, effect_marks, "The marks of its effects.");
    TF_SPARSE(std::optional<Death>, death, "Its latest death in this game.");
    TF_SPARSE(std::optional<Alignment>, true_alignment, "Its alignment before a curse changed it.");
    TF_SPARSE(int, food_days, "Days without food.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(int, water_days, "Days without water.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(bool, slept, "It has slept since it last prepared spells.") = false;
    TF_SPARSE(int, lasting_wounds, "Damage that regeneration cannot heal.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(Rounds, last_wounded, "The clock at its last wound.", .min = 0) = 0;
    TF_SPARSE(int, uses_today, "Breaths, volleys or charms spent.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(int, drained_hit_dice, "Hit Dice that a monster has lost; negative if gained.", .min = -999,
              .max = 999) = 0;
    TF_SPARSE(int, infection, "Damage taken from lycanthropes in this fight.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(EnumSet<Memory>, memory, "What it has done in this fight.");
    TF_SPARSE(std::optional<Rounds>, prepared_at, "The clock when it last prepared spells.", .min = 0,
              .limit = Rounds{1} << 52);
    TF_SPARSE(int, feet_behind, "A member's distance from the foremost, in battle.", .min = 0,
              .limit = 1'000'000'000) = 0;
    TF_SPARSE(int, subdual, "Damage taken from subduing blows in this fight.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(std::optional<Service>, service,
              "A retainer's or a companion's terms. Only a retainer's name an employer.");
    TF_SPARSE(std::optional<Bond>, bond, "What ties a follower or an animal to its master.");
    TF_SPARSE(int, reputation, "What they add to hiring rolls.", .min = worst_reputation, .max = 0) = 0;
    TF_SPARSE(bool, counted, "It has been defeated once, or was never a foe, and so is worth nothing.") = false;
};

struct Effect : EffectSpec {
    TF_RECORD(Effect, "Something that lasts, on a creature or a place.");
    TF_EXTENDS(EffectSpec);
    TF_FIELD(Id, id, "Its id.");
    TF_FIELD(Id, target, "A creature's id, or the reference of a cell or a door.");
    TF_FIELD(Rounds, attached, "The clock when it began.", .min = 0) = 0;
    TF_SPARSE(std::optional<Rounds>, expires, "The clock at which it ends.", .min = 0);
    TF_SPARSE(std::optional<int>, caster_level, "Set if it can be dispelled.", .min = 0, .limit = limits::number);
    TF_SPARSE(Id, source, "What sustains it: an item, a monster, a caster, or torch or lantern.");
    TF_SPARSE(Text, variety, "The kind of monster that a potion first controlled, or what a sense last found.");
    TF_SPARSE(std::int64_t, counter, "Images, turns or days of rest, or the like.", .min = 0,
              .limit = limits::wealth) = 0;
    TF_SPARSE(std::vector<int>, counts, "How many a ward bars, by band of Hit Dice.", .min = 0,
              .limit = limits::number);
    TF_SPARSE(std::optional<Amount>, damage, "What its ticks or its expiry deal.");
    TF_SPARSE(DamageKeys, keys, "The keys of that damage.");
    TF_SPARSE(std::optional<Element>, element, "Its element.");
    TF_SPARSE(Id, sought, "The object that it locates.");
    TF_SPARSE(std::optional<kept::OnItem>, on_item, "The item that it lies on, which its target holds.");
};

struct Group {
    TF_RECORD(Group, "Monsters that move, break and are attacked together.");
    TF_FIELD(Id, id, "Its id.");
    TF_FIELD(Text, label, "What the players call it.");
    TF_FIELD(std::vector<int>, members, "Places among the foes, the dead included.", .min = 0);
    TF_FIELD(int, distance, "Feet from the party.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(bool, broken, "Its morale has failed, and it is running.") = false;
    TF_SPARSE(bool, left, "It is out of the fight.") = false;
    TF_SPARSE(int, line, "Its line of a keyed encounter.", .min = 0) = 0;
    TF_SPARSE(Morale, morale, "Its tests of nerve.");
    TF_SPARSE(EnumSet<GroupMemory>, memory, "What it has done or suffered in this fight.");
    TF_SPARSE(Goods, treasure, "What it shares.");
    TF_SPARSE(const MonsterTemplate*, steed, "What they ride.") = nullptr;
};

struct Battle {
    TF_RECORD(Battle, "What a battle adds to its encounter.");
    TF_DEFAULTED(int, round, "Rounds fought.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(bool, party_free_round, "The monsters sit out the next round.") = false;
    TF_SPARSE(std::vector<Engagement>, engagements, "Warded members who have struck at enchanted monsters.");
    TF_SPARSE(std::optional<Wall>, wall, "A conjured wall.");
    TF_SPARSE(std::vector<Summons>, summons, "Those who are on their way.");
    TF_SPARSE(int, mustered, "How many members were able when it began, if any was a retainer.", .min = 0) = 0;
};

struct BoardPiece : Miniature {
    TF_RECORD(BoardPiece, "One combatant on a grid.");
    TF_EXTENDS(Miniature);
    TF_SPARSE(EnumSet<Moment>, this_round, "What it has done or suffered in the round.");
    TF_SPARSE(int, feet, "A foe's distance from the party, when that was last measured.", .min = 0,
              .limit = 1'000'000'000) = 0;
};

struct Board : BoardPlan {
    TF_RECORD(Board, "A battle's grid.");
    TF_EXTENDS(BoardPlan);
    TF_SPARSE(bool, in_use, "The battle is being fought on it.") = false;
    TF_SPARSE(std::vector<BoardPiece>, figures, "Everyone in the battle.");
    TF_SPARSE(std::vector<int>, unseen, "The floor, row by row, as runs of squares: seen, then unseen, and so on.",
              .min = 0, .limit = limits::number);
};

struct Encounter {
    TF_RECORD(Encounter, "The party and some monsters, aware of each other.");
    TF_FIELD(EncounterKind, kind, "How it came about.") = EncounterKind::spawned;
    TF_SPARSE(std::optional<int>, area, "The index of a keyed encounter's area.", .min = 0);
    TF_FIELD(std::vector<Group>, groups, "In the order that they came.", .min_size = 1);
    TF_FIELD(Reaction, stance, "The monsters' attitude.") = Reaction::uncertain;
    TF_FIELD(Rounds, opened, "The clock when it opened.", .min = 0) = 0;
    TF_SPARSE(int, round, "Rounds of stand-off.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(int, deadline, "The round in which hostile monsters attack.", .min = 0) = 0;
    TF_SPARSE(bool, monsters_owe_round, "They were surprised, and have not yet paid for it.") = false;
    TF_SPARSE(std::optional<Chase>, chase, "Set while the party runs.");
    TF_SPARSE(std::optional<Battle>, battle, "Set while they fight.");
    TF_SPARSE(bool, fought, "It has come to blows.") = false;
    TF_SPARSE(std::vector<Loosed>, loosed, "What the party has shot or thrown.");
    TF_SPARSE(std::int64_t, gifts_gp, "What the party has given them.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(bool, stance_fixed, "No parley changes the monsters' attitude.") = false;
    TF_SPARSE(EnumSet<Plight>, plight, "How it found the party, in the open.");
    TF_SPARSE(std::optional<Board>, board, "Its grid, if it has one.");
};

struct SurvivingLine {
    TF_RECORD(SurvivingLine, "What is left of one line of a keyed encounter.");
    TF_FIELD(int, line, "Which line.", .min = 0) = 0;
    TF_FIELD(std::vector<Creature>, monsters, "As they were when the party left.", .min_size = 1);
    TF_SPARSE(Goods, treasure, "What they share.");
    TF_SPARSE(Text, label, "What the players call them.");
};

struct Lair {
    TF_RECORD(Lair, "An encounter that closed with survivors.");
    TF_SPARSE(std::optional<int>, area, "The index of a keyed encounter's area.", .min = 0);
    TF_SPARSE(std::optional<Spot>, spot, "The cell of any other.");
    TF_FIELD(std::vector<SurvivingLine>, lines, "The survivors.", .min_size = 1);
    TF_SPARSE(Rounds, parted, "The clock when the party left them.", .min = 0) = 0;
    TF_SPARSE(std::optional<Reaction>, stance, "Their attitude when the party comes back.");
    TF_SPARSE(std::vector<Effect>, effects, "What lasts on them.");
    TF_SPARSE(Rounds, absent_until, "The clock before which nobody is met.", .min = 0) = 0;
    TF_SPARSE(bool, stance_fixed, "No parley changes their attitude.") = false;
    TF_SPARSE(bool, unseen, "They ran here, and the party has not been after them.") = false;
};

struct DungeonState {
    TF_RECORD(DungeonState, "What play has changed in the dungeons, and what the party knows of them.");
    using Maps = SmallVector<LevelMap, 1>;
    using Indices = SmallVector<int, 4>;
    TF_SPARSE(Maps, maps, "In order of first visit.");
    TF_SPARSE(std::vector<DoorState>, doors, "Those that have been changed, by index.");
    TF_SPARSE(Indices, loose_doors, "Opened by the party and not shut since, by their order.", .min = 0);
    TF_SPARSE(std::vector<SiteState>, sites, "By index.");
    TF_SPARSE(Register<int>, emptied, "The authored caches that have been taken, in that order.", .min = 0);
    TF_SPARSE(std::vector<Attempt>, attempts, "By kind, index, column and row.");
    TF_SPARSE(std::vector<Pile>, piles, "Oldest first.");
    TF_SPARSE(std::vector<Cache>, caches, "Oldest first.");
    TF_SPARSE(std::vector<Opening>, openings, "Holes in walls.");
    TF_SPARSE(std::vector<Departure>, ways_taken, "Those whose far end the party knows, in the order first taken.");
    TF_SPARSE(std::vector<Departure>, ways_found, "The hidden transitions that the party knows of.");
};

struct Expedition {
    TF_RECORD(Expedition, "The counts that time and travel keep.");
    TF_SPARSE(int, odometer, "Thirds of a foot walked since a turn last passed.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(std::int64_t, unrested, "Turns since the last rest.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(std::int64_t, since_wandering, "Turns since the last check for wanderers.", .min = 0,
              .limit = limits::wealth) = 0;
    TF_SPARSE(bool, noise, "The party has made a noise since that check.") = false;
    TF_SPARSE(bool, shrieked, "A shriek has made the next check certain.") = false;
    TF_SPARSE(EnumSet<Provision>, conjured, "What magic has provided for today.");
    TF_SPARSE(std::optional<int>, truce, "The area whose monsters let the party be, until it leaves.", .min = 0);
    TF_SPARSE(std::optional<std::int64_t>, worth_cp, "The party's coins and valuables when it left town.", .min = 0);
    TF_SPARSE(std::int64_t, wages_cp, "What it has paid its retainers since.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(Xp, monster_xp, "For the monsters defeated since it last came home.", .min = 0,
              .limit = limits::wealth) = 0;
    TF_SPARSE(std::optional<Position>, came_from, "Where it would run to, and the way that it came from there.");
    TF_SPARSE(std::optional<Rounds>, studied_until, "The end of the casters' last hour of study.", .min = 0);
    TF_SPARSE(std::optional<Rounds>, taught_until, "The end of their last week with a mentor.", .min = 0);
};

struct Story {
    TF_RECORD(Story, "Flags, triggers, quests and the journal.");
    TF_SPARSE(Flags, flags, "In the order first set.");
    TF_SPARSE(Register<Id>, fired, "The triggers that have fired, in the order that they first did.");
    TF_SPARSE(std::vector<JournalEntry>, journal, "Oldest first.");
    TF_SPARSE(Register<int>, activated, "The quests that have been started by a command.", .min = 0);
    TF_SPARSE(Register<int>, completed, "The quests that have been finished.", .min = 0);
    TF_SPARSE(Register<int>, revealed, "The hidden objectives that have been revealed.", .min = 0);
    TF_SPARSE(Register<int>, achieved, "The objectives that have been met.", .min = 0);
    TF_SPARSE(Register<int>, failed, "The quests that can no longer be finished.", .min = 0);
    TF_SPARSE(wire::Dictionary<Rounds>, flag_rounds, "The clock when each flag that time is counted from was set.",
              .min = 0);
    TF_SPARSE(std::optional<int>, homeward, "The quest that will win the game once the party is home.", .min = 0);
    TF_SPARSE(Text, defeat, "How the adventure was lost, if not by the party's fall.");
    TF_SPARSE(Register<int>, rumours, "The rows of the town's table that have been heard.", .min = 0);
    TF_SPARSE(bool, asked_around, "The party has asked for rumours in this stay.") = false;
    TF_SPARSE(Rounds, opened, "The clock when the party first came.", .min = 0) = 0;
    TF_SPARSE(Rounds, left, "The clock when it last went to another adventure.", .min = 0) = 0;
    TF_SPARSE(bool, won, "It was won in an earlier run.") = false;
    TF_SPARSE(bool, lost, "It was lost in an earlier run.") = false;
};

struct Applicant {
    TF_RECORD(Applicant, "Someone who would be a retainer.");
    TF_FIELD(Id, id, "What offer_retainer calls them.");
    TF_FIELD(Creature, character, "They have no id until they are hired.");
    TF_FIELD(std::int64_t, wage_cp_per_day, "The wage that they ask.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_FIELD(int, treasure_share_pct, "The share that they ask.", .min = 0, .max = 100) = 0;
    TF_SPARSE(Id, candidate_id, "What the adventure calls them, unless they are a stranger.");
    TF_SPARSE(std::vector<Id>, refused, "The members whom they will never work for.");
};

struct Body {
    TF_RECORD(Body, "A member whom the party has left lying.");
    TF_SPARSE(std::optional<Spot>, spot, "Where; absent in town.");
    TF_FIELD(Creature, member, "Dead, or stone.");
    TF_SPARSE(std::vector<Effect>, effects, "What lasts on them.");
};

struct Absentee {
    TF_RECORD(Absentee, "A member who stayed in town, as they were then.");
    TF_FIELD(Creature, member, "The member.");
    TF_SPARSE(std::vector<Effect>, effects, "What lasted on them.");
    TF_FIELD(Rounds, left, "The clock then.", .min = 0) = 0;
    TF_SPARSE(Id, town, "On a map, where they wait.");
};

struct Company {
    TF_RECORD(Company, "Those on the party's side who are not members, and those who may yet join it.");
    TF_SPARSE(std::vector<Creature>, followers, "With the animals.");
    TF_SPARSE(std::vector<Applicant>, applicants, "Those who would be retainers.");
    TF_SPARSE(std::vector<Id>, departed, "The candidates who have been hired or offended.");
    TF_SPARSE(bool, ill_will, "Hiring rolls are at -1.") = false;
    TF_SPARSE(std::optional<AbilityScores>, recruit, "The scores that wait for a class.", .min = 3, .max = 18);
    TF_SPARSE(std::vector<Absentee>, away, "The members who have stayed in a town.");
    TF_SPARSE(std::vector<Fallen>, fallen, "Those whom the party went on without, whose deposits wait for an heir.");
    TF_SPARSE(std::vector<Id>, heirs, "Those who have inherited.");
    TF_SPARSE(std::vector<Joined>, joined, "The adventure's people who have joined.");
    TF_SPARSE(std::vector<Held>, held, "Comings and goings that wait for the encounter to close.");
    TF_SPARSE(std::vector<Body>, bodies, "Members who have been left lying.");
    TF_SPARSE(std::optional<Remains>, remains, "The slain of the last fight.");
};

struct OtherTown {
    TF_RECORD(OtherTown, "What a town that the party has been to keeps for it, and remembers of it.");
    TF_FIELD(Id, town_id, "Which.");
    TF_SPARSE(std::vector<Account>, bank, "What members have left there.");
    TF_SPARSE(std::vector<Applicant>, applicants, "Those who would be retainers.");
    TF_SPARSE(std::vector<Id>, departed, "The candidates who have been hired or offended.");
    TF_SPARSE(bool, ill_will, "Hiring rolls are at -1.") = false;
    TF_SPARSE(std::optional<AbilityScores>, recruit, "The scores that wait for a class.", .min = 3, .max = 18);
};

struct Wilds {
    TF_RECORD(Wilds, "What play has made of a hex map.");
    TF_SPARSE(std::vector<Hex>, charted, "The hexes that the party has charted at their true addresses.");
    TF_SPARSE(std::vector<ChartNote>, notes, "Those that it has drawn while lost.");
    TF_SPARSE(std::vector<ChartMark>, marks, "What it has marked.");
    TF_SPARSE(std::vector<Pile>, piles, "On true hexes, oldest first.");
    TF_SPARSE(Flags, flags, "The setting's own.");
    TF_SPARSE(std::vector<KnownCastle>, castles, "Those that know of the party.");
    TF_SPARSE(std::vector<BuriedHoard>, hoards, "Those that are yet to be dug up.");
};

struct Game {
    TF_RECORD(Game, "The whole state of a crawl.");
    TF_FIELD(Ruleset, rules,
             "The rules in force. A rule that is not mentioned came after the game began.") = Ruleset::simplified();
    TF_FIELD(Rounds, clock, "Rounds since the game began.", .min = 0, .limit = Rounds{1} << 52) = 0;
    TF_FIELD(Streams, dice, "The seed, and every stream that has started.");
    TF_FIELD(IdCounters, ids, "The ids given out.");
    TF_FIELD(std::vector<Creature>, party, "In marching order, with the dead.");
    TF_SPARSE(std::vector<Creature>, foes, "The monsters and NPCs now present, with the dead.");
    TF_SPARSE(std::vector<Effect>, effects, "The ledger, oldest first.");
    TF_SPARSE(std::optional<Position>, position, "Where the party stands, in a dungeon.");
    TF_SPARSE(bool, outdoors, "It is in the open, on the journey's hex.") = false;
    TF_SPARSE(std::optional<Journey>, journey, "Absent unless the adventure has a map.");
    TF_SPARSE(std::optional<Wilds>, wilds, "What play has made of that.");
    TF_SPARSE(Id, town_id, "The town that the party was last in, whose bank and applicants these are.");
    TF_SPARSE(std::vector<OtherTown>, other_towns, "The rest that it has been to.");
    TF_DEFAULTED(DungeonState, dungeon, "What play has changed in the dungeons, and what the party knows of them.");
    TF_DEFAULTED(Expedition, expedition, "The counts that time and travel keep.");
    TF_DEFAULTED(Story, story, "Flags, triggers, quests and the journal.");
    TF_SPARSE(std::optional<Encounter>, encounter, "The open encounter, with any chase or battle.");
    TF_SPARSE(std::vector<Lair>, lairs, "Keyed encounters that have survivors.");
    TF_SPARSE(Ending, ending, "How the game ended, if it has.") = Ending::none;
    TF_SPARSE(std::optional<int>, columns, "The most who stand abreast.", .min = 1, .limit = limits::monsters);
    TF_FIELD(int, founders, "How many the party began with.", .min = 1) = 1;
    TF_SPARSE(std::vector<Account>, bank, "What members have left in town.");
    TF_DEFAULTED(Company, company, "Followers, applicants and the like.");
    TF_SPARSE(wire::Json, campaign,
              "In a campaign: this adventure's key, the foreign content, the runs, the parked states of the other "
              "adventures, and the state before the open run.");
};

Creature store(const tenfoot::Creature& creature);
Effect store(const tenfoot::Effect& effect);
Company store_company(const tenfoot::Game& game);
Board store_board(const tenfoot::Game& game);
OtherTown store(const TownState& town);
Wilds store_wilds(const tenfoot::Game& game);
Game store(const tenfoot::Game& game);

tenfoot::Creature restore(Creature creature);
tenfoot::Effect restore(Effect effect, const Catalog& catalog);
TownState restore(OtherTown town);
tenfoot::Wilds restore(Wilds stored, const Land& land);
/// The game must have its members and its foes.
void restore_company(tenfoot::Game& game, Company company);
/// The game must have all else.
void restore_board(tenfoot::Game& game, Board stored);
/// `inspect` must have found no fault in it.
tenfoot::Game restore(Game game, std::shared_ptr<const Adventure> adventure, std::shared_ptr<const Catalog> catalog);

/// An adventure that is `parked` has no party in it. A `scene` has creatures, and no place or encounter for them.
enum class Keeping : std::uint8_t { played, parked, scene };
/// Whatever breaks the assumptions of the rules. Paths are relative to the game.
Faults inspect(const Game& game, const Adventure& adventure, Keeping keeping = Keeping::played);

}  // namespace tenfoot::stored
