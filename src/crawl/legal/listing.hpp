#pragma once

#include <functional>

#include "tenfoot/crawl/legal.hpp"

namespace tenfoot {

/// The command is lent only for the call.
using CommandSink = std::function<void(const CommandRef&)>;

/// `legal_moves` with no copies: it gives each command to `sink`, and returns the declarations.
std::vector<MemberOrders> list_legal(const Game& game, const CommandKinds& kinds, const CommandSink& sink);

}  // namespace tenfoot
