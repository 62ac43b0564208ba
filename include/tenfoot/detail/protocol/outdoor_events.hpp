#pragma once

#include "tenfoot/detail/core/event.hpp"
#include "tenfoot/detail/protocol/hexes.hpp"

/// What the crawl reports of mounts, carts, hunting, castles and buried treasure.
namespace tenfoot {

struct RidingEvent {
    TF_EVENT(RidingEvent, "riding", player, "A member took a mount, or gave one up.");
    TF_CODES("travel.riding", mounted, dismounted);
    TF_FIELD(Id, character_id, "The rider.");
    TF_FIELD(Id, animal_id, "The mount.");
};

struct VehicleEvent {
    TF_EVENT(VehicleEvent, "vehicle", player, "A vehicle was bought, had its team changed, or was left behind.");
    TF_CODES("travel.vehicle", bought, harnessed, abandoned);
    TF_FIELD(Id, vehicle_id, "Its kind.");
    TF_FIELD(std::vector<Id>, team_ids, "The animals, with their leader first.");
    TF_SPARSE(int, load_coins, "The most that they pull.") = 0;
};

struct HuntEvent {
    TF_EVENT(HuntEvent, "hunt", player, "A hunt came to something, or to nothing.");
    TF_CODES("travel.hunt", sighted, nothing, interrupted, butchered);
    TF_SPARSE(int, rations, "What the kill yields, which lies on the hex.") = 0;
};

struct CastleEvent {
    TF_EVENT(CastleEvent, "castle", player, "A castle's ruler took notice of the party, or was paid.");
    TF_CODES("travel.castle", challenged, ignored, invited, paid);
    TF_FIELD(Text, name, "The castle.");
    TF_SPARSE(Id, class_id, "The class of a ruler who invites the party.");
    TF_SPARSE(int, level, "And their level.") = 0;
    TF_SPARSE(int, toll_gp, "What the patrol asks.") = 0;
};

struct BuriedHoardEvent {
    TF_EVENT(BuriedHoardEvent, "buried_hoard", player, "A treasure map was read, or followed.");
    TF_CODES("travel.hoard", marked, guarded, unearthed);
    TF_FIELD(Hex, at, "The hex that the map shows.");
};

struct VeilEvent {
    TF_EVENT(VeilEvent, "veil", player, "Something came upon a party that an illusion hid.");
    TF_CODES("travel.veil", passed, pierced);
    TF_FIELD(Text, monster_name, "What it was.");
};

struct DitchedEvent {
    TF_EVENT(DitchedEvent, "ditched", player, "The party could fly no more, and came down in the water.");
    TF_CODES("travel.ditched", near_land, far_out);
};

}  // namespace tenfoot
