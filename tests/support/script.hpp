#pragma once

#include <vector>

#include "tenfoot/detail/base/dice.hpp"

namespace tenfoot::test {

/// Each of these dice shows this face: `{2 * d6, 3}` is a roll of 6.
struct Roll {
    DiceExpr dice;
    int face = 1;
};

/// Every die that is to be thrown, in order.
using Script = std::vector<Roll>;
Script operator+(Script first, const Script& then);

/// The test fails on a die that has other sides than the script's next, on one beyond it, and on any left over.
class ExactDice final : public DiceScript {
public:
    explicit ExactDice(const Script& script);
    ExactDice(const ExactDice&) = delete;
    ExactDice& operator=(const ExactDice&) = delete;
    ~ExactDice() override;

    std::optional<int> face(int sides) override;

private:
    Script due_;  ///< One die each.
    std::vector<int> thrown_;
};

}  // namespace tenfoot::test
