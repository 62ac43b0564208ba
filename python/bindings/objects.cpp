#include "objects.hpp"

#include <structmember.h>

#include <map>

#include "mould.hpp"
#include "wire/integers.hpp"

namespace tenfoot::python {
namespace {

using wire::Shape;

PyObject* new_string(std::string_view text) {
    return checked(PyUnicode_FromStringAndSize(text.data(), static_cast<Py_ssize_t>(text.size())));
}

PyObject* nothing(PyObject* shown, bool if_any) { return if_any ? nullptr : Py_NewRef(shown); }

PyObject* make_converted(const Mould& mould, const void* value, PyObject* last, bool if_any) {
    PyObject* made = nullptr;
    auto take = [&](void* wire) {
        made = make(*mould.element, wire, last, if_any);
        return true;
    };
    mould.type->to_wire(value, wire::Borrower::of(take));
    return made;
}

PyObject* make_absent(const Mould::Slot& slot, PyObject* last) {
    if (slot.absent) return Py_NewRef(slot.absent);
    if (slot.factory == reinterpret_cast<PyObject*>(&PyList_Type))
        return last && PyList_CheckExact(last) && PyList_GET_SIZE(last) == 0 ? Py_NewRef(last) : checked(PyList_New(0));
    Owned made(checked(PyObject_CallNoArgs(slot.factory)));
    return last && PyObject_RichCompareBool(made.get(), last, Py_EQ) == 1 ? Py_NewRef(last) : made.release();
}

/// Most fields of an order are null, false or empty, and were so before.
bool stays_blank(const Mould::Slot& slot, const void* record, PyObject* old) {
    if (!slot.may_stay_blank) return false;
    const wire::Type& type = *slot.mould->type;
    const auto value = [&] { return slot.in(const_cast<void*>(record)); };
    if (old == Py_None) return type.shape == Shape::optional && type.count(value()) == 0;
    if (old == Py_False) return type.shape == Shape::boolean && !held<bool>(value());
    return type.shape == Shape::list && PyList_CheckExact(old) && PyList_GET_SIZE(old) == 0 && type.count(value()) == 0;
}

/// A struct is a class with `__slots__` and no `__init__` of its own, so filling those in is all that makes one.
[[gnu::flatten]] PyObject* make_record(const Mould& mould, const void* value, PyObject* last, bool /*if_any*/) {
    if (last && !Py_IS_TYPE(last, mould.record)) last = nullptr;
    const auto blank = [&] { return Owned(checked(mould.record->tp_alloc(mould.record, 0))); };
    Owned record = last ? nullptr : blank();
    for (const Mould::Slot& slot : mould.slots) {
        PyObject* old = last ? field_of(last, slot) : nullptr;
        if (!record && stays_blank(slot, value, old)) continue;
        Owned made(make_field(slot, value, old));
        if (!record) {
            if (made.get() == old) continue;
            record = blank();
            for (const Mould::Slot* same = mould.slots.data(); same != &slot; ++same)
                field_of(record.get(), *same) = Py_NewRef(field_of(last, *same));
        }
        field_of(record.get(), slot) = made.release();
    }
    return record ? record.release() : Py_NewRef(last);
}

/// `make_item(i, old)` makes each. The list's owner may have changed it, so it is trusted only as far as it agrees.
template <class MakeItem>
PyObject* make_sequence(PyTypeObject& kind, std::size_t count, PyObject* last, MakeItem make_item) {
    if (last && !Py_IS_TYPE(last, &kind)) last = nullptr;
    const auto size = static_cast<Py_ssize_t>(count);
    SmallVector<Owned, 16> items;
    bool same = last && Py_SIZE(last) == size;
    for (Py_ssize_t i = 0; i < size; ++i) {
        const Owned old(last && i < Py_SIZE(last) ? Py_NewRef(PySequence_Fast_ITEMS(last)[i]) : nullptr);
        same = items.emplace_back(make_item(static_cast<std::size_t>(i), old.get())) == old && same;
    }
    if (same) return Py_NewRef(last);
    PyObject* list = checked(&kind == &PyTuple_Type ? PyTuple_New(size) : PyList_New(size));
    std::ranges::transform(items, PySequence_Fast_ITEMS(list), [](Owned& item) { return item.release(); });
    return list;
}

PyObject* make_list(const Mould& mould, const void* value, PyObject* last, bool if_any) {
    const bool fixed = mould.type->shape == Shape::array;
    const std::size_t count = fixed ? mould.type->size : mould.type->count(value);
    if (if_any && count == 0) return nullptr;
    return make_sequence(fixed ? PyTuple_Type : PyList_Type, count, last, [&](std::size_t i, PyObject* old) {
        return make(*mould.element, mould.type->at(value, i), old);
    });
}

PyObject* make_set(const Mould& mould, const void* value, PyObject* last, bool if_any) {
    __uint128_t bits = 0;
    std::memcpy(&bits, value, mould.type->size);
    if (bits == 0 && if_any) return nullptr;
    SmallVector<PyObject*, 8> words;
    for (std::size_t i = 0; bits != 0; ++i, bits >>= 1) {
        if ((bits & 1) != 0) words.push_back(mould.words[i]);
    }
    return make_sequence(PyList_Type, words.size(), last,
                         [&](std::size_t i, PyObject*) { return Py_NewRef(words[i]); });
}

PyObject* make_dict(const Mould& mould, const void* value, PyObject* last, bool if_any) {
    if (last && !PyDict_CheckExact(last)) last = nullptr;
    const bool by_word = mould.type->shape == Shape::enum_array;
    const std::size_t count = by_word ? mould.words.size() : mould.type->count(value);
    std::vector<std::pair<Owned, Owned>> entries;
    entries.reserve(count);
    bool same = last != nullptr;
    Py_ssize_t place = 0;
    for (std::size_t i = 0; i < count; ++i) {
        PyObject* old_key = nullptr;
        PyObject* old_value = nullptr;
        Py_ssize_t next = place;
        const Owned old(last && PyDict_Next(last, &next, &old_key, &old_value) ? Py_NewRef(old_value) : nullptr);
        Owned entry(make(*mould.element, mould.type->at(value, i), old.get()));
        if (by_word && entry.get() == Py_None) continue;
        Owned key(by_word ? Py_NewRef(mould.words[i]) : string_of(*mould.type->key(value, i)));
        same = same && entry == old && key.get() == old_key;
        place = next;
        entries.emplace_back(std::move(key), std::move(entry));
    }
    if (if_any && entries.empty()) return nullptr;
    if (same && PyDict_GET_SIZE(last) == std::ssize(entries)) return Py_NewRef(last);
    Owned dict(checked(PyDict_New()));
    for (const auto& [key, entry] : entries) {
        if (PyDict_SetItem(dict.get(), key.get(), entry.get()) != 0) throw nb::python_error();
    }
    return dict.release();
}

/// For the few shapes that are too rare to be worth a way of their own.
PyObject* make_through_json(const Mould& mould, const void* value, PyObject* /*last*/, bool if_any) {
    const std::string json = wire::Writer().value(*mould.type, value).take();
    if (if_any && json == "null") return nullptr;
    return nb::module_::import_("msgspec.json").attr("decode")(bytes_of(json)).release().ptr();
}

PyObject* make_integer(const Mould& mould, const void* value, PyObject* last, bool /*if_any*/) {
    const wire::Type& type = *mould.type;
    const std::int64_t number = type.size == sizeof(int) && type.is_signed ? held<int>(value)
                                : type.size == sizeof(std::int64_t)
                                    ? held<std::int64_t>(value)
                                    : static_cast<std::int64_t>(wire::load_integer(type, value));
    int overflow = 0;
    if (last && PyLong_CheckExact(last) && PyLong_AsLongLongAndOverflow(last, &overflow) == number && overflow == 0)
        return Py_NewRef(last);
    return checked(PyLong_FromLongLong(number));
}

PyObject* make_boolean(const Mould& /*mould*/, const void* value, PyObject* /*last*/, bool if_any) {
    return held<bool>(value) ? Py_NewRef(Py_True) : nothing(Py_False, if_any);
}

PyObject* string_like(const Text& text, PyObject* last) {
    if (!last || !PyUnicode_CheckExact(last) || !PyUnicode_IS_COMPACT_ASCII(last)) return string_of(text);
    const std::string_view old(static_cast<const char*>(PyUnicode_DATA(last)),
                               static_cast<std::size_t>(PyUnicode_GET_LENGTH(last)));
    return old == text.view() ? Py_NewRef(last) : string_of(text);
}

PyObject* make_text(const Mould& /*mould*/, const void* value, PyObject* last, bool if_any) {
    return if_any && held<Text>(value).empty() ? nullptr : string_like(held<Text>(value), last);
}

PyObject* make_word(const Mould& mould, const void* value, PyObject* /*last*/, bool /*if_any*/) {
    return Py_NewRef(mould.words[held<std::uint8_t>(value)]);
}

PyObject* make_optional(const Mould& mould, const void* value, PyObject* last, bool if_any) {
    if (mould.type->count(value) == 0) return nothing(Py_None, if_any);
    return make(*mould.element, mould.type->at(value, 0), last, if_any);
}

PyObject* make_reference(const Mould& mould, const void* value, PyObject* last, bool if_any) {
    const Text* id = mould.type->key(value, 0);
    return id ? string_like(*id, last) : nothing(Py_None, if_any);
}

PyObject* make_alternative(const Mould& mould, const void* value, PyObject* last, bool if_any) {
    const std::size_t which = mould.type->count(value);
    return make(*mould.alternatives[which], mould.type->at(value, which), last, if_any);
}

/// Makes the moulds of one type and all its parts. That runs Python, and so other threads, which must see none that is
/// half made.
class Foundry {
public:
    const Mould* mould_of(const wire::Type& type) {
        Mould*& known = moulds_[&type];
        if (known) return known;
        Mould& mould = *(known = new Mould{shortcut_for(type) ? shortcut_for(type) : maker_of(type.shape), &type});
        if (type.element) mould.element = mould_of(type.element());
        for (const wire::TypeRef alternative : type.alternatives) mould.alternatives.push_back(mould_of(alternative()));
        for (const std::string_view word : type.names)
            mould.words.push_back(classes_.attr("word")(type.name, word).release().ptr());
        if (type.shape == Shape::record) lay_out(mould, type);
        return &mould;
    }

private:
    void lay_out(Mould& mould, const wire::Type& type) {
        const nb::handle record = classes_.attr("record")(type.name).release();
        mould.record = reinterpret_cast<PyTypeObject*>(record.ptr());
        for (const nb::handle attribute : classes_.attr("attributes")(record)) {
            const auto [key, member, absent, factory] =
                nb::cast<std::tuple<std::string, nb::object, nb::object, nb::object>>(attribute);
            if (!Py_IS_TYPE(member.ptr(), &PyMemberDescr_Type)) throw nb::type_error("a struct's field is not a slot");
            Mould::Slot slot{
                static_cast<std::size_t>(reinterpret_cast<PyMemberDescrObject*>(member.ptr())->d_member->offset)};
            (factory.is_none() ? slot.absent : slot.factory) =
                Py_NewRef(factory.is_none() ? absent.ptr() : factory.ptr());
            const auto is_named = [&, &key = key](const wire::Field& field) { return field.spec.name == key; };
            if (const wire::Field* field = first_where(type.fields, is_named)) connect(slot, type, *field);
            mould.slots.push_back(slot);
        }
    }

