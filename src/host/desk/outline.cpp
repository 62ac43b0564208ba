#include "analysis/drawing/forms.hpp"
#include "analysis/drawing/parts.hpp"
#include "analysis/lines/names.hpp"
#include "analysis/maps/sketches.hpp"
#include "analysis/maps/symbols.hpp"
#include "analysis/tuning/edits.hpp"
#include "host/desk/questions.hpp"
#include "tenfoot/analysis/maps.hpp"
#include "tenfoot/host/setup.hpp"
#include "tenfoot/wire/codec.hpp"

/// What an editor of adventures needs.
namespace tenfoot::desk {
namespace {

int line_of(const std::string& path, const wire::Json& document) {
    Faults located{{.path = path}};
    wire::locate(located, document, {});
    return located.front().line;
}

void write_level(wire::Writer& out, const Level& level, const std::string& path, const wire::Json& document) {
    Sheet sheet = referee_sheet(level);
    sheet.key.clear();
    out.begin_object().member("dungeon_id", level.dungeon->id).member("number", level.number);
    out.member("line", line_of(path, document)).member("map", sheets_svg({&sheet, 1})).key("areas").begin_array();
    const std::vector<std::string> labels = symbol::area_labels(level);
    for (std::size_t i = 0; i < level.areas.size(); ++i) {
        const Area& area = level.areas[i];
        out.begin_object().member("label", labels[i]).member("name", area.name).member("cell", area.cells.front());
        out.member("line", line_of(wire::element_path(path + ".areas", i), document)).end_object();
    }
    out.end_array().end_object();
}

void write_levels(wire::Writer& out, const Adventure& adventure, const wire::Json& document) {
    for (std::size_t i = 0; i < adventure.dungeons.size(); ++i) {
        const std::vector<Level>& levels = adventure.dungeons[i].levels;
        const std::string path = wire::element_path("dungeons", i) + ".levels";
        for (std::size_t j = 0; j < levels.size(); ++j)
            write_level(out, levels[j], wire::element_path(path, j), document);
    }
}

/// It is written as a level is, and its areas are the hexes that have entries.
void write_region(wire::Writer& out, const Adventure& adventure, const wire::Json& document) {
    const Setting& setting = adventure.setting.value();
    const std::string root = is_setting_alone(adventure) ? "" : "setting.";
    out.begin_object().member("line", line_of(root + "region", document));
    out.member("map", region_svg(referee_region(adventure))).key("areas").begin_array();
    const auto write_hex = [&](Hex hex, const Text& name, const std::string& path) {
        out.begin_object()
            .member("label", hex)
            .member("name", name)
            .member("line", line_of(path, document))
            .end_object();
    };
    for (const auto& [dungeon, site] : adventure.land->entrances)
        write_hex(site->at, dungeon->name,
                  wire::element_path("dungeons", static_cast<std::size_t>(dungeon - adventure.dungeons.data())));
    for (std::size_t i = 0; i < setting.region.places.size(); ++i)
        write_hex(setting.region.places[i].at, setting.region.places[i].name,
                  wire::element_path(root + "region.places", i));
    for (std::size_t i = 0; i < setting.towns.size(); ++i)
        write_hex(setting.towns[i].at, setting.towns[i].town.name, wire::element_path(root + "towns", i));
    out.end_array().end_object();
}

void write_sketches(wire::Writer& out, std::string_view text) {
    for (const SketchedLevel& level : sketched_levels(text)) {
        out.begin_object().member("line", level.line).member("map", sheets_svg({&level.sheet, 1}));
        out.key("areas").begin_array();
        for (const auto& [label, line] : level.area_lines)
            out.begin_object().member("label", label).member("line", line).end_object();
        out.end_array().end_object();
    }
}

void write_grammar(wire::Writer& out) {
    using namespace drawing;
    const auto write_words = [&](std::string_view part, std::initializer_list<std::string_view> lists) {
        out.key(part).begin_array();
        for (const std::string_view list : lists) {
            for (const std::string_view word : each_of(list)) out.string(word);
        }
        out.end_array();
    };
    const auto write_forms = [&](std::string_view part, const Forms& forms) {
        out.key(part).begin_array();
        for (const Form& form : forms.all) out.string(shown(form));
        out.end_array();
    };
    write_words("entry", {key_words, content_words, story_words, region_words, level_words, adventure_words});
    write_words("clause", {clause_words});
    write_forms("event", event_forms());
    write_forms("condition", condition_forms());
    write_forms("action", action_forms());
    write_forms("effect", effect_forms());
}

void write_names(wire::Writer& out, const Catalog& catalog) {
    const auto write_all = [&](std::string_view kind, const auto& entries, auto name) {
        out.key(kind).begin_array();
        for (const auto* entry : entries) out.string(name(*entry));
        out.end_array();
    };
    const auto plain_name = [](const auto& entry) { return lines::lower_case(entry.name.view()); };
    write_all("monster", catalog.monsters(), [&](const MonsterTemplate& kind) {
        std::string words = tuning::kind_in_words(kind, false);
        return lines::monster_named(catalog, words) == &kind ? words : kind.id.str();
    });
    write_all("item", catalog.equipment(), [&](const Equipment& item) { return lines::item_words(item, 1, catalog); });
    write_all("magic item", catalog.magic_items(), [&](const MagicItem& item) {
        // A comma would end it, in a list of goods.
        return contains(item.name.view(), ',') ? item.id.str() : plain_name(item);
    });
    write_all("spell", catalog.spells(), plain_name);
    write_all("class", catalog.classes(), plain_name);
}

}  // namespace

std::string Outline::reply(const Asking& asking) const {
    Source source;
    Subject adventure;
    wire::Writer out;
    try {
        source = parse_source(text, "adventure");
        adventure = open_adventure(source, asking.warnings);
        out.begin_object().member("name", adventure->name);
    } catch (const Error&) {
        out.begin_object().key("name").null();
    }
    out.key("levels").begin_array();
    if (adventure) write_levels(out, *adventure, source.json);
    if (!adventure) write_sketches(out, text);
    out.end_array();
    if (adventure && adventure->land) write_region(out.key("region"), *adventure, source.json);
    if (const std::optional<SketchedRegion> sketch = adventure ? std::nullopt : sketched_region(text)) {
        out.key("region").begin_object().member("line", sketch->line).member("map", region_svg(sketch->sheet));
        out.key("areas").begin_array().end_array().end_object();
    }
    write_grammar(out.key("grammar").begin_object());
    write_names(out.end_object().key("names").begin_object(), adventure ? *adventure->catalog : *Catalog::standard());
    out.key("person").begin_array();
    for (std::size_t i = 0; adventure && i < adventure->characters.size(); ++i) out.value(adventure->characters[i].id);
    return out.end_array().end_object().end_object().take();
}

}  // namespace tenfoot::desk
