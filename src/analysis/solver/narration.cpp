#include <fmt/format.h>

#include <ranges>

#include "analysis/solver/search.hpp"
#include "analysis/solver/words.hpp"
#include "base/suggest.hpp"
#include "tenfoot/protocol/commands.hpp"

namespace tenfoot::solver {
namespace {

std::string journey_called(const Ways& ways, const Link& link) {
    if (link.to == town) return "return to " + called(ways, town);
    if (link.entrance) return "go in by " + called(ways, link);
    if (ways.nodes[link.to].is_outdoors() && !link.heading)
        return (ways.nodes[link.from].town ? "set out from " + called(ways, link.from)
                                           : "come out on to " + called(ways, link.to));
    if (ways.nodes[link.to].hex) return "travel to " + called(ways, link.to);
    if (link.from == town) return "travel to " + quote(link.to_level->dungeon->id.view());
    if (link.transition) return "take " + called(ways, link);
    const Area* area = ways.nodes[link.to].area();
    return (area && area == ways.nodes[link.from].area() ? "move about in " : "go into ") + called(ways, link.to);
}

std::string use_called(const Move& move) {
    const FeatureUse* use = move.use->written;
    if (!use) return "use " + called(*move.feature);
    if (use->riddle) return "answer " + quote(use->riddle->answers.front().view()) + " to the riddle";
    return fmt::format("choose {} at {}", quote(use->label.view()), called(*move.feature));
}

std::string summons_called(const Plot& plot, const Move& move) {
    const Term* term = move.term == none ? nullptr : &plot.terms[move.term];
    const Windfall* windfall = plot.windfall_of(move.term);
    const std::string who = !term || term->id.empty()         ? "something"
                            : windfall && windfall->is_item() ? "something with " + quote(term->id.view())
                                                              : quote(term->id.view());
    const Level* level = plot.ways.nodes[move.node].level;
    return fmt::format("{} {} until {} wanders in{}",
                       !level              ? "camp in"
                       : move.link == none ? "wait on"
                                           : "beat on a stuck door on",
                       level ? called(*level) : called(plot.ways, move.node), who,
                       !term || term->is_delicate() ? "" : ", and defeat it");
}

std::string act_called(const Plot& plot, const Move& move) {
    const Ways& ways = plot.ways;
    const std::string where = move.node == none ? "" : " in " + called(ways, move.node);
    const std::string thing = move.term == none ? "" : quote(plot.terms[move.term].id.view());
    switch (move.act) {
        case Act::go: return journey_called(ways, ways.links[move.link]);
        case Act::slip_past:
            return "pay the toll of " + called(ways, ways.links[move.link]) + " and let it shut behind";
        case Act::spring: return "open " + called(ways, ways.links[move.link]);
        case Act::spike: return "open and spike " + called(ways, ways.links[move.link]);
        case Act::take: return "empty " + called(*move.feature) + where;
        case Act::use: return use_called(move) + where;
        case Act::guess: return "give a wrong answer to the riddle" + where;
        case Act::pay_off: return "come home from a trip, and settle with the retainers";
        case Act::recruit: return "replace a dead member" + where;
        case Act::abandon: return "leave a body" + where;
        case Act::perish: return "lose a member in the fight";
        case Act::plunder: return "take the treasure that was rolled" + where;
        case Act::consume: return "use " + item_called(plot.adventure, move.subject) + where;
        case Act::toil: return "work without a rest" + where + " until the party is tired";
        case Act::sell: return "sell " + thing + where;
        case Act::hire: return "hire a retainer" + where;
        case Act::dismiss: return "dismiss a retainer" + where;
        case Act::shed_coins: return "leave most of the party's coins" + where;
        case Act::find_trap: return "find the trap of " + quote(move.site->id.view());
        case Act::disarm: return "disarm the trap of " + quote(move.site->id.view());
        case Act::wait:
            if (move.term != none) return "wait" + where + " for " + called(plot, plot.terms[move.term]);
            return move.turns == 1 ? "rest for a turn" + where : "wait for what ails the party to wear off";
        case Act::recover: return "rest until every wound has healed";
        case Act::settle: return "end the encounter as " + quote(name_of(move.outcome));
        case Act::parley: return "parley";
        case Act::attack: return "attack the monsters";
        case Act::linger: return "wait a round";
        case Act::buy: return "buy " + thing + where;
        case Act::drop: return "drop " + thing + where;
        case Act::pick_up: return "pick up what lies" + where;
        case Act::retake: return "drop " + thing + where + " and pick it up again";
        case Act::summon: return summons_called(plot, move);
        case Act::relight: return "put out the light, or light it again," + where;
        case Act::fight: return "defeat the monsters";
        case Act::cull: return "slay one " + thing + " and get away from the rest";
        case Act::flee: break;
    }
    return "get away from the monsters without defeating any";
}

/// How long the story's lists were.
struct Bookmark {
    explicit Bookmark(const Story& story)
        : fired(story.fired.size()), activated(story.activated.size()), achieved(story.achieved.size()) {}

