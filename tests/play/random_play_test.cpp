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

/// The manual's reference is made from these lines.
void print_outcomes(const Coverage& coverage) {
    const auto print = [](const CommandKind* command, std::string_view outcome) {
        std::cout << "outcome: " << command->command_type << ' ' << outcome << '\n';
    };
    for (const auto& [command, why] : coverage.rejections) print(command, code_of(why));
    for (const auto& [command, event] : coverage.events) print(command, event->event_type);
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
        EXPECT_EQ(play_at_random(seed, coverage, games == 1), "") << "To see it again: " << rerun;
    }
    if (games > 1) print_outcomes(coverage);
    std::cout << coverage.commands << " commands, " << coverage.accepted << " accepted, " << coverage.cycles
              << " cycles\n";
    if (games < games_for_every_monster) return;

    // A short run need not happen on a thief at a trap that has been found, but it tries everything.
    const auto had = [](const auto& outcomes, const CommandEntry& entry) {
        return any_of(outcomes, [&](const auto& outcome) { return outcome.first == entry.kind; });
    };
    for (const CommandEntry& entry : command_registry()) {
        EXPECT_TRUE(had(coverage.events, entry) || had(coverage.rejections, entry)) << entry.kind->command_type;
    }
    EXPECT_GE(2 * coverage.accepted, coverage.commands);
    EXPECT_GE(coverage.cycles, games);
    for (const MonsterTemplate* kind : shipped().monsters()) {
        EXPECT_TRUE(coverage.monsters.contains(kind->id)) << kind->id.view();
    }
}

}  // namespace
}  // namespace tenfoot::test
