#include <fmt/format.h>

#include <ranges>

#include "base/byte_order_mark.hpp"
#include "base/suggest.hpp"
#include "tenfoot/analysis/check.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/detail/wire/writer.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot {
namespace {

/// How much of a long line is shown on each side of the place.
constexpr std::size_t excerpt_reach = 50;

void write_steps(wire::Writer& out, const Walkthrough& steps) {
    out.begin_array();
    for (const Step& step : steps) {
        out.begin_object().key("text").string(step.text);
        if (step.line > 0) out.key("line").integer(step.line);
        out.key("commands").begin_array();
        for (const LuckyCommand& each : step.commands) write(out, each.command);
        out.end_array().key("dice").begin_array();
        for (const LuckyCommand& each : step.commands) {
            for (const int face : each.faces) out.integer(face);
        }
        out.end_array();
        std::vector<int> fortune;
        for (const LuckyCommand& each : step.commands)
            fortune.insert(fortune.end(), each.fortune.begin(), each.fortune.end());
        if (!fortune.empty()) out.member("rare_dice", fortune);
        out.end_object();
    }
    out.end_array();
}

std::string steps_text(const Walkthrough& steps, int indent) {
    std::string text;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        text += fmt::format("{:>{}}. {}", i + 1, indent, steps[i].text);
        text += steps[i].line > 0 ? fmt::format(" [line {}]\n", steps[i].line) : "\n";
    }
    return text;
}

bool begins_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) != 0x80; }

/// The line, with a caret under the column. What is not text is shown as spaces and question marks.
std::string excerpt(std::string_view line, const Fault& fault) {
    const auto column = static_cast<std::size_t>(std::max(fault.column, 1) - 1);
    const std::size_t first = column - std::min(column, excerpt_reach);
    std::string shown;
    std::size_t characters = 0;
    for (const char byte : line) {
        if (!begins_character(byte) || characters++ < first) continue;
        if (characters > first + 2 * excerpt_reach) break;
        shown += byte == '\t' || byte == '\r' ? ' ' : byte < ' ' || byte > '~' ? '?' : byte;
    }
    return fmt::format("{:>6} | {}\n       | {:>{}}\n", fault.line, shown, '^', column - first + 1);
}

std::string_view verdict_text(Verdict verdict) {
    switch (verdict) {
        case Verdict::winnable: return "with lucky dice, won fights, a thief and shop gear, this wins:";
        case Verdict::unwinnable: return "no route reaches victory without spells.";
        case Verdict::no_goal: return "it loads, and no quest concludes it.";
        case Verdict::invalid: return "it would not load.";
        case Verdict::unknown: return "it could be proved neither way.";
        case Verdict::valid: break;
    }
    return "it loads.";
}

std::string_view reach_text(const EndingProof& ending) {
    return ending.verdict == Verdict::winnable     ? "reachable"
           : ending.verdict == Verdict::unwinnable ? "unreachable"
                                                   : "unknown";
}

}  // namespace

std::string check_json(const Solution& solution) {
    wire::Writer out;
    out.begin_object().key("verdict").string(name_of(solution.verdict)).key("findings").begin_array();
    for (const Finding& finding : solution.findings) {
        out.begin_object().key("severity").string(name_of(finding.severity)).key("code").string(finding.code);
        out.key("file").string(finding.file).key("path").string(finding.path);
        out.key("line").integer(finding.line).key("column").integer(finding.column);
        out.key("message").string(finding.message).key("suggestion").string(finding.suggestion);
        if (!finding.way.empty()) write_steps(out.key("way"), finding.way);
        out.end_object();
    }
    write_steps(out.end_array().key("walkthrough"), solution.walkthrough);
    if (solution.endings.empty()) return out.end_object().take();
    out.key("endings").begin_array();
    for (const EndingProof& ending : solution.endings) {
        out.begin_object().key("name").string(ending.name).key("path").string(ending.path);
        out.key("outcome").string(ending.is_defeat ? "defeat" : "victory").key("verdict").string(reach_text(ending));
        write_steps(out.key("walkthrough"), ending.walkthrough);
        out.end_object();
    }
    out.end_array();
    return out.end_object().take();
}

std::string check_text(const Solution& solution, std::string_view source) {
    source = without_byte_order_mark(source);
    std::vector<std::string_view> lines;
    for (const auto line : source | std::views::split('\n')) lines.emplace_back(line.begin(), line.end());
    const bool shows_paths = !is_drawing(source);
    std::string text;
    for (const Finding& finding : solution.findings) {
        const bool has_line = finding.line > 0 && finding.severity != Severity::note;
        const bool is_placed = has_line && finding.file == solution.file && finding.line <= std::ssize(lines);
        text += is_placed || (has_line && finding.file != solution.file)
                    ? fmt::format("{}:{}:{}", finding.file, finding.line, finding.column)
                    : finding.file;
        text += fmt::format(": {}: {} [{}]\n", name_of(finding.severity), finding.message, finding.code);
        if (is_placed) text += excerpt(lines[static_cast<std::size_t>(finding.line - 1)], finding);
        if (is_placed && shows_paths && !finding.path.empty()) text += "    at: " + finding.path + '\n';
        if (!finding.suggestion.empty()) text += "   fix: " + finding.suggestion + '\n';
        if (!finding.way.empty()) text += "   way:\n" + steps_text(finding.way, 9);
        text += '\n';
    }
    text += fmt::format("{}: {}\n", name_of(solution.verdict), verdict_text(solution.verdict));
    text += steps_text(solution.walkthrough, 3);
    for (const EndingProof& ending : solution.endings) {
        text += fmt::format("\n{} {}: {}\n{}", ending.is_defeat ? "defeat" : "victory", quote(ending.name),
                            reach_text(ending), steps_text(ending.walkthrough, 3));
    }
    return printable(text);
}

}  // namespace tenfoot
