#include "analysis/proof.hpp"
#include "play/world.hpp"

namespace tenfoot::test {
namespace {

// TENFOOT_CHECKED_MAZES is how many. Each is won by its side quest, whatever that happens to ask.
TEST(RandomMazes, WhatTheCheckerSaysWinsDoesWin) {
    const char* wanted = std::getenv("TENFOOT_CHECKED_MAZES");
    const int count = wanted ? std::stoi(wanted) : 24;
    std::map<std::string_view, int> verdicts;
    for (int number = 0; number < count; ++number) {
        SCOPED_TRACE(number);
        const auto seed = static_cast<Seed>(number);
        Chance chance{Dice(seed, "maze")};
        AdventureSpec maze = *random_game(chance, seed).adventure;
        maze.quests.back().concludes_adventure = true;
        maze.quests.back().wins_on = chance.any<WinsOn>();
        ++verdicts[name_of(proved(write_adventure(maze), 3'000'000).verdict)];
    }
    for (const auto& [verdict, times] : verdicts) std::cout << times << ' ' << verdict << '\n';
    EXPECT_EQ(verdicts["invalid"], 0);
    EXPECT_GT(verdicts["winnable"], count / 4);
}

}  // namespace
}  // namespace tenfoot::test
