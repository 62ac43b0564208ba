#include "crawl/outdoors/outdoors.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/protocol/outdoor_commands.hpp"

/// Following a treasure map to its end.
namespace tenfoot {
namespace {

Checked<std::size_t> check(const Game& game, const Dig& /*command*/) {
    const std::vector<BuriedHoard>& hoards = game.wilds->hoards;
    const BuriedHoard* hoard = first_where(hoards, [&](const BuriedHoard& one) { return one.at == game.journey->at; });
    if (!hoard) return refuse(Why::hoard_none_here);
    TF_REQUIRE(check_hands(game));
    return static_cast<std::size_t>(hoard - hoards.data());
}

/// They are the same kind each time, but their losses are made good.
void meet_guardians(Game& game, const BuriedHoard& hoard) {
    const EncounterTable& table = game.catalog->encounter_table(hoard.level);
    const EncounterTableRow& row = table.rows[static_cast<std::size_t>(*hoard.guardians - 1) % table.rows.size()];
    game.emit(BuriedHoardEvent{BuriedHoardEvent::guarded, hoard.at});
    meet_in_the_open(game, roll_encounter(row, *game.catalog, game.dice[Stream::wilderness]), Doing::waiting,
                     {.stance = Reaction::hostile,
                      .monsters_ready = true,
                      .party_ready = true,
                      .stance_fixed = true,
                      .known_as = {GroupMemory::guardians}});
}

void apply(Game& game, std::size_t place) {
    const BuriedHoard hoard = game.wilds->hoards[place];
    leave_the_spot(game);
    if (!spend_hours(game, rounds_per_hour, Doing::waiting)) return;
    if (hoard.guardians) return meet_guardians(game, hoard);

    std::vector<BuriedHoard>& hoards = game.wilds.edit().hoards;
    hoards.erase(hoards.begin() + static_cast<std::ptrdiff_t>(place));
    Goods goods;
    roll_map_hoard(game, *hoard.map, tier_of(game), goods);
    game.emit(BuriedHoardEvent{BuriedHoardEvent::unearthed, hoard.at});
    add_to_pile(game, std::move(goods), Owner::nobody);
}

}  // namespace

TF_HANDLE(Dig)

}  // namespace tenfoot
