#include <fmt/format.h>

#include "analysis/generation/setting.hpp"
#include "analysis/generation/style.hpp"
#include "analysis/lines/names.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// The key of one level.
namespace tenfoot::generation {
namespace {

/// The letters after it are for stairs.
constexpr char last_mark = 'v';
/// A room's text stops gaining colour at this length. What play depends on is always there.
constexpr std::size_t long_enough = 210;

class KeyWriter {
public:
    KeyWriter(Setting& setting, const KeyedFloor& floor)
        : setting_(setting),
          words_(setting.words),
          floor_(floor),
          map_(floor.map),
          dice_(dice_of_floor(setting.commission.seed, "furnishing", floor.number - 1)),
          key_(setting.new_part()),
          is_hinted_(floor.rooms.size()),
          has_use_(floor.rooms.size()) {}

    std::string run() {
        Manuscript page = setting_.new_part();
        const std::string name = words_.tell(floor_.number == 1 ? "first level" : "deeper level").text();
        page.line(0, fmt::format("level {}{}{}", floor_.number, name.empty() ? "" : ": ", name));
        setting_.name_room("way_in", nth(floor_.rooms, std::max(map_.room_for(Purpose::way_in), 0)));
        write_wanderers();
        for (const Lock& lock : map_.locks) locks_.push_back(tell_of(lock));
        for (room_ = 0; room_ < size_of(floor_.rooms); ++room_) write_room();
        for (std::size_t lock = 0; lock < locks_.size(); ++lock) {
            key_.line(0, fmt::format("door {}:", map_.locks[lock].letter));
            key_.passage(1, locks_[lock]["door"]);
        }
        for (const Flight& flight : map_.flights) write_way(flight);
        return page.text() + symbol::grid_text(map_.sheet(floor_.first_label)) + key_.text();
    }

private:
    const KeyedRoom& room() const { return nth(floor_.rooms, room_); }
    const Chamber& chamber() const { return nth(map_.rooms, room_); }
    const People& people(const KeyedRoom& one) const { return setting_.people_of(one.contents.faction, floor_); }
    void face(Direction side) { words_.set("side", std::string(name_of(side))); }

    /// Tells of a feature of a room. It has a letter on the map while there are letters and cells, unless the room has
    /// one thing to use already: the party should not have to go to and fro between them.
    template <class Tell>
    auto with_mark(int room, std::string_view sort, Tell tell) {
        const bool is_second = sort != "cache" && std::exchange(nth(has_use_, room), 1) != 0;
        const std::optional<Cell> nook = next_mark_ <= last_mark && !is_second ? map_.nook_of(room) : std::nullopt;
        const std::string& label = nth(floor_.rooms, room).label;
        const std::string mark = nook ? std::string(1, next_mark_) : fmt::format("{}_{} in {}", sort, label, label);
        words_.set("mark", mark);
        auto told = tell(mark);
        if (told && nook) map_.mark(*nook, next_mark_++);
        return told;
    }

    Told tell_of(const Lock& lock) {
        face(lock.side);
        words_.set("inner_side", std::string(name_of(opposite(lock.side))));
        // Naming the scope gives a deck that the slots do not draw on, so no two locks have one emblem.
        words_.set("emblem", words_.word("device", "any").text());
        setting_.name_room("gate", nth(floor_.rooms, lock.room));
        setting_.name_room("key", nth(floor_.rooms, lock.key_room));
        Told told = with_mark(lock.key_room, lock.is_short_cut ? "bar" : "key", [&](const std::string&) {
            return words_.insist(lock.is_short_cut ? "short cut" : "gate");
        });
        setting_.content.passage(0, told["content"]);
        return told;
    }

