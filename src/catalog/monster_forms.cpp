#include "catalog/combat_tables.hpp"
#include "catalog/link.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// The stat blocks that follow from another's: its chiefs, its variants and its disguise.
namespace tenfoot {
namespace {

/// SRD, Dragon: up to so many Hit Dice fewer or more.
constexpr int years_worth = 3;

/// A copy that has no forms of its own, nor the abilities that it `lacks`.
MonsterTemplate form_of(const MonsterTemplate& kind, Id id, Text name, const std::vector<Text>& lacks = {}) {
    MonsterTemplate form = kind;
    form.id = std::move(id);
    form.name = std::move(name);
    form.display_name = form.display_name_plural = {};
    std::erase_if(form.abilities, [&](const MonsterAbility& ability) {
        constexpr std::array<std::string_view, 4> breeding{"has_chief", "has_variants", "has_disguise", "split"};
        return contains(breeding, ability.tag.view()) || contains(lacks, ability.tag);
    });
    return form;
}

void relink(MonsterTemplate& form) {
    Faults ignored;  // They are its kind's, which has reported them.
    const MonsterTemplate* const guise = form.guise;
    link(form, ignored);
    form.guise = guise;
}

void reckon_xp(MonsterTemplate& form) {
    form.xp = xp_for_hit_dice(form.hit_dice.count, form.hit_dice.modifier > 0, form.hit_dice.asterisks);
    form.xp_notes.clear();
}

void resize(MonsterTemplate& form, int hit_dice, int plus) {
    // A kind that saves as a dwarf may already do better than the table.
    const bool grows = hit_dice >= form.hit_dice.count;
    for (const SaveCategory category : values_of<SaveCategory>) {
        const int by_table = monster_saves(hit_dice)[category];
        form.saves.values[category] = grows ? std::min(form.saves.values[category], by_table) : by_table;
    }
    form.saves.save_as = std::to_string(hit_dice);
    form.hit_dice = {.count = hit_dice, .modifier = plus, .asterisks = form.hit_dice.asterisks};
    form.thac0 = monster_thac0(hit_dice, plus);
    form.attack_bonus = 19 - form.thac0;
    reckon_xp(form);
}

Params& add_ability(MonsterTemplate& form, const Text& tag, const char* name, const char* prose) {
    return form.abilities.emplace_back(MonsterAbility{tag, name, prose}).params;
}

MonsterTemplate chief_of(const MonsterTemplate& kind, const mechanic::HasChief& rank) {
    MonsterTemplate chief = form_of(kind, rank.id, rank.name, rank.lacks);
    resize(chief, rank.hit_dice, rank.plus);
    for (AttackRoutine& routine : chief.attacks) {
        for (MonsterAttack& attack : routine.attacks) {
            if (attack.damage) attack.damage->modifier += rank.damage;
        }
    }
    if (rank.ac) {
        chief.ac = rank.ac;
        chief.ac_ascending = 19 - *rank.ac;
        chief.ac_alternates.clear();
    }
    if (rank.morale) chief.morale = rank.morale;
    if (rank.rate_feet) chief.movement = {{*rank.rate_feet, *rank.rate_feet / 3}};
    if (!rank.looks.empty()) chief.player_intro = rank.looks;
    if (!rank.steed.empty()) {
        Params& rides = add_ability(chief, "rides", "Mounted", "In the open it rides, with a lance.");
        rides["steed"] = rank.steed;
        rides["lances"] = true;
    }
    if (rank.leads) add_ability(chief, "leader", "Leader", "It steadies the rest.")["of"] = kind.id;
    relink(chief);
    chief.hit_points = rank.hit_points;
    return chief;
}

void envenom(MonsterTemplate& form) {
    add_ability(form, "poison", "Venom", "A victim who fails a save dies at once.");
    for (AttackRoutine& routine : form.attacks) routine.attacks.front().effects.emplace_back("poison");
}

void kindle(MonsterTemplate& form) {
    Params& breath = add_ability(form, "breath", "Fiery breath", "Thrice a day, a 50' cone that deals 3d6.");
    breath["shape"] = Text("cone");
    breath["feet"] = std::int64_t{50};
    breath["uses"] = std::int64_t{3};
    breath["damage"] = Text("3d6");
    breath["element"] = Text("fire");
}

MonsterTemplate variant_of(const MonsterTemplate& kind, Variant variant) {
    constexpr std::array<const char*, count_of<Variant>> words{"Young ", "Old ", "Huge ", "Venomous ", "Fiery "};
    MonsterTemplate form =
        form_of(kind, variant_id(variant, kind.id), words[static_cast<std::size_t>(variant)] + kind.label().str());
    const int hit_dice = std::max(1, kind.hit_dice.count);
    const int plus = kind.hit_dice.modifier;
    switch (variant) {
        case Variant::young: resize(form, std::max(1, hit_dice - years_worth), plus); break;
        case Variant::old:
            resize(form, hit_dice + years_worth, plus);
            form.treasure.multiplier *= 2;
            break;
        case Variant::huge: resize(form, 2 * hit_dice, plus); break;
        case Variant::venomous:
        case Variant::fiery:
            (variant == Variant::fiery ? kindle : envenom)(form);
            ++form.hit_dice.asterisks;
            reckon_xp(form);
            break;
    }
    relink(form);
    if (variant == Variant::young) form.hoard_divisor = 2;
    return form;
}

/// Every disguise looks alike, so that the players cannot tell one from another.
MonsterTemplate disguise_of(const MonsterTemplate& kind) {
    MonsterTemplate stranger = form_of(kind, disguise_id(kind.id), "Stranger", {"beast_tongue", "surprise", "gaze"});
    stranger.player_intro = "Travel-stained cloaks, and hoods drawn well forward.";
    stranger.family = Family::robed;
    stranger.languages.clear();
    stranger.guise = nullptr;
    relink(stranger);
    stranger.true_kind = &kind;
    return stranger;
}

}  // namespace

std::vector<MonsterTemplate> forms_of(const MonsterTemplate& kind) {
    const Mechanics& mechanics = kind.mechanics;
    std::vector<MonsterTemplate> forms;
    for (const mechanic::HasChief& rank : mechanics.has_chief) forms.push_back(chief_of(kind, rank));
    for (const Variant variant : values_of<Variant>) {
        if (mechanics.has_variants && mechanics.has_variants->forms.has(variant))
            forms.push_back(variant_of(kind, variant));
    }
    if (mechanics.has_disguise) forms.push_back(disguise_of(kind));
    return forms;
}

std::vector<Id> kinds_named_by(const MonsterTemplate& kind) {
    std::vector<Id> ids;
    if (kind.mechanics.calls_help) ids = kind.mechanics.calls_help->kinds;
    if (const auto& hatred = kind.mechanics.hates) ids.insert(ids.end(), hatred->kinds.begin(), hatred->kinds.end());
    for (const mechanic::HasCompany& company : kind.mechanics.has_company)
        ids.insert(ids.end(), {company.kind, company.else_kind});
    std::erase(ids, Id{});
    return ids;
}

}  // namespace tenfoot
