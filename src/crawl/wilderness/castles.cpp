#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/protocol/outdoor_commands.hpp"

/// SRD, Stronghold Encounters.
namespace tenfoot {
namespace {

constexpr Rounds rulers_memory = 7 * rounds_per_day;
constexpr Rounds time_to_lie_down = 8 * rounds_per_hour;

template <class Castles>
auto* castle_at(Castles& castles, Hex at) {
    return first_where(castles, [&](const KnownCastle& castle) { return castle.at == at; });
}

void send_patrol(Game& game, const Stronghold& stronghold, const Text& name) {
    const MonsterTemplate& troops = *game.catalog->monster(stronghold.patrol);
    const EncounterTableRow row{
        .name = troops.label(), .entry = MonsterEncounterEntry{{troops.id}}, .count_dice = stronghold.patrol_size};
    Dice& dice = game.dice[Stream::wilderness];
    RolledEncounter patrol = roll_encounter(row, *game.catalog, dice);
    roll_steeds(patrol, tract_here(game).terrain, *game.catalog, dice);
    meet_in_the_open(game, patrol, Doing::marching,
                     {.stance = Reaction::uncertain,
                      .monsters_ready = true,
                      .party_ready = true,
                      .stance_fixed = true,
                      .known_as = {GroupMemory::patrol}});
    game.emit(CastleEvent{.code = CastleEvent::challenged, .name = name, .toll_gp = toll_asked(game)});
}

Rejections check(const Game& game, const PayToll& /*command*/) {
    const int toll = toll_asked(game);
    if (toll == 0) return refuse(Why::toll_none);
    TF_REQUIRE(check_hands(game));
    return spendable_cp(game) < std::int64_t{100} * toll ? refuse(Why::toll_cannot_pay, {{"toll_gp", toll}})
                                                         : Rejections{};
}

void apply(Game& game, const PayToll& /*command*/) {
    const int toll = toll_asked(game);
    pay_price(game, {}, std::int64_t{100} * toll);
    const NamedPlace* castle = game.outdoors() ? tract_here(game).place : nullptr;
    game.emit(CastleEvent{.code = CastleEvent::paid, .name = castle ? castle->name : Text(), .toll_gp = toll});
    settle_encounter(game, EncounterOutcome::departed);
}

}  // namespace

TF_HANDLE(PayToll)

void pass_castle(Game& game) {
    const NamedPlace* place = tract_here(game).place;
    // The book has demihumans keep out of the way.
    const Stronghold* stronghold =
        place && place->ruler ? find_by_id(wilderness_tables().strongholds, *place->ruler) : nullptr;
    if (!stronghold || game.encounter || is_aloft(game)) return;
    const KnownCastle* known = castle_at(game.wilds->castles, game.journey->at);
    if (known && game.clock < known->noticed + rulers_memory) return;

    Dice& dice = game.dice[Stream::wilderness];
    std::vector<KnownCastle>& castles = game.wilds.edit().castles;
    if (!known) castles.push_back({.at = game.journey->at, .level = dice.roll(stronghold->level)});
    KnownCastle& castle = *castle_at(castles, game.journey->at);
    castle.noticed = game.clock;
    switch (stronghold->welcomes[static_cast<std::size_t>(dice.die(6) - 1)]) {
        case Welcome::chase: return send_patrol(game, *stronghold, place->name);
        case Welcome::ignore: return game.emit(CastleEvent{CastleEvent::ignored, place->name});
        case Welcome::invite:
            castle.guests_until = game.adventure->next_twilight(game.clock + time_to_lie_down, Twilight::dawn);
            return game.emit(CastleEvent{CastleEvent::invited, place->name, stronghold->id, castle.level});
    }
}

bool is_a_guest(const Game& game) {
    const KnownCastle* castle = castle_at(game.wilds->castles, game.journey->at);
    return castle && game.clock < castle->guests_until;
}

}  // namespace tenfoot
