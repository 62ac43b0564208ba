#pragma once

#include "tenfoot/detail/crawl/game.hpp"

namespace tenfoot {

/// The living members as a `party` document, for another adventure. Throws `ContentValidationError` unless they are in
/// town or have won.
std::string write_veterans(const Game& game);

}  // namespace tenfoot
