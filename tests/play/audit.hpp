#pragma once

#include "tenfoot/crawl/session.hpp"

/// What must hold of any game. Each check throws `std::logic_error`, saying what does not.
namespace tenfoot::test {

void require(bool holds, std::string_view otherwise);

template <class... E>
bool has_any(const Events& events) {
    return any_of(events, [](const Event& event) { return (event.as<E>() || ...); });
}

/// `check_game`; and that each creature agrees with the ledger, and with its own cached values.
void audit_state(const Game& game);

/// The units of each thing that exist anywhere in a game. Nothing that has an id of its own may be there twice.
struct StockLine {
    Id id;
    std::int64_t units = 0;

    bool operator==(const StockLine&) const = default;
};
using Stock = std::vector<StockLine>;
Stock stock_of(const Game& game);

/// Goods come into being, and go out of it, only with an event that says so.
void audit_goods(const Stock& before, const Stock& after, const CommandRef& command, const Events& events);

}  // namespace tenfoot::test
