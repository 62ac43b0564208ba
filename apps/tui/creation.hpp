#pragma once

#include "tui/front.hpp"

/// Rolling up a party.
namespace tenfoot::tui {

/// Those that the player rolls have gold and no gear. Empty if the player backs out.
std::vector<Creature> create_party(Front& front, const Adventure& adventure, const Ruleset& rules, Seed seed);

/// Suggests one that is not taken.
std::optional<std::string> ask_name(Front& front, const std::vector<Text>& taken);
/// What a class is good for, in a line.
std::string class_note(const CharacterClass& calling);

}  // namespace tenfoot::tui
