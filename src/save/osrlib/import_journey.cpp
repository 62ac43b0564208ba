#include "crawl/world/chart.hpp"
#include "save/osrlib/import.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// The party on a hex map, and what it has made of the map.
namespace tenfoot::osrlib {
namespace {

constexpr Rounds latest_round = Rounds{1} << 52;

Hex hex_on(const Land& land, const Part& part, const Text& digits) {
    const auto hex = Part{wire::Json::string(digits), part.path, part.context}.read<Hex>();
    if (!land.contains(hex)) part.require({{.message = "the map has no such hex", .code = "unknown_cell"}});
    return hex;
}

Hex hex_on(const Land& land, const Part& part) { return hex_on(land, part, part.read<Text>()); }

void import_march(Journey& journey, const Part& old) {
    journey.crossed = static_cast<int>(old["crossed"].count(parts_of_a_hex));
    journey.days_marched = static_cast<int>(old["days_marched"].count(limits::number));
    journey.overmarched = old["overmarched"].read<bool>();
    journey.forages = static_cast<int>(std::min<std::int64_t>(old["forages"].count(), 28));
    journey.day = old["day"].read<std::optional<MarchingDay>>();
    journey.check = old["check"].read<DayCheck>();
}

/// Those of this game's own adventure are under the key that the save has for it.
void import_sites(Game& game, const Part& sites, const Id& own_key, std::optional<Hex> reckoned = {}) {
    for (const wire::Json& listed : sites.json.items) {
        for (const Part& site : sites[listed.key.view()].elements()) {
            const Hex at = hex_on(land_of(game), site.need("at"));
            game.wilds.edit().marks.push_back({{reckoned.value_or(at), at},
                                               ChartMarkKind::dungeon,
                                               listed.key == own_key ? game.key : listed.key,
                                               site.need("dungeon_id").read<Id>(),
                                               site["name"].read<Text>()});
        }
    }
}

void import_notes(Game& game, const Part& notes, const Id& own_key) {
    const Land& land = land_of(game);
    for (const Part& old : notes.elements()) {
        const ChartNote note{hex_on(land, old.need("reckoned")), hex_on(land, old.need("at"))};
        note.at == note.reckoned ? chart_hex(game, note.at) : game.wilds.edit().notes.push_back(note);
        import_sites(game, old["sites"], own_key, note.reckoned);
        if (old["pile"].read<bool>()) game.wilds.edit().marks.push_back({note, ChartMarkKind::pile});
    }
}

void import_piles(Game& game, const Part& piles) {
    for (const auto& [digits, old] : piles.read<wire::Dictionary<Pile>>().entries) {
        const Part where = piles[digits.view()];
        const Hex at = hex_on(land_of(game), where, digits);
        tenfoot::Pile pile = pile_of(old, spot_of(at), *game.catalog, where);
        if (pile.goods.empty()) continue;
        Wilds& wilds = game.wilds.edit();
        wilds.piles.push_back(std::move(pile));
        if (!any_of(wilds.marks,
                    [&](const ChartMark& mark) { return mark.kind == ChartMarkKind::pile && mark.at == at; }))
            wilds.marks.push_back({{at, at}, ChartMarkKind::pile});
    }
}

}  // namespace

void import_journey(Game& game, const Layout& save) {
    if (!game.adventure->land) return;
    const Land& land = land_of(game);
    const Part old = save.need("journey"), region = save.region();
    Journey& journey = game.journey.emplace();
    journey.at = hex_on(land, old["entered"].absent() ? old.need("at") : old["entered"]);
    journey.reckoned = old["reckoned"].absent() ? journey.at : hex_on(land, old["reckoned"]);
    journey.lodged = std::min(game.clock, latest_round);
    import_march(journey, old);
    game.town_id = old["town"].read<Id>(land.home->id);
    if (save["dungeon_state"]["location"]["kind"].json.text == name_of(Whereabouts::wilderness))
        game.location = Outdoors{};

    const auto own_key = save["key"].read<Id>();
    game.wilds.edit().flags = region["flags"].read<Flags>();
    for (const Part& hex : region["charted"].elements()) chart_hex(game, hex_on(land, hex));
    import_sites(game, region["sites"], own_key);
    import_notes(game, old["notes"], own_key);
    import_piles(game, region["piles"]);
    // osrlib lets a party stay lost where the map's edge shows it to be.
    if (land.at(journey.at).edge != land.at(journey.reckoned).edge) find_bearings(game, Bearings::chart);
    survey(game);
}

}  // namespace tenfoot::osrlib
