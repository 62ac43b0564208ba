#include "guide/news/chronicle.hpp"
#include "guide/words.hpp"

namespace tenfoot::guide {
namespace {

std::string kind_name(const Game& game, const Id& template_id) {
    const MonsterTemplate* kind = game.catalog->monster(template_id);
    return kind ? english_name(kind->label().view()) : "adventurer";
}

}  // namespace

Passage summary_of_fight(const Game& game, std::span<const Event> events) {
    std::map<Defeat, std::map<std::string, int>> beaten;
    Xp xp = 0;
    for (const Event& event : events) {
        const auto* defeated = event.as<MonsterDefeatedEvent>();
        if (!defeated) continue;
        ++beaten[defeated->outcome][kind_name(game, defeated->template_id)];
        xp = std::min(xp + defeated->xp, limits::wealth);
    }
    Passage summary;
    summary.kind = PassageKind::summary;
    if (beaten.empty()) return summary;

    std::string tally;
    for (const auto& [defeat, kinds] : beaten) {
        std::vector<std::string> counts;
        for (const auto& [name, count] : kinds) counts.push_back(counted(count, name));
        list_also(tally, words(listed(counts), " ", defeat));
    }
    const PlayerView view(game);
    const bool later = view.rules().xp_award_timing == XpAwardTiming::on_return;
    summary.add(tally + ".", Tone::good)
        .add(words(" That is ", xp, " XP", later ? ", once you are home." : "."), Tone::gold);
    const std::optional<PileView> pile = view.room() ? view.room()->pile() : std::nullopt;
    return pile ? summary.add(words(" On the floor: ", goods_text(*pile), "."), Tone::gold) : summary;
}

}  // namespace tenfoot::guide
