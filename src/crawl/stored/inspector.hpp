#pragma once

#include <unordered_set>

#include "crawl/stored/records.hpp"
#include "tenfoot/adventure/adventure.hpp"

namespace tenfoot::stored {

/// Walks a game. Paths are spelt out only for faults, so that a test can afford it after every command.
class Inspector {
public:
    Inspector(const Game& game, const Adventure& adventure) : game_(game), adventure_(adventure) {}

    Faults inspect(Keeping keeping);

private:
    /// Returns `holds`.
    bool expect(bool holds, std::string_view field, const char* message) {
        if (!holds) report(field, message);
        return holds;
    }
    void report(std::string_view field, const char* message);

    template <class List, class Visit>
    void each(std::string_view name, const List& list, Visit visit) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            trail_.emplace_back(name, i);
            visit(list[i]);
            trail_.pop_back();
        }
    }

    // Creatures and their goods (creatures.cpp).
    void spells(std::string_view field, const std::vector<const Spell*>& list);
    void item(const Item& held);
    void goods(std::string_view field, const Goods& held);
    void creature(const Creature& who);
    void effect(const Effect& entry);
    int keyed_lines(int area) const;
    void lair(const Lair& survivors);
    void encounter(const Encounter& open);
    // The grid (board.cpp).
    void board(const Board& grid, const Encounter& open);
    // Followers, applicants and bodies (company.cpp).
    void company();

    // Whatever must fit the adventure (places.cpp).
    bool is_real(const Spot& spot) const;
    bool is_real_hex(const Spot& spot) const;
    const LevelMap* map_of(int level) const;
    bool is_door(int index) const { return index < std::ssize(adventure_.doors); }
    bool is_area(int index) const { return index < std::ssize(adventure_.areas); }
    bool is_feature(int index) const;
    void maps();
    void doors();
    void sites();
    void attempts();
    void floors();
    void piles(std::string_view field, const std::vector<Pile>& list, bool on_hexes);
    void story();
    // The hex map (wilds.cpp).
    void journey();

    const Game& game_;
    const Adventure& adventure_;
    Faults faults_;
    SmallVector<std::pair<std::string_view, std::size_t>, 4> trail_;
    std::unordered_set<Id, TextHash> ids_;
};

}  // namespace tenfoot::stored
