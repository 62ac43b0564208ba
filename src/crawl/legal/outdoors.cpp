#include "crawl/legal/candidates.hpp"
#include "tenfoot/protocol/commands.hpp"

/// The legal commands for mounts, carts, hunting, tolls and hoards.
namespace tenfoot {

void list_outdoors(const Sieve& sieve, const PlayerView& view) {
    if (!sieve.game.adventure->land) return;
    sieve.offer(Hunt{});
    sieve.offer(Dig{});
    sieve.offer(PayToll{});
    sieve.offer(MountAnimal{});
    sieve.offer(Dismount{});
    const MemberViews party = view.party();
    const AllyViews allies = view.allies();
    for (const AllyView& ally : listed(allies)) {
        if (!ally.vehicle_id().empty()) sieve.offer(AbandonVehicle{ally.id()});
        if (!ally.rider_id().empty()) sieve.offer(Dismount{ally.rider_id()});
        for (const MemberView& member : listed(party)) sieve.offer(MountAnimal{member.id(), ally.id()});
    }
    const std::optional<TownView> town = view.town();
    if (!town) return;
    for (const auto& [vehicle, price] : town->vehicles.entries) {
        for (const MemberView& member : listed(party)) sieve.offer(PurchaseVehicle{member.id(), vehicle});
    }
}

}  // namespace tenfoot
