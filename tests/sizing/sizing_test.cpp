#include <gmock/gmock.h>

#include "tests/sizing/transcript.h"

namespace quotatail {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using testing::SizeIs;
using testing::StartsWith;

std::string repeat(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string item_of(std::size_t bytes) {
  return R"({"a": {"S": ")" + std::string(bytes - 1, 'x') + "\"}}\n";
}

std::string number_item(const std::string& literal) {
  return R"({"n": {"N": ")" + literal + "\"}}";
}

// Measured against AWS by the nubo-db/dynamodb-conformance project.
TEST(Numbers, HaveTheMeasuredSizes) {
  const std::vector<std::pair<int, std::vector<std::string>>> measured = {
      {1, {"0", "-0"}},
      {2, {"1", "12", "15", "0042", "100", "0.0000001", "0.15", "1E125", "1E-100"}},
      {3, {"123", "1234", "1010", "1.5", "1.2", "1.200", "-42"}},
      {4, {"1.234", "123456", "100.5"}},
      {5, {"3.14159"}},
      {20, {"12345678901234567890123456789012345678"}}};
  for (const auto& [bytes, literals] : measured) {
    for (const std::string& literal : literals) {
      const Transcript typed(number_item(literal));
      EXPECT_THAT(typed.sizes, ElementsAre(1 + bytes)) << literal;
      EXPECT_THAT(typed.breaches, IsEmpty()) << literal;
      if (literal == "0042") continue;  // Not JSON.
      EXPECT_THAT(Transcript("{\"n\": " + literal + "}", {}, 1).sizes, ElementsAre(1 + bytes)) << literal;
    }
  }
}

TEST(Numbers, BreachPrecisionAndRangeAtTheirEdges) {
  const std::string nines(38, '9');
  for (const std::string& literal : std::vector<std::string>{nines + "000", nines + "E88", "1E-130", "0E999"})
    EXPECT_THAT(Transcript(number_item(literal)).breaches, IsEmpty()) << literal;
  EXPECT_THAT(Transcript(number_item(nines + "9")).breaches, ElementsAre("dynamodb/number_precision"));
  for (const char* literal : {"1E126", "-0.9E-130", "1E99999999999999999999"})
    EXPECT_THAT(Transcript(number_item(literal)).breaches, ElementsAre("dynamodb/number_magnitude"))
        << literal;
  for (const char* literal : {"", "-", ".", "1.2.3", "1e", "1e+", "0x10", " 1", "NaN", "1,5"})
    EXPECT_FALSE(number_size(literal)) << literal;
}

TEST(Items, EachTypeHasItsSizeHoweverTheBytesAreCut) {
  const std::vector<std::pair<std::string, int>> values = {
      {R"({"S": ""})", 0},
      {R"({"S": "é\u00e9\ud83d\ude00😀\n"})", 13},
      {R"({"N": "-100.5"})", 5},
      {R"({"B": "aGVsbG8="})", 5},
      {R"({"B": "\/w"})", 1},
      {R"({"BOOL": false})", 1},
      {R"({"NULL": true})", 1},
      {R"({"L": []})", 3},
      {R"({"L": [{"S": "ab"}, {"N": "1"}]})", 9},
      {R"({"M": {"N": {"S": "ab"}, "BS": {"M": {}}}})", 13},
      {R"({"SS": ["a", "bc"]})", 3},
      {R"({"NS": ["1", "123"]})", 5},
      {R"({"BS": ["YQ==", "YWJj"]})", 4}};
  for (const auto& [value, bytes] : values) {
    for (const std::size_t step : {1, 2, 3, 100})
      EXPECT_THAT(Transcript("{\"né\": " + value + "}", {}, step).sizes, ElementsAre(3 + bytes)) << value;
  }
}

