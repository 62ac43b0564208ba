#include "tenfoot/core/party_document.hpp"
#include "tenfoot/protocol/events.hpp"
#include "tenfoot/save/save.hpp"
#include "tui/menus.hpp"

/// The journal, the opening and the ending, and saving.
namespace tenfoot::tui {
namespace {

void add_heading(Page& page, const std::string& heading) {
    if (!page.empty()) page.emplace_back();
    page.emplace_back(heading, Tone::strong);
}

void add_quests(Page& page, const PlayerView& view) {
    for (const QuestView& quest : view.quests()) {
        add_heading(page, words("Quest: ", quest.name()));
        if (!quest.narrative().empty()) {
            page.emplace_back(quest.speaker().empty() ? "" : words(quest.speaker(), ": "))
                .add(quest.narrative().str(), Tone::story);
        }
        for (const ObjectiveView& objective : quest.objectives()) {
            const bool met = objective.state() == Progress::complete;
            page.emplace_back(words(met ? "  Done:  " : "  To do: ", objective.name()), met ? Tone::good : Tone::plain);
        }
    }
}

void add_rumours(Page& page, const PlayerView& view) {
    if (!view.hooks().empty()) add_heading(page, words("They say in ", view.town_name()));
    for (const Text& hook : view.hooks()) page.emplace_back(words("- ", hook));
}

void read_journal(Play& play) {
    Page page;
    add_quests(page, play.view);
    for (const QuestView& quest : play.view.completed_quests()) add_heading(page, words("Completed: ", quest.name()));
    if (!play.view.journal().empty()) add_heading(page, "Journal");
    for (const JournalEntry& entry : play.view.journal()) {
        page.emplace_back(time_text(entry.rounds) + "  ", Tone::faint).add(entry.text.str());
    }
    add_rumours(page, play.view);
    if (page.empty()) page.emplace_back("Nothing has been written yet.");
    play.front.read("Quests and journal", page);
}

void store(Play& play, const Shelf& shelf, const std::string& question, const std::string& suggestion,
           const std::string& document) {
    const std::optional<std::string> name = play.front.ask(question, suggestion);
    if (name && Autosave::is_name_of_one(*name)) {
        return play.front.tell({"Not saved: autosaves have names like that. Choose another.", Tone::bad});
    }
    if (!name || (shelf.has(*name) && !play.front.confirm(words("There is already a \"", *name, "\"."), "Replace it")))
        return;
    try {
        play.front.tell({"Saved as " + shelf.put(*name, document), Tone::good});
    } catch (const Error& error) {
        play.front.tell({words("Not saved: ", error.what()), Tone::bad});
    }
}

void leave(Play& play, Leaving where) {
    try {
        play.autosave();
    } catch (const Error& error) {
        if (!play.front.confirm(words("The game could not be saved: ", error.what()), "Leave anyway")) return;
    }
    play.leaving = where;
}

void offer_game_menu(Play& play) {
    Menu menu{.title = "The game", .body = {{"Leaving saves it, to be continued.", Tone::faint}}};
    const Shelf saves = Shelf::saves_of(play.view.adventure_name().view());
    menu.add(
        "Save under a name",
        [&] { store(play, saves, "Save the game as", saves.unused("game"), write_save(play.session())); }, 's');
    menu.add("Load another save", [&] { leave(play, Leaving::to_load); }, 'l');
    add_dice_toggle(play, menu, 'd');
    if (play.view.mode() == Mode::town)
        menu.add("Export the party, for another adventure", [&] { offer_export(play); }, 'e');
    menu.add("Leave for the title screen", [&] { leave(play, Leaving::to_title); }, 't');
    menu.add("Quit", [&] { leave(play, Leaving::for_good); }, 'q');
    play.front.offer(menu);
}

/// From the players' events, as far back as the save has kept them.
void add_tally(Page& page, const Play& play) {
    std::int64_t battles = 0, defeated = 0, gold = 0, rooms = 0;
    for (const MapView& map : play.view.explored()) rooms += std::ssize(map.areas());
    for (const Event& event : play.session().history()->events) {
        battles += event.as<BattleStartedEvent>() ? 1 : 0;
        defeated += event.as<MonsterDefeatedEvent>() ? 1 : 0;
        if (const auto* award = event.as<AdventureXpAwardEvent>()) gold += award->treasure_xp;
    }
    add_heading(page, "The tally");
    page.emplace_back(words(counted(play.view.clock_rounds() / rounds_per_day + 1, "day"), ", ", counted(rooms, "room"),
                            " entered, ", counted(battles, "battle"), ", ", counted(defeated, "monster"), " defeated, ",
                            gold, " gp brought home."));
    for (const QuestView& quest : play.view.completed_quests())
        page.emplace_back(words("Completed: ", quest.name()), Tone::good);
    for (const QuestView& quest : play.view.quests())
        page.emplace_back(words("Left undone: ", quest.name()), Tone::gold);
}

}  // namespace

void offer_export(Play& play) {
    std::vector<Creature> living;
    std::ranges::copy_if(play.game().party(), std::back_inserter(living), &Creature::living);
    store(play, Shelf::parties(), "Call the party", Shelf::parties().unused("party"), write_party(living));
}

Choice& add_dice_toggle(Play& play, Menu& menu, char key) {
    const auto toggle = [&play] { play.toggle(&Settings::shows_dice); };
    return menu.add(play.settings().shows_dice ? "Hide the dice" : "Show the dice", toggle, key);
}

void add_records(Play& play, Menu& menu) {
    menu.add("Quests and journal", [&] { read_journal(play); }, 'j');
    menu.add("Save, options, quit", [&] { offer_game_menu(play); }, 'q').hint = "game";
}

void read_opening(Play& play) {
    Page page{{}, {play.view.adventure_description().str(), Tone::story}};
    if (!play.front.has_pictures()) page.emplace_back(words(play.view.town_name(), ". ", play.view.town_description()));
    add_rumours(page, play.view);
    add_quests(page, play.view);
    play.front.read(play.view.adventure_name().str(), page);
}

void read_ending(Play& play) {
    const bool won = play.view.mode() == Mode::victory;
    Page page{{}, {won ? "The adventure is won." : "Nobody is left standing.", won ? Tone::good : Tone::bad}};
    for (const Event& event : play.session().history()->events) {
        const auto* end = event.as<AdventureCompletedEvent>();
        if (end && end->narrative) page.emplace_back("\n").add(end->narrative->str(), Tone::story);
    }
    add_tally(page, play);
    add_heading(page, "The party");
    for (const MemberView& member : play.view.party()) {
        page.emplace_back(words(padded(member.name().str(), 14),
                                padded(words(member.character_class().name, " ", member.level()), 15),
                                padded(words(member.xp(), " XP"), 10), member.living() ? "" : "fell"),
                          member.living() ? Tone::plain : Tone::faint);
    }
    play.front.read(play.view.adventure_name().str(), page);
}

}  // namespace tenfoot::tui
