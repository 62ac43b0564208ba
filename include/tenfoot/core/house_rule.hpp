#pragma once

#include "tenfoot/core/attacks.hpp"

/// A table's own say in each attack, of either side: critical hits, fumbles, flanking and the like.
///
///     struct Criticals final : HouseRule {
///         Text name() const override { return "criticals"; }
///         void rule_on_damage(const Swing&, DamageRoll& damage) override {
///             if (damage.die == 20) damage.amount *= 2;
///         }
///     };
///
///     session.policies().house_rule = std::make_shared<Criticals>();
namespace tenfoot {

/// The attack that is being resolved.
struct Swing {
    const Scene& scene;
    const Creature& attacker;
    const Creature& defender;
    const Attack& attack;
    Text attack_name;
    /// All chance must come from these. They are the `adjudication` stream, so no roll of the book's is shifted.
    Dice& dice;
};

struct HitRoll {
    int die;
    int bonus;
    const int armour_class;
    const int required;
    /// A house rule's last word, whatever the numbers say.
    std::optional<bool> verdict;

    bool is_enough() const { return die + bonus >= required; }
    /// A 1 always misses, and a 20 always hits.
    bool hits() const { return verdict.value_or(is_enough() ? die > 1 : die == 20); }
};

struct DamageRoll {
    const int die;  ///< The d20 that hit, or 0 if none was needed.
    const Faces& faces;
    int amount;  ///< With every bonus, and before the defender's reductions. At 0 the blow does no harm.
};

/// It must keep no state that matters, or a replay will differ.
class HouseRule {
public:
    virtual ~HouseRule() = default;

    /// Recorded in the history and the save, so that a replay can ask for the same rule.
    virtual Text name() const = 0;

    /// After the d20, and before anyone is told of it. An attack that cannot miss has none.
    virtual void rule_on_attack(const Swing& /*swing*/, HitRoll& /*roll*/) {}
    /// After the damage of a hit is rolled, and before it is dealt.
    virtual void rule_on_damage(const Swing& /*swing*/, DamageRoll& /*damage*/) {}
};

}  // namespace tenfoot
