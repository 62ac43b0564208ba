// The fixture that the other tests trust.

#include <gtest/gtest-spi.h>

#include "combat/fight.hpp"

namespace tenfoot::test {
namespace {

/// An ogre's turn takes the choice of a victim, a d20, and a d10 if that hits.
void face_an_ogre(const Script& script) {
    Fight fight({hero("fighter")});
    fight.engage("ogre");
    fight.play_round({}, script);
}

TEST(Scripts, FailOnAStrayRollADieLeftOverAndTheWrongDie) {
    face_an_ogre({only_one, hit, {d10, 3}});
    EXPECT_NONFATAL_FAILURE(face_an_ogre({only_one, hit}), "but the rules threw d6 d6 d1 d20 d10");
    EXPECT_NONFATAL_FAILURE(face_an_ogre({only_one, miss, {d10, 3}}), "The script has d6 d6 d1 d20 d10");
    EXPECT_NONFATAL_FAILURE(face_an_ogre({only_one, hit, {d8, 3}}), "The script has d6 d6 d1 d20 d8");
}

}  // namespace
}  // namespace tenfoot::test
