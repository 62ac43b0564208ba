#include "tenfoot/wire/codec.hpp"

namespace tenfoot::wire {
namespace {

struct StreamState {
    TF_RECORD(StreamState, "A stream of dice that has been drawn from.");
    TF_FIELD(Seed, state, "The generator's state after its last draw.") = 0;
    TF_FIELD(Seed, inc, "Its increment, which is odd.") = 0;

    void validate(Faults& faults) const {
        if (inc % 2 == 0) faults.push_back({.path = "inc", .message = "must be odd"});
    }
};

using DiceByStream = EnumArray<Stream, Dice>;

struct SeededStreams {
    TF_RECORD(SeededStreams, "A game's dice.");
    TF_FIELD(Seed, seed, "The master seed.") = 0;
    TF_DEFAULTED(DiceByStream, streams, "Those not listed start afresh from the seed.");
};

}  // namespace

template <>
struct Conversion<Dice> {
    using Wire = std::optional<StreamState>;
    static Wire to_wire(const Dice& dice) { return dice.started() ? Wire({dice.state(), dice.increment()}) : Wire(); }
    static Dice from_wire(const Wire& wire, ReadContext& /*context*/) {
        return wire ? Dice::resume(wire->state, wire->inc) : Dice();
    }
};

template <>
struct Conversion<Streams> {
    using Wire = SeededStreams;
    static Wire to_wire(const Streams& streams) { return {streams.seed, streams.dice}; }
    static Streams from_wire(const Wire& wire, ReadContext& /*context*/) { return {wire.seed, wire.streams}; }
};

template <>
const Type& type_of<Dice>() {
    static constexpr Type type = detail::converted_type<Dice>();
    return type;
}

template <>
const Type& type_of<Streams>() {
    static constexpr Type type = detail::converted_type<Streams>();
    return type;
}

}  // namespace tenfoot::wire
