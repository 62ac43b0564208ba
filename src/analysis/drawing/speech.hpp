#pragma once

#include "analysis/drawing/forms.hpp"
#include "analysis/drawing/records.hpp"

/// The parts of speech. Each `read_` throws a `Mistake`, and each `write_` is empty for what words cannot say.
namespace tenfoot::drawing {

void require_short(Words words);
Json read_json(Words words);
/// `a, b or c`.
std::string listed(std::span<const std::string_view> words);
std::string quoted_text(const Text& text);

// Numbers, dice and time.

/// `3`, `three` or `a`.
std::optional<std::int64_t> number_in(Words words);
bool looks_like_amount(Words words);
/// A number, or a string of dice.
Json read_amount(Words words);
DiceExpr read_dice(Words words);
/// A flag's value: a truth, a number or a word.
Json read_flag_value(Words words);
std::string write_flag_value(const Json& value);
/// A number, dice, a truth, a choice or a text, whichever `type` is.
Json read_scalar(const wire::Type& type, Words words);
/// `1d4 turns`: an amount, and a unit that the document has.
std::pair<Json, Json> read_length(Words words);
std::string write_length(const Json& amount, const Json& dice, const Json& unit);
/// The 3 of `3 in 6`.
Json read_chance(Words words);
/// `1-3`, or `4`.
std::pair<std::int64_t, std::int64_t> read_range(Words words);

// Goods.

struct Good {
    enum class Sort : std::uint8_t { coins, item, valuable };

    Sort sort = Sort::item;
    Words words;
    Json amount;  ///< A number; or for coins, dice.
    Id id;        ///< An item's, or a denomination.
    Json more;    ///< A valuable's fields, or a scroll's spells.
};
/// Each mistake in the list is a fault.
std::vector<Good> read_goods(Scope& scope, Words words);
/// Learns the names of the valuables that it holds or gives, so that they can be asked for.
void note_all_valuables(Scope& scope, const Block& block);
/// Gives an id to each valuable of the payload that has been asked for.
void name_valuables(Scope& scope);
Id read_item(Scope& scope, Words words);
std::int64_t worth_in_cp(const Good& coins);
void fill_cache(Scope& scope, Json& cache, Words words);
/// The commands that hand them over, or take them away, without their `character_id`.
Json gifts_of(Scope& scope, Words words);
Json losses_of(Scope& scope, Words words);
std::string write_cache(Scope& scope, const Json& cache);
std::string write_gift(Scope& scope, const Json& command);
std::string write_coins(std::int64_t cp);

// Monsters.

/// `6 goblins, 1 ogre (hostile)`, as the fields of a keyed encounter.
Json read_monsters(Scope& scope, Words words);
std::string write_monsters(Scope& scope, const std::vector<Json>& lines, const Json& stance);
/// Adds a monster to the adventure's own, from a stat line that stands where its name would.
Id define_monster(Scope& scope, Words name, Words stat_line);

// Conditions and events.

/// Conditions that must all hold. The words may begin with `if` or `unless`, and may be empty.
Json read_conditions(Scope& scope, Words words);
/// The same, where the document has room for one.
Json read_one_condition(Scope& scope, Words words);
/// `conditions` is a list of them, or one.
std::string write_conditions(Scope& scope, const Json& conditions);
/// With a space before it: ` if ...` or ` unless ...`.
std::string write_guard(Scope& scope, const Json& conditions);
Json flag_is(const Text& flag, Json value);
/// What is set once the riddle of that door has been answered.
Text riddle_flag(const KnownLevel& level, const std::string& letter);

/// `WORDS if CONDITION again`, in its parts. `guard` begins with its `if` or `unless`.
struct Qualified {
    explicit Qualified(Words all);

    Words words;
    Words guard;
    bool again = false;
};

/// `EVENT if CONDITION`, as a quest's clause.
Json read_happening(Scope& scope, Words words);
std::string write_happening(Scope& scope, const Json& clause);
std::string write_event(Scope& scope, const Json& pattern);
bool has_actor(const Json& pattern);

// Effects and actions.

/// `save poison or damage 1d6 and asleep 1d4 turns`.
Json read_hazard(Scope& scope, Words words);
std::string write_hazard(Scope& scope, const Json& effect);
bool looks_like_hazard(Words words);
/// Reads `save poison -2 or`, and returns what follows.
Words read_save(Words words, Json& effect);
/// The command that rolls just that.
Json read_saving_throw(Words words, bool has_actor);
/// Takes `everyone` out of the words, wherever it may stand. `left` keeps what remains.
bool take_everyone(Words& words, Sentence& left);

/// The commands of one action. `say`, `win` and `nothing` are left as commands of those names.
std::vector<Json> read_action(Scope& scope, Words words, bool has_actor);
std::optional<Phrase> write_action(Scope& scope, const Json& command, bool has_actor);

/// An area, a mark or a cell: `dungeon_id`, `level_number` and `position`, each after `prefix`.
void read_destination(Scope& scope, Words words, Json& made, const std::string& prefix);
std::string write_cell(const Scope& scope, const Json& dungeon_id, const Json& level_number, const Json& cell);

}  // namespace tenfoot::drawing
