#include "analysis/solver/company.hpp"

/// Which terms come of a step, a cache, a meeting or a consequence.
namespace tenfoot::solver {

const LoseAdventure* Hook::doom() const {
    for (const Consequence& consequence : consequences) {
        if (const auto* end = std::get_if<ThenLoseAdventure>(&consequence)) return end;
    }
    return nullptr;
}

Id kind_of(const Creature& foe) { return foe.kind ? foe.kind->true_id() : Id("npc:" + foe.character_class->id.str()); }

std::int64_t FlagUse::ceiling() const {
    std::int64_t highest = highest_roll.value_or(0);
    for (const FlagValue& value : values) {
        if (const auto* number = std::get_if<std::int64_t>(&value)) highest = std::max(highest, *number);
    }
    return std::min(highest, std::numeric_limits<std::int64_t>::max() - added) + added;
}

TermList Plot::arrival_cues(int from, int to, const Level* level) const {
    TermList cues;
    const Level* left = from == none ? nullptr : ways.nodes[from].level;
    const Area* area = ways.nodes[to].area();
    const Node& place = ways.nodes[to];
    if (place.town) add_term(cues, find(Topic::town, ways.id_of_town(to)));
    if (place.is_outdoors() && (from == none || !ways.nodes[from].town))
        add_term(cues, find(Topic::hex, place.hex->to_wire()));
    if (level && level != left) add_term(cues, find(Topic::level, level_ref(level->dungeon->id, level->number)));
    if (level && (!left || level->dungeon != left->dungeon)) add_term(cues, find(Topic::dungeon, level->dungeon->id));
    if (area && (!left || area != ways.nodes[from].area())) add_term(cues, find(Topic::area, area->ref));
    return cues;
}

TermList Plot::gain_of(const Id& item) const {
    TermList gained;
    add_terms(gained, {find(Topic::has, item), find(Topic::acquired, item)});
    return gained;
}

TermList Plot::gain_of(const Goods& goods) const {
    TermList gained;
    for (const Item& item : goods.items) add_terms(gained, gain_of(item.kind_id()));
    for (const Valuable& valuable : goods.valuables) add_terms(gained, gain_of(valuable.authored_id));
    return gained;
}

TermList Plot::contents_of(const Feature& cache) const {
    TermList gained;
    if (cache.kind != FeatureKind::treasure_cache) return gained;
    for (const Id& item : cache.item_ids) add_terms(gained, gain_of(item));
    for (const Id& item : cache.magic_kinds()) add_terms(gained, gain_of(item));
    for (const PlacedValuable& valuable : cache.valuables) add_terms(gained, gain_of(valuable.id));
    return gained;
}

TermList Plot::meeting_with(const Id& kind) const {
    TermList results = terms.about(Topic::defeated, kind);
    add_terms(results, terms.about(Topic::meeting, kind));
    add_terms(results, terms.about(Topic::meeting, {}));
    return results;
}

TermList Plot::meeting_with(const Creature& foe) const {
    return foe.kind ? meeting_with(KeyedMonster{foe.kind->id}, false) : meeting_with(kind_of(foe));
}

/// No disguise outlasts defeat.
TermList Plot::meeting_with(const KeyedMonster& line, bool retinue) const {
    const MonsterTemplate& kind = *adventure.catalog->monster(line.template_id);
    TermList results = meeting_with(kind.true_id());
    add_terms(results, terms.about(Topic::meeting, kind.id));
    for (const Kin& kin : retinue ? kin_of(kind, Met::in_lair) : std::vector<Kin>())
        add_terms(results, meeting_with(kin.id));
    return results;
}

TermList Plot::meeting_in(const Area& area) const {
    TermList results;
    if (!area.encounter) return results;
    for (const KeyedMonster& line : area.encounter->monsters)
        add_terms(results, meeting_with(line, area.encounter->retinue));
    add_terms(results, {find(Topic::gone, area.ref), find(Topic::calm, area.ref)});
    return results;
}

TermList Plot::marks_of(const TrapEffect& effect) const {
    TermList marks;
    if (effect.modifier) add_term(marks, find(Topic::effect, effect.modifier->id));
    if (effect.condition) add_term(marks, find(Topic::effect, "trap_" + std::string(name_of(*effect.condition))));
    return marks;
}

const Windfall* Plot::windfall_of(int term) const {
    return first_where(windfalls, [&](const Windfall& each) { return contains(each.terms, term); });
}

const Door* Plot::door_of(const SetDoorState& change) const {
    return adventure.find_level(change.dungeon_id, change.level_number)
        ->at({change.x, change.y})
        .borders[change.direction]
        .door;
}

std::span<const Use> Plot::uses_of(const Feature& feature) const {
    const auto found = uses_.find(&feature);
    return found == uses_.end() ? std::span<const Use>() : found->second;
}

/// Of giving the flag some integer in this range. An empty range is for a value of another type.
TermList Plot::results_of_writing(const Text& key, std::int64_t least, std::int64_t most) const {
    TermList results;
    add_term(results, find(Topic::flag_set, key));
    if (!key.empty()) add_terms(results, terms.about(Topic::elapsed, key));
    for (const Topic topic : {Topic::flag, Topic::flag_set, Topic::count}) {
        for (const int term : least <= most ? terms.about(topic, key) : TermList()) {
            const std::int64_t* wanted = terms[term].value ? std::get_if<std::int64_t>(&*terms[term].value) : nullptr;
            if (wanted && *wanted <= most && (*wanted >= least || topic == Topic::count)) add_term(results, term);
        }
    }
    return results;
}

void Plot::trace_consequences(Hook& hook) {
    const auto give = [&](const TermList& more) { add_terms(hook.gives, more); };
    for (const Consequence& consequence : hook.consequences) {
        for (const Windfall& windfall : windfalls) {
            if (may_give(adventure, consequence, windfall)) give(windfall.terms);
        }
        if (const auto* grant = std::get_if<ThenGrantItem>(&consequence)) {
            give(gain_of(grant->item_id));
        } else if (const auto* gift = std::get_if<ThenGrantValuable>(&consequence)) {
            give(gain_of(gift->id));
        } else if (const auto* removal = std::get_if<ThenRemoveItem>(&consequence)) {
            for (const int fact : terms.about(Topic::has, removal->item_id)) {
                terms[fact].tolls += removal->quantity;
                terms[fact].is_removed = true;
            }
        } else if (const auto* set = std::get_if<ThenSetFlag>(&consequence)) {
            const std::int64_t* number = std::get_if<std::int64_t>(&set->value);
            give({find(Topic::flag, set->key, set->value), find(Topic::flag_set, set->key, set->value)});
            give(results_of_writing(set->key, number ? *number : 1, number ? *number : 0));
        } else if (const auto* roll = std::get_if<ThenRollFlag>(&consequence)) {
            give(results_of_writing(roll->key, roll->expression.least(), roll->expression.most()));
        } else if (const auto* count = std::get_if<ThenIncrementFlag>(&consequence)) {
            give(results_of_writing(count->key, std::numeric_limits<std::int64_t>::min(),
                                    flags.at(count->key).ceiling()));
        } else if (const auto* spawn = std::get_if<ThenSpawnMonsters>(&consequence)) {
            give(meeting_with(spawn->first_group(), spawn->retinue));
            for (const KeyedMonster& line : spawn->more_groups) give(meeting_with(line, spawn->retinue));
        } else if (std::holds_alternative<ThenSpawnNpcParty>(consequence)) {
            give(meeting_with(Id()));
        } else if (const auto* coming = std::get_if<ThenJoinParty>(&consequence)) {
            give(terms_of_companion(terms, coming->character_ref));
        } else if (const auto* going = std::get_if<ThenLeaveParty>(&consequence)) {
            give(terms_of_companion(terms, going->character_ref, true));
        } else if (const auto* vacated = std::get_if<ThenResolveArea>(&consequence)) {
            give({find(Topic::gone, site_ref(vacated->dungeon_id, vacated->level_number, vacated->area_id))});
        } else if (const auto* change = std::get_if<ThenSetTrapState>(&consequence)) {
            give(terms.about(Topic::belief,
                             site_ref(change->dungeon_id, change->level_number, change->area_id, change->feature_id)));
        } else if (const auto* hazard = std::get_if<ThenApplyHazard>(&consequence)) {
            give(marks_of(hazard->effect));
            if (const Text& flag = hazard->failed_flag; !flag.empty()) {
                give({find(Topic::flag, flag, true), find(Topic::flag_set, flag, true)});
                give(results_of_writing(flag, 1, 0));
            }
            if (const std::optional<Transition>& slide = hazard->effect.transition) {
                const Level* level = adventure.find_level(slide->to_dungeon_id, slide->to_level_number);
                give(arrival_cues(none, ways.node_at(*level, slide->to_position), level));
            }
        } else if (const auto* place = std::get_if<ThenPlaceParty>(&consequence)) {
            const PartyLocation& to = place->location;
            give(to.dungeon_id ? TermList{find(Topic::dungeon, *to.dungeon_id),
                                          find(Topic::level, level_ref(*to.dungeon_id, *to.level_number))}
                               : arrival_cues(none, ways.node_of(*place), nullptr));
        }
    }
}

}  // namespace tenfoot::solver
