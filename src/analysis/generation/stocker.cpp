#include <fmt/format.h>

#include "analysis/generation/setting.hpp"
#include "analysis/lines/names.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "text/sentence.hpp"

/// The adventure round the levels: why the party goes, what it hears, and how it ends.
namespace tenfoot::generation {
namespace {

constexpr int true_rumours = 4, rumours = 6;

/// The rooms that a quest may name: the goal, and the last guarded room that the party must pass before it.
void name_landmarks(Setting& setting) {
    const KeyedFloor& last = setting.floors.back();
    const KeyedRoom& goal = nth(last.rooms, last.map.room_for(Purpose::goal));
    setting.name_room("goal", goal);
    setting.name_room("post", goal);
    for (const Lock& lock : last.map.locks) {
        const KeyedRoom& room = nth(last.rooms, lock.key_room);
        if (!lock.is_short_cut && room.contents.is_guard) setting.name_room("post", room);
    }
}

void write_chief(Setting& setting) {
    const Breed& chief = setting.ruler.chief;
    setting.content.line(0, fmt::format("monster {}: like {}{}{}, hp {}", setting.chief, spaced(chief.model->id.view()),
                                        chief.changes.empty() ? "" : ", ", chief.changes, setting.chief_hit_points));
    setting.content.prose(1, "text", setting.words.tell("chief's look", setting.ruler.scope).text());
}

void write_rumours(Setting& setting, Manuscript& page) {
    page.line(0, fmt::format("rumours: d{}", rumours));
    for (int roll = 1; roll <= rumours; ++roll) {
        setting.words.set("tip",
                          setting.tip_about(nth(setting.floors, (roll - 1) % std::min(2, size_of(setting.floors)))));
        const Told told = roll <= true_rumours ? setting.words.tell("rumour") : Told{};
        page.prose(1, std::to_string(roll),
                   setting.chapter.rumours.emplace_back(told ? told.text() : setting.words.tell("hearsay").text()));
    }
}

std::string write_front(Setting& setting, const std::string& name) {
    Wordsmith& words = setting.words;
    std::string description = setting.commission.description;
    if (description.empty()) {
        for (const auto& [list, scope] : {std::pair<const char*, std::string_view>("history", ""),
                                          {"fall", ""},
                                          {"coming", setting.ruler.scope},
                                          {"trouble", ""}})
            add_sentence(description, words.tell(list, scope).text());
    }
    Manuscript page = setting.new_part();
    page.prose(0, "name", name);
    page.prose(0, "description", description);
    page.prose(0, "hook", words.tell("hook", setting.ruler.scope).text());
    page.line(0, fmt::format("party: level {}, 4 to 6\n", setting.commission.party_level));
    page.passage(0, words.tell("home").text());
    write_rumours(setting, page);
    return std::move(page.text());
}

std::string write_heading(Setting& setting) {
    Manuscript page = setting.new_part();
    const std::string& name = setting.commission.name;
    page.prose(0, fmt::format("dungeon {}", name_of(setting.commission.theme)),
               name.empty() ? lines::capitalised(setting.words.word("site").text()) : name);
    return std::move(page.text());
}

std::string write_approach(Setting& setting) {
    Wordsmith& words = setting.words;
    Manuscript page = setting.new_part();
    page.prose(1, "text", words.tell("approach").text());
    std::string note = setting.scenario.empty() ? "" : words.tell("motive", setting.ruler.scope).text();
    add_sentence(note, words.tell("feud", setting.rival.scope).text());
    page.prose(1, "note", note);
    return std::move(page.text());
}

}  // namespace

Draft stock_and_write(const Commission& commission, const Strength& strength) {
    Setting setting(commission, strength);
    Wordsmith& words = setting.words;
    words.set("dungeon", std::string(name_of(commission.theme)));
    Manuscript quest = setting.new_part();
    if (!setting.scenario.empty()) {
        name_landmarks(setting);
        write_chief(setting);
        setting.content.passage(0, words.tell("props").text());
        quest.line(0, "");
        quest.passage(0, words.tell("quest").text());
    }
    Draft draft{commission.name.empty() ? words.word("title").text() : commission.name, setting.scenario};
    const std::string front = write_front(setting, draft.name);
    const std::string heading = write_heading(setting);
    std::string body = write_approach(setting);
    for (const KeyedFloor& floor : setting.floors) body += '\n' + write_floor(setting, floor);
    draft.words = fmt::format("{}\n{}\n{}{}{}", front, setting.content.text(), heading, body, quest.text());
    if (commission.town.empty()) return draft;
    const Told patron = words.word("patron");
    draft.chapter = {words.word("site").text(),
                     patron.text(),
                     patron["trade"],
                     setting.chief,
                     setting.chapter.rumours,
                     setting.chapter.wanderers,
                     setting.content.text(),
                     body,
                     quest.text()};
    return draft;
}

}  // namespace tenfoot::generation
