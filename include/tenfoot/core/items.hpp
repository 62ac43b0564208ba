#pragma once

#include "tenfoot/detail/base/shared.hpp"
#include "tenfoot/detail/catalog/magic_items.hpp"

namespace tenfoot {

/// Where an item is carried. Everything carried is searched in this order.
TF_ENUM(Slot, pack, armour, shield, wielded, ring);
TF_ENUM(ValuableKind, gem, jewellery);

struct SwordSentience {
    TF_RECORD(SwordSentience, "The mind of a sentient sword.");
    TF_FIELD(int, intelligence, "Its INT.", .min = 7, .max = 12);
    TF_FIELD(int, ego, "Its force of personality.", .min = 1, .max = 12);
    TF_FIELD(Text, communication, "empathy or speech.");
    TF_FIELD(bool, reading, "It can read.");
    TF_FIELD(Alignment, alignment, "Its alignment.");
    TF_DEFAULTED(int, languages, "How many it speaks besides its alignment's.", .min = 0) = 0;
    TF_DEFAULTED(std::vector<Id>, sensory_powers, "What it can detect.");
    TF_DEFAULTED(std::vector<Id>, extraordinary_powers, "What else it can do.");
    TF_FIELD(std::optional<Id>, special_purpose, "Whom it exists to slay.");
};

struct SwordMemory {
    TF_RECORD(SwordMemory, "What a sentient sword remembers, so that each thing stirs it once.");
    TF_SPARSE(std::vector<Id>, touched_by, "Those who have had it in hand, and so know its mind.");
    TF_SPARSE(std::vector<Id>, rivals, "The other magic weapons that its wielder had when it last looked.");
    TF_SPARSE(bool, wounded, "Its wielder was at half hit points or less.") = false;
    TF_SPARSE(std::optional<Rounds>, burned_at, "The clock when it last hurt its wielder.", .min = 0);
    TF_SPARSE(std::optional<Rounds>, hunted_at, "The start of the last encounter with its quarry.", .min = 0);
    TF_SPARSE(Id, quarry, "The kind of monster that it hunts, if that was left to the dice.");

    friend bool operator==(const SwordMemory&, const SwordMemory&) = default;
};

struct ItemUse {
    TF_RECORD(ItemUse, "A use of an item that limits the next.");
    TF_FIELD(Id, what, "The power used, or the creature healed.");
    TF_FIELD(Rounds, until, "The clock at which it no longer counts.", .min = 0);
};

/// What only some magic items have.
struct Enchantment {
    std::optional<int> charges;
    std::optional<int> uses;  ///< Wishes, drains or the like that are left.
    std::optional<SpellList> spell_list;
    std::vector<const Spell*> spells;
    std::vector<const Spell*> spent_spells;  ///< Those that a ring can be given again.
    std::vector<ItemUse> recent_uses;
    std::optional<SwordSentience> sentience;
    std::optional<SwordMemory> memory;
    bool unmasked = false;  ///< The referee has told the players what it really is.
};

struct StoredItem;

/// A stack of one mundane item, or one magic item.
struct Item {
    const Equipment* base = nullptr;  ///< What it is, or is an enchanted form of.
    const MagicItem* magic = nullptr;
    int quantity = 1;
    Slot slot = Slot::pack;
    bool identified = false;
    bool cursed_revealed = false;  ///< Its curse is marked, so it cannot be put down.
    std::uint8_t pluses_lost = 0;  ///< To rust.
    Id instance_id;                ///< A magic item's own id. Any other has one once a spell has been laid on it.
    Shared<Enchantment> enchantment;

