#pragma once

#include <span>

#include "tui/front.hpp"

/// A screenful of characters, drawn in memory.
namespace tenfoot::tui {

/// One column. The second column of a wide character has the letter 0.
struct Glyph {
    wchar_t letter = L' ';
    Tone tone = Tone::plain;
    wchar_t accent = 0;  ///< A combining mark.
};
using Row = std::vector<Glyph>;

/// A passage on one row. Whatever could drive a terminal is escaped.
Row row_of(const Passage& passage);
/// The same in rows of at most `width`, broken between words and at line feeds.
std::vector<Row> wrapped(const Passage& passage, int width);
std::vector<Row> wrapped(std::span<const Passage> page, int width);

struct Box {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    int right() const { return left + width; }
    int bottom() const { return top + height; }
    bool holds(int x, int y) const { return x >= left && x < right() && y >= top && y < bottom(); }
};

class Canvas {
public:
    Canvas(int width, int height);

    const Box& bounds() const { return bounds_; }
    const Glyph& at(int x, int y) const { return glyphs_[index(x, y)]; }

    /// `x` and `y` count from the corner of `box`, and nothing is drawn outside it.
    void put(const Box& box, int x, int y, Glyph glyph);
    void write(const Box& box, int x, int y, const Row& row);
    void write(const Box& box, int x, int y, const Passage& passage) { write(box, x, y, row_of(passage)); }
    /// Fills the box with rows, from the one at `first`.
    void write(const Box& box, const std::vector<Row>& rows, int first = 0);
    void centre(const Box& box, int y, const Passage& passage);
    void fill(const Box& box, Glyph glyph);

private:
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(bounds_.width) + static_cast<std::size_t>(x);
    }

    Box bounds_;
    std::vector<Glyph> glyphs_;
};

template <class Range>
int length(const Range& range) {
    return static_cast<int>(range.size());
}

}  // namespace tenfoot::tui