    void connect(Mould::Slot& slot, const wire::Type& record, const wire::Field& field) {
        slot.mould = mould_of(field.type());
        if (const Mould::Maker shortcut = shortcut_for(record, field))
            slot.mould = new Mould{shortcut, slot.mould->type, slot.mould->element};
        slot.in = field.in;
        slot.if_any = field.spec.presence == wire::Presence::if_any;
        slot.may_stay_blank = contains(std::array{Shape::optional, Shape::boolean, Shape::list}, field.type().shape);
        if (field.spec.presence != wire::Presence::sparse) return;
        nb::object usual = nb::steal(make(*slot.mould, field.in(const_cast<void*>(record.defaults())), nullptr));
        if (usual.equal(nb::steal(make_absent(slot, nullptr)))) return;
        slot.usual = usual.release().ptr();
        slot.may_stay_blank = false;
    }

    nb::module_ classes_ = nb::module_::import_("tenfoot._classes");
    std::map<const wire::Type*, Mould*> moulds_;
};

const Mould& mould_for(const Mould*& kept, const wire::Type& type) {
    if (!kept) [[unlikely]]
        kept = Foundry().mould_of(type);
    return *kept;
}

template <class T>
nb::object make_one(const T& value, nb::handle last) {
    static const Mould* mould = nullptr;
    return nb::steal(make(mould_for(mould, wire::type_of<T>()), &value, last.ptr()));
}

/// Makes the commands of a legal list. Each is likely to be the one of its kind and place in the last list.
class CommandMaker {
public:
    explicit CommandMaker(const nb::tuple& last) : last_(PySequence_Fast_ITEMS(last.ptr()), last.size()) {
        made_.reserve(last_.size() + 32);
    }

