#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tenfoot/detail/base/enums.hpp"
#include "tenfoot/detail/base/small_vector.hpp"

namespace tenfoot {

/// A master seed, from 0 to 2^128 - 1.
using Seed = __uint128_t;

std::string to_decimal(Seed value);
/// Nothing unless `digits` is a decimal number below 2^128.
std::optional<Seed> parse_seed(std::string_view digits);

/// `(count d sides + modifier) x multiplier`. With a count of 0 it is a fixed number, and draws nothing.
struct DiceExpr {
    int count = 0;
    int sides = 0;
    int modifier = 0;
    int multiplier = 1;

    static constexpr DiceExpr fixed(int number) { return {0, 0, number, 1}; }
    constexpr std::int64_t least() const { return (std::int64_t{count} + modifier) * multiplier; }
    constexpr std::int64_t most() const { return (std::int64_t{count} * sides + modifier) * multiplier; }

    friend constexpr DiceExpr operator*(int count, DiceExpr die) { return {count, die.sides}; }
    friend constexpr DiceExpr operator+(DiceExpr dice, int plus) { return {dice.count, dice.sides, plus}; }
    friend constexpr bool operator==(const DiceExpr&, const DiceExpr&) = default;
};

inline constexpr DiceExpr d2{1, 2}, d3{1, 3}, d4{1, 4}, d6{1, 6}, d8{1, 8}, d10{1, 10}, d12{1, 12}, d20{1, 20},
    d100{1, 100};

/// Dice that the wire may also give as a bare number.
struct Amount : DiceExpr {};

/// Reads `3d6`, `d%`, `1d4-1` or `2d6x10`. Throws `ContentValidationError`, saying what is wrong.
DiceExpr parse_dice(std::string_view text);
/// Whether these are dice that `parse_dice` could have returned.
bool has_notation(const DiceExpr& dice);
std::string to_string(const DiceExpr& dice);

/// The faces that came up, in order.
using Faces = SmallVector<int, 4>;

/// Decides dice in place of the generator: for tests, and for walkthroughs that assume luck.
class DiceScript {
public:
    virtual ~DiceScript() = default;
    /// The face, from 1 to `sides`, or nothing to leave this die to the generator.
    virtual std::optional<int> face(int sides) = 0;
};

/// A fixed list of faces. A die beyond the list, or one that lacks the listed face, throws `std::logic_error`.
class ScriptedRolls final : public DiceScript {
public:
    ScriptedRolls(std::initializer_list<int> faces) : faces_(faces) {}
    std::optional<int> face(int sides) override;
    bool all_used() const { return next_ == faces_.size(); }

private:
    std::vector<int> faces_;
    std::size_t next_ = 0;
};

/// One named stream of dice: a PCG64 (XSL-RR 128/64) generator, and perhaps a script.
class Dice {
public:
    Dice() = default;
    /// The stream called `name`, from SHA-256 of the seed and the name.
    Dice(Seed seed, std::string_view name);
    /// Dice that follow `script`, which must outlive them.
    explicit Dice(DiceScript& script) : script_(&script) {}
    /// A stream as a save stored it.
    static Dice resume(__uint128_t state, __uint128_t increment);

    std::uint64_t next() {
        // The state times the multiplier, plus the increment. In halves, since g++ keeps wider numbers on the stack.
        constexpr Halves multiplier{0x4385DF649FCCF645, 0x2360ED051FC65DA4};
        const __uint128_t product = __uint128_t{state_.low} * multiplier.low;
        const std::uint64_t crossed = state_.low * multiplier.high + state_.high * multiplier.low + increment_.high;
        const bool carry = __builtin_add_overflow(static_cast<std::uint64_t>(product), increment_.low, &state_.low);
        state_.high = static_cast<std::uint64_t>(product >> 64) + crossed + (carry ? 1 : 0);
        return std::rotr(state_.high ^ state_.low, static_cast<int>(state_.high >> 58));
    }

    /// A number below `n`, by rejecting top bits. It uses an output even when `n` is 1.
    [[gnu::always_inline]] std::uint64_t below(std::uint64_t n) {
        const int spare_bits = std::countl_zero(n - 1);
        for (;;) {
            const std::uint64_t output = next();
            const std::uint64_t drawn = spare_bits == 64 ? 0 : output >> spare_bits;
            if (drawn < n) return drawn;
        }
    }

    [[gnu::always_inline]] int die(int sides) {
        if (script_) [[unlikely]] {
            if (const std::optional<int> face = script_->face(sides)) return *face;
        }
        return static_cast<int>(below(static_cast<std::uint64_t>(sides))) + 1;
    }
    /// An index below `n`: one roll of a die with that many sides.
    [[gnu::always_inline]] std::size_t pick(std::size_t n) {
        return static_cast<std::size_t>(die(static_cast<int>(n)) - 1);
    }

    /// The total in full. Each face is appended to `faces`, if given.
    [[gnu::always_inline]] std::int64_t total(const DiceExpr& dice, Faces* faces = nullptr) {
        std::int64_t sum = dice.modifier;
        for (int i = 0; i < dice.count; ++i) {
            const int face = die(dice.sides);
            if (faces) faces->push_back(face);
            sum += face;
        }
        return sum * dice.multiplier;
    }
    /// The total, held within `max_roll` either way so that the rules can add to it without overflow.
    int roll(const DiceExpr& dice, Faces* faces = nullptr) {
        return static_cast<int>(std::clamp(total(dice, faces), -max_roll, max_roll));
    }
    static constexpr std::int64_t max_roll = 100'000'000;

    bool started() const { return (increment_.low & 1) != 0; }
    __uint128_t state() const { return state_.whole(); }
    __uint128_t increment() const { return increment_.whole(); }
    DiceScript* script() const { return script_; }
    void follow(DiceScript* script) { script_ = script; }

private:
    struct Halves {
        std::uint64_t low;
        std::uint64_t high;

        static Halves of(__uint128_t whole) {
            return {static_cast<std::uint64_t>(whole), static_cast<std::uint64_t>(whole >> 64)};
        }
        __uint128_t whole() const { return __uint128_t{high} << 64 | low; }
    };

    Halves state_{};
    Halves increment_{};  // Odd once started.
    DiceScript* script_ = nullptr;
};

/// The streams that the rules draw from. A draw on one never shifts another.
TF_ENUM(Stream, character_creation, advancement, combat, effects, magic, monster_spawn, npc_party, treasure, wandering,
        encounter, exploration, monster_action, adjudication, hiring, loyalty, recruit, travel, wilderness);

/// All the streams of one seed. Each is derived when it is first asked for.
struct Streams {
    Seed seed = 0;
    EnumArray<Stream, Dice> dice;

    Dice& operator[](Stream stream) {
        if (!dice[stream].started()) [[unlikely]]
            start(stream);
        return dice[stream];
    }
    /// Has every stream follow `script`, or none if it is null.
    void follow(DiceScript* script);

private:
    void start(Stream stream);
};

}  // namespace tenfoot
