#pragma once

#include "host/bundled.hpp"
#include "support/documents.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/guide/guide.hpp"
#include "tenfoot/protocol/commands.hpp"

namespace tenfoot::test {

using guide::Choice;
using guide::Errand;
using guide::Menu;
using guide::Stop;
using guide::Task;

inline std::string text_of(const guide::Page& page) {
    std::string text;
    for (const guide::Passage& passage : page) text += passage.text() + '\n';
    return text;
}

/// A game with a guide. Its party is a fighter, a cleric, a thief and a magic-user of level 3.
struct Guided {
    explicit Guided(const wire::Json& adventure = parse_source(bundled_adventure(), "").json, Seed seed = 1)
        : session(open_game(adventure, seed)) {}
    explicit Guided(BattleStyle style, Seed seed = 1, const Id& mages_spell = "sleep")
        : session([&] {
              Game game = open_game(parse_source(bundled_adventure(), "").json, seed).game();
              game.rules = with_battle(game.rules, style);
              game.party().back().sheet.edit().memorized = {{game.catalog->spell(mages_spell)}};
              return game;
          }()) {}

    /// Each step is a choice's id, or some words of its label.
    Choice find(std::initializer_list<std::string> path) const {
        Menu menu = guide.choices();
        Choice found;
        for (const std::string& step : path) {
            if (!found.id.empty()) menu = found.open();
            const Choice* next = find_by_id(menu.choices, step);
            if (!next) next = first_where(menu.choices, [&](const Choice& one) { return mentions(one.label, step); });
            if (!next) throw std::logic_error("there is no choice " + step);
            found = *next;
        }
        return found;
    }

    /// The news.
    std::string choose(std::initializer_list<std::string> path) { return text_of(guide.choose(find(path)).news); }
    void rule(std::string_view command) { play(session, command); }
    /// Sets out, and opens a battle in the first room.
    void fight(const Id& monster, int count, int feet) {
        guide.run({Task::set_out});
        guide.send(SpawnMonsters{monster, {}, count, feet, Reaction::indifferent, true, true});
        guide.send(EngageBattle{});
    }

    Session session;
    const PlayerView view{session.game()};
    Narrator narrator{session.game()};
    guide::Guide guide{session, narrator};
};

inline const Id fighter = "character-0001", cleric = "character-0002", thief = "character-0003",
                mage = "character-0004";

}  // namespace tenfoot::test
