#include "objects.hpp"

#include <structmember.h>

#include <map>

#include "tenfoot/wire/codec.hpp"
#include "wire/integers.hpp"

namespace tenfoot::python {
namespace {

using wire::Shape;

/// How to make the Python form of one type. Moulds, and the objects that they hold, last as long as the process.
struct Mould {
    /// One attribute of a class.
    struct Slot {
        std::size_t offset = 0;
        void* (*in)(void* record) = nullptr;  ///< Null if the engine's record has no such field.
        const Mould* mould = nullptr;
        bool if_any = false;
        PyObject* absent = nullptr;   ///< What it is when JSON would leave it out; or else
        PyObject* factory = nullptr;  ///< what makes that.
        PyObject* usual = nullptr;    ///< A value that JSON leaves out, where Python's default is not the same.
    };

    Shape shape;
    const wire::Type* type;
    const Mould* element = nullptr;
    std::vector<const Mould*> alternatives;
    std::vector<PyObject*> words;
    PyTypeObject* record = nullptr;
    std::vector<Slot> slots;
};

PyObject* checked(PyObject* made) {
    if (!made) [[unlikely]]
        throw nb::python_error();
    return made;
}

PyObject* string_of(std::string_view text) {
    return checked(PyUnicode_FromStringAndSize(text.data(), static_cast<Py_ssize_t>(text.size())));
}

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
        PyObject* fresh = string_of(text.view());
        Py_XDECREF(std::exchange(kept.string, fresh));
        kept.text = text;
    }
    return Py_NewRef(kept.string);
}

template <class T>
const T& held(const void* value) {
    return *static_cast<const T*>(value);
}

/// A new reference. It is null only `if_any`, for what is null, false or empty.
PyObject* make(const Mould& mould, const void* value, bool if_any = false);

PyObject* make_absent(const Mould::Slot& slot) {
    if (slot.absent) return Py_NewRef(slot.absent);
    return checked(slot.factory == reinterpret_cast<PyObject*>(&PyList_Type) ? PyList_New(0)
                                                                             : PyObject_CallNoArgs(slot.factory));
}

/// A struct is a class with `__slots__` and no `__init__` of its own, so filling those in is all that makes one.
PyObject* make_record(const Mould& mould, const void* value) {
    nb::object record = nb::steal(checked(mould.record->tp_alloc(mould.record, 0)));
    for (const Mould::Slot& slot : mould.slots) {
        PyObject* made = slot.in ? make(*slot.mould, slot.in(const_cast<void*>(value)), slot.if_any) : nullptr;
        if (slot.usual && made && PyObject_RichCompareBool(made, slot.usual, Py_EQ) == 1) [[unlikely]]
            Py_CLEAR(made);
        *reinterpret_cast<PyObject**>(reinterpret_cast<char*>(record.ptr()) + slot.offset) =
            made ? made : make_absent(slot);
    }
    return record.release().ptr();
}

PyObject* make_list(const Mould& mould, const void* value, std::size_t count) {
    const bool fixed = mould.shape == Shape::array;
    const auto size = static_cast<Py_ssize_t>(count);
    nb::object list = nb::steal(checked(fixed ? PyTuple_New(size) : PyList_New(size)));
    for (std::size_t i = 0; i < count; ++i)
        PySequence_Fast_ITEMS(list.ptr())[i] = make(*mould.element, mould.type->at(value, i));
    return list.release().ptr();
}

PyObject* make_set(const Mould& mould, const void* value, bool if_any) {
    __uint128_t bits = 0;
    std::memcpy(&bits, value, mould.type->size);
    if (bits == 0 && if_any) return nullptr;
    nb::list list;
    for (std::size_t i = 0; bits != 0; ++i, bits >>= 1) {
        if ((bits & 1) != 0) list.append(nb::handle(mould.words[i]));
    }
    return list.release().ptr();
}

PyObject* make_dict(const Mould& mould, const void* value, bool if_any) {
    const bool by_word = mould.shape == Shape::enum_array;
    const std::size_t count = by_word ? mould.words.size() : mould.type->count(value);
    nb::dict dict;
    for (std::size_t i = 0; i < count; ++i) {
        const nb::object key = by_word ? nb::borrow(mould.words[i]) : nb::steal(string_of(*mould.type->key(value, i)));
        const nb::object entry = nb::steal(make(*mould.element, mould.type->at(value, i)));
        if (by_word && entry.is_none()) continue;
        if (PyDict_SetItem(dict.ptr(), key.ptr(), entry.ptr()) != 0) throw nb::python_error();
    }
    return if_any && dict.size() == 0 ? nullptr : dict.release().ptr();
}

