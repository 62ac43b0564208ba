#include "crawl/allies/allies.hpp"
#include "crawl/field/followers.hpp"
#include "crawl/outdoors/outdoors.hpp"
#include "crawl/world/world.hpp"

namespace tenfoot {
namespace {

/// A deserter goes as soon as there is nothing to run from, and someone else to lead.
void let_deserters_go(Game& game) {
    const auto can_go = [](const Creature& member) {
        return member.controller != Controller::players && member.sheet->service->deserting && member.can_move();
    };
    while (Creature* deserter = first_where(game.party(), can_go))
        leave_party(game, *deserter, LeaveReason::deserted, Keeps::all_but_keys);
}

void replace_lost_controllers(Game& game) {
    const Creature* leader = first_character(game);
    for (Creature& member : game.party()) {
        const std::optional<Service>& service = member.sheet->service;
        if (!leader || !service || !service->controller_id || !member.living()) continue;
        const Creature* controller = find_by_id(game.party(), *service->controller_id);
        if (controller && controller->role == Role::player_character) continue;
        member.sheet.edit().service->controller_id = leader->id;
        game.emit(ControlChangedEvent{ControlChangedEvent::control_changed, member.id, leader->id});
    }
}

}  // namespace

void settle_allies(Game& game, Rounds began) {
    if (game.encounter) forget_emptied_groups(game);
    if (const Rounds days = game.clock / rounds_per_day - began / rounds_per_day; days > 0) pay_wages(game, days);
    if (game.ending == Ending::none) check_for_peril(game);
    game.assign_controllers();
    if (!game.encounter && game.ending == Ending::none) {
        let_deserters_go(game);
        release_held_commands(game);
    }
    settle_bonds(game, began);
    free_lost_riders_mounts(game);
    mend_teams(game);
    replace_lost_controllers(game);
    game.assign_controllers();
}

}  // namespace tenfoot
