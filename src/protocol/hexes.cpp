#include "tenfoot/detail/protocol/hexes.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {

Text Hex::to_wire() const {
    const auto digit = [](int number) { return static_cast<char>('0' + number % 10); };
    const std::array digits{digit(column / 10), digit(column), digit(row / 10), digit(row)};
    return std::string_view(digits.data(), digits.size());
}

Hex Hex::from_wire(const Text& digits) {
    const std::string_view text = digits.view();
    const auto pair_at = [&](std::size_t place) { return 10 * (text[place] - '0') + text[place + 1] - '0'; };
    if (text.size() != 4 || !all_of(text, [](char one) { return one >= '0' && one <= '9'; }) || pair_at(0) == 0 ||
        pair_at(2) == 0) {
        throw Error("expected a hex, as its column and its row from \"0101\" to \"9999\", not " + quote(text));
    }
    return {pair_at(0), pair_at(2)};
}

HexDirection bearing_of(Hex from, Hex to) {
    // The square of the distance as the crow flies, which tells apart sides that are as many steps off.
    const auto flight = [&](HexDirection side) {
        const int east = to.column - from.toward(side).column, south = to.slant() - from.toward(side).slant();
        return east * east + east * south + south * south;
    };
    return std::ranges::min(values_of<HexDirection>, {}, flight);
}

}  // namespace tenfoot
