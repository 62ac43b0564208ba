#include <fmt/format.h>

#include "analysis/report/sections.hpp"
#include "base/suggest.hpp"

namespace tenfoot {
namespace {

constexpr std::size_t longest_list = 10;

std::string on_one_line(std::string_view text) {
    std::string line = printable(text);
    std::ranges::replace_if(line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
    return line;
}

std::string section_text(const report::Section& section) {
    std::vector<std::vector<std::string>> lines;
    if (!section.headings.empty()) lines.push_back(section.headings);
    const bool cut = section.rows.size() > longest_list + 1 && section.rows.front().cells.size() == 2;
    for (const report::Row& row : std::span(section.rows).first(cut ? longest_list : section.rows.size())) {
        lines.push_back(row.cells);
    }
    std::vector<std::size_t> widths(lines.front().size());
    for (std::vector<std::string>& line : lines) {
        for (std::size_t i = 0; i < line.size(); ++i)
            widths[i] = std::max(widths[i], (line[i] = on_one_line(line[i])).size());
    }
    std::string text = "\n" + section.title + "\n";
    for (const std::vector<std::string>& line : lines) {
        text += fmt::format("  {:<{}}", line.front(), widths.front());
        for (std::size_t i = 1; i < line.size(); ++i) text += fmt::format("  {:>{}}", line[i], widths[i]);
        text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
    }
    return cut ? text + fmt::format("  and {} more\n", section.rows.size() - longest_list) : text;
}

std::string contents_text(const report::Contents& contents) {
    std::string text = on_one_line(contents.title) + "\n" + on_one_line(contents.setting) + "\n";
    for (const report::Section& section : contents.sections) text += section_text(section);
    return text;
}

}  // namespace

std::string summary_text(const Simulation& simulation) { return contents_text(report::contents_of(simulation)); }
std::string summary_text(const SweptSimulation& sweep) { return contents_text(report::contents_of(sweep)); }

}  // namespace tenfoot
