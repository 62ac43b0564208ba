#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/core/items.hpp"
#include "tenfoot/core/stocking.hpp"

/// Catalog entries and treasure, laid out for people. Each is whole lines, and cannot drive a terminal.
namespace tenfoot {

std::string describe(const MonsterTemplate& monster);
std::string describe(const Equipment& item);
std::string describe(const MagicItem& item);
std::string describe(const Spell& spell);
std::string describe(const CharacterClass& character_class);
std::string describe(const Priced& priced);
std::string describe(const Mount& mount);
std::string describe(const Vehicle& vehicle);
std::string describe(const Vessel& vessel);
/// As the referee sees them, with every magic item's true name.
std::string describe(const Goods& goods);
std::string describe(const StockedRoom& room, const Catalog& catalog);

/// The entries with this id or name, in any letter case; failing that, those that have it among their words, so that
/// `hydra` finds every size. Throws `ContentValidationError`, with a suggestion, if there is none.
std::vector<std::string> look_up(const Catalog& catalog, std::string_view name);

/// An item's name without the size of the lot that it is sold in: `Torches (6)` is `Torches`.
std::string name_in_pack(const std::string& name, const Equipment* kind);

}  // namespace tenfoot
