#pragma once

#include "analysis/generation/floor.hpp"
#include "tenfoot/analysis/generate.hpp"

/// From maps to a whole adventure in words.
namespace tenfoot::generation {

/// How strong the monsters and traps are, in thousandths of what is usual for the party's level.
using Danger = int;
inline constexpr Danger usual_danger = 1'000;

struct Strength {
    Danger danger = usual_danger;
    /// The danger that decides how many heavy monsters there are. While it is held still, a little more danger is only
    /// ever one more of the rank and file, so the odds change smoothly.
    Danger mix = danger;
    /// Rooms, counted from 0 through all the levels. Each mention takes a fifth off one that is not the goal.
    std::vector<int> eased;
    /// Guards may be `1d2+3`, where 4 would be too few and 5 too many.
    bool is_fine = false;
};

struct Commission {
    /// Each has had `find_exits`, and has its marks for the entrance and the stairs. If the last has a goal, there is
    /// a chief in it and a quest to get there.
    std::vector<Floor> floors;
    Theme theme = Theme::crypt;
    int party_level = 1;
    Seed seed = 0;
    /// The adventure's, each made up if it is empty.
    std::string name;
    std::string description;
    /// In a region, that of the town which sends the party. Its areas are then named with their levels.
    std::string town;
};

/// The parts of an adventure that a region takes.
struct Chapter {
    std::string site;  ///< The dungeon's name, as it is in a sentence.
    std::string patron;
    std::string trade;
    std::string chief;
    std::vector<std::string> rumours;
    std::vector<std::string> wanderers;  ///< The rows of its first level's table.
    std::string content;
    std::string body;  ///< All that is under the dungeon's heading, and its levels.
    std::string quest;
};

struct Draft {
    std::string name;
    std::string scenario;  ///< Empty if there is no goal.
    std::string words;
    Chapter chapter;  ///< Only if the commission names a town.
};

/// Gives each room a name, a text and contents, and writes the adventure. At another danger it has
/// other numbers of monsters, and is otherwise much the same.
Draft stock_and_write(const Commission& commission, const Strength& strength = {});

/// Stocks it at one danger after another, until the careful bot wins as often as was asked, and then proves it. It
/// fills in what was measured.
Draft tune_and_prove(const Commission& commission, WinRate rate, const GenerationWork& work, Generated& result);
/// Whether the checker finds a way to win, and nothing to warn of.
bool is_sound(const std::shared_ptr<const Adventure>& adventure);

/// Where tuning starts.
Danger likely_danger(const Commission& commission, WinRate rate);

}  // namespace tenfoot::generation
