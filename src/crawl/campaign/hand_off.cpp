#include "core/foreign_content.hpp"
#include "crawl/campaign/campaign.hpp"
#include "crawl/world/world.hpp"

/// What stays with an adventure, and what goes on with the party.
namespace tenfoot {
namespace {

std::string prefix_of(const Adventure& adventure) { return '@' + adventure.key.str() + '/'; }

bool stays(const Game& game, const Effect& effect) {
    return !game.find(effect.target) && !effect.target.view().starts_with("bank:");
}

/// Without a map a town is its adventure's own.
bool stays(const Game& game, const Body& body) {
    return !game.journey || (body.spot && body.spot->level != open_air_level);
}

template <class Thing>
std::vector<Thing> those_that(const Game& game, const std::vector<Thing>& all, bool stay) {
    std::vector<Thing> some;
    std::ranges::copy_if(all, std::back_inserter(some), [&](const Thing& one) { return stays(game, one) == stay; });
    return some;
}

template <class Visit>
void for_each_in(Shared<Hiring>& hiring, Visit visit) {
    for (Applicant& applicant : hiring.edit().applicants) visit(applicant.character);
}

template <class Visit>
void for_each_in(Shared<std::vector<Account>>& bank, Visit visit) {
    for (Account& account : bank.edit()) visit(account.goods);
}

/// Visits each creature, each container of goods and each effect in a game that has no encounter.
template <class Visit>
void for_each_thing(Game& game, Visit visit) {
    const auto visit_all = [&](auto&& things) {
        for (auto& thing : things) visit(thing);
    };
    visit_all(game.party());
    visit_all(game.followers());
    visit_all(game.effects);
    for (Absentee& absentee : game.absences.edit().away) {
        visit(absentee.member);
        visit_all(absentee.effects);
    }
    for (Body& body : game.comings.edit().bodies) {
        visit(body.member);
        visit_all(body.effects);
    }
    for_each_in(game.bank, visit);
    for_each_in(game.hiring, visit);
    for (TownState& town : game.other_towns.edit()) {
        for_each_in(town.bank, visit);
        for_each_in(town.hiring, visit);
    }
    for (Pile& pile : game.wilds.edit().piles) visit(pile.goods);
    for (Pile& pile : game.dungeon.edit().piles) visit(pile.goods);
    for (Cache& cache : game.dungeon.edit().caches) visit(cache.goods);
    for (Lair& lair : game.lairs.edit()) {
        visit_all(lair.effects);
        for (SurvivingLine& line : lair.lines) {
            visit_all(line.monsters);
            visit(line.treasure);
        }
    }
}

struct Traveller {
    Game& game;
    Crossing::Naming naming;
};

/// Gives the games one catalog: the adventure's, and whatever else they have in them.
void cross_into(const Adventure& adventure, std::initializer_list<Traveller> travellers) {
    Pack luggage;
    const auto crossing_of = [&](const Traveller& one) {
        return Crossing(one.game.catalog.get(), *adventure.catalog, luggage, one.naming);
    };
    for (const Traveller& one : travellers) {
        Crossing crossing = crossing_of(one);
        for_each_thing(one.game, [&](const auto& thing) { crossing.pack(thing); });
    }
    Faults faults;
    const std::shared_ptr<const Catalog> arrived =
        luggage.empty() ? adventure.catalog : Catalog::extend(adventure.catalog, luggage, faults);
    for (const Traveller& one : travellers) {
        const Crossing crossing = crossing_of(one);
        for_each_thing(one.game, [&](auto& thing) { crossing.unpack(thing, *arrived); });
        one.game.catalog = arrived;
    }
}

Game unopened(const Game& game, const Adventure& adventure) {
    Game fresh(adventure.catalog, 0, game.rules);
    fresh.adventure = sibling(game.adventure, adventure);
    fresh.key = adventure.key;
    fresh.clock = fresh.story.edit().opened = game.clock;
    return fresh;
}

}  // namespace

Game parked_part(const Game& game) {
    Game parked(game.catalog, 0, game.rules);
    static_cast<AdventureState&>(parked) = game;
    parked.ending = Ending::left;
    parked.clock = parked.story.edit().left = game.clock;
    parked.effects = those_that(game, game.effects, true);
    parked.comings.edit().bodies = those_that(game, game.comings->bodies, true);
    if (!game.journey) parked.hiring = game.hiring;
    // It keeps only the foreign things that lie in it.
    cross_into(*game.adventure, {{parked, {}}});
    return parked;
}

void hand_off(Game& game, const Adventure& next) {
    const std::shared_ptr<const Adventure> last = game.adventure;
    const Game* waiting = game.campaign->parked_at(next.number);
    Game arriving = waiting ? *waiting : unopened(game, next);

    std::shared_ptr<const Game> parked = has_begun(game) ? std::make_shared<const Game>(parked_part(game)) : nullptr;
    CampaignState& campaign = game.campaign.edit();
    campaign.parked.resize(next.campaign->adventures.size());
    campaign.parked[last->number] = std::move(parked);
    campaign.parked[next.number] = nullptr;

    game.effects = those_that(game, game.effects, false);
    std::vector<Body> bodies = those_that(game, game.comings->bodies, false);
    static_cast<AdventureState&>(game) = {.adventure = last};
    game.comings.edit().bodies = std::move(bodies);
    if (!game.journey) game.hiring = {};
    cross_into(next, {{game, {last->catalog.get(), last->base_catalog.get(), prefix_of(*last), prefix_of(next)}},
                      {arriving, {}}});

    std::ranges::copy(game.comings->bodies, std::back_inserter(arriving.comings.edit().bodies));
    game.effects.insert(game.effects.begin(), arriving.effects.begin(), arriving.effects.end());
    if (!game.journey) game.hiring = arriving.hiring;
    static_cast<AdventureState&>(game) = arriving;
    game.allied = game.allied || !game.comings->bodies.empty();
    game.underfoot = {};
}

void bring_things_home(Game& game) { cross_into(*game.adventure, {{game, {.home = prefix_of(*game.adventure)}}}); }

}  // namespace tenfoot
