#include "crawl/allies/allies.hpp"
#include "crawl/campaign/campaign.hpp"
#include "crawl/town/town.hpp"
#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/detail/protocol/campaign_commands.hpp"

/// Members who stay in town, and who go on when the rest have fallen.
namespace tenfoot {
namespace {

Goods take_what_is_needed(Game& game, Creature& member) {
    std::vector<Id> needed;
    for (const Item& item : member.goods->items) {
        if (!item.cursed_revealed && !game.catalog->ware(item.kind_id()) && is_still_needed(game, item.kind_id()))
            list_units(needed, item);
    }
    for (const Valuable& valuable : member.goods->valuables) {
        if (!valuable.authored_id.empty() && is_still_needed(game, valuable.authored_id))
            needed.push_back(valuable.instance_id);
    }
    return take_goods(game, member, needed, {});
}

struct StayingPlan {
    const Creature* member = nullptr;
    const Creature* bearer = nullptr;  ///< Of whatever the adventures need.
};

Checked<StayingPlan> check(const Game& game, const LeaveBehind& command) {
    TF_TRY(member, known_member(game, command.character_id));
    const Param who{"character", member->id};
    if (member->role != Role::player_character) return refuse(Why::hiring_not_player_character, {who});
    if (!is_home(game)) return refuse(Why::away_trip_open);
    const auto serves = [&](const Creature& one) {
        return one.role == Role::retainer && one.living() && one.sheet->service->employer_id == member->id;
    };
    if (any_of(game.party(), serves)) return refuse(Why::away_employer, {who});
    const Creature* bearer = first_where(game.party(), [&](const Creature& one) {
        return &one != member && one.role == Role::player_character && one.active() && !one.has(Mark::captivated);
    });
    if (!bearer) return refuse(Why::away_last_active, {who});
    return StayingPlan{member, bearer};
}

void apply(Game& game, const StayingPlan& plan) {
    Creature& member = game[plan.member->handle];
    if (Goods needed = take_what_is_needed(game, member); !needed.empty()) {
        ItemsGivenEvent report{member.id, plan.bearer->id};
        for (const Item& item : needed.items) list_units(report.item_ids, item);
        for (const Valuable& valuable : needed.valuables) report.item_ids.push_back(valuable.instance_id);
        game.emit(std::move(report));
        receive(game[plan.bearer->handle], std::move(needed), Stacks::merged);
    }
    game.emit(AbsenceEvent{AbsenceEvent::stayed, member.id, member.sheet->name});
    Body taken = set_aside(game, member);
    game.absences.edit().away.push_back(
        {std::move(taken.member), std::move(taken.effects), game.clock, game.journey ? game.town_id : Id()});
}

/// Lives the time since they were left, apart from the party: their effects run, and each day is a day's rest.
void catch_up(Game& game, Absentee& absentee) {
    Scene town(game.catalog, game.dice.seed, game.rules);
    town.clock = absentee.left;
    town.dice = game.dice;
    town.ids = game.ids;
    town.events = game.events;
    town.wanted = game.wanted;
    town.effects = std::move(absentee.effects);
    Creature& member = town.add_member(std::move(absentee.member));
    // Some wounds never close, so there must be an end of trying.
    constexpr int most_days = 3'600;
    for (int day = 0; day < most_days && member.hp < member.max_hp && member.active(); ++day) {
        if (town.clock + rounds_per_day > game.clock) break;
        run_effects(town, rounds_per_day);
        if (member.active()) heal_by_resting(town, member);
    }
    run_effects(town, game.clock - town.clock);
    game.dice = town.dice;
    game.ids = town.ids;
    absentee.member = member;
    absentee.effects = std::move(town.effects);
}

void bring_back(Game& game, const Id& id) {
    Absentee absentee = *game.absences->find(id);
    std::erase_if(game.absences.edit().away, [&](const Absentee& one) { return one.member.id == id; });
    const Rounds days = (game.clock - absentee.left) / rounds_per_day;
    game.emit(AbsenceEvent{AbsenceEvent::rejoined, id, absentee.member.sheet->name, days});
    catch_up(game, absentee);
    if (std::optional<std::int64_t>& worth = game.expedition.worth_cp) worth = add_worth(*worth, absentee.member);
    Creature& member = game.add_member(std::move(absentee.member));
    std::ranges::move(absentee.effects, std::back_inserter(game.effects));
    game.assign_controllers();
    if (days == 0 || !member.active()) return;
    member.sheet.edit().slept = true;
    for (const Provision provision : values_of<Provision>) nourish(game, member, provision);
    release_marked(game, id, {Mark::fatigue, Mark::exhaustion});
}

Checked<const Absentee*> known_absentee(const Game& game, const Id& id) {
    if (const Absentee* absentee = game.absences->find(id)) return absentee;
    return refuse(Why::away_unknown, {{"character", id}});
}

Rejections check(const Game& game, const Rejoin& command) {
    TF_TRY(absentee, known_absentee(game, command.character_id));
    const bool is_here = absentee->town.empty() || absentee->town == game.town_id;
    return is_here ? Rejections{} : refuse(Why::away_elsewhere, {{"character", command.character_id}});
}

void apply(Game& game, const Rejoin& command) { bring_back(game, command.character_id); }

Rejections check(const Game& game, const CarryOn& command) {
    if (anyone_standing(game)) return refuse(Why::party_not_fallen);
    const Absentee* first = game.absences->find(command.character_ids.front());
    bool anyone_active = false;
    for (const Id& id : command.character_ids) {
        TF_TRY(absentee, known_absentee(game, id));
        if (std::ranges::count(command.character_ids, id) > 1) return refuse(Why::duplicate_id, {{"id", id}});
        if (absentee->town != first->town) return refuse(Why::away_elsewhere, {{"character", id}});
        anyone_active = anyone_active || absentee->member.active();
    }
    return anyone_active ? Rejections{} : refuse(Why::no_living_members);
}

/// Only what they had found earns XP when it is fetched.
std::vector<Id> leave_the_fallen(Game& game) {
    Events* const events = std::exchange(game.events, nullptr);
    while (!game.followers().empty()) part_with_follower(game, game.followers().front(), std::nullopt);
    std::vector<Id> fallen;
    while (!game.party().empty()) {
        Creature& member = game.party().front();
        fallen.push_back(member.id);
        if (member.role == Role::player_character)
            game.absences.edit().fallen.push_back({member.id, member.sheet->name});
        // Whoever is in a monster's thrall will not be seen again.
        if (member.active()) kill(game, member, {});
        leave_lying(game, member);
    }
    game.events = events;
    game.expedition = {};
    return fallen;
}

void apply(Game& game, const CarryOn& command) {
    const Id town = game.absences->find(command.character_ids.front())->town;
    for (const Level* level : game.adventure->levels) swing_doors(game, *level);
    game.emit(CarriedOnEvent{leave_the_fallen(game)});
    if (game.outdoors()) mark_what_is_here(game);
    game.location = InTown{};
    if (game.journey) lodge_in(game, *find_by_id(land_of(game).towns, town));
    for (const Id& id : command.character_ids) bring_back(game, id);
    note_ending(game);
    if (game.adventure->campaign) renew_run(game);
    game.ending = Ending::none;
    if (!anyone_standing(game)) end_in_defeat(game);
}

}  // namespace

TF_HANDLE(LeaveBehind)
TF_HANDLE(Rejoin)
TF_HANDLE(CarryOn)

bool can_carry_on(const Game& game) {
    return any_of(game.absences->away, [](const Absentee& one) { return one.member.active(); });
}

}  // namespace tenfoot
