#include "play/random_play.hpp"

#include <gtest/gtest.h>

#include "support/characters.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot::test {
namespace {

std::uint64_t number_from_environment(const char* name, std::uint64_t otherwise) {
    const char* text = std::getenv(name);
    return text ? std::stoull(text) : otherwise;
}

// TENFOOT_PLAY_GAMES games are played, from the seed TENFOOT_PLAY_SEED. A game alone prints its commands.
TEST(RandomPlay, BreaksNoInvariant) {
    const std::uint64_t first = number_from_environment("TENFOOT_PLAY_SEED", 0);
    const std::uint64_t games = number_from_environment("TENFOOT_PLAY_GAMES", games_for_every_monster);
    Coverage coverage;
    for (std::uint64_t seed = first; seed < first + games; ++seed) {
        const std::string rerun = "TENFOOT_PLAY_SEED=" + std::to_string(seed) + " TENFOOT_PLAY_GAMES=1 test_play";
        // A crash leaves no time to say this afterwards.
        std::cout << rerun << std::endl;
        ASSERT_EQ(play_at_random(seed, coverage, games == 1), "") << "To see it again: " << rerun;
    }
    std::cout << coverage.commands << " commands\n";
    if (games < games_for_every_monster) return;

    // A short run need not happen on a thief at a trap that has been found, but it tries everything.
    for (const CommandEntry& entry : command_registry()) {
        const std::string_view type = entry.kind->command_type;
        EXPECT_TRUE(coverage.accepted.contains(type) || coverage.refused.contains(type)) << type;
    }
    EXPECT_GE(10 * coverage.accepted.size(), 9 * command_registry().size());
    for (const MonsterTemplate* kind : shipped().monsters()) {
        EXPECT_TRUE(coverage.monsters.contains(kind->id)) << kind->id.view();
    }
}

}  // namespace
}  // namespace tenfoot::test
