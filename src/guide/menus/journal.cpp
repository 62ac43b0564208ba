#include "guide/menus/moment.hpp"

/// The opening, the journal and the ending.
namespace tenfoot::guide {
namespace {

void add_heading(Page& page, const std::string& heading) {
    if (!page.empty()) page.emplace_back();
    page.emplace_back(heading, Tone::strong);
}

void add_quests(Page& page, const PlayerView& view) {
    for (const QuestView& quest : view.quests()) {
        add_heading(page, words("Quest: ", quest.name()));
        if (!quest.narrative().empty())
            page.emplace_back(quest.speaker().empty() ? "" : words(quest.speaker(), ": "))
                .add(quest.narrative().str(), Tone::story);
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

Menu journal(const Moment& now) {
    Page page;
    add_quests(page, now.view);
    for (const QuestView& quest : now.view.completed_quests()) add_heading(page, words("Completed: ", quest.name()));
    for (const QuestView& quest : now.view.failed_quests()) add_heading(page, words("Failed: ", quest.name()));
    if (now.view.homeward()) add_heading(page, "All that is left is to get home.");
    if (!now.view.journal().empty()) add_heading(page, "Journal");
    for (const JournalEntry& entry : now.view.journal())
        page.emplace_back(time_text(now.view, entry.rounds) + "  ", Tone::faint)
            .add(entry.speaker ? words(*entry.speaker, ": ", entry.text) : entry.text.str());
    add_rumours(page, now.view);
    if (page.empty()) page.emplace_back("Nothing has been written yet.");
    return {.body = std::move(page)};
}

void add_tally(Page& page, const Moment& now) {
    std::int64_t rooms = 0;
    for (const MapView& map : now.view.explored()) rooms += std::ssize(map.areas());
    const Notebook& notes = now.notes();
    add_heading(page, "The tally");
    page.emplace_back(words(counted(now.view.clock_rounds() / rounds_per_day + 1, "day"), ", ", counted(rooms, "room"),
                            " entered, ", counted(notes.battles, "battle"), ", ",
                            counted(notes.monsters_defeated, "monster"), " defeated, ", notes.treasure_gp,
                            " gp brought home."));
    for (const QuestView& quest : now.view.completed_quests())
        page.emplace_back(words("Completed: ", quest.name()), Tone::good);
    for (const QuestView& quest : now.view.quests())
        page.emplace_back(words("Left undone: ", quest.name()), Tone::gold);
    for (const QuestView& quest : now.view.failed_quests())
        page.emplace_back(words("Failed: ", quest.name()), Tone::bad);
}

}  // namespace

void add_journal(const Moment& now, Menu& menu) { now.nest(menu, "Quests and journal", 'j', journal); }

Page opening_page(const PlayerView& view) {
    Page page;
    if (!view.adventure_description().empty()) page.emplace_back(view.adventure_description().str(), Tone::story);
    for (const Text& credit : view.credits()) page.emplace_back(credit.str(), Tone::faint);
    add_rumours(page, view);
    add_quests(page, view);
    return page;
}

Menu ending(const Moment& now) {
    const bool won = now.view.mode() == Mode::victory;
    const Text& defeat = now.view.defeat();
    const bool has_fallen = now.view.mode() == Mode::game_over || (now.view.campaign() && now.view.campaign()->over);
    Menu menu{.title = won               ? "The adventure is won"
                       : !defeat.empty() ? "The adventure is lost"
                       : has_fallen      ? "Nobody is left standing"
                                         : "The party has hung up its packs"};
    add_ways_on(now, menu);
    if (!defeat.empty()) menu.body.emplace_back(defeat.str(), Tone::story);
    if (won && !now.notes().closing_words.empty()) menu.body.emplace_back(now.notes().closing_words.str(), Tone::story);
    add_tally(menu.body, now);
    add_heading(menu.body, "The party");
    for (const MemberView& member : now.party()) {
        menu.body.emplace_back(words(member.name(), ", ", member.character_class().name, " ", member.level(), ", ",
                                     member.xp(), " XP", member.living() ? "" : ", fell"),
                               member.living() ? Tone::plain : Tone::faint);
    }
    return menu;
}

}  // namespace tenfoot::guide
