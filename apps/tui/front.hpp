#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/guide/page.hpp"

/// What the game says and asks. The game is written against `Front` alone, and so is the same on a screen as in lines.
namespace tenfoot::tui {

using guide::Page;
using guide::Passage;
using guide::Snippet;
using guide::Tone;

inline constexpr char enter_key = '\n';
inline constexpr char pointing_key = '\t';

struct Choice {
    std::string label;
    std::function<void()> act;
    char key = 0;         ///< Without one, a screen deals it one.
    std::string note;     ///< More about it.
    std::string hint;     ///< In a menu of commands, a word or two that keeps it in sight.
    std::string refused;  ///< Why it is greyed out.
    std::optional<Tile> square;
    std::vector<Tile> squares;  ///< On a grid, its path or its area.
};

struct Menu {
    std::string title;
    Page body;
    std::vector<Choice> choices;
    std::size_t cursor = 0;
    /// The top of play: it cannot be backed out of, and only choices with a hint are shown until `?` is pressed.
    bool commands = false;

    // On a grid.
    Id figure;
    std::vector<Tile> in_reach;
    /// What pointing at a square would do.
    std::function<std::optional<Choice>(Tile)> at;

    Choice& add(std::string label, std::function<void()> act = {}, char key = 0) {
        return choices.emplace_back(Choice{std::move(label), std::move(act), key});
    }
};

/// Thrown when the player has gone: the input has ended, or a signal has asked the game to stop.
struct Farewell {};

class Front {
public:
    virtual ~Front() = default;

    /// The game to show, which must outlive its showing; or null.
    virtual void show(const PlayerView* view) = 0;
    virtual void tell(const Passage& passage) = 0;
    /// The same for a room's description, which a large screen has a place for.
    virtual void tell_of_room(const Passage& passage) { tell(passage); }
    virtual void read(const std::string& title, const Page& page) = 0;
    /// Nothing if the player backs out.
    virtual std::optional<std::size_t> choose(const Menu& menu) = 0;
    virtual std::optional<std::string> ask(const std::string& question, const std::string& suggestion) = 0;
    /// Shows the level's map, and returns the cell that the player picks on it, if any.
    virtual std::optional<Cell> show_map(const Game& game) = 0;
    /// The same for the chart of a hex map, which needs pictures.
    virtual std::optional<Hex> show_chart(const PlayerView& /*view*/) { return std::nullopt; }
    /// And for a square of a battle's grid, at which the menu has something to do.
    virtual std::optional<Tile> point(const Menu& /*menu*/) { return std::nullopt; }
    /// Lets one step of many be seen, and with `read` counts the log as read. False if the player wants them to stop.
    virtual bool glimpse(bool /*read*/) { return true; }
    /// Says what is keeping the player waiting, and how far it has got. It waits for no key.
    virtual void show_work(const std::string& work, const std::string& progress) = 0;
    /// Whether the player sees the corridor ahead, and so steers by left and right.
    virtual bool has_pictures() const = 0;

    /// Chooses, and acts on the choice. False if the player backs out.
    bool offer(const Menu& menu);
    bool confirm(const std::string& question, const std::string& yes);
};

/// The screen, unless `plain` is asked for or there is no terminal that can show one.
std::unique_ptr<Front> open_front(bool plain);
std::unique_ptr<Front> open_plain_front();
/// Null if the terminal cannot show one.
std::unique_ptr<Front> open_screen_front();

/// Throws `Farewell` if a signal has asked the game to stop.
void heed_signals();

}  // namespace tenfoot::tui
