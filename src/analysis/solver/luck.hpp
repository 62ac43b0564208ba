#pragma once

#include "analysis/solver/chance.hpp"
#include "tenfoot/crawl/session.hpp"

namespace tenfoot::solver {

/// For each roll of a move whose result is the search's to choose, in order: which of its results. The rest are 0.
using Choices = SmallVector<int, 2>;

/// Dice that pass every test and spring no trap, unless told otherwise.
class Luck {
public:
    explicit Luck(const Plot& plot);
    Luck(const Luck&) = delete;
    Luck& operator=(const Luck&) = delete;

    void bless(Game& game);
    /// Forgets what it was told for the last command.
    void relax();

    const Session* session = nullptr;
    int attempts = 0;            ///< So many of the next dice of exploring must roll low.
    const Site* fall = nullptr;  ///< Dice of exploring roll low until this one's trap has sprung.
    std::optional<Summons> summons;
    std::vector<int> faces;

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
    int reacting_face(int sides);
    int judging_face(int sides);
    std::vector<std::int64_t> totals_that_differ(const RollFlag& roll) const;

    const Plot& plot_;
    std::map<Text, const Hook*> chancy_;  // The triggers that have a chance, by their stamps.
    std::vector<int> due_;                // The rest of a roll, last first.
    int summoning_dice_ = 0;
    std::array<Script, 4> scripts_{
        {{*this, lucky_streams[0]}, {*this, lucky_streams[1]}, {*this, lucky_streams[2]}, {*this, lucky_streams[3]}}};
};

}  // namespace tenfoot::solver
