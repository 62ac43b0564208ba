#pragma once

#include "tenfoot/detail/wire/json.hpp"

/// Changing an author's text where a value stands, and nowhere else.
namespace tenfoot::tuning {

/// So many bytes of a text, and what is to stand in their place.
struct Splice {
    std::size_t at = 0;
    std::size_t size = 0;
    std::string with;
};

/// One way to make an edit. Its splices do not overlap.
using Draft = std::vector<Splice>;

std::string spliced(std::string text, Draft splices);

/// Where a line begins, from 1; or the end of the text.
std::size_t start_of_line(std::string_view text, int line);
/// Where a value that was read from the text stands. A member stands at its key.
std::size_t offset_of(std::string_view text, const wire::Json& value);
/// As the text ends its lines.
std::string_view line_ending(std::string_view text);

/// Replaces a member's value, or adds it in the layout of the others. Nothing, if the object is not written as JSON.
std::optional<Splice> set_member(std::string_view text, const wire::Json& object, const std::string& key,
                                 const std::string& json);

}  // namespace tenfoot::tuning
