#pragma once

#include <span>
#include <string_view>

/// Everything that Tenfoot parses, for libFuzzer (tools/fuzz) and for the test that replays what it has found.
namespace tenfoot::test {

/// Reading alone tries a thousand times as many inputs as playing on what is read.
enum class Depth { reading, playing };

struct FuzzTarget {
    std::string_view name;
    /// True if the bytes load. It throws only for a fault of ours.
    bool (*survives)(std::string_view bytes, Depth depth);
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace tenfoot::test
