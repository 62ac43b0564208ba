#include "tui/dungeons.hpp"

#include <ctime>

#include "cli/inputs.hpp"
#include "host/bundled.hpp"
#include "tenfoot/analysis/generate.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tui/words.hpp"

namespace tenfoot::tui {
namespace {

constexpr std::array ready_veterans{3, 5, 7};

ShelvedDungeon make_dungeon(Front& front, const GenerationOptions& options, const std::string& date = {}) {
    const auto show = [&](const GenerationProgress& now) {
        heed_signals();
        front.show_work("Making a dungeon, and trying it out",
                        words("Stocking ", now.trial, " has been played ", now.runs, " times."));
    };
    const Generated made = generate(options, {.progress = show});
    const Shelf shelf = Shelf::dungeons();
    const std::string title = made.name.str();
    const std::string name = !date.empty()      ? words(title, " (", date, ")")
                             : shelf.has(title) ? shelf.unused(title)
                                                : title;
    const std::shared_ptr<const Adventure> adventure = made.adventure();
    shelf.put(name, write_adventure(*adventure));
    return {name, adventure};
}

/// The mean of its members', to the nearest.
int level_of(const Source& party, Seed seed) {
    Faults unheard;
    const std::vector<Creature> members = open_party(party, Catalog::standard(), seed, unheard).members;
    int levels = 0;
    for (const Creature& member : members) levels += member.level;
    const int size = std::max(1, static_cast<int>(members.size()));
    return std::clamp((levels + size / 2) / size, 1, GenerationOptions::highest_level);
}

}  // namespace

std::optional<ShelvedDungeon> offer_new_dungeon(Front& front, const Setup& setup) {
    std::optional<ShelvedDungeon> dungeon;
    const Seed seed = setup.seed.value();
    const auto make_for_level = [&](int level) { dungeon = make_dungeon(front, {.level = level, .seed = seed}); };
    const auto make_for_party = [&](const Source& party) {
        make_for_level(level_of(party, seed));
        dungeon->party = party;
    };
    Menu menu{.title = "A new dungeon, for whom?"};
    if (setup.party) {
        menu.add("For the party that you gave", [&] { make_for_party(*setup.party); });
    } else {
        menu.add("For a new party", [&] { make_for_level(1); });
        for (const Shelf::Entry& party : Shelf::parties().entries())
            menu.add("For your veterans, " + party.name, [&, party] { make_for_party(cli::read_source(party.path)); });
        for (const int level : ready_veterans)
            menu.add(words("For ready veterans of level ", level), [&, level] { make_for_level(level); });
    }
    front.offer(menu);
    return dungeon;
}

ShelvedDungeon todays_dungeon(Front& front) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 16> digits{};
    const std::string date(digits.data(),
                           std::strftime(digits.data(), digits.size(), "%Y-%m-%d", std::localtime(&now)));
    for (const Shelf::Entry& entry : Shelf::dungeons().entries()) {
        if (entry.name.ends_with(words("(", date, ")"))) return take_down(entry);
    }
    return make_dungeon(front, dungeon_of_the_day(date), date);
}

ShelvedDungeon bundled_campaign() {
    Faults unheard;
    const auto first =
        open_adventure(parse_source(bundled_file(bundled_campaign_name), "the bundled campaign"), unheard);
    return {title_of(*first).str(), first};
}

ShelvedDungeon take_down(const Shelf::Entry& entry) {
    Faults unheard;
    return {entry.name, open_adventure(cli::read_source(entry.path), unheard)};
}

}  // namespace tenfoot::tui