/// For the few shapes that are too rare to be worth a way of their own.
[[gnu::noinline]] PyObject* make_through_json(const Mould& mould, const void* value, bool if_any) {
    const std::string json = wire::Writer().value(*mould.type, value).take();
    if (if_any && json == "null") return nullptr;
    return nb::module_::import_("msgspec.json").attr("decode")(bytes_of(json)).release().ptr();
}

PyObject* make_integer(const wire::Type& type, const void* value) {
    if (type.size == sizeof(int) && type.is_signed) return checked(PyLong_FromLong(held<int>(value)));
    return checked(PyLong_FromLongLong(static_cast<long long>(wire::load_integer(type, value))));
}

PyObject* make_converted(const Mould& mould, const void* value, bool if_any) {
    PyObject* made = nullptr;
    auto take = [&](void* wire) {
        made = make(*mould.element, wire, if_any);
        return true;
    };
    mould.type->to_wire(value, wire::Borrower::of(take));
    return made;
}

PyObject* make(const Mould& mould, const void* value, bool if_any) {
    const wire::Type& type = *mould.type;
    const auto nothing = [&](PyObject* shown) { return if_any ? nullptr : Py_NewRef(shown); };
    switch (mould.shape) {
        case Shape::converted: return make_converted(mould, value, if_any);
        case Shape::boolean: return held<bool>(value) ? Py_NewRef(Py_True) : nothing(Py_False);
        case Shape::integer: return make_integer(type, value);
        case Shape::text: return if_any && held<Text>(value).empty() ? nullptr : string_of(held<Text>(value));
        case Shape::enumeration: return Py_NewRef(mould.words[held<std::uint8_t>(value)]);
        case Shape::record: return make_record(mould, value);
        case Shape::optional:
            return type.count(value) == 0 ? nothing(Py_None) : make(*mould.element, type.at(value, 0), if_any);
        case Shape::reference: return type.key(value, 0) ? string_of(*type.key(value, 0)) : nothing(Py_None);
        case Shape::list: {
            const std::size_t count = type.count(value);
            return if_any && count == 0 ? nullptr : make_list(mould, value, count);
        }
        case Shape::array: return make_list(mould, value, type.size);
        case Shape::enum_set: return make_set(mould, value, if_any);
        case Shape::enum_array:
        case Shape::dictionary: return make_dict(mould, value, if_any);
        case Shape::variant:
            return make(*mould.alternatives[type.count(value)], type.at(value, type.count(value)), if_any);
        case Shape::string:
        case Shape::seed:
        case Shape::dice:
        case Shape::amount:
        case Shape::json: break;
    }
    return make_through_json(mould, value, if_any);
}

/// Makes the moulds of one type and all its parts. That runs Python, and so other threads, which must see none that is
/// half made.
class Foundry {
public:
    const Mould* mould_of(const wire::Type& type) {
        Mould*& known = moulds_[&type];
        if (known) return known;
        Mould& mould = *(known = new Mould{type.shape, &type});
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
        slot.in = field.in;
        slot.mould = mould_of(field.type());
        slot.if_any = field.spec.presence == wire::Presence::if_any;
        if (field.spec.presence != wire::Presence::sparse) return;
        nb::object usual = nb::steal(make(*slot.mould, field.in(const_cast<void*>(record.defaults()))));
        if (!usual.equal(nb::steal(make_absent(slot)))) slot.usual = usual.release().ptr();
    }

    nb::module_ classes_ = nb::module_::import_("tenfoot._classes");
    std::map<const wire::Type*, Mould*> moulds_;
};

nb::object make_with(const Mould*& mould, const wire::Type& type, const void* value) {
    if (!mould) [[unlikely]]
        mould = Foundry().mould_of(type);
    return nb::steal(make(*mould, value));
}

template <class T>
nb::object make_one(const T& value) {
    static const Mould* mould = nullptr;
    return make_with(mould, wire::type_of<T>(), &value);
}

}  // namespace

nb::object object_of(const PlayerView& view) { return make_one(view); }

nb::object object_of(const std::optional<EncounterView>& encounter) { return make_one(encounter); }

nb::tuple object_of(const LegalMoves& moves) {
    static std::array<const Mould*, 256> moulds{};
    const std::span<const CommandEntry> registry = command_registry();
    nb::list commands;
    for (const Command& command : moves.commands) {
        const auto tag = static_cast<std::size_t>(command.kind().tag);
        commands.append(make_with(moulds[tag], registry[tag].type(), command.record()));
    }
    nb::dict declarations;
    for (const MemberOrders& one : moves.declarations)
        declarations[nb::steal(string_of(one.member))] = make_one(one.orders);
    return nb::make_tuple(commands, declarations);
}

CommandKinds kinds_named(const std::vector<std::string_view>& types) {
    return types.empty() ? CommandKinds() : CommandKinds::named(std::vector<Text>(types.begin(), types.end()));
}

}  // namespace tenfoot::python
