#pragma once

#include <functional>

#include "adventure/review.hpp"

/// Walks over all of one kind of thing that an adventure has, wherever it stands. None needs it to have been linked.
namespace tenfoot {

template <class... Parts>
using Visit = std::function<void(const Parts&..., const Where&)>;

/// What a condition decides: whether a way or a use yields, a trigger or a quest moves on, a feature or a use is shown,
/// monsters are there, or which words are told.
enum class Decides : std::uint8_t { gate, story, showing, presence, words };

void for_each_level(const AdventureSpec& adventure, const Visit<Level>& visit);
void for_each_area(const AdventureSpec& adventure, const Visit<Area>& visit);
/// Its own, and then any of its setting's.
void for_each_town(const AdventureSpec& adventure, const Visit<Town>& visit);
/// The towns' too.
void for_each_feature(const AdventureSpec& adventure, const Visit<Feature>& visit);
void for_each_use(const AdventureSpec& adventure, const Visit<FeatureUse>& visit);
void for_each_gate(const AdventureSpec& adventure, const Visit<Gate>& visit);
void for_each_condition(const AdventureSpec& adventure, const Visit<Requirement, Decides>& visit);
/// The place is the pattern's.
void for_each_pattern(const AdventureSpec& adventure, const Visit<Pattern>& visit);
/// The pattern is that of its trigger, or null for a quest's reward.
void for_each_consequence(const AdventureSpec& adventure, const Visit<Consequence, const Pattern*>& visit);
/// Those of traps and of hazards.
void for_each_trap_effect(const AdventureSpec& adventure, const Visit<TrapEffect>& visit);

}  // namespace tenfoot
