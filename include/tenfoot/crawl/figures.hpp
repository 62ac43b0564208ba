#pragma once

/// Numbers that the book leaves to the referee, as Tenfoot rules them.
namespace tenfoot {

/// The width that one needs, to fight beside another.
inline constexpr int frontage_feet = 5;
/// A routed group that gets further off than this has left the fight.
inline constexpr int out_of_sight_feet = 120;
inline constexpr int adventurers_morale = 9;
/// In rounds. After so many the party is away, and exhausted.
inline constexpr int longest_chase = 30;

}  // namespace tenfoot
