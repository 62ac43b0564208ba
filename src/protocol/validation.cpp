#include "tenfoot/detail/protocol/referee_commands.hpp"

namespace tenfoot {
namespace {

void need_one_amount(const std::optional<int>& amount, const std::optional<DiceExpr>& dice, Faults& faults) {
    if (amount.has_value() == dice.has_value()) faults.push_back({.message = "give exactly one of amount and dice"});
}

void limit_span(const char* field, std::int64_t amount, TimeUnit unit, Faults& faults) {
    if (amount > limits::days_advanced * rounds_per_day / rounds_in(unit)) {
        faults.push_back({.path = field, .message = "past the limit of 10 years", .code = "limit"});
    }
}

}  // namespace

void PartyLocation::validate(Faults& faults) const {
    const bool below = kind == Whereabouts::dungeon;
    const auto expect = [&](const char* field, bool given) {
        if (given == below) return;
        faults.push_back({.path = field, .message = below ? "missing; a dungeon needs it" : "the town has none"});
    };
    expect("dungeon_id", dungeon_id.has_value());
    expect("level_number", level_number.has_value());
    expect("position", position.has_value());
    expect("facing", facing.has_value());
}

void AdvanceTime::validate(Faults& faults) const { limit_span("n", n, unit, faults); }

void RollDice::validate(Faults& faults) const {
    try {
        dice();
    } catch (const Error& error) {
        faults.push_back(error.faults().front());
        faults.back().path = "expression";
    }
}

void DealDamage::validate(Faults& faults) const { need_one_amount(amount, dice, faults); }

void Heal::validate(Faults& faults) const { need_one_amount(amount, dice, faults); }

void SetCondition::validate(Faults& faults) const {
    if (duration_amount.has_value() != duration_unit.has_value()) {
        faults.push_back({.message = "give both or neither of duration_amount and duration_unit"});
    }
}

}  // namespace tenfoot
