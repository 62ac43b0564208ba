// A game goes on under the rules that it began with.

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "tenfoot/crawl/session.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

Session reopened(const std::string& save) {
    wire::ReadContext context;
    return read_save(wire::parse(save), context);
}

std::array<bool, 4> flags_of(const Ruleset& rules) {
    return {rules.monster_tactics, rules.move_and_attack, rules.caster_requirements, rules.count_ammunition};
}

TEST(SavesOfTheFirstRelease, KeepItsConventionsThoughANewGamePlaysByTheBook) {
    EXPECT_EQ(flags_of({}), (std::array{true, true, true, true}));
    for (const std::string mode : {"town", "exploring", "encounter", "chase", "battle", "rivals"}) {
        const Session old = reopened(read_file("tests/fixtures/released/1.0.0/" + mode + ".save.json"));
        EXPECT_EQ(flags_of(old.game().rules), (std::array<bool, 4>{})) << mode;
        EXPECT_EQ(flags_of(reopened(write_save(old)).game().rules), (std::array<bool, 4>{})) << mode;
    }
}

TEST(SavesOfTheFirstRelease, StillWithdrawOnlyAsAWholeParty) {
    const Session old = reopened(read_file("tests/fixtures/released/1.0.0/battle.save.json"));
    ResolveBattleRound round;
    for (const Creature& member : old.game().party()) {
        if (member.able()) round.declarations.push_back({member.id});
    }
    round.declarations.front().action = Action::move;
    round.declarations.front().move = BattleMove::fighting_withdrawal;
    EXPECT_EQ(old.check(round).front().why, Why::declaration_formation_split);

    Game by_the_book = old.game();
    by_the_book.rules = {};
    EXPECT_TRUE(Session(by_the_book).check(round).empty());
}

}  // namespace
}  // namespace tenfoot::test
