#include "analysis/generation/manuscript.hpp"

#include "analysis/generation/lexicon.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::generation {
namespace {

constexpr std::size_t longest_list = 100;
constexpr auto prose_heads = std::to_array<std::string_view>(
    {"text", "note", "say", "feature", "refusal", "success", "failure", "found", "done", "failed", "asks"});

}  // namespace

void Manuscript::prose(int depth, std::string_view head, const std::string& text) {
    if (!text.empty()) page_.prose(depth, head, text);
}

void Manuscript::list(int depth, std::string_view head, std::string_view items) {
    for (std::string start = std::string(head) + ": "; !items.empty(); start = "  ") {
        const std::size_t comma =
            items.size() > longest_list ? items.rfind(", ", longest_list) : std::string_view::npos;
        line(depth, start.append(items.substr(0, comma == std::string_view::npos ? comma : comma + 1)));
        items.remove_prefix(comma == std::string_view::npos ? items.size() : comma + 2);
    }
}

void Manuscript::passage(int depth, std::string_view lines) {
    while (!lines.empty()) {
        const std::string_view whole = take_until(lines, '\n'), words = without_margins(whole);
        const int indent = depth + std::max(0, static_cast<int>(words.data() - whole.data()) / 2 - 1);
        std::string_view value = words;
        const std::string_view head = take_until(value, ':');
        if (!value.empty() && contains(prose_heads, head.substr(0, head.find(' '))) && !contains(head, '"')) {
            prose(indent, head, std::string(without_margins(value)));
        } else {
            line(indent, words);
        }
    }
}

void add_sentence(std::string& paragraph, std::string_view sentence) {
    if (!sentence.empty()) paragraph.append(paragraph.empty() ? "" : " ").append(sentence);
}

}  // namespace tenfoot::generation
