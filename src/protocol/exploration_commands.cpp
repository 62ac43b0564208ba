#include "tenfoot/detail/protocol/exploration_commands.hpp"

namespace tenfoot {

void Rest::validate(Faults& faults) const {
    if (days > 1 && kind != RestKind::day) faults.push_back({.path = "days", .message = "it needs the kind day"});
}

}  // namespace tenfoot
