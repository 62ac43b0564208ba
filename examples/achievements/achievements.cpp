/// Achievements, added to a game without touching the library: a listener that counts events in its saved state.

#include <iostream>

#include "tenfoot/host/setup.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/text/narrator.hpp"

namespace {

using namespace tenfoot;

struct Badge {
    const char* name;
    int needed;
    bool (*counts)(const Event&);
};

bool opens_a_door(const Event& event) {
    const auto* door = event.as<DoorEvent>();
    return door && (door->code == DoorEvent::opened || door->code == DoorEvent::forced);
}

bool finds_treasure(const Event& event) {
    const auto* gain = event.as<ItemAcquiredEvent>();
    return gain && gain->origin == Origin::treasure;
}

constexpr std::array badges{Badge{"Doorman", 3, opens_a_door}, Badge{"Finders Keepers", 1, finds_treasure}};

class Achievements final : public Listener {
public:
    Text key() const override { return "example.achievements"; }

    Events hear(Session& session, std::span<const Event> events, wire::Json& state) override {
        for (const Event& event : events) {
            if (event.visibility() != Visibility::player) continue;
            for (const Badge& badge : badges) {
                if (badge.counts(event)) advance(session, badge, state);
            }
        }
        return {};
    }

private:
    void advance(Session& session, const Badge& badge, wire::Json& state) const {
        const std::int64_t count = state[badge.name].integer().value_or(0) + 1;
        state.set(badge.name, wire::Json::number(count));
        if (count != badge.needed) return;
        // A listener changes the game only through commands, so the log replays without it.
        session.execute({AddJournalEntry{"Achievement: " + std::string(badge.name) + '!'}, key()});
    }
};

constexpr std::string_view gallery = R"({
    "name": "The Gallery", "town": {"name": "Eelmarket"},
    "dungeons": [{"id": "gallery", "name": "The Gallery", "levels": [{
        "number": 1, "width": 4, "height": 1, "entrance": [0, 0], "wandering": {"chance_in_six": 0},
        "edges": {"1,0:west": {"kind": "door", "door": {}},
                  "2,0:west": {"kind": "door", "door": {}},
                  "3,0:west": {"kind": "door", "door": {}}},
        "features": [{"id": "urn", "kind": "treasure_cache", "cell": [3, 0], "coins": {"gp": 2}}]}]}]})";

Session open_game(std::string_view document, const Setup& setup) {
    Faults warnings;
    Session session = open_session({wire::parse(document)}, setup, warnings);
    session.add_listener(std::make_shared<Achievements>());
    return session;
}

void play(Session& session, const CommandRef& command) {
    Narrator narrator(session.game());
    const CommandResult result = session.execute(command);
    for (const Rejection& rejection : result.rejections) std::cout << narrator.tell(rejection) << '\n';
    for (const std::string& line : narrator.narrate(session.game(), result.events)) std::cout << line << '\n';
}

void pass_door(Session& session) {
    play(session, OpenDoor{Direction::east});
    play(session, MoveParty{Direction::east});
}

}  // namespace

int main() try {
    Session session = open_game(gallery, {.seed = 1});
    play(session, EnterDungeon{"gallery"});
    pass_door(session);
    pass_door(session);

    Session resumed = open_game(write_save(session), {});
    std::cout << "Saved and loaded.\n";
    pass_door(resumed);
    play(resumed, TakeTreasure{"urn"});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
