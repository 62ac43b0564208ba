#pragma once

#include <memory>

#include "tenfoot/base/ranges.hpp"
#include "tenfoot/core/creature.hpp"
#include "tenfoot/core/event.hpp"

namespace tenfoot {

class Catalog;

TF_ENUM(IdPrefix, character, monster, npc, group, effect, valuable, magic_item, cache);

struct IdCounters {
    TF_RECORD(IdCounters, "The ids given out so far.");
    using Last = EnumArray<IdPrefix, std::int64_t>;
    TF_DEFAULTED(Last, last, "The last number used for each prefix.", .min = 0, .limit = limits::wealth);
    TF_SPARSE(std::vector<Id>, brought, "Ids that came from outside the game, which the counters step over.");

    /// The next id that nothing has had.
    Id next(IdPrefix prefix);
    /// Whether `id` was brought, or has been given out.
    bool used(const Id& id) const;
};

/// One entry of the ledger: something that lasts, on a creature or a place.
struct Effect : EffectSpec {
    TF_RECORD(Effect, "Something that lasts, on a creature or a place.");
    TF_EXTENDS(EffectSpec);
    TF_FIELD(Id, id, "Its id.");
    TF_FIELD(Id, target, "A creature's id, or the reference of a cell or a door.");
    TF_FIELD(Rounds, attached, "The clock when it began.", .min = 0) = 0;
    TF_SPARSE(std::optional<Rounds>, expires, "The clock at which it ends.", .min = 0);
    TF_SPARSE(std::optional<int>, caster_level, "Set if it can be dispelled.", .min = 0, .limit = limits::number);
    TF_SPARSE(Id, source, "What sustains it: an item, a monster, a caster, or torch or lantern.");
    TF_SPARSE(Text, variety, "The kind of monster that a potion first controlled, or what a sense last found.");
    TF_SPARSE(std::int64_t, counter, "Images, turns or days of rest, or the like.", .min = 0,
              .limit = limits::wealth) = 0;
    TF_SPARSE(std::vector<int>, counts, "How many a ward bars, by band of Hit Dice.", .min = 0,
              .limit = limits::number);
    TF_SPARSE(std::optional<Amount>, damage, "What its ticks or its expiry deal.");
    TF_SPARSE(DamageKeys, keys, "The keys of that damage.");
    TF_SPARSE(std::optional<Element>, element, "Its element.");
};

/// Everything that the kernel's rules act on. It needs no dungeon and no session: make one, put creatures in it, and
/// call the rules. It is a plain value that points only at immutable content, so a copy is another world.
struct Scene {
    TF_RECORD(Scene, "The creatures, the effects, the clock and the dice.");
    TF_FIELD(Ruleset, rules, "The rules in force.");
    TF_FIELD(Rounds, clock, "Rounds since the game began.", .min = 0, .limit = Rounds{1} << 52) = 0;
    TF_FIELD(Streams, dice, "The seed, and every stream that has started.");
    TF_FIELD(IdCounters, ids, "The ids given out.");
    TF_FIELD(std::vector<Creature>, party, "In marching order, with the dead.");
    TF_SPARSE(std::vector<Creature>, foes, "The monsters and NPCs now present, with the dead.");
    TF_SPARSE(std::vector<Effect>, effects, "The ledger, oldest first.");

    std::shared_ptr<const Catalog> catalog;
    /// Some foe has `Moment::must_split`, so that a fight without any need not look.
    bool splitting = false;
    /// Where events go. While it is null they cost nothing.
    Events* events = nullptr;

    /// With the standard catalog.
    explicit Scene(Seed seed = 0, const Ruleset& ruleset = {});

    template <EventRecord E>
    void emit(E event, Visibility visibility = E::seen_by) const {
        if (events) events->emplace_back(std::move(event), visibility);
    }

    /// A member or a foe, or null.
    Creature* find(const Id& id);
    const Creature* find(const Id& id) const;
    bool in_party(const Creature& creature) const {
        return !std::less<>()(&creature, party.data()) && std::less<>()(&creature, party.data() + party.size());
    }

    /// A part of this scene that a check found while it could only read.
    template <class Part>
    Part& edit(const Part& part) {
        return const_cast<Part&>(part);
    }
};

}  // namespace tenfoot
