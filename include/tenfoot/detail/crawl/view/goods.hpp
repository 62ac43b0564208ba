#pragma once

#include "tenfoot/detail/crawl/view/window.hpp"

/// Things, as far as the party knows them.
namespace tenfoot {

struct SwordView {
    TF_RECORD(SwordView, "What a sentient sword has told those who touched it.");
    TF_FIELD(Alignment, alignment, "Its alignment.") = Alignment::neutral;
    TF_FIELD(std::vector<Text>, powers, "The modes of use_item that it offers its wielder.");
};

class ItemView : public Window<Item> {
public:
    using Window::Window;
    using Ranges = std::optional<std::array<int, 3>>;

    TF_RECORD(ItemView, "A stack of one mundane item, or one magic item. Charges are never shown.");
    TF_SHOWN(const Id&, id, "What commands call it.") { return subject().handle(); }
    TF_SHOWN(Text, name, "Only its look, if it is magic and not identified.") { return subject().known_name(); }
    TF_SHOWN_IF_ANY(std::optional<int>, quantity, "Units in the stack; 1 if absent.") {
        return count() == 1 ? std::nullopt : std::optional(count());
    }
    TF_SHOWN_IF_ANY(Text, description, "What its author says of a mundane item.") {
        return subject().magic ? Text() : subject().base->description;
    }
    TF_SHOWN_IF_ANY(std::optional<Slot>, equipped, "Where it is worn or held.");
    TF_SHOWN_IF_ANY(bool, unidentified, "It is magic, of some unknown kind.") {
        return subject().magic && !subject().identified;
    }
    TF_SHOWN_IF_ANY(const MagicItem*, template_id, "Its enchantment, once that is known.") {
        return subject().identified ? subject().seeming() : nullptr;
    }
    TF_SHOWN_IF_ANY(bool, cursed, "Its curse is marked.") { return subject().cursed_revealed; }
    TF_SHOWN_IF_ANY(std::optional<SwordView>, sentience, "A sword's mind, once someone has had it in hand.");
    TF_SHOWN_IF_ANY(std::vector<Text>, effects, "The kinds of the spells that lie on it.");
    TF_SHOWN_IF_ANY(EnumSet<WeaponQuality>, qualities, "How it fights.");
    TF_SHOWN_IF_ANY(Ranges, range_feet, "Where its short, medium and long range end.");

    int count() const { return subject().quantity; }
    /// The equipment that it is, or is plainly an enchanted form of; or null.
    const Equipment* base() const;
    /// What a magic item looks like.
    std::optional<MagicForm> form() const;
};
using ItemViews = SmallVector<ItemView, 16>;

class ValuableView : public Window<Valuable> {
public:
    using Window::Window;

    TF_RECORD(ValuableView, "A gem or a piece of jewellery.");
    TF_SHOWN(const Id&, id, "What commands call it.") { return subject().instance_id; }
    TF_SHOWN(Text, name, "Its name.") { return subject().known_name(); }
    TF_SHOWN(std::int64_t, value_gp, "What it sells for.") { return subject().value_gp; }
};
using ValuableViews = SmallVector<ValuableView, 4>;

class GoodsView : public Window<Goods> {
public:
    using Window::Window;

    TF_RECORD(GoodsView, "What a member carries.");
    TF_SHOWN(ItemViews, items, "The pack, then what is worn and held.") {
        return windows_on<ItemViews>(game(), subject().items);
    }
    TF_SHOWN_IF_ANY(ValuableViews, valuables, "Gems and jewellery.") {
        return windows_on<ValuableViews>(game(), subject().valuables);
    }
    TF_SHOWN(const Coins&, purse, "Coins.") { return subject().coins; }
};

class PileView : public GoodsView {
public:
    using GoodsView::GoodsView;

    TF_RECORD(PileView, "What lies on the floor of a cell. take_treasure calls it pile.");
    TF_EXTENDS(GoodsView);
    TF_SHOWN(std::int64_t, coins_gp_value, "What the coins are worth.") { return purse().worth_gp(); }
};

}  // namespace tenfoot
