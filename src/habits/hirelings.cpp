#include "habits/hirelings.hpp"

#include "habits/money.hpp"

namespace tenfoot {
namespace {

constexpr int most_days_of_seeking = 3;
/// Nobody is hired whose wages could not be paid for so long, or who would leave too little for stores.
constexpr int days_of_wages = 20;
constexpr int stores_gp = 30;

bool can_afford(const PlayerView& view, std::int64_t wage_cp) {
    for (const MemberView& member : view.party())
        wage_cp += member.living() && member.retainer() ? member.retainer()->wage_cp_per_day : 0;
    return means_gp(view.party()) >= stores_gp + days_of_wages * wage_cp / 100;
}

const MemberView* first_able(const MemberViews& party) {
    const MemberView* character = first_where(party, [](const MemberView& one) { return one.able() && !one.kind(); });
    return character ? character : first_where(party, std::mem_fn(&MemberView::able));
}

}  // namespace

MemberView best_employer(const PlayerView& view, const ApplicantTerms& asked) {
    return std::ranges::max(view.party(), {}, [&](const MemberView& one) {
        return std::tuple(view.check(OfferRetainer{one.id(), asked.id}).empty(), !one.kind(),
                          one.scores()[Ability::cha] + 3 * one.reputation());
    });
}

void hire_hands(Player& player, int hands) {
    constexpr int usual_wage_cp = 100;
    const PlayerView& view = player.view();
    const auto is_short = [&] { return count_where(view.party(), std::mem_fn(&MemberView::able)) < hands; };
    for (int days = 0;
         days < most_days_of_seeking && is_short() && can_afford(view, usual_wage_cp) && player.offer(SeekRetainers{});
         ++days) {
        const std::vector<ApplicantTerms> applicants = view.town()->applicants;
        for (const ApplicantTerms& asked : applicants) {
            if (is_short() && can_afford(view, asked.wage_cp_per_day))
                player.offer(OfferRetainer{best_employer(view, asked).id(), asked.id, asked.wage_cp_per_day,
                                           asked.treasure_share_pct});
        }
    }
}

void tend_retainers(Player& player) {
    const PlayerView& view = player.view();
    if (!any_of(view.party(), [](const MemberView& one) { return one.kind() || one.level() == 0; })) return;
    player.offer(SettleRetainers{});
    for (const MemberView& member : view.party()) {
        if (member.level() == 0) player.offer(ChooseClass{member.id(), "fighter"});
        const MemberViews party = view.party();
        const MemberView* leader = first_able(party);
        if (member.retainer() && leader && leader->kind()) player.offer(PromoteRetainer{member.id()});
    }
}

TakeItems unloading(const AllyView& animal, const Id& taker) {
    const GoodsView load = *animal.load();
    TakeItems all{taker, animal.id(), {}, load.purse()};
    for (const ItemView& item : load.items()) {
        const auto units = static_cast<std::size_t>(item.form() ? 1 : item.count());
        all.item_ids.resize(std::min<std::size_t>(all.item_ids.size() + units, limits::items_granted), item.id());
    }
    for (const ValuableView& jewel : load.valuables()) all.item_ids.push_back(jewel.id());
    return all;
}

bool has_treasure_to_unload(const AllyView& animal) {
    return animal.load() && (animal.load()->purse().count() > 0 || !animal.load()->valuables().empty());
}

void unload_animals(Player& player) {
    const MemberViews party = player.view().party();
    const MemberView* taker = first_able(party);
    for (const AllyView& animal : player.view().allies()) {
        if (!taker || !has_treasure_to_unload(animal)) continue;
        TakeItems treasure{taker->id(), animal.id(), {}, animal.load()->purse()};
        for (const ValuableView& jewel : animal.load()->valuables()) treasure.item_ids.push_back(jewel.id());
        player.offer(treasure);
    }
}

bool leave_a_body(Player& player) {
    const PlayerView& view = player.view();
    const MemberViews party = view.party();
    const MemberView* taker = first_able(party);
    const MemberView* least = nullptr;
    for (const MemberView& one : party) {
        if (view.check(AbandonBody{one.id()}).empty() && (!least || one.xp() < least->xp())) least = &one;
    }
    if (!least || !taker) return false;
    // Keys, magic and jewels weigh little, and the adventure may need them.
    TakeItems finds{taker->id(), least->id()};
    for (const ItemView& item : least->inventory().items()) {
        if (!item.cursed() && (item.form() || !contains(view.wares(), item.base())))
            finds.item_ids.push_back(item.id());
    }
    for (const ValuableView& jewel : least->inventory().valuables()) finds.item_ids.push_back(jewel.id());
    if (!finds.item_ids.empty()) player.offer(finds);
    return player.offer(AbandonBody{least->id()});
}

}  // namespace tenfoot
