#include <unordered_set>

#include "base/suggest.hpp"
#include "core/ledger.hpp"
#include "crawl/stored/records.hpp"
#include "save/osrlib/import.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

// osrlib's rules know an effect by its kind and its parameters. Tenfoot's know it by its marks, which are found here
// from whatever in the catalog makes the same effect.
namespace tenfoot::osrlib {
namespace {

struct MarkedKind {
    std::string_view kind;
    Marks marks;
};

/// The effects that no spell or item makes.
constexpr MarkedKind marked_kinds[] = {
    {"fatigue", {Mark::fatigue}},
    {"march_fatigue", {Mark::road_weary}},
    {"exhausted", {Mark::exhaustion}},
    {"deprivation", {Mark::deprivation}},
    {"burning_oil_pool", {Mark::burning_oil}},
    {"cursed_slow_healing", {Mark::slow_healing, Mark::curse}},
    {"ring_of_weakness", {Mark::curse}},
};

/// Finds the spec, among those that the catalog's powers attach, that is most like an effect of osrlib's.
class Likeness {
public:
    explicit Likeness(const EffectDefinition& old) : old_(old) {}

    const EffectSpec* among(const Catalog& catalog) {
        for (const Spell* spell : catalog.spells()) {
            for (const Power& mode : spell->modes) offer(mode, false);
        }
        for (const MagicItem* item : catalog.magic_items()) {
            for (const Power& power : item->powers) offer(power, true);
            if (item->on_equip) offer(*item->on_equip, true);
        }
        return best_;
    }

private:
    void offer(const Power& power, bool of_item) {
        if (!power.effect || power.effect->kind != old_.kind) return;
        const bool potion = old_.params["item_source"].text == "potion";
        const bool daylight = old_.params["brightness"].text == "daylight";
        if (power.effect->marks.has(Mark::daylight) != daylight || !bars_the_same(*power.effect)) return;
        const int score = (power.effect->condition == old_.condition ? 4 : 0) +
                          (power.effect->marks.has(Mark::potion) == potion ? 2 : 0) +
                          (of_item != old_.dispellable ? 1 : 0);
        if (score <= best_score_) return;
        best_ = &*power.effect;
        best_score_ = score;
    }

    /// A ward's `targets` is the plural of a category.
    bool bars_the_same(const EffectSpec& spec) const {
        const std::string_view targets = old_.params["targets"].text.view();
        return !spec.marks.has(Mark::monster_ward) || any_of(values_of<Category>, [&](Category category) {
            return spec.against.has(category) && targets.starts_with(name_of(category));
        });
    }

