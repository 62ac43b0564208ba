#include "crawl/view/map_edges.hpp"
#include "mould.hpp"
#include "tenfoot/crawl/view.hpp"

/// Each of these remembers what it made by all that went into it, so games can share it and none can go stale.
namespace tenfoot::python {
namespace {

std::array<std::int64_t, 2> key_of(const Cell& cell) { return {cell.x, cell.y}; }
std::array<std::int64_t, 1> key_of(const EdgeView& edge) {
    const auto digit = [](std::optional<bool> flag) { return flag ? 1 + int{*flag} : 0; };
    return {static_cast<int>(edge.kind) * 9 + digit(edge.door_open) * 3 + digit(edge.door_wedged)};
}
std::array<std::int64_t, 5> key_of(const Coins& coins) { return {coins.pp, coins.gp, coins.ep, coins.sp, coins.cp}; }

/// Nothing can alter the object for one of those, so the latest of each hash is kept.
template <class T, std::size_t places>
PyObject* make_once(const Mould& mould, const void* value, PyObject* last, bool if_any) {
    const auto key = key_of(held<T>(value));
    struct Kept {
        decltype(key_of(T{})) key;
        PyObject* object;
    };
    static std::array<Kept, places> all{};
    std::size_t hash = 0;
    for (const std::int64_t part : key) hash = hash * 101 + static_cast<std::size_t>(part);
    Kept& kept = all[hash % places];
    if (kept.object && kept.key == key) return Py_NewRef(kept.object);
    PyObject* made = maker_of(mould.type->shape)(mould, value, last, if_any);
    Py_XDECREF(std::exchange(kept, {key, Py_XNewRef(made)}).object);
    return made;
}

/// The lists within an object as they were made, since its owner may alter them.
class Lists {
public:
    Lists() = default;
    Lists(const Mould& mould, PyObject* object) { gather(mould, object); }
    /// One whose items cannot be altered.
    explicit Lists(PyObject* list) { add(list); }

    bool are_unaltered() const {
        const Owned* was = items_.data();
        return all_of(lists_, [&](const std::pair<PyObject*, std::size_t>& one) {
            const std::span<const Owned> items(std::exchange(was, was + one.second), one.second);
            return std::ranges::equal(items_of(one.first), items, {}, {}, &Owned::get);
        });
    }

private:
    static std::span<PyObject*> items_of(PyObject* list) {
        return {PySequence_Fast_ITEMS(list), static_cast<std::size_t>(PyList_GET_SIZE(list))};
    }

    void add(PyObject* list) {
        lists_.emplace_back(list, items_of(list).size());
        for (PyObject* item : items_of(list)) items_.emplace_back(Py_NewRef(item));
    }

    void gather(const Mould& mould, PyObject* object) {
        if (mould.record && Py_IS_TYPE(object, mould.record)) {
            for (const Mould::Slot& slot : mould.slots) {
                PyObject* field = field_of(object, slot);
                if (field != Py_None && !PyBool_Check(field) && !PyUnicode_Check(field))
                    gather(slot.mould ? *slot.mould : mould, field);
            }
        } else if (mould.element && mould.type->shape != wire::Shape::list) {
            gather(*mould.element, object);
        } else if (PyList_CheckExact(object)) {
            add(object);
            for (PyObject* item : items_of(object)) gather(mould.element ? *mould.element : mould, item);
        }
    }

    std::vector<std::pair<PyObject*, std::size_t>> lists_;
    std::vector<Owned> items_;
};

using Spells = std::vector<std::pair<Id, Text>>;

struct Bearer : MemberView {
    explicit Bearer(const MemberView& member) : MemberView(member) {}

    const Shared<Goods>& goods() const { return subject().goods; }
    /// All else that a view says of goods is in the goods.
    Spells spells_on_items() const {
        Spells spells;
        for (const Effect& effect : game().effects) {
            if (const auto* on = effect.keeps<kept::OnItem>()) spells.emplace_back(on->instance_id, effect.kind);
        }
        return spells;
    }
};

/// While a share of some goods is held here, a game that changes them gets others.
PyObject* make_inventory(const Mould& mould, const void* value, PyObject* last, bool if_any) {
    const Bearer bearer(held<MemberView>(value));
    Spells spells = bearer.spells_on_items();
    struct Kept {
        Shared<Goods> goods;
        Spells spells;
        Owned object;
        Lists lists;
    };
    constexpr std::size_t places = 1'021;
    static Kept* const all = new Kept[places];
    Kept& kept = all[reinterpret_cast<std::uintptr_t>(&*bearer.goods()) % places];
    if (kept.object && &*kept.goods == &*bearer.goods() && kept.spells == spells && kept.lists.are_unaltered())
        return Py_NewRef(kept.object.get());
    PyObject* made = maker_of(mould.type->shape)(mould, value, last, if_any);
    Kept latest{bearer.goods(), std::move(spells), Owned(Py_NewRef(made)), {mould, made}};
    std::swap(kept, latest);
    return made;
}

constexpr std::size_t levels_kept = 16;

struct KeptEdges {
    std::vector<MapEdge> made_from;
    std::vector<std::pair<Owned, Owned>> entries;
    Owned dict;

