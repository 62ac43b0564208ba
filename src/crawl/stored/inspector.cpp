#include "crawl/stored/inspector.hpp"

namespace tenfoot::stored {

void Inspector::report(std::string_view field, const char* message) {
    std::string path;
    for (const auto& [list, index] : trail_) path += wire::element_path(list, index) + '.';
    wire::add_under(faults_, "", {{.path = path.append(field), .message = message, .code = "inconsistent"}});
}

Faults Inspector::inspect(Keeping keeping) {
    const bool is_parked = keeping == Keeping::parked;
    expect(keeping != Keeping::played || !game_.party.empty(), "party", "must not be empty");
    expect(!is_parked || (game_.party.empty() && !game_.encounter && !game_.journey && !game_.wilds), "party",
           "a parked adventure has no party, and nothing of the map");
    each("party", game_.party, [&](const Creature& member) {
        expect(member.character_class != nullptr, "character_class", "a member needs a class");
        expect(!member.bond, "bond", "a member has none");
        creature(member);
    });
    each("foes", game_.foes, [&](const Creature& foe) { creature(foe); });
    company();
    each("bank", game_.bank, [&](const Account& account) { goods("goods.items", account.goods); });
    each("lairs", game_.lairs, [&](const Lair& survivors) { lair(survivors); });
    each("effects", game_.effects, [&](const Effect& entry) { effect(entry); });
    expect(keeping == Keeping::scene || game_.encounter || game_.foes.empty(), "foes",
           "there is no encounter for them to be in");
    if (game_.encounter) encounter(*game_.encounter);
    maps();
    doors();
    sites();
    attempts();
    floors();
    story();
    if (!is_parked) journey();
    return std::move(faults_);
}

Faults inspect(const Game& game, const Adventure& adventure, Keeping keeping) {
    return Inspector(game, adventure).inspect(keeping);
}

}  // namespace tenfoot::stored
