#pragma once

#include <functional>

#include "tenfoot/detail/habits/player.hpp"

/// Getting about on a hex map, by the party's own chart.
namespace tenfoot {

/// The ways from the party's hex to every other, by the chart. They keep to routes unless it is much quicker not to,
/// and take blank hexes for rough country.
class Roads {
public:
    /// It looks no further than the nearest hex that is `wanted`.
    explicit Roads(const PlayerView& view, const std::function<bool(Hex)>& wanted = {});

    std::optional<Hex> found() const { return found_; }
    bool reach(Hex hex) const { return chart_.contains(hex) && way(hex).cost >= 0; }
    /// The rest need a hex that they reach. The last step is first.
    std::vector<HexDirection> steps_back_from(Hex hex) const;
    /// Of marching, at a rate of 1 foot.
    std::int64_t rounds_to(Hex hex) const { return way(hex).rounds; }
    /// Whether some step has no route to follow, or is not on the chart.
    bool is_trackless_to(Hex hex) const { return way(hex).trackless; }

private:
    struct Way {
        std::int64_t cost = -1;
        std::int64_t rounds = 0;
        HexDirection last_step = HexDirection::north;
        bool trackless = false;
    };
    std::size_t place_of(Hex hex) const {
        return static_cast<std::size_t>((hex.column - 1) * chart_.height() + hex.row - 1);
    }
    const Way& way(Hex hex) const { return ways_[place_of(hex)]; }

    ChartView chart_;
    Hex start_;
    std::vector<Way> ways_;
    std::optional<Hex> found_;
};

/// Where the chart has a town.
std::optional<Hex> hex_of_town(const TravelView& travel, const Id& town_id);
const char* why_no_way(const TravelView& travel);
/// The dungeons of this adventure that the chart has.
std::vector<ChartMarkView> known_dungeons(const TravelView& travel);

/// What leaves a dungeon from its entrance.
Command way_out(const PlayerView& view);

/// For how many whole days the rations would feed everyone.
std::int64_t days_of_food(const PlayerView& view);
/// Whether the party would take a whole day's rest before it marched again. One that is short of food presses on weary.
bool owes_a_day(const PlayerView& view);
/// Whether it would rest before another step.
bool must_halt(const PlayerView& view);
/// Takes the rest that it needs next. False if that was refused.
bool halt(Player& player);
/// In town, rests until it can set out by day. False if it had no need to.
bool sleep_till_morning(Player& player);

}  // namespace tenfoot
