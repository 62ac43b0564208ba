#pragma once

#include <variant>

#include "tenfoot/detail/catalog/effects.hpp"

namespace tenfoot {

/// What each kind of effect has to remember. Its marks, its tick or its expiry say which it keeps.
namespace kept {

struct Images {
    std::int64_t left = 0;
};

/// A projected image takes one blow a round.
struct Decoy {
    Rounds ready = 0;
};

struct Heroism {
    std::int64_t hit_points = 0;
};

/// Towards shaking off exhaustion, in turns; or between the days on which a disease lets its bearer heal.
struct Rest {
    std::int64_t taken = 0;
};

/// When a dead regenerating monster will get up, once that has been rolled.
struct Rising {
    Rounds round = 0;
};

/// How many monsters are barred, by band of Hit Dice. A band that is not listed is barred whole.
struct Ward {
    std::vector<int> barred;
};

/// What a hold, a tick or an expiry deals.
struct Harm {
    Amount damage;
    DamageKeys keys;
};

/// What a lasting sense last found, so that it tells only what is new.
struct Sensing {
    Text fingerprint;
    Id sought;  ///< The object that it locates.
};

/// The kind of monster that a potion first controlled.
struct Control {
    Id kind;
};

/// An effect that lies on an item. Its target is whoever or whatever holds that item now.
struct OnItem {
    TF_RECORD(OnItem, "The item that an effect lies on, and goes with.");
    TF_FIELD(Id, instance_id, "Which item.", .min_size = 1);
    TF_FIELD(Id, handle, "What commands call it.");
    TF_SPARSE(std::vector<Modifier>, modifiers, "What it confers on whoever holds it.");
    TF_SPARSE(bool, invisible, "It cannot be seen.") = false;
};

TF_ENUM(Fuel, torch, lantern);

struct Flame {
    Fuel fuel = Fuel::torch;
};

}  // namespace kept

/// One entry of the ledger: something that lasts, on a creature or a place.
struct Effect : EffectSpec {
    Id id;
    Id target;  ///< A creature's id, or the reference of a cell or a door.
    Rounds attached = 0;
    std::optional<Rounds> expires;
    std::optional<int> caster_level;  ///< Set if it can be dispelled.
    Id source;                        ///< The item or the creature that sustains it.
    std::optional<Element> element;
    std::variant<std::monostate, kept::Images, kept::Decoy, kept::Heroism, kept::Rest, kept::Rising, kept::Ward,
                 kept::Harm, kept::Sensing, kept::Control, kept::Flame, kept::OnItem>
        memory;

    /// Null unless that is what it keeps.
    template <class Kept>
    const Kept* keeps() const {
        return std::get_if<Kept>(&memory);
    }
    /// What it keeps, begun afresh if it had none.
    template <class Kept>
    Kept& keep() {
        Kept* kept = std::get_if<Kept>(&memory);
        return kept ? *kept : memory.emplace<Kept>();
    }
};

}  // namespace tenfoot
