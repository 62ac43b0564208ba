#pragma once

#include <functional>

#include "tenfoot/detail/guide/errand.hpp"
#include "tenfoot/detail/protocol/tiles.hpp"

namespace tenfoot::guide {

struct Choice;

/// A `pick` takes the value of one of its options, and a `ranking` those of all, in the order that the player gives.
TF_ENUM(BlankKind, pick, ranking, text, number);

struct Blank {
    TF_RECORD(Blank,
              "Something for the player to fill in, in the menu's first choice. That is ready to send as it is.");
    TF_FIELD(BlankKind, kind, "What goes in it.") = BlankKind::pick;
    TF_FIELD(std::string, label, "What it is for.");
    TF_FIELD(std::string, at, "A JSON pointer into the choice's command, errand or value.");
    TF_FIELD(std::string, shown, "What is there now, in words.");
    TF_SPARSE(std::string, key, "The key that selects it.");
    TF_SPARSE(std::int64_t, most, "The greatest number, or the longest text.") = 0;
    TF_SPARSE(std::vector<Choice>, options, "Each has a value, or more options as its choices.");
};

struct Menu {
    TF_RECORD(Menu, "What can be done at one moment, in words.");
    TF_SPARSE(std::string, title, "Its heading.");
    TF_SPARSE(Page, body, "What to read before choosing.");
    TF_SPARSE(std::vector<Blank>, blanks, "What may be filled in.");
    TF_FIELD(std::vector<Choice>, choices, "Empty for a page that is only to be read, and when the game is over.");
    TF_SPARSE(bool, stays, "It is shown again after something in it has been done, as a shop is.") = false;
    TF_SPARSE(Id, figure, "On a grid: whose turn it is for.");
    TF_SPARSE(std::vector<Choice>, spots,
              "On a grid: what pointing at a square does, where none of the choices has it.");
    TF_SPARSE(std::string, place, "Of the first menu: where the party is.");
    TF_SPARSE(std::optional<Passage>, status, "Of the first menu: the time, the light left, and any weariness.");
    TF_SPARSE(std::string, synopsis, "Of the first menu: the game in a line, for a list of games.");

    Choice& add(std::string label, char key = 0);
};

struct Choice {
    TF_RECORD(Choice, "One entry of a menu. It has a command, an errand, a value or choices of its own.");
    TF_FIELD(std::string, id, "Unique in its menu, and the same from one moment to the next.");
    TF_FIELD(std::string, label, "What it does.");
    TF_SPARSE(std::string, key, "The key that always chooses it: one character, or a line feed for Enter.");
    TF_SPARSE(std::string, note, "More about it.");
    TF_SPARSE(std::string, hint, "A word or two for it, if it is likely to be wanted now.");
    TF_SPARSE(std::optional<std::int64_t>, price_gp,
              "What it costs; or brings in, if negative. The label says so too.");
    TF_SPARSE(std::string, refused, "Why it cannot be chosen now. Show it greyed out.");
    TF_SPARSE(std::string, ask, "What to ask first, since it is costly or cannot be undone.");
    TF_SHOWN_IF_ANY(wire::Json, command, "A request to send as it is.");
    TF_SHOWN_IF_ANY(wire::Json, errand, "Send {\"errand\": this}.");
    TF_SPARSE(wire::Json, value, "For a blank.");
    TF_SPARSE(std::optional<Tile>, square, "On a grid: pointing at this square chooses it too.");
    TF_SPARSE(std::vector<Tile>, squares, "Its path or its area, to show before it is chosen.");
    TF_SPARSE(bool, aims, "It can be aimed at any square: ask for its menu again, with that aim.") = false;
    TF_SPARSE(std::string, title, "The heading of the menu that it opens.");
    TF_SPARSE(Page, body, "The body of that menu.");
    TF_SPARSE(std::vector<Blank>, blanks, "Its blanks.");
    TF_SPARSE(std::optional<std::vector<Choice>>, choices, "Its choices.");
    TF_SPARSE(bool, stays, "Whether it stays.") = false;
    TF_SPARSE(Id, figure, "Its figure.");
    TF_SPARSE(std::vector<Choice>, spots, "Its spots.");
    TF_SPARSE(bool, folded, "That menu has been left out. Ask for it by its path.") = false;
    TF_SPARSE(bool, spread, "Its choices may be shown in its place. It is never folded.") = false;

    /// What it does. A menu is made only when it is opened, which must be before the game next changes.
    std::variant<std::monostate, Command, Errand, std::function<Menu()>> deed;

    bool opens() const { return choices || std::holds_alternative<std::function<Menu()>>(deed); }
    Menu open() const;
};

/// Opens the menus within a menu, to `depth` levels in all, and until they have `most` choices between them.
void unfold(Menu& menu, int depth, int most);

/// Puts a value where a blank of the choice's menu says. Throws `ContentValidationError` if it does not fit there.
void fill(Choice& choice, const Blank& blank, const wire::Json& value);

}  // namespace tenfoot::guide