    const EffectDefinition& old_;
    const EffectSpec* best_ = nullptr;
    int best_score_ = -1;
};

int count_in(const wire::Json& bag, const Text& key) {
    return static_cast<int>(std::clamp<std::int64_t>(bag[key].integer().value_or(0), 0, limits::number));
}

EffectSpec spec_for(const EffectDefinition& old, const Catalog& catalog) {
    EffectSpec spec{old.kind};
    if (constexpr std::string_view prefix = "lasting_modifier:"; old.kind.view().starts_with(prefix)) {
        spec.kind = old.kind.view().substr(prefix.size());
        spec.label = old.params["label"].text.empty() ? spec.kind : old.params["label"].text;
        if (old.params["curse"].is_true()) spec.marks.add(Mark::curse);
        return spec;
    }
    if (const EffectSpec* like = Likeness(old).among(catalog)) spec = *like;
    if (const auto* row =
            first_where(marked_kinds, [&](const MarkedKind& each) { return each.kind == old.kind.view(); })) {
        spec.marks = row->marks;
    }
    spec.condition = old.condition;
    spec.stacking = old.stacking;
    if (old.tick == "charm_resave") spec.tick = Tick::charm_resave;
    if (old.tick == "regeneration") spec.tick = Tick::ring_regeneration;
    if (old.expiry == "death") spec.expiry = Expiry::death;
    if (old.expiry == "splash_damage") spec.expiry = Expiry::splash;
    if (old.expiry == "weakness_strength_set") spec.expiry = Expiry::weakness;
    return spec;
}

void import_details(stored::Effect& effect, const Effect& old, const Part& part) {
    const wire::Json& params = old.definition.params;
    if (const Text& source = params["source"].text; source == "torch" || source == "lantern") {
        effect.marks = {Mark::light, Mark::flame};
        effect.source = source;
    }
    if (effect.marks.has_any({Mark::light, Mark::continual_light})) {
        effect.feet = std::max(count_in(params, "light_radius_feet"), count_in(params, "radius_feet"));
    }
    for (const char* key : {"images", "rest_turns", "rest_days"}) effect.counter += count_in(old.state, key);
    if (effect.expiry == Expiry::splash) {
        const Part bag = part["definition"]["params"];
        effect.damage = bag["dice"].read<std::optional<Amount>>();
        effect.keys = bag["keys"].read<DamageKeys>();
        effect.element = bag["element"].read<std::optional<Element>>();
    }
    for (const char* band : {"affected_1_3", "affected_4_5", "affected_6_plus"}) {
        if (params.find(band)) effect.counts.push_back(count_in(params, band));
    }
}

/// The older schemas do not say which sword is glowing, and only one kind can.
void tie_to_sword(stored::Effect& glow, const Creature& bearer, const Id& named) {
    for (const Item& item : bearer.goods->items) {
        if (!named.empty() && item.instance_id != named) continue;
        const Power* power = item.magic && !item.magic->powers.empty() ? &item.magic->powers.front() : nullptr;
        if (!power || power->deed != Deed::toggle || !power->mode.empty() || !power->effect) continue;
        glow.marks = power->effect->marks;
        glow.source = item.instance_id;
    }
}

/// What sustains each effect: the item that is worn, or the caster who concentrates.
std::unordered_map<Id, Id, TextHash> sustainers(const Layout& save) {
    std::unordered_map<Id, Id, TextHash> sources;
    for (const wire::Json& member : save["party"].json["members"].items) {
        const auto note = [&](const wire::Json& item) {
            for (const wire::Json& id : item["state"]["effect_ids"].items) sources[id.text] = item["instance_id"].text;
        };
        for (const wire::Json& slot : member["inventory"].items) {
            note(slot);
            for (const wire::Json& item : slot.items) note(item);
        }
    }
    for (const wire::Json& caster : save["battle"].json["concentration"].items) {
        for (const wire::Json& id : caster.items) sources[id.text] = caster.key;
    }
    return sources;
}

/// osrlib keeps these on the door, and not in its ledger.
void import_door_spells(Game& game, const Layout& save, const References& references) {
    for (const auto& [ref, old] : save["dungeon_state"]["doors"].read<wire::Dictionary<Door>>().entries) {
        const auto lay = [&, ref = ref](const Text& kind, Mark mark, std::optional<int> level) -> tenfoot::Effect& {
            return game.effects.emplace_back(tenfoot::Effect{{.kind = kind, .marks = {mark}},
                                                             game.ids.next(IdPrefix::effect),
                                                             ref,
                                                             game.clock,
                                                             {},
                                                             level.value_or(1)});
        };
        if (!references.door(ref)) continue;
        if (old.held_until_round > game.clock)
            lay("hold_portal", Mark::portal_held, old.hold_caster_level).expires = old.held_until_round;
        if (old.wizard_lock_level && old.wizard_lock_caster_id)
            lay("wizard_lock", Mark::wizard_locked, old.wizard_lock_level).source = *old.wizard_lock_caster_id;
    }
}

}  // namespace

void import_effects(Game& game, const Layout& save, const References& references, Rounds behind) {
    std::unordered_set<Id, TextHash> ever_met;
    for (const char* list : {"monsters", "npcs"}) {
        for (const wire::Json& foe : save[list].json.items) ever_met.insert(foe["id"].text);
    }
    const auto sources = sustainers(save);
    for (const Part& part : save["ledger"]["effects"].elements()) {
        auto old = part.read<Effect>();
        old.attached_round = std::max<Rounds>(0, old.attached_round - behind);
        if (old.expires_round) old.expires_round = std::max<Rounds>(1, *old.expires_round - behind);
        Creature* bearer = game.find(old.target_ref);
        if (!bearer && ever_met.contains(old.target_ref)) continue;  // Its encounter is over.
        if (!bearer && !references.spot(old.target_ref.view())) {
            part.require({{.path = "target_ref",
                           .message = "no creature or cell is called " + quote(old.target_ref.view()),
                           .code = "unknown_id"}});
        }
        stored::Effect effect{spec_for(old.definition, *game.catalog), old.effect_id, old.target_ref,
                              old.attached_round, old.expires_round};
        if (old.definition.dispellable) effect.caster_level = old.caster_level.value_or(1);
        const auto source = sources.find(effect.id);
        if (source != sources.end() && !effect.marks.has(Mark::curse)) effect.source = source->second;
        if (bearer && old.definition.params["source"].text == "sword")
            tie_to_sword(effect, *bearer, old.definition.params["instance_id"].text);
        import_details(effect, old, part);
        if (bearer) bearer->sheet.edit().effect_marks = bearer->sheet->effect_marks | effect.marks;
        game.effects.push_back(stored::restore(std::move(effect), *game.catalog));
        if (bearer) mark_hardships(bearer->sheet.edit(), game.effects.back());
    }
    import_door_spells(game, save, references);
}

}  // namespace tenfoot::osrlib
