#include <filesystem>
#include <iostream>

#include "analysis/lines/character.hpp"
#include "analysis/lines/names.hpp"
#include "base/suggest.hpp"
#include "cli/inputs.hpp"
#include "cli/verbs.hpp"
#include "system/system.hpp"
#include "tenfoot/text/entries.hpp"

namespace tenfoot::cli {
namespace {

struct ShowVerb : Verb {
    std::vector<std::string> words;
    std::optional<std::string> adventure;
    std::optional<std::string> seed;
    bool line_only = false;

    void declare(Usage& usage) override {
        usage.arguments("NAME", words, "A monster, spell, item, class, mount or vehicle; or a party's file")
            .option("--adventure", "FILE", adventure, "Look among this adventure's own content too")
            .flag("--line", line_only, "Print only a monster's stat line")
            .option("--seed", "N", seed, "Rolls what a party's lines leave out. Default: 0");
    }

    void show_party(const std::string& path, const std::shared_ptr<const Catalog>& catalog) const {
        Faults warnings;
        const LoadedParty party =
            open_party(read_source(path), catalog, seed ? SeedOption{seed}.choose() : 0, warnings);
        print_warnings(warnings);
        for (const Creature& member : party.members)
            std::cout << printable(lines::character_line(member, *party.catalog)) << '\n';
    }

    void show_entries(const std::string& name, const Catalog& catalog) const {
        const MonsterTemplate* monster = lines::monster_named(catalog, name);
        if (line_only) {
            std::cout << printable(lines::stat_line(monster ? *monster : monster_called(catalog, name))) << '\n';
            return;
        }
        const std::vector<std::string> entries = look_up(catalog, name);
        const char* gap = "";
        for (const std::string& entry : entries) {
            std::cout << std::exchange(gap, "\n") << entry;
            const auto* described = first_where(catalog.monsters(), [&](const MonsterTemplate* kind) {
                return entry.starts_with(kind->name.view()) && entry == describe(*kind);
            });
            if (described) std::cout << '\n' << printable(lines::stat_line(**described)) << '\n';
        }
    }

    Exit run() override {
        std::string name;
        for (const std::string& word : words) name += (name.empty() ? "" : " ") + word;
        const std::shared_ptr<const Catalog> catalog = load_catalog(adventure);
        std::error_code absent;
        const std::filesystem::path path = os::path_of(name);
        if (path.extension() == ".txt" || path.extension() == ".json" ||
            (path.has_parent_path() && exists(path, absent))) {
            show_party(name, catalog);
        } else {
            show_entries(name, *catalog);
        }
        return Exit::done;
    }
};

}  // namespace

void add_show(Usage& program) {
    program.verb("show", "Print a stat block, another catalog entry, or a party in lines",
                 {"tenfoot show troll", "tenfoot show fire ball", "tenfoot show party.json"},
                 std::make_shared<ShowVerb>());
}

}  // namespace tenfoot::cli
