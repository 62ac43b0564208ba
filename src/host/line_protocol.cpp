#include "tenfoot/host/line_protocol.hpp"

#include "base/byte_order_mark.hpp"
#include "base/suggest.hpp"
#include "guide/notes.hpp"
#include "guide/pictures.hpp"
#include "host/referee/referee.hpp"
#include "host/veterans.hpp"
#include "protocol/other_names.hpp"
#include "tenfoot/analysis/import.hpp"
#include "tenfoot/base/version.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/previews.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/campaign.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

struct UnknownCommandError : Error {
    using Error::Error;
};
struct ForbiddenError : Error {
    using Error::Error;
};

constexpr int most_choices = 5'000;

TF_ENUM(Question, view, legal, choices, opening, pictures, check, wares, save, instalment, veterans, about, recap,
        rooms, room, preview_tactical_declaration, preview_tactical_turn, preview_tactical_area);

struct Query {
    TF_RECORD(Query, "A request that changes nothing.");
    TF_FIELD(Question, query, "What is asked.");
    TF_DEFAULTED(Visibility, visibility, "Whose view.") = Visibility::player;
    TF_DEFAULTED(wire::Json, command, "The command to check.");
    TF_DEFAULTED(std::vector<std::string>, path, "The ids of the choices that lead to the menu that is wanted.");
    TF_DEFAULTED(int, depth, "How many levels of menus to give.", .min = 1) = limits::nesting;
    TF_DEFAULTED(std::vector<Text>, kinds, "Only these types of command are wanted of the legal list.");
    TF_FIELD(std::optional<Tile>, aim, "A square of the grid, for a menu that aims.", .min = -Tile::farthest,
             .max = Tile::farthest);
    TF_DEFAULTED(Id, character_id, "Whose turn is previewed.");
    TF_FIELD(std::optional<TacticalAction>, action, "Whose area is previewed.");
    TF_DEFAULTED(bool, history, "Whether a save has the logs.") = true;
    TF_FIELD(std::optional<std::int64_t>, events, "How many of the latest events it has.", .min = 0);
    TF_FIELD(std::optional<Logged>, before, "The `logged` of the last instalment that was kept.");
    TF_DEFAULTED(Id, area, "The room that is wanted, if not the party's.");
};

struct Undo {
    TF_RECORD(Undo, "Takes back commands, with all that they set off.");
    TF_FIELD(int, undo, "How many.", .min = 1) = 1;
};

TF_ENUM(CampaignCall, add_adventure, place_adventure);

struct CampaignChange {
    TF_RECORD(CampaignChange, "A change to the list of a campaign's adventures.");
    TF_FIELD(CampaignCall, campaign, "Which.");
    TF_DEFAULTED(Id, key, "What the campaign calls the adventure.");
    TF_DEFAULTED(wire::Json, adventure, "A document, or the text of one.");
    TF_DEFAULTED(wire::Json, placement, "Where it lies on the map.");
};

std::string error_reply(std::string_view kind, const Error& error) {
    std::string message;
    bool first = true;
    for (Fault fault : error.faults()) {
        if (!std::exchange(first, false)) message += "; ";
        // A request is one line, so only text that is not JSON needs a position.
        if (fault.line > 0 && fault.code == "malformed") message += "column " + std::to_string(fault.column) + ": ";
        fault.line = 0;
        message += to_string(fault);
    }
    wire::Writer out;
    out.begin_object().key("error").begin_object().key("kind").string(kind).key("message").string(message);
    return out.end_object().end_object().take();
}

void require_referee(Seat seat, const std::string& what) {
    if (seat != Seat::referee) throw ForbiddenError(what + " is the referee's, and this is the player's seat");
}

std::string about() {
    wire::Writer out;
    out.begin_object().key("engine").string(engine_name).key("engine_version").string(engine_version);
    return out.key("schema_version").integer(schema_version).end_object().take();
}

std::string instalment_reply(const Session& session, const std::optional<Logged>& before) {
    const std::optional<History>& history = session.history();
    if (!history) throw ContentValidationError("this game keeps no logs, so ask for a save");

    const Instalment next = write_instalment(session, before);
    wire::Writer out;
    return out.begin_object()
        .member("save", next.save)
        .member("log", next.log)
        .member("logged", next.logged)
        .end_object()
        .take();
}

bool is_blank_line(std::string_view line) {
    line = without_byte_order_mark(line);
    const std::size_t first = line.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return true;
    return line.substr(first).starts_with("//") && line.find('\n', first) >= line.size() - 1;
}

}  // namespace

LineProtocol::LineProtocol(Session session, const Phrasebook* phrases)
    : session_(std::move(session)), phrases_(phrases) {
    if (phrases) narrator_.emplace(session_.game(), *phrases);
}