    std::size_t fired, activated, achieved;
};

/// `marching north, north and southeast`, or for a long way only how far.
std::string march_called(const Step& step, std::span<const HexDirection> sides) {
    constexpr std::size_t most_told = 6;
    std::vector<std::string_view> ways;
    for (const HexDirection side : sides) ways.push_back(name_of(side));
    const int camps = count_where(step.commands, [](const LuckyCommand& each) {
        return each.command.as<Rest>() && each.command.as<Rest>()->kind == RestKind::night;
    });
    const std::string camping =
        camps == 0 ? "" : fmt::format(", with {} night{} in camp", camps, camps == 1 ? "" : "s");
    return ways.size() > most_told ? fmt::format("marching {} hexes{}", ways.size(), camping)
                                   : fmt::format("marching {}{}", fmt::join(ways, ", "), camping);
}

/// What the party had to do on its way, and what came of the move.
std::vector<std::string> remarks_on(const Move& move, const Step& step, const Bookmark& before, const Game& game) {
    std::vector<std::string> remarks;
    const auto did = [&](CommandTag tag, const char* remark) {
        if (any_of(step.commands, [&](const LuckyCommand& each) { return each.command.kind().tag == tag; }))
            remarks.emplace_back(remark);
    };
    did(CommandTag::LightSource, "by lantern light");
    if (move.act != Act::find_trap) did(CommandTag::Search, "finding what is hidden");
    if (move.period) did(CommandTag::Rest, *move.period == Period::day ? "waiting for day" : "waiting for night");
    did(CommandTag::Climb, "climbing to it");
    did(CommandTag::PickLock, "picking a lock");
    did(CommandTag::ForceDoor, "forcing a door");
    if (move.act < Act::summon) did(CommandTag::SetCondition, "winning a fight");
    if (any_of(step.commands, [](const LuckyCommand& each) { return !each.fortune.empty(); }))
        remarks.emplace_back("by a rare roll");
    const Creature* fallen = move.act == Act::perish ? game.find(move.subject) : nullptr;
    if (fallen)
        remarks.push_back(fallen->role == tenfoot::Role::companion ? fallen->sheet->name.str()
                                                                   : "a " + fallen->character_class->name.str());
    const Story& story = *game.story;
    for (const Id& id : story.fired | std::views::drop(before.fired)) {
        if (!is_made_up(id)) remarks.push_back("fires " + quote(id.view()));
    }
    const Adventure& adventure = *game.adventure;
    for (const int quest : story.activated | std::views::drop(before.activated))
        if (!is_made_up(adventure.quests[static_cast<std::size_t>(quest)].id))
            remarks.push_back("starts " + quote(adventure.quests[static_cast<std::size_t>(quest)].name.view()));
    for (const int index : story.achieved | std::views::drop(before.achieved)) {
        const Objective* objective = adventure.objectives[static_cast<std::size_t>(index)];
        const auto is_its_ending = [&](const Quest& quest) {
            return quest.objectives.data() == objective && is_made_up(quest.id);
        };
        remarks.push_back((any_of(adventure.quests, is_its_ending) ? "ends in " : "meets ") +
                          quote(objective->label().view()));
    }
    return remarks;
}

}  // namespace

std::string called(const Plot& plot, const Move& move) {
    std::string text = act_called(plot, move);
    for (const Site* site : move.falls)
        text +=
            (slide_of(site) ? ", and fall down the slide of " : ", and spring the trap of ") + quote(site->id.view());
    if (any_of(move.choices, [](int result) { return result > 0; })) text += ", as the dice fall one way";
    return text;
}

std::string path_of(const Plot& plot, const Move& move) {
    if (!move.falls.empty()) return path_of(plot.adventure, *move.falls.back()) + ".trap";
    if (move.feature) return path_of(plot.adventure, *move.feature);
    if (move.site) return path_of(plot.adventure, *move.site);
    if (move.link != none && move.act != Act::summon) return path_of(plot.ways, plot.ways.links[move.link]);
    return move.term == none ? "" : plot.terms[move.term].path;
}

Walkthrough narrate(Venture venture, const Moves& moves) {
    // The search has played these moves once, so playing them again is within its bound.
    venture.shop().work_left = std::numeric_limits<std::int64_t>::max();
    Walkthrough steps;
    for (const Move& move : moves) {
        if (venture.has_won()) break;
        Step& step =
            steps.emplace_back(Step{called(venture.shop().plot, move), {}, path_of(venture.shop().plot, move)});
        const Bookmark before(*venture.game().story);
        venture.make(move, &step.commands);
        step.text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(step.text.front())));
        std::vector<std::string> remarks = remarks_on(move, step, before, venture.game());
        const std::vector<HexDirection> sides = std::exchange(venture.shop().marched, {});
        if (!sides.empty()) remarks.insert(remarks.begin(), march_called(step, sides));
        if (!remarks.empty()) step.text += fmt::format(" ({})", fmt::join(remarks, "; "));
    }
    return steps;
}

}  // namespace tenfoot::solver
