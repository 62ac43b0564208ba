#include "tui/play.hpp"

#include "tui/settings.hpp"

namespace tenfoot::tui {

Play::Play(Front& front, Session session, std::optional<Autosave> autosave)
    : session_(std::move(session)),
      narrator_(session_.game()),
      autosave_(std::move(autosave)),
      front(front),
      view(session_.game()),
      guide(session_, narrator_) {
    guide.manner = load_settings();
    front.show(&view);
}

void Play::tell(const Page& news) {
    for (const Passage& passage : news)
        passage.kind == guide::PassageKind::room ? front.tell_of_room(passage) : front.tell(passage);
}

bool Play::act(const guide::Choice& choice) {
    bool any_news = false;
    std::optional<Position> shown = view.position();
    const auto hex_now = [&] { return view.outdoors() ? std::optional(view.travel()->at()) : std::nullopt; };
    std::optional<Hex> hex_shown = hex_now();
    const auto watch = [&](const Page& news) {
        tell(news);
        any_news = any_news || !news.empty();
        const bool is_a_walk = view.mode() == Mode::exploring && shown && Spot(*shown) != Spot(*view.position());
        shown = view.position();
        if (std::exchange(hex_shown, hex_now()) != hex_now() && view.mode() == Mode::traveling)
            return front.glimpse(false);
        const auto* errand = std::get_if<guide::Errand>(&choice.deed);
        return !is_a_walk || errand->errand == guide::Task::step || front.glimpse(false);
    };
    const guide::Report report = guide.choose(choice, watch);
    tell(report.news);
    played_ = played_ || report.accepted();
    return any_news || !report.news.empty();
}

void Play::toggle(bool guide::Guide::Manner::* setting) {
    guide.manner.*setting = !(guide.manner.*setting);
    try {
        store_settings(guide.manner);
    } catch (const Error& error) {
        front.tell({words("That will last only until you leave: ", error.what()), Tone::bad});
    }
}

void Play::autosave(Autosave::Occasion occasion) {
    if (!autosave_ || !played_) return;
    if (view.mode() != Mode::game_over || !guide.choices().choices.empty()) autosave_->write(session_, occasion);
}

}  // namespace tenfoot::tui
