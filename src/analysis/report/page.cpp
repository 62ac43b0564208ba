#include <fmt/format.h>

#include "analysis/markup.hpp"
#include "analysis/report/sections.hpp"
#include "tenfoot/analysis/maps.hpp"

namespace tenfoot {
namespace {

constexpr std::string_view page_style = R"(
body { font: 16px/1.45 system-ui, sans-serif; color: #222; background: #fbf9f4; margin: 2rem auto; max-width: 68rem; padding: 0 1rem }
h1 { margin-bottom: 0; overflow-wrap: anywhere } h2 { font-size: 1.1rem; margin: 0 0 .5rem }
main { display: flex; flex-wrap: wrap; gap: 1rem; align-items: flex-start }
section { background: #fff; border: 1px solid #ddd6c8; border-radius: 6px; padding: 1rem; flex: 1 1 26rem; overflow-x: auto }
section.wide { flex-basis: 100% }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th { color: #666; font-weight: normal } th, td { padding: .15rem .5rem; text-align: right; white-space: nowrap }
th:first-child, td:first-child { text-align: left; white-space: normal }
td.bar { width: 35%; min-width: 6rem } td.bar div { height: .8rem; background: #a8452f; border-radius: 2px }
svg { max-width: 100%; height: auto } p { color: #555; overflow-wrap: anywhere }
)";

std::string section_html(const report::Section& section) {
    std::string html = fmt::format("<section{}><h2>{}</h2><table>\n", section.headings.size() > 2 ? " class=wide" : "",
                                   escape_markup(section.title));
    if (!section.headings.empty()) html += "<tr>";
    for (const std::string& heading : section.headings) html += "<th>" + escape_markup(heading);
    for (const report::Row& row : section.rows) {
        html += "\n<tr>";
        for (const std::string& cell : row.cells) html += "<td>" + escape_markup(cell);
        if (row.bar >= 0) html += fmt::format("<td class=bar><div style='width:{:.1f}%'></div>", 100 * row.bar);
    }
    return html + "\n</table></section>\n";
}

constexpr std::string_view page_head =
    "<!doctype html>\n<html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'>\n"
    "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">\n";

std::string page_html(const report::Contents& contents, const std::string& maps) {
    const std::string title = escape_markup(contents.title);
    std::string html = fmt::format("{}<title>{}</title><style>{}</style>\n<h1>{}</h1><p>{}</p><main>\n", page_head,
                                   title, page_style, title, escape_markup(contents.setting));
    for (const report::Section& section : contents.sections) {
        html += section_html(section);
        if (&section == &contents.sections.front()) html += maps;
    }
    return html + "</main></html>\n";
}

/// A level was tried if someone died on it or entered one of its areas.
std::string maps_html(const Simulation& simulation) {
    if (simulation.scenario.monsters || !simulation.scenario.adventure) return {};
    const Tally& tally = simulation.tally;
    std::string html;
    for (const Level* level : simulation.scenario.adventure->levels) {
        const Shading deaths{"Deaths", [&](Cell cell) { return tally.deaths_by_cell.of(level->cell_ref(cell)); }};
        const Sheet sheet = referee_sheet(*level);
        if (any_of(level->areas, [&](const Area& area) { return tally.areas_entered.of(area.ref) > 0; }) ||
            any_of(sheet.tiles, [&](const Tile& tile) { return deaths.count(tile.cell) > 0; })) {
            html += "<section class=wide><h2>Where they died</h2>" + sheets_svg({&sheet, 1}, &deaths) + "</section>\n";
        }
    }
    return html;
}

}  // namespace

std::string report_html(const Simulation& simulation) {
    return page_html(report::contents_of(simulation), maps_html(simulation));
}

std::string report_html(const SweptSimulation& sweep) { return page_html(report::contents_of(sweep), ""); }

bool is_report_html(std::string_view text) { return text.starts_with(page_head); }

}  // namespace tenfoot
