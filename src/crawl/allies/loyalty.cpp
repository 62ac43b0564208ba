#include "crawl/allies/allies.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/ally_commands.hpp"

/// SRD, Retainers: they never test morale, but only their loyalty.
namespace tenfoot {
namespace {

Rejections check(const Game& game, const CheckLoyalty& command) {
    TF_TRY(retainer, known_retainer(game, command.member_id));
    return retainer->sheet->service->deserting ? refuse(Why::member_deserting, {{"character", retainer->id}})
                                               : Rejections{};
}

void apply(Game& game, const CheckLoyalty& command) {
    Creature& retainer = *game.find(command.member_id);
    if (!stays_loyal(game, retainer, LoyaltyCause::ruling, command.modifier)) set_deserting(game, retainer);
}

bool is_half_fallen(const Game& game) {
    const int mustered = game.encounter && game.encounter->battle ? game.encounter->battle->mustered : 0;
    return mustered > 0 && 2 * count_where(game.party(), std::mem_fn(&Creature::able)) <= mustered;
}

/// A peril is faced once, and again only after it has passed.
void face(Game& game, Creature& retainer, LoyaltyCause peril, bool is_upon_them, bool has_passed) {
    const Service& terms = *retainer.sheet->service;
    if (terms.tested.has(peril)) {
        if (has_passed) retainer.sheet.edit().service->tested.remove(peril);
    } else if (is_upon_them && !terms.deserting) {
        retainer.sheet.edit().service->tested.add(peril);
        if (!stays_loyal(game, retainer, peril)) set_deserting(game, retainer);
    }
}

}  // namespace

TF_HANDLE(CheckLoyalty)

bool stays_loyal(Game& game, const Creature& retainer, LoyaltyCause cause, int modifier) {
    const int loyalty = retainer.sheet->service->loyalty;
    const int roll = game.dice[Stream::loyalty].roll(2 * d6);
    const bool stays = roll <= loyalty + modifier;
    game.emit(LoyaltyCheckedEvent{stays ? LoyaltyCheckedEvent::passed_ : LoyaltyCheckedEvent::failed, retainer.id,
                                  loyalty, roll, modifier, stays, cause});
    return stays;
}

void set_loyalty(Game& game, Creature& retainer, int loyalty) {
    const int kept = std::clamp(loyalty, least_loyalty, most_loyalty);
    const int before = std::exchange(retainer.sheet.edit().service->loyalty, kept);
    if (kept != before) game.emit(LoyaltyChangedEvent{retainer.id, kept, before});
}

void set_deserting(Game& game, Creature& retainer) {
    retainer.sheet.edit().service->deserting = true;
    game.emit(ControlChangedEvent{ControlChangedEvent::deserting, retainer.id});
}

void set_reputation(Game& game, Creature& employer, int reputation) {
    const int kept = std::max(reputation, worst_reputation);
    const int before = std::exchange(employer.sheet.edit().reputation, kept);
    if (kept != before) game.emit(ReputationChangedEvent{employer.id, kept, before});
}

void check_for_peril(Game& game) {
    if (!game.rules.retainer_peril_checks) return;
    for (Creature& retainer : game.party()) {
        if (retainer.role != Role::retainer || !retainer.active()) continue;
        const Creature* employer = find_by_id(game.party(), retainer.sheet->service->employer_id);
        const bool stands = employer && employer->active();
        face(game, retainer, LoyaltyCause::employer_fell, employer && !stands, stands && !game.encounter);
        face(game, retainer, LoyaltyCause::half_fallen, is_half_fallen(game),
             !game.encounter || !game.encounter->battle);
    }
}

}  // namespace tenfoot
