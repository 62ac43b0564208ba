#include "analysis/generation/setting.hpp"

#include <fmt/format.h>

#include "analysis/lines/names.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "text/sentence.hpp"

namespace tenfoot::generation {
namespace {

constexpr int stronger_each_floor_pct = 15;
constexpr int highest_label = 99;
/// Rooms that any building might have. More would make the themes read alike.
constexpr int common_rooms_pct = 15;
constexpr std::size_t fewest_cells_of_a_hall = 13;

/// For a trap. A new party has so few hit points that the die matters as much as the monsters do.
std::string harm_for(int party_level, Danger danger) {
    const int points = std::clamp((party_level + 1) * std::min(danger, 2 * usual_danger) / 500, 2, 48);
    return points >= 12 ? fmt::format("{}d6", points / 6) : fmt::format("1d{}", points < 4 ? points : points / 2 * 2);
}

}  // namespace

Setting::Setting(const Commission& commission, const Strength& strength)
    : commission(commission), strength(strength), words(Dice(commission.seed, "generation_words")) {
    choose_story();
    int rooms = 0;
    for (const Floor& map : commission.floors) rooms += size_of(map.rooms);
    floors.reserve(commission.floors.size());
    for (const Floor& map : commission.floors) key_floor(map, rooms <= highest_label);
}

void Setting::choose_story() {
    const int level = commission.party_level;
    if (!commission.town.empty()) words.set("town", commission.town);
    words.add_scope(std::string(name_of(commission.theme)));
    if (commission.theme != Theme::caves) words.add_scope("built");
    words.add_scope("tier" + std::to_string(tier_for(level)));
    words.add_scope(words.word("downfall").text());
    if (commission.floors.back().room_for(Purpose::goal) >= 0)
        words.add_scope(scenario = words.word("scenario").text());

    ruler = choose_people(words.word("ruling people").text(), level, words);
    std::string others = ruler.scope;
    while (others == ruler.scope) others = words.word("rival people").text();
    rival = choose_people(others, level, words);
    words.set("chief", chief = words.word("chief's name", ruler.scope).text());
    words.set("rulers", std::string(ruler.rank.plural));
    words.set("rivals", std::string(rival.rank.plural));
    words.set("level", std::to_string(level));
    words.set("harm", harm_for(level, strength.mix));
    words.set("cure", fmt::format("{}d6", (level + 2) / 3));
    const std::int64_t xp = xp_for_a_level(level);
    words.set("trifle", grouped(round_sum(xp / 400)));
    words.set("fee", grouped(round_sum(xp / 40)));
    words.set("xp", std::to_string(round_sum(xp / 60)));
}

Told Setting::tell_of_room(const Chamber& room, bool is_first_floor, bool is_common) {
    const bool is_hall = room.cells.size() >= fewest_cells_of_a_hall;
    const char *own = is_hall ? "hall" : "room", *common = is_hall ? "common hall" : "common room";
    const char* list = room.purpose == Purpose::goal                       ? "sanctum"
                       : room.purpose == Purpose::hidden                   ? "hidden room"
                       : room.purpose == Purpose::way_in && is_first_floor ? "entrance"
                       : is_common                                         ? common
                                                                           : own;
    for (const char* one : {list, own, common, "room", "hall", "common room"}) {
        if (Told told = words.tell(one)) return told;
    }
    return words.insist("plain room");
}

Company Setting::muster_in(const KeyedFloor& floor, const Chamber& room, const Contents& contents, int index) {
    const bool is_goal = room.purpose == Purpose::goal;
    int strength_pct = contents.strength_pct;
    for (const int eased : strength.eased) strength_pct -= eased == index && !is_goal ? strength_pct / 5 : 0;
    Levy wanted = levy(floor, strength_pct);
    wanted.is_mixed = contents.is_mixed;
    wanted.may_halve = strength.is_fine && contents.is_guard;
    if (is_goal) {
        for (std::int64_t* one : {&wanted.strength, &wanted.mix}) *one -= std::int64_t{100} * ruler.chief.weight;
        wanted.most_hit_dice = most_hit_dice(commission.party_level, true) - ruler.chief.hit_dice;
        chief_hit_points = hit_points_of_chief(ruler, wanted);
        return muster(ruler, wanted);
    }
    wanted.rounding = contents.rounding;
    const Company company = muster(people_of(contents.faction, floor), wanted);
    return company.size() == 0 && (contents.is_guard || contents.is_den) ? Company{1} : company;
}

void Setting::key_floor(const Floor& map, bool numbers_run_on) {
    const int index = size_of(floors), level = commission.party_level;
    const int first = numbers_run_on && index > 0 ? floors.back().first_label + size_of(floors.back().rooms) : 1;
    KeyedFloor& floor = floors.emplace_back(KeyedFloor{map, index + 1, first});
    floor.vermin = choose_people(words.word("vermin").text(), level, words);
    Dice dice = dice_of_floor(commission.seed, "stocking", index);
    const std::vector<Contents> all = stock_floor(map, dice);
    int rulers = 0;
    for (const Contents& contents : all) {
        const Chamber& chamber = map.rooms[floor.rooms.size()];
        KeyedRoom room{.contents = contents, .label = symbol::label_of(first + size_of(floor.rooms))};
        room.reference =
            numbers_run_on && commission.town.empty() ? room.label : fmt::format("{}.{}", floor.number, room.label);
        room.told = tell_of_room(chamber, index == 0, dice.die(100) <= common_rooms_pct);
        room.name = room.told.text();
        if (contents.has_monsters()) room.company = muster_in(floor, chamber, contents, rooms_keyed_);
        rulers += contents.faction == Faction::ruler ? room.company.size() : 0;
        floor.rooms.push_back(std::move(room));
        ++rooms_keyed_;
    }
    const std::vector<std::int64_t> shares = share_treasure(map, all, level, *ruler.rank.model, rulers, dice);
    for (std::size_t room = 0; room < shares.size(); ++room) floor.rooms[room].treasure_gp = shares[room];
}

const People& Setting::people_of(Faction faction, const KeyedFloor& floor) const {
    return faction == Faction::ruler ? ruler : faction == Faction::rival ? rival : floor.vermin;
}

Levy Setting::levy(const KeyedFloor& floor, int strength_pct) const {
    const int depth_pct = 100 + stronger_each_floor_pct * (floor.number - 1);
    const std::int64_t usual = usual_strength(commission.party_level) * strength_pct * depth_pct / 10'000;
    return {.strength = usual * strength.danger / usual_danger,
            .mix = usual * strength.mix / usual_danger,
            .most_hit_dice = most_hit_dice(commission.party_level, false)};
}

std::string Setting::monsters_words(const Breed& breed, std::string_view count) {
    if (!breed.changes.empty() && !contains(defined_, breed.name)) {
        defined_.push_back(breed.name);
        content.line(0, fmt::format("monster {}: like {}, {}", lines::capitalised(breed.name),
                                    spaced(breed.model->id.view()), breed.changes));
        content.prose(1, "text", std::string(breed.text));
    }
    return fmt::format("{} {}", count, count == "1" ? breed.name : breed.plural);
}

std::string Setting::monsters_words(const People& people, Company company) {
    std::string all = company.heavy > 0 ? monsters_words(people.heavy, std::to_string(company.heavy)) : "";
    const std::string count = !company.has_half  ? std::to_string(company.rank)
                              : company.rank > 1 ? fmt::format("1d2+{}", company.rank - 1)
                                                 : "1d2";
    if (company.rank > 0) all += (all.empty() ? "" : ", ") + monsters_words(people.rank, count);
    return all;
}

void Setting::name_room(const std::string& slot, const KeyedRoom& room) {
    words.set(slot, lines::lower_case(room.name));
    words.set(slot + "_area", room.reference);
}

std::string Setting::tip_about(const KeyedFloor& floor) {
    std::vector<std::pair<const char*, int>> facts;
    for (const Lock& lock : floor.map.locks) {
        if (!lock.is_short_cut) facts.emplace_back("tip on a key", lock.key_room);
    }
    for (int room = 0; room < size_of(floor.rooms); ++room) {
        const Chamber& chamber = nth(floor.map.rooms, room);
        const Contents& contents = nth(floor.rooms, room).contents;
        if (chamber.purpose == Purpose::hidden && !chamber.exits.empty())
            facts.emplace_back("tip on a secret", chamber.exits.front().to);
        if (chamber.purpose == Purpose::goal) facts.emplace_back("tip on the chief", room);
        if (contents.holds == RoomContents::trap) facts.emplace_back("tip on a trap", room);
        if (contents.has_treasure && chamber.purpose == Purpose::ordinary) facts.emplace_back("tip on treasure", room);
    }
    if (facts.empty()) return words.word("hearsay").text();
    const auto [list, room] = facts[tips_++ % facts.size()];
    name_room("place", nth(floor.rooms, room));
    return words.word(list).text();
}

}  // namespace tenfoot::generation
