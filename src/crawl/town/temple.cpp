#include "crawl/town/prices.hpp"
#include "crawl/town/town.hpp"
#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/spells.hpp"
#include "tenfoot/detail/protocol/town_events.hpp"

#include "crawl/town/bank.hpp"

namespace tenfoot {
namespace {

struct HealingPlan {
    const Creature* patient = nullptr;
    const Spell* spell = nullptr;
    const Power* mode = nullptr;
    HealingPurchasedEvent bill;
    int level = 1;
};

const Spell& spell_for(const Game& game, TempleService service) {
    return *game.catalog->spell(service == TempleService::remove_curse ? "remove_curse_c" : name_of(service));
}

bool would_help(const Game& game, const Power& mode, const Creature& patient, int level) {
    if (mode.reversed || patient.has(Mark::anti_magic)) return false;
    if (mode.deed == Deed::lift_curses) return is_cursed(patient);
    if (mode.deed == Deed::heal) {
        return patient.active() && !healing_blocked(patient, HealingSource::magical) &&
               (patient.hp < patient.max_hp || patient.now.marks.has_any(mode.cancels));
    }
    return (patient.now.conditions.has_any(mode.cures) &&
            (patient.living() || !mode.cures.has(Condition::paralysed))) ||
           can_revive(game, mode.deed, patient, level);
}

/// A cure comes before mere healing.
const Power* best_mode(const Game& game, const Spell& spell, const Creature& patient, const PurchaseHealing& asked,
                       int level) {
    const Power* best = nullptr;
    for (const Power& mode : spell.modes) {
        if (asked.spell_mode.value_or(mode.mode) == mode.mode && would_help(game, mode, patient, level)) best = &mode;
    }
    return best;
}

/// The patient pays first, and then the others in marching order, from their purses and then from the bank. False if it
/// is not enough.
bool pass_the_hat(const Game& game, const Creature& patient, HealingPurchasedEvent& bill) {
    std::int64_t owed = bill.cost_gp;
    const auto collect = [&](const Creature& payer, bool from_bank) {
        const std::int64_t share = std::min(owed, from_bank ? banked_gp(game, payer) : payer.goods->coins.worth_gp());
        if (share == 0 || !is_open_book(payer)) return;
        owed -= share;
        bill.payers.push_back(payer.id);
        bill.payments_gp.push_back(share);
    };
    for (const bool from_bank : {false, true}) {
        collect(patient, from_bank);
        for (const Creature& member : game.party()) {
            if (&member != &patient) collect(member, from_bank);
        }
    }
    return owed == 0;
}

Checked<HealingPlan> check(const Game& game, const PurchaseHealing& command) {
    TF_REQUIRE(check_service(game, ServiceKind::temple));
    TF_TRY(patient, known_member(game, command.character_id));
    const Spell& spell = spell_for(game, command.service);
    const int level = command.caster_level.value_or(spell.lowest_caster_level());
    HealingPlan plan{patient,
                     &spell,
                     level < spell.lowest_caster_level() ? nullptr : best_mode(game, spell, *patient, command, level),
                     {patient->id, command.service, temple_price_gp(town_here(game), command.service)},
                     level};
    if (!pass_the_hat(game, *patient, plan.bill)) {
        return refuse(Why::purchase_insufficient_funds, {{"item", command.service}, {"cost_gp", plan.bill.cost_gp}});
    }
    if (!plan.mode) return refuse(Why::healing_no_effect, {{"character", patient->id}, {"service", command.service}});
    return plan;
}

void apply(Game& game, const HealingPlan& plan) {
    for (std::size_t i = 0; i < plan.bill.payers.size(); ++i) {
        spend(game, *game.find(plan.bill.payers[i]), plan.bill.payments_gp[i]);
    }
    game.emit(plan.bill);
    cast(game,
         {.power = plan.mode, .spell = plan.spell, .level = plan.level, .targets = {&game[plan.patient->handle]}});
}

}  // namespace

TF_HANDLE(PurchaseHealing)

}  // namespace tenfoot
