#pragma once

#include "crawl/board/board.hpp"
#include "tenfoot/catalog/powers.hpp"

/// Areas on the grid, for spells, devices and breath alike.
namespace tenfoot {

/// A `bolt` starts where it is aimed, and rebounds. A `cone` and a `cloud` start at their user.
enum class BlastShape : std::uint8_t { sphere, cube, cell, bolt, cone, cloud };

struct BlastSize {
    BlastShape shape = BlastShape::sphere;
    int long_feet = 0;
    int wide_feet = feet_in_a_tile;
    int range_feet = out_of_all_reach;  ///< How far off it can be aimed.

    bool starts_at_user() const { return shape >= BlastShape::cone; }
};
BlastSize blast_of(const Power& power, int level);
/// It must not be at a single victim.
BlastSize blast_of(const mechanic::Breath& breath);

/// One area, as it falls.
class Blast {
public:
    /// Unless it starts at its user, `aim` must be on the field.
    Blast(const Game& game, const Creature& user, const BlastSize& size, Tile aim, std::optional<Tile> toward = {});

    Tile aim() const { return aim_; }
    /// It takes a square by its middle, and only if that is in sight of where it starts.
    bool covers(Tile tile) const;
    std::vector<Tile> squares() const;
    /// The other side first. Its user's own are spared, unless the rules have friendly fire.
    Rank caught() const;
    /// The same, but that it does not rebound from a wall that the party has not seen.
    Blast as_foreseen() const;

private:
    bool is_in_outline(Tile tile) const;
    /// In thousandths of a square.
    int along(Tile tile) const;
    void rebound();

    const Game* game_;
    const Creature* user_;
    BlastSize size_;
    Tile aim_;
    Tile origin_;
    Tile heading_;
    int heading_length_ = 1;
    int nearest_ = 0;  ///< How far along it begins.
    Tile furthest_;    ///< The square at which a bolt turns back.
};

/// The aim that catches most of the enemies that the user can see, and fewest friends. With a `group`, it is at or
/// just beyond one of that. Nothing if none of them is in sight and range.
std::optional<Blast> best_blast(const Game& game, const Creature& user, const BlastSize& size, int group = -1);
/// Whether it would do the user's side more good than harm, as far as the user can tell.
bool is_worth_loosing(const Game& game, const Creature& user, const Blast& blast);

}  // namespace tenfoot