    bool is_unaltered() const {
        Py_ssize_t place = 0;
        const auto comes_next = [&](const std::pair<Owned, Owned>& entry) {
            PyObject *key = nullptr, *edge = nullptr;
            return PyDict_Next(dict.get(), &place, &key, &edge) && key == entry.first.get() &&
                   edge == entry.second.get();
        };
        return dict && PyDict_GET_SIZE(dict.get()) == std::ssize(entries) && all_of(entries, comes_next);
    }
};

/// The edges are most of a map, and most steps change none.
PyObject* make_edges(const Mould& mould, const void* value, PyObject* /*last*/, bool /*if_any*/) {
    static auto* const all = new KeptEdges[levels_kept];
    const auto& map = held<MapView>(value);
    KeptEdges latest{edges_of(map)};
    KeptEdges& kept = all[static_cast<std::size_t>(map.level_index()) % levels_kept];
    if (kept.made_from == latest.made_from && kept.is_unaltered()) return Py_NewRef(kept.dict.get());

    const KeptEdges old = std::exchange(kept, {});
    latest.dict.reset(checked(PyDict_New()));
    latest.entries.reserve(latest.made_from.size());
    for (const MapEdge& edge : latest.made_from) {
        const std::size_t place = latest.entries.size();
        const bool has_stayed = place < old.entries.size() && old.made_from[place].cell == edge.cell &&
                                old.made_from[place].side == edge.side;
        Owned key(has_stayed ? Py_NewRef(old.entries[place].first.get())
                             : string_of(Text(edge_key(edge.cell, edge.side))));
        Owned seen(make(*mould.element->element, &edge.seen, nullptr));
        if (PyDict_SetItem(latest.dict.get(), key.get(), seen.get()) != 0) throw nb::python_error();
        latest.entries.emplace_back(std::move(key), std::move(seen));
    }
    std::swap(kept, latest);
    return Py_NewRef(kept.dict.get());
}

auto fields_of(const Cell& cell) { return std::tie(cell.x, cell.y); }
auto fields_of(const AreaView& area) {
    const auto& [id, name, cell, trap_found, monsters] = area;
    return std::tie(id, name, cell, trap_found, monsters);
}
auto fields_of(const Landmark& mark) {
    const auto& [id, kind, cell, figure] = mark;
    return std::tie(id, kind, cell, figure);
}

/// The same for a map's lists, of values that nothing can alter.
template <auto Method>
PyObject* make_map_list(const Mould& mould, const void* value, PyObject* /*last*/, bool if_any) {
    const auto& map = held<MapView>(value);
    auto values = (map.*Method)();
    if (if_any && values.empty()) return nullptr;
    struct Kept {
        decltype(values) made_from;
        Owned list;
        Lists as_made;
    };
    static Kept* const all = new Kept[levels_kept];
    Kept& kept = all[static_cast<std::size_t>(map.level_index()) % levels_kept];
    const auto are_equal = [](const auto& one, const auto& other) { return fields_of(one) == fields_of(other); };
    if (!kept.list || !std::ranges::equal(kept.made_from, values, are_equal) || !kept.as_made.are_unaltered()) {
        const Owned old(Py_XNewRef(kept.list.get()));
        PyObject* made = make(*mould.element, &values, old.get());
        Kept latest{std::move(values), Owned(made), Lists(made)};
        std::swap(kept, latest);
    }
    return Py_NewRef(kept.list.get());
}

}  // namespace

Mould::Maker shortcut_for(const wire::Type& type) {
    if (&type == &wire::type_of<Cell>()) return make_once<Cell, 8'192>;
    if (&type == &wire::type_of<EdgeView>()) return make_once<EdgeView, 64>;
    return &type == &wire::type_of<Coins>() ? make_once<Coins, 64> : nullptr;
}

Mould::Maker shortcut_for(const wire::Type& record, const wire::Field& field) {
    if (&record == &wire::type_of<MemberView>() && field.spec.name == "inventory") return make_inventory;
    if (&record != &wire::type_of<MapView>()) return nullptr;
    if (field.spec.name == "cells") return make_map_list<&MapView::cells>;
    if (field.spec.name == "areas") return make_map_list<&MapView::areas>;
    if (field.spec.name == "features") return make_map_list<&MapView::features>;
    return field.spec.name == "edges" ? make_edges : nullptr;
}

}  // namespace tenfoot::python
