#pragma once

#include "tenfoot/core/items.hpp"
#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/allies.hpp"
#include "tenfoot/detail/core/event.hpp"
#include "tenfoot/detail/protocol/magic_commands.hpp"

/// What the crawl reports of the town.
namespace tenfoot {

struct AdventureXpAwardEvent {
    TF_EVENT(AdventureXpAwardEvent, "adventure_xp_award", player, "The party was paid its experience.");
    TF_CODE("session.xp", adventure_award);
    TF_FIELD(Xp, monster_xp, "For monsters defeated.");
    TF_FIELD(Xp, treasure_xp, "For treasure brought home.");
    TF_FIELD(Xp, share, "What each survivor gets.");
    TF_FIELD(std::vector<Id>, survivors, "Who shares.");
};

struct ExpeditionEndedEvent {
    TF_EVENT(ExpeditionEndedEvent, "expedition_ended", player, "The party chose to end a trip that was still open.");
    TF_CODE("town.expedition", ended);
};

struct TreasureSoldEvent {
    TF_EVENT(TreasureSoldEvent, "treasure_sold", player, "Valuables were sold.");
    TF_CODE("town.treasure", sold);
    TF_FIELD(Id, character_id, "Their owner.");
    TF_FIELD(std::vector<Id>, instance_ids, "What was sold.");
    TF_FIELD(std::int64_t, gp_value, "The price.");
    TF_SPARSE(std::vector<Id>, authored_ids, "The ids that their author gave any of them.");
};

struct RumourEvent {
    TF_EVENT(RumourEvent, "rumour", player, "The party asked around for news.");
    TF_CODES("town.rumour", heard, nothing_new);
    TF_SPARSE(Text, text, "What is said.");
};

struct HealingPurchasedEvent {
    TF_EVENT(HealingPurchasedEvent, "healing_purchased", player, "The temple was paid.");
    TF_CODE("town.healing", purchased);
    TF_FIELD(Id, character_id, "The patient.");
    TF_FIELD(TempleService, service, "The spell.");
    TF_FIELD(std::int64_t, cost_gp, "The price.");
    TF_DEFAULTED(std::vector<Id>, payers, "Who paid.");
    TF_DEFAULTED(std::vector<std::int64_t>, payments_gp, "How much each paid.");
};

struct MemberAddedEvent {
    TF_EVENT(MemberAddedEvent, "member_added", player, "Someone joined the party.");
    TF_CODE("session.member", added);
    TF_FIELD(Id, character_id, "Who.");
    TF_SPARSE(Text, name, "Their name.");
    TF_SPARSE(Role, kind, "What they join as.") = Role::player_character;
    TF_SPARSE(bool, returned, "Their body has been taken up again.") = false;
};

struct MemberBuriedEvent {
    TF_EVENT(MemberBuriedEvent, "member_buried", player, "A dead member has left the party for good.");
    TF_CODE("town.member", buried);
    TF_FIELD(Id, character_id, "Who is buried.");
    TF_FIELD(Text, name, "Their name.");
    TF_FIELD(std::optional<Id>, heir_id, "Whose account has their goods, if they had any.");
};

struct BankEvent {
    TF_EVENT(BankEvent, "bank", player, "Things were left at the bank, or taken back.");
    TF_CODES("town.bank", deposited, withdrawn);
    TF_FIELD(Id, character_id, "Their owner.");
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_DEFAULTED(std::int64_t, coins_gp_value, "The worth of the coins.") = 0;
};

struct CoinsExchangedEvent {
    TF_EVENT(CoinsExchangedEvent, "coins_exchanged", player, "Coins were changed.");
    TF_CODE("town.coins", exchanged);
    TF_FIELD(Id, character_id, "Their owner.");
    TF_FIELD(Coins, given, "What was handed over.");
    TF_FIELD(Coins, received, "What came back.");
};

}  // namespace tenfoot
