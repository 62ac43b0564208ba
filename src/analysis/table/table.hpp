#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/core/npc_parties.hpp"
#include "tenfoot/core/stocking.hpp"

/// What a referee rolls at the table, with nothing left to look up. Each draws on the scene's dice.
namespace tenfoot::table {

/// Each member has a name of their own.
NpcParty roll_adventurers(Scene& scene, Tier kind, std::optional<int> count = {});
/// Character lines, with what they share in a comment. Each line begins with `indent`.
std::string adventurers_text(const NpcParty& party, const Catalog& catalog, std::string_view indent = {});
/// A `party` document.
std::string adventurers_json(const NpcParty& party, const Catalog& catalog);

/// Text for people, or one line of JSON.
enum class Form : std::uint8_t { text, json };

/// Wandering monsters: who, their hit points, how far off, surprise, reaction, and what they carry.
std::string roll_wanderers(Scene& scene, const EncounterTable& table, int dungeon_level, Form form);

/// The same in the open, where distances are greater and some ride.
std::string roll_wanderers(Scene& scene, Terrain terrain, std::optional<WildColumn> only, Form form);

/// All that the room is said to have: its trap, its special, its monsters' hit points and its treasure.
std::string furnish_room(Scene& scene, Dice& dice, const StockedRoom& room, int dungeon_level, Form form);

/// One of the usual traps, for a room or on its treasure, and one of the oddities that a special room may hold.
Trap roll_trap(TrapKind kind, Dice& dice);
std::string_view roll_special(Dice& dice);

}  // namespace tenfoot::table
