#include "tenfoot/detail/wire/json.hpp"

#include <gtest/gtest.h>

#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/base/limits.hpp"
#include "wire/entries.hpp"

namespace tenfoot::wire {
namespace {

TEST(Json, KeepsEveryDigitAndTheOrderOfKeys) {
    const std::string text = R"({"z":340282366920938463463374607431768211455,"a":[-1.50e3,true,null,{}],"s":"é\"\n"})";
    EXPECT_EQ(to_string(parse(text)), text);
    EXPECT_EQ(parse(to_pretty_string(parse(text))), parse(text));
}

TEST(Json, ABomCommentsAndTrailingCommasMakeNoDifference) {
    EXPECT_EQ(parse("\xEF\xBB\xBF// top \"\r\n{/* } */\"a\"/**/:[1/**/,2,],// x\r\n}// end"), parse(R"({"a":[1,2]})"));
}

TEST(Json, KnowsWhereEachValueWasWritten) {
    const Json json = parse("{\"é\\\"\": 1, /* one\ntwo */\n  \"list\": [10,\n   20]}");
    EXPECT_EQ(std::pair(json["list"].line, json["list"].column), std::pair(3, 3));
    EXPECT_EQ(std::pair(json["list"].items[1].line, json["list"].items[1].column), std::pair(4, 4));
}

TEST(Json, AColumnCountsCharactersAndNotBytes) {
    const Json json = parse(R"(["é\"\u00e9", -1.5E+3, true,{}])");
    EXPECT_EQ(json.items[1].column, 15);
    EXPECT_EQ(json.items[2].column, 24);
    EXPECT_EQ(json.items[3].column, 29);
}

TEST(Json, TheEntriesOfAListCanBeTakenOneAtATime) {
    std::vector<std::string> taken;
    parse_entries(R"({"list":[{"a":[1,{"b":2}]},{}]})", "x.json",
                  [&](const Json& entry) { taken.push_back(to_string(entry)); });
    EXPECT_EQ(taken, (std::vector<std::string>{R"({"a":[1,{"b":2}]})", "{}"}));
}

TEST(Json, ASyntaxErrorNamesItsFileAndPlace) {
    try {
        parse("{\"a\": 1\n \"b\": 2}", "x.json");
        FAIL();
    } catch (const MalformedError& error) {
        EXPECT_TRUE(std::string_view(error.what()).starts_with("x.json:2:2: not valid JSON")) << error.what();
    }
}

TEST(Json, WhatAnEditorOrAChatWindowLeftIsNamed) {
    for (const auto& [text, cause] : {std::pair{"{“a”: 1}", "a curly quote"},
                                      {"{'a': 1}", "a single quote"},
                                      {"{\"a\":\u00A0 1}", "a no-break space"},
                                      {"```json\n{}\n```", "a Markdown fence"},
                                      {"# notes\n{}", "starts with //"},
                                      {"[\"Caf\xE9 noir\"]", "the text is not UTF-8"},
                                      {"[\"it\x92s\"]", "the text is not UTF-8"},
                                      {" \n", "the text is empty"}}) {
        try {
            parse(text);
            ADD_FAILURE() << text;
        } catch (const MalformedError& error) {
            EXPECT_NE(std::string_view(error.what()).find(cause), std::string_view::npos) << error.what();
        }
    }
}

TEST(Json, EveryTruncationAndWhatIsNotJsonIsMalformed) {
    const std::string text = R"({"a":/* c */[1.5,"x\u00e9\\",true,null],"b":{}})";
    for (std::size_t size = 0; size < text.size(); ++size) EXPECT_THROW(parse(text.substr(0, size)), MalformedError);
    for (const char* bad : {"{} {}", "\"\xFF\"", "NaN", "\"\\ud800\"", "[1 2]", "\xFF\xFE{"}) {
        EXPECT_THROW(parse(bad), MalformedError) << bad;
    }
}

TEST(Json, DepthAndSizeAreLimited) {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    EXPECT_NO_THROW(parse(nested(limits::nesting)));
    EXPECT_THROW(parse(nested(limits::nesting + 1)), LimitError);
    EXPECT_THROW(parse(std::string(limits::document_bytes + 1, ' ')), LimitError);
}

TEST(Json, ControlCharactersAreWrittenEscaped) {
    EXPECT_EQ(to_string(Json::string("\x1b\x7f\xC2\x9B")), R"("\u001b\u007f\u009b")");
}

}  // namespace
}  // namespace tenfoot::wire
