#pragma once

#include "analysis/solver/terms.hpp"

/// What only a rare roll brings: a magic item in a hoard, a class among adventurers, a band's pets or its other form.
namespace tenfoot::solver {

struct Windfall {
    Id id;
    Stream stream = Stream::treasure;  ///< The dice that decide it.
    TermList terms;
    Tier tier = Tier::basic;  ///< Of the tables that an item is rolled on.

    bool is_item() const { return stream == Stream::treasure; }
};

/// A magic item that the author has placed or grants is none: it is looked for only there.
std::vector<Windfall> find_windfalls(const Adventure& adventure, const Terms& terms);
bool is_placed(const Adventure& adventure, const Id& magic_item);
/// Whether any treasure here could have it.
bool can_be_rolled(const Adventure& adventure, const Id& magic_item);

/// Whoever may come with a band of this kind, or in its place.
struct Kin {
    Id id;
    bool is_sure = false;  ///< If the band is large enough.
};
std::vector<Kin> kin_of(const MonsterTemplate& kind, Met met);

/// Whether the dice that are rolled on meeting them, or on first coming there, could give it.
bool may_give(const Adventure& adventure, const Area& area, const Windfall& windfall);
bool may_give(const Adventure& adventure, const EncounterTableRow& row, const Windfall& windfall);
bool may_give(const Adventure& adventure, const Consequence& consequence, const Windfall& windfall);

const EncounterTable& table_of(const Adventure& adventure, const Level& level);
std::span<const Id> monsters_in(const EncounterTableRow& row);
/// Whether wanderers can come at all, if only when a noise draws them.
bool has_wanderers(const Level& level);

}  // namespace tenfoot::solver
