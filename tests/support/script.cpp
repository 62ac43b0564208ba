#include "support/script.hpp"

#include <gtest/gtest.h>

namespace tenfoot::test {

Script operator+(Script first, const Script& then) {
    first.insert(first.end(), then.begin(), then.end());
    return first;
}

ExactDice::ExactDice(const Script& script) {
    for (const auto& [dice, face] : script) {
        EXPECT_TRUE(face >= 1 && face <= dice.sides) << "no d" << dice.sides << " shows " << face;
        due_.insert(due_.end(), static_cast<std::size_t>(dice.count), {{1, dice.sides}, face});
    }
}

ExactDice::~ExactDice() {
    std::string due;
    std::string thrown;
    for (const Roll& roll : due_) due += " d" + std::to_string(roll.dice.sides);
    for (const int sides : thrown_) thrown += " d" + std::to_string(sides);
    if (thrown != due) ADD_FAILURE() << "The script has" << due << "\nbut the rules threw" << thrown;
}

std::optional<int> ExactDice::face(int sides) {
    const std::size_t place = thrown_.size();
    thrown_.push_back(sides);
    // A die that is off the script is left to the seed, so that a rule that rolls until it succeeds still ends.
    return place < due_.size() && due_[place].dice.sides == sides ? std::optional(due_[place].face) : std::nullopt;
}

}  // namespace tenfoot::test
