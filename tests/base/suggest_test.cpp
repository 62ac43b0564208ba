#include "base/suggest.hpp"

#include <gtest/gtest.h>

namespace tenfoot {
namespace {

TEST(Suggestions, OfferOnlyWhatIsNear) {
    const std::vector<std::string> names{"goblin", "hobgoblin", "giant_rat", "x"};
    EXPECT_EQ(did_you_mean("gobiln", names), "did you mean \"goblin\"?");
    EXPECT_EQ(did_you_mean("Giant Rats", names), "did you mean \"giant_rat\"?");
    EXPECT_EQ(did_you_mean("dragon", names), "");
    EXPECT_EQ(did_you_mean("y", names), "");
    EXPECT_EQ(did_you_mean(std::string(10'000, 'x'), names), "");
}

TEST(Quoting, TextCannotDriveATerminal) {
    EXPECT_EQ(printable("a\x1b[2J\r\xC2\x9B é\n"), "a\\u001b[2J\\u000d\\u009b é\n");
    EXPECT_EQ(quote("a\nb"), "\"a\\nb\"");
}

TEST(Quoting, LongTextIsCutBetweenCharacters) {
    EXPECT_EQ(quote(std::string(63, 'a') + "é"), '"' + std::string(63, 'a') + "...\"");
}

}  // namespace
}  // namespace tenfoot
