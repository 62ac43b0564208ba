#pragma once

#include "analysis/solver/plot.hpp"

/// What findings and walkthroughs call things, and where those are in the document.
namespace tenfoot::solver {

template <class List, class Element>
std::string path_in(std::string_view path, const List& list, const Element& element) {
    return wire::element_path(path, static_cast<std::size_t>(&element - list.data()));
}
std::string path_of(const Adventure& adventure, const Level& level);
std::string path_of(const Adventure& adventure, const Area& area);
std::string path_of(const Adventure& adventure, const Site& site);
/// Of its door or its transition, or else of the place that it leads to.
std::string path_of(const Ways& ways, const Link& link);

/// An id in brackets was made up for words, and would tell their author nothing.
inline bool is_made_up(const Id& id) { return id.view().starts_with('('); }

std::string called(Cell cell);
/// By its number, and the name of any place there.
std::string called(const Land& land, Hex hex);
std::string called(const Level& level);
std::string called(const Area& area);
std::string called(const Feature& feature);
std::string called(const Door& door);
std::string called(const FlagValue& value);
std::string called(const Hook& hook);
std::string called(const Ways& ways, int node);
/// The door, the stairs or the like.
std::string called(const Ways& ways, const Link& link);
std::string item_called(const Adventure& adventure, const Id& id);
/// What follows "needs": `the party to enter "Vault"`, or `the item "Idol"`.
std::string called(const Plot& plot, const Term& term);

}  // namespace tenfoot::solver
