#pragma once

#include "tenfoot/adventure/adventure.hpp"

namespace tenfoot::cli {

/// `pieces` is a list that was split at its commas. Each stat line among them, such as `3 x AC 6, HD 2+1`, becomes a
/// monster of the adventure that is returned, and `ID:COUNT` takes its place. `adventure` may be null, for a plain
/// room.
std::shared_ptr<const Adventure> adopt_stat_lines(std::vector<std::string>& pieces,
                                                  std::shared_ptr<const Adventure> adventure);

}  // namespace tenfoot::cli
