#include "tenfoot/analysis/import.hpp"

#include <fmt/format.h>

#include "analysis/generation/manuscript.hpp"
#include "analysis/generation/stocker.hpp"
#include "analysis/importing/ground.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace importing {
namespace {

using generation::Floor;
using generation::Manuscript;

constexpr std::string_view watabou = "Watabou's One Page Dungeon", donjon = "donjon";

std::string_view maker_of(const wire::Json& document) {
    if (document.find("dungeons") || document.find("payload")) return {};
    return document.find("rects") ? watabou : document.find("cells") ? donjon : "";
}

Survey survey_of(std::string_view text, const std::string& file) {
    if (text.size() > limits::document_bytes) throw LimitError("past the limit of 64 MB for a document");
    if (is_donjon_table(text)) return read_donjon_table(text);
    const wire::Json document = is_drawing(text) ? wire::Json() : wire::parse(text, file);
    const std::string_view maker = maker_of(document);
    if (!maker.empty()) return maker == watabou ? read_watabou(document) : read_donjon(document);
    const bool is_adventure = document.is_null() || document.find("dungeons") || document["kind"].text == "adventure";
    refuse({}, "this is not a map from One Page Dungeon, which has \"rects\", or from donjon, which has \"cells\"",
           is_adventure ? "an adventure needs no importing" : "have that tool export JSON");
}

void write_bare(Manuscript& page, const Survey& survey, const Floor& floor, int party_level) {
    page.prose(0, "name", survey.name);
    page.prose(0, "description", survey.description);
    page.line(0, fmt::format("party: level {}\ntown: Town\n", party_level));
    page.prose(0, "dungeon map", survey.name);
    page.line(0, "level 1");
    page.text() += symbol::grid_text(floor.sheet(1));
    for (int room = 0; room < size_of(floor.rooms); ++room) {
        page.line(0, "area " + symbol::label_of(room + 1));
        page.prose(1, "text", nth(floor.rooms, room).text);
        page.prose(1, "note", nth(floor.rooms, room).note);
    }
}

/// The map does not say where its stairs go, so each has a landing to build on.
void write_stairs(Manuscript& page, std::span<const Survey::Stairs> flights) {
    if (flights.empty()) return;
    if (size_of(flights) > symbol::most_labels)
        refuse({}, fmt::format("it has over {} flights of stairs", symbol::most_labels));
    const auto write_way = [&](Cell from, bool go_down, int level, Cell to) {
        page.line(0, fmt::format("way at [{}, {}]: stairs {} to {}.[{}, {}]", from.x, from.y, go_down ? "down" : "up",
                                 level, to.x, to.y));
    };
    Sheet landings{.width = 2 * size_of(flights) - 1};
    for (const Survey::Stairs& flight : flights) {
        const int index = size_of(landings.tiles);
        landings.tiles.push_back({{2 * index, 0}, symbol::label_of(index + 1), ' ', Patch().sides});
        write_way(flight.cell, flight.go_down, 2, landings.tiles.back().cell);
    }
    page.line(0, "\nlevel 2: Beyond the map");
    page.text() += symbol::grid_text(landings);
    page.line(0, "wandering: none");
    for (std::size_t i = 0; i < flights.size(); ++i) {
        page.line(0, fmt::format("area {}: Landing", landings.tiles[i].label));
        page.prose(1, "text", "The roof has come down, and there is no way on.");
        write_way(landings.tiles[i].cell, !flights[i].go_down, 1, flights[i].cell);
    }
}

std::string words_of(Survey& survey, const Floor& floor, const ImportOptions& options) {
    Faults unheard;
    drawing::Scope names(unheard);
    Manuscript page(names);
    if (options.stock) {
        Dice dice(options.seed, "generation_setting");
        const Theme theme =
            survey.is_cavern ? Theme::caves : generation::one_of(dice, std::array{Theme::crypt, Theme::temple});
        const generation::Commission commission{{floor},      theme,       options.level,
                                                options.seed, survey.name, survey.description};
        page.text() = stock_and_write(commission, {likely_danger(commission, {})}).words + '\n';
    } else {
        write_bare(page, survey, floor, options.level);
    }
    for (const auto& [cell, words] : survey.remarks)
        generation::add_sentence(survey.note, fmt::format("At [{}, {}]: {}", cell.x, cell.y, words));
    page.prose(0, "guidance", survey.note);
    survey.lose("flights of stairs, which end at landings on a level 2 of their own", size_of(survey.stairs));
    write_stairs(page, survey.stairs);
    return std::move(page.text());
}

}  // namespace
}  // namespace importing

MapOrDocument read_map_or_document(std::string_view text, const std::string& file) {
    if (importing::is_donjon_table(text)) return {.maker = importing::donjon};
    wire::Json document = wire::parse(text, file);
    return {importing::maker_of(document), std::move(document)};
}

wire::Json read_document(std::string_view text, const std::string& file) {
    if (is_drawing(text)) return read_drawing(text, file);
    auto [maker, document] = read_map_or_document(text, file);
    if (maker.empty()) return std::move(document);
    throw ContentValidationError(Faults{{.message = fmt::format("this looks like a map from {}", maker),
                                         .suggestion = "make an adventure of it with `tenfoot import`",
                                         .code = "foreign_map",
                                         .file = file}});
}

Imported import_map(std::string_view text, const std::string& file, const ImportOptions& options) {
    try {
        // The reader holds a program's options to the same bounds as a request's.
        const auto checked = wire::read<ImportOptions>(wire::parse(wire::write(options)));
        importing::Survey survey = importing::survey_of(text, file);
        if (survey.name.empty()) survey.name = "A dungeon with no name";
        const generation::Floor floor = importing::floor_of(survey);
        Imported imported{.words = importing::words_of(survey, floor, checked)};
        imported.name = survey.name;
        imported.rooms = importing::size_of(floor.rooms);
        for (const auto& [what, count] : survey.losses) imported.losses.push_back(fmt::format("{}: {}", what, count));
        return imported;
    } catch (const ContentValidationError& error) {
        Faults faults = error.faults();
        if (faults.empty() || faults.front().code != "invalid_map") throw;
        faults.front().file = file;
        throw ContentValidationError(std::move(faults));
    }
}

std::string write_imported(const Imported& imported) { return wire::write(imported); }

}  // namespace tenfoot
