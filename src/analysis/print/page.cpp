#include "analysis/print/page.hpp"

#include <fmt/format.h>

#include "analysis/lines/names.hpp"
#include "analysis/markup.hpp"
#include "tenfoot/analysis/print.hpp"
#include "text/layout.hpp"

namespace tenfoot {
namespace {

constexpr std::string_view module_head =
    "<!doctype html>\n<html lang=en class=module><meta charset=utf-8>"
    "<meta name=viewport content='width=device-width, initial-scale=1'>\n";

/// No size of paper is named, and a map is never taller than the shorter of A4 and Letter can hold.
constexpr std::string_view module_style = R"(<style>
@page { margin: 16mm 15mm 18mm; @bottom-center { content: counter(page); font: 9pt Georgia, serif } }
body { font: 9.5pt/1.3 Charter, "Bitstream Charter", Georgia, "Times New Roman", serif; color: #000; background: #fff; margin: 0; overflow-wrap: anywhere }
@media screen { body { font-size: 11pt; max-width: 190mm; margin: 2rem auto; padding: 0 1rem } }
header { text-align: center; border: 3pt double; padding: 7mm 8mm 5mm; margin-bottom: 5mm }
h1 { font-size: 28pt; line-height: 1.1; margin: 0 0 2mm } header p { margin: 1.5mm 0 } .blurb { font-size: 1.15em; font-style: italic }
h2, h3, h4, th { font-family: "Avenir Next", Futura, "Century Gothic", "URW Gothic", "Helvetica Neue", Arial, sans-serif; break-after: avoid }
h3:last-child { break-after: auto } h2 { font-size: 15pt; border-bottom: 1.5pt solid; margin: 6mm 0 3mm } h3 { font-size: 11pt; margin: 0 0 1.2mm } h4 { font-size: 1em; margin: 2mm 0 1mm }
h3 span { display: inline-block; min-width: 1.1em; padding: 0 .25em; margin-right: .45em; border: 1pt solid; border-radius: .8em; text-align: center }
.columns { columns: 72mm 2; column-gap: 7mm; column-rule: .4pt solid #999 }
section { margin-bottom: 3.6mm } section.whole, p:has(b), .box, .stats, .then, tr, .plate { break-inside: avoid }
p { margin: 0 0 1.3mm; orphans: 2; widows: 2 }
.box { border: .8pt solid; padding: 1.2mm 2mm } .note { font-style: italic }
.stats { font-size: .88em; border-left: 2pt solid #888; padding-left: 2mm; break-before: avoid }
.use, .then { margin-left: 4mm } .row { margin-left: 8mm } .use:has(+ .then), p:has(+ .use) { break-after: avoid } .use::before { content: "▸"; float: left; margin-left: -3.5mm }
table { border-collapse: collapse; width: 100%; margin: 1mm 0 2mm; font-size: .94em }
th { text-align: left; border-bottom: 1pt solid } td, th { padding: .5mm 1.5mm; vertical-align: top } td { border-bottom: .4pt solid #bbb }
td:first-child, th:first-child { width: 1%; white-space: nowrap } td small { display: block }
.sums td, .sums th { white-space: nowrap; text-align: right } .sums :is(td, th):first-child { width: auto; white-space: normal; text-align: left }
.tick { display: inline-block; min-width: 47%; margin-bottom: 1mm }
figure { margin: 0 0 4mm; text-align: center } svg { max-width: 100%; max-height: 215mm; height: auto }
footer { font-size: .8em; border-top: .4pt solid; margin-top: 5mm; padding-top: 1mm }
</style>
)";

std::string span_words(int least, int most) {
    return least == most ? std::to_string(least) : fmt::format("{} to {}", least, most);
}

std::string party_words(const IntendedParty& party) {
    const std::string size = party.min_size && party.max_size ? span_words(*party.min_size, *party.max_size) + ' '
                             : party.min_size                 ? fmt::format("{} or more ", *party.min_size)
                             : party.max_size                 ? fmt::format("up to {} ", *party.max_size)
                                                              : "";
    return fmt::format("An adventure for {}character{} of level{} {}", size, party.max_size == 1 ? "" : "s",
                       party.min_level == party.max_level ? "" : "s", span_words(party.min_level, party.max_level));
}

}  // namespace

bool is_module_html(std::string_view text) { return text.starts_with(module_head); }

namespace print {

Page& Page::raw(std::string_view markup) {
    if (has_markup_) {
        html_ += markup;
    } else if (markup.starts_with("</") && !html_.ends_with('\n')) {
        html_ += markup.starts_with("</b>") || markup.starts_with("</span>") ? ' ' : '\n';
    }
    return *this;
}

Page& Page::text(std::string_view words) {
    if (!has_markup_) {
        html_ += words;
        return *this;
    }
    // An author's line breaks are kept.
    for (const char letter : escape_markup(words)) raw(letter == '\n' ? "<br>" : std::string_view(&letter, 1));
    return *this;
}

Page& Page::element(std::string_view tag, std::string_view words, std::string_view attributes) {
    return words.empty() ? *this
                         : raw(fmt::format("<{}{}>", tag, attributes)).text(words).raw(fmt::format("</{}>\n", tag));
}

Page& Page::entry(std::string_view lead, std::string_view words, std::string_view attributes) {
    if (words.empty()) return *this;
    return raw(fmt::format("<p{}><b>", attributes)).text(lead).raw("</b> ").text(words).raw("</p>\n");
}

Page& Page::row(int roll, std::optional<int> last, std::string_view words, std::string_view small_print) {
    raw(last && *last != roll ? fmt::format("<tr><td>{}–{}<td>", roll, *last) : fmt::format("<tr><td>{}<td>", roll));
    return text(words).element("small", small_print);
}

void open_page(Page& page, const Adventure& adventure, std::string_view edition) {
    page.raw(module_head)
        .raw("<title>")
        .raw(escape_markup(adventure.name.view()))
        .raw("</title>\n")
        .raw(module_style)
        .raw("<header>");
    page.element("h1", adventure.name.view()).element("p", adventure.party ? party_words(*adventure.party) : "");
    page.element("p", adventure.author.empty() ? "" : "by " + adventure.author.str());
    page.element("p", adventure.description.view(), " class=blurb").element("p", edition).raw("</header>\n");
}

std::string dungeon_name(const Dungeon& dungeon) {
    return dungeon.name.empty() ? lines::capitalised(spaced(dungeon.id.view())) : dungeon.name.str();
}

std::string level_heading(const Level& level) {
    return fmt::format("{}, level {}{}", dungeon_name(*level.dungeon), level.number,
                       level.name.empty() ? "" : ": " + level.name.str());
}

void print_map(Page& page, Sheet sheet) {
    // The heading stays with its map, and the key is the text that follows.
    page.raw("<div class=plate>").element("h2", std::exchange(sheet.title, {}));
    sheet.key.clear();
    page.raw("<figure>").raw(sheets_svg({&sheet, 1})).raw("</figure></div>\n");
}

}  // namespace print
}  // namespace tenfoot
