#pragma once

#include <deque>
#include <map>

#include "support/delve.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot::test {

using Way = HexDirection;

inline Hex hex(const Text& digits) { return Hex::from_wire(digits); }

struct Country {
    /// By the first letters of clear, grassland, settled, forest, hills, barren, desert, jungle, mountains and water;
    /// X is swamp.
    std::vector<std::string> rows;
    std::string home = "0101";
    /// JSON members that are added to the region, the setting, the placement and the adventure, or replace their own.
    std::string region;
    std::string setting;
    std::string placement;
    std::string adventure;
    /// Two fighters with a week's food and a skin, if empty.
    std::vector<Creature> party;
    Ruleset rules;
    /// Otherwise one zone covers the map, in which nothing is ever met.
    bool wild = false;
};

/// So many columns and rows of one letter.
std::vector<std::string> all_of_one(char letter, int columns, int rows);
/// The adventure has the dungeon `pit`, of two cells, which is on the map only if the placement says so.
wire::Json adventure_in(const Country& country);
/// A fighter of the third level with a week's food and a skin. In plate their rate is 60 feet.
Creature traveller(const Id& id, bool in_plate = false);

/// Dice that are loaded by their number of sides. Any other d24 puts the day's check in its last hour, any other d6
/// shows 6, and the rest are rolled.
struct LoadedDice final : DiceScript {
    std::optional<int> face(int sides) override;
    std::map<int, std::deque<int>> faces;
};

/// A game on a hex map, which begins outside the gate. The invariants are checked after each command.
class Trek {
public:
    explicit Trek(Country country);
    Trek(const Trek&) = delete;
    Trek& operator=(const Trek&) = delete;
    ~Trek();

    /// The next dice of so many sides show these. All must be used.
    Trek& load(int sides, std::initializer_list<int> faces);
    /// The code of the rejection, or nothing.
    std::string send(const CommandRef& command);
    /// The rounds that it took. It must be accepted.
    Rounds time(const CommandRef& command);
    Rounds march(Way way, bool forced = false) { return time(Travel{way, forced}); }
    Rounds camp() { return time(Rest{RestKind::night}); }
    void place(const Text& digits);

    template <EventRecord E>
    std::optional<E> told() const {
        const Event* event = first_where(result.events, [](const Event& one) { return one.as<E>(); });
        return event ? std::optional(*event->as<E>()) : std::nullopt;
    }
    const Game& game() const { return session.game(); }
    PlayerView view() const { return PlayerView(game()); }
    Text truly() const { return game().journey->at.to_wire(); }
    Text reckoned() const { return view().travel()->at().to_wire(); }
    /// The addresses on the chart, parted by spaces.
    std::string charted() const;

    LoadedDice dice;
    Session session;
    CommandResult result;
};

}  // namespace tenfoot::test
