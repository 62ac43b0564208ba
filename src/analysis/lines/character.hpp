#pragma once

#include "analysis/lines/lines.hpp"
#include "tenfoot/detail/core/creature.hpp"

/// Characters, one to a line.
namespace tenfoot::lines {

/// Something that a line says, and where it says so.
template <class Value>
struct Said {
    Value value;
    Problem place;
};

struct Belonging {
    const Equipment* plain = nullptr;  ///< What it is, or is an enchanted form of.
    const MagicItem* magic = nullptr;
    std::string unknown;  ///< Its name, if it is neither.
    std::optional<int> count;
    std::optional<int> charges;
    std::vector<const Spell*> spells;
    bool packed = false;
};

/// All that a line says. It leaves the rest to the dice.
struct CharacterLine {
    const CharacterClass* calling = nullptr;
    Said<std::string> class_name;
    int level = 1;
    AbilityScores scores;  ///< 0 for one that is not given.
    std::optional<int> max_hp;
    std::optional<Alignment> alignment;
    std::optional<std::vector<Said<Belonging>>> gear;

    std::optional<int> hp;
    std::optional<Xp> xp;
    std::optional<Coins> coins;
    std::vector<Valuable> valuables;
    std::optional<std::vector<MemorizedSpell>> spells;
    std::vector<const Spell*> book;
    std::vector<Id> languages;
    /// Where it gives wounds or a valuable, which a person cannot have.
    std::vector<Problem> particulars;
};

/// A class or an item that the catalog lacks is not yet a problem.
CharacterLine read_character(std::string_view line, const Catalog& catalog, Problems& problems);

/// Whether the text is characters, and neither JSON nor an adventure.
bool is_party_lines(std::string_view text);
/// A `party` document. Each character has dice of their own, so a change to one line changes no other. Throws
/// `ContentValidationError`, with every problem and its place.
wire::Json read_party_lines(std::string_view text, const std::string& file, const Catalog& catalog, Seed seed);

/// `Odo: magic-user 1, …`, which leaves nothing to the dice.
std::string character_line(const Creature& character, const Catalog& catalog);
/// `250 gp, 6 torches, gem worth 50 gp`, or nothing.
std::string goods_line(const Goods& goods, const Catalog& catalog);

}  // namespace tenfoot::lines
