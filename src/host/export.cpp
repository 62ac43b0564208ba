#include "host/export.hpp"

#include <fmt/format.h>

#include "analysis/markup.hpp"
#include "base/sha256.hpp"
#include "tenfoot/adventure/campaign.hpp"

namespace tenfoot {
namespace {

constexpr std::string_view adventure_tag = R"(<script type="application/json" id="adventure">)";

/// Replaces the first `from`, and all up to the end of the next `to`.
void replace_span(std::string& page, std::string_view from, std::string_view to, std::string_view with) {
    const std::size_t first = page.find(from);
    const std::size_t last = first == std::string::npos ? first : page.find(to, first);
    if (last == std::string::npos) throw ContentValidationError("that is not the page that `make web` builds");
    page.replace(first, last + to.size() - first, with);
}

/// In JSON a `<` can only be within a string, where it may be escaped. Then nothing can end the script.
std::string within_script(std::string_view json) {
    std::string safe;
    for (const char& letter : json) safe += letter == '<' ? "\\u003c" : std::string_view(&letter, 1);
    return safe;
}

}  // namespace

std::string exported_page(std::string_view page, const Adventure& adventure) {
    std::string exported(page);
    replace_span(exported, "<!--studio-->", "<!--/studio-->",
                 fmt::format("{}{}</script>", adventure_tag, within_script(write_adventure_or_campaign(adventure))));
    replace_span(exported, "<title>", "</title>", "<title>" + escape_markup(title_of(adventure).view()) + "</title>");
    return exported;
}

bool is_exported_page(std::string_view text) { return text.find(adventure_tag) != std::string_view::npos; }

std::string edition_of(const Adventure& adventure) {
    const Sha256 digest =
        sha256(adventure.campaign ? adventure.campaign->document : write_adventure_payload(adventure));
    return fmt::format("{:08x}{:08x}", digest[0], digest[1]);
}

}  // namespace tenfoot
