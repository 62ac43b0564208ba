#include "wilderness/trek.hpp"

#include "support/characters.hpp"
#include "tenfoot/detail/crawl/invariants.hpp"

namespace tenfoot::test {
namespace {

wire::Json overlaid(const std::string& usual, const std::string& changes) {
    wire::Json json = wire::parse('{' + usual + '}');
    const wire::Json added = wire::parse('{' + changes + '}');
    for (const wire::Json& change : added.items) json.set(change.key, change);
    return json;
}

Game game_in(Country country) {
    wire::ReadContext context;
    auto adventure = read_adventure(adventure_in(country), context);
    if (country.party.empty()) country.party = {traveller("ada"), traveller("bo")};
    return new_game(std::move(adventure), std::move(country.party), 1, country.rules);
}

}  // namespace

std::vector<std::string> all_of_one(char letter, int columns, int rows) {
    return {static_cast<std::size_t>(rows), std::string(static_cast<std::size_t>(columns), letter)};
}

wire::Json adventure_in(const Country& country) {
    std::string rows, hexes;
    for (std::size_t row = 0; row < country.rows.size(); ++row) {
        rows += (row > 0 ? ",\"" : "\"") + country.rows[row] + '"';
        for (std::size_t column = 0; column < country.rows[row].size(); ++column)
            hexes += (hexes.empty() ? "\"" : ",\"") +
                     Hex{static_cast<int>(column) + 1, static_cast<int>(row) + 1}.to_wire().str() + '"';
    }
    wire::Json setting = overlaid(R"("id": "wilds", "name": "The Wilds", "towns": [{"id": "home", "at": ")" +
                                      country.home + R"(", "town": {"name": "Home"}}])",
                                  country.setting);
    setting.set(
        "region",
        overlaid(
            R"("legend": {"C": "clear", "G": "grassland", "S": "settled", "F": "forest", "H": "hills",
        "B": "barren", "D": "desert", "J": "jungle", "M": "mountains", "X": "swamp", "W": "water"}, "rows": [)" +
                rows + ']' +
                (country.wild ? "" : R"(, "zones": [{"id": "quiet", "chance_in_six": 0, "hexes": [)" + hexes + "]}]"),
            country.region));
    wire::Json adventure =
        overlaid(R"("name": "A trek", "town": {"name": "Home"}, "dungeons": [{"id": "pit", "name": "The Pit",
        "levels": [{"number": 1, "width": 2, "height": 1, "entrance": [0, 0], "edges": {"1,0:west": {"kind": "open"}},
                    "wandering": {"chance_in_six": 0}}]}])",
                 country.adventure);
    adventure.set("setting", setting);
    adventure.set("placement", overlaid(R"("town": "home")", country.placement));
    return adventure;
}

Creature traveller(const Id& id, bool in_plate) {
    Creature fighter = adventurer("fighter", {"waterskin"});
    fighter.id = id;
    carry(fighter, "rations_iron", 7);
    Scene armoury;
    if (in_plate) wear(armoury, fighter, "plate_mail");
    return fighter;
}

std::optional<int> LoadedDice::face(int sides) {
    std::deque<int>& due = faces[sides];
    if (due.empty()) return sides == 24 || sides == 6 ? std::optional(sides) : std::nullopt;
    const int next = due.front();
    due.pop_front();
    return next;
}

Trek::Trek(Country country) : session(game_in(std::move(country))) {
    session.follow(&dice);
    time(SetOut{});
}

Trek::~Trek() {
    for (const auto& [sides, due] : dice.faces) EXPECT_TRUE(due.empty()) << "a d" << sides << " was left over";
}

Trek& Trek::load(int sides, std::initializer_list<int> faces) {
    dice.faces[sides].insert(dice.faces[sides].end(), faces);
    return *this;
}

std::string Trek::send(const CommandRef& command) {
    result = session.execute(command);
    for (const Fault& fault : check_game(game())) ADD_FAILURE() << to_string(fault);
    return std::string(first_code(result.rejections));
}

Rounds Trek::time(const CommandRef& command) {
    const Rounds before = game().clock;
    EXPECT_EQ(send(command), "") << command.kind().command_type;
    return game().clock - before;
}

void Trek::place(const Text& digits) { time(PlaceParty{.location = {Whereabouts::wilderness}, .hex = hex(digits)}); }

std::string Trek::charted() const {
    std::string all;
    for (const HexView& drawn : view().travel()->chart().hexes())
        all += (all.empty() ? "" : " ") + drawn.at().to_wire().str();
    return all;
}

}  // namespace tenfoot::test
