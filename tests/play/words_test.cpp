#include "play/world.hpp"
#include "support/round_trip.hpp"

namespace tenfoot::test {
namespace {

/// Words that would mean something else if the writer did not quote them, or broke a line before them.
Text awkward_text(Chance& chance) {
    std::string text;
    for (int left = chance.one_in(3) ? 60 : chance.between(1, 4); left > 0; --left) {
        text +=
            chance.among({"text:", "hidden", "wins", "level 1", "area 2:", "use \"it\"", "\"",        "if",    "again",
                          "null",  "1-3:",   "#",    "+--+",    "[",       "“so”",       "and,",      "done.", "plain",
                          "words", "will",   "do",   "say",     "\\",      "é",          "monsters 4"});
        if (chance.one_in(100)) text += chance.among({"//", "{", "\n", " "});
        if (left > 1) text += ' ';
    }
    return text;
}

TEST(Words, AnyAdventureGoesToWordsAndBack) {
    for (Seed seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(to_decimal(seed));
        Chance chance{Dice(seed, "words")};
        AdventureSpec spec = *random_game(chance, seed).adventure;
        for (Text* text : {&spec.name, &spec.description, &spec.town.name, &spec.town.description, &spec.quests[0].name,
                           &spec.dungeons[0].description})
            *text = awkward_text(chance);
        for (Trigger& trigger : spec.triggers) trigger.narrative = Narrative{.journal = awkward_text(chance)};
        for (Level& level : spec.dungeons[0].levels) {
            for (Area& area : level.areas) {
                for (Text* text : {&area.name, &area.description, &area.referee_notes, &area.features[0].description})
                    *text = awkward_text(chance);
            }
        }
        expect_round_trip(*make_adventure(spec));
    }
}

}  // namespace
}  // namespace tenfoot::test
