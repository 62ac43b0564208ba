#pragma once

#include "catalog/lookup.hpp"
#include "cli/usage.hpp"
#include "tenfoot/detail/text/phrasebook.hpp"
#include "tenfoot/host/setup.hpp"

/// The files and options that several verbs take. Each throws `Error` for bad input, and prints its warnings.
namespace tenfoot::cli {

/// It stops just past the size limit.
std::string read_text(const std::string& path);
/// Whether `read_text` has been given this file, under any of its names.
bool has_been_read(const std::string& path);
/// A JSON document, or the adventure that a drawing stands for.
Source read_source(const std::string& path);
/// Reads the files that the campaign at this path names.
Fetch files_beside(const std::string& path);
void print_warnings(const Faults& warnings);

std::shared_ptr<const Adventure> load_adventure(const std::string& path);
/// The same, or the first adventure of a campaign.
std::shared_ptr<const Adventure> load_adventure_or_campaign(const std::string& path);
/// The standard catalog, or the adventure's if a path is given.
std::shared_ptr<const Catalog> load_catalog(const std::optional<std::string>& adventure_path);
/// English, with the phrases of that file over it.
Phrasebook load_phrases(const std::optional<std::string>& path);

/// `--seed`.
struct SeedOption {
    std::optional<std::string> digits;

    void declare(Usage& usage);
    /// The seed given, or else 128 bits from the operating system, different at each call.
    Seed choose() const;
};

/// `--party`, `--rules`, `--battle` and `--seed`.
struct GameOptions {
    std::optional<std::string> party;
    std::optional<std::string> rules;
    std::optional<std::string> battle;
    SeedOption seed;

    void declare(Usage& usage);
    /// A new game of the adventure at `path`, or the game saved there, which takes none of these options.
    Session open(const std::string& path) const { return open(read_source(path)); }
    Session open(const Source& game) const;
    /// The same, and it keeps the warnings that it prints.
    Session open(const Source& game, Faults& warnings) const;
    Ruleset rules_of(const Adventure& adventure) const;
    /// With a seed if one was given or `seeded` asks for one.
    Setup setup(bool seeded) const;
};

/// The place of `word` among `choices`, in any letter case. `what` names it in the error.
std::size_t choose_word(const std::string& word, std::span<const std::string_view> choices, const std::string& what);

}  // namespace tenfoot::cli
