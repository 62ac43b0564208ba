#include "analysis/generation/manuscript.hpp"

#include "analysis/generation/lexicon.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::generation {
namespace {

constexpr auto prose_heads = std::to_array<std::string_view>(
    {"text", "note", "say", "feature", "refusal", "success", "failure", "found", "done", "failed", "asks"});

}  // namespace

void Manuscript::prose(int depth, std::string_view head, const std::string& text) {
    if (!text.empty()) page_.prose(depth, head, text);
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
