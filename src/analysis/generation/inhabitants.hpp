#pragma once

#include "analysis/generation/wordsmith.hpp"
#include "tenfoot/detail/catalog/monsters.hpp"

/// Who lives in a dungeon, and how many of them make a fight.
namespace tenfoot::generation {

/// A row of the list `kinds`.
struct Breed {
    std::string_view name;
    std::string_view plural;
    const MonsterTemplate* model = nullptr;
    int weight = 0;            ///< In a fight, where an orc is 10.
    std::string_view changes;  ///< To the model's stat line. With none, it is the book's monster.
    std::string_view text;
    int hit_dice = 0;
};

/// Monsters that belong together.
struct People {
    std::string scope;  ///< Of the words that tell of them.
    Breed rank;
    Breed heavy;
    Breed chief;
};

/// Which of the lists such as `band1` to `band4` suit a party.
constexpr int tier_for(int party_level) { return party_level < 2 ? 1 : party_level < 4 ? 2 : party_level < 7 ? 3 : 4; }

People choose_people(std::string scope, int party_level, Wordsmith& words);

/// What is asked of one group.
struct Levy {
    std::int64_t strength = 0;    ///< In hundredths of a breed's weight.
    std::int64_t mix = strength;  ///< The strength that decides how many are heavy.
    int rounding = 50;  ///< Hundredths of a monster that are added before rounding down. Each room has its own,
                        ///< so that they do not all gain one at once.
    bool is_mixed = false;
    int most_hit_dice = 0;
    bool may_halve = false;
};

struct Company {
    int rank = 0;
    int heavy = 0;
    bool has_half = false;  ///< Half the time there is one more of the rank and file.

    int size() const { return rank + heavy; }
};

Company muster(const People& people, const Levy& levy);
/// They make up what the `guards` have been rounded by, since one guard more or less may move the odds a long way.
int hit_points_of_chief(const People& people, const Levy& guards);

/// The strength of an ordinary room's monsters, before it is tuned.
constexpr std::int64_t usual_strength(int party_level) {
    return std::int64_t{100} * party_level * (20 + 3 * party_level);
}
/// Twice the levels of a party of six, and for the goal three times.
constexpr int most_hit_dice(int party_level, bool is_goal) { return 6 * party_level * (is_goal ? 3 : 2); }

}  // namespace tenfoot::generation
