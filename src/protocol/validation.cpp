#include "tenfoot/detail/protocol/hazards.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"

namespace tenfoot {
namespace {

void need_one(bool first, bool second, const char* fields, Faults& faults) {
    if (first == second) faults.push_back({.message = std::string("give exactly one of ") + fields});
}

void limit_span(const char* field, std::int64_t amount, TimeUnit unit, Faults& faults) {
    if (amount > limits::days_advanced * rounds_per_day / rounds_in(unit)) {
        faults.push_back({.path = field, .message = "past the limit of 10 years", .code = "limit"});
    }
}

}  // namespace

void PlaceParty::validate(Faults& faults) const {
    if (hex.has_value() != (location.kind == Whereabouts::wilderness))
        faults.push_back(
            {.path = "hex", .message = hex ? "only the wilderness has one" : "missing; the wilderness needs it"});
    if (ends_expedition && location.kind != Whereabouts::town)
        faults.push_back({.path = "ends_expedition", .message = "a trip ends only in town"});
}

void PartyLocation::validate(Faults& faults) const {
    if (town_id && kind != Whereabouts::town) faults.push_back({.path = "town_id", .message = "only a town has one"});
    const bool below = kind == Whereabouts::dungeon;
    const auto expect = [&](const char* field, bool given) {
        if (given == below) return;
        faults.push_back({.path = field, .message = below ? "missing; a dungeon needs it" : "only a dungeon has one"});
    };
    expect("dungeon_id", dungeon_id.has_value());
    expect("level_number", level_number.has_value());
    expect("position", position.has_value());
    expect("facing", facing.has_value());
}

void AdvanceTime::validate(Faults& faults) const {
    if (!n && !n_dice) return faults.push_back({.path = "n", .message = "give this, or n_dice"});
    need_one(n.has_value(), n_dice.has_value(), "n and n_dice", faults);
    limit_span(n ? "n" : "n_dice", n ? *n : n_dice->most(), unit, faults);
}

void GrantCoins::validate(Faults& faults) const {
    if (coins_dice) need_one(coins.count() > 0, true, "coins and coins_dice", faults);
}

void RemoveCoins::validate(Faults& faults) const {
    if (value_cp) need_one(coins.count() > 0, true, "coins and value_cp", faults);
}

void SetHiddenState::validate(Faults& faults) const {
    if (feature_id ? x || y || side : !x || !y) faults.push_back({.message = "give either a feature_id, or x and y"});
}

void SetTrapState::validate(Faults& faults) const {
    need_one(area_id.has_value(), feature_id.has_value(), "area_id and feature_id", faults);
}

void LastingModifier::validate(Faults& faults) const {
    if (duration_unit || duration_amount || duration_dice) {
        need_one(duration_amount.has_value(), duration_dice.has_value(), "duration_amount and duration_dice", faults);
        if (!duration_unit) faults.push_back({.path = "duration_unit", .message = "missing; a duration needs it"});
    }
    constexpr EnumSet bonuses{ModifierKind::attack_bonus, ModifierKind::damage_bonus, ModifierKind::save_bonus,
                              ModifierKind::ac_bonus};
    for (std::size_t i = 0; i < modifiers.size(); ++i) {
        const Modifier& each = modifiers[i];
        const std::string path = "modifiers[" + std::to_string(i) + ']';
        if (each.kind == ModifierKind::strength_set) {
            if (each.value < 3 || each.value > 18)
                faults.push_back({path + ".value", "expected a score, from 3 to 18"});
        } else if (!bonuses.has(each.kind)) {
            faults.push_back(
                {path + ".kind", "expected attack_bonus, damage_bonus, save_bonus, ac_bonus or strength_set"});
        } else if (each.value == 0 || std::abs(each.value) > 20) {
            faults.push_back({path + ".value", "expected from -20 to 20, but not 0"});
        }
    }
}

void DamageMember::validate(Faults& faults) const {
    need_one(amount.has_value(), amount_dice.has_value(), "amount and amount_dice", faults);
}

void HealMember::validate(Faults& faults) const {
    need_one(amount.has_value(), amount_dice.has_value(), "amount and amount_dice", faults);
}

void RollDice::validate(Faults& faults) const {
    try {
        dice();
    } catch (const Error& error) {
        faults.push_back(error.faults().front());
        faults.back().path = "expression";
    }
}

void DealDamage::validate(Faults& faults) const {
    need_one(amount.has_value(), dice.has_value(), "amount and dice", faults);
}

void Heal::validate(Faults& faults) const { need_one(amount.has_value(), dice.has_value(), "amount and dice", faults); }

void SetCondition::validate(Faults& faults) const {
    if (duration_amount.has_value() != duration_unit.has_value()) {
        faults.push_back({.message = "give both or neither of duration_amount and duration_unit"});
    }
}

}  // namespace tenfoot
