#pragma once

#include "tenfoot/detail/base/dice.hpp"

namespace tenfoot::test {

/// The test's own dice, which the game never sees.
struct Chance {
    Dice dice;

    bool one_in(int n) { return dice.die(n) == 1; }
    int between(int least, int most) { return least + dice.die(most - least + 1) - 1; }
    template <class List>
    auto among(const List& list) {
        return list[dice.pick(list.size())];
    }
    template <class T>
    T among(std::initializer_list<T> list) {
        return list.begin()[dice.pick(list.size())];
    }
    template <SpeltEnum E>
    E any() {
        return among(values_of<E>);
    }
};

}  // namespace tenfoot::test
