#pragma once

#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace tenfoot {

/// An immutable string in two machine words.
///
/// Up to 15 bytes, which covers every numbered id, are held in place, so copying and comparing them is integer work.
/// Longer text is shared between copies, and carries its hash so that unequal texts are told apart without being read.
class Text {
public:
    constexpr Text() = default;
    Text(std::string_view text);
    Text(const std::string& text) : Text(std::string_view(text)) {}
    Text(const char* text) : Text(std::string_view(text)) {}

    Text(const Text& other) : head_(other.head_), tail_(other.tail_) {
        if (shared()) [[unlikely]]
            retain();
    }
    Text(Text&& other) noexcept : head_(std::exchange(other.head_, 0)), tail_(std::exchange(other.tail_, 0)) {}
    Text& operator=(Text other) noexcept {
        std::swap(head_, other.head_);
        std::swap(tail_, other.tail_);
        return *this;
    }
    ~Text() {
        if (shared()) [[unlikely]]
            release(head_);
    }

    /// `prefix`, then `number` padded with zeros to four digits: `monster-0007` from `monster-` and 7.
    static Text numbered(const Text& prefix, std::uint64_t number);

    /// Valid for as long as this object is neither moved nor destroyed.
    std::string_view view() const {
        return shared() ? shared_view() : std::string_view(reinterpret_cast<const char*>(this), tail_ >> length_shift);
    }
    std::string str() const { return std::string(view()); }
    bool empty() const { return tail_ == 0; }

    /// The same on every run and platform.
    std::uint64_t hash() const {
        const std::uint64_t mixed = ((shared() ? 0 : head_) ^ std::rotl(tail_, 29)) * 0x9E3779B97F4A7C15;
        return mixed ^ (mixed >> 32);
    }

    [[gnu::always_inline]] friend bool operator==(const Text& a, const Text& b) {
        return a.tail_ == b.tail_ && (a.head_ == b.head_ || (a.shared() && a.reads_as(b)));
    }
    friend std::strong_ordering operator<=>(const Text& a, const Text& b) { return a.view() <=> b.view(); }

private:
    static_assert(std::endian::native == std::endian::little);
    static constexpr int length_shift = 56;
    static constexpr std::size_t inline_capacity = 15;

    bool shared() const { return static_cast<std::int64_t>(tail_) < 0; }
    std::string_view shared_view() const;
    [[gnu::cold, gnu::pure]] bool reads_as(const Text& other) const noexcept;
    [[gnu::cold]] void retain() const noexcept;
    [[gnu::cold]] static void release(std::uint64_t block) noexcept;

    std::uint64_t head_ = 0;  // The first eight bytes, or the address of the shared block.
    std::uint64_t tail_ = 0;  // Seven more bytes and the length, or the hash and a mark.
};

/// What something is called on the wire: `goblin`, `character-0001`, `crypt:1:altar`.
using Id = Text;

/// For unordered containers, which may be searched but never iterated.
struct TextHash {
    std::size_t operator()(const Text& text) const { return text.hash(); }
};

}  // namespace tenfoot
