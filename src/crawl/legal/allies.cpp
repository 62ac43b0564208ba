#include "crawl/legal/candidates.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/protocol/commands.hpp"

/// The legal commands for retainers, recruits, followers, animals and bodies.
namespace tenfoot {
namespace {

/// The first spell book of a class, as a ready-made character would have it.
std::vector<Id> first_spells(const CharacterClass& calling) {
    return calling.spell_book && !calling.ready_spells.empty() ? std::vector{calling.ready_spells.front()}
                                                               : std::vector<Id>{};
}

void list_hiring(const Sieve& sieve, const TownView& town, const MemberViews& party) {
    sieve.offer(SeekRetainers{});
    sieve.offer(SettleRetainers{});
    sieve.offer(RollRecruit{});
    for (const CharacterClass* calling :
         town.recruit ? sieve.game.catalog->classes() : std::span<const CharacterClass* const>()) {
        EnrolRecruit enrolling{.name = "Recruit " + std::to_string(party.size() + 1),
                               .class_id = calling->id,
                               .starting_spell_ids = first_spells(*calling)};
        if (!sieve.try_out(enrolling)) continue;
        for (const EstateView& estate : PlayerView(sieve.game).estates()) {
            enrolling.heir_of = estate.id;
            sieve.offer(enrolling);
        }
    }
    for (const MemberView& member : listed(party)) {
        for (const ApplicantTerms& asked : listed(town.applicants))
            sieve.offer(OfferRetainer{member.id(), asked.id, asked.wage_cp_per_day, asked.treasure_share_pct});
        for (const auto& [animal, price] : town.stable.entries) sieve.offer(PurchaseAnimal{member.id(), animal});
        const std::optional<RetainerView> terms = member.retainer();
        if (terms) sieve.offer(DismissRetainer{member.id()});
        if (terms && terms->unsettled) sieve.offer(SettleRetainers{{{member.id(), terms->loyalty_bonus_cp}}});
    }
}

void list_taking(const Sieve& sieve, const Id& taker, const Id& source, const GoodsView& goods) {
    SmallVector<Id, 16> seen;
    const ItemViews items = goods.items();
    for (const ItemView& item : listed(items)) {
        if (!contains(seen, item.id())) sieve.offer(TakeItems{taker, source, {seen.emplace_back(item.id())}});
    }
    const ValuableViews jewels = goods.valuables();
    for (const ValuableView& jewel : listed(jewels)) sieve.offer(TakeItems{taker, source, {jewel.id()}});
    if (goods.purse().count() > 0) sieve.offer(TakeItems{taker, source, {}, goods.purse()});
}

}  // namespace

void list_allies(const Sieve& sieve, const PlayerView& view) {
    const MemberViews party = view.party();
    const MemberView* helper = first_where(party, [](const MemberView& one) { return one.able() && !one.kind(); });
    if (!helper) helper = first_where(party, std::mem_fn(&MemberView::able));
    if (const std::optional<TownView> town = view.town()) list_hiring(sieve, *town, party);

    for (const MemberView& member : listed(party)) {
        if (!member.able()) sieve.offer(AbandonBody{member.id()});
        if (!member.able() && helper) list_taking(sieve, helper->id(), member.id(), member.inventory());
        if (member.retainer()) sieve.offer(PromoteRetainer{member.id()});
        if (member.kind() && helper && member.controller_id() != helper->id())
            sieve.offer(TakeControl{helper->id(), member.id()});
        if (member.level() > 0) continue;
        for (const CharacterClass* calling : sieve.game.catalog->classes())
            sieve.offer(ChooseClass{member.id(), calling->id, first_spells(*calling)});
    }
    for (const BodyView& body : view.bodies()) sieve.offer(RecoverBody{body.id});
    const AllyViews allies = view.allies();
    for (const AllyView& ally : listed(allies)) {
        sieve.offer(DismissFollower{ally.id()});
        if (!ally.load()) continue;
        if (helper) list_taking(sieve, helper->id(), ally.id(), *ally.load());
        for (const MemberView& member : listed(party)) {
            const Coins& purse = member.inventory().purse();
            if (purse.count() > 0) sieve.offer(GiveItems{member.id(), ally.id(), {}, purse});
        }
    }
}

}  // namespace tenfoot
