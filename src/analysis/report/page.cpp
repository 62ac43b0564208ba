#include <fmt/format.h>

#include "analysis/markup.hpp"
#include "analysis/report/sections.hpp"
#include "tenfoot/analysis/maps.hpp"

namespace tenfoot {
namespace {

constexpr std::string_view page_style = R"(
body { font: 16px/1.45 system-ui, sans-serif; color: #222; background: #fbf9f4; margin: 2rem auto; max-width: 68rem; padding: 0 1rem }
h1 { margin-bottom: 0; overflow-wrap: anywhere } h2 { font-size: 1.1rem; margin: 0 0 .5rem }
h3 { font-size: .85rem; margin: 0 0 .25rem; color: #7a5c2e; text-transform: uppercase; letter-spacing: .04em }
main, .notes { display: flex; flex-wrap: wrap; gap: 1rem }
section { background: #fff; border: 1px solid #ddd6c8; border-radius: 6px; padding: 1rem; flex: 1 1 26rem; overflow-x: auto }
section.wide { flex-basis: 100% } .maps { display: flex; flex-wrap: wrap; gap: 1rem; align-items: flex-start } .notes { gap: 1rem 2rem } .notes > div { flex: 1 1 17rem }
ul { margin: 0; padding: 0; list-style: none; overflow-wrap: anywhere } li + li { margin-top: .3rem } li::first-letter { text-transform: uppercase }
summary { color: #666; cursor: pointer; margin: .3rem 0 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th { color: #666; font-weight: normal } th, td { padding: .15rem .5rem; text-align: right; white-space: nowrap }
th:first-child, td:first-child { text-align: left; white-space: normal; padding-left: 0 }
td.bar { width: 28%; min-width: 6rem } td.bar div { position: relative; height: .9rem; background: #f1ede3; border-radius: 2px }
td.bar b, td.bar i { position: absolute; left: 0 } td.bar b { height: 100%; background: #b5573f; border-radius: 2px } td.bar b.good { background: #6aa37a }
td.bar i { top: calc(50% - 1px); height: 2px; min-width: 2px; background: #222 }
svg { max-width: 100%; height: auto } p { color: #555; overflow-wrap: anywhere } section p { margin: .5rem 0 0; font-size: .9rem }
)";

std::string bar_html(const report::Row& row) {
    const std::string doubt = row.doubt ? fmt::format("<i style='left:{:.1f}%;width:{:.1f}%'></i>",
                                                      100 * row.doubt->low, 100 * (row.doubt->high - row.doubt->low))
                                        : "";
    return fmt::format("<td class=bar><div><b{} style='width:{:.1f}%'></b>{}</div>", row.good ? " class=good" : "",
                       100 * row.bar, doubt);
}

std::string section_html(const report::Section& section) {
    std::string html = fmt::format("<section{}><h2>{}</h2><table>\n", section.headings.size() > 2 ? " class=wide" : "",
                                   escape_markup(section.title));
    if (!section.headings.empty()) html += "<tr>";
    for (const std::string& heading : section.headings) html += "<th>" + escape_markup(heading);
    for (const report::Row& row : section.rows) {
        html += "\n<tr>";
        for (const std::string& cell : row.cells) html += "<td>" + escape_markup(cell);
        if (row.bar >= 0) html += bar_html(row);
    }
    return html + "\n</table>" + (section.remark.empty() ? "" : "<p>" + escape_markup(section.remark) + "</p>") +
           "</section>\n";
}

std::string list_html(std::span<const std::string> items) {
    std::string html = "<ul>";
    for (const std::string& item : items) html += "<li>" + escape_markup(item);
    return html + "</ul>";
}

std::string notes_html(std::string_view title, const std::vector<report::Note>& notes) {
    constexpr std::size_t most_unfolded = 5;
    if (notes.empty()) return {};
    std::string html = fmt::format("<section class=wide><h2>{}</h2><div class=notes>\n", title);
    for (const report::Note& note : notes) {
        const std::span items(note.items);
        const std::size_t shown = items.size() > most_unfolded + 1 ? most_unfolded : items.size();
        html += "<div><h3>" + escape_markup(note.heading) + "</h3>" + list_html(items.first(shown));
        if (shown < items.size()) {
            html += fmt::format("<details><summary>{} more</summary>{}</details>", items.size() - shown,
                                list_html(items.subspan(shown)));
        }
        html += "</div>\n";
    }
    return html + "</div></section>\n";
}

constexpr std::string_view page_head =
    "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'>\n"
    "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\n";

std::string page_html(const report::Contents& contents, const std::string& maps) {
    const std::string title = escape_markup(contents.title);
    std::string html = fmt::format("{}<title>{}</title><style>{}</style>\n<h1>{}</h1><p>{}</p><main>\n", page_head,
                                   title, page_style, title, escape_markup(contents.setting));
    for (const report::Section& section : contents.results) html += section_html(section);
    html += notes_html("Advice", contents.advice) + notes_html("Assumed", contents.assumed) + maps;
    for (const report::Section& section : contents.details) html += section_html(section);
    return html + "</main></html>\n";
}

/// A level was tried if someone died on it or entered one of its areas.
std::string maps_html(const Simulation& simulation) {
    if (simulation.scenario.monsters || !simulation.scenario.adventure) return {};
    const Tally& tally = simulation.tally;
    std::string html;
    for (const Level* level : simulation.scenario.adventure->levels) {
        const auto died_on = [&](const Square& square) {
            return tally.deaths_by_cell.of(level->cell_ref(square.cell)) > 0;
        };
        if (any_of(level->areas, [&](const Area& area) { return tally.areas_entered.of(area.ref) > 0; }) ||
            any_of(level->grid.squares(), died_on)) {
            html += report::deaths_svg(*level, tally, true);
        }
    }
    if (html.empty()) return html;
    return "<section class=wide><h2>Where they died</h2><div class=maps>" + html + "</div></section>\n";
}

}  // namespace

std::string report::deaths_svg(const Level& level, const Tally& tally, bool with_key) {
    const Counts& deaths = tally.deaths_by_cell;
    const Shading shading{
        "Deaths", [&](Cell cell) { return deaths.of(level.cell_ref(cell)); },
        deaths.entries.empty() ? 0 : std::ranges::max(deaths.entries, {}, &Counts::Entry::value).value};
    Sheet sheet = referee_sheet(level);
    if (!with_key) sheet.key.clear();
    return sheets_svg({&sheet, 1}, &shading);
}

std::string report_html(const Simulation& simulation) {
    return page_html(report::contents_of(simulation), maps_html(simulation));
}

std::string report_html(const VariedSimulation& varied) { return page_html(report::contents_of(varied), ""); }

bool is_report_html(std::string_view text) { return text.starts_with(page_head); }

}  // namespace tenfoot
