#include "tenfoot.h"

#include "base/suggest.hpp"
#include "calls.hpp"
#include "host/desk/desk.hpp"
#include "host/schemas.hpp"
#include "tenfoot/analysis/check.hpp"
#include "tenfoot/base/version.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/host/line_protocol.hpp"
#include "tenfoot/host/setup.hpp"
#include "tenfoot/save/save.hpp"

using namespace tenfoot;
using namespace tenfoot::c;

struct tenfoot_game {
    std::shared_ptr<const Phrasebook> phrases;  // Null for English.
    LineProtocol protocol;
};

namespace {

std::optional<Source> source_if_given(const char* text, const char* name) {
    return text ? std::optional(parse_source(text, name)) : std::nullopt;
}

tenfoot_game* new_handle(Session session) {
    return new tenfoot_game{nullptr, LineProtocol(std::move(session), &Phrasebook::english())};
}

/// It speaks the same language as the game that it came from.
tenfoot_game* new_handle_like(const tenfoot_game& game, Session session) {
    return new tenfoot_game{
        game.phrases, LineProtocol(std::move(session), game.phrases ? game.phrases.get() : &Phrasebook::english())};
}

}  // namespace

const char* tenfoot_version() {
    static const std::array<char, 16> version = [] {
        std::array<char, 16> text{};
        engine_version.copy(text.data(), text.size() - 1);
        return text;
    }();
    return version.data();
}

const char* tenfoot_last_error() { return last_error().c_str(); }

void tenfoot_string_free(char* string) { std::free(string); }

tenfoot_status tenfoot_schema(const char* subject, char** schema) {
    return make_into(schema,
                     [&](Faults&) { return new_string(json_schema(schema_named(needed(subject, "subject")))); });
}

tenfoot_status tenfoot_check(const char* document, char** findings) {
    return make_into(findings, [&](Faults&) {
        return new_string(check_json(check_document(needed(document, "document"), "adventure")));
    });
}

tenfoot_status tenfoot_adventure_load(const char* document, tenfoot_adventure** adventure) {
    return make_into(adventure, [&](Faults& warnings) {
        return new tenfoot_adventure{open_adventure(parse_source(needed(document, "document"), "adventure"), warnings)};
    });
}

void tenfoot_adventure_free(tenfoot_adventure* adventure) { delete adventure; }

tenfoot_status tenfoot_ask(const tenfoot_adventure* adventure, const char* question, char** reply) {
    return make_into(reply, [&](Faults& warnings) {
        return new_string(
            desk::answer(adventure ? adventure->adventure : nullptr, needed(question, "question"), warnings));
    });
}

tenfoot_status tenfoot_game_new(const tenfoot_adventure* adventure, const char* party, const char* rules,
                                const char* seed, tenfoot_game** game) {
    return make_into(game, [&](Faults& warnings) {
        const Setup setup{source_if_given(party, "party"), source_if_given(rules, "rules"),
                          read_seed(needed(seed, "seed"))};
        return new_handle(open_session(needed(adventure, "adventure")->adventure, setup, warnings));
    });
}

tenfoot_status tenfoot_game_load(const char* save, tenfoot_game** game) { return tenfoot_game_resume(save, "", game); }

tenfoot_status tenfoot_game_resume(const char* save, const char* log, tenfoot_game** game) {
    return make_into(game, [&](Faults& warnings) {
        Source source = parse_source(needed(save, "save"), "save");
        attach_log(source.json, needed(log, "log"));
        return new_handle(resume_session(source, warnings));
    });
}

tenfoot_status tenfoot_game_copy(const tenfoot_game* game, tenfoot_game** copy) {
    return make_into(copy, [&](Faults&) { return new tenfoot_game(*needed(game, "game")); });
}

tenfoot_status tenfoot_game_fork(const tenfoot_game* game, const char* seed, tenfoot_game** fork) {
    return make_into(fork, [&](Faults&) {
        Session forked = needed(game, "game")->protocol.session().fork(read_seed(needed(seed, "seed")));
        return new_handle_like(*game, std::move(forked));
    });
}

tenfoot_status tenfoot_game_sample(const tenfoot_game* game, const char* seed, tenfoot_game** sample) {
    return make_into(sample, [&](Faults&) {
        const Session& real = needed(game, "game")->protocol.session();
        Session drawn = sample_battle(PlayerView(real.game()), read_seed(needed(seed, "seed")));
        drawn.policies().house_rule = real.policies().house_rule;
        return new_handle_like(*game, std::move(drawn));
    });
}

void tenfoot_game_free(tenfoot_game* game) { delete game; }

tenfoot_status tenfoot_game_set_house_rule(tenfoot_game* game, const char* name, tenfoot_house_rule rule,
                                           void* context) {
    return guarded([&](Faults&) {
        needed(game, "game")->protocol.session().policies().house_rule = house_rule_of(name, rule, context);
    });
}

tenfoot_status tenfoot_game_request(tenfoot_game* game, const char* request, unsigned flags, char** reply) {
    return make_into(reply, [&](Faults&) {
        const Seat seat = (flags & TENFOOT_REFEREE) != 0 ? Seat::referee : Seat::player;
        return new_string(needed(game, "game")->protocol.answer(needed(request, "request"), seat));
    });
}

tenfoot_status tenfoot_game_save(const tenfoot_game* game, int with_history, char** save) {
    return make_into(save, [&](Faults&) {
        return new_string(write_save(needed(game, "game")->protocol.session(), {.history = with_history != 0}));
    });
}

tenfoot_status tenfoot_game_translate(tenfoot_game* game, const char* phrases) {
    return guarded([&](Faults& warnings) {
        auto book =
            std::make_shared<Phrasebook>(needed(game, "game")->phrases ? *game->phrases : Phrasebook::english());
        wire::ReadContext context{.file = "phrases"};
        book->overlay(wire::parse(needed(phrases, "phrases"), context.file), context);
        warnings = std::move(context.warnings);
        game->protocol = LineProtocol(game->protocol.session(), book.get());
        game->phrases = std::move(book);
    });
}
