#pragma once

#include <cstdio>
#include <memory>

#include "tenfoot/save/save.hpp"
#include "tui/shelf.hpp"

namespace tenfoot::tui {

/// One game's autosave: `autosave 3`, and beside it `autosave 3, in danger`. While this lives no other terminal can
/// have the same one, so neither can roll the other back.
class Autosave {
public:
    /// Whether the name is of the form that autosaves have, which no other save may take.
    static bool is_name_of_one(const std::string& name);

    /// For a new game, which takes a free number when it first saves.
    explicit Autosave(Shelf shelf) : shelf_(std::move(shelf)) {}
    /// For a game about to be loaded from the save called `name`. Throws `Error` if another terminal is playing it.
    Autosave(Shelf shelf, const std::string& name);

    /// In passing, only what is new is added to a log beside the save. On leaving, the save is written whole.
    enum class Occasion : std::uint8_t { in_passing, leaving };

    /// A fight may be past saving, so a save made in one does not replace the one from before it. Throws `Error`.
    void write(const Session& session, Occasion occasion);

private:
    /// False if another terminal has it.
    bool claim(int number);

    struct Closer {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    Shelf shelf_;
    int number_ = 0;
    std::optional<Logged> logged_;
    std::unique_ptr<std::FILE, Closer> lock_;
};

}  // namespace tenfoot::tui