TEST(Items, FitUpTo409600Bytes) {
  EXPECT_THAT(Transcript(item_of(409'600)).breaches, IsEmpty());
  EXPECT_THAT(Transcript(item_of(409'601)).breaches, ElementsAre("dynamodb/item_size"));
}

TEST(Items, FillPagesAndUnits) {
  EXPECT_THAT(Transcript(item_of(1000) + item_of(5000)).pages, ElementsAre(1029, 208));
  EXPECT_THAT(Transcript("{}" + item_of(1024) + item_of(1025) + item_of(4096) + item_of(4097)).units,
              ElementsAre(Pair(1, 1), Pair(1, 1), Pair(1, 2), Pair(1, 4), Pair(2, 5)));
}

TEST(Items, KeysAreMeasuredWithoutTheirNames) {
  EXPECT_THAT(Transcript(item_of(2049), {.partition_key = "a"}).breaches, IsEmpty());
  EXPECT_THAT(Transcript(item_of(2050), {.partition_key = "a"}).breaches,
              ElementsAre("dynamodb/partition_key_size"));
  EXPECT_THAT(Transcript(item_of(1025), {.sort_key = "a"}).breaches, IsEmpty());
  EXPECT_THAT(Transcript(item_of(1026), {.sort_key = "a"}).breaches, ElementsAre("dynamodb/sort_key_size"));
  EXPECT_THAT(Transcript(R"({"b": 1} {"a": ""} {"a": [1]})", {.sort_key = "a"}).problems,
              ElementsAre(HasSubstr("missing"), HasSubstr("is a key"), HasSubstr("is a key")));
}

TEST(Items, MayHaveNamesOf65535Bytes) {
  const auto named = [](std::size_t bytes) { return "{\"" + std::string(bytes, 'n') + "\": 1}"; };
  EXPECT_THAT(Transcript(named(65'535)).breaches, IsEmpty());
  EXPECT_THAT(Transcript(named(65'536)).breaches, ElementsAre("dynamodb/attribute_name_size"));
}

TEST(Items, MayNest32Levels) {
  const auto nested = [](std::size_t lists) {
    return "{\"a\":" + repeat("[", lists) + "1" + repeat("]", lists) + "}";
  };
  EXPECT_THAT(Transcript(nested(31)).breaches, IsEmpty());
  EXPECT_THAT(Transcript(nested(32)).breaches, ElementsAre("dynamodb/nesting_depth"));
  EXPECT_THAT(Transcript(nested(100'000)).problems, ElementsAre(HasSubstr("256 deep")));
}

TEST(Items, TheLargestPartsAreNamedByPath) {
  const std::string text(100, 'x');
  const std::string plain = R"({"id": 1, "log": [true, {"note": ")" + text + "\"}]}";
  const std::string typed =
      R"({"id": {"N": "1"}, "log": {"L": [{"BOOL": true}, {"M": {"note": {"S": ")" + text + "\"}}}]}}";
  for (const std::string& json : {plain, typed})
    EXPECT_THAT(Transcript(json).parts, ElementsAre("log 117", "log[1] 108", "log[1].note 104", "id 4"));
}

TEST(Notation, IsToldFromTheWholeItem) {
  EXPECT_THAT(Transcript(R"({"shirts": {"S": "2"}, "id": 1})").sizes, ElementsAre(16));
  EXPECT_THAT(Transcript(R"({"a": {"S": "2"}})", {.notation = Notation::kPlain}).sizes, ElementsAre(7));
  EXPECT_THAT(Transcript(R"({"a": 1})", {.notation = Notation::kDynamoDb}).problems, SizeIs(1));
  for (const std::string slip :
       {R"({"N": 1})", R"({"Q": "1"})", R"({"S": "a", "N": "1"})", "{}", R"({"SS": []})", R"({"NS": [1]})",
        R"({"B": "a"})", R"({"B": "YQ==YQ=="})", R"({"B": "a b!"})"}) {
    EXPECT_THAT(Transcript("{\"pk\": {\"S\": \"a\"},\n\"x\": " + slip + "}").problems,
                ElementsAre(StartsWith("line 2, item 1: 'x")));
  }
}

TEST(Envelopes, AreOpened) {
  for (std::string json :
       {R"({"Item": @, "ConsumedCapacity": {"TableName": "t"}})", R"({"TableName": "t", "Item": @})",
        R"({"Count": 1, "Items": [@], "LastEvaluatedKey": @})", R"([{"Item": @}] {"Items": []} [])",
        R"({"Responses": {"t": [@]}, "UnprocessedKeys": {}})",
        R"({"t": [{"DeleteRequest": {"Key": @}}, {"PutRequest": {"Item": @}}]})",
        R"({"RequestItems": {"t": [{"PutRequest": {"Item": @}}]}})",
        R"({"TransactItems": [{"Put": {"TableName": "t", "Item": @}}, {"Update": {"Key": @}}]})",
        R"({"Metadata": {"WriteTimestampMicros": {"N": "1"}}, "Keys": @, "NewImage": @}
                              {"Metadata": {"WriteTimestampMicros": {"N": "2"}}, "Keys": @, "OldImage": @})"}) {
    while (json.find('@') != std::string::npos) json.replace(json.find('@'), 1, item_of(7));
    const Transcript transcript(json);
    EXPECT_THAT(transcript.sizes, ElementsAre(7)) << json;
    EXPECT_THAT(transcript.problems, IsEmpty()) << json;
  }
}

TEST(Envelopes, AreNotConfusedWithAttributes) {
  EXPECT_THAT(Transcript(R"({"Item": {"S": "ab"}})").sizes, ElementsAre(6));
  EXPECT_THAT(Transcript(R"({"Item": {"S": {"S": "ab"}}})").sizes, ElementsAre(3));
  EXPECT_THAT(Transcript(R"({"Items": [{"a": 1}], "id": 1})").sizes, ElementsAre(20));
  EXPECT_THAT(Transcript(R"({"Items": ["a"]})").sizes, ElementsAre(10));
  EXPECT_THAT(Transcript(R"({"Count": 1})").sizes, ElementsAre(7));
}

TEST(Reader, StreamsAPageOfAnyLength) {
  const std::string page = "{\"Items\": [" + repeat("{\"a\": [1, 1, 1, 1, 1, 1, 1, 1, 1]},", 100'000) + "{}]";
  const Transcript scan(page + ", \"Count\": 1}");
  EXPECT_THAT(scan.sizes, SizeIs(100'001));
  EXPECT_THAT(scan.problems, IsEmpty());
  EXPECT_THAT(Transcript(page + ", \"id\": 1}").problems, ElementsAre(HasSubstr("all one item")));
  EXPECT_THAT(Transcript("{\"id\": 1, \"Items\": [" + repeat("{},", 200'000) + "{}]}").sizes,
              ElementsAre(800'016));
}

TEST(Reader, ALineCutAnywhereCostsOnlyItself) {
  const std::string line = R"({"Item": {"a": {"L": [{"N": "1"}, {"S": "😀\u00e9"}, {"BOOL": true}]}}})";
  for (std::size_t size = 1; size < line.size(); ++size) {
    const Transcript transcript(item_of(5) + line.substr(0, size) + "\n" + item_of(6) + item_of(7));
    EXPECT_THAT(transcript.sizes, ElementsAre(5, 6, 7)) << size;
    EXPECT_THAT(transcript.problems, ElementsAre(StartsWith("line 2, column "))) << size;
  }
}

TEST(Reader, SaysWhereAndWhatIsLeftOut) {
  EXPECT_THAT(Transcript("{\n \"a\": oops\n}").problems,
              ElementsAre("line 2, column 7: invalid JSON (the text starts on line 1)"));
  EXPECT_THAT(Transcript("[\n{},\n{oops},\n{}\n]").problems, ElementsAre(HasSubstr("nothing after it")));
  EXPECT_THAT(Transcript("\xef\xbb\xbf{\"a\": 1").problems,
              ElementsAre("line 1, column 8: the JSON is cut short"));
}

TEST(Reader, RefusesAnItemPastItsLimitsAndCarriesOn) {
  const Transcript values("{\"a\": [" + repeat("1,", 1 << 20) + "1]}\n" + item_of(5));
  EXPECT_THAT(values.problems, ElementsAre(HasSubstr("a million values")));
  EXPECT_THAT(values.sizes, ElementsAre(5));
  EXPECT_THAT(Transcript("{\"" + std::string(9 << 20, 'n') + "\": 1}").problems,
              ElementsAre(HasSubstr("of names")));
  EXPECT_THAT(Transcript(number_item(std::string(5000, '1'))).problems, ElementsAre(HasSubstr("4,096")));
}

}  // namespace
}  // namespace quotatail
