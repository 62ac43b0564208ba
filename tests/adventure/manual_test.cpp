#include <gtest/gtest.h>

#include "support/files.hpp"
#include "tenfoot/host/setup.hpp"
#include "tenfoot/protocol/commands.hpp"

namespace tenfoot {
namespace {

TEST(TheManual, ItsAdventureCanBeWon) {
    const std::string manual = test::read_file("docs/adventures.md");
    const std::size_t start = manual.find('{', manual.find("```json"));
    Faults warnings;
    Session session =
        open_session({wire::parse(manual.substr(start, manual.find("```", start) - start))}, {.seed = 1}, warnings);
    EXPECT_TRUE(warnings.empty());

    session.execute(EnterDungeon{"belfry"});
    EXPECT_FALSE(session.execute(OpenDoor{Direction::east}).accepted());
    session.execute(UseFeature{"rope"});
    session.execute(OpenDoor{Direction::east});
    session.execute(MoveParty{Direction::east});
    session.execute(TakeTreasure{"hook"});
    EXPECT_EQ(session.game().mode(), Mode::victory);
}

}  // namespace
}  // namespace tenfoot
