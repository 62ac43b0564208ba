#include "core/ledger.hpp"
#include "crawl/field/field.hpp"
#include "tenfoot/core/effects.hpp"

/// Monsters who are left where they were met, and are there when the party comes back.
namespace tenfoot {
namespace {

bool outlasts_the_fight(const Effect& effect) {
    return effect.tick != Tick::regeneration && !effect.marks.has_any({Mark::for_the_fight, Mark::concentration});
}

/// SRD, Damage, Healing, and Death: 1d3 for each day of rest. Regeneration does all that it can within the hour.
void recuperate(Game& game, Creature& monster, Rounds away) {
    if (monster.kind && monster.kind->mechanics.regeneration) {
        const Rounds regained = away * monster.kind->mechanics.regeneration->per_round;
        const int whole = std::max(monster.hp, monster.max_hp - monster.sheet->lasting_wounds);
        monster.hp = static_cast<int>(std::min<Rounds>(whole, monster.hp + regained));
    }
    for (Rounds days = away / rounds_per_day; days > 0 && monster.hp < monster.max_hp; --days) {
        monster.hp = std::min(monster.max_hp, monster.hp + game.dice[Stream::effects].die(3));
    }
    limit_lasting_wounds(monster);
}

void regain_uses(Creature& monster, Rounds days) {
    if (days == 0 || monster.sheet->uses_today == 0) return;
    const mechanic::Ranged* missiles =
        monster.kind && monster.kind->mechanics.ranged ? &*monster.kind->mechanics.ranged : nullptr;
    int& spent = monster.sheet.edit().uses_today;
    if (monster.kind && monster.kind->supply) {
        spent -= static_cast<int>(std::min<Rounds>(spent, days * monster.kind->supply->regrows_per_day));
        return;
    }
    spent -= missiles && missiles->regrows_in ? static_cast<int>(std::min<Rounds>(spent, days / *missiles->regrows_in))
                                              : spent;
}

/// What ran out while nobody was there ends in silence, unless it kills.
void resume_effects(Game& game, std::vector<Effect> effects) {
    // All are put back first, since ending one works out its bearer's marks from the rest.
    std::size_t place = game.effects.size();
    for (Effect& effect : effects) game.effects.push_back(std::move(effect));

    Events* const events = std::exchange(game.events, nullptr);
    while (place < game.effects.size()) {
        Effect& effect = game.effects[place];
        const bool over = effect.expires && *effect.expires <= game.clock;
        if (over && effect.expiry == Expiry::none) {
            strike_out(game, place);
        } else {
            if (over) effect.expires = game.clock + 1;
            ++place;
        }
    }
    game.events = events;
}

bool keeps_watch(const Game& game, const Lair& lair) {
    return lair.area && is_at_home(game, game.adventure->area(*lair.area)) &&
           any_of(lair.lines, [](const SurvivingLine& line) {
               return any_of(line.monsters, [](const Creature& monster) { return monster.able(); });
           });
}

}  // namespace

void keep_effects(Game& game, const Creature& monster, Lair& lair) {
    const auto stays = [&](const Effect& effect) { return effect.target == monster.id && outlasts_the_fight(effect); };
    release_where(game, [&](const Effect& effect) { return effect.target == monster.id && !stays(effect); });
    std::ranges::copy_if(game.effects, std::back_inserter(lair.effects), stays);
    std::erase_if(game.effects, stays);
}

void settle_in(Lair& lair, Group& group, Creature monster) {
    // A retinue, and any who joined later, share a line with others whom they must not be mixed with.
    auto line = std::ranges::find_if(lair.lines, [&](const SurvivingLine& other) {
        return other.line > group.line || (other.line == group.line && other.label == group.label);
    });
    if (line == lair.lines.end() || line->line != group.line)
        line = lair.lines.insert(line, {.line = group.line, .label = group.label});
    if (!group.treasure->empty()) line->treasure = group.treasure.take();
    line->monsters.push_back(std::move(monster));
}

void rouse(Game& game, Lair lair) {
    const Rounds days = game.clock / rounds_per_day - lair.parted / rounds_per_day;
    game.encounter->stance_fixed = game.encounter->stance_fixed || lair.stance_fixed;
    for (SurvivingLine& line : lair.lines) {
        Group& group = game.encounter->groups.emplace_back();
        group.label = line.label.empty() ? line.monsters.front().apparent_name() : line.label;
        group.line = line.line;
        group.treasure = std::move(line.treasure);
        for (Creature& monster : line.monsters) {
            regain_uses(monster, days);
            recuperate(game, monster, game.clock - lair.parted);
            enlist(game, group, game.add_foe(std::move(monster)));
        }
    }
    resume_effects(game, std::move(lair.effects));
}

const Lair* lair_here(const Game& game) {
    if (game.lairs->empty() || !game.position()) return nullptr;
    const Area* area = area_here(game);
    if (area && game.expedition.truce == area->index) return nullptr;
    return first_where(*game.lairs, [&](const Lair& lair) {
        if (!lair.spot && !(area && lair.area == area->index)) return false;
        if (game.clock < lair.absent_until || lair.unseen) return false;
        if (!lair.spot) return is_at_home(game, *area);
        if (lair.spot->level != game.position()->level) return false;
        return area ? level_here(game).at(lair.spot->cell).area == area : lair.spot->cell == game.position()->cell;
    });
}

const Lair* runaways_here(const Game& game) {
    return first_where(*game.lairs, [&](const Lair& lair) {
        return lair.unseen && game.adventure->level(lair.spot->level).at(lair.spot->cell).area == area_here(game);
    });
}

bool is_guarded(const Game& game) {
    const Lair* lair = game.encounter ? nullptr : lair_here(game);
    return lair && keeps_watch(game, *lair);
}

Rejections check_unguarded(const Game& game) { return is_guarded(game) ? refuse(Why::action_guarded) : Rejections{}; }

Rejections check_unguarded(const Game& game, const Feature& cache) {
    const Area* area = cache.guarded == true && cache.kind == FeatureKind::treasure_cache ? area_here(game) : nullptr;
    const auto guards = [&](const Lair& lair) { return lair.area == area->index && keeps_watch(game, lair); };
    return area && any_of(*game.lairs, guards) ? refuse(Why::feature_guarded, {{"feature", cache.id}}) : Rejections{};
}

}  // namespace tenfoot
