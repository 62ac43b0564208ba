#pragma once

#include "tenfoot/adventure/adventure.hpp"

/// One page that plays an adventure.
namespace tenfoot {

/// The page that `make web` builds, without its studio and with the adventure. Throws `ContentValidationError` if it is
/// some other page.
std::string exported_page(std::string_view page, const Adventure& adventure);

/// Whether `exported_page` wrote it.
bool is_exported_page(std::string_view text);

/// A short digest of all that an adventure says. A browser keeps the games of each apart by it.
std::string edition_of(const Adventure& adventure);

}  // namespace tenfoot