std::string LineProtocol::answer(std::string_view request, Seat seat) {
    context_ = {};
    try {
        if (request.size() > limits::request_bytes) throw LimitError("past the limit of 1 MB for a request");
        return is_blank_line(request) ? "" : dispatch(wire::parse(request), seat);
    } catch (const MalformedError& error) {
        return error_reply("malformed", error);
    } catch (const LimitError& error) {
        return error_reply("limit", error);
    } catch (const UnknownCommandError& error) {
        return error_reply("unknown_command", error);
    } catch (const ForbiddenError& error) {
        return error_reply("forbidden", error);
    } catch (const Error& error) {
        return error_reply("content_validation", error);
    }
}

template <class Use>
auto LineProtocol::guided(Use use) {
    std::optional<Narrator> passing;
    guide::Guide guide(session_, narrator_ ? *narrator_ : passing.emplace(session_.game()));
    return use(guide);
}

template <class Preview>
std::string LineProtocol::previewed(const Checked<Preview>& preview, Seat seat) const {
    wire::Writer out = verdict(preview.rejections(), nullptr, seat);
    if (preview) out.member("preview", *preview);
    return out.end_object().take();
}

std::string LineProtocol::dispatch(const wire::Json& request, Seat seat) {
    if (!request.find("command_type")) {
        if (request.find("query")) return query(request, seat);
        if (request.find("errand"))
            return run_errand(request["errand"].is_object() ? request["errand"] : request, seat);
        if (request.find("campaign")) return change_campaign(request, seat);
        if (request.find("undo")) return take_back(request, seat);
        throw MalformedError("expected an object with a command_type, a query or an errand");
    }
    const Command command = read_command(request, seat);
    if (narrator_) return told(guide::Guide(session_, *narrator_).send(command), seat);
    const CommandResult result = execute(command);
    return verdict(result.rejections, &result.events, seat).end_object().take();
}

std::string LineProtocol::run_errand(const wire::Json& request, Seat seat) {
    if (guide::Task known{}; request["errand"].is_string()) {
        wire::ReadContext trial{.path = "errand"};
        if (!wire::read_into(known, request["errand"], trial)) throw UnknownCommandError(std::move(trial.errors));
    }
    const auto errand = wire::read<guide::Errand>(request, context_);
    const std::optional<History>& history = session_.history();
    const std::size_t logged = history ? history->commands.size() : 0;
    const guide::Report report = guided([&](guide::Guide& guide) { return guide.run(errand); });
    if (!history) return told(report, seat);
    const auto is_its_own = [](const LoggedCommand& one) { return one.command.source().empty(); };
    return told(report, seat, count_where(std::span(history->commands).subspan(logged), is_its_own));
}

std::string LineProtocol::take_back(const wire::Json& request, Seat seat) {
    require_referee(seat, "undo");
    Narrator narrator = new_narrator();
    const std::vector<Command> undone = undo(session_, wire::read<Undo>(request, context_).undo, narrator);
    if (narrator_) narrator_ = std::move(narrator);
    wire::Writer out = verdict({}, nullptr, seat);
    out.key("undone").begin_array();
    for (const Command& command : undone) write(out, command);
    return out.end_array().end_object().take();
}

std::string LineProtocol::change_campaign(const wire::Json& request, Seat seat) {
    require_referee(seat, "a campaign's list of adventures");
    const auto change = wire::read<CampaignChange>(request, context_);
    if (change.campaign == CampaignCall::place_adventure) {
        place_adventure(session_, change.key, change.placement, context_);
    } else {
        const wire::Json& given = change.adventure;
        context_.file = "adventure";
        add_adventure(session_, given.is_string() ? read_document(given.text.view(), context_.file) : given, change.key,
                      change.placement, context_);
    }
    if (narrator_) narrator_->observe(session_.game());
    return verdict({}, nullptr, seat).end_object().take();
}

CommandResult LineProtocol::execute(const CommandRef& command) {
    CommandResult result = guide::execute_and_note(session_, command);
    if (narrator_) narrator_->observe(session_.game(), result.events);
    return result;
}

