#include "crawl/exploration/exploration.hpp"
#include "crawl/world/findings.hpp"

/// Magic that works on doors and walls, or that takes a turn. None of it can be used in battle.
namespace tenfoot {
namespace {

constexpr int eye_feet_per_turn = 120;

bool work_on_the_way(Game& game, const Working& working) {
    const std::optional<Direction> side = working.places.empty() ? std::nullopt : side_named(working.places.front());
    if (!side) return false;
    if (working.power->deed == Deed::knock) {
        knock(game, *side);
    } else {
        attach_power(game, working,
                     working.power->deed == Deed::pass_wall ? breach(game, *side) : known_door(game, *side)->ref);
    }
    return true;
}

bool look_through_stone(Game& game, const Working& working) {
    spend_turn(game);
    if (game.mode() != Mode::exploring) return false;
    reveal_here(game, *working.user, Sought::secret_doors);
    reveal_here(game, *working.user, Sought::room_traps);
    Findings findings;
    for (const Square& square : level_here(game).grid.squares()) {
        if (is_within(game, square.cell, working.reach())) map_cell(game, square.cell);
    }
    for (const Area* area : inhabited_within(game, working.reach())) look_into(game, *area, findings);
    report_findings(game, working.user->id, name_of(Sense::sight), std::move(findings));
    return true;
}

bool scout(Game& game, const Working& working) {
    Findings findings;
    std::vector<const Area*> areas;
    const int feet = working.reach();
    int furthest = 0;
    for (const Reached& reached : flood(game, [&](Reached next) { return 10 * next.steps <= feet; })) {
        furthest = 10 * reached.steps;
        map_cell(game, reached.square->cell);
        if (reached.square->area && !contains(areas, reached.square->area)) areas.push_back(reached.square->area);
    }
    for (const Area* area : areas) look_into(game, *area, findings);
    report_findings(game, working.user->id, name_of(Sense::sight), std::move(findings));
    for (int flown = 0; flown < std::max(1, furthest) && game.mode() == Mode::exploring; flown += eye_feet_per_turn)
        spend_turn(game);
    return true;
}

bool scry(Game& game, const Working& working) {
    const Cell cell = find_cell(*game.adventure, working.places.front()).value_or(Spot{}).cell;
    spend_turn(game);
    Findings findings;
    map_cell(game, cell);
    if (const Area* area = level_here(game).at(cell).area) look_into(game, *area, findings);
    return report_findings(game, working.user->id, name_of(Sense::sight), std::move(findings));
}

bool fetch_down(Game& game) {
    bool any = false;
    for (const Feature* feature : features_here(game)) {
        if (is_within_reach(game, *feature) || !handled_feature(game, feature->id)) continue;
        game.dungeon.edit().record(*feature, Fact::reached);
        any = true;
    }
    return any;
}

/// SRD, Teleport: the chance of arriving at ground level, and of being too high, by how well the place is known.
void risk_arrival(Game& game, Creature& caster, bool in_town, bool at_entrance) {
    const auto [level, too_high] = in_town ? std::pair(95, 99) : at_entrance ? std::pair(80, 90) : std::pair(50, 75);
    Dice& dice = game.dice[Stream::magic];
    const int roll = dice.die(100);
    if (roll <= level) return;
    // Underground there is rock overhead as well.
    if (roll > too_high || !in_town) return kill(game, caster, {.cause = "teleport"});
    roll_damage(game, caster, falling_damage(10 * dice.die(10)), Stream::magic);
}

/// The party keeps together, so it goes with the caster, who alone takes the risk.
bool teleport(Game& game, const Working& working) {
    if (working.places.empty()) return false;
    const std::optional<Spot> spot = find_cell(*game.adventure, working.places.front());
    const Level* level = spot ? &game.adventure->level(spot->level) : nullptr;
    if (working.power->span == 0) risk_arrival(game, *working.user, !spot, spot && level->entrance == spot->cell);
    if (spot) arrive(game, {level, spot->cell, game.position()->facing, Via::teleport});
    game.loose_ends.homeward = !spot;
    return true;
}

}  // namespace

bool do_delving_deed(Game& game, const Working& working, const Creatures& affected) {
    switch (working.power->deed) {
        case Deed::knock:
        case Deed::bar_door:
        case Deed::pass_wall: return work_on_the_way(game, working);
        case Deed::x_ray: return look_through_stone(game, working);
        case Deed::scout: return scout(game, working);
        case Deed::scry: return scry(game, working);
        case Deed::fetch: return fetch_down(game);
        case Deed::teleport: return teleport(game, working);
        case Deed::summon:
        case Deed::sense:
            // What it then finds is the same as in battle.
            if (working.power->takes_a_turn && !affected.empty() && game.mode() == Mode::exploring) spend_turn(game);
            return false;
        default: return false;
    }
}

}  // namespace tenfoot
