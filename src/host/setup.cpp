#include "tenfoot/host/setup.hpp"

#include "analysis/lines/character.hpp"
#include "base/suggest.hpp"
#include "tenfoot/analysis/import.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/core/ready_party.hpp"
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
    const Ruleset rules = setup.rules ? read_source(*setup.rules, warnings, read_ruleset) : Ruleset();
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

LoadedParty open_party(const Source& source, std::shared_ptr<const Catalog> catalog, Seed seed, Faults& warnings) {
    return read_source(source, warnings, [&](const wire::Json& json, wire::ReadContext& context) {
        if (!json.is_string()) return read_party(json, catalog, context);
        return read_party(lines::read_party_lines(json.text.view(), source.name, *catalog, seed), catalog, context);
    });
}

Source parse_source(std::string_view text, std::string name) {
    if (lines::is_party_lines(text)) return {wire::Json::string(text), std::move(name)};
    return {read_document(text, name), std::move(name)};
}

std::shared_ptr<const Adventure> open_adventure(const Source& source, Faults& warnings, Strictness strictness) {
    return read_source(source, warnings, [&](const auto& json, auto& context) {
        return read_adventure(json, context, nullptr, strictness);
    });
}

Session open_session(const std::shared_ptr<const Adventure>& adventure, const Setup& setup, Faults& warnings) {
    return Session(new_game_of(adventure, setup, warnings));
}

Session resume_session(const Source& save, Faults& warnings) { return read_source(save, warnings, read_save); }

Session open_session(const Source& adventure_or_save, const Setup& setup, Faults& warnings) {
    if (!is_save(adventure_or_save.json))
        return open_session(open_adventure(adventure_or_save, warnings), setup, warnings);
    if (setup.party || setup.rules || setup.seed) {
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
