#pragma once

#include <map>

#include "analysis/drawing/words.hpp"

namespace tenfoot {

/// Where a value is written in a file.
struct SourceSpan {
    int line = 0;  ///< From 1.
    int column = 0;
    std::size_t offset = 0;  ///< In bytes, from the start of the file.
    std::size_t length = 0;
};

/// From the paths of an adventure's payload to the text that it was read from, whether a drawing or JSON.
class SourceMap {
public:
    /// `text` must outlive it. Throws `ContentValidationError`.
    explicit SourceMap(std::string_view text);

    /// `path` is like `dungeons[0].levels[0].areas[2].encounter.monsters[0].count_fixed`. The span is the value's JSON
    /// if that is a number or a string, or else its first word. A count that is left unsaid, as in `monsters: ogre`, is
    /// the empty span before the name. Nothing if there is no such value.
    std::optional<SourceSpan> find(std::string_view path) const;

private:
    std::string_view text_;
    std::vector<std::string_view> lines_;
    wire::Json payload_;
    std::map<drawing::Place, std::size_t> counts_;
};

}  // namespace tenfoot
