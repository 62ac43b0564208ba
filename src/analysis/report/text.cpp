#include <fmt/format.h>

#include "analysis/report/sections.hpp"
#include "base/suggest.hpp"

namespace tenfoot {
namespace {

constexpr std::size_t longest_list = 10;
constexpr std::size_t longest_note = 3;
constexpr std::size_t widest_cell = 100;

std::string on_one_line(std::string_view text) {
    std::string line = printable(text);
    std::ranges::replace_if(line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
    return line;
}

bool continues_a_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

std::size_t width_of(std::string_view text) {
    return text.size() - static_cast<std::size_t>(count_where(text, continues_a_letter));
}

std::string shortened(std::string text, std::size_t most) {
    if (width_of(text) <= most) return text;
    std::size_t end = most - 3;
    while (end > 0 && continues_a_letter(text[end])) --end;
    return text.erase(end) + "...";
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
        for (std::size_t i = 0; i < line.size(); ++i) {
            line[i] = shortened(on_one_line(line[i]), line.size() > 1 ? widest_cell / 2 : widest_cell);
            widths[i] = std::max(widths[i], width_of(line[i]));
        }
    }
    std::string text = "\n" + on_one_line(section.title) + "\n";
    for (const std::vector<std::string>& line : lines) {
        text += fmt::format("  {:<{}}", line.front(), widths.front());
        for (std::size_t i = 1; i < line.size(); ++i) text += fmt::format("  {:>{}}", line[i], widths[i]);
        text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
    }
    if (cut) text += fmt::format("  and {} more\n", section.rows.size() - longest_list);
    return section.remark.empty() ? text : text + "  " + section.remark + "\n";
}

std::string notes_text(std::string_view title, const std::vector<report::Note>& notes) {
    std::string text = notes.empty() ? "" : fmt::format("\n{}\n", title);
    for (const auto& [heading, items] : notes) {
        text += "  " + heading + ":";
        const std::size_t shown = items.size() > longest_note + 1 ? longest_note : items.size();
        for (const std::string& item : std::span(items).first(shown))
            text += (items.size() > 1 ? "\n    " : " ") + shortened(on_one_line(item), 2 * widest_cell);
        text += shown < items.size() ? fmt::format("\n    and {} more\n", items.size() - shown) : "\n";
    }
    return text;
}

std::string contents_text(const report::Contents& contents) {
    std::string text = on_one_line(contents.title) + "\n" + on_one_line(contents.setting) + "\n";
    for (const report::Section& section : contents.results) text += section_text(section);
    text += notes_text("Advice", contents.advice);
    for (const report::Section& section : contents.details) text += section_text(section);
    return text + notes_text("Assumed", contents.assumed);
}

}  // namespace

std::string summary_text(const Simulation& simulation) { return contents_text(report::contents_of(simulation)); }
std::string summary_text(const VariedSimulation& varied) { return contents_text(report::contents_of(varied)); }
std::string summary_text(const Scenario& scenario, const TuningGoal& goal, const Tuning& tuning) {
    return contents_text(report::contents_of(scenario, goal, tuning));
}

}  // namespace tenfoot