    /// What commands call it: the instance id of a magic item, else the catalog id.
    const Id& handle() const { return magic ? instance_id : base->id; }
    /// The catalog id of its kind.
    const Id& kind_id() const { return magic ? magic->id : base->id; }
    /// Its true name, which may be a secret.
    const Text& name() const { return magic ? magic->name : base->name; }
    /// What it is taken for once it is identified, which is what it is unless it deludes. Null if it is mundane.
    const MagicItem* seeming() const { return magic && !enchantment->unmasked ? &magic->seeming(instance_id) : magic; }
    /// Its name as the players know it: `a potion` and the like until it is identified.
    Text known_name() const;
    int bonus() const { return magic ? magic->bonus - pluses_lost : 0; }
    bool equipped() const { return slot != Slot::pack; }
    bool is(ItemTrait trait) const { return base && base->traits.has(trait); }
    bool has(WeaponQuality quality) const { return base && base->fights && base->fights->qualities.has(quality); }
    bool is_flask() const { return has(WeaponQuality::splash); }
    /// SRD, Rods, Staves, Wands: its magic goes with its last charge.
    bool is_potent() const { return magic && enchantment->charges != 0; }
    /// Whether it is a sentient sword that this member has had in hand.
    bool has_touched(const Id& member) const;

    using Wire = StoredItem;
    StoredItem to_wire() const;
    static Item from_wire(StoredItem stored);
};

/// An item as saves and views have it.
struct StoredItem {
    TF_RECORD_AS(StoredItem, "Item", "A stack of one mundane item, or one magic item.");
    TF_SPARSE(const Equipment*, base, "What it is, or is an enchanted form of.") = nullptr;
    TF_SPARSE(const MagicItem*, magic, "Its enchantment.") = nullptr;
    TF_SPARSE(int, quantity, "Units in the stack.", .min = 0, .limit = 1'000'000'000) = 1;
    TF_SPARSE(Slot, slot, "Where it is carried.") = Slot::pack;
    TF_SPARSE(Id, instance_id, "Its own id, if it is magic or has had a spell laid on it.");
    TF_SPARSE(bool, identified, "The players know what it is.") = false;
    TF_SPARSE(bool, cursed_revealed, "Its curse is marked, so it cannot be put down.") = false;
    TF_SPARSE(std::optional<int>, charges, "Charges left.", .min = 0, .limit = limits::number);
    TF_SPARSE(std::optional<int>, uses, "Wishes, drains or the like that are left.", .min = 0, .limit = limits::number);
    TF_SPARSE(int, pluses_lost, "Pluses eaten by rust.", .min = 0, .max = 9) = 0;
    TF_SPARSE(std::optional<SpellList>, spell_list, "The list of a scroll's or a ring's spells.");
    TF_SPARSE(std::vector<const Spell*>, spells, "The spells that it holds.");
    TF_SPARSE(std::vector<const Spell*>, spent_spells, "Those that a ring can be given again.");
    TF_SPARSE(std::vector<ItemUse>, recent_uses, "Uses that limit the next.");
    TF_SPARSE(std::optional<SwordSentience>, sentience, "A sword's mind.");
    TF_SPARSE(std::optional<SwordMemory>, memory, "What that mind remembers.");
    TF_SPARSE(bool, unmasked, "It deludes, but the referee has told the players what it is.") = false;
};

struct Valuable {
    TF_RECORD(Valuable, "A gem or a piece of jewellery.");
    TF_FIELD(Id, instance_id, "Its id.");
    TF_FIELD(ValuableKind, kind, "Which it is.");
    TF_DEFAULTED(Text, name, "What it is called.");
    TF_FIELD(std::int64_t, value_gp, "What it sells for.", .min = 0, .limit = 1'000'000'000);
    TF_DEFAULTED(int, weight_coins, "Its weight.", .min = 0, .limit = limits::number) = 0;
    TF_SPARSE(Id, authored_id, "What its adventure's conditions, prices and triggers call it.");
    TF_SPARSE(Text, phrase, "What it is called within a sentence.");

    Text known_name() const { return !name.empty() ? name : kind == ValuableKind::gem ? "Gem" : "Jewellery"; }
};

/// Any container: what a creature carries, a pile, a cache or a hoard.
struct Goods {
    TF_RECORD(Goods, "What a creature carries, or what lies in a pile or a cache.");
    TF_SPARSE(std::vector<Item>, items, "In the order of their slots, and within a slot as they arrived.");
    TF_SPARSE(Coins, coins, "Coins.");
    TF_SPARSE(std::vector<Valuable>, valuables, "Gems and jewellery.");

    bool empty() const { return items.empty() && valuables.empty() && coins.count() == 0; }
};

}  // namespace tenfoot
