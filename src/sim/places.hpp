#pragma once

#include "tenfoot/adventure/adventure.hpp"

/// The parts of an adventure by name: what results call them, and what an author may type for them.
namespace tenfoot {

/// What a tally calls the part of a level that is in no area.
Text corridors_ref(const Level& level);

/// `level 2`; or `caves, level 2` if there are several dungeons.
std::string level_title(const Adventure& adventure, const Level& level);
/// `area 7`; or `area 2.7` or `area caves:2:7`, if another has that id.
std::string area_title(const Adventure& adventure, const Area& area);
/// The same with its name: `area 7 (Crypt)`.
std::string full_area_title(const Adventure& adventure, const Area& area);
/// For a key of `Tally::deaths_by_room`.
std::string room_title(const Adventure& adventure, const Text& ref);
/// `0302, forest`.
std::string hex_title(const Adventure& adventure, const Text& digits);
/// Null for a feature of the town, or of a corridor.
const Area* area_holding(const Feature& feature);

/// Something that an author may name.
struct Named {
    const void* thing = nullptr;
    std::string title;  ///< It is one of its names, and that of nothing else.
    std::vector<std::string> names;
};
std::vector<Named> named_areas(const Adventure& adventure);
/// Its areas, levels, features and their uses, doors and stairs.
std::vector<Named> named_choices(const Adventure& adventure);

/// Those that have this name, or else those that have it but for case and punctuation.
std::vector<const Named*> all_called(const std::vector<Named>& among, std::string_view typed);
/// Throws `ContentValidationError`, with a suggestion, unless there is just one. `what` they are is for its message.
const Named& one_called(const std::vector<Named>& among, std::string_view typed, std::string_view what);

}  // namespace tenfoot
