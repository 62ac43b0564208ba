#pragma once

#include <string>
#include <string_view>

#include "tenfoot/adventure/adventure.hpp"

/// An adventure as one HTML page that needs nothing else, and prints on A4 or Letter. An author's text stays text.
namespace tenfoot {

/// All of it, for the referee.
std::string module_html(const Adventure& adventure);
/// What the players are told at the outset, and maps of all that they can come to without finding a secret.
std::string players_html(const Adventure& adventure);

/// Whether one of those wrote it.
bool is_module_html(std::string_view text);

}  // namespace tenfoot
