#include "crawl/campaign/campaign.hpp"
#include "crawl/world/chart.hpp"
#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/crawl/game.hpp"

namespace tenfoot {
namespace {

void note_brought(IdCounters& ids, const Id& id) {
    if (id.empty()) return;
    if (contains(*ids.brought, id)) throw ContentValidationError("two things in the party have the id " + id.str());
    ids.brought.edit().push_back(id);
}

}  // namespace

Game new_game(std::shared_ptr<const Adventure> adventure, std::vector<Creature> party, Seed seed, const Ruleset& rules,
              std::shared_ptr<const Catalog> catalog) {
    if (party.empty()) throw ContentValidationError("a party needs at least one member");
    if (!catalog) catalog = adventure->catalog;
    Game game(std::move(catalog), seed, rules);
    game.adventure = std::move(adventure);
    for (Creature& member : party) game.add_member(std::move(member));
    game.founders =
        std::max(1, count_where(game.party(), [](const Creature& one) { return one.role == Role::player_character; }));
    if (game.allied) game.assign_controllers();
    for (const Creature& member : game.party()) {
        note_brought(game.ids, member.id);
        for (const Item& item : member.goods->items) note_brought(game.ids, item.instance_id);
        for (const Valuable& valuable : member.goods->valuables) note_brought(game.ids, valuable.instance_id);
    }
    for (Creature& member : game.party()) {
        if (member.id.empty()) member.id = game.ids.next(IdPrefix::character);
    }
    if (const Land* land = game.adventure->land.get()) {
        game.journey = Journey{land->home->at, land->home->at};
        game.town_id = land->home->id;
        survey(game);
    }
    if (game.adventure->campaign) begin_campaign(game);
    return game;
}

}  // namespace tenfoot
