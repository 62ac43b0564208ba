#include <fmt/format.h>

#include <ranges>

#include "analysis/lines/character.hpp"
#include "catalog/lookup.hpp"
#include "guide/pictures.hpp"
#include "host/bundled.hpp"
#include "host/desk/questions.hpp"
#include "host/export.hpp"
#include "host/request.hpp"
#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/analysis/print.hpp"
#include "tenfoot/analysis/region_map.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/host/setup.hpp"
#include "tenfoot/sim/campaign.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::desk {
namespace {

#ifdef TENFOOT_ONLY_PLAY  // The linker then leaves the authors' tools out of an exported page.
using Question = std::variant<About, Kind, Names, Mustering>;
#else
using Question =
    std::variant<About, Kind, Names, Mustering, Hash, Bundled, ReadyParty, Simulate, Report, Generate, Import, Outline,
                 Words, Print, Export, Vary, Tune, Careers, Show, DrawMap, ReadPack, AddContent, ApplyPack>;
#endif

struct Desk {
    TF_RECORD(Desk, "What may be asked outside a game.");
    TF_FIELD(Question, question, "Any of them.");
    TF_FIELD(Generated, generated, "A new dungeon.");
    TF_FIELD(Imported, imported, "One that was made from a map.");
    TF_FIELD(Trial, trial, "What environments play.");
    TF_FIELD(Tally, tally, "What a simulation came to.");
    TF_FIELD(CampaignTally, campaign_tally, "The same for a campaign.");
};

bool is_party_document(const wire::Json& document) {
    return document["kind"].text == "party" || is_party_state(document);
}

std::string only(std::string_view key, std::string_view text) {
    return wire::Writer().begin_object().key(key).string(text).end_object().take();
}

}  // namespace

const Adventure& Asking::adventure() const {
    if (!subject) throw ContentValidationError("that question is about an adventure, and none was given");
    return *subject;
}

std::vector<const CharacterClass*> classes_asked_for(const Catalog& catalog, std::span<const Text> names) {
    if (std::ssize(names) > largest_ready_party)
        throw LimitError(fmt::format("classes: past the limit of {} members", largest_ready_party));
    return classes_called(catalog, std::views::transform(names, &Text::view));
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): every question replies in the same way.
std::string About::reply(const Asking& asking) const {
    const Adventure& adventure = asking.adventure();
    wire::Writer out;
    out.begin_object().member("name", title_of(adventure)).member("description", blurb_of(adventure));
    return out.member("hooks", adventure.hooks).member("edition", edition_of(adventure)).end_object().take();
}

std::string Bundled::reply(const Asking& /*asking*/) const {
    wire::Writer out;
    out.begin_object();
    for (const std::string_view name : bundled_names) out.key(name).string(bundled_adventure(name));
    out.key("campaign").string(bundled_file(bundled_campaign_name));
    return out.key("starter").string(starter_drawing()).end_object().take();
}

std::string Names::reply(const Asking& asking) const {
    wire::Writer out;
    out.begin_object().key("classes").begin_object();
    for (const CharacterClass* calling : (asking.subject ? asking.subject->catalog : Catalog::standard())->classes())
        out.member(calling->id.view(), calling->name);
    return out.end_object().member("pictures", guide::pictures()).end_object().take();
}

std::string Hash::reply(const Asking& /*asking*/) const {
    return only("hash", fmt::format("{:016x}", behaviour_hash()));
}

std::string Words::reply(const Asking& asking) const {
    const Adventure& adventure = asking.adventure();
    return only("text", is_setting_alone(adventure) ? write_drawing(*adventure.setting)
                                                    : write_drawing(adventure, adventure.levels));
}
// NOLINTEND(readability-convert-member-functions-to-static)

std::string Kind::reply(const Asking& /*asking*/) const {
    // Words are not read yet, so that an editor can open those with mistakes.
    const bool is_party = lines::is_party_lines(text), in_words = is_party || is_drawing(text);
    const auto [maker, document] = in_words ? MapOrDocument() : read_map_or_document(text, name);
    if (!maker.empty()) return only("kind", "map");
    const Text kind = is_party                      ? "party"
                      : is_under_way(document)      ? "save"
                      : is_party_document(document) ? "party"
                                                    : "adventure";
    return wire::Writer().begin_object().member("kind", kind).member("in_words", in_words).end_object().take();
}

std::string ReadyParty::reply(const Asking& asking) const {
    const Adventure& adventure = asking.subject ? *asking.subject : *plain_room();
    return write_party(ready_party_for(adventure, seed, classes_asked_for(*adventure.catalog, classes), level),
                       adventure.catalog.get());
}

std::string Mustering::reply(const Asking& asking) const {
    const guide::Muster muster = guide::muster(asking.adventure(), {}, seed, answers);
    wire::Writer out;
    out.begin_object();
    if (muster.party.empty()) return out.member("menu", muster.menu).end_object().take();
    return out.key("party").raw(write_party(muster.party, asking.adventure().catalog.get())).end_object().take();
}

std::string Generate::reply(const Asking& /*asking*/) const {
    if (!day) return write_generated(generate(*this));
    if (write_generation_options(*this) != write_generation_options({}))
        throw ContentValidationError("the day chooses every other option, so give it alone");
    return write_generated(generate(dungeon_of_the_day(*day)));
}

std::string Import::reply(const Asking& /*asking*/) const { return write_imported(import_map(text, "map", *this)); }

std::string Print::reply(const Asking& asking) const {
    return only("page", players ? players_html(asking.adventure()) : module_html(asking.adventure()));
}

std::string Export::reply(const Asking& asking) const { return only("page", exported_page(page, asking.adventure())); }

std::string answer(const Subject& adventure, std::string_view request, Faults& warnings) {
    const auto question = read_request<Question>(request);
    return std::visit([&](const auto& asked) { return asked.reply({adventure, warnings}); }, question);
}

std::string schema() { return wire::schema<Desk>(); }

}  // namespace tenfoot::desk
