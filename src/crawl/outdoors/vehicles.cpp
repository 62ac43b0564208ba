#include "crawl/outdoors/outdoors.hpp"
#include "crawl/town/bank.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/encumbrance.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/outdoor_commands.hpp"

/// SRD, Land Vehicles. The leader of a team stands for its vehicle, so that a load is given, taken, weighed and saved
/// as any animal's is.
namespace tenfoot {
namespace {

/// How many of this animal make the team; 0 if it cannot be in one.
int size_of(const Team& team, const Creature& animal) {
    const Id& breed = animal.sheet->bond->mount_id;
    return breed == "mule" ? team.mules : breed == "horse_draft" ? team.draft_horses : 0;
}

bool is_spare(const Game& game, const Creature& animal) {
    const Bond& bond = *animal.sheet->bond;
    return animal.role == Role::animal && animal.able() && bond.rider_id.empty() && bond.team_id.empty() &&
           is_at_hand(game, animal);
}

/// The leader, those who are with it, and as many spare ones of its breed as make the largest team that there can be.
struct Harness {
    const Team* team = nullptr;  ///< Null if there are too few.
    Handles animals;
};

Harness harness_for(const Game& game, const Vehicle& vehicle, const Creature& leader) {
    Harness harness{.animals = {leader.handle}};
    for (const bool spare : {false, true}) {
        for (const Creature& one : game.followers()) {
            const Bond& bond = *one.sheet->bond;
            if (one.handle == leader.handle || bond.mount_id != leader.sheet->bond->mount_id) continue;
            if (spare ? is_spare(game, one) : bond.team_id == leader.id) harness.animals.push_back(one.handle);
        }
    }
    for (const Team& team : vehicle.teams) {
        const int size = size_of(team, leader);
        if (size > 0 && size <= std::ssize(harness.animals)) harness.team = &team;
    }
    if (harness.team) harness.animals.truncate(static_cast<std::size_t>(size_of(*harness.team, leader)));
    return harness;
}

/// Gives the ids of those who were in the team.
std::vector<Id> unharness(Game& game, const Id& leader) {
    std::vector<Id> team;
    for (Creature& animal : game.followers()) {
        if (animal.sheet->bond->team_id != leader) continue;
        Bond& bond = *animal.sheet.edit().bond;
        bond.team_id = bond.vehicle_id = {};
        bond.draws_coins = 0;
        team.insert(animal.id == leader ? team.begin() : team.end(), animal.id);
    }
    return team;
}

/// Whatever the animals bore goes into the vehicle.
void put_in_harness(Game& game, const Vehicle& vehicle, const Harness& harness, VehicleEvent::Code code) {
    Creature& leader = game[harness.animals.front()];
    unharness(game, leader.id);
    VehicleEvent report{code, vehicle.id, {}, harness.team->load_coins};
    for (const Handle handle : harness.animals) {
        Creature& animal = game[handle];
        animal.sheet.edit().bond->team_id = leader.id;
        if (handle != leader.handle) receive(leader, animal.goods.take(), Stacks::merged);
        report.team_ids.push_back(animal.id);
    }
    Bond& bond = *leader.sheet.edit().bond;
    bond.vehicle_id = vehicle.id;
    bond.draws_coins = harness.team->load_coins;
    game.emit(std::move(report));
}

/// The animals bear what they can of the load. In a town nothing is left in the street, so the leader keeps it all.
void abandon(Game& game, Creature& leader) {
    const Id vehicle = leader.sheet->bond->vehicle_id;
    const std::vector<Id> team = unharness(game, leader.id);
    game.emit(VehicleEvent{VehicleEvent::abandoned, vehicle, team});
    if (!game.outdoors()) return;
    Creatures bearers;
    for (const Id& id : team) bearers.push_back(game.find(id));
    const Goods load = leader.goods.take();
    leave_behind(game, deal_goods(game, load, bearers), Owner::party);
}

struct VehiclePlan {
    Handle buyer;
    const Vehicle* vehicle;
    Harness harness;
};

Checked<VehiclePlan> check(const Game& game, const PurchaseVehicle& command) {
    if (!game.journey) return refuse(Why::map_none);
    TF_TRY(buyer, able_member(game, command.character_id));
    const Vehicle* vehicle = find_by_id(transport().vehicles, command.vehicle_id);
    if (!vehicle) return refuse(Why::unknown_item, {{"item", command.vehicle_id}});
    Harness best;
    for (const Creature& animal : game.followers()) {
        const Harness harness = is_spare(game, animal) ? harness_for(game, *vehicle, animal) : Harness{};
        if (harness.team && (!best.team || harness.team->load_coins > best.team->load_coins)) best = harness;
    }
    const Team& least = vehicle->teams.front();
    if (!best.team) return refuse(Why::vehicle_no_team, {{"draft_horses", least.draft_horses}, {"mules", least.mules}});
    if (vehicle->cost_gp > means_gp(game, *buyer))
        return refuse(Why::purchase_insufficient_funds, {{"cost_gp", vehicle->cost_gp}});
    return VehiclePlan{buyer->handle, vehicle, std::move(best)};
}

void apply(Game& game, const VehiclePlan& plan) {
    spend(game, game[plan.buyer], plan.vehicle->cost_gp);
    put_in_harness(game, *plan.vehicle, plan.harness, VehicleEvent::bought);
}

Rejections check(const Game& game, const AbandonVehicle& command) {
    const Creature* leader = find_by_id(game.followers(), command.animal_id);
    if (!leader) return refuse(Why::unknown_member, {{"character", command.animal_id}});
    return vehicle_of(*leader) ? check_hands(game) : refuse(Why::vehicle_none, {{"animal", leader->id}});
}

void apply(Game& game, const AbandonVehicle& command) { abandon(game, *game.find(command.animal_id)); }

}  // namespace

TF_HANDLE(PurchaseVehicle)
TF_HANDLE(AbandonVehicle)

void mend_teams(Game& game) {
    for (Creature& animal : game.followers()) {
        const Id leader = animal.sheet->bond->team_id;
        if (leader.empty()) continue;
        if (!find_by_id(game.followers(), leader)) unharness(game, leader);
        const Vehicle* vehicle = vehicle_of(animal);
        if (!vehicle) continue;
        const int drawn = animal.sheet->bond->draws_coins;
        const int strength =
            count_where(game.followers(), [&](const Creature& one) { return one.sheet->bond->team_id == leader; });
        const auto is_whole = [&](const Team& team) {
            return team.load_coins == drawn && size_of(team, animal) == strength;
        };
        if (any_of(vehicle->teams, is_whole)) continue;
        if (const Harness harness = harness_for(game, *vehicle, animal); harness.team) {
            put_in_harness(game, *vehicle, harness, VehicleEvent::harnessed);
        } else {
            abandon(game, animal);
        }
    }
}

void pass_the_reins(Game& game, Creature& leader) {
    const Vehicle* vehicle = vehicle_of(leader);
    if (!vehicle) return;
    const auto is_mate = [&](const Creature& one) {
        return one.handle != leader.handle && one.sheet->bond->team_id == leader.id;
    };
    const auto can_lead = [&](const Creature& one) {
        return one.able() && (is_mate(one) || (is_spare(game, one) && one.kind == leader.kind));
    };
    Creature* heir = first_where(game.followers(), can_lead);
    if (!heir) return game.emit(VehicleEvent{VehicleEvent::abandoned, vehicle->id, unharness(game, leader.id)});
    for (Creature& mate : game.followers()) {
        if (is_mate(mate) || mate.handle == heir->handle) mate.sheet.edit().bond->team_id = heir->id;
    }
    unharness(game, leader.id);
    heir->sheet.edit().bond->vehicle_id = vehicle->id;
    receive(*heir, leader.goods.take(), Stacks::merged);
}

}  // namespace tenfoot
