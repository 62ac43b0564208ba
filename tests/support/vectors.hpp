#pragma once

#include <span>

#include "tenfoot/core/items.hpp"
#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/wire/json.hpp"

/// The known answers in `tests/fixtures/vectors`.
namespace tenfoot::test {

/// The cases of one list. Throws if there are none.
std::vector<wire::Json> known_answers(const std::string& file, const Text& list);

int int_of(const wire::Json& number);
std::vector<int> ints_of(const wire::Json& list);
std::vector<Id> ids_of(const wire::Json& list);
Seed seed_of(const wire::Json& known);

template <SpeltEnum E>
E enum_of(const Text& word) {
    return values_of<E>.at(static_cast<std::size_t>(std::ranges::find(names_of<E>, word.view()) - names_of<E>.begin()));
}

/// The stream's next output, which shows whether the number of draws was right.
std::string next_in_hex(Dice dice);

/// JSON with its keys sorted, and without what the vectors leave out: null, false and empty values.
std::string canonical(wire::Json json);
/// Magic items, as the vectors write them.
wire::Json magic_items_json(std::span<const Item> items);
/// Compares goods with the `coins`, `valuables` and `items` of a case.
void expect_treasure(const Goods& goods, const wire::Json& known);

}  // namespace tenfoot::test
