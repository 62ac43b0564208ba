#include "crawl/encounter/encounter.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/npc_parties.hpp"

/// Who a band turns out to be, and who is with it: chiefs, bodyguards, adventurers, guardians and pets.
namespace tenfoot {
namespace {

/// A band, as its retinue is rolled.
struct Mustering {
    Game& game;
    const Creature& first;
    int size;
    int line;
    Met met;

    bool is(Met where) const { return where == Met::anywhere || where == met; }

    Group& add_followers(const Text& label) const {
        Group& group = add_group(game, label);
        group.line = line;
        group.memory.add(GroupMemory::retinue);
        return group;
    }

    void add(const Id& id, int count, std::optional<Alignment> alignment = {}) const {
        const MonsterTemplate* kind = game.catalog->monster(id);
        count = std::min(count, limits::monsters - static_cast<int>(game.foes().size()));
        if (!kind || count <= 0) return;
        Group& group = add_followers(kind->seen_as().label());
        for (; count > 0; --count) add_monster(game, group, *kind, alignment);
    }

    /// Wanderers have their chief among them already.
    void add(const mechanic::HasChief& rank) const {
        if (met != Met::in_lair) return;
        const int leaders = rank.band && size >= *rank.band ? 1 : 0;
        add(rank.id, rank.in_lair ? game.dice[Stream::monster_spawn].roll(*rank.in_lair) : leaders, first.alignment);
    }

    void add(const mechanic::HasEscort& escort) const {
        std::optional<Creature> leader = is(escort.met) ? roll_escort(game, escort, size) : std::nullopt;
        if (!leader) return;
        leader->alignment = first.alignment.value_or(Alignment::neutral);
        Group& group = add_followers(leader->character_class->name);
        enlist(game, group, game.add_foe(std::move(*leader)));
    }

    void add(const mechanic::HasCompany& company) const {
        const int tries = company.per ? size / *company.per : 1;
        if (!is(company.met) || tries == 0) return;
        Dice& dice = game.dice[Stream::monster_spawn];
        const bool usual = company.percent == 100 || dice.die(100) <= company.percent;
        if (!usual && company.else_kind.empty()) return;
        const Amount number = usual ? company.number : company.else_number.value_or(company.number);
        int count = 0;
        for (int tried = 0; tried < tries; ++tried) {
            if (company.in_six == 6 || dice.die(6) <= company.in_six) count += dice.roll(number);
        }
        add(usual ? company.kind : company.else_kind, count);
    }
};

}  // namespace

const MonsterTemplate& roll_form(Game& game, const MonsterTemplate& kind) {
    const auto comes_up = [&](const auto& habit) {
        return habit && game.dice[Stream::monster_spawn].die(6) <= habit->in_six;
    };
    const MonsterTemplate* form = nullptr;
    if (comes_up(kind.mechanics.has_disguise)) {
        form = game.catalog->monster(disguise_id(kind.id));
    } else if (comes_up(kind.mechanics.has_variants)) {
        SmallVector<Variant, count_of<Variant>> forms;
        for (const Variant variant : values_of<Variant>) {
            if (kind.mechanics.has_variants->forms.has(variant)) forms.push_back(variant);
        }
        const std::size_t which = forms.size() > 1 ? game.dice[Stream::monster_spawn].pick(forms.size()) : 0;
        if (!forms.empty()) form = game.catalog->monster(variant_id(forms[which], kind.id));
    }
    return form ? *form : kind;
}

void toughen_males(Game& game, const Group& group) {
    const mechanic::HasMales* males = habit_of(game, group, &Mechanics::has_males);
    if (!males || group.members.size() < 3) return;
    for (std::size_t place = 0; place < group.members.size(); place += static_cast<std::size_t>(males->one_in)) {
        Creature& male = game[group.members[place]];
        male.hp = male.max_hp += std::max(0, game.dice[Stream::monster_spawn].roll(males->hit_points));
    }
}

void add_retinue(Game& game, int place, Met met) {
    const Group& group = group_at(game, place);
    const Mustering band{game, first_of(game, group), static_cast<int>(group.members.size()), group.line, met};
    const Mechanics& page = band.first.kind->mechanics;
    for (const mechanic::HasChief& rank : page.has_chief) band.add(rank);
    for (const mechanic::HasEscort& escort : page.has_escort) band.add(escort);
    for (const mechanic::HasCompany& company : page.has_company) band.add(company);
}

}  // namespace tenfoot
