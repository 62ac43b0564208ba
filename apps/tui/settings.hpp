#pragma once

#include "tenfoot/guide/guide.hpp"

/// How the player likes every game to be, kept in the data folder.
namespace tenfoot::tui {

/// The defaults, if there are none that can be read.
guide::Guide::Manner load_settings();
/// Throws `Error`.
void store_settings(const guide::Guide::Manner& settings);

}  // namespace tenfoot::tui
