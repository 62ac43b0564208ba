#pragma once

#include "tenfoot/guide/guide.hpp"
#include "tui/front.hpp"

/// Putting one of the guide's menus to the player.
namespace tenfoot::tui {

/// One of the guide's menus, with its blanks as the player has filled them so far.
class Form {
public:
    /// With the `guide` whose menu it is, an area can be aimed.
    Form(Front& front, guide::Menu menu, const guide::Guide* guide = nullptr)
        : menu(std::move(menu)), front_(front), guide_(guide) {}

    /// A row for each blank, and then for each choice. Acting on the rows fills the blanks, and sets `chosen`.
    Menu rows();
    /// Shows those rows until something is chosen, and confirmed if it asks. Null if the player backs out.
    const guide::Choice* ask();
    /// Asks for each blank in turn, until the player backs out.
    void fill_in_all();

    guide::Menu menu;
    const guide::Choice* chosen = nullptr;
    std::size_t cursor = 0;

private:
    /// False if the player backs out.
    bool fill_in(guide::Blank& blank, bool may_keep = false);
    bool is_confirmed(const guide::Choice& choice);
    const guide::Choice* pick(const std::string& title, const std::vector<guide::Choice>& options);
    std::optional<wire::Json> rank(guide::Blank& blank);
    std::optional<wire::Json> type_in(guide::Blank& blank);

    std::optional<guide::Choice> choice_at(Tile square) const;
    void add_pointing(Menu& rows);

    Front& front_;
    const guide::Guide* guide_;
    guide::Choice pointed_;
};

}  // namespace tenfoot::tui
