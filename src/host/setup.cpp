#include "tenfoot/host/setup.hpp"

#include "analysis/lines/character.hpp"
#include "base/suggest.hpp"
#include "host/bundled.hpp"
#include "tenfoot/analysis/import.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/core/ready_party.hpp"
#include "tenfoot/save/campaign.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot {
namespace {

template <class Read>
auto read_source(const Source& source, Faults& warnings, Read read) {
    wire::ReadContext context{.file = source.name};
    auto result = read(source.json, context);
    warnings.insert(warnings.end(), context.warnings.begin(), context.warnings.end());
    return result;
}

Game new_game_of(const std::shared_ptr<const Adventure>& adventure, const Setup& setup, Faults& warnings) {
    if (!setup.seed) throw ContentValidationError("a new game needs a seed");
    const Ruleset rules = rules_for(*adventure, setup, warnings);
    if (!setup.party) return new_game(adventure, ready_party_for(*adventure, *setup.seed), *setup.seed, rules);
    LoadedParty party = open_party(*setup.party, adventure->catalog, *setup.seed, warnings);
    Game game = new_game(adventure, std::move(party.members), *setup.seed, rules, std::move(party.catalog));
    if (!is_party_state(setup.party->json)) return game;
    return read_source(*setup.party, warnings, [&](const auto& json, auto& context) {
        carry_over(game, json, context);
        return std::move(game);
    });
}

}  // namespace

Ruleset rules_for(const Adventure& adventure, const Setup& setup, Faults& warnings) {
    Ruleset rules = usual_rules(adventure);
    if (setup.rules) {
        rules = read_source(*setup.rules, warnings, [&](const wire::Json& flags, wire::ReadContext& context) {
            return read_ruleset(flags, context, rules);
        });
    }
    return setup.battle ? with_battle(rules, *setup.battle) : rules;
}

LoadedParty open_party(const Source& source, std::shared_ptr<const Catalog> catalog, Seed seed, Faults& warnings) {
    return read_source(source, warnings, [&](const wire::Json& json, wire::ReadContext& context) {
        if (!json.is_string()) return read_party(json, catalog, context);
        return read_party(lines::read_party_lines(json.text.view(), source.name, *catalog, seed), catalog, context);
    });
}

std::string_view bundled_adventure() { return bundled_file(bundled_names.front()); }

std::string_view bundled_adventure(std::string_view name) {
    return contains(bundled_names, name) ? bundled_file(name) : "";
}

wire::Json fetch_bundled(const std::string& name) {
    const std::string_view text = bundled_file(name);
    return text.empty() ? wire::Json::string(name) : read_document(text, name);
}

bool is_under_way(const wire::Json& document) { return is_save(document) || is_played_campaign(document); }

Source parse_source(std::string_view text, std::string name, const Fetch& fetch) {
    if (lines::is_party_lines(text)) return {wire::Json::string(text), std::move(name)};
    Source source{read_document(text, name), std::move(name)};
    include_named_files(source.json, fetch ? fetch : fetch_bundled);
    return source;
}

std::shared_ptr<const Adventure> open_adventure(const Source& source, Faults& warnings, Strictness strictness) {
    if (is_played_campaign(source.json)) {
        warnings.push_back({.message = "its party and what that has done are left out, and the campaign starts afresh",
                            .suggestion = "open it as a save to go on with them",
                            .file = source.name});
    }
    return read_source(source, warnings, [&](const auto& json, auto& context) {
        return is_campaign(json) ? read_campaign(json, context, strictness)
                                 : read_adventure(json, context, nullptr, strictness);
    });
}

Session open_session(const std::shared_ptr<const Adventure>& adventure, const Setup& setup, Faults& warnings) {
    return Session(new_game_of(adventure, setup, warnings));
}

Session resume_session(const Source& save, Faults& warnings, std::optional<Seed> seed) {
    return read_source(save, warnings, [&](const wire::Json& json, wire::ReadContext& context) {
        if (!is_played_campaign(json)) return read_save(json, context);
        return read_played_campaign(json, seed ? *seed : Seed{Text(wire::to_string(json)).hash()}, context);
    });
}

Session open_session(const Source& adventure_or_save, const Setup& setup, Faults& warnings) {
    if (!is_under_way(adventure_or_save.json))
        return open_session(open_adventure(adventure_or_save, warnings), setup, warnings);
    if (!is_save(adventure_or_save.json)) {
        if (!setup.party && !setup.rules && !setup.battle)
            return resume_session(adventure_or_save, warnings, setup.seed);
        throw ContentValidationError(Faults{{.message = "this campaign has its own party and rules",
                                             .suggestion = "leave them out",
                                             .file = adventure_or_save.name}});
    }
    if (setup.party || setup.rules || setup.seed || setup.battle) {
        throw ContentValidationError(Faults{{.message = "a save has its own party, rules and seed",
                                             .suggestion = "leave them out, or start from an adventure",
                                             .file = adventure_or_save.name}});
    }
    return resume_session(adventure_or_save, warnings);
}

Seed read_seed(std::string_view digits) {
    if (const std::optional<Seed> seed = parse_seed(digits)) return *seed;
    throw ContentValidationError("a seed is a whole number from 0 to 2^128 - 1, not " + quote(digits));
}

}  // namespace tenfoot
