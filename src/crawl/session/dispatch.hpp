#pragma once

#include "tenfoot/crawl/session.hpp"

namespace tenfoot {

/// A command's whole path through the rules: the mode gate, its check, its effects, and the settling of what follows.
Rejections play_command(Game& game, const CommandRef& command);

}  // namespace tenfoot
