#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/core/creature.hpp"
#include "tenfoot/detail/core/ruleset.hpp"
#include "tenfoot/detail/guide/menu.hpp"

namespace tenfoot::guide {

struct Answer {
    TF_RECORD(Answer, "The value of a choice, in the making of a party.");
    TF_FIELD(Text, pick, "The choice's id.");
    TF_SPARSE(Text, name, "What was typed for it.");
};

/// How far the making of a party has got.
struct Muster {
    Menu menu;                    ///< What to ask next. Each choice's value is an `Answer`.
    std::vector<Creature> party;  ///< Empty until it is complete. Those who were rolled have gold, and no gear.
};

/// Rolls up a party by the book, a question at a time. The same answers always lead to the same place, so a front end
/// keeps only those, and goes back by dropping the last. Throws `ContentValidationError` for one that was not offered.
Muster muster(const Adventure& adventure, const Ruleset& rules, Seed seed, std::span<const Answer> answers);

}  // namespace tenfoot::guide
