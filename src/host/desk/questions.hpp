#pragma once

#include "host/desk/desk.hpp"
#include "tenfoot/analysis/import.hpp"
#include "tenfoot/detail/core/keyed.hpp"
#include "tenfoot/guide/muster.hpp"
#include "tenfoot/sim/simulate.hpp"

/// Each question is a record, with a function that replies to it.
namespace tenfoot::desk {

struct Asking {
    const Subject& subject;
    Faults& warnings;

    /// Throws if the question came without one.
    const Adventure& adventure() const;
};

#define TF_QUESTION(Name, query, description) \
    TF_RECORD(Name, description);             \
    TF_TAG("query", query);                   \
    std::string reply(const Asking& asking) const

struct About {
    TF_QUESTION(About, "about", "An adventure's name, description and hooks, as a player would hear them.");
};

struct Kind {
    TF_QUESTION(Kind, "kind",
                "Whether a file is a `save`, a `party`, a `map` or an `adventure`, and whether it is `in_words`.");
    TF_FIELD(std::string, text, "Its text.");
    TF_DEFAULTED(std::string, name, "What messages call it.");
};

struct Bundled {
    TF_QUESTION(Bundled, "bundled",
                "The words of each adventure that comes with Tenfoot, of the campaign, and of the starter.");
};

struct Names {
    TF_QUESTION(Names, "names", "The names of classes and the pictures, which views give by id.");
};

struct Hash {
    TF_QUESTION(Hash, "hash", "One number for the behaviour of the whole engine.");
};

struct ReadyParty {
    TF_QUESTION(ReadyParty, "party", "Rolls and equips a party.");
    TF_DEFAULTED(std::vector<Text>, classes, "One for each member. By default, a balanced party.");
    TF_FIELD(std::optional<int>, level, "By default, one that suits the adventure.", .min = 1, .max = 36);
    TF_DEFAULTED(Seed, seed, "For its dice.") = 0;
};

struct Mustering {
    TF_QUESTION(Mustering, "muster", "Rolls up a party by the book: the next `menu`, or at last the `party`.");
    TF_FIELD(Seed, seed, "The same for every question.") = 0;
    TF_DEFAULTED(std::vector<guide::Answer>, answers, "The value of each choice so far.");
};

struct Trial {
    TF_RECORD(Trial, "What is simulated.");
    TF_DEFAULTED(BotKind, bot, "Who plays.") = BotKind::careful;
    TF_FIELD(std::optional<std::string>, party,
             "A party's document or character lines. By default, each run rolls one.");
    TF_DEFAULTED(std::vector<Text>, classes, "Those of a rolled party.");
    TF_FIELD(std::optional<int>, level, "That of a rolled party.", .min = 1, .max = 14);
    TF_DEFAULTED(int, retainers, "Fighters of level 1 in the party's pay.", .min = 0, .max = 100) = 0;
    TF_DEFAULTED(Ruleset, rules, "Optional rules.");
    TF_FIELD(std::optional<std::string>, content,
             "A content pack, or entries in words, such as a monster's stat line.");
    TF_DEFAULTED(std::vector<KeyedMonster>, monsters, "With these, a run is one battle.");
    TF_FIELD(std::optional<int>, distance_feet, "At which the battle opens.", .min = 0, .limit = limits::number);
    TF_DEFAULTED(Id, dungeon, "By default the first, or any that a quest needs.");
    TF_DEFAULTED(std::vector<std::string>, avoid, "The choices that the bot is kept off.");
    TF_DEFAULTED(Seed, seed, "Run i is an ordinary game on this seed plus i.") = 0;
};

struct Simulate : Trial {
    TF_QUESTION(Simulate, "simulate", "Has a bot play many times. The reply is a `Tally`, with its rates and endings.");
    TF_EXTENDS(Trial);
    TF_DEFAULTED(std::int64_t, runs, "How many.", .min = 1, .max = 1'000'000'000) = 1'000;
    TF_DEFAULTED(int, threads, "0 for one on each core. WebAssembly has only one.", .min = 0, .max = 1'024) = 0;
};

struct Report : Trial {
    TF_QUESTION(Report, "report", "Adds up results, and gives their tables, advice, and maps shaded by deaths.");
    TF_EXTENDS(Trial);
    TF_FIELD(std::vector<wire::Json>, tallies, "Replies to `simulate`, for different seeds.", .min_size = 1);
};

struct Vary : Simulate {
    TF_QUESTION(Vary, "vary", "Simulates each of some settings. The reply has their `rows`, and the table's `text`.");
    TF_EXTENDS(Simulate);
    TF_FIELD(std::string, vary, "Such as level=1..5, or area 20:hound=2,3,1d6.");
};

struct Tune : Simulate {
    TF_QUESTION(Tune, "tune", "Finds the smallest `edits` that bring the adventure to a win rate.");
    TF_EXTENDS(Simulate);
    TF_FIELD(int, win_percent, "How often it should be won.", .min = 1, .max = 99) = 50;
    TF_DEFAULTED(int, within_percent, "How near is near enough.", .min = 1, .max = 50) = 5;
    TF_FIELD(std::optional<std::string>, text, "The adventure's own, to be given back `rewritten`.");
};

struct Careers : Simulate {
    TF_QUESTION(Careers, "simulate_campaign", "Has parties play a whole campaign. The reply is a `CampaignTally`.");
    TF_EXTENDS(Simulate);
};

struct Show {
    TF_QUESTION(Show, "show", "The catalog's `entries` of a name, as `tenfoot show` prints them.");
    TF_FIELD(std::string, name, "A name or an id.");
};

struct LevelChoice {
    TF_RECORD(LevelChoice, "Some of an adventure's levels.");
    TF_FIELD(std::optional<Id>, dungeon, "Only this dungeon's.");
    TF_FIELD(std::optional<int>, level, "Only those of this number.", .min = 1);

    /// Throws if it was given anything, and no level fits that.
    std::vector<const Level*> of(const Adventure& adventure) const;
};

TF_ENUM(MapForm, text, svg, uvtt);

struct DrawMap : LevelChoice {
    TF_QUESTION(DrawMap, "map",
                "The referee's `map`. Universal VTT is of the first level chosen, and has its picture.");
    TF_EXTENDS(LevelChoice);
    TF_DEFAULTED(MapForm, form, "Which.") = MapForm::text;
    TF_DEFAULTED(bool, small_squares, "A tabletop's squares are of five feet, and not ten.") = false;
};

struct ReadPack {
    TF_QUESTION(ReadPack, "pack", "A `content_pack` document, from one or from entries in words.");
    TF_FIELD(std::string, text, "Its text.");
};

struct AddContent {
    TF_QUESTION(AddContent, "with_content",
                "The adventure's document, with all a pack's monsters, items, spells and classes.");
    TF_FIELD(std::string, pack, "Its text.");
};

struct ApplyPack : LevelChoice {
    TF_QUESTION(ApplyPack, "apply_pack",
                "The adventure's document, with a pack's room in an area, or its wanderers on a level.");
    TF_EXTENDS(LevelChoice);
    TF_FIELD(std::string, pack, "Its text.");
    TF_FIELD(Id, id, "That of the entry; or with no area, of the section.");
    TF_FIELD(std::optional<Id>, area, "The area's id.");
};

struct Generate : GenerationOptions {
    TF_QUESTION(Generate, "generate", "Makes a dungeon. The reply is `Generated`.");
    TF_EXTENDS(GenerationOptions);
    TF_FIELD(std::optional<std::string>, day,
             "In place of every other option: the dungeon of a date, such as 2031-05-17.");
};

struct Import : ImportOptions {
    TF_QUESTION(Import, "import", "Makes an adventure of another tool's map. The reply is `Imported`.");
    TF_EXTENDS(ImportOptions);
    TF_FIELD(std::string, text, "The JSON of Watabou's One Page Dungeon, or donjon's JSON or TSV.");
};

struct Outline {
    TF_QUESTION(Outline, "outline", "Each level's map, the line of each area, and the words that an author may use.");
    TF_FIELD(std::string, text,
             "The adventure's words. If they will not load, its `name` is null and its maps are sketches.");
};

struct Words {
    TF_QUESTION(Words, "words", "The adventure in the adventure language.");
};

struct Print {
    TF_QUESTION(Print, "print", "The adventure as a page for paper.");
    TF_DEFAULTED(bool, players, "A handout with no secrets.") = false;
};

struct Export {
    TF_QUESTION(Export, "export", "A page that plays the adventure.");
    TF_FIELD(std::string, page, "The page that `make web` builds.");
};

#undef TF_QUESTION

std::vector<const CharacterClass*> classes_asked_for(const Catalog& catalog, std::span<const Text> names);

}  // namespace tenfoot::desk
