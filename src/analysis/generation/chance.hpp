#pragma once

#include <string>

#include "tenfoot/detail/base/dice.hpp"

/// The generator's ways of rolling.
namespace tenfoot::generation {

/// Each level has streams of its own, so that what is in a room never moves a wall.
inline Dice dice_of_floor(Seed seed, std::string_view purpose, int floor) {
    return {seed, "generation_" + std::string(purpose) + ':' + std::to_string(floor + 1)};
}

inline int between(Dice& dice, int least, int most) { return least + dice.die(most - least + 1) - 1; }
inline bool in_a_hundred(Dice& dice, int chance) { return dice.die(100) <= chance; }

template <class List>
auto one_of(Dice& dice, const List& list) {
    return list[dice.pick(list.size())];
}

/// Deals the card at `place` from those that have not been dealt. Dealing each in turn is a shuffle.
template <class List>
auto deal(Dice& dice, List& cards, std::size_t place) {
    const std::size_t other = place + dice.pick(cards.size() - place);
    std::swap(cards[place], cards[other]);
    return cards[place];
}

/// An `int` is the handier index, where -1 is none.
template <class List>
auto& nth(List& list, int index) {
    return list[static_cast<std::size_t>(index)];
}

template <class List>
int size_of(const List& list) {
    return static_cast<int>(list.size());
}

}  // namespace tenfoot::generation
