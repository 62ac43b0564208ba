// A party goes down, meets goblins and fights them. Then a bot plays that fight a few hundred times.
#include <iostream>

#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/session.hpp"
#include "tenfoot/sim/simulate.hpp"
#include "tenfoot/text/narrator.hpp"

using namespace tenfoot;

namespace {

std::shared_ptr<const Adventure> cellar() {
    Level level{.number = 1, .width = 2, .height = 1, .entrance = Cell{0, 0}};
    level.edges[edge_key({0, 0}, Direction::east)].kind = EdgeKind::open;
    return make_adventure(
        {.name = "The Cellar", .town = {.name = "Millbrook"}, .dungeons = {{.id = "cellar", .levels = {level}}}});
}

int run() {
    const std::shared_ptr<const Adventure> adventure = cellar();
    Session session(new_game(adventure, ready_party_for(*adventure, 7), 7));
    Narrator narrator(session.game());
    const auto play = [&](const CommandRef& command) {
        const CommandResult result = session.execute(command);
        for (const Rejection& rejection : result.rejections) std::cout << narrator.tell(rejection) << '\n';
        for (const std::string& line : narrator.narrate(session.game(), result.events)) std::cout << line << '\n';
    };

    play(MoveParty{Direction::east});  // Refused, at no cost: the party is still in town.
    play(EnterDungeon{"cellar"});
    play(MoveParty{Direction::east});
    const SpawnMonsters goblins{
        .template_id = "goblin", .count_fixed = 4, .distance_feet = 20, .stance = Reaction::attacks};
    play(goblins);
    while (session.game().mode() == Mode::battle) play(legal_moves(session.game()).commands.front());

    const Tally tally = simulate({.adventure = adventure, .monsters = goblins}, {.runs = 300});
    std::cout << "A party like this one wins " << tally.wins << " times in " << tally.runs << ".\n";
    return tally.wins > 0 && !session.game().encounter ? 0 : 1;
}

}  // namespace

int main() {
    try {
        return run();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