    /// Those who live here, in smaller parties than they keep at home.
    void write_wanderers() {
        const int level = setting_.commission.party_level;
        key_.line(0, fmt::format("wandering: 1 in 6, every {} turns, d6", level < 3 ? 6 : 4));
        for (const auto& [roll, faction, rounding] :
             {std::tuple("1-3", Faction::ruler, 20), std::tuple("4", Faction::rival, 50),
              std::tuple("5-6", Faction::vermin, 80)}) {
            const Breed& breed = setting_.people_of(faction, floor_).rank;
            const Levy levy = setting_.levy(floor_, 80);
            const std::int64_t wanted = (levy.strength / breed.weight + rounding) / 100;
            const std::int64_t most =
                std::clamp<std::int64_t>(wanted, 1, std::min(12, levy.most_hit_dice / breed.hit_dice));
            const std::string count = most == 1 ? "1" : fmt::format("1d{}", most < 4 ? most : most / 2 * 2);
            const std::string row = fmt::format("{}: {}", roll, setting_.monsters_words(breed, count));
            key_.line(1, row);
            if (floor_.number == 1) setting_.chapter.wanderers.push_back(row);
        }
    }

    void write_way(const Flight& flight) {
        if (!symbol::is_keyed(flight.mark)) return;
        key_.line(0, fmt::format("way {}: stairs {} to {}.{}", flight.mark, slope_of(flight),
                                 floor_.number + (flight.is_onward ? 1 : -1), flight.landing));
    }
    const char* slope_of(const Flight& flight) const {
        return flight.is_onward == style_of(setting_.commission.theme).is_tower ? "up" : "down";
    }

    /// What the party must be told to play fairly: gates, stairs, and the sign of a secret door.
    std::string ways_out() {
        std::string text;
        for (std::size_t lock = 0; lock < locks_.size(); ++lock) {
            if (map_.locks[lock].room == room_) add_sentence(text, locks_[lock]["sign"]);
        }
        for (const Flight& flight : map_.flights) {
            words_.set("slope", slope_of(flight));
            if (flight.room == room_) add_sentence(text, words_.tell("stairs").text());
        }
        for (const Exit& exit : chamber().exits) {
            face(exit.side);
            if (nth(map_.rooms, exit.to).purpose == Purpose::hidden) add_sentence(text, words_.tell("secret").text());
        }
        return text;
    }

    /// A trace of the monsters next door if there are any, and otherwise of the room.
    std::string hint() {
        const Exit* best = nullptr;
        int most = 0;
        for (const Exit& exit : chamber().exits) {
            const KeyedRoom& next = nth(floor_.rooms, exit.to);
            const bool is_locked = any_of(map_.locks, [&](const Lock& lock) {
                return (lock.room == room_ && lock.side == exit.side) || (lock.room == exit.to && exit.to < room_);
            });
            if (exit.is_secret || is_locked || !next.told || nth(is_hinted_, exit.to) != 0 || exit.to < room_) continue;
            if (const int worth = next.contents.has_monsters() ? 2 : next.told["trace"].empty() ? 0 : 1; worth > most)
                best = &exit, most = worth;
        }
        if (!best) return {};
        const KeyedRoom& next = nth(floor_.rooms, best->to);
        nth(is_hinted_, best->to) = 1;
        face(best->side);
        if (next.contents.has_monsters()) return words_.tell("tracks", people(next).scope).text();
        words_.set("trace", next.told["trace"]);
        return words_.tell("hint").text();
    }

    std::string describe(const std::string& trap_sign) {
        std::string text = room().told["text"], needed = trap_sign;
        add_sentence(text, chamber().text);
        add_sentence(needed, ways_out());
        const std::string next_door = hint();
        if (room().contents.has_monsters()) {
            add_sentence(text, words_.tell("sign", people(room()).scope).text());
        } else if (text.size() + needed.size() + next_door.size() < long_enough) {
            add_sentence(text, words_.tell("state").text());
        }
        add_sentence(text, needed);
        add_sentence(text, next_door);
        return text;
    }

