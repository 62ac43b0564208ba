#include "tenfoot/detail/base/text.hpp"

#include <array>
#include <atomic>
#include <cstring>

namespace tenfoot {
namespace {

/// Its letters follow it, in the same allocation.
struct SharedText {
    std::atomic<std::size_t> owners;
    std::size_t size;

    char* letters() { return reinterpret_cast<char*>(this + 1); }
};

SharedText* share(std::string_view text) {
    auto* block = ::new (::operator new(sizeof(SharedText) + text.size())) SharedText{1, text.size()};
    text.copy(block->letters(), text.size());
    return block;
}

SharedText* block_at(std::uint64_t address) { return std::bit_cast<SharedText*>(static_cast<std::uintptr_t>(address)); }

constexpr std::size_t number_width = 4;

[[gnu::noinline]] Text spelt_out(const Text& prefix, std::uint64_t number) {
    std::string digits = std::to_string(number);
    if (digits.size() < number_width) digits.insert(0, number_width - digits.size(), '0');
    return prefix.str() + digits;
}

std::uint64_t fnv1a(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

}  // namespace

Text::Text(std::string_view text) {
    if (text.size() > inline_capacity) {
        head_ = std::bit_cast<std::uintptr_t>(share(text));
        tail_ = fnv1a(text) | (std::uint64_t{0xFF} << length_shift);
        return;
    }
    std::array<char, 16> bytes{};
    text.copy(bytes.data(), text.size());
    std::memcpy(&head_, bytes.data(), sizeof head_);
    std::memcpy(&tail_, bytes.data() + sizeof head_, sizeof tail_);
    tail_ |= std::uint64_t{text.size()} << length_shift;
}

Text Text::numbered(const Text& prefix, std::uint64_t number) {
    const std::size_t length = prefix.tail_ >> length_shift;

    if (number <= 9999 && length + number_width <= inline_capacity) {
        // Every monster takes an id, so the usual case is put together in registers.
        const std::uint64_t pairs = number / 100 | (number % 100) << 16;
        const std::uint64_t tens = (pairs * 103 >> 10) & 0x000F000F;
        const std::uint64_t digits = 0x30303030 | tens | (pairs - 10 * tens) << 8;
        const __uint128_t bytes = (__uint128_t{prefix.tail_ << 8 >> 8} << 64 | prefix.head_) | __uint128_t{digits}
                                                                                                   << 8 * length;
        Text id;
        id.head_ = static_cast<std::uint64_t>(bytes);
        id.tail_ = static_cast<std::uint64_t>(bytes >> 64) | std::uint64_t{length + number_width} << length_shift;
        return id;
    }
    return spelt_out(prefix, number);
}

std::string_view Text::shared_view() const { return {block_at(head_)->letters(), block_at(head_)->size}; }

[[gnu::noinline]] bool Text::reads_as(const Text& other) const noexcept { return shared_view() == other.shared_view(); }

[[gnu::noinline]] void Text::retain() const noexcept {
    block_at(head_)->owners.fetch_add(1, std::memory_order_relaxed);
}

[[gnu::noinline]] void Text::release(std::uint64_t block) noexcept {
    if (block_at(block)->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) ::operator delete(block_at(block));
}

}  // namespace tenfoot
