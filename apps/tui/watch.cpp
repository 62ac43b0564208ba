#include "tui/play.hpp"
#include "tui/title.hpp"

namespace tenfoot::tui {
namespace {

class Watcher {
public:
    Watcher(Front& front, const History& history)
        : log_(history.commands), play_(front, Session(*history.start, Keep::history, Triggers::off), std::nullopt) {}

    void run() {
        while (!quit_) {
            Menu menu{.title = words("Command ", done_, " of ", log_.size()), .commands = true};
            if (done_ < log_.size()) {
                menu.add("On, until something happens", [this] { advance(false); }, enter_key).hint = "on";
                menu.add("One command", [this] { take_step(); }, '.').hint = "one command";
                menu.add("Play to the end", [this] { advance(true); }, 'p').hint = "play";
            }
            add_dice_toggle(play_, menu, 'D').hint = "dice";
            menu.add("Quit", [this] { quit_ = true; }, 'q').hint = words("quit  (", done_, " of ", log_.size(), ")");
            play_.front.offer(menu);
        }
    }

private:
    /// A player's command, and those that triggers and quests then issued. True if there was news.
    bool take_step() {
        bool news = false;
        do {
            news = play_.act(log_[done_++].command) || news;
        } while (done_ < log_.size() && !log_[done_].command.source().empty());
        if (done_ == log_.size()) play_.front.tell({"The log ends here.", Tone::strong});
        return news;
    }

    void advance(bool to_the_end) {
        for (bool going = true; going;)
            going = (!take_step() || to_the_end) && done_ < log_.size() && play_.front.glimpse(to_the_end);
    }

    const std::vector<LoggedCommand>& log_;
    Play play_;
    std::size_t done_ = 0;
    bool quit_ = false;
};

}  // namespace

void watch_game(Front& front, const History& history) {
    try {
        Watcher(front, history).run();
    } catch (const Farewell&) {
        return;
    }
}

}  // namespace tenfoot::tui
