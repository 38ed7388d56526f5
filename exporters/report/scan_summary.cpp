#include "exporters/report/scan_summary.h"

#include <fmt/format.h>

#include <algorithm>

#include "exporters/report/event_json.h"
#include "exporters/report/format.h"
#include "exporters/report/limit_facts.h"
#include "exporters/report/text_table.h"

namespace quotatail {
namespace {

constexpr std::size_t kMostDetailsShown = 20;

// Only ISO 8601 times sort as text. Others are taken in the order of the logs.
bool are_comparable(std::string_view left, std::string_view right) {
  return left.size() > 10 && left[10] == 'T' && right.size() > 10 && right[10] == 'T';
}

std::string to_the_second(std::string time) {
  const std::size_t point = time.find('.', time.find(':'));
  if (point != std::string::npos) time.erase(point, time.find_first_not_of("0123456789", point + 1) - point);
  return time.empty() ? "-" : time;
}

std::string count_text(std::uint64_t count) {
  return with_commas(static_cast<std::int64_t>(count));
}

std::string id_of(const Limit* limit) {
  return limit != nullptr ? limit->id : std::string(kUnclassified);
}

}  // namespace

void ScanSummary::add(const Rejection& rejection) {
  Row& row = rows_[rejection.limit];
  if (row.count == 0) {
    const auto limit = std::find_if(limits_.begin(), limits_.end(),
                                    [&](const Limit* known) { return known->id == rejection.limit; });
    row.limit = limit == limits_.end() ? nullptr : *limit;
  }
  row.count += rejection.count;
  if (const std::string& time = rejection.time; !time.empty()) {
    if (row.first_seen.empty() || (are_comparable(time, row.first_seen) && time < row.first_seen))
      row.first_seen = time;
    if (!are_comparable(time, row.last_seen) || time > row.last_seen) row.last_seen = time;
  }
  Detail detail{rejection.resource, rejection.operation};
  if (details_ >= kMostDetails && !row.details.contains(detail)) detail = {"other", "other"};
  const auto [entry, added] = row.details.try_emplace(std::move(detail), 0);
  entry->second += rejection.count;
  details_ += added ? 1 : 0;
}

bool ScanSummary::found(std::string_view kind_or_id) const {
  return rows_.contains(kind_or_id) || std::any_of(rows_.begin(), rows_.end(), [&](const auto& entry) {
           return entry.second.limit != nullptr && entry.second.limit->kind == kind_or_id;
         });
}

std::vector<const ScanSummary::Row*> ScanSummary::sorted_rows() const {
  std::vector<const Row*> rows;
  rows.reserve(rows_.size());
  for (const auto& [id, row] : rows_) rows.push_back(&row);
  std::stable_sort(rows.begin(), rows.end(), [](const Row* left, const Row* right) {
    return std::pair(left->limit != nullptr, left->count) > std::pair(right->limit != nullptr, right->count);
  });
  return rows;
}

std::uint64_t ScanSummary::total() const {
  std::uint64_t sum = 0;
  for (const auto& [id, row] : rows_) sum += row.limit != nullptr ? row.count : 0;
  return sum;
}

std::uint64_t ScanSummary::unclassified() const {
  const auto row = rows_.find(kUnclassified);
  return row == rows_.end() ? 0 : row->second.count;
}

std::string ScanSummary::json() const {
  std::vector<std::string> limits;
  std::vector<std::string> details;
  for (const Row* row : sorted_rows()) {
    if (row->limit == nullptr) continue;
    const std::string id = json_text(row->limit->id);
    limits.push_back(
        fmt::format(R"({{"id": {}, "kind": "{}", "count": {}}})", id, row->limit->kind, row->count));
    for (const auto& [detail, count] : row->details) {
      details.push_back(fmt::format(R"({{"limit": {}, "resource": {}, "operation": {}, "count": {}}})", id,
                                    json_text(detail.first), json_text(detail.second), count));
    }
  }
  return fmt::format(
      R"({{"files": {}, "bytes": {}, "total": {}, "unclassified": {}, "repeats": {}, "limits": [{}], "breakdown": [{}]}})"
      "\n",
      files, bytes, total(), unclassified(), repeats, fmt::join(limits, ", "), fmt::join(details, ", "));
}

std::string ScanSummary::breakdown(const Style& style) const {
  std::vector<std::pair<std::uint64_t, std::vector<std::string>>> lines;
  bool tells_something = false;
  const auto shown = [](const std::string& name) { return name.empty() ? "unknown" : name; };
  for (const Row* row : sorted_rows()) {
    for (const auto& [detail, count] : row->details) {
      tells_something |= detail != Detail();
      lines.push_back(
          {count, {shown(detail.first), shown(detail.second), id_of(row->limit), count_text(count)}});
    }
  }
  if (!tells_something) return {};
  std::stable_sort(lines.begin(), lines.end(),
                   [](const auto& left, const auto& right) { return left.first > right.first; });
  const std::size_t count = std::min(lines.size(), kMostDetailsShown);
  TextTable table({{"TABLE OR RESOURCE"}, {"OPERATION"}, {"LIMIT"}, {"COUNT", true}});
  for (std::size_t i = 0; i < count; ++i) table.add(lines[i].second);
  const std::string more = fmt::format("and {} more; see --format json\n", count_text(lines.size() - count));
  return "\n" + table.render(style) + (count < lines.size() ? more : "");
}

std::string ScanSummary::table(const Style& style) const {
  const std::string scanned = fmt::format("{} ({})", counted(files, "file"), byte_size(bytes));
  if (rows_.empty()) return "No rejections in " + scanned + ".\n";

  TextTable table({{"LIMIT"}, {"COUNT", true}, {"VALUE"}, {"FIRST SEEN"}, {"LAST SEEN"}});
  const std::vector<const Row*> rows = sorted_rows();
  for (const Row* row : rows) {
    const Limit* limit = row->limit;
    table.add({id_of(limit), count_text(row->count), limit != nullptr ? limit_value(*limit) : "-",
               to_the_second(row->first_seen), to_the_second(row->last_seen)},
              std::string(limit != nullptr ? first_sentence(limit->advice) : kUnclassifiedInBrief));
  }
  std::string headline = counted(total(), "rejected request");
  if (unclassified() > 0) headline += fmt::format(" and {} unclassified", count_text(unclassified()));
  const std::string hint =
      total() > 0 ? "\n" + style.dim("More: quotatail explain " + id_of(rows.front()->limit)) + "\n" : "";
  return fmt::format("{} in {}\n\n{}{}{}", style.red(headline), scanned, table.render(style),
                     breakdown(style), hint);
}

}  // namespace quotatail
