#include "base/suggest.hpp"
#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr int most_dice = 999, largest_term = 999'999;
constexpr std::array die_sizes{2, 3, 4, 6, 8, 10, 12, 20, 100};

class DiceParser {
public:
    explicit DiceParser(std::string_view text) : whole_(text), rest_(text) {
        constexpr std::string_view spaces = " \t\n\v\f\r";
        rest_.remove_prefix(std::min(rest_.find_first_not_of(spaces), rest_.size()));
        rest_ = rest_.substr(0, rest_.find_last_not_of(spaces) + 1);
    }

    DiceExpr parse() {
        DiceExpr dice{.count = at_digit() ? number("the count", 1, most_dice) : 1};
        if (!take("d") && !take("D")) fail("write them like 3d6, d%, 1d4-1 or 2d6x10");
        dice.sides = take("%") ? 100 : number("the die", 1, largest_term);
        if (!contains(die_sizes, dice.sides)) {
            fail("a die has 2, 3, 4, 6, 8, 10, 12, 20 or 100 sides");
        }
        if (take("+")) {
            dice.modifier = number("the modifier", 0, largest_term);
        } else if (take("-")) {
            dice.modifier = -number("the modifier", 0, largest_term);
        }
        if (take("x") || take("X") || take("*") || take("×"))
            dice.multiplier = number("the multiplier", 1, largest_term);
        if (!rest_.empty()) fail(quote(rest_) + " is left over; the form is 2d6+1x10, with no spaces");
        return dice;
    }

private:
    [[noreturn]] void fail(const std::string& why) const {
        throw ContentValidationError(Faults{{.message = quote(whole_) + " is not dice: " + why, .code = "bad_dice"}});
    }

    bool at_digit() const { return !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9'; }

    bool take(std::string_view word) {
        if (!rest_.starts_with(word)) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    int number(const std::string& part, int least, int most) {
        if (!at_digit()) fail(part + " lacks its number");
        const bool zero = take("0");
        if (zero && at_digit()) fail(part + " has a leading zero");
        int value = 0;
        for (; at_digit() && value <= most; rest_.remove_prefix(1)) value = value * 10 + (rest_[0] - '0');
        if (value < least || value > most) {
            fail(part + " must be from " + std::to_string(least) + " to " + std::to_string(most));
        }
        return value;
    }

    std::string_view whole_;
    std::string_view rest_;
};

}  // namespace

DiceExpr parse_dice(std::string_view text) { return DiceParser(text).parse(); }

bool has_notation(const DiceExpr& dice) {
    return dice.count >= 1 && dice.count <= most_dice && contains(die_sizes, dice.sides) &&
           dice.modifier >= -largest_term && dice.modifier <= largest_term && dice.multiplier >= 1 &&
           dice.multiplier <= largest_term;
}

std::string to_string(const DiceExpr& dice) {
    if (dice.count == 0) return std::to_string(dice.least());
    std::string text = std::to_string(dice.count) + 'd' + std::to_string(dice.sides);
    if (dice.modifier > 0) text += '+';
    if (dice.modifier != 0) text += std::to_string(dice.modifier);
    if (dice.multiplier != 1) text += 'x' + std::to_string(dice.multiplier);
    return text;
}

}  // namespace tenfoot
