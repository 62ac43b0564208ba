#pragma once

#include <gtest/gtest.h>

#include <filesystem>

#include "tenfoot/host/line_protocol.hpp"
#include "tenfoot/host/setup.hpp"

/// For tests that work with documents and JSON.
namespace tenfoot::test {

/// A path under `tests/fixtures`.
std::filesystem::path fixture_path(const std::string& name);
/// The files under a folder, in order of name.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);
wire::Json read_json(const std::filesystem::path& path);
/// A file of one value a line.
std::vector<wire::Json> read_json_lines(const std::filesystem::path& path);

/// The value at a path such as `payload/dungeons/0`. A missing member is made.
wire::Json& at(wire::Json& json, std::string_view path);
/// The document with JSON text put at that path. A last step of `-` appends to a list.
wire::Json with(wire::Json document, std::string_view path, std::string_view value);

/// An adventure with a key, a lever and a quest.
wire::Json vault();
/// A new game with a fighter, a cleric, a thief and a magic-user of level 3, or the game in a save.
Session open_game(const wire::Json& adventure_or_save, Seed seed = 1);

/// Executes a command that is given as JSON, and throws `std::logic_error` if it is refused.
void play(Session& session, std::string_view command);
/// Moves the party, a step for each of the letters `n`, `e`, `s` and `w`. A capital opens that door first.
void walk(Session& session, std::string_view steps);

/// The message of the `Expected` error that `action` must throw.
template <class Expected, class Action>
std::string error_of(Action action) {
    try {
        action();
    } catch (const Expected& error) {
        return error.what();
    }
    ADD_FAILURE() << "nothing was thrown";
    return "";
}

testing::AssertionResult mentions(std::string_view text, std::string_view words);
/// Whether a line is fit for a player: a sentence, with no raw id and no empty slot.
testing::AssertionResult reads_as_english(std::string_view line);

}  // namespace tenfoot::test
