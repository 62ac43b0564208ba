#include "crawl/world/findings.hpp"

#include "crawl/world/surroundings.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

namespace tenfoot {
namespace {

constexpr std::int64_t mass_of_metal = 1'000;

Sensation at_cell(Text what, Cell cell, std::optional<Id> ref = {}) {
    return {std::move(what), cell.x, cell.y, std::move(ref)};
}

Flood in_sight(const Game& game, int feet) {
    return flood(game, [&](Reached next) { return 10 * next.steps <= feet; });
}

bool reaches(const Flood& cells, Cell cell) {
    return any_of(cells, [&](const Reached& one) { return one.square->cell == cell; });
}

Cell nearest_cell(const Game& game, const Area& area) {
    const Cell here = game.position()->cell;
    return std::ranges::min(area.cells, {},
                            [&](Cell cell) { return std::max(std::abs(cell.x - here.x), std::abs(cell.y - here.y)); });
}

/// The items that the party carries or that lie in sight, and the monsters in range, that are `wanted`.
template <class ItemTest, class CreatureTest>
void find_about(const Game& game, int feet, Findings& findings, ItemTest item_wanted, CreatureTest wanted) {
    const Cell here = game.position()->cell;
    const auto search = [&](const Goods& goods, Cell cell) {
        for (const Item& item : goods.items) {
            if (item.magic && item_wanted(item)) findings.push_back(at_cell("item", cell, item.instance_id));
        }
    };
    for (const Creature& member : game.party()) {
        search(*member.goods, here);
        if (wanted(member)) findings.push_back(at_cell("creature", here, member.id));
    }
    const Flood cells = in_sight(game, feet);
    for (const Pile& pile : game.dungeon->piles) {
        if (pile.level == game.position()->level && reaches(cells, pile.cell)) search(pile.goods, pile.cell);
    }
    for (const Creature& foe : game.foes()) {
        const Group& group = group_of(game, foe);
        if (foe.living() && !group.left && foe.feet <= feet && wanted(foe)) {
            findings.push_back({.what = "creature", .ref = foe.id});
        }
    }
}

/// The cell in sight that holds the target of an effect, if that is a member, a cell or a door.
std::optional<Cell> cell_bearing(const Game& game, const Flood& cells, const Effect& effect) {
    if (const Creature* bearer = game.find(effect.target))
        return bearer->in_party() ? std::optional(game.position()->cell) : std::nullopt;
    const std::optional<Spot> spot = find_cell(*game.adventure, effect.target);
    const Reached* found = first_where(cells, [&](const Reached& one) {
        const auto is_its_door = [&](const Border& border) { return border.door && border.door->ref == effect.target; };
        return spot == Spot{game.position()->level, one.square->cell} ||
               any_of(one.square->borders.values, is_its_door);
    });
    return found ? std::optional(found->square->cell) : std::nullopt;
}

/// The things and places in sight that bear a spell which is `wanted`.
template <class Predicate>
void find_bespelled(const Game& game, int feet, Findings& findings, Predicate wanted) {
    const Flood cells = in_sight(game, feet);
    for (const Effect& effect : game.effects) {
        const auto* on = effect.keeps<kept::OnItem>();
        const std::optional<Cell> cell =
            wanted(effect) && (on || !game.find(effect.target)) ? cell_bearing(game, cells, effect) : std::nullopt;
        if (!cell) continue;
        const Sensation found = on ? at_cell("item", *cell, on->handle) : at_cell("place", *cell);
        const auto is_it = [&](const Sensation& old) {
            return std::tie(old.what, old.x, old.y, old.ref) == std::tie(found.what, found.x, found.y, found.ref);
        };
        if (!any_of(findings, is_it)) findings.push_back(found);
    }
}

void find_magic(const Game& game, int feet, Findings& findings) {
    const auto bespelled = [&](const Creature& creature) {
        return creature.is(Category::enchanted) || any_of(game.effects, [&](const Effect& effect) {
                   return effect.target == creature.id && effect.caster_level && effect.sense != Sense::magic &&
                          !effect.keeps<kept::OnItem>();
               });
    };
    find_about(game, feet, findings, [](const Item&) { return true; }, bespelled);
    find_bespelled(game, feet, findings, [](const Effect& effect) { return effect.caster_level.has_value(); });
    const Flood cells = in_sight(game, feet);
    for (const Trove& trove : troves_within(game, feet)) {
        if (trove.enchanted && trove.ref.view() != pile_id && reaches(cells, trove.cell)) {
            findings.push_back(at_cell("cache", trove.cell, trove.ref));
        }
    }
}

void find_evil(const Game& game, int feet, Findings& findings) {
    find_about(
        game, feet, findings, [](const Item& item) { return item.magic->cursed; },
        [&](const Creature& creature) {
            return !creature.in_party() &&
                   (creature.is(Category::undead) || game.encounter->stance <= Reaction::hostile);
        });
}

void find_traps(Game& game, int feet, Findings& findings) {
    const auto notice = [&](const Site& site, Cell cell) {
        const auto listed = [&](const Sensation& finding) { return finding.ref == site.ref; };
        if (!has_live_trap(game, site) || any_of(findings, listed)) return;
        findings.push_back(at_cell("trap", cell, site.ref));
        find_trap(game, site);
    };
    for (const Reached& reached : in_sight(game, feet)) {
        const Square& square = *reached.square;
        if (square.area) notice(*square.area, square.cell);
        for (const Feature* feature : features_on(square)) {
            if (feature->kind == FeatureKind::construction_trick || is_apparent(game, *feature))
                notice(*feature, square.cell);
        }
        for (const Border& border : square.borders.values) {
            if (border.door && is_known(game, *border.door) && border.beyond && border.beyond->area) {
                notice(*border.beyond->area, border.beyond->cell);
            }
        }
    }
}

void find_secret_doors(Game& game, int feet, Findings& findings) {
    for (const Door* door : game.adventure->doors) {
        const bool near = is_within(game, door->cell, feet) || is_within(game, door->cell.toward(door->side), feet);
        if (door->kind != DoorKind::secret || door->level != &level_here(game) || !near) continue;
        findings.push_back(at_cell("secret_door:" + std::string(name_of(door->side)), door->cell));
        if (!is_known(game, *door)) discover_door(game, *door);
    }
}

void find_minds(Game& game, Sense sense, int feet, Findings& findings) {
    const auto mindless = [&](const KeyedMonster& line) {
        return game.catalog->monster(line.template_id)->is.has_any({Category::undead, Category::enchanted});
    };
    for (const Area* area : inhabited_within(game, feet)) {
        if (sense != Sense::enemies && area->encounter && all_of(area->encounter->monsters, mindless)) continue;
        if (sense == Sense::sight) {
            look_into(game, *area, findings);
        } else {
            game.dungeon.edit().record(*area, Fact::heard);
            findings.push_back(at_cell(name_of(sense), nearest_cell(game, *area)));
        }
    }
}

void find_treasure(const Game& game, int feet, Findings& findings) {
    const std::vector<Trove> troves = troves_within(game, feet);
    const Trove* richest = nullptr;
    for (const Trove& trove : troves) {
        if (trove.ref.view() != pile_id && trove.worth_cp > (richest ? richest->worth_cp : 0)) richest = &trove;
    }
    if (richest) findings.push_back(at_cell("treasure", richest->cell));
}

void find_metal(const Game& game, int feet, std::int64_t least, Findings& findings) {
    constexpr std::array<std::string_view, denominations.size()> metals{"platinum", "gold", "electrum", "silver",
                                                                        "copper"};
    for (const Trove& trove : troves_within(game, feet)) {
        for (std::size_t i = 0; i < metals.size() && trove.coins.count() >= least; ++i) {
            if (trove.coins.*denominations[i].count > 0) findings.push_back(at_cell(metals[i], trove.cell));
        }
    }
}

void find_gems(const Game& game, int feet, Findings& findings) {
    for (const Trove& trove : troves_within(game, feet)) {
        if (trove.gems > 0) findings.push_back(at_cell("gems:" + std::to_string(trove.gems), trove.cell));
    }
}

void find_construction(Game& game, int feet, Findings& findings) {
    SmallVector<const Feature*, 4> found;
    for (const Reached& reached : in_sight(game, feet)) {
        for (const Feature* feature : features_on(*reached.square)) {
            if (feature->kind != FeatureKind::construction_trick || contains(found, feature)) continue;
            game.dungeon.edit().record(*found.emplace_back(feature), Fact::noticed);
            findings.push_back(at_cell("construction", reached.square->cell));
        }
    }
}

void find_invisible(const Game& game, int feet, Findings& findings) {
    find_about(
        game, feet, findings, [](const Item&) { return false; },
        [&](const Creature& one) {
            const bool unseen = one.kind && one.kind->mechanics.elusive && one.kind->mechanics.elusive->unseen;
            return !one.in_party() && (unseen || one.has(Condition::invisible));
        });
    find_bespelled(game, feet, findings, [](const Effect& effect) {
        return effect.keeps<kept::OnItem>() && effect.keeps<kept::OnItem>()->invisible;
    });
}

std::string compass_bearing(Cell from, Cell to) {
    const int east = to.x - from.x;
    const int south = to.y - from.y;
    if (east == 0 && south == 0) return "here";
    const std::string first = 2 * std::abs(south) < std::abs(east) ? "" : south < 0 ? "north" : "south";
    return first + (2 * std::abs(east) < std::abs(south) ? "" : east < 0 ? "west" : "east");
}

void find_object(const Game& game, int feet, const Id& sought, Findings& findings) {
    std::vector<Cell> cells;
    for (const Trove& trove : troves_within(game, feet)) {
        if (contains(trove.kinds, sought)) cells.push_back(trove.cell);
    }
    for (const Transition& way : level_here(game).transitions) {
        const bool stairs = way.kind == TransitionKind::stairs_up || way.kind == TransitionKind::stairs_down;
        if (sought.view() == "stairs" && stairs && is_within(game, way.position, feet)) cells.push_back(way.position);
    }
    if (cells.empty()) return;
    const Cell here = game.position()->cell;
    const Cell nearest =
        std::ranges::min(cells, {}, [&](Cell cell) { return std::abs(cell.x - here.x) + std::abs(cell.y - here.y); });
    findings.push_back({.what = compass_bearing(here, nearest), .ref = sought});
}

template <class Valuables>
int gems_among(const Valuables& valuables) {
    return count_where(valuables, [](const auto& one) { return one.kind == ValuableKind::gem; });
}

Trove trove_of(Cell cell, const Id& ref, const Goods& goods) {
    Trove trove{cell, ref, goods.coins, worth_cp(goods)};
    trove.gems = gems_among(goods.valuables);
    for (const Item& item : goods.items) {
        trove.kinds.push_back(item.kind_id());
        if (item.magic) trove.kinds.push_back(item.instance_id);
        trove.enchanted = trove.enchanted || item.magic;
    }
    return trove;
}

Trove trove_of(Cell cell, const Feature& cache, Seed seed) {
    const Coins coins = cache.coins_on(seed);
    Trove trove{cell,
                cache.id,
                coins,
                coins.worth_cp(),
                cache.item_ids,
                !cache.magic_kinds().empty(),
                gems_among(cache.valuables)};
    for (const Id& kind : cache.magic_kinds()) trove.kinds.push_back(kind);
    for (const PlacedValuable& valuable : cache.valuables) trove.worth_cp += 100 * valuable.value_gp;
    return trove;
}

}  // namespace

bool is_within(const Game& game, Cell cell, int feet) {
    const Cell here = game.position()->cell;
    return 10 * std::abs(cell.x - here.x) <= feet && 10 * std::abs(cell.y - here.y) <= feet;
}

std::vector<const Area*> inhabited_within(const Game& game, int feet) {
    std::vector<const Area*> areas;
    for (const Area& area : level_here(game).areas) {
        if (is_at_home(game, area) && is_within(game, nearest_cell(game, area), feet)) areas.push_back(&area);
    }
    return areas;
}

std::vector<Trove> troves_within(const Game& game, int feet) {
    std::vector<Trove> troves;
    const auto add_cache = [&](const Feature& feature, Cell cell) {
        if (feature.kind == FeatureKind::treasure_cache && !game.dungeon->emptied.has(feature.index)) {
            troves.push_back(trove_of(cell, feature, game.dice.seed));
        }
    };
    const Level& level = level_here(game);
    for (const Area& area : level.areas) {
        for (const Feature& feature : area.features)
            add_cache(feature, feature.cell.value_or(nearest_cell(game, area)));
    }
    for (const Feature& feature : level.features) add_cache(feature, feature.cell.value_or(Cell{}));
    for (const Cache& cache : game.dungeon->caches) {
        if (cache.level == level.index) troves.push_back(trove_of(cache.cell, cache.id, cache.goods));
    }
    for (const Pile& pile : game.dungeon->piles) {
        if (pile.level == level.index) troves.push_back(trove_of(pile.cell, pile_id, pile.goods));
    }
    std::erase_if(troves, [&](const Trove& trove) { return !is_within(game, trove.cell, feet); });
    return troves;
}

void look_into(Game& game, const Area& area, Findings& findings) {
    for (const Cell cell : area.cells) map_cell(game, cell);
    if (!is_at_home(game, area)) return;
    game.dungeon.edit().record(area, Fact::heard);
    for (const KeyedMonster& line : area.encounter->monsters) {
        findings.push_back(at_cell(game.catalog->monster(line.template_id)->name, nearest_cell(game, area)));
    }
}

Findings sense_around(Game& game, Sense sense, int feet, const Id& sought) {
    Findings findings;
    switch (sense) {
        case Sense::magic: find_magic(game, feet, findings); break;
        case Sense::evil: find_evil(game, feet, findings); break;
        case Sense::traps: find_traps(game, feet, findings); break;
        case Sense::secret_doors: find_secret_doors(game, feet, findings); break;
        case Sense::minds:
        case Sense::enemies:
        case Sense::sight: find_minds(game, sense, feet, findings); break;
        case Sense::treasure: find_treasure(game, feet, findings); break;
        case Sense::metal: find_metal(game, feet, mass_of_metal, findings); break;
        case Sense::coins: find_metal(game, feet, 1, findings); break;
        case Sense::gems: find_gems(game, feet, findings); break;
        case Sense::construction: find_construction(game, feet, findings); break;
        case Sense::invisible: find_invisible(game, feet, findings); break;
        case Sense::object: find_object(game, feet, sought, findings); break;
    }
    return findings;
}

bool report_findings(const Game& game, const Id& senser, std::string_view kind, Findings findings) {
    std::ranges::sort(findings, {}, [](const Sensation& one) { return std::tie(one.y, one.x, one.what, one.ref); });
    game.emit(SensedEvent{senser, kind, std::move(findings)});
    return true;
}

Text fingerprint(Sense sense, const Findings& findings) {
    // A bearing is news whenever it changes.
    if (sense == Sense::object && !findings.empty()) return findings.front().what;
    std::uint64_t sum = 0;
    for (const Sensation& one : findings) {
        sum += one.ref
                   ? one.ref->hash()
                   : one.what.hash() * static_cast<std::uint64_t>(1 + one.x.value_or(0) + 1'000 * one.y.value_or(0));
    }
    return std::to_string(sum % 1'000'000'000'000);
}

namespace {

[[gnu::cold, gnu::noinline]] void report_what_is_new(Game& game, Effect& effect, Sense sense) {
    const Creature* senser = game.find(effect.target);
    if (!senser || !senser->able()) return;
    Findings findings = sense_around(game, sense, effect.feet, effect.keep<kept::Sensing>().sought);
    const Text now = fingerprint(sense, findings);
    if (findings.empty() || std::exchange(effect.keep<kept::Sensing>().fingerprint, now) == now) return;
    report_findings(game, senser->id, name_of(sense), std::move(findings));
}

}  // namespace

void report_senses(Game& game) {
    for (Effect& effect : game.effects) {
        if (effect.sense && game.position()) report_what_is_new(game, effect, *effect.sense);
    }
}

}  // namespace tenfoot
