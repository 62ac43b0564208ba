#include "crawl/stored/inspector.hpp"

/// The hex map's part of a game, to and from its stored form.
namespace tenfoot::stored {

Wilds store_wilds(const tenfoot::Game& game) {
    const tenfoot::Wilds& wilds = *game.wilds;
    Wilds stored{{}, wilds.notes, wilds.marks, wilds.piles, wilds.flags, wilds.castles, wilds.hoards};
    const Land& land = *game.adventure->land;
    for (std::size_t number = 0; number < land.tracts.size(); ++number) {
        if (wilds.charted.has(number)) stored.charted.push_back(land.hex_of(number));
    }
    return stored;
}

tenfoot::Wilds restore(Wilds stored, const Land& land) {
    tenfoot::Wilds wilds{{},
                         std::move(stored.notes),
                         std::move(stored.marks),
                         std::move(stored.piles),
                         std::move(stored.flags),
                         std::move(stored.castles),
                         std::move(stored.hoards)};
    wilds.charted.allow(land.tracts.size());
    for (const Hex hex : stored.charted) wilds.charted.add(land.number_of(hex));
    return wilds;
}

void Inspector::journey() {
    const Land* land = adventure_.land.get();
    const std::optional<Journey>& journey = game_.journey;
    expect(!game_.outdoors || (journey && !game_.position), "outdoors", "needs a journey, and no position");
    expect(land || !game_.wilds, "wilds", "the adventure has no map");
    if (!expect(journey.has_value() == (land != nullptr), "journey", "is given exactly when the adventure has a map") ||
        !land)
        return;

    constexpr const char* off_the_map = "the map has no such hex";
    expect(find_by_id(land->towns, game_.town_id), "town_id", "the map has no such town");
    if (expect(land->contains(journey->at) && land->contains(journey->reckoned), "journey.at", off_the_map)) {
        const Tract& here = land->at(journey->at);
        expect(game_.outdoors || game_.position || (here.town && here.town->id == game_.town_id), "journey.at",
               "is not the hex of the town that the party is in");
        expect(game_.outdoors || here.terrain != Terrain::water, "journey.at", "is water");
        expect(here.edge == land->at(journey->reckoned).edge, "journey.reckoned", "has other edges than the true hex");
    }
    expect(!journey->check.due || *journey->check.due < journey->check.next_dawn, "journey.check.due",
           "is after the next dawn");
    if (!game_.wilds) return;
    const auto is_on_the_map = [&](const ChartNote& note) {
        expect(land->contains(note.at) && land->contains(note.reckoned), "at", off_the_map);
    };
    expect(all_of(game_.wilds->charted, [&](Hex hex) { return land->contains(hex); }), "wilds.charted", off_the_map);
    each("wilds.notes", game_.wilds->notes, is_on_the_map);
    each("wilds.marks", game_.wilds->marks, is_on_the_map);
    each("wilds.hoards", game_.wilds->hoards, [&](const BuriedHoard& hoard) {
        expect(land->contains(hoard.at), "at", off_the_map);
        expect(hoard.map != nullptr, "map", "is missing");
    });
    piles("wilds.piles", game_.wilds->piles, true);
}

}  // namespace tenfoot::stored