    void add(const CommandRef& command) {
        static std::array<const Mould*, 256> moulds{};
        const auto tag = static_cast<std::size_t>(command.kind().tag);
        const Mould& mould = moulds[tag] ? *moulds[tag] : mould_for(moulds[tag], command_registry()[tag].type());
        made_.emplace_back(make(mould, command.record(), next_of(mould.record, looked_at_[tag])));
    }

    nb::object take() {
        return nb::steal(make_sequence(PyTuple_Type, made_.size(), nullptr,
                                       [&](std::size_t i, PyObject*) { return made_[i].release(); }));
    }

private:
    PyObject* next_of(PyTypeObject* kind, std::uint32_t& place) const {
        while (place < last_.size() && !Py_IS_TYPE(last_[place], kind)) ++place;
        return place < last_.size() ? last_[place++] : nullptr;
    }

    std::span<PyObject* const> last_;
    std::array<std::uint32_t, 256> looked_at_{};
    std::vector<Owned> made_;
};

}  // namespace

/// Views repeat the same ids and prose from step to step, so the latest string of each hash is kept.
PyObject* string_of(const Text& text) {
    struct Kept {
        Text text;
        PyObject* string = nullptr;
    };
    constexpr std::size_t places = 8'192;
    static Kept* const all = new Kept[places];
    Kept& kept = all[text.hash() % places];
    if (!kept.string || kept.text != text) [[unlikely]] {
        PyObject* fresh = new_string(text.view());
        Py_XDECREF(std::exchange(kept.string, fresh));
        kept.text = text;
    }
    return Py_NewRef(kept.string);
}

PyObject* make_field(const Mould::Slot& slot, const void* record, PyObject* last) {
    const void* value = slot.in ? slot.in(const_cast<void*>(record)) : nullptr;
    // Nearly every field of a view is converted, so that way is compiled in.
    PyObject* made = !value                               ? nullptr
                     : slot.mould->make == make_converted ? make_converted(*slot.mould, value, last, slot.if_any)
                                                          : make(*slot.mould, value, last, slot.if_any);
    if (slot.usual && made && PyObject_RichCompareBool(made, slot.usual, Py_EQ) == 1) [[unlikely]]
        Py_CLEAR(made);
    return made ? made : make_absent(slot, last);
}

Mould::Maker maker_of(Shape shape) {
    switch (shape) {
        case Shape::converted: return make_converted;
        case Shape::boolean: return make_boolean;
        case Shape::integer: return make_integer;
        case Shape::text: return make_text;
        case Shape::enumeration: return make_word;
        case Shape::record: return make_record;
        case Shape::optional: return make_optional;
        case Shape::reference: return make_reference;
        case Shape::list:
        case Shape::array: return make_list;
        case Shape::enum_set: return make_set;
        case Shape::enum_array:
        case Shape::dictionary: return make_dict;
        case Shape::variant: return make_alternative;
        case Shape::string:
        case Shape::seed:
        case Shape::dice:
        case Shape::amount:
        case Shape::json: break;
    }
    return make_through_json;
}

nb::object object_of(const PlayerView& view, nb::handle last) { return make_one(view, last); }

nb::object object_of(const std::optional<EncounterView>& encounter) { return make_one(encounter, {}); }

nb::tuple legal_objects(const Listing& list, const nb::tuple& last_commands, const nb::dict& last_declarations) {
    CommandMaker commands(last_commands);
    nb::dict declarations;
    for (const MemberOrders& one : list([&](const CommandRef& command) { commands.add(command); })) {
        const nb::object member = nb::steal(string_of(one.member));
        declarations[member] = make_one(one.orders, nb::borrow(PyDict_GetItem(last_declarations.ptr(), member.ptr())));
    }
    return nb::make_tuple(commands.take(), declarations);
}

CommandKinds kinds_named(const std::vector<std::string_view>& types) {
    return types.empty() ? CommandKinds() : CommandKinds::named(std::vector<Text>(types.begin(), types.end()));
}

}  // namespace tenfoot::python
