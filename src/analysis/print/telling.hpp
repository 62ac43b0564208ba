#pragma once

#include <unordered_set>

#include "tenfoot/adventure/adventure.hpp"

/// An adventure's rules in plain words, for a referee who has no computer. None of it is markup yet.
namespace tenfoot::print {

/// One for each area of the level, as its map shows them.
std::vector<std::string> labels_of(const Level& level);

/// With no id, the home town.
const Town& town_called(const Adventure& adventure, const std::optional<Id>& id);
/// `1d6`, or `4`.
std::string amount_words(const DiceExpr& dice);
/// `4 goblins`, `1d4 giant rats`.
std::string monsters_words(const MonsterTemplate& kind, const DiceExpr& count);
/// `250 gp, 30 sp`.
std::string coins_words(const Coins& coins);
/// `250 gp` or `12.5 gp`.
std::string worth_words(std::int64_t copper);
/// `6 turns` or `2 days`.
std::string turns_words(std::int64_t turns);
/// In quotation marks, with any of its own made single.
std::string spoken(const Text& text);
std::string flag_words(const Text& flag);
/// Whether words made it up, for the riddle of a door.
bool is_riddle_flag(const Text& flag);
/// `a, b and c`.
std::string listed(const std::vector<std::string>& parts, std::string_view last = "and");

class Teller {
public:
    explicit Teller(const Adventure& adventure);

    /// Places on this level are not said to be on it.
    const Level* here = nullptr;

    std::string place(const Level& level) const;
    std::string place(const Area& area) const;
    std::string place(const Level& level, Cell cell) const;
    std::string item(const Id& id, std::int64_t count = 1, const std::vector<Id>& spells = {}) const;
    std::string monsters(const Id& id, const DiceExpr& count) const;

    /// What follows "if".
    std::string condition(const Requirement& requirement) const;
    std::string conditions(std::span<const Requirement> all) const;
    /// What follows "when".
    std::string event(const Pattern& pattern) const;
    std::string clause(const Clause& clause) const;
    /// What a referee is to do, with no capital or full stop.
    std::string action(const Consequence& consequence) const;
    std::string effect(const std::string& victims, const TrapEffect& effect) const;
    /// Whole sentences.
    std::string trap(const Trap& trap) const;
    std::string gate(const Gate& gate) const;

private:
    friend struct Phrases;
    std::string level_at(const Id& dungeon, int number) const;
    std::string cell_at(const Id& dungeon, int number, Cell cell) const;
    std::string site_at(const Id& dungeon, int number, const std::optional<Id>& area,
                        const std::optional<Id>& feature) const;
    std::string person(const Id& id) const;
    std::string kind(const std::optional<Id>& id) const;

    const Adventure& adventure_;
    std::vector<std::vector<std::string>> labels_;
    std::unordered_map<Id, Text, TextHash> valuables_;
    std::unordered_set<Text, TextHash> ticked_;  ///< The flags that are boxes, and not numbers or words.
};

}  // namespace tenfoot::print
