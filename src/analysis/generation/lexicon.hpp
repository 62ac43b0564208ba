#pragma once

#include <span>
#include <string_view>
#include <vector>

/// The word lists of data/themes, whose README has their notation.
namespace tenfoot::generation {

/// All the files, end to end.
extern const std::string_view theme_files;

using Columns = std::vector<std::string_view>;

struct WordList {
    std::string_view scope;  ///< A theme, a people, a scenario or the like; `any` if it suits all.
    std::string_view name;
    bool once = false;  ///< One row is drawn, and holds for the whole dungeon.
    Columns headings;
    std::vector<Columns> rows;
};

/// In order of name, and then as they are written.
std::span<const WordList> word_lists();
/// Those of that name, in every scope.
std::span<const WordList> word_lists(std::string_view name);

std::string_view without_margins(std::string_view text);
/// Takes what comes before the first `separator`, or all of it, off the front of `rest`.
std::string_view take_until(std::string_view& rest, char separator);

}  // namespace tenfoot::generation
