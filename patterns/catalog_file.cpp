#include "patterns/catalog_file.h"

#include <algorithm>

#include "config/yaml/yaml_value.h"
#include "daemon/model/error.h"
#include "patterns/template.h"
#include "patterns/text.h"

namespace quotatail {
namespace {

constexpr std::size_t kMaxIdLength = 64;

std::string read_id(const YamlValue& value) {
  std::string id = value.text();
  const auto fits = [](char c) { return is_lower(c) || is_digit(c) || c == '_' || c == '-'; };
  if (id.empty() || run_from(id, 0, fits, kMaxIdLength).size() != id.size()) {
    value.fail("'" + id + "' cannot be an id; use up to 64 lower-case letters, digits, _ and -");
  }
  return id;
}

std::string read_template(const YamlValue& value) {
  std::string text = value.text();
  try {
    Template::compile(text);
  } catch (const Error& error) {
    value.fail(error.what());
  }
  return text;
}

std::vector<std::string> read_names(const YamlValue& value) {
  std::vector<std::string> names = value.texts();
  for (const std::string& name : names) {
    if (name.empty() || run_from(name, 0, is_name, 128).size() != name.size()) {
      value.fail("'" + name + "' cannot be a name; use letters, digits, _, - and .");
    }
  }
  return names;
}

template <class Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

template <class Entry>
Entry& find_or_add(std::vector<Entry>& entries, const std::string& id) {
  const auto found =
      std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) { return entry.id == id; });
  return found != entries.end() ? *found : entries.emplace_back(Entry{id});
}

Wording read_wording(const YamlValue& entry) {
  entry.expect_keys({"text", "codes", "evidence", "needs", "refines", "vague", "elements", "examples"});
  const std::string evidence =
      entry["evidence"].one_of({"live-capture", "user-report", "aws-docs", "emulator-source", "unverified"});
  return {.text = read_template(entry.required("text")),
          .codes = read_names(entry["codes"]),
          .evidence = evidence.empty() ? "unverified" : evidence,
          .needs = entry["needs"].one_of({"aws", "code", "service"}),
          .refines = entry["refines"].boolean(),
          .vague = entry["vague"].boolean(),
          .elements = read_names(entry["elements"]),
          .examples = entry["examples"].texts()};
}

// A key that is left out keeps its value, so that a file can amend a known limit.
void read_facts(const YamlValue& entry, Limit& limit) {
  const auto set = [](std::string& field, const std::string& text) {
    if (!text.empty()) field = text;
  };
  if (limit.kind.empty()) {
    if (!entry["kind"].has_value())
      entry.fail(limit.id + " is no known limit; mend its id, or add 'kind' to define it");
    limit.title = limit.id;
    limit.established = "quoted";
  }
  set(limit.title, entry["title"].text());
  set(limit.kind, entry["kind"].one_of({"size", "count", "throughput", "quota"}));
  set(limit.unit, entry["unit"].text());
  set(limit.established, entry["established"].one_of({"pair", "refusal", "quoted"}));
  set(limit.evidence, entry["evidence"].text());
  set(limit.advice, entry["advice"].text());
  if (entry["value"].exists()) limit.value = entry["value"].integer();
  if (entry["adjustable"].exists()) limit.adjustable = entry["adjustable"].boolean();
  append(limit.operations, read_names(entry["operations"]));
}

Sample sample_of(const YamlValue& message, const Limit& limit, const std::vector<std::string>& codes) {
  return {.where = message.where(),
          .message = message.text(),
          .service = std::string(limit.service()),
          .code = codes.empty() ? "ValidationException" : codes.front(),
          .operation = limit.operations.empty() ? "Unknown" : limit.operations.front()};
}

void add_limit(const YamlValue& entry, const std::string& service, Catalog& catalog,
               std::vector<Sample>& samples) {
  entry.expect_keys({"id", "title", "kind", "value", "unit", "adjustable", "established", "evidence",
                     "advice", "operations", "wordings", "near_misses"});
  Limit& limit = find_or_add(catalog.limits, service + "/" + read_id(entry.required("id")));
  read_facts(entry, limit);
  for (const YamlValue& item : entry["wordings"].items()) {
    const Wording& wording = limit.wordings.emplace_back(read_wording(item));
    for (const YamlValue& example : item["examples"].items()) {
      samples.emplace_back(sample_of(example, limit, wording.codes)).limit = limit.id;
    }
  }
  for (const YamlValue& message : entry["near_misses"].items()) {
    limit.near_misses.push_back(message.text());
    samples.push_back(sample_of(message, limit, {}));
  }
}

}  // namespace

std::vector<Sample> add_pattern_file(Catalog& catalog, const std::string& path) {
  const YamlValue file = YamlValue::load(path);
  file.expect_keys({"service", "title", "sdk_names", "not_limits", "limits"});
  Service& service = find_or_add(catalog.services, read_id(file.required("service")));
  if (file["title"].has_value()) service.title = file["title"].text();
  if (service.title.empty()) service.title = service.id;
  append(service.sdk_names, file["sdk_names"].texts());
  for (const YamlValue& text : file["not_limits"].items()) service.not_limits.push_back(read_template(text));

  std::vector<Sample> samples;
  for (const YamlValue& entry : file["limits"].items()) add_limit(entry, service.id, catalog, samples);
  return samples;
}

}  // namespace quotatail
