#include "crawl/world/handler.hpp"
#include "crawl/world/open_air.hpp"
#include "crawl/world/surroundings.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/core/encumbrance.hpp"

/// Where followers and animals are, and whom they heed.
namespace tenfoot {

bool is_at_hand(const Game& game, const Creature& follower) {
    if (follower.role == Role::follower) return !game.in_town();
    if (!game.position() || goes_below(follower)) return true;
    return !game.encounter && level_here(game).entrance == game.position()->cell;
}

bool marches_along(const Game& game, const Creature& animal) {
    return animal.role == Role::animal && (game.outdoors() || goes_below(animal));
}

const Creature* master_of(const Game& game, const Creature& follower) {
    const Creature* master = find_by_id(game.party(), follower.sheet->bond->master_id);
    return master && master->living() ? master : nullptr;
}

bool is_bound(const Game& game, const Creature& follower) {
    const Id& magic = follower.sheet->bond->effect_id;
    return magic.empty() || find_by_id(game.effects, magic);
}

bool obeys(const Game& game, const Creature& ally) {
    if (!ally.able() || ally.has(Mark::captivated)) return false;
    if (ally.is_member()) return ally.controller == Controller::referee && !ally.sheet->service->deserting;
    return ally.role == Role::follower && ally.sheet->bond->understands && master_of(game, ally);
}

Creatures pack_animals(Game& game) {
    Creatures animals;
    for (Creature& one : game.followers()) {
        if (one.role == Role::animal && one.able() && is_at_hand(game, one)) animals.push_back(&one);
    }
    return animals;
}

Checked<const Creature*> known_carrier(const Game& game, const Id& id) {
    const Creature* animal = find_by_id(game.followers(), id);
    if (!animal || animal->role != Role::animal) return known_member(game, id);
    if (!is_at_hand(game, *animal)) return refuse(Why::follower_outside, {{"character", id}});
    return animal;
}

}  // namespace tenfoot
