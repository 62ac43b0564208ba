#include <functional>

#include "host/bundled.hpp"
#include "host/desk/desk.hpp"
#include "host/schemas.hpp"
#include "shared.hpp"
#include "tenfoot/analysis/check.hpp"
#include "tenfoot/analysis/import.hpp"
#include "tenfoot/analysis/maps.hpp"
#include "tenfoot/analysis/print.hpp"
#include "tenfoot/analysis/region_map.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/host/packs.hpp"
#include "tenfoot/text/entries.hpp"
#include "tenfoot/text/narrator.hpp"

/// Documents, and messages on their own.
namespace tenfoot::python {
namespace {

std::string draw_levels(const LoadedAdventure& loaded, bool svg) {
    std::vector<Sheet> sheets;
    for (const Level* level : loaded.adventure->levels) sheets.push_back(referee_sheet(*level));
    const auto land = loaded.adventure->land ? std::optional(referee_region(*loaded.adventure)) : std::nullopt;
    return svg ? atlas_svg(land, sheets) : atlas_text(land, sheets);
}

/// Gives the contents of a file that a campaign names, or None if there is no such file.
using Reader = std::optional<nb::callable>;

Fetch fetch_by(const Reader& read) {
    return [&read](const std::string& name) {
        const nb::gil_scoped_acquire held;
        const nb::object contents = read ? (*read)(name) : nb::none();
        return contents.is_none() ? fetch_bundled(name) : read_document(text_of(nb::cast<nb::bytes>(contents)), name);
    };
}

template <class Message>
std::optional<nb::bytes> json_if_known(const std::optional<Message>& message) {
    return message ? std::optional(bytes_of(to_json(*message))) : std::nullopt;
}

}  // namespace

void bind_content(nb::module_& module) {
    nb::class_<LoadedAdventure>(module, "Adventure")
        .def(
            "__init__",
            [](LoadedAdventure* self, const nb::bytes& text, const std::string& name, bool stored,
               const Reader& beside) {
                Faults warnings;
                const std::string_view source = text_of(text);
                const Fetch fetch = fetch_by(beside);
                LoadedAdventure loaded{without_gil([&] {
                    return open_adventure(parse_source(source, name, fetch), warnings,
                                          stored ? Strictness::imported : Strictness::authored);
                })};
                if (stored) std::erase_if(warnings, std::not_fn(wire::is_ignored_field));
                warn_of(warnings);
                new (self) LoadedAdventure(std::move(loaded));
            },
            "text"_a, "name"_a, "stored"_a = false, "beside"_a.none() = nb::none())
        .def("campaign",
             [](const LoadedAdventure& self) {
                 const Campaign* campaign = self.adventure->campaign;
                 return campaign ? std::optional(std::pair(campaign->name.str(), blurb_of(*self.adventure).str()))
                                 : std::nullopt;
             })
        .def("campaign_document",
             [](const LoadedAdventure& self) { return bytes_of(write_adventure_or_campaign(*self.adventure)); })
        .def("document", [](const LoadedAdventure& self) { return bytes_of(write_adventure(*self.adventure)); })
        .def("look_up",
             [](const LoadedAdventure& self, std::string_view name) { return look_up(*self.adventure->catalog, name); })
        .def("with_pack",
             [](const LoadedAdventure& self, const nb::bytes& pack) {
                 Faults warnings;
                 LoadedAdventure fuller{
                     with_pack(*self.adventure, open_pack(text_of(pack), "content", warnings), warnings)};
                 warn_of(warnings);
                 return fuller;
             })
        .def("draw", draw_levels)
        .def("printed", [](const LoadedAdventure& self, bool players) {
            return players ? players_html(*self.adventure) : module_html(*self.adventure);
        });

    nb::class_<PartyDocument>(module, "Party")
        .def("__init__",
             [](PartyDocument* self, const nb::bytes& text, const std::string& name, std::string_view seed) {
                 new (self) PartyDocument{parse_source(text_of(text), name), read_seed(seed)};
             })
        .def("is_state", [](const PartyDocument& self) { return is_party_state(self.source.json); })
        .def("document", [](PartyDocument& self, const LoadedAdventure& content) {
            const LoadedParty& party = self.with(content.adventure->catalog);
            return bytes_of(write_party(party.members, party.catalog.get()));
        });

    module.def("ready_party", [](const std::vector<std::string>& classes, std::optional<int> level,
                                 std::string_view seed, const LoadedAdventure& suiting) {
        if (level && *level < 1) throw ContentValidationError("a level is at least 1");
        const Adventure& adventure = *suiting.adventure;
        return bytes_of(
            write_party(ready_party_for(adventure, read_seed(seed), classes_called(*adventure.catalog, classes), level),
                        adventure.catalog.get()));
    });
    module.def(
        "check",
        [](const nb::bytes& bytes, const std::string& name, const Reader& beside) {
            const std::string_view text = text_of(bytes);
            const nb::gil_scoped_release released;
            const Solution solution = check_document(text, name, default_search_bound, fetch_by(beside));
            return std::pair(check_json(solution), check_text(solution, text));
        },
        "text"_a, "name"_a, "beside"_a.none() = nb::none());
    module.def("import_map",
               [](const nb::bytes& bytes, const std::string& name, bool stock, int level, std::string_view seed) {
                   const std::string_view text = text_of(bytes);
                   return bytes_of(without_gil(
                       [&] { return write_imported(import_map(text, name, {stock, level, read_seed(seed)})); }));
               });
    module.def(
        "ask",
        [](const nb::bytes& json, const LoadedAdventure* about) {
            Faults warnings;
            const std::string_view question = text_of(json);
            const desk::Subject subject = about ? about->adventure : nullptr;
            const std::string reply = without_gil([&] { return desk::answer(subject, question, warnings); });
            warn_of(warnings);
            return bytes_of(reply);
        },
        "question"_a, "adventure"_a.none());
    module.def("open_pack", [](const nb::bytes& text, const std::string& name) {
        Faults warnings;
        const std::string document = write_pack(open_pack(text_of(text), name, warnings));
        warn_of(warnings);
        return bytes_of(document);
    });
    module.def("bundled_drawing", [](const std::string& name) { return std::string(bundled_file(name)); });
    module.def("schema", [](std::string_view subject) { return bytes_of(json_schema(schema_named(subject))); });
    module.def("parse_command", [](const nb::bytes& json) { return json_if_known(parse_command(json_of(json))); });
    module.def("parse_event", [](const nb::bytes& json) { return json_if_known(parse_any_event(json_of(json))); });
    module.def("tell", [](const nb::bytes& json) { return Narrator().tell(json_of(json)); });
}

}  // namespace tenfoot::python
