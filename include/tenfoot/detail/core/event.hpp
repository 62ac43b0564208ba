#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "tenfoot/detail/wire/fields.hpp"

/// Declares a record as an event, with its `event_type` and who sees it by default.
#define TF_EVENT(Name, event_type, who, description) \
    TF_RECORD(Name, description);                    \
    TF_TAG("event_type", event_type);                \
    static constexpr ::tenfoot::Visibility seen_by = ::tenfoot::Visibility::who

/// The message code of an event that has only one.
#define TF_CODE(stem, name) \
    static constexpr ::tenfoot::EnumSpelling codes { stem, #name }

/// The message codes `stem.name` of an event that has several, and its first member, `code`. Where the codes do not
/// share a stem, give one for each, separated by spaces.
#define TF_CODES(stem, ...)                                             \
    static constexpr ::tenfoot::EnumSpelling codes{stem, #__VA_ARGS__}; \
    enum Code : std::uint8_t { __VA_ARGS__ };                           \
    Code code

namespace tenfoot {

TF_ENUM(Visibility, player, referee);

inline constexpr std::size_t event_bits = 512;

/// From the type's name, so that a program's own events have a bit too.
constexpr std::size_t event_bit(std::string_view event_type) {
    std::uint32_t hash = 2'166'136'261;
    for (const char letter : event_type) hash = (hash ^ static_cast<unsigned char>(letter)) * 16'777'619;
    return (hash >> 8) % event_bits;
}

/// What all events of one type share. Its address is the type's tag.
struct EventKind {
    std::string_view event_type;
    std::size_t bit;
    EnumSpelling codes;
    void (*copy)(void* to, const void* from);
    void (*move)(void* to, void* from);
    void (*destroy)(void* event);
    /// Set for a type whose events each carry their code as text.
    std::string (*own_code)(const void* event);

    /// The message code with this index, such as `combat.attack.hit`.
    std::string code(std::size_t index) const;
};

template <class E>
concept EventRecord = requires { E::seen_by; };

template <EventRecord E>
constexpr decltype(EventKind::own_code) own_code_of() {
    if constexpr (requires { &E::own_code; }) {
        return [](const void* event) { return static_cast<const E*>(event)->own_code.str(); };
    }
    return nullptr;
}

template <EventRecord E>
inline constexpr EventKind event_kind{
    E::wire_tag.value,
    event_bit(E::wire_tag.value),
    E::codes,
    [](void* to, const void* from) { ::new (to) E(*static_cast<const E*>(from)); },
    [](void* to, void* from) { ::new (to) E(std::move(*static_cast<E*>(from))); },
    [](void* event) { static_cast<E*>(event)->~E(); },
    own_code_of<E>(),
};

/// A set of types of event, which can be asked about in one instruction. Two types may share a bit, so whoever is given
/// events by it must still look at what each is.
class EventTypes {
public:
    static constexpr EventTypes all() {
        EventTypes every;
        every.bits_.fill(~std::uint64_t{0});
        return every;
    }
    template <EventRecord... E>
    static constexpr EventTypes of() {
        EventTypes some;
        ((some.bits_[bit_of<E> / 64] |= std::uint64_t{1} << bit_of<E> % 64), ...);
        return some;
    }

    template <EventRecord E>
    constexpr bool may_have() const {
        return (bits_[bit_of<E> / 64] >> bit_of<E> % 64 & 1) != 0;
    }
    constexpr bool may_have(const EventKind& kind) const { return (bits_[kind.bit / 64] >> kind.bit % 64 & 1) != 0; }
    constexpr bool empty() const { return *this == EventTypes(); }

    constexpr EventTypes& operator|=(const EventTypes& more) {
        for (std::size_t i = 0; i < bits_.size(); ++i) bits_[i] |= more.bits_[i];
        return *this;
    }
    friend constexpr bool operator==(const EventTypes&, const EventTypes&) = default;

private:
    template <EventRecord E>
    static constexpr std::size_t bit_of = event_bit(E::wire_tag.value);

    std::array<std::uint64_t, event_bits / 64> bits_{};
};

/// Any one event, held in place. Ask for its record with `as<AttackRolledEvent>()`.
class Event {
public:
    template <EventRecord E>
    Event(E record, Visibility visibility = E::seen_by) : kind_(&event_kind<E>), visibility_(visibility) {
        static_assert(sizeof(E) <= sizeof storage_ && alignof(E) <= alignof(std::int64_t));
        if constexpr (requires { record.code; }) code_ = record.code;
        ::new (storage_) E(std::move(record));
    }
    Event(const Event& other) : kind_(other.kind_), visibility_(other.visibility_), code_(other.code_) {
        kind_->copy(storage_, other.storage_);
    }
    Event(Event&& other) noexcept : kind_(other.kind_), visibility_(other.visibility_), code_(other.code_) {
        kind_->move(storage_, other.storage_);
    }
    Event& operator=(Event other) noexcept {
        std::destroy_at(this);
        return *std::construct_at(this, std::move(other));
    }
    ~Event() { kind_->destroy(storage_); }

    /// The record, or null if this event is of another type.
    template <EventRecord E>
    const E* as() const {
        return kind_ == &event_kind<E> ? static_cast<const E*>(record()) : nullptr;
    }

    const EventKind& kind() const { return *kind_; }
    const void* record() const { return storage_; }
    Visibility visibility() const { return visibility_; }
    /// Makes it the referee's alone.
    void conceal() { visibility_ = Visibility::referee; }
    std::size_t code_index() const { return code_; }
    std::string code() const { return kind_->own_code ? kind_->own_code(storage_) : kind_->code(code_); }

private:
    const EventKind* kind_;
    Visibility visibility_;
    std::uint8_t code_ = 0;
    alignas(std::int64_t) std::byte storage_[128];
};

using Events = std::vector<Event>;

}  // namespace tenfoot
