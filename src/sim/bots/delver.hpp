#pragma once

#include "habits/money.hpp"
#include "habits/upkeep.hpp"
#include "sim/bots/tactics.hpp"
#include "tenfoot/crawl/atlas.hpp"

namespace tenfoot {

/// The bots that really play: `reckless`, `careful` and `tactician`.
class Delver final : public Bot {
public:
    explicit Delver(BotKind kind) : careful_(kind != BotKind::reckless), tactics_(kind) {}

    void begin() override;
    void act(Table& table) override;
    bool reads_events() const override { return tactics_.is_curious(); }

private:
    // The danger that `careful` will face of its own accord: at first, and when there is nothing else left.
    static constexpr int first_nerve = 25, last_nerve = 75, fearless = 1'000;
    static constexpr int most_idle_searches = 12;
    /// What the bot has noted of one of the atlas's places.
    struct Note {
        bool in_known_room = false;  ///< Its room has been entered, so it need not be stood on.
        bool errand = false;         ///< There is something to do here.
        bool threshold = false;      ///< The party first entered a room here.
        bool listened = false;
        bool drop = false;  ///< Its way down is not a way back up.
        std::uint8_t searches = 0;
    };

    /// Monsters that the party has let be.
    struct Lair {
        int place;
        int danger;
        bool at_peace;
    };

    /// One way to use a feature. Of those that are on offer together, one is made, and the others are `waiting` until
    /// the party is stuck.
    struct Use {
        enum State : std::uint8_t { due, waiting, made, harmful };
        int level;
        Id feature;
        Id id;
        State state = due;
    };

    /// Whom the party has met, as far as it can tell.
    enum class Hosts : std::uint8_t { wanderers, residents, either };

    /// All that is forgotten between runs, but for the atlas and the notes.
    struct Memory {
        bool in_encounter = false;
        Hosts hosts = Hosts::wanderers;
        Rounds turn = 0;         ///< The turn in which the bot last acted.
        bool look_here = true;   ///< This cell has not been looked over since something happened.
        bool take_stock = true;  ///< Someone may have been hurt.
        bool going_home = false;
        bool exhausted_dungeon = false;  ///< There is nothing more to try in it.
        bool ruthless = false;           ///< Nothing is left but to attack those who are at peace with the party.
        bool progress = false;           ///< Something has happened that might open a gate, or meet a quest.
        bool trip_was_fruitful = true;
        bool knows_of_a_drop = false;
        bool takes_drops = false;
        int extra_hands = 0;         ///< Hired for their eyes, when the party has searched everywhere.
        int idle_searches = 0;       ///< Made for no better reason than that there may be something.
        int last_stock = -1;         ///< How the party stood when the bot last took stock.
        Rounds last_turn_felt = -1;  ///< Nobody tires but as a turn passes.
        int idle_trips = 0;
        int trips = 0;
        int nerve = 0;
        int search_passes = 0;
        int waits = 0;
        int second_tries = 0;  ///< At ways home that would not open.
        int founders = 0;
        int buried = 0;
        int living = 0;  ///< On setting out.
        std::size_t dungeon = 0;
        std::size_t dungeons_exhausted = 0;
        Rounds check_light_at = 0;
        Id room;
        Atlas::Route route;
        std::size_t step = 0;
        SmallVector<Lair, 4> lairs;
        SmallVector<std::pair<int, Id>, 4> features_done;  ///< Each with its level.
        int rounds_of_use = 0;  ///< How often it has gone round again, for uses that must be made more than once.
        SmallVector<int, 4> places_of_use;
        SmallVector<Use, 4> uses;

        // On a hex map.
        Id bound_for;  ///< The dungeon of this trip; empty if the party is looking for one.
        std::optional<Hex> road_goal;
        std::vector<HexDirection> road;  ///< The next step is last.
        Hex road_from;
        std::vector<Hex> hexes_visited;
        std::vector<Id> dungeons_entered;
        int wanderings = 0;
    };

    // delver.cpp: getting about.
    void explore(Table& table);
    void arrive(const PlayerView& view);
    /// As far as they have been seen, those of the room that holds a place which has been stood on.
    SmallVector<int, 96> places_of_room(const PlayerView& view, int stood) const;
    void leave_encounter(const PlayerView& view);
    bool plan_route();
    bool is_goal(int place) const;
    bool is_worth_searching(int place) const;
    void head_home(Table& table);
    void take_step(Table& table);
    bool thinks_better_of_stairs(const PlayerView& view, int place);
    void open_way(Table& table, const Atlas::Step& step);
    void lighten_load(Table& table);
    void recover_from(Table& table, const Rejection& refusal, const Atlas::Step& step);
    Note& note(int place) {
        if (static_cast<std::size_t>(place) >= notes_.size()) note_every_place();
        return notes_[static_cast<std::size_t>(place)];
    }
    void note_every_place();

    // second_thoughts.cpp: what is left to try when all that is in plain sight has been done. Each is true if there is
    // something.
    bool widen_search(const PlayerView& view);
    bool try_other_uses(bool is_stuck);
    bool brave_lairs();
    bool turn_on_the_peaceful();
    bool has_a_last_resort(const PlayerView& view);

    // chores.cpp: what is done on the spot. Each is true if it sent a command.
    bool tend_light(Table& table);
    bool tend_party(Table& table);
    bool loot(Table& table);
    /// Makes one use of a feature that is due. `level` is -1 for the town.
    bool try_uses(Table& table, const FeatureView& feature, int level);
    bool search(Table& table);

    // town.cpp
    void visit_town(Table& table);
    /// False if that was refused.
    bool go_down(Table& table, const Id& dungeon);

    // road.cpp: a hex map.
    static std::vector<Id> dungeons_within_reach(const Table& table);
    std::optional<Hex> somewhere_new(const PlayerView& view) const;
    std::optional<Hex> where_to(const Table& table);
    bool look_around_hex(Table& table);
    void travel(Table& table);
    void march(Table& table);

    bool careful_;
    Tactics tactics_;
    Atlas atlas_;
    std::vector<Note> notes_;
    Memory memory_;
};

}  // namespace tenfoot
