#pragma once

#include "shared.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::python {

/// How to make the Python form of one type. Moulds, and the objects that they hold, last as long as the process.
struct Mould {
    /// One attribute of a class.
    struct Slot {
        std::size_t offset = 0;
        void* (*in)(void* record) = nullptr;  ///< Null if the engine's record has no such field.
        const Mould* mould = nullptr;
        bool if_any = false;
        bool may_stay_blank = false;  ///< It is a plain optional, flag or list.
        PyObject* absent = nullptr;   ///< What it is when JSON would leave it out; or else
        PyObject* factory = nullptr;  ///< what makes that.
        PyObject* usual = nullptr;    ///< A value that JSON leaves out, where Python's default is not the same.
    };

    /// Returns a new reference, which is `last` if that is just what it would have made. It is null only `if_any`, for
    /// what is null, false or empty. `last` may be anything, or null.
    using Maker = PyObject* (*)(const Mould& mould, const void* value, PyObject* last, bool if_any);

    Maker make;
    const wire::Type* type;
    const Mould* element = nullptr;
    std::vector<const Mould*> alternatives;
    std::vector<PyObject*> words;
    PyTypeObject* record = nullptr;
    std::vector<Slot> slots;
};

inline PyObject* checked(PyObject* made) {
    if (!made) [[unlikely]]
        throw nb::python_error();
    return made;
}

template <class T>
const T& held(const void* value) {
    return *static_cast<const T*>(value);
}

struct Release {
    void operator()(PyObject* object) const { Py_DECREF(object); }
};
using Owned = std::unique_ptr<PyObject, Release>;

inline PyObject* make(const Mould& mould, const void* value, PyObject* last, bool if_any = false) {
    return mould.make(mould, value, last, if_any);
}

inline PyObject*& field_of(PyObject* record, const Mould::Slot& slot) {
    return *reinterpret_cast<PyObject**>(reinterpret_cast<char*>(record) + slot.offset);
}

PyObject* string_of(const Text& text);
PyObject* make_field(const Mould::Slot& slot, const void* record, PyObject* last);
/// The maker that walks the type's field table.
Mould::Maker maker_of(wire::Shape shape);

// Quicker makers, for what a view has hundreds of (shortcuts.cpp). Each is null if there is none.

Mould::Maker shortcut_for(const wire::Type& type);
Mould::Maker shortcut_for(const wire::Type& record, const wire::Field& field);

}  // namespace tenfoot::python
