#pragma once

#include "tenfoot/core/items.hpp"
#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/town_events.hpp"

/// Commands for leaving town, coming home and spending.
namespace tenfoot {

struct EnterDungeon {
    TF_COMMAND(EnterDungeon, "enter_dungeon", player, modes::town | modes::traveling,
               "Travels to a dungeon's entrance; or on a map, goes in from its hex.");
    TF_FIELD(Id, dungeon_id, "The dungeon.");
};

struct TravelToTown {
    TF_COMMAND(TravelToTown, "travel_to_town", player, modes::exploring,
               "Goes home from the entrance, and earns the XP.");
};

struct EndExpedition {
    TF_COMMAND(EndExpedition, "end_expedition", player, modes::town,
               "Ends a trip that is still open because the party was put in town, and earns the XP.");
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

struct HearRumour {
    TF_COMMAND(HearRumour, "hear_rumour", player, modes::town, "Asks around for news, once in each stay.");
};

struct Recruit {
    TF_COMMAND(Recruit, "recruit", player, modes::town,
               "Rolls and equips a first-level replacement for a dead member.");
    TF_FIELD(Text, name, "Their name.", .min_size = 1);
    TF_FIELD(std::optional<Id>, class_id, "Their class; the dice choose if it is absent.");
};

struct Bury {
    TF_COMMAND(Bury, "bury", player, modes::town,
               "Takes a dead member out of the party for good. An heir is handed their finds, and the rest is banked.");
    TF_FIELD(Id, character_id, "The dead member.");
    TF_FIELD(std::optional<Id>, heir_id, "By default, the first who is able.");
};

struct Deposit {
    TF_COMMAND(Deposit, "deposit", player, modes::town, "Leaves things at the bank, which is free.");
    TF_FIELD(Id, character_id, "Their owner.");
    TF_DEFAULTED(Coins, coins, "Coins.");
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
};

struct Withdraw {
    TF_COMMAND(Withdraw, "withdraw", player, modes::town, "Takes things back from the bank.");
    TF_FIELD(Id, character_id, "Their owner, living or dead.");
    TF_DEFAULTED(Coins, coins, "Coins.");
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
};

/// The first five are in the order of `denominations`.
TF_ENUM(Change, pp, gp, ep, sp, cp, fewest);

struct ExchangeCoins {
    TF_COMMAND(ExchangeCoins, "exchange_coins", player, modes::town, "Changes coins for others of the same worth.");
    TF_FIELD(Id, character_id, "Their owner.");
    TF_FIELD(Coins, coins, "What is handed over.");
    TF_FIELD(Change, into, "What is wanted. Any remainder comes in as few coins as can be.");
};

}  // namespace tenfoot
