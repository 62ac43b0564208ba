#include "tui/screen/canvas.hpp"

#include <cwchar>

#include "base/suggest.hpp"

namespace tenfoot::tui {
namespace {

void append_letter(Row& row, wchar_t letter, Tone tone) {
    const int columns = wcwidth(letter);
    if (letter == L'\n' || letter == L'\t') {
        row.push_back({letter == L'\n' ? letter : L' ', tone});
    } else if (columns == 0) {
        if (!row.empty()) row.back().accent = letter;
    } else {
        row.push_back({columns < 0 ? L'?' : letter, tone});
        if (columns == 2) row.push_back({0, tone});
    }
}

}  // namespace

Row row_of(const Passage& passage) {
    Row row;
    for (const Snippet& snippet : passage.snippets) {
        const std::string text = printable(snippet.text);
        for (std::size_t at = 0; at < text.size();) {
            std::mbstate_t state{};
            wchar_t letter = 0;
            const std::size_t bytes = std::mbrtowc(&letter, &text[at], text.size() - at, &state);
            const bool decoded = bytes > 0 && bytes <= text.size() - at;
            append_letter(row, decoded ? letter : L'?', snippet.tone);
            at += decoded ? bytes : 1;
        }
    }
    return row;
}

std::vector<Row> wrapped(const Passage& passage, int width) {
    const Row all = row_of(passage);
    std::vector<Row> rows;
    auto first = all.begin();
    do {
        auto end = first + std::min<std::ptrdiff_t>(std::max(width, 2), all.end() - first);
        end = std::find_if(first, end, [](const Glyph& glyph) { return glyph.letter == L'\n'; });
        const auto is_gap = [&](auto at) { return at == all.end() || at->letter == L' ' || at->letter == L'\n'; };
        auto gap = end;
        while (gap != first && !is_gap(gap)) --gap;
        if (is_gap(gap)) end = gap;
        if (!is_gap(end) && end->letter == 0) --end;
        rows.emplace_back(first, end);
        first = end != all.end() && is_gap(end) ? end + 1 : end;
    } while (first != all.end());
    return rows;
}

std::vector<Row> wrapped(std::span<const Passage> page, int width) {
    std::vector<Row> rows;
    for (const Passage& passage : page) std::ranges::move(wrapped(passage, width), std::back_inserter(rows));
    return rows;
}

Canvas::Canvas(int width, int height) : bounds_{0, 0, width, height}, glyphs_(index(0, height)) {}

void Canvas::put(const Box& box, int x, int y, Glyph glyph) {
    x += box.left;
    y += box.top;
    if (glyph.letter == L'\n') glyph.letter = L' ';
    if (box.holds(x, y) && bounds_.holds(x, y)) glyphs_[index(x, y)] = glyph;
}

void Canvas::write(const Box& box, int x, int y, const Row& row) {
    for (const Glyph& glyph : row) {
        // Half of a wide character cannot be shown.
        if (x == box.width && glyph.letter == 0) put(box, x - 1, y, {});
        put(box, x++, y, glyph);
    }
}

void Canvas::write(const Box& box, const std::vector<Row>& rows, int first) {
    for (int y = 0; y < box.height && first + y < length(rows); ++y) write(box, 0, y, *(rows.begin() + first + y));
}

void Canvas::centre(const Box& box, int y, const Passage& passage) {
    const Row row = row_of(passage);
    write(box, std::max(0, (box.width - length(row)) / 2), y, row);
}

void Canvas::fill(const Box& box, Glyph glyph) {
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) put(box, x, y, glyph);
    }
}

}  // namespace tenfoot::tui
