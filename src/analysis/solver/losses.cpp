#include "analysis/solver/company.hpp"
#include "analysis/solver/surveyor.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/protocol/commands.hpp"

/// Changes of company that the party can bring on itself: hiring, parting, deaths and replacements.
namespace tenfoot::solver {
namespace {

/// Two at a time are enough, since the party can be rid of one and find another.
constexpr int most_newcomers = 2;

bool is_dangerous(const Creature& foe) { return foe.living() && (!foe.kind || !foe.kind->attacks.empty()); }

bool are_alike(const Creature& a, const Creature& b) {
    return a.role == b.role && a.role != tenfoot::Role::companion && a.character_class == b.character_class &&
           a.level == b.level && a.alignment == b.alignment;
}

}  // namespace

void Surveyor::see_to_retainers() {
    const auto calls_for_it = [&](int term) { return comes_of_hiring(plot_.terms[term]) && is_wanted(term); };
    const int hall = town_with(ServiceKind::hiring_hall);
    if (hall == none || !any_of(plot_.terms.about(Topic::company, {}), calls_for_it)) return;
    const auto hired = std::ssize(venture_.retainers());
    if (hired < most_newcomers) survey_.risky.push_back({Act::hire, hall});
    if (hired > 0) survey_.risky.push_back({Act::dismiss, hall});
    if (hired > 0 && plot_.minds_loyalty)
        survey_.risky.push_back({Act::pay_off, floors_.empty() ? town : floors_.front()});
}

void Surveyor::offer_deaths() {
    if (!any_of(game_.foes(), is_dangerous)) return;
    for (const Creature& member : game_.party()) {
        const auto is_like_them = [&](const Creature& other) {
            return other.living() && (&other == &member || are_alike(other, member));
        };
        if (first_where(game_.party(), is_like_them) == &member)
            survey_.risky.push_back({.act = Act::perish, .subject = member.id});
    }
}

void Surveyor::see_to_the_dead() {
    const auto is_wanted_as = [&](auto fits) {
        for (int term = 0; term < plot_.terms.count(); ++term) {
            if (plot_.terms[term].topic == Topic::company && fits(*plot_.terms[term].pattern) && is_wanted(term))
                return true;
        }
        return false;
    };
    const bool to_leave =
        is_wanted_as([](const Pattern& one) { return std::holds_alternative<pattern::MemberLeft>(one); });
    const bool to_join =
        is_wanted_as([](const Pattern& one) { return std::holds_alternative<pattern::MemberJoined>(one); });
    for (const Creature& member : game_.party()) {
        if (member.active() || !to_leave) continue;
        // What they carry is left with them, and what that sets off may depend on the place.
        for (const int node : floors_)
            survey_.risky.push_back({.act = Act::abandon, .node = node, .subject = member.id});
        if (is_ground(town)) survey_.risky.push_back({.act = Act::abandon, .node = town, .subject = member.id});
    }
    const int characters =
        count_where(game_.party(), [](const Creature& one) { return one.role == tenfoot::Role::player_character; });
    if (to_join && is_ground(town) && characters < game_.founders + most_newcomers)
        survey_.risky.push_back({Act::recruit, town});
}

/// The dice of hiring are the game's own, so the party makes handsome offers until one is taken.
bool Venture::hire() {
    constexpr int most_searches = 20;
    constexpr std::int64_t dearest_wage_cp = 1'000'000'000;
    const std::size_t before = retainers().size();
    const auto next_offer = [&]() -> std::optional<OfferRetainer> {
        for (const Applicant& one : game().hiring->applicants) {
            for (const Creature& member : game().party()) {
                OfferRetainer offer{member.id, one.id,
                                    std::clamp<std::int64_t>(2 * one.wage_cp_per_day, 100, dearest_wage_cp), 100};
                if (session_.check(offer).empty()) return offer;
            }
        }
        return std::nullopt;
    };
    for (int searches = 0; retainers().size() == before;) {
        const std::optional<OfferRetainer> offer = next_offer();
        if (offer ? !play(*offer) : ++searches > most_searches || !play(SeekRetainers{})) return false;
    }
    return true;
}

/// It is ruled, as the monsters' deaths are.
bool Venture::perish(const Id& member) {
    return game().encounter && (game().encounter->battle || play(EngageBattle{})) && game().encounter &&
           play(SetCondition{member, Condition::dead});
}

}  // namespace tenfoot::solver
