#pragma once

#include <span>
#include <string_view>

/// Everything that Tenfoot parses, for libFuzzer (tools/fuzz) and for the test that replays what it has found.
namespace tenfoot::test {

struct FuzzTarget {
    std::string_view name;
    /// Reads the bytes and, if they load, plays on them. True if they load. It throws only for a fault of ours.
    bool (*survives)(std::string_view bytes);
};

std::span<const FuzzTarget> fuzz_targets();

}  // namespace tenfoot::test
