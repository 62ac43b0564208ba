#include "crawl/allies/allies.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/ally_commands.hpp"

/// Who is whose: changes of command, of terms and of kind.
namespace tenfoot {
namespace {

Checked<const Creature*> known_hireling(const Game& game, const Id& id) {
    TF_TRY(member, known_member(game, id));
    if (!member->sheet->service) return refuse(Why::not_a_hireling, {{"character", id}});
    return member;
}

struct ControlPlan {
    const Creature* hireling;
    std::optional<Id> controller;
};

Checked<ControlPlan> check(const Game& game, const GrantControl& command) {
    TF_TRY(hireling, known_hireling(game, command.member_id));
    TF_TRY(controller, known_character(game, command.character_id));
    return ControlPlan{hireling, controller->id};
}

Checked<ControlPlan> check(const Game& game, const TakeControl& command) {
    TF_TRY(plan, check(game, GrantControl{command.member_id, command.character_id}));
    if (!is_open_book(*plan.hireling)) return refuse(Why::member_not_yours, {{"character", command.member_id}});
    TF_REQUIRE(able_member(game, command.character_id).rejections());
    return plan;
}

Checked<ControlPlan> check(const Game& game, const RevokeControl& command) {
    TF_TRY(hireling, known_hireling(game, command.member_id));
    return ControlPlan{hireling};
}

void apply(Game& game, const ControlPlan& plan) {
    game[plan.hireling->handle].sheet.edit().service->controller_id = plan.controller;
    game.emit(ControlChangedEvent{ControlChangedEvent::control_changed, plan.hireling->id, plan.controller});
}

void change_kind(Game& game, Creature& member, Role kind) {
    if (member.role != kind) game.emit(MemberKindChangedEvent{member.id, kind, std::exchange(member.role, kind)});
    game.allied = true;
}

struct PromotionPlan {
    const Creature* hireling;
};

Checked<PromotionPlan> check(const Game& game, const MakePlayerCharacter& command) {
    TF_TRY(hireling, known_hireling(game, command.member_id));
    return PromotionPlan{hireling};
}

Checked<PromotionPlan> check(const Game& game, const PromoteRetainer& command) {
    TF_TRY(retainer, known_retainer(game, command.member_id));
    const Creature* employer = find_by_id(game.party(), retainer->sheet->service->employer_id);
    const bool is_led =
        any_of(game.party(), [](const Creature& one) { return one.role == Role::player_character && one.active(); });
    if (is_led && employer && employer->living())
        return refuse(Why::retainers_employer_lives, {{"character", retainer->id}});
    if (is_led) TF_REQUIRE(able_member(game, retainer->id).rejections());
    return PromotionPlan{retainer};
}

void apply(Game& game, const PromotionPlan& plan) {
    Creature& member = game[plan.hireling->handle];
    member.sheet.edit().service.reset();
    change_kind(game, member, Role::player_character);
}

Rejections check(const Game& game, const SetRetainer& command) {
    TF_TRY(member, known_member(game, command.member_id));
    if (!command.employer_id)
        return member->role == Role::retainer ? Rejections{}
                                              : refuse(Why::retainers_not_retainer, {{"character", member->id}});
    TF_TRY(employer, known_character(game, *command.employer_id));
    return employer == member ? refuse(Why::give_same_member, {{"character", member->id}}) : Rejections{};
}

void apply(Game& game, const SetRetainer& command) {
    Creature& member = *game.find(command.member_id);
    if (member.role != Role::retainer)
        member.sheet.edit().service = new_service(game, *game.find(*command.employer_id));
    change_kind(game, member, Role::retainer);
    if (command.loyalty) set_loyalty(game, member, *command.loyalty);
    Service& terms = *member.sheet.edit().service;
    terms.employer_id = command.employer_id.value_or(terms.employer_id);
    terms.wage_cp_per_day = command.wage_cp_per_day.value_or(terms.wage_cp_per_day);
    terms.treasure_share_pct = command.treasure_share_pct.value_or(terms.treasure_share_pct);
    terms.xp_share_pct = command.xp_share_pct.value_or(terms.xp_share_pct);
    terms.owed_cp = command.owed_cp.value_or(terms.owed_cp);
    terms.deserting = command.deserting.value_or(terms.deserting);
    game.emit(
        RetainerSetEvent{member.id, terms.employer_id, terms.wage_cp_per_day, terms.treasure_share_pct, terms.owed_cp});
}

}  // namespace

TF_HANDLE(GrantControl)
TF_HANDLE(TakeControl)
TF_HANDLE(RevokeControl)
TF_HANDLE(MakePlayerCharacter)
TF_HANDLE(PromoteRetainer)
TF_HANDLE(SetRetainer)

}  // namespace tenfoot