std::string LineProtocol::query(const wire::Json& request, Seat seat) {
    if (Question known{}; request["query"].is_string()) {
        wire::ReadContext trial{.path = "query"};
        if (!wire::read_into(known, request["query"], trial)) throw UnknownCommandError(std::move(trial.errors));
    }
    const auto asked = wire::read<Query>(request, context_);
    switch (asked.query) {
        case Question::view:
            if (asked.visibility == Visibility::player) return player_view_json(session_.game());
            require_referee(seat, "that view");
            return referee_view_json(session_.game());
        case Question::legal:
            return legal_json(session_.game(), asked.kinds.empty() ? CommandKinds() : CommandKinds::named(asked.kinds));
        case Question::choices: {
            std::optional<guide::Menu> menu;
            guided([&](const guide::Guide& guide) {
                if ((menu = guide.choices(asked.path))) unfold(*menu, asked.depth, most_choices);
                if (const auto aimed = menu && asked.aim ? guide.aimed(*menu, *asked.aim) : std::nullopt)
                    menu->spots = {*aimed};
            });
            if (!menu) throw ContentValidationError(Faults{{.path = "path", .message = "there is no such menu now"}});
            return wire::write(*menu);
        }
        case Question::opening:
            return R"({"news":)" + wire::write(guided([](const guide::Guide& guide) { return guide.opening(); })) + '}';
        case Question::pictures: return R"({"pictures":)" + wire::write(guide::pictures()) + '}';
        case Question::check: {
            context_.path = "command";
            const Command command = read_command(asked.command, seat);
            wire::Writer out = verdict(session_.check(command), nullptr, seat);
            if (needs_referee(session_.game(), command)) out.key("needs_referee").boolean(true);
            return out.end_object().take();
        }
        case Question::wares: return R"({"wares":)" + wares_json(session_.game()) + '}';
        case Question::save:
            require_referee(seat, "a save holds the seed, so it");
            return write_save(session_, {asked.history, static_cast<std::size_t>(asked.events.value_or(-1))});
        case Question::instalment:
            require_referee(seat, "a save holds the seed, so it");
            return instalment_reply(session_, asked.before);
        case Question::veterans:
            require_referee(seat, "a party's document says what its items truly are, so it");
            return write_veterans(session_.game());
        case Question::preview_tactical_declaration:
            return previewed(preview_tactical_declaration(session_.game()), seat);
        case Question::preview_tactical_turn:
            return previewed(preview_tactical_turn(session_.game(), asked.character_id), seat);
        case Question::preview_tactical_area:
            if (!asked.action)
                throw ContentValidationError(
                    Faults{{.path = "action", .message = "this query needs it", .code = "missing"}});
            return previewed(preview_tactical_area(session_.game(), *asked.action), seat);
        case Question::recap: return recap_json(session_, narrator_.value_or(new_narrator()), seat);
        case Question::rooms:
        case Question::room:
            require_referee(seat, "the key");
            return asked.query == Question::room ? room_json(session_.game(), asked.area) : rooms_json(session_.game());
        case Question::about: break;
    }
    return about();
}

Command LineProtocol::read_command(const wire::Json& json, Seat seat) {
    const std::string_view type = json["command_type"].text.view();
    const CommandEntry* entry = find_command(type);
    if (entry && entry->kind->seat == Seat::referee) require_referee(seat, std::string(entry->kind->command_type));
    const std::optional<wire::Json> spelt = entry ? spell_out(json, entry->kind->tag, session_.game()) : std::nullopt;
    if (std::optional<Command> command = parse_command(spelt ? *spelt : json, context_)) {
        // It may have come by another name.
        if (command->kind().seat == Seat::referee) require_referee(seat, std::string(type));
        return std::move(*command);
    }

    NearestName nearest(type);
    for (const CommandEntry& known : command_registry()) nearest.offer(known.kind->command_type);
    throw UnknownCommandError(Faults{{.path = wire::member_path(context_.path, "command_type"),
                                      .message = "unknown command " + quote(type),
                                      .suggestion = nearest.suggestion()}});
}

template <class Message>
void LineProtocol::write_told(wire::Writer& out, const Message& message) const {
    if (!narrator_) return write(out, message);
    wire::Json json = wire::parse(to_json(message));
    json.set("line", wire::Json::string(narrator_->tell(json)));
    out.json(json);
}

std::string LineProtocol::told(const guide::Report& report, Seat seat, std::optional<int> sent) const {
    wire::Writer out = verdict(report.rejections, &report.events, seat);
    if (report.stopped) out.member("stopped", *report.stopped);
    if (sent) out.member("sent", *sent);
    return out.member("news", report.news).end_object().take();
}

wire::Writer LineProtocol::verdict(const Rejections& rejections, const Events* events, Seat seat) const {
    wire::Writer out;
    out.begin_object().key("accepted").boolean(rejections.empty()).key("rejections").begin_array();
    for (const Rejection& rejection : rejections) write_told(out, rejection);
    out.end_array();
    if (events) {
        out.key("events").begin_array();
        for (const Event& event : *events) {
            if (seat == Seat::referee || event.visibility() == Visibility::player) write_told(out, event);
        }
        out.end_array();
    }
    if (!warnings().empty()) {
        out.key("warnings").begin_array();
        for (Fault warning : warnings()) {
            warning.line = 0;
            out.string(to_string(warning));
        }
        out.end_array();
    }
    return out;
}

}  // namespace tenfoot
