#pragma once

#include "tenfoot/guide/guide.hpp"
#include "tui/autosave.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {

TF_ENUM(Leaving, no, to_title, to_load, for_good);

/// A game in progress, and the player in front of it.
class Play {
public:
    /// A game that is only being watched has no autosave.
    Play(Front& front, Session session, std::optional<Autosave> autosave);
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;
    ~Play() { front.show(nullptr); }

    /// Does what the choice says, and tells the news as it comes. True if there was any.
    bool act(const guide::Choice& choice);
    bool act(const Command& command) { return act(guide::Choice{.deed = command}); }

    /// Turns a setting on or off, for this game and those to come.
    void toggle(bool guide::Guide::Manner::* setting);

    /// Saves if anything has changed, unless the game is lost for good. Throws `Error`.
    void autosave(Autosave::Occasion occasion);

private:
    void tell(const Page& news);

    Session session_;
    Narrator narrator_;
    std::optional<Autosave> autosave_;
    bool played_ = false;

public:
    Front& front;
    const PlayerView view;
    guide::Guide guide;
    Leaving leaving = Leaving::no;
};

/// Offers the guide's menus, until the game ends or the player leaves.
void play_on(Play& play);

// records.cpp
Choice& add_dice_toggle(Play& play, Menu& menu, char key);
/// Saving, the settings, and leaving.
void offer_game_menu(Play& play);
void offer_export(Play& play);

}  // namespace tenfoot::tui
