#include <gtest/gtest.h>

#include "base/sha256.hpp"
#include "support/files.hpp"
#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot {
namespace {

std::string hex(const Sha256& digest) {
    std::string text;
    for (const std::uint32_t word : digest) {
        for (int shift = 28; shift >= 0; shift -= 4) text += "0123456789abcdef"[word >> shift & 15];
    }
    return text;
}

TEST(Sha256, BothPathsGiveTheDigestsThatNistPublishes) {
    const std::vector<std::pair<std::string, std::string>> examples{
        {"", "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"},
        {"abc", "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"},
        {"abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq",
         "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1"},
        {std::string(1'000'000, 'a'), "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0"}};
    for (const auto& [message, digest] : examples) {
        EXPECT_EQ(hex(sha256(message)), digest);
        EXPECT_EQ(hex(portable_sha256(message)), digest);
    }
}

TEST(Sha256, BothPathsAgreeAtEveryLengthAroundTheBlockBoundaries) {
    for (std::string message; message.size() < 200; message += static_cast<char>(message.size() * 37)) {
        EXPECT_EQ(sha256(message), portable_sha256(message)) << message.size();
    }
}

TEST(Streams, MatchTheKnownAnswers) {
    const wire::Json vectors = wire::parse(test::read_file("tests/fixtures/vectors/rng.json"));
    ASSERT_FALSE(vectors["streams"].items.empty());
    for (const wire::Json& known : vectors["streams"].items) {
        SCOPED_TRACE(known.line);
        const Dice fresh(parse_seed(known["seed"].text.view()).value(), known["stream"].text.view());
        EXPECT_EQ(to_decimal(fresh.state()), known["state"].text.view());
        EXPECT_EQ(to_decimal(fresh.increment()), known["inc"].text.view());

        Dice dice = fresh;
        for (const wire::Json& output : known["outputs"].items) EXPECT_EQ(to_decimal(dice.next()), output.text.view());
        dice = fresh;
        for (const wire::Json& draw : known["draws"].items) {
            EXPECT_EQ(to_decimal(dice.below(std::stoull(draw.items[0].text.str()))), draw.items[1].text.view());
        }
        EXPECT_EQ(to_decimal(dice.state()), known["state_after"].text.view());
    }
}

TEST(Streams, ADrawOnOneNeverShiftsAnother) {
    Streams streams{.seed = 7};
    streams[Stream::combat].next();
    EXPECT_EQ(streams[Stream::treasure].next(), Dice(7, "treasure").next());
}

TEST(Streams, LongNamesDifferInTheirLastLetter) {
    const std::string name(100, 'x');
    EXPECT_NE(Dice(1, name + 'a').next(), Dice(1, name + 'b').next());
}

TEST(Streams, AScriptDecidesEveryStreamAndMustFit) {
    ScriptedRolls script{4, 9};
    Streams streams;
    streams.follow(&script);
    EXPECT_EQ(streams[Stream::combat].die(6), 4);
    EXPECT_THROW(streams[Stream::magic].die(6), std::logic_error);
    EXPECT_EQ(streams[Stream::magic].die(10), 9);
    EXPECT_THROW(streams[Stream::magic].die(10), std::logic_error);
}

TEST(Seeds, RunFromZeroToTheLargest128BitNumber) {
    EXPECT_EQ(to_decimal(parse_seed("340282366920938463463374607431768211455").value() + 1), "0");
    for (const char* bad : {"340282366920938463463374607431768211456", "", "-1", "1e3", " 1"}) {
        EXPECT_FALSE(parse_seed(bad).has_value()) << bad;
    }
}

}  // namespace
}  // namespace tenfoot
