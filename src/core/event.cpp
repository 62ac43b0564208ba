#include "tenfoot/detail/core/event.hpp"

namespace tenfoot {
namespace {

/// The word at `index` in a list, or its last word if the list is shorter.
std::string_view nth_word(std::string_view words, std::size_t index) {
    constexpr std::string_view separators = ", ";
    for (; index > 0; --index) {
        const std::size_t next = words.find_first_not_of(separators, words.find_first_of(separators));
        if (next == std::string_view::npos) break;
        words.remove_prefix(next);
    }
    return words.substr(0, words.find_first_of(separators));
}

}  // namespace

std::string EventKind::code(std::size_t index) const {
    std::string_view name = nth_word(codes.values, index);
    if (name.ends_with('_')) name.remove_suffix(1);
    return std::string(nth_word(codes.name, index)).append(".").append(name);
}

}  // namespace tenfoot
