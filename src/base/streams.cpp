#include <cstring>
#include <stdexcept>

#include "base/sha256.hpp"
#include "tenfoot/detail/base/dice.hpp"

namespace tenfoot {
namespace {

Sha256 stream_digest(Seed seed, std::string_view name) {
    const std::array<std::uint64_t, 2> big_endian{__builtin_bswap64(static_cast<std::uint64_t>(seed >> 64)),
                                                  __builtin_bswap64(static_cast<std::uint64_t>(seed))};
    constexpr std::size_t name_at = sizeof big_endian + 1;
    std::array<char, 64> message;
    std::memcpy(message.data(), big_endian.data(), sizeof big_endian);
    message[name_at - 1] = ':';
    // A simulated battle derives several streams, so the rules' own short names do without the heap.
    if (name.size() > message.size() - name_at) return sha256(std::string(message.data(), name_at).append(name));
    name.copy(message.data() + name_at, name.size());
    return sha256({message.data(), name_at + name.size()});
}

__uint128_t four_words(const Sha256& digest, std::size_t first) {
    const std::uint64_t high = std::uint64_t{digest[first]} << 32 | digest[first + 1];
    const std::uint64_t low = std::uint64_t{digest[first + 2]} << 32 | digest[first + 3];
    return __uint128_t{high} << 64 | low;
}

}  // namespace

std::string to_decimal(Seed value) {
    std::string digits;
    do {
        digits += static_cast<char>('0' + static_cast<int>(value % 10));
        value /= 10;
    } while (value != 0);
    return {digits.rbegin(), digits.rend()};
}

std::optional<Seed> parse_seed(std::string_view digits) {
    if (digits.empty()) return std::nullopt;
    Seed value = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9') return std::nullopt;
        if (__builtin_mul_overflow(value, Seed{10}, &value)) return std::nullopt;
        if (__builtin_add_overflow(value, static_cast<Seed>(digit - '0'), &value)) return std::nullopt;
    }
    return value;
}

std::optional<int> ScriptedRolls::face(int sides) {
    const auto wanted = [&] { return "roll " + std::to_string(next_ + 1) + " is a d" + std::to_string(sides); };
    if (all_used()) throw std::logic_error(wanted() + ", but the script has run out");
    const int face = faces_[next_];
    if (face < 1 || face > sides) throw std::logic_error(wanted() + ", but the script says " + std::to_string(face));
    ++next_;
    return face;
}

Dice::Dice(Seed seed, std::string_view name) {
    const Sha256 digest = stream_digest(seed, name);
    increment_ = Halves::of(four_words(digest, 4) << 1 | 1);
    state_ = Halves::of(increment() + four_words(digest, 0));  // The first step, from 0, leaves the increment.
    next();
}

Dice Dice::resume(__uint128_t state, __uint128_t increment) {
    Dice dice;
    dice.state_ = Halves::of(state);
    dice.increment_ = Halves::of(increment);
    return dice;
}

void Streams::follow(DiceScript* script) {
    for (Dice& stream : dice.values) stream.follow(script);
}

[[gnu::noinline]] void Streams::start(Stream stream) {
    DiceScript* const script = dice[stream].script();
    dice[stream] = Dice(seed, name_of(stream));
    dice[stream].follow(script);
}

}  // namespace tenfoot
