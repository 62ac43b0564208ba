#include "tenfoot/wire/codec.hpp"

#include <gtest/gtest.h>

#include "wire/document.hpp"

namespace tenfoot::wire {
namespace {

TF_ENUM(Hue, red, green, long_);

struct Paint {
    TF_RECORD(Paint, "Something to refer to.");
    TF_FIELD(Id, id, "Its id.");
};

struct Spot {
    int x = 0;
    int y = 0;

    using Wire = std::array<int, 2>;
    Wire to_wire() const { return {x, y}; }
    static Spot from_wire(const Wire& wire) {
        if (wire[0] == wire[1]) throw ContentValidationError("lies on the diagonal");
        return {wire[0], wire[1]};
    }
};

struct Brush {
    TF_RECORD(Brush, "A base.");
    TF_TAG("tool", "brush");
    TF_FIELD(int, width, "Bounded.", .min = 1, .max = 9);
};

struct Roller : Brush {
    TF_RECORD(Roller, "An extension.");
    TF_EXTENDS(Brush);
    TF_TAG("tool", "roller");
    TF_SPARSE(int, handle, "Not the width.") = 5;

    void validate(Faults& faults) const {
        if (handle == width) faults.push_back({.path = "handle", .message = "equals the width"});
    }
};

using Tool = std::variant<Brush, Roller>;
using Scalar = std::variant<bool, std::int64_t, Text>;
using Tins = EnumArray<Hue, std::optional<int>>;

struct Job {
    TF_RECORD(Job, "One of each shape.");
    TF_FIELD(Text, name, "Required.", .min_size = 1);
    TF_SPARSE(std::optional<Hue>, colour, "An enumerator.");
    TF_SPARSE(EnumSet<Hue>, spares, "A set.");
    TF_SPARSE(Tins, tins, "By enumerator.", .min = 0);
    TF_SPARSE(std::vector<Tool>, tools, "A union.");
    TF_SPARSE(Dictionary<Scalar>, notes, "Free keys.");
    TF_SPARSE(std::int64_t, cost, "Wide.") = 0;
    TF_SPARSE(std::int8_t, slope, "Narrow.") = 0;
    TF_SPARSE(Amount, coats, "Dice or a number.", .limit = 20);
    TF_SPARSE(const Paint*, paint, "A reference.") = nullptr;
    TF_SPARSE(std::optional<Spot>, spot, "Converted.");
    TF_SPARSE(Streams, dice, "Streams.");
};

struct OnePaint final : Resolver {
    Paint white{"white"};
    const void* find(std::string_view record, const Id& id) const override {
        return record == "Paint" && id == white.id ? &white : nullptr;
    }
};

std::string rewritten(std::string_view text) {
    const OnePaint paints;
    ReadContext context{.resolver = &paints};
    return write(read<Job>(parse(text), context));
}

std::string errors_in(std::string_view text, bool hand_written = true) {
    ReadContext context{.file = "job.json", .hand_written = hand_written};
    try {
        read<Job>(parse(text), context);
    } catch (const ContentValidationError& error) {
        return error.what();
    }
    return "";
}

TEST(Codec, EveryShapeIsWrittenAsItWasRead) {
    const std::string text =
        R"({"name":"hall","colour":"long","spares":["red","long"],"tins":{"green":2},)"
        R"("tools":[{"tool":"roller","width":2,"handle":3},{"tool":"brush","width":1}],)"
        R"("notes":{"z":true,"a":9007199254740993,"m":"7"},"cost":"-9007199254740993","slope":-128,"coats":"2d4+1",)"
        R"("paint":"white","spot":[1,2],"dice":{"seed":"18446744073709551616","streams":{"magic":{"state":4,"inc":3}}}})";
    EXPECT_EQ(rewritten(text), text);
}

TEST(Codec, CaseAndTheFormOfANumberMakeNoDifference) {
    EXPECT_EQ(rewritten(R"({"name":"x","colour":"RED","tools":[{"tool":"Brush","width":2.0}],"cost":"12","coats":3})"),
              R"({"name":"x","colour":"red","tools":[{"tool":"brush","width":2}],"cost":12,"coats":3})");
}

TEST(Codec, EveryFaultIsListedWithItsPlace) {
    EXPECT_EQ(
        errors_in("{\"colour\":\"gren\",\n\"tools\":[{\"tool\":\"roller\",\"width\":5},{\"width\":1}],\n"
                  "\"notes\":{\"a b\":[]},\"spot\":[1,1],\"paint\":\"pink\",\"cost\":1.5}"),
        "job.json:1:2: colour: \"gren\" is not known here; expected red, green or long (did you mean \"green\"?)\n"
        "job.json:2:10: tools[0].handle: equals the width\n"
        "job.json:2:38: tools[1].tool: missing; expected brush or roller\n"
        "job.json:3:10: notes[\"a b\"]: expected true or false, a whole number or a string, not a list\n"
        "job.json:3:20: spot: lies on the diagonal\n"
        "job.json:3:33: paint: no Paint has the id \"pink\"\n"
        "job.json:3:48: cost: expected a whole number, not 1.5\n"
        "job.json:1:1: name: missing; expected a string");
}

TEST(Codec, ANearMissIsAnErrorOnlyInWhatPeopleWrite) {
    EXPECT_EQ(errors_in(R"({"nmae":"x"})"), "job.json:1:2: nmae: unknown field (did you mean \"name\"?)");
    EXPECT_EQ(errors_in(R"({"name":"x","color":"red"})", false), "");
    EXPECT_EQ(errors_in(R"({"name":"x","names":"y"})"), "");
}

TEST(Codec, UnknownAndRepeatedFieldsAreWarnings) {
    ReadContext context;
    EXPECT_EQ(read<Job>(parse(R"({"name":"x","name":"y","extra":1})"), context).name.view(), "y");
    ASSERT_EQ(context.warnings.size(), 2);
    EXPECT_EQ(context.warnings[0].code, "repeated_key");
    EXPECT_EQ(context.warnings[1].path, "extra");
}

TEST(Codec, PassingALimitIsALimitError) {
    for (const char* field : {R"("slope":128)", R"("cost":99999999999999999999999999999999999999999)", R"("coats":21)",
                              R"("coats":"4d6")"}) {
        EXPECT_THROW(rewritten(R"({"name":"x",)" + std::string(field) + "}"), LimitError) << field;
    }
}

TEST(Codec, AFloodOfFaultsIsCutShort) {
    std::string text = R"({"name":"x","tools":[)";
    for (int i = 0; i < 5'000; ++i) text += "0,";
    EXPECT_EQ(std::ranges::count(errors_in(text + "]}"), '\n'), 100);
}

TEST(Codec, AFaultFoundLaterIsPlacedByItsPath) {
    Faults faults{{.path = member_path("tools[1]", "a.b") + ".absent", .message = "wrong"}};
    locate(faults, parse("{\"tools\":[0,\n{\"a.b\":{}}]}"), {.file = "f", .path = "payload"});
    EXPECT_EQ(to_string(faults[0]), "f:2:2: payload.tools[1][\"a.b\"].absent: wrong");
}

struct Lamp {
    TF_RECORD(Lamp, "A record with keys that it has no member for.");
    TF_SPARSE(int, oil, "Flasks.") = 0;
    TF_OTHER_FIELDS(also_called("fuel", "oil"), unread("maker"));
};

TEST(OtherFields, AreReadAsAnotherOrPassedOver) {
    ReadContext context;
    EXPECT_EQ(write(read<Lamp>(parse(R"({"fuel": 2, "maker": [1]})"), context)), R"({"oil":2})");
    EXPECT_EQ(context.warnings.size(), 0);
}

TEST(UnknownFields, GetOneWarningEachThatOthersCannotCrowdOutUnlessTheySayNothing) {
    std::string lamps = "[";
    for (int i = 0; i < 300; ++i) lamps += R"({"oil": 1, "oil": 1, "notes": "", "tags": [], "lit": false},)";
    ReadContext context;
    read<std::vector<Lamp>>(parse(lamps + R"({"cursed": true}])"), context);
    std::erase_if(context.warnings, [](const Fault& warning) { return !is_ignored_field(warning); });
    ASSERT_EQ(context.warnings.size(), 2);
    EXPECT_EQ(context.warnings[0].message, "unknown field, ignored here and in 299 other places");
    EXPECT_EQ(context.warnings[1].path, "[300].cursed");
}

TEST(Envelope, IsOptionalButMustBeRight) {
    const auto version_of = [](std::string_view text) {
        ReadContext context;
        return open_document(parse(text), "party", context).schema_version;
    };
    EXPECT_EQ(version_of(R"({"characters":[]})"), 4);
    EXPECT_EQ(version_of(write_document("party", "{}")), 7);
    EXPECT_EQ(version_of(R"({"kind":"party","schema_version":1,"payload":{}})"), 1);
    EXPECT_THROW(version_of(R"({"kind":"party","schema_version":8,"payload":{}})"), SaveVersionError);
    EXPECT_THROW(version_of(R"({"kind":"party","schema_version":0,"payload":{}})"), ContentValidationError);
    EXPECT_THROW(version_of(R"({"kind":"save","schema_version":4,"payload":{}})"), ContentValidationError);
    EXPECT_THROW(version_of(R"({"kind":"party","schema_version":4,"payload":[]})"), ContentValidationError);
}

}  // namespace
}  // namespace tenfoot::wire
