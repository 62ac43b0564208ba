#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/open_air.hpp"
#include "crawl/world/surroundings.hpp"
#include "tenfoot/crawl/view.hpp"

/// The party's chart, and what it sees from where it stands. Nothing here gives a true address.
namespace tenfoot {

const Text& ChartView::name() const { return game().adventure->setting->name; }

std::optional<HexView> ChartView::hex(Hex at) const {
    const std::optional<Hex> drawn = drawn_at(game(), at);
    return drawn ? std::optional(HexView(game(), subject().at(*drawn), at)) : std::nullopt;
}

std::vector<HexView> ChartView::hexes() const {
    std::vector<HexView> shown;
    for (std::size_t number = 0; number < subject().tracts.size(); ++number) {
        if (const std::optional<HexView> drawn = hex(subject().hex_of(number))) shown.push_back(*drawn);
    }
    return shown;
}

std::vector<ChartMarkView> ChartView::marks() const {
    std::vector<ChartMarkView> shown;
    std::vector<ChartMark> marks = marks_on_chart(game());
    add_other_marks(game(), marks);
    for (const ChartMark& mark : marks)
        shown.push_back(
            {mark.reckoned, mark.kind, mark.adventure == game().key ? Id() : mark.adventure, mark.id, mark.name});
    return shown;
}

Terrain TravelView::terrain() const { return tract_here(game()).terrain; }

HexView TravelView::here() const { return {game(), tract_here(game()), at()}; }

Text TravelView::description() const {
    return tract_here(game()).place ? tract_here(game()).place->description : Text();
}

Id TravelView::home_town_id() const { return land_of(game()).home->id; }

int TravelView::rate_feet() const { return day_rate(game()); }

Rounds TravelView::march_left() const { return tenfoot::march_left(game()); }

bool TravelView::flying() const { return flying_rate(game()) > 0; }

bool TravelView::crosses_water() const { return flying_rate(game(), Wings::lasting) > 0; }

std::optional<EnumSet<Terrain>> TravelView::needs_road_in() const {
    EnumSet<Terrain> rough;
    for (const Terrain terrain : values_of<Terrain>) {
        if (vehicle_stopped_by(game(), terrain)) rough.add(terrain);
    }
    return rough.empty() ? std::nullopt : std::optional(rough);
}

bool TravelView::guided() const { return is_guided(game()); }

TravelView::Headings TravelView::headings() const {
    Headings open;
    if (!game().outdoors()) return open;
    for (const HexDirection side : values_of<HexDirection>) {
        if (!check_way(game(), side).empty()) continue;
        open.push_back({side, at().toward(side), day_rate(game()) > 0 ? rounds_to_cross(game(), side) : 0,
                        chance_of_straying(game(), side)});
    }
    return open;
}

std::vector<LandmarkView> TravelView::landmarks() const {
    std::vector<LandmarkView> seen;
    if (game().position()) return seen;
    for (const NamedPlace* place : land_of(game()).landmarks) {
        const int hexes = hexes_between(subject().at, place->at);
        if (hexes == 0 || hexes > place->landmark_range) continue;
        const Hex address = place->at.shifted(subject().at, at());
        seen.push_back({place->name, bearing_of(at(), address), hexes,
                        land_of(game()).contains(address) ? std::optional(address) : std::nullopt});
    }
    // The order in which an author wrote namesakes would tell them apart.
    std::ranges::sort(seen, {},
                      [](const LandmarkView& one) { return std::tie(one.hexes, one.direction, one.name, one.at); });
    return seen;
}

std::optional<PileView> TravelView::pile() const {
    const Pile* pile = game().outdoors() ? pile_here(game()) : nullptr;
    return pile ? std::optional(PileView(game(), pile->goods)) : std::nullopt;
}

ChartView TravelView::chart() const { return {game(), land_of(game())}; }

}  // namespace tenfoot
