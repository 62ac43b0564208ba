#pragma once

#include "catalog/data.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/entries.hpp"

namespace tenfoot {

inline constexpr std::string_view shipped_file = "the shipped catalog";

/// Even an unknown field is an error here, since it would be data that nothing reads.
template <class T>
T read_strictly(const wire::Json& json) {
    wire::ReadContext context{.file = std::string(shipped_file)};
    T value = wire::read<T>(json, context);
    if (!context.warnings.empty()) throw ContentValidationError(std::move(context.warnings));
    return value;
}

/// Reads one of the embedded files.
template <class T>
T read_shipped(std::string_view text) {
    return read_strictly<T>(wire::parse(text, shipped_file));
}

/// Reads one that is a pack with a single list.
template <class Entry>
std::vector<Entry> read_shipped_list(std::string_view text) {
    std::vector<Entry> entries;
    // No two share a line.
    std::size_t lines = 0;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) ++lines;
    entries.reserve(lines);
    wire::parse_entries(text, shipped_file,
                        [&](const wire::Json& entry) { entries.push_back(read_strictly<Entry>(entry)); });
    return entries;
}

}  // namespace tenfoot
