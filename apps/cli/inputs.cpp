#include "cli/inputs.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/suggest.hpp"
#include "cli/files.hpp"
#include "host/bundled.hpp"
#include "system/system.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/analysis/import.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::cli {
namespace {

/// Kept here, so that no verb can forget to name one of its inputs.
std::vector<std::string> files_read;

[[noreturn]] void refuse_file(const std::string& path) {
    throw Error(Faults{{.message = std::string("cannot be read: ") + std::strerror(errno), .file = path}});
}

std::optional<Source> read_if_given(const std::optional<std::string>& path) {
    return path ? std::optional(read_source(*path)) : std::nullopt;
}

}  // namespace

std::string read_text(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file && !bundled_file(path).empty()) return std::string(bundled_file(path));
    if (!file) refuse_file(path);
    files_read.push_back(path);
    std::string text;
    std::array<char, 65'536> block;
    while (file && text.size() <= limits::document_bytes) {
        file.read(block.data(), block.size());
        text.append(block.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (file.bad()) refuse_file(path);
    return text;
}

bool has_been_read(const std::string& path) {
    std::error_code absent;
    return any_of(files_read, [&](const std::string& input) {
        return std::filesystem::equivalent(os::path_of(input), os::path_of(path), absent);
    });
}

Fetch files_beside(const std::string& path) {
    return [folder = os::path_of(path).parent_path()](const std::string& name) {
        const std::filesystem::path file = folder / os::path_of(name);
        std::error_code absent;
        if (!bundled_file(name).empty() && !std::filesystem::exists(file, absent)) return fetch_bundled(name);
        return read_document(read_text(file.string()), name);
    };
}

Source read_source(const std::string& path) {
    Source source = parse_source(read_text(path), path, files_beside(path));
    std::error_code absent;
    const std::filesystem::path log = log_beside(os::path_of(path));
    if (source.json["payload"].find("logged") && std::filesystem::exists(log, absent))
        attach_log(source.json, read_text(log.string()));
    return source;
}

void print_warnings(const Faults& warnings) {
    constexpr int most_beside_ignored_fields = 5;
    const auto print = [](const Fault& warning) { std::cerr << "warning: " << printable(to_string(warning)) << '\n'; };
    const bool ignores_any = any_of(warnings, wire::is_ignored_field);
    int others = 0;
    for (const Fault& warning : warnings) {
        if (!wire::is_ignored_field(warning) && (++others <= most_beside_ignored_fields || !ignores_any))
            print(warning);
    }
    if (!ignores_any) return;
    if (others > most_beside_ignored_fields)
        std::cerr << "warning: and " << others - most_beside_ignored_fields << " more, which `tenfoot check` lists\n";
    // These come last, where they are seen.
    for (const Fault& warning : warnings) {
        if (wire::is_ignored_field(warning)) print(warning);
    }
}

std::shared_ptr<const Adventure> load_adventure(const std::string& path) {
    wire::ReadContext context{.file = path};
    std::shared_ptr<const Adventure> adventure = read_adventure(read_source(path).json, context);
    print_warnings(context.warnings);
    return adventure;
}

std::shared_ptr<const Adventure> load_adventure_or_campaign(const std::string& path) {
    Faults warnings;
    std::shared_ptr<const Adventure> adventure = open_adventure(read_source(path), warnings);
    print_warnings(warnings);
    return adventure;
}

std::shared_ptr<const Catalog> load_catalog(const std::optional<std::string>& adventure_path) {
    return adventure_path ? load_adventure(*adventure_path)->catalog : Catalog::standard();
}

Phrasebook load_phrases(const std::optional<std::string>& path) {
    Phrasebook phrases = Phrasebook::english();
    if (!path) return phrases;
    wire::ReadContext context{.file = *path};
    phrases.overlay(read_source(*path).json, context);
    print_warnings(context.warnings);
    return phrases;
}

void SeedOption::declare(Usage& usage) {
    usage.option("--seed", "N", digits,
                 "From 0 to 2^128 - 1. The same seed rolls the same dice. Default: a random one");
}

Seed SeedOption::choose() const {
    if (digits) {
        if (const std::optional<Seed> seed = parse_seed(*digits)) return *seed;
        throw Error("--seed: expected a whole number from 0 to 2^128 - 1, not " + quote(*digits));
    }
    Seed seed = 0;
    if (!os::fill_with_entropy(std::as_writable_bytes(std::span(&seed, 1))))
        throw Error("the operating system gave no seed; pass --seed");
    return seed;
}

void GameOptions::declare(Usage& usage) {
    usage
        .option("--party", "FILE", party,
                "A party document, or a character on each line. Default: a ready party that suits the adventure")
        .option("--rules", "FILE", rules, "A JSON object of optional rules")
        .option("--battle", "HOW", battle, "ranks (the default), grid, or phases for a grid with the book's phases");
    seed.declare(usage);
}

static std::optional<BattleStyle> style_named(const std::optional<std::string>& word) {
    return word ? std::optional(values_of<BattleStyle>.at(choose_word(*word, names_of<BattleStyle>, "way of battle")))
                : std::nullopt;
}

Setup GameOptions::setup(bool seeded) const {
    return {read_if_given(party), read_if_given(rules),
            seed.digits || seeded ? std::optional(seed.choose()) : std::nullopt, style_named(battle)};
}

Ruleset GameOptions::rules_of(const Adventure& adventure) const {
    Faults warnings;
    const Ruleset chosen =
        rules_for(adventure, {.rules = read_if_given(rules), .battle = style_named(battle)}, warnings);
    print_warnings(warnings);
    return chosen;
}

Session GameOptions::open(const Source& game) const {
    Faults warnings;
    return open(game, warnings);
}

Session GameOptions::open(const Source& game, Faults& warnings) const {
    Session session = open_session(game, setup(!is_save(game.json)), warnings);
    print_warnings(warnings);
    return session;
}

std::size_t choose_word(const std::string& word, std::span<const std::string_view> choices, const std::string& what) {
    std::string all;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (as_id(word) == choices[i]) return i;
        all.append(i == 0 ? "" : ", ").append(choices[i]);
    }
    throw Error(Faults{{.message = "unknown " + what + ' ' + quote(word) + "; expected one of " + all,
                        .suggestion = did_you_mean(word, choices)}});
}

}  // namespace tenfoot::cli
