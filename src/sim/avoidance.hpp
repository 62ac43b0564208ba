#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/sim/simulate.hpp"

namespace tenfoot {

/// The choices that a bot is kept off. Each is refused as a gate would refuse it, which every bot can cope with.
class Avoidance {
public:
    Avoidance() = default;
    /// Throws `ContentValidationError` for a name that means nothing, or several things.
    Avoidance(const Adventure& adventure, const std::vector<std::string>& names);

    bool any() const { return !things_.empty(); }
    /// For a level, an area, a feature, a use, a door or a transition.
    bool has(const void* thing) const { return contains(things_, thing); }
    bool covers(const Level& level, Cell cell) const { return has(&level) || has(level.at(cell).area); }
    /// In order, and in the same words however they were typed.
    const std::vector<Text>& titles() const { return titles_; }

    Rejections check(const Game& game, const CommandRef& command) const;

private:
    bool bars(const Transition* way) const;
    bool bars(const Game& game, const UseFeature& command) const;
    Rejections check_below(const Game& game, const CommandRef& command) const;

    std::vector<const void*> things_;
    std::vector<Text> titles_;
};

/// The feature of that id on the party's level, or in the town if it is there; or null.
const Feature* feature_at_hand(const Game& game, const Id& id);

}  // namespace tenfoot
