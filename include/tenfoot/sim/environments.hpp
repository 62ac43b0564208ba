#pragma once

#include "tenfoot/sim/simulate.hpp"

/// A scenario as numbers in and numbers out, for programs that learn. `docs/learning.md` has what each means.
namespace tenfoot {

/// What every episode of a scenario has in common.
struct Spaces {
    std::vector<std::string> features;  ///< Of an observation. Each is from 0 to 1.
    std::vector<std::string> actions;
    /// How many actions a step takes: one for each member in a battle, and one for the whole party in a delve.
    std::size_t actors = 1;
};

/// Where a step puts what came of it. Each has a row for each environment.
struct Observations {
    std::span<float> features;
    std::span<std::int8_t> masks;  ///< For each actor, 1 for each action that it can take.
    std::span<float> rewards;
    std::span<bool> terminated;
    std::span<bool> truncated;
    std::span<bool> won;
};

/// Some games of one scenario, played in step on one thread, from the players' seat. With `monsters` an episode is that
/// battle, and without it is one trip into the dungeon.
class Environments {
public:
    /// An episode is cut short after `most_steps`. Throws as `simulate` does; and `ContentValidationError` for
    /// retainers, or a delve on a hex map.
    Environments(const Scenario& scenario, std::size_t count, int most_steps);
    Environments(Environments&& other) noexcept;
    Environments& operator=(Environments&& other) noexcept;
    ~Environments();

    const Spaces& spaces() const;
    std::size_t size() const;

    /// Begins them all. Episodes take their seeds in turn from this one up, and each begins as that run of `simulate`.
    void reset(Seed first_seed, const Observations& out);

    /// An action that is masked does nothing. An environment whose episode has ended ignores its actions, and begins
    /// another. Throws `std::invalid_argument`, before anything is done, for a bad action or a span of the wrong size.
    void step(std::span<const std::int64_t> actions, const Observations& out);

    const PlayerView& view(std::size_t environment) const;
    /// Those of battle that have been fought in episodes that are over.
    std::int64_t rounds() const;

private:
    struct All;
    std::unique_ptr<All> all_;
};

}  // namespace tenfoot
