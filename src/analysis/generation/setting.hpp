#pragma once

#include "analysis/generation/manuscript.hpp"
#include "analysis/generation/stocker.hpp"
#include "analysis/generation/treasure.hpp"

/// What the writers of one adventure's parts share.
namespace tenfoot::generation {

struct KeyedRoom {
    Contents contents;
    Company company;
    std::int64_t treasure_gp = 0;
    std::string label;
    std::string reference;  ///< What an entry on another level calls it.
    std::string name;
    Told told;  ///< Its row of `rooms` or the like.
};

struct KeyedFloor {
    const Floor& map;
    int number = 1;
    int first_label = 1;
    People vermin;
    std::vector<KeyedRoom> rooms;
};

class Setting {
public:
    /// Chooses the story and the inhabitants, and what each room is and holds.
    Setting(const Commission& commission, const Strength& strength);

    const People& people_of(Faction faction, const KeyedFloor& floor) const;
    /// For a room of that level, at so much of the usual strength.
    Levy levy(const KeyedFloor& floor, int strength_pct) const;
    /// `1 ogre, 4 goblins`. Any that the book lacks are defined in `content`.
    std::string monsters_words(const People& people, Company company);
    std::string monsters_words(const Breed& breed, std::string_view count);
    /// Something true of that level that is worth knowing, as a local would say it.
    std::string tip_about(const KeyedFloor& floor);
    /// Makes `{slot}` the room's name in a sentence, and `{slot_area}` its reference.
    void name_room(const std::string& slot, const KeyedRoom& room);
    Manuscript new_part() { return Manuscript(names_); }

private:
    void choose_story();
    void key_floor(const Floor& map, bool numbers_run_on);
    /// `index` counts through all the levels.
    Company muster_in(const KeyedFloor& floor, const Chamber& room, const Contents& contents, int index);
    Told tell_of_room(const Chamber& room, bool is_first_floor, bool is_common);

    Faults unheard_;
    drawing::Scope names_{unheard_};
    std::vector<std::string_view> defined_;
    std::size_t tips_ = 0;
    int rooms_keyed_ = 0;

public:
    const Commission& commission;
    const Strength& strength;
    Wordsmith words;
    std::string scenario;
    std::string chief;  ///< The name of the rulers' leader.
    int chief_hit_points = 0;
    People ruler;
    People rival;
    std::vector<KeyedFloor> floors;
    Chapter chapter;
    Manuscript content{names_};  ///< The adventure's own items, monsters and people.
};

/// A level's heading, map and key.
std::string write_floor(Setting& setting, const KeyedFloor& floor);

}  // namespace tenfoot::generation