    void write_monsters() {
        const Contents& contents = room().contents;
        const Company company = room().company;
        const bool is_goal = chamber().purpose == Purpose::goal;
        const People& folk = people(room());
        const Breed& seen = company.rank > 0 && !(company.rank == 1 && company.heavy > 1) ? folk.rank : folk.heavy;
        const bool is_single = (&seen == &folk.rank ? company.rank : company.heavy) == 1;
        words_.set("they", fmt::format("the {}", is_single ? seen.name : seen.plural));
        words_.set("are", is_single ? "is" : "are");
        words_.set("have", is_single ? "has" : "have");
        const std::string doing = words_.tell(is_goal ? "greeting" : "doing", folk.scope).text();
        std::string who = setting_.monsters_words(folk, company);
        if (is_goal) who = setting_.chief + (who.empty() ? "" : ", ") + who;
        if (who.empty()) return;
        key_.line(1, fmt::format("monsters: {}{}", who,
                                 contents.is_guard ? " (hostile)"
                                 : contents.is_den ? " (always indifferent)"
                                                   : ""));
        key_.prose(2, "text", doing);
        key_.line(2, "hoard: no");
    }

    void write_treasure(const Told& trap) {
        const int level = setting_.commission.party_level;
        std::string goods = goods_worth(room().treasure_gp, level, words_, dice_), text = room().told["cache"];
        const bool is_hoard = chamber().purpose != Purpose::ordinary;
        if (dice_.die(3) == 1 || is_hoard) goods += ", " + words_.word(is_hoard ? "magic" : "useful").text();
        add_sentence(text, trap.text());
        with_mark(room_, "cache", [&](const std::string& mark) {
            key_.prose(0, "feature " + mark, text);
            return true;
        });
        key_.list(1, "holds", goods);
        if (trap) key_.passage(1, trap["trap"]);
    }

    /// A feature from a list, if any of its rows is left.
    void write_feature(std::string_view list, std::string_view sort, std::string_view scope = {}) {
        const Told told = with_mark(room_, sort, [&](const std::string&) { return words_.tell(list, scope); });
        key_.passage(0, told.text());
    }

    void write_special() {
        const Company few = muster(setting_.ruler, setting_.levy(floor_, 60));
        words_.set("guards", setting_.monsters_words(setting_.ruler, few.size() > 0 ? few : Company{1}));
        words_.set("tip", setting_.tip_about(floor_));
        write_feature("special", "special");
    }

    void write_room() {
        const Contents& contents = room().contents;
        key_.line(0, fmt::format("area {}{}{}", room().label, room().name.empty() ? "" : ": ", room().name));
        setting_.name_room("here", room());
        const bool is_on_treasure = contents.is_trap_on_treasure;
        const Told trap =
            contents.holds == RoomContents::trap ? words_.tell(is_on_treasure ? "treasure trap" : "room trap") : Told{};
        key_.prose(1, "text", describe(is_on_treasure ? "" : trap.text()));
        std::string note = chamber().note;
        for (std::size_t lock = 0; lock < locks_.size(); ++lock) {
            if (map_.locks[lock].room == room_) add_sentence(note, locks_[lock]["note"]);
        }
        key_.prose(1, "note", note);
        if (contents.has_monsters()) write_monsters();
        if (trap && !is_on_treasure) key_.passage(1, trap["trap"]);

        for (std::size_t lock = 0; lock < locks_.size(); ++lock) {
            if (map_.locks[lock].key_room == room_) key_.passage(0, locks_[lock]["key"]);
        }
        if (chamber().purpose == Purpose::goal) write_feature("prize", "prize");
        if (contents.is_den) {
            words_.set("tip", setting_.tip_about(floor_));
            write_feature("parley", "talk", setting_.rival.scope);
        }
        if (contents.holds == RoomContents::special) write_special();
        if (contents.holds == RoomContents::empty && !contents.has_treasure && dice_.die(3) == 1)
            write_feature("relic of the past", "writing");
        if (room().treasure_gp > 0) write_treasure(is_on_treasure ? trap : Told{});
    }

    Setting& setting_;
    Wordsmith& words_;
    const KeyedFloor& floor_;
    Floor map_;  ///< A copy, which gains the features' marks.
    Dice dice_;
    Manuscript key_;
    std::vector<Told> locks_;
    std::vector<char> is_hinted_;
    std::vector<char> has_use_;
    int room_ = 0;  ///< The one being written.
    char next_mark_ = 'a';
};

}  // namespace

std::string write_floor(Setting& setting, const KeyedFloor& floor) { return KeyWriter(setting, floor).run(); }

}  // namespace tenfoot::generation
