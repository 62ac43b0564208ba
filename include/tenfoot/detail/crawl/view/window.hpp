#pragma once

#include "tenfoot/detail/crawl/game.hpp"

namespace tenfoot {

/// Two pointers: a game, and the part of it that is shown. It is good until the game next changes.
template <class Subject>
class Window {
public:
    Window() = default;
    Window(const Game& game, const Subject& subject) : game_(&game), subject_(&subject) {}

protected:
    const Game& game() const { return *game_; }
    const Subject& subject() const { return *subject_; }

private:
    friend class Bestiary;
    const Game* game_ = nullptr;
    const Subject* subject_ = nullptr;
};

/// A window on each of `subjects`.
template <class Views, class Range>
Views windows_on(const Game& game, const Range& subjects) {
    Views views;
    views.append(subjects, [&](const auto& subject) { return typename Views::value_type(game, subject); });
    return views;
}

}  // namespace tenfoot
