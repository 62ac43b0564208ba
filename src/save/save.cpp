#include "tenfoot/save/save.hpp"

#include "base/suggest.hpp"
#include "save/stored.hpp"
#include "tenfoot/adventure/campaign.hpp"
#include "tenfoot/base/version.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/document.hpp"

namespace tenfoot {
namespace {

/// Opens the envelope and the payload, and writes what saves and snapshots share.
wire::Writer begin_document(std::string_view kind, const Session& session) {
    const Game& game = session.game();
    wire::Writer out;
    out.begin_object().key("kind").string(kind).key("schema_version").integer(schema_version);
    out.key("engine").string(engine_name).key("engine_version").string(engine_version).key("payload").begin_object();
    out.key("state").raw(write_state(game)).key("listener_state").begin_object();
    for (const auto& [key, state] : session.listener_state()) {
        if (!state.items.empty()) out.key(key.view()).json(state);
    }
    out.end_object().key("party_content").begin_array();
    // In a campaign each state has its own.
    if (!game.adventure->campaign) write_packs(out, game.catalog.get(), game.adventure->catalog.get());
    out.end_array();
    if (const std::string notes = wire::write(session.notebook()); notes != "{}") out.key("notebook").raw(notes);
    return out;
}

Session read_game(const Part& payload, std::shared_ptr<const Adventure> adventure) {
    Game content;
    content.adventure = std::move(adventure);
    content.catalog = read_packs(payload["party_content"], content.adventure->catalog);
    const Part state = payload.need("state");
    Session session(read_state(state.json, content, state.here()));
    read_listener_state(payload["listener_state"], session);
    session.notebook() = payload["notebook"].read<Notebook>();
    return session;
}

/// Enough to notice that a snapshot is being opened on the wrong adventure, and the same in every version.
std::string outline_of(const Adventure& adventure) {
    if (const Campaign* campaign = adventure.campaign)
        return campaign->name.str() + '/' + std::to_string(campaign->adventures.size());
    std::string outline = adventure.name.str();
    for (const std::size_t count : {adventure.levels.size(), adventure.areas.size(), adventure.features.size(),
                                    adventure.doors.size(), adventure.quests.size()}) {
        outline += "/" + std::to_string(count);
    }
    return outline;
}

/// With the payload still open.
wire::Writer begin_save(const Session& session) {
    const Adventure& adventure = *session.game().adventure;
    wire::Writer out = begin_document("save", session);
    if (const Text policies = session.policies().describe(); !policies.empty()) out.member("policies", policies);
    if (adventure.campaign) return std::move(out.key("campaign").raw(adventure.campaign->document));
    write_packs(out.key("base_content").begin_array(), adventure.base_catalog.get(), nullptr);
    out.end_array().key("adventure").raw(write_adventure_payload(adventure));
    return out;
}

std::string written_with(const Session& session, const SaveOptions& options) {
    wire::Writer out = begin_save(session);
    if (options.history && session.history()) write_history(out.key("history"), *session.history(), options.events);
    return out.end_object().end_object().take();
}

/// Every value but the first of a document follows one of these characters.
bool can_be_read(std::string_view document) {
    if (document.size() < limits::document_values) return true;
    const int values = count_where(document, [](char mark) { return mark == ',' || mark == '[' || mark == '{'; });
    return document.size() < limits::document_bytes && static_cast<std::size_t>(values) < limits::document_values;
}

std::shared_ptr<const Adventure> read_content(const Part& payload) {
    if (const Part campaign = payload["campaign"]; !campaign.absent())
        return read_campaign(campaign.json, campaign.here(), Strictness::imported);
    std::shared_ptr<const Catalog> base = read_packs(payload["base_content"], Catalog::standard());
    const Part adventure = payload.need("adventure");
    return read_adventure_payload(adventure.json, wire::bare_schema_version, adventure.here(), Strictness::imported,
                                  std::move(base));
}

Session read_native(const OpenedSave& save) {
    const Part& payload = save.payload;
    payload.expect_only({{"state", "listener_state", "notebook", "policies", "base_content", "adventure", "campaign",
                          "party_content", "history", "logged"}});
    Session session = read_game(payload, read_content(payload));
    if (const Text policies = payload["policies"].read<Text>(); !policies.empty()) {
        const bool ruled = policies.view().find(Policies::house_rule_key) != std::string_view::npos;
        payload.warn("policies", std::string("the game had the ") + (ruled ? "house rule and any " : "") +
                                     "action policies " + quote(policies.view()) + ", which are not restored");
    }
    if (const Part history = payload["history"]; !history.absent()) {
        session.history() = read_history(history, session.game(), save.engine_version.view() == engine_version);
    }
    return session;
}

}  // namespace

void write_packs(wire::Writer& out, const Catalog* top, const Catalog* base) {
    if (top == base || !top->base()) return;
    write_packs(out, top->base(), base);
    if (!top->pack().empty()) out.value(top->pack());
}

std::shared_ptr<const Catalog> read_packs(const Part& list, std::shared_ptr<const Catalog> catalog) {
    for (const Part& pack : list.elements()) {
        Faults faults;
        catalog = Catalog::extend(std::move(catalog), pack.read<Pack>(), faults);
        pack.require(std::move(faults));
    }
    return catalog;
}

std::string write_save(const Session& session, const SaveOptions& options) {
    std::string document = written_with(session, options);
    if (!can_be_read(document)) document = written_with(session, {.history = options.history, .events = 0});
    if (!can_be_read(document)) document = written_with(session, {.history = false});
    if (!can_be_read(document))
        throw LimitError("the game is past the limit of 64 MB for a save, even without its logs");
    return document;
}

Instalment write_instalment(const Session& session, const std::optional<Logged>& before) {
    const History& history = session.history().value();
    if (before && (before->commands > history.commands.size() || before->events > history.events.size()))
        throw ContentValidationError(Faults{{.path = "before", .message = "the game's logs are not that long"}});
    constexpr std::size_t short_log = 300;
    if (!before && !history.imported && history.commands.size() + history.events.size() < short_log)
        return {write_save(session)};
    Instalment instalment{.logged = Logged{history.commands.size(), history.events.size()}};
    instalment.save = begin_save(session).member("logged", *instalment.logged).end_object().end_object().take();
    instalment.log = log_entry(history, before);
    return instalment;
}

std::string write_snapshot(const Session& session) {
    wire::Writer out = begin_document("snapshot", session);
    return out.key("played_on").string(outline_of(*session.game().adventure)).end_object().end_object().take();
}

Session read_snapshot(const wire::Json& document, std::shared_ptr<const Adventure> adventure,
                      wire::ReadContext& context) {
    const wire::Document opened = wire::open_document(document, "snapshot", context, schema_version);
    const Part payload{*opened.payload, context.path, context};
    payload.expect_only({{"state", "listener_state", "notebook", "party_content", "played_on"}});
    if (payload.need("played_on").read<Text>().view() != outline_of(*adventure)) {
        payload.require({{.path = "played_on", .message = "this snapshot is of another adventure"}});
    }
    return read_game(payload, std::move(adventure));
}

bool is_save(const wire::Json& document) {
    return equal_ignoring_case(document["kind"].text.view(), "save") || document.find("master_seed") ||
           ((document.find("state") || document.find("run")) &&
            (document.find("adventure") || document.find("campaign")));
}

OpenedSave open_save(const wire::Json& document, wire::ReadContext& context) {
    const bool signed_as_ours = equal_ignoring_case(document["engine"].text.view(), engine_name);
    const wire::Document opened =
        wire::open_document(document, "save", context, signed_as_ours ? schema_version : wire::shared_schema_version);
    const bool bare = opened.payload == &document;
    const bool native = signed_as_ours || opened.payload->find("state");
    const int schema = bare && document.find("run") ? wire::shared_schema_version : opened.schema_version;
    return {{*opened.payload, context.path, context}, schema, native, document["engine_version"].text};
}

Session read_save(const wire::Json& document, wire::ReadContext& context) {
    const OpenedSave save = open_save(document, context);
    return save.native ? read_native(save) : import_osrlib_save(save.payload, save.schema);
}

}  // namespace tenfoot
