#pragma once

#include "habits/captain.hpp"
#include "tenfoot/sim/environments.hpp"

namespace tenfoot::training {

/// Turns a table into numbers, and numbers into commands. It has only the table, and so knows no secret.
class Trainee {
public:
    virtual ~Trainee() = default;

    /// Takes a run that has just begun as far as its first decision.
    virtual void begin() = 0;
    /// Both begin as zeros.
    virtual void observe(std::span<float> features) = 0;
    virtual void allow(std::span<std::int8_t> mask) = 0;
    /// Plays on to the next decision. Each action is one that `allow` has just allowed, or else 0.
    virtual void act(std::span<const int> actions) = 0;
    /// What has been earned since it was last asked, but for winning.
    virtual float take_reward(bool over) = 0;
};

/// `members` is the size of the party that sets out.
Spaces battle_spaces(std::size_t members, const Catalog& catalog);
std::unique_ptr<Trainee> make_fighter(Table& table, std::size_t members, const Catalog& catalog);
Spaces delve_spaces(std::size_t members);
std::unique_ptr<Trainee> make_delver(Table& table, std::size_t members);

/// Some features, by their names.
template <class Feature>
struct Row {
    static constexpr std::size_t size = values_of<Feature>.size();

    /// `value` as a share of `most`, held between 0 and 1.
    void set(Feature feature, std::int64_t value, int most = 1) const {
        cells[static_cast<std::size_t>(feature)] =
            static_cast<float>(std::clamp<std::int64_t>(value, 0, most)) / static_cast<float>(most);
    }
    void flag(Feature feature, bool holds) const { cells[static_cast<std::size_t>(feature)] = holds ? 1 : 0; }

    static void name(std::vector<std::string>& names, const std::string& prefix) {
        for (const Feature feature : values_of<Feature>) names.push_back(prefix + std::string(name_of(feature)));
    }

    float* cells;
};

/// Only the first so many groups can be seen or aimed at.
inline constexpr std::size_t most_groups = 4;

/// The features of the party and of its foes, with which both kinds of observation begin.
std::vector<std::string> name_the_sides(std::size_t members);
/// Returns the rest of `features`.
std::span<float> observe_the_sides(const PlayerView& view, std::size_t members, Bestiary& bestiary,
                                   std::span<float> features);

int count_the_dead(const PlayerView& view);

}  // namespace tenfoot::training
