#pragma once

#include "analysis/drawing/page.hpp"

namespace tenfoot::generation {

/// A part of the file, laid out as `tenfoot map` would write it.
class Manuscript {
public:
    explicit Manuscript(drawing::Scope& scope) : page_(scope) {}

    void line(int depth, std::string_view text) { page_.line(depth, text); }
    /// `head: text`, run on over as many lines as it needs; or nothing, if there is no text.
    void prose(int depth, std::string_view head, const std::string& text);
    void list(int depth, std::string_view head, std::string_view items) { page_.list(depth, head, items); }
    /// Lines of the language from a column of a word list, whose later lines are indented by two more than they mean.
    void passage(int depth, std::string_view lines);

    std::string& text() { return page_.text; }

private:
    drawing::Page page_;
};

/// Adds a sentence, if there is one, to a paragraph.
void add_sentence(std::string& paragraph, std::string_view sentence);

}  // namespace tenfoot::generation
