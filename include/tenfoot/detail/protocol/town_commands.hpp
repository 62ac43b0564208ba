#pragma once

#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/town_events.hpp"

/// Commands for leaving town, coming home and spending.
namespace tenfoot {

struct EnterDungeon {
    TF_COMMAND(EnterDungeon, "enter_dungeon", player, modes::town, "Travels to a dungeon's entrance.");
    TF_FIELD(Id, dungeon_id, "The dungeon.");
};

struct TravelToTown {
    TF_COMMAND(TravelToTown, "travel_to_town", player, modes::exploring,
               "Goes home from the entrance, and earns the XP.");
};

struct PurchaseEquipment {
    TF_COMMAND(PurchaseEquipment, "purchase_equipment", player, modes::town, "Buys from the shop.");
    TF_FIELD(Id, character_id, "Who pays and carries.");
    TF_FIELD(std::vector<Id>, item_ids, "One for each lot.", .min_size = 1);
};

struct SellTreasure {
    TF_COMMAND(SellTreasure, "sell_treasure", player, modes::town, "Sells gems and jewellery at their full value.");
    TF_FIELD(std::vector<Id>, item_ids, "Their instance ids.", .min_size = 1);
};

struct Recruit {
    TF_COMMAND(Recruit, "recruit", player, modes::town,
               "Rolls and equips a first-level replacement for a dead member.");
    TF_FIELD(Text, name, "Their name.", .min_size = 1);
    TF_FIELD(std::optional<Id>, class_id, "Their class; the dice choose if it is absent.");
};

}  // namespace tenfoot
