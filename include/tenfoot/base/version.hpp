#pragma once

#include <string_view>

namespace tenfoot {

inline constexpr std::string_view engine_name = "tenfoot";
/// A command log replays only on the version that recorded it. CMake and the wheel read their version here.
inline constexpr std::string_view engine_version = "2.0.0";
/// Of saves, commands and events.
inline constexpr int schema_version = 5;

}  // namespace tenfoot
