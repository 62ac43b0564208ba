#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>

#include <string_view>
#include <type_traits>

/// Declares an enumeration whose values are spelt on the wire as they are here. A trailing `_` dodges a keyword.
#define TF_ENUM(Name, ...)                                                             \
    enum class Name : std::uint8_t { __VA_ARGS__ };                                    \
    constexpr ::tenfoot::EnumSpelling spelling(Name) { return {#Name, #__VA_ARGS__}; } \
    static_assert(true)

namespace tenfoot {

/// An enumeration's name and its comma-separated values, as `TF_ENUM` saw them.
struct EnumSpelling {
    std::string_view name;
    std::string_view values;

    constexpr std::size_t count() const {
        std::size_t commas = 0;
        for (const char letter : values) commas += letter == ',' ? 1 : 0;
        return commas + 1;
    }

    template <std::size_t N>
    constexpr std::array<std::string_view, N> split() const {
        std::array<std::string_view, N> words;
        const char* at = values.data();
        const char* const end = at + values.size();
        for (std::string_view& word : words) {
            while (*at == ' ' || *at == ',') ++at;
            const char* const first = at;
            while (at != end && *at != ',') ++at;
            word = {first, static_cast<std::size_t>(at - first - (at[-1] == '_' ? 1 : 0))};
        }
        return words;
    }
};

template <class E>
concept SpeltEnum = requires(E value) { spelling(value); };

template <SpeltEnum E>
inline constexpr std::size_t count_of = spelling(E{}).count();

template <SpeltEnum E>
inline constexpr auto names_of = spelling(E{}).template split<count_of<E>>();

/// Every value, in the order declared.
template <SpeltEnum E>
inline constexpr auto values_of = [] {
    std::array<E, count_of<E>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
    return values;
}();

template <SpeltEnum E>
constexpr std::string_view name_of(E value) {
    return names_of<E>[static_cast<std::size_t>(value)];
}

/// The smallest unsigned type with so many bits.
template <std::size_t N>
using BitsFor =
    std::conditional_t<N <= 8, std::uint8_t,
                       std::conditional_t<N <= 16, std::uint16_t,
                                          std::conditional_t<N <= 32, std::uint32_t,
                                                             std::conditional_t<N <= 64, std::uint64_t, __uint128_t>>>>;

/// A set of enumerators, as wide as it needs to be. On the wire it is a list of names.
template <SpeltEnum E>
class EnumSet {
public:
    static_assert(count_of<E> <= 128, "An EnumSet has a bit for each enumerator.");
    using Bits = BitsFor<count_of<E>>;

    constexpr EnumSet() = default;
    /// Not from an initializer list, which g++ would walk at run time where this is a constant.
    template <std::same_as<E>... More>
    [[gnu::always_inline]] constexpr EnumSet(E first, More... more)
        : bits_(static_cast<Bits>((bit(first) | ... | bit(more)))) {}

    constexpr bool has(E value) const { return (bits_ & bit(value)) != 0; }
    constexpr bool has_any(EnumSet other) const { return (bits_ & other.bits_) != 0; }
    constexpr bool within(EnumSet other) const { return (bits_ & ~other.bits_) == 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr void add(E value) { bits_ |= bit(value); }
    constexpr void remove(E value) { bits_ &= static_cast<Bits>(~bit(value)); }
    constexpr Bits bits() const { return bits_; }

    friend constexpr EnumSet operator|(EnumSet a, EnumSet b) {
        a.bits_ |= b.bits_;
        return a;
    }
    friend constexpr bool operator==(EnumSet, EnumSet) = default;

private:
    static constexpr Bits bit(E value) { return static_cast<Bits>(Bits{1} << static_cast<unsigned>(value)); }

    Bits bits_ = 0;
};

/// One `T` for each enumerator. On the wire it is an object keyed by name, where an absent key is `T{}`.
template <SpeltEnum E, class T>
struct EnumArray {
    std::array<T, count_of<E>> values{};

    constexpr T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
    friend constexpr bool operator==(const EnumArray&, const EnumArray&) = default;
};

}  // namespace tenfoot
