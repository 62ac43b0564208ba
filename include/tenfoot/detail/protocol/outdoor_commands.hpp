#pragma once

#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/outdoor_events.hpp"

/// Commands for mounts, carts, hunting, castles and buried treasure.
namespace tenfoot {

struct MountAnimal {
    TF_COMMAND(MountAnimal, "mount", player, modes::town | modes::traveling,
               "Gives a member a mount, which they ride whenever the party is in the open.");
    TF_SPARSE(std::optional<Id>, character_id, "Who rides. If absent, as many as there are mounts for.");
    TF_SPARSE(std::optional<Id>, animal_id, "One of the party's allies. If absent, the fastest that is free.");
};

struct Dismount {
    TF_COMMAND(Dismount, "dismount", player, modes::town | modes::traveling, "A rider goes on foot from now on.");
    TF_SPARSE(std::optional<Id>, character_id, "Who. If absent, every rider.");
    TF_SPARSE(std::optional<Id>, animal_id, "Only from this mount.");
};

struct PurchaseVehicle {
    TF_COMMAND(PurchaseVehicle, "purchase_vehicle", player, modes::town,
               "Buys a cart or a wagon, and harnesses a team. Its leader's id then stands for the vehicle.");
    TF_FIELD(Id, character_id, "Who pays.");
    TF_FIELD(Id, vehicle_id, "One of the town's vehicles.");
};

struct AbandonVehicle {
    TF_COMMAND(AbandonVehicle, "abandon_vehicle", player, modes::town | modes::traveling,
               "Unharnesses a team, which takes what it can of the load. The vehicle is lost.");
    TF_FIELD(Id, animal_id, "The team's leader.");
};

struct Hunt {
    TF_COMMAND(Hunt, "hunt", player, modes::traveling, "Spends the day looking for game, in place of a march.");
};

struct PayToll {
    TF_COMMAND(PayToll, "pay_toll", player, modes::encounter, "Pays what a castle's patrol asks, and goes in peace.");
};

struct Dig {
    TF_COMMAND(Dig, "dig", player, modes::traveling, "Spends an hour on the hoard that the chart marks on this hex.");
};

}  // namespace tenfoot
