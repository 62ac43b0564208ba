#include "tui/play.hpp"

#include "tenfoot/protocol/events.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::tui {

Play::Play(Front& front, Session session, std::string autosave)
    : session_(std::move(session)),
      autosave_(std::move(autosave)),
      front(front),
      view(session_.game()),
      chronicle(front, session_.game()) {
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
    news_ = chronicle.relate(result.events) || news_;
    return true;
}

bool Play::send_quietly(const CommandRef& command) {
    CommandResult result = session_.execute(command);
    if (!result.accepted()) return false;
    unsaved_ = true;
    std::erase_if(result.events, [](const Event& event) {
        return event.as<RestedEvent>() || event.as<HealingAppliedEvent>() || event.as<ItemAcquiredEvent>() ||
               event.as<ItemsGivenEvent>() || event.as<PartyReorderedEvent>();
    });
    chronicle.relate(result.events);
    return true;
}

Choice* Play::offer(Menu& menu, std::string label, const Command& command, char key) {
    return allows(command) ? &menu.add(std::move(label), [this, command] { send(command); }, key) : nullptr;
}

void Play::autosave() {
    if (!unsaved_ || view.mode() == Mode::game_over) return;
    const Shelf shelf = Shelf::saves_of(view.adventure_name().view());
    // Each game has a slot of its own, so that starting another loses nothing.
    const std::string slot = autosave_.empty() ? shelf.unused("autosave") : autosave_;
    shelf.put(slot, write_save(session_));
    autosave_ = slot;
    unsaved_ = false;
}

}  // namespace tenfoot::tui
