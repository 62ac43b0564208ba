#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tenfoot {

/// A SHA-256 digest, as its eight big-endian words.
using Sha256 = std::array<std::uint32_t, 8>;

/// Uses the processor's SHA instructions where it has them.
Sha256 sha256(std::string_view message);
/// The same digest, in plain C++.
Sha256 portable_sha256(std::string_view message);

}  // namespace tenfoot
