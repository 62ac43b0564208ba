#pragma once

#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/crawl/view/campaign.hpp"

/// Paying in town, where the bank makes up what a purse lacks.
namespace tenfoot {

/// In whole gold pieces.
std::int64_t banked_gp(const Game& game, const Creature& member);
/// The purse and the bank together.
std::int64_t means_gp(const Game& game, const Creature& member);
/// From the purse, and then from the bank. The member must have the means.
void spend(Game& game, Creature& member, std::int64_t price_gp);

/// Pays into the member's account.
void credit(Game& game, const Creature& member, std::int64_t gp);

/// Refuses while a trip is open, since what crossed the counter would count as treasure, or against it.
Rejections check_home(const Game& game);

/// The accounts of those who are no longer members pass to the heir.
void inherit_lost_accounts(Game& game, const Creature& heir);
/// Gives the heir all that `dead` has, carried or banked: coins and shop gear at the bank, and the rest in hand. False
/// if there was nothing.
bool bequeath(Game& game, Creature& dead, Creature& heir);

// Heirs (heirs.cpp).

/// The deposits, in every town, that an heir could claim.
std::vector<EstateView> estates_of(const Game& game);
Rejections check_estate(const Game& game, const Id& dead);
/// The heir must be new, and so have no account.
void inherit(Game& game, const Id& dead, const Creature& heir);

}  // namespace tenfoot
