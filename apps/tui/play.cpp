#include "tui/play.hpp"

#include "tenfoot/protocol/events.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::tui {

Play::Play(Front& front, Session session, std::optional<Autosave> autosave)
    : session_(std::move(session)),
      autosave_(std::move(autosave)),
      front(front),
      view(session_.game()),
      chronicle(front, session_.game()),
      habits(Habits::recall(session_)) {
    chronicle.show_dice(settings_.shows_dice);
    front.show(&view);
    atlas.update(view);
}

MemberView Play::member(const Id& id) const {
    const MemberViews party = view.party();
    return *first_where(party, [&](const MemberView& one) { return one.id() == id; });
}

bool Play::send(const CommandRef& command) {
    const CommandResult result = session_.execute(command);
    chronicle.relate(result.rejections);
    if (!result.accepted()) return false;
    unsaved_ = true;
    atlas.update(view);
    for (const Event& event : result.events) {
        if (const auto* end = event.as<EncounterEndedEvent>()) note_lair(*end);
    }
    if (chronicle.relate(result.events)) news_ = true;
    return true;
}

void Play::note_lair(const EncounterEndedEvent& end) {
    if (!view.room() || !view.room()->area_id()) return;
    const Spot here(*view.position());
    std::erase_if(habits.lairs, [&](const Spot& lair) {
        return lair.level == here.level && view.map()->shares_area(lair.cell, here.cell);
    });
    if (end.outcome == EncounterOutcome::evaded || end.outcome == EncounterOutcome::escaped)
        habits.lairs.push_back(here);
}

bool Play::send_quietly(const CommandRef& command) {
    CommandResult result = session_.execute(command);
    if (!result.accepted()) return false;
    unsaved_ = true;
    std::erase_if(result.events, [](const Event& event) {
        return event.as<RestedEvent>() || event.as<HealingAppliedEvent>() || event.as<ItemAcquiredEvent>() ||
               event.as<ItemsGivenEvent>() || event.as<ItemEquippedEvent>() || event.as<PartyReorderedEvent>();
    });
    chronicle.relate(result.events);
    return true;
}

Choice* Play::offer(Menu& menu, std::string label, const Command& command, char key) {
    return allows(command) ? &menu.add(std::move(label), [this, command] { send(command); }, key) : nullptr;
}

void Play::toggle(bool Settings::* setting) {
    settings_.*setting = !(settings_.*setting);
    chronicle.show_dice(settings_.shows_dice);
    try {
        settings_.store();
    } catch (const Error& error) {
        front.tell({words("That will last only until you leave: ", error.what()), Tone::bad});
    }
}

void Play::autosave() {
    if (!autosave_ || !unsaved_ || view.mode() == Mode::game_over) return;
    autosave_->write(write_save(session_), view.encounter().has_value());
    unsaved_ = false;
}

}  // namespace tenfoot::tui
