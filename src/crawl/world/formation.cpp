#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"

/// How the party stands, besides its marching order.
namespace tenfoot {
namespace {

void apply(Game& game, const SetPartyColumns& command) {
    game.columns = command.columns;
    game.emit(PartyColumnsSetEvent{command.columns});
}

}  // namespace

TF_HANDLE_ALWAYS(SetPartyColumns)

void change_places(Game& game, const Creature& one, const Creature& other) {
    Handles order = game.roster.order(Side::party);
    std::iter_swap(std::ranges::find(order, one.handle), std::ranges::find(order, other.handle));
    game.roster.reorder(Side::party, order);
    PartyReorderedEvent report;
    for (const Creature& member : game.party()) report.order.push_back(member.id);
    game.emit(std::move(report));
}

}  // namespace tenfoot
