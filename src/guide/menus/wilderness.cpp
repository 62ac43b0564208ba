#include <ranges>

#include "guide/menus/moment.hpp"
#include "habits/roads.hpp"
#include "tenfoot/protocol/messages.hpp"

/// The menu in the open: marching, camping, and going in.
namespace tenfoot::guide {
namespace {

/// As they lie on a numeric keypad.
constexpr EnumArray<HexDirection, char> heading_keys{{'8', '9', '3', '2', '1', '7'}};

std::string hours_text(Rounds rounds) {
    const Rounds halves = std::max<Rounds>(1, (2 * rounds + rounds_per_hour / 2) / rounds_per_hour);
    return halves == 1 ? "half an hour" : halves % 2 == 0 ? counted(halves / 2, "hour") : words(halves / 2, "½ hours");
}

struct Destination {
    std::string name;
    Hex at;
    std::optional<Command> then;
};

std::vector<Destination> destinations(const Moment& now) {
    const TravelView travel = *now.view.travel();
    std::vector<Destination> known;
    for (const ChartMarkView& mark : travel.chart().marks()) {
        if (mark.kind == ChartMarkKind::dungeon && mark.adventure.empty()) {
            known.push_back({mark.name.str(), mark.at, EnterDungeon{mark.id}});
        } else {
            known.push_back({mark.kind == ChartMarkKind::pile   ? "What the party left"
                             : mark.kind == ChartMarkKind::body ? words("The body of ", mark.name)
                             : mark.name.empty()                ? "A hoard"
                                                                : mark.name.str(),
                             mark.at});
        }
    }
    const std::vector<HexView> hexes = travel.chart().hexes();
    for (const HexView& hex : hexes) {
        if (!hex.town_id().empty()) known.push_back({hex.town_name().str(), hex.at(), EnterTown{}});
    }
    const auto add_place = [&](const Text& name, Hex at) {
        if (!any_of(known, [&](const Destination& one) { return one.at == at && one.name == name.view(); }))
            known.push_back({name.str(), at});
    };
    for (const HexView& hex : hexes) {
        if (!hex.name().empty()) add_place(hex.name(), hex.at());
    }
    for (const LandmarkView& landmark : travel.landmarks()) {
        if (landmark.at) add_place(landmark.name, *landmark.at);
    }
    return known;
}

Choice& offer_journey(const Moment& now, Menu& menu, const Roads& roads, const Destination& to, const std::string& verb,
                      char key) {
    const Errand going{
        .errand = Task::travel, .hex = to.at, .then = to.then ? wire::parse(to_json(*to.then)) : wire::Json()};
    Choice& choice = now.offer(menu, verb + to.name, key, going);
    choice.id = words("travel:", to.at.to_wire(), ":", to.name);
    if (!roads.reach(to.at)) choice.refused = why_no_way(*now.view.travel());
    const int rate = now.view.travel()->rate_feet();
    if (!choice.refused.empty() || rate == 0 || to.at == now.view.travel()->at()) return choice;

    const Rounds rounds = roads.rounds_to(to.at) / rate;
    const Rounds days = (rounds + days_march - 1) / days_march;
    choice.label += words(" (", days > 1 ? counted(days, "day") : hours_text(rounds), ")");
    choice.note = words("Hex ", to.at.to_wire(), ". ",
                        roads.is_trackless_to(to.at) && !now.view.travel()->guided()
                            ? "Some of the way is trackless, and the party may get lost."
                            : "The party cannot lose the way.");
    if (now.view.in_town() && days_of_food(now.view) < days)
        choice.ask = "The party has too little food for the way. Set out anyway?";
    return choice;
}

Menu journeys_overland(const Moment& now) {
    Menu menu{.title = "Travel where?",
              .body = {{"The party camps by night, and stops when anything happens.", Tone::faint}}};
    const Roads roads(now.view);
    std::vector<Destination> known = destinations(now);
    std::erase_if(known, [&](const Destination& one) { return one.at == now.view.travel()->at(); });
    std::ranges::sort(known, {}, [&](const Destination& one) {
        return std::tuple(!roads.reach(one.at), roads.reach(one.at) ? roads.rounds_to(one.at) : 0, one.at, one.name,
                          !one.then);
    });
    for (const Destination& one : known | std::views::take(limits::listed)) {
        if (!find_by_id(menu.choices, words("travel:", one.at.to_wire(), ":", one.name)))
            offer_journey(now, menu, roads, one, "", 0);
    }
    return menu;
}

void add_journeys(const Moment& now, Menu& menu) {
    Choice& go = now.nest(menu, "Travel to a known place", 'g', journeys_overland);
    if (all_of(destinations(now), [&](const Destination& one) { return one.at == now.view.travel()->at(); }))
        go.refused = "The party knows of nowhere else yet.";
    hint(go, "travel");
}

void add_headings(const Moment& now, Menu& menu, bool forced) {
    const TravelView travel = *now.view.travel();
    const TravelView::Headings headings = travel.headings();
    for (const HexDirection side : values_of<HexDirection>) {
        Choice& choice = now.offer(menu, (travel.flying() ? "Fly " : "March ") + compass_text(side), heading_keys[side],
                                   Travel{side, forced});
        choice.id = words("march:", side);
        const HeadingView* heading =
            first_where(headings, [&](const HeadingView& one) { return one.direction == side; });
        if (!heading) continue;
        const std::optional<HexView> beyond = travel.chart().hex(heading->to);
        for (const RouteKind kind : values_of<RouteKind>) {
            if (travel.here().sides_of(kind).value_or(HexSides()).has(side) && !choice.label.ends_with(')'))
                choice.label += words(" (", kind, ")");
        }
        choice.note = words(
            capitalised(hours_text(heading->rounds)), " to ", beyond ? hex_text(*beyond) : "unknown land",
            heading->lost_in_six > 0 ? words(". The chance of straying is ", heading->lost_in_six, " in 6.") : ".");
    }
}

Menu forced_march_menu(const Moment& now) {
    Menu menu{.title = "A forced march",
              .body = {{"Four hours more, and then a whole day's rest is owed.", Tone::faint}}};
    add_headings(now, menu, true);
    return menu;
}

void add_ways_in(const Moment& now, Menu& menu) {
    const TravelView travel = *now.view.travel();
    if (const Text town = travel.here().town_name(); !town.empty())
        hint(now.offer(menu, words("Go into ", town), 'e', EnterTown{}), "enter");
    for (const ChartMarkView& mark : known_dungeons(travel)) {
        if (mark.at != travel.at()) continue;
        const bool first = !any_of(menu.choices, [](const Choice& one) { return one.key == "d"; });
        Choice& choice = now.offer(menu, words("Go down into ", mark.name), first ? 'd' : '\0',
                                   Errand{.errand = Task::set_out, .dungeon_id = mark.id});
        choice.id = "enter:" + mark.id.str();
        if (first) hint(choice, "go down");
    }
    if (const std::optional<PileView> pile = travel.pile()) {
        Choice& take = now.offer(menu, "Take what lies here", 't', TakeTreasure{pile_id});
        take.note = goods_text(*pile) + ".";
        hint(take, "take");
    }
}

Page prospect_of(const PlayerView& view) {
    const TravelView travel = *view.travel();
    Passage here(capitalised(hex_text(travel.here())) + ". ", Tone::strong);
    here.kind = PassageKind::room;
    here.add(travel.description().str(), Tone::story);
    for (const LandmarkView& landmark : travel.landmarks() | std::views::take(4)) {
        here.add(words(here.snippets.back().text.empty() ? "" : " ", capitalised(landmark.name.str()), " is ",
                       6 * landmark.hexes, " miles ", compass_text(landmark.direction), "."));
    }
    return {here};
}

}  // namespace

void add_roads_of_the_map(const Moment& now, Menu& menu, const std::string& misgiving) {
    const TravelView travel = *now.view.travel();
    const Roads roads(now.view);
    std::size_t number = 0;
    for (const ChartMarkView& mark : known_dungeons(travel) | std::views::take(limits::listed)) {
        Choice& choice = offer_journey(now, menu, roads, {mark.name.str(), mark.at, EnterDungeon{mark.id}},
                                       "Set out for ", key_for_number(++number));
        choice.id = "set_out:" + mark.id.str();
        if (!misgiving.empty()) choice.ask = misgiving + " Set out anyway?";
        hint(choice, "set out");
    }
    add_journeys(now, menu);
    Choice& leave = now.offer(menu, "Go out by the gate", 'l', SetOut{});
    leave.note = "Nobody sleeps or memorises first.";
}

Menu traveling_menu(const Moment& now) {
    const TravelView travel = *now.view.travel();
    Menu menu{.body = prospect_of(now.view)};
    add_ways_in(now, menu);
    add_leads(now, menu);
    Choice& camp = now.offer(menu, "Camp until dawn", 'n', Rest{RestKind::night});
    camp.note = "A third of the party keeps watch, by a fire.";
    if (travel.march_left() == 0) {
        hint(camp, "camp");
        if (any_of(travel.headings(), [&](const HeadingView& one) { return now.allows(Travel{one.direction, true}); }))
            hint(now.nest(menu, "Force the march", 'f', forced_march_menu), "force");
    }
    add_journeys(now, menu);
    const std::optional<Hex> home = hex_of_town(travel, travel.home_town_id());
    if (home && *home != travel.at()) {
        const Roads roads(now.view, [&](Hex hex) { return hex == *home; });
        Choice& choice =
            offer_journey(now, menu, roads, {now.view.town_name().str(), *home, EnterTown{}}, "Go home to ", 'h');
        choice.id = "home";
        hint(choice, "home");
    }
    add_headings(now, menu, false);
    add_hunting_and_digging(now, menu);
    add_rest(now, menu);
    add_magic(now, menu);
    if (!now.view.supplies().lit) now.offer_if_possible(menu, "Light a torch", 'L', Errand{Task::light_up});
    add_party(now, menu);
    return menu;
}

}  // namespace tenfoot::guide
