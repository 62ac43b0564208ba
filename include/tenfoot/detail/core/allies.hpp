#pragma once

#include "tenfoot/detail/base/limits.hpp"
#include "tenfoot/detail/catalog/classes.hpp"

/// The terms on which anyone but a player's character goes with the party.
namespace tenfoot {

/// What a creature is to the game. The first three are members: they have a sheet, march in the ranks and share the XP.
TF_ENUM(Role, player_character, retainer, companion, follower, animal, foe);

inline constexpr int least_loyalty = 2;
inline constexpr int most_loyalty = 12;
inline constexpr int worst_reputation = -2;

TF_ENUM(LoyaltyCause, employer_fell, half_fallen, ruling, after_adventure);
TF_ENUM(LeaveReason, removed, deserted, quit, dismissed, left, left_behind, retired);

struct Service {
    TF_RECORD(Service, "The terms of a retainer or a companion.");
    TF_SPARSE(Id, employer_id, "Who hired a retainer.");
    TF_SPARSE(std::optional<Id>, controller_id, "The player's character who commands them; absent for the referee.");
    TF_SPARSE(int, loyalty, "A retainer's. It is a secret.", .min = least_loyalty, .max = most_loyalty) = 7;
    TF_SPARSE(std::int64_t, wage_cp_per_day, "Their wage.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(int, treasure_share_pct, "Their share, where a player's character has 100.", .min = 0, .max = 100) = 0;
    TF_DEFAULTED(int, xp_share_pct, "How much of their share of the XP they keep.", .min = 0, .max = 100) = 50;
    TF_SPARSE(std::int64_t, owed_cp, "What is due to them.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(std::int64_t, share_cp, "Their share of the last trip.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(std::int64_t, brought_cp, "What they had as this trip began.", .min = 0) = 0;
    TF_SPARSE(bool, unsettled, "They have come home, and have yet to be settled with.") = false;
    TF_SPARSE(bool, deserting, "They have lost their nerve, and will go when they can.") = false;
    TF_SPARSE(EnumSet<LoyaltyCause>, tested, "The present perils for which their loyalty has been checked.");
    TF_SPARSE(std::vector<KitItem>, own_kit, "What a retainer came with, and will not part with.");
    TF_SPARSE(std::optional<Id>, appears_as, "The class that a companion pretends to.");
};

/// How a follower came to serve, which settles how that ends. One that is `conjured` must be concentrated on. One that
/// is `willing` needs no magic: it has been bought or reborn. One that is `subdued` serves while its master stands. A
/// `captive` does not serve at all, but is led behind.
TF_ENUM(Tie, charmed, controlled, summoned, conjured, animated, willing, subdued, captive);

struct Bond {
    TF_RECORD(Bond, "What ties a follower or an animal to its master.");
    TF_FIELD(Id, master_id, "A member. A foe that was once conjured hunts them.");
    TF_FIELD(Tie, tie, "How it came to serve.") = Tie::willing;
    TF_SPARSE(Id, effect_id, "The magic without which it does not.");
    TF_SPARSE(Id, item_id, "The item that works that magic.");
    TF_SPARSE(Id, mount_id, "An animal's row in the table of mounts.");
    TF_SPARSE(Id, rider_id, "The member who rides it, in the open.");
    TF_SPARSE(Id, team_id, "The animal that leads the team in which it is harnessed, which may be itself.");
    TF_SPARSE(Id, vehicle_id, "What that leader draws. Its goods are the vehicle's load.");
    TF_SPARSE(int, draws_coins, "The most that its team can pull.", .min = 0, .limit = limits::number) = 0;
    TF_SPARSE(bool, understands, "It takes orders. Otherwise it only defends its master.") = true;
    TF_SPARSE(Id, provoker_id, "Whoever last attacked its master.");
    TF_SPARSE(bool, uncounted, "It was won over in this encounter, at whose end it counts as defeated.") = false;
    TF_SPARSE(bool, shaken, "An animal's nerve has been tested since it was last whole.") = false;
};

}  // namespace tenfoot
