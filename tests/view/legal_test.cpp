#include "tenfoot/crawl/legal.hpp"

#include "support/delve.hpp"

namespace tenfoot::test {
namespace {

std::size_t commands_for(std::size_t members, std::size_t gems) {
    std::vector<Creature> party(members, adventurer("fighter"));
    for (Creature& member : party) member.id = {};
    for (std::size_t gem = 0; gem < gems; ++gem) {
        party.front().goods.edit().valuables.push_back({.instance_id = Text::numbered("gem-", gem), .name = "Gem"});
    }
    return legal_moves(Delve({.party = party, .rules = {.encumbrance = Encumbrance::none}}).game()).commands.size();
}

TEST(Legal, StopsGrowingAtItsLimitOfMembersAndOfThings) {
    EXPECT_LT(commands_for(limits::listed - 1, 0), commands_for(limits::listed, 0));
    EXPECT_EQ(commands_for(limits::listed + 50, 0), commands_for(limits::listed, 0));
    EXPECT_LT(commands_for(2, limits::listed - 1), commands_for(2, limits::listed));
    EXPECT_EQ(commands_for(2, limits::listed + 50), commands_for(2, limits::listed));
}

}  // namespace
}  // namespace tenfoot::test
