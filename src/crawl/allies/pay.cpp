#include "crawl/allies/allies.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/ally_commands.hpp"

/// Wages, settling up, and paying off.
namespace tenfoot {
namespace {

constexpr std::int64_t upkeep_cp_per_day = 20;

bool is_on_the_payroll(const Creature& member) {
    return member.role == Role::retainer && member.active() && !member.sheet->service->deserting;
}

/// Returns how much of it was paid.
std::int64_t pay_debt(Game& game, Creature& retainer) {
    const Service terms = *retainer.sheet->service;
    const std::int64_t paid = collect(game, terms.employer_id, terms.owed_cp);
    retainer.sheet.edit().service->owed_cp -= paid;
    return paid;
}

Rejections check(const Game& game, const SettleRetainers& command) {
    std::int64_t due_cp = 0;
    bool anything = !command.bonuses.empty();
    for (const Creature& member : game.party()) {
        if (!is_on_the_payroll(member)) continue;
        due_cp = std::min(due_cp + member.sheet->service->owed_cp, 2 * limits::wealth);
        anything = anything || member.sheet->service->unsettled;
    }
    if (!anything && (due_cp == 0 || spendable_cp(game) == 0)) return refuse(Why::retainers_nothing_to_settle);
    for (const RetainerBonus& bonus : command.bonuses) {
        TF_TRY(retainer, known_retainer(game, bonus.member_id));
        const Param who{"character", retainer->id};
        if (!is_on_the_payroll(*retainer)) return refuse(Why::member_deserting, {who});
        const auto is_theirs = [&](const RetainerBonus& other) { return other.member_id == bonus.member_id; };
        if (first_where(command.bonuses, is_theirs) != &bonus) return refuse(Why::retainers_duplicate_bonus, {who});
        if ((due_cp += bonus.bonus_cp) > spendable_cp(game)) return refuse(Why::retainers_bonus_unaffordable, {who});
    }
    return {};
}

void find_new_employer(Game& game, Creature& retainer) {
    const Creature* old = find_by_id(game.party(), retainer.sheet->service->employer_id);
    if (old && old->living() && old->role == Role::player_character) return;
    const Creature* heir =
        first_where(game.party(), [&](const Creature& one) { return has_room_for_a_retainer(game, one); });
    if (!heir) return;
    Service& terms = *retainer.sheet.edit().service;
    terms.employer_id = heir->id;
    if (terms.controller_id) terms.controller_id = heir->id;
    game.emit(ControlChangedEvent{ControlChangedEvent::control_changed, retainer.id, terms.controller_id});
}

void settle_with(Game& game, Creature& retainer, std::int64_t paid_cp, std::int64_t bonus_cp) {
    const Service terms = *retainer.sheet->service;
    collect(game, terms.employer_id, bonus_cp);
    if (terms.unsettled || paid_cp + bonus_cp > 0)
        game.emit(RetainerPaidEvent{retainer.id, terms.employer_id, paid_cp, bonus_cp, terms.owed_cp});
    if (!terms.unsettled) return;
    retainer.sheet.edit().service->unsettled = false;
    retainer.sheet.edit().service->share_cp = 0;
    if (terms.owed_cp > 0) set_loyalty(game, retainer, terms.loyalty - 1);
    if (bonus_cp >= loyalty_bonus_cp(terms)) set_loyalty(game, retainer, terms.loyalty + 1);
    if (game.rules.retainer_adventure_checks && !stays_loyal(game, retainer, LoyaltyCause::after_adventure))
        leave_party(game, retainer, LeaveReason::quit, Keeps::plain_gear);
}

void apply(Game& game, const SettleRetainers& command) {
    // Every debt comes before any bonus.
    SmallVector<std::pair<Handle, std::int64_t>, 8> payments;
    for (Creature& member : game.party()) {
        if (!is_on_the_payroll(member)) continue;
        find_new_employer(game, member);
        payments.push_back({member.handle, pay_debt(game, member)});
    }
    for (const auto& [handle, paid_cp] : payments) {
        Creature& retainer = game[handle];
        const auto* bonus =
            first_where(command.bonuses, [&](const RetainerBonus& one) { return one.member_id == retainer.id; });
        settle_with(game, retainer, paid_cp, bonus ? bonus->bonus_cp : 0);
    }
}

Rejections check(const Game& game, const DismissRetainer& command) {
    TF_TRY(retainer, known_retainer(game, command.member_id));
    const bool is_alone = count_where(game.party(), std::mem_fn(&Creature::active)) == 1;
    return is_alone ? refuse(Why::last_member, {{"character", retainer->id}}) : Rejections{};
}

void apply(Game& game, const DismissRetainer& command) {
    Creature& retainer = *game.find(command.member_id);
    if (const std::int64_t paid_cp = pay_debt(game, retainer)) {
        const Service& terms = *retainer.sheet->service;
        game.emit(RetainerPaidEvent{retainer.id, terms.employer_id, paid_cp, 0, terms.owed_cp});
    }
    leave_party(game, retainer, LeaveReason::dismissed, Keeps::plain_gear);
}

}  // namespace

TF_HANDLE(SettleRetainers)
TF_HANDLE(DismissRetainer)

void pay_wages(Game& game, Rounds days) {
    for (Creature& retainer : game.party()) {
        if (!is_on_the_payroll(retainer)) continue;
        const Service terms = *retainer.sheet->service;
        const std::int64_t wage_cp = terms.wage_cp_per_day * days;
        const std::int64_t paid_cp = collect(game, terms.employer_id, wage_cp);
        const std::int64_t owed_cp = std::min(terms.owed_cp + wage_cp - paid_cp, limits::wealth);
        retainer.sheet.edit().service->owed_cp = owed_cp;
        // An innkeeper gives no credit, so what cannot be paid for is gone without.
        const std::int64_t upkeep_cp = is_home(game) ? collect(game, terms.employer_id, upkeep_cp_per_day * days) : 0;
        if (game.expedition.worth_cp)
            game.expedition.wages_cp = std::min(game.expedition.wages_cp + paid_cp, limits::wealth);
        if (wage_cp + upkeep_cp == 0) continue;
        game.emit(WagePaidEvent{paid_cp == wage_cp ? WagePaidEvent::wage_paid : WagePaidEvent::wage_owed, retainer.id,
                                terms.employer_id, wage_cp, paid_cp, owed_cp, upkeep_cp});
    }
}

}  // namespace tenfoot
