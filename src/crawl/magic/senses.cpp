#include "crawl/exploration/exploration.hpp"
#include "crawl/hooks.hpp"
#include "crawl/magic/aiming.hpp"
#include "crawl/magic/findings.hpp"
#include "crawl/magic/worldly_deeds.hpp"
#include "tenfoot/crawl/surroundings.hpp"

/// Spells and items that tell the party something.
namespace tenfoot {
namespace {

bool report(const Game& game, const Id& senser, std::string_view kind, Findings findings) {
    std::ranges::sort(findings, {}, [](const Sensation& one) { return std::tie(one.y, one.x, one.what, one.ref); });
    game.emit(SensedEvent{senser, kind, std::move(findings)});
    return true;
}

/// The same for the same things, wherever the party stands.
Text fingerprint(const Findings& findings) {
    std::uint64_t sum = 0;
    for (const Sensation& one : findings) {
        sum += one.ref
                   ? one.ref->hash()
                   : one.what.hash() * static_cast<std::uint64_t>(1 + one.x.value_or(0) + 1'000 * one.y.value_or(0));
    }
    return std::to_string(sum % 1'000'000'000'000);
}

int reach_of(const Working& working) { return working.power->range.value_or(Range{}).at(working.level); }

std::string compass_bearing(Cell from, Cell to) {
    const int east = to.x - from.x;
    const int south = to.y - from.y;
    if (east == 0 && south == 0) return "here";
    const std::string first = 2 * std::abs(south) < std::abs(east) ? "" : south < 0 ? "north" : "south";
    return first + (2 * std::abs(east) < std::abs(south) ? "" : east < 0 ? "west" : "east");
}

}  // namespace

bool begin_sensing(Game& game, const Working& working) {
    const Power& power = *working.power;
    const Sense sense = power.effect->sense.value_or(Sense::magic);
    const int feet = reach_of(working);
    if (power.takes_a_turn && game.mode() == Mode::exploring) spend_turn(game);

    const bool lasts = power.duration || (game.encounter && power.effect->marks.has(Mark::for_the_fight));
    Effect* effect = lasts ? attach_power(game, working, working.user->id) : nullptr;
    if (effect) effect->feet = feet;
    if (!game.position) return lasts;
    if (power.backfires_in_six > 0 && game.dice[Stream::magic].die(6) <= power.backfires_in_six) {
        for (const Area* area : inhabited_within(game, feet)) game.dungeon.record(*area, Fact::alerted);
        return report(game, working.user->id, name_of(sense), {});
    }
    Findings findings = sense_around(game, sense, feet);
    if (effect) effect->variety = fingerprint(findings);
    return report(game, working.user->id, name_of(sense), std::move(findings));
}

void report_senses(Game& game) {
    if (!game.position) return;
    for (Effect& effect : game.effects) {
        const Creature* senser = effect.sense ? game.find(effect.target) : nullptr;
        if (!senser || !effect.sense || !senser->able()) continue;
        Findings findings = sense_around(game, *effect.sense, effect.feet);
        const Text now = fingerprint(findings);
        if (findings.empty() || std::exchange(effect.variety, now) == now) continue;
        report(game, senser->id, name_of(*effect.sense), std::move(findings));
    }
}

bool scout(Game& game, const Working& working) {
    Findings findings;
    std::vector<const Area*> areas;
    const int feet = reach_of(working);
    for (const Reached& reached : flood(game, [&](Reached next) { return 10 * next.steps <= feet; })) {
        map_cell(game, reached.square->cell);
        if (reached.square->area && !contains(areas, reached.square->area)) areas.push_back(reached.square->area);
    }
    for (const Area* area : areas) look_into(game, *area, findings);
    report(game, working.user->id, name_of(Sense::sight), std::move(findings));
    spend_turn(game);
    return true;
}

bool scry(Game& game, const Working& working) {
    const Cell cell = find_cell(*game.adventure, working.places.front()).value_or(Spot{}).cell;
    spend_turn(game);
    Findings findings;
    map_cell(game, cell);
    if (const Area* area = level_here(game).at(cell).area) look_into(game, *area, findings);
    return report(game, working.user->id, name_of(Sense::sight), std::move(findings));
}

bool locate(Game& game, const Working& working) {
    if (!game.position) return report(game, working.user->id, "object", {});
    const Id& sought = working.places.front();
    const int feet = reach_of(working);
    std::vector<Cell> cells;
    for (const Trove& trove : troves_within(game, feet)) {
        if (contains(trove.kinds, sought)) cells.push_back(trove.cell);
    }
    for (const Transition& way : level_here(game).transitions) {
        const bool stairs = way.kind == TransitionKind::stairs_up || way.kind == TransitionKind::stairs_down;
        if (sought.view() == "stairs" && stairs && is_within(game, way.position, feet)) cells.push_back(way.position);
    }
    if (cells.empty()) return report(game, working.user->id, "object", {});
    const Cell here = game.position->cell;
    const Cell nearest =
        std::ranges::min(cells, {}, [&](Cell cell) { return std::abs(cell.x - here.x) + std::abs(cell.y - here.y); });
    return report(game, working.user->id, "object", {{.what = compass_bearing(here, nearest), .ref = sought}});
}

bool know_alignment(Game& game, const Working& working, const Creatures& affected) {
    Findings findings;
    for (const Creature* creature : affected) {
        findings.push_back({.what = creature->alignment ? name_of(*creature->alignment) : "none", .ref = creature->id});
    }
    for (const Id& handle : working.places) {
        const std::optional<SwordSentience>& mind = find_carried(game, handle).second->sentience;
        findings.push_back({.what = mind ? name_of(mind->alignment) : "none", .ref = handle});
    }
    return report(game, working.user->id, "alignment", std::move(findings));
}

bool read_magic(Game& game, const Working& working) {
    Findings findings;
    for (Item& item : working.user->goods.items) {
        if (!item.magic || item.magic->form != MagicForm::scroll) continue;
        // Not `identify`, which would make a cursed scroll stick to its reader.
        if (!std::exchange(item.identified, true)) game.emit(ItemIdentifiedEvent{item.instance_id, item.magic->id});
        for (const Spell* spell : item.spells) findings.push_back({.what = spell->name, .ref = item.instance_id});
    }
    return report(game, working.user->id, "writing", std::move(findings));
}

}  // namespace tenfoot
