#include "text/layout.hpp"

#include "base/suggest.hpp"

namespace tenfoot {

EntrySheet::EntrySheet(std::string_view heading, std::string_view note) : text_(heading) {
    if (!note.empty()) text_.append("  (").append(note).append(")");
    text_ += '\n';
}

EntrySheet& EntrySheet::row(std::string_view label, std::string_view value) {
    constexpr std::size_t column = 20;
    std::string lead = "  " + std::string(label) + ' ';
    lead.resize(std::max(lead.size(), column), ' ');
    if (!value.empty()) wrap(std::move(lead), value, column);
    return *this;
}

EntrySheet& EntrySheet::paragraph(std::string_view text) {
    if (!text.empty()) wrap("  ", text, 4);
    return *this;
}

EntrySheet& EntrySheet::line(std::string_view text) {
    text_.append("  ").append(text) += '\n';
    return *this;
}

std::string EntrySheet::take() const { return printable(text_); }

void EntrySheet::wrap(std::string lead, std::string_view text, std::size_t indent) {
    constexpr std::size_t page = 80;
    while (lead.size() + text.size() > page) {
        const std::size_t gap = text.rfind(' ', page - std::min(lead.size(), page));
        if (gap == std::string_view::npos) break;
        text_.append(lead).append(text.substr(0, gap)) += '\n';
        text.remove_prefix(gap + 1);
        lead.assign(indent, ' ');
    }
    text_.append(lead).append(text) += '\n';
}

}  // namespace tenfoot
