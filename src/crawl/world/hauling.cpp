#include "crawl/world/open_air.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/encumbrance.hpp"

/// The weight of those who cannot walk. In a fight or a chase they are only dragged along, and it is not counted.
namespace tenfoot {
namespace {

/// The book weighs no body. It gives a halfling 60 pounds, and ten coins make a pound.
constexpr int body_coins = 1'500, small_body_coins = 600;
constexpr int stone_is_heavier_by = 3;

std::int64_t weight_of_body(const Game& game, const Creature& member) {
    const int times = member.has(Condition::petrified) ? stone_is_heavier_by : 1;
    return times * (member.character_class->small ? small_body_coins : body_coins) +
           load_of(member, game.rules.encumbrance);
}

bool weighs_bodies(const Game& game) { return game.rules.hauling && game.rules.encumbrance != Encumbrance::none; }

template <class Weigh>
void load_on_steeds(const Game& game, Haul& haul, Weigh weigh) {
    if (!game.allied || !game.outdoors()) return;
    for (const Creature& member : game.party()) {
        if (const Creature* steed = steed_of(game, member)) haul.on_animals.push_back({steed->handle, weigh(member)});
    }
}

/// False if none has room.
bool load_on_an_animal(const Game& game, std::int64_t weight, Haul& haul) {
    const Encumbrance rule = game.rules.encumbrance;
    const Creature* animal = first_where(game.followers(), [&](const Creature& one) {
        return one.role == Role::animal && one.able() && is_at_hand(game, one) &&
               load_of(one, rule) + haul.on(one) + weight <= load_limit(one, rule);
    });
    if (animal) haul.on_animals.push_back({animal->handle, weight});
    return animal != nullptr;
}

}  // namespace

std::int64_t Haul::on(const Creature& bearer) const {
    if (bearer.is_member()) return bearer.able() ? on_each_walker : 0;
    std::int64_t weight = 0;
    for (const auto& [animal, body] : on_animals) weight += animal == bearer.handle ? body : 0;
    return weight;
}

std::int64_t weight_in_the_saddle(const Game& game, const Creature& rider) {
    return weighs_bodies(game) ? weight_of_body(game, rider) : 0;
}

Haul share_out_bodies(const Game& game) {
    Haul haul;
    if (!weighs_bodies(game)) return haul;
    load_on_steeds(game, haul, [&](const Creature& rider) { return weight_of_body(game, rider); });
    if (game.encounter) return haul;
    std::int64_t weight = 0;
    int walkers = 0;
    for (const Creature& member : game.party()) {
        walkers += member.able() ? 1 : 0;
        if (member.can_move() || !is_carried(game, member)) continue;
        const std::int64_t body = weight_of_body(game, member);
        if (!load_on_an_animal(game, body, haul)) weight += body;
    }
    if (walkers > 0) haul.on_each_walker = (weight + walkers - 1) / walkers;
    if (weight > 0) load_on_steeds(game, haul, [&](const Creature& /*rider*/) { return haul.on_each_walker; });
    return haul;
}

int marching_rate(const Game& game, const Creature& walker, const Haul& haul) {
    const std::int64_t weight = haul.on(walker);
    if (walker.role == Role::animal) return walker.can_move() ? laden_rate(walker, game.rules.encumbrance, weight) : 0;
    const int rate = exploring_rate(game, walker);
    return weight == 0 || rate == 0 || steed_of(game, walker)
               ? rate
               : rate * rate_when_hauling(walker, weight) / walker.now.movement;
}

}  // namespace tenfoot
