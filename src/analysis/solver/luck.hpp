#pragma once

#include <deque>

#include "analysis/solver/chance.hpp"
#include "tenfoot/crawl/session.hpp"

namespace tenfoot::solver {

/// For each roll of a move whose result is the search's to choose, in order: which of its results. The rest are 0.
using Choices = SmallVector<int, 2>;

/// For each of `fortune_streams`, something about each die that a command rolls on it: its face, or 0 for any; or its
/// sides.
using Fortune = std::array<std::vector<int>, fortune_streams.size()>;

inline std::size_t place_among_fortunes(Stream stream) {
    return static_cast<std::size_t>(std::ranges::find(fortune_streams, stream) - fortune_streams.begin());
}

/// Dice that pass every test and spring no trap, unless told otherwise.
class Luck {
public:
    explicit Luck(const Plot& plot);
    Luck(const Luck&) = delete;
    Luck& operator=(const Luck&) = delete;

    void bless(Game& game);
    /// Forgets what it was told for the last command.
    void relax();
    /// Runs the command on those faces, and is then as it was. Gives the sides of the dice that it rolled.
    Fortune rehearse(Session& trial, const CommandRef& command, const Fortune& forced);
    /// Settles one of `options`, whose results were not known when its place was taken.
    int choose_at(std::size_t place, int results);

    const Session* session = nullptr;
    int attempts = 0;            ///< So many of the next dice of exploring must roll low.
    const Site* fall = nullptr;  ///< Dice of exploring roll low until this one's trap has sprung.
    std::optional<Summons> summons;
    std::vector<int> faces;
    std::optional<Fortune> fortune;
    std::vector<int> fortune_faces;

    Choices choices;
    /// How many results each such roll has had, so far in this move.
    Choices options;

private:
    struct Script final : DiceScript {
        Script(Luck& owner, Stream its_stream) : luck(owner), stream(its_stream) {}
        std::optional<int> face(int sides) override;

        Luck& luck;
        Stream stream;
    };

    int choose(int results);
    /// The first face of a roll that comes to this total. The others follow.
    int aim_at(const DiceExpr& dice, std::int64_t total);
    int exploring_face(int sides);
    int summoning_face(int sides);
    int roaming_face(int sides);
    int reacting_face(int sides);
    int judging_face(int sides);
    int fortunate_face(Stream stream, int sides);
    /// Whether the harm that is being rolled for is to do its worst. It is chosen once in a command, and holds until
    /// someone dies.
    bool is_fatal();
    std::vector<std::int64_t> totals_that_differ(const RollFlag& roll) const;

    const Plot& plot_;
    std::map<Text, const Hook*> chancy_;  // The triggers that have a chance, by their stamps.
    std::vector<int> due_;                // The rest of a roll, last first.
    int summoning_dice_ = 0;
    int roaming_dice_ = 0;
    std::optional<std::pair<int, bool>> fatal_;  // With the place of that command among those issued.
    Fortune drawn_;
    Dice filler_{0, "fortune"};
    std::vector<std::uint64_t> fillings_;  // What each die shows that is not forced.
    std::deque<Script> scripts_;
};

}  // namespace tenfoot::solver
