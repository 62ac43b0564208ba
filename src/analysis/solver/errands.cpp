#include "analysis/solver/prospects.hpp"
#include "analysis/solver/surveyor.hpp"
#include "crawl/world/world.hpp"

/// What is worth doing with monsters, traps, features, goods and time.
namespace tenfoot::solver {

void Surveyor::face_monsters() {
    Moves& moves = survey_.risky = {{Act::fight}, {Act::flee}};
    TermList awaited;
    for (const Creature& foe : game_.foes()) add_terms(awaited, plot_.meeting_with(foe));
    for (const int term : awaited) {
        if (plot_.terms[term].topic == Topic::defeated && plot_.timing_matters(term) && game_.foes().size() > 1)
            moves.push_back({.act = Act::cull, .term = term});
    }
    if (any_of(awaited, [&](int term) { return plot_.terms[term].is_delicate() && plot_.is_material(term); })) {
        using enum EncounterOutcome;
        for (const EncounterOutcome outcome : {departed, evaded, turned, victory})
            moves.push_back({.act = Act::settle, .outcome = outcome});
    }
    if (plot_.courts_death) offer_deaths();
    if (game_.encounter->battle) return;
    if (plot_.heeds_stance) moves.insert(moves.end(), {{Act::parley}, {Act::linger}, {Act::attack}});
    if (game_.outdoors()) return;
    for (const Feature* feature : features_here(game_)) {
        for (const Use& use : plot_.uses_of(*feature)) {
            if (use.written && venture_.would_yield(use.gate) && is_any_wanted(use.cues))
                moves.push_back({.act = Act::use, .feature = feature, .use = &use});
        }
    }
}

bool Surveyor::can_spring(const Site* site, TrapTrigger trigger) const {
    return site && site->trap && site->trap->trigger == trigger && plot_.is_watched(site) &&
           has_live_trap(game_, *site);
}

void Surveyor::offer_falls(Move move, const Site* site) {
    do {
        move.falls.push_back(site);
        survey_.risky.push_back(move);
        const Transition* slide = slide_of(site);
        site = slide ? slide->to_level->at(slide->to_position).area : nullptr;
    } while (can_spring(site, TrapTrigger::enter) && !contains(move.falls, site));
}

/// For a trap that something asks about, or that would be sure to spring.
void Surveyor::offer_search(const Site* site, int node) {
    if (!site->trap || !has_live_trap(game_, *site)) return;
    if (!is_certain(site) && plot_.terms.about(Topic::belief, site->ref).empty()) return;
    if (!traps_sought_.insert(site).second) return;
    const Feature* feature = site->trap->kind == TrapKind::treasure ? &plot_.adventure.feature(site->index) : nullptr;
    const bool found = belief_about(game_, *site) == TrapBelief::found;
    if (!found || feature)
        survey_.risky.push_back(
            {.act = found ? Act::disarm : Act::find_trap, .node = node, .feature = feature, .site = site});
}

void Surveyor::look_at(const Use& use, int node) {
    if (!venture_.would_yield(use.gate)) return;
    const Move move{.act = Act::use, .node = node, .feature = use.feature, .use = &use};
    const bool asks = use.written && use.written->riddle;
    const bool trapped = can_spring(use.feature, TrapTrigger::open);
    Move blunder = move;
    if (asks) blunder.act = Act::guess;
    if (trapped) offer_falls(blunder, use.feature);
    if (asks) offer(blunder, use.cues_if_wrong, true);
    const bool costs = use.takes_items || (plot_.heeds_poverty && plot_.terms.involves(use.gate, Topic::coin));
    offer(move, use.cues,
          costs || (trapped && !asks && is_certain(use.feature)) || plot_.terms.involves(use.gate, Topic::period));
    if (!costs || is_any_wanted(use.cues)) return;
    // The paying itself may be what meets a condition.
    const auto counts = [&](int cue) { return is_awaited(cue); };
    const bool wants_less = any_of(plot_.terms, [](const Term& term) { return !term.shunned_by.empty(); });
    (wants_less && any_of(use.cues, counts) ? survey_.risky : survey_.careless).push_back(move);
}

void Surveyor::look_at(const Feature& feature, int node) {
    if (feature.kind == FeatureKind::construction_trick) return;
    if (feature.level) offer_search(&feature, node);
    for (const Use& use : plot_.uses_of(feature)) look_at(use, node);
    if (feature.kind != FeatureKind::treasure_cache || game_.dungeon->emptied.has(feature.index)) return;
    const Move move{.act = Act::take, .node = node, .feature = &feature};
    if (can_spring(&feature, TrapTrigger::open)) {
        survey_.risky.push_back(move);
        return offer_falls(move, &feature);
    }
    // A toll's tokens are wanted from every cache at once.
    const TermList contents = plot_.contents_of(feature);
    offer(move, contents);
    for (const int term : contents) {
        if (plot_.terms[term].tolls > 0) claimed_.erase(term);
    }
}

void Surveyor::await_wanderers(int node, int link) {
    const auto await = [&](int term) {
        for (const Summons& summons : summons_for(plot_, ways_.nodes[node], term)) {
            const Move move{.act = Act::summon, .node = node, .link = link, .term = term, .summons = summons};
            term == none ? survey_.risky.push_back(move)
                         : offer(move, {term}, summons.is_conditional || plot_.windfall_of(term));
        }
    };
    for (const int term : plot_.monster_terms) {
        if (is_wanted(term)) await(term);
    }
    for (const Windfall& windfall : plot_.windfalls) {
        const int* term =
            windfall.is_item() ? first_where(windfall.terms, [&](int one) { return is_wanted(one); }) : nullptr;
        if (term) await(*term);
    }
    if (plot_.courts_death) await(none);
}

/// An effect wears off, so when to come under it is the search's to choose.
void Surveyor::offer_effects() {
    for (const int node : floors_) {
        for (const auto& [effect, items] : plot_.draughts) {
            for (const Id& item : items) {
                if (venture_.count(item) > 0)
                    offer({.act = Act::consume, .node = node, .term = effect, .subject = item}, {effect}, true);
            }
        }
        if (plot_.fatigue == none) continue;
        offer({.act = Act::toil, .node = node, .term = plot_.fatigue}, {plot_.fatigue}, true);
        if (plot_.is_shunned(plot_.fatigue)) survey_.risky.push_back({.act = Act::wait, .node = node, .turns = 1});
    }
}

void Surveyor::handle_item(int index) {
    const Term& term = plot_.terms[index];
    if (const int shop = town_with(ServiceKind::outfitter); shop != none && plot_.adventure.catalog->ware(term.id))
        offer({.act = Act::buy, .node = shop, .term = index}, plot_.gain_of(term.id));
    // What lies on the floor sets nothing off, and cannot be taken away.
    if ((term.topic == Topic::has && !plot_.may_lose_by(index) && !term.is_removed) || venture_.count(term.id) == 0)
        return;
    for (const int node : floors_) {
        if (term.topic == Topic::acquired) {
            offer({.act = Act::retake, .node = node, .term = index}, {index});
        } else {
            survey_.risky.push_back({.act = Act::drop, .node = node, .term = index});
        }
    }
}

void Surveyor::handle_goods() {
    for (int index = 0; index < plot_.terms.count(); ++index) {
        const Term& term = plot_.terms[index];
        if (term.topic == Topic::has || term.topic == Topic::acquired) handle_item(index);
        const int buyer = term.topic == Topic::sold ? town_with(ServiceKind::treasure_buyer) : none;
        if (buyer != none && venture_.count(term.id) > 0)
            offer({.act = Act::sell, .node = buyer, .term = index}, {index}, true);
        if (term.topic != Topic::coin || !plot_.is_shunned(index) || !venture_.fact_holds(index)) continue;
        for (const int node : floors_) survey_.risky.push_back({.act = Act::shed_coins, .node = node, .term = index});
    }
    for (const Cache& cache : game_.dungeon->caches) {
        const int node = ways_.node_at(cache);
        if (plot_.is_hopeful && is_ground(node))
            offer({.act = Act::plunder, .node = node, .subject = cache.id}, plot_.gain_of(cache.goods));
    }
    for_each_pile(game_, [&](const Pile& pile) {
        const int node = ways_.node_at(pile);
        if (!is_ground(node)) return;
        if (plot_.heeds_poverty && pile.goods.coins.count() > 0) {
            survey_.risky.push_back({Act::pick_up, node});
        } else {
            offer({Act::pick_up, node}, plot_.gain_of(pile.goods));
        }
    });
}

void Surveyor::pass_time() {
    std::vector<int> places{none};
    if (shop_.against_the_clock) {
        places.insert(places.end(), floors_.begin(), floors_.end());
        if (is_ground(town)) places.push_back(town);
    }
    for (int index = 0; plot_.is_timed && index < plot_.terms.count(); ++index) {
        if (!plot_.terms[index].is_of_time() || !moment_of(game_, plot_.terms[index])) continue;
        for (const int node : places) offer({.act = Act::wait, .node = node, .term = index}, {index}, true);
    }
    for (const Effect& effect : game_.effects) {
        if (!effect.expires || !(effect.condition || plot_.is_shunned(plot_.find(Topic::effect, effect.kind))) ||
            effect.marks.has(Mark::flame))
            continue;
        const Rounds turns = (*effect.expires - game_.clock + 2 * rounds_per_turn - 1) / rounds_per_turn;
        survey_.risky.push_back({.act = Act::wait, .turns = static_cast<int>(std::min<Rounds>(turns, limits::number))});
    }
    const auto is_hurt = [](const Creature& member) { return member.active() && member.hp < member.max_hp; };
    if (plot_.hurts && any_of(game_.party(), is_hurt)) survey_.risky.push_back({Act::recover});
    for (const int node : shop_.against_the_clock ? places : std::vector<int>())
        survey_.risky.push_back({.act = Act::wait, .node = node, .turns = 1});
}

}  // namespace tenfoot::solver
