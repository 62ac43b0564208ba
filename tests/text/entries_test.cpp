#include "tenfoot/text/entries.hpp"

#include "support/documents.hpp"

namespace tenfoot::test {
namespace {

TEST(Entries, AStatBlockReadsLikeTheBooks) {
    const std::string troll = look_up(*Catalog::standard(), "TROLL").at(0);
    for (const char* part : {"4 [15]", "6+3* (30hp)", "2 × talon (1d6), 1 × bite (1d10)", "13 [+6]", "120' (40')",
                             "D10 W11 P12 B13 S14 (6)", "1d8 (1d8)"}) {
        EXPECT_TRUE(mentions(troll, part));
    }
}

TEST(Entries, AWordFindsEveryEntryThatHasIt) { EXPECT_GE(look_up(*Catalog::standard(), "hydra").size(), 8U); }

TEST(Entries, AMisspeltNameGetsASuggestion) {
    EXPECT_TRUE(mentions(error_of<Error>([] { look_up(*Catalog::standard(), "gobiln"); }), "did you mean \"goblin\""));
}

}  // namespace
}  // namespace tenfoot::test
