#include "tenfoot/host/setup.hpp"

#include "tenfoot/core/party_document.hpp"
#include "tenfoot/core/ready_party.hpp"
#include "tenfoot/crawl/interpreter.hpp"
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

Session start_anew(const Source& source, const Setup& setup, Faults& warnings) {
    if (!setup.seed) throw ContentValidationError("a new game needs a seed");
    const std::shared_ptr<const Adventure> adventure =
        read_source(source, warnings, [](const auto& json, auto& context) { return read_adventure(json, context); });
    const Ruleset rules = setup.rules ? read_source(*setup.rules, warnings, read_ruleset) : Ruleset();
    if (!setup.party) return Session(new_game(adventure, ready_party_for(*adventure, *setup.seed), *setup.seed, rules));
    LoadedParty party = read_source(*setup.party, warnings, [&](const auto& json, auto& context) {
        return read_party(json, adventure->catalog, context);
    });
    return Session(new_game(adventure, std::move(party.members), *setup.seed, rules, std::move(party.catalog)));
}

Session resume(const Source& source, const Setup& setup, Faults& warnings) {
    if (setup.party || setup.rules || setup.seed) {
        throw ContentValidationError(Faults{{.message = "a save has its own party, rules and seed",
                                             .suggestion = "leave them out, or start from an adventure",
                                             .file = source.name}});
    }
    return read_source(source, warnings, read_save);
}

}  // namespace

Session open_session(const Source& adventure_or_save, const Setup& setup, Faults& warnings) {
    Session session = (is_save(adventure_or_save.json) ? resume : start_anew)(adventure_or_save, setup, warnings);
    add_interpreter(session);
    return session;
}

}  // namespace tenfoot
