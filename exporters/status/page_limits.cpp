#include "exporters/status/page_limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <span>
#include <tuple>

#include "exporters/report/format.h"
#include "exporters/report/limit_facts.h"
#include "exporters/status/html.h"

namespace quotatail {
namespace {

constexpr std::size_t kEventsShown = 3;
constexpr std::size_t kEventsFolded = 17;

struct GroupText {
  const char* css_class;
  const char* title;
};
constexpr GroupText kGroups[] = {
    {"hard", "Size and count limits"}, {"quota", "Quotas and unclassified"}, {"throttle", "Throttling"}};

const GroupText& text_of(Group group) {
  return kGroups[static_cast<std::size_t>(group)];
}

const Limit* find_limit(const Snapshot& snapshot, std::string_view id) {
  static const Limit unclassified{.id = std::string(kUnclassified),
                                  .title = "A limit that is not in the catalog",
                                  .kind = std::string(kUnclassified),
                                  .advice = std::string(kUnclassifiedInBrief)};
  if (id == kUnclassified) return &unclassified;
  const auto found = std::find_if(snapshot.limits->begin(), snapshot.limits->end(),
                                  [&](const Limit& limit) { return limit.id == id; });
  return found == snapshot.limits->end() ? nullptr : &*found;
}

Group group_of(const Limit& limit) {
  if (limit.kind == "size" || limit.kind == "count") return Group::kHard;
  return limit.kind == "throughput" ? Group::kThrottle : Group::kQuota;
}

std::string number(std::uint64_t count) {
  return with_commas(static_cast<std::int64_t>(count));
}

// A value over a fainter one; either may be unknown.
std::string cell(const std::string& value, const std::string& below, std::string_view css_class = "") {
  return fmt::format(R"(<td class="{}">{}<small>{}</small></td>)", css_class,
                     value.empty() ? R"(<span class="none" title="The log does not say">–</span>)" : value,
                     below);
}

std::string copyable(std::string_view text) {
  return text.empty() ? "" : fmt::format(R"(<code class="copy">{}</code>)", escaped(text));
}

std::string event_row(const Event& event, std::int64_t now_ms) {
  const Rejection& rejection = event.rejection;
  const Origin& origin = event.origin;
  const std::string times = rejection.count > 1 ? " ×" + number(rejection.count) : "";
  const std::string observed = rejection.observed ? "AWS saw " + number(*rejection.observed) : "";
  const std::string separator = rejection.operation.empty() || observed.empty() ? "" : " · ";
  const std::string place =
      origin.cursor.empty()
          ? cell(copyable(origin.file), "at byte " + std::to_string(rejection.offset))
          : cell("journal", copyable("journalctl --cursor='" + origin.cursor + "'"), "cursor");
  return fmt::format("<tr>{}{}{}{}{}</tr>\n",
                     cell(time_ago(event.counted_at_ms, now_ms) + times, escaped(rejection.time)),
                     cell(escaped(origin.app), "source " + escaped(origin.source)),
                     cell(escaped(rejection.resource), escaped(rejection.operation) + separator + observed),
                     cell(copyable(rejection.request_id), escaped(rejection.error_code)), place);
}

std::string event_table(std::span<const Event* const> events, std::int64_t now_ms) {
  std::string html =
      R"(<div class="scroll"><table class="events"><thead><tr><th>When</th><th>App</th><th>Table or resource</th>)"
      "<th>Request id</th><th>Where</th></tr></thead><tbody>\n";
  for (const Event* event : events) html += event_row(*event, now_ms);
  return html + "</tbody></table></div>\n";
}

// Each group has its own scale, so that one lost write shows beside thousands of throttles.
std::string chart_row(Group group, const std::vector<Breach>& breaches, std::int64_t now_ms) {
  std::array<std::uint64_t, kChartMinutes> counts{};
  for (const Breach& breach : breaches) {
    if (breach.group == group)
      std::transform(counts.begin(), counts.end(), breach.by_minute.begin(), counts.begin(), std::plus<>());
  }
  const std::uint64_t peak = *std::max_element(counts.begin(), counts.end());
  std::string bars;
  for (std::int64_t i = 0; i < kChartMinutes; ++i) {
    const std::uint64_t height = counts[i] == 0 ? 2 : 6 + 34 * counts[i] / peak;
    bars +=
        fmt::format(R"(<rect class="{}" x="{}" y="{}" width="8" height="{}"><title>{}: {}</title></rect>)",
                    counts[i] == 0 ? "none" : "some", 10 * i + 1, 40 - height, height,
                    utc(now_ms - (kChartMinutes - 1 - i) * 60'000, "%R UTC"), number(counts[i]));
  }
  return fmt::format(
      R"(<div class="chart {0}"><h3>{1}</h3><p><b>{2}</b> {3}</p>)"
      R"(<svg viewBox="0 0 600 40" preserveAspectRatio="none" role="img" aria-label="{1}, by minute">{4}</svg>)"
      "<small><span>60 min ago</span><span>now</span></small></div>\n",
      text_of(group).css_class, text_of(group).title,
      number(std::accumulate(counts.begin(), counts.end(), std::uint64_t{0})),
      peak > 1 ? "peak " + number(peak) + " a minute" : "", bars);
}

}  // namespace

std::vector<Breach> find_breaches(const Snapshot& snapshot) {
  std::map<std::string_view, Breach> by_id;
  for (const Counter& counter : snapshot.tally.counters) {
    if (counter.family != family::kRejections) continue;
    Breach& breach = by_id[counter.subject];
    breach.total += counter.value;
    breach.last_at_ms = std::max(breach.last_at_ms, counter.raised_at_ms);
  }
  for (const Activity& activity : snapshot.tally.activity) {
    const std::int64_t age = snapshot.now_ms / 60'000 - activity.minute;
    if (age < 0 || age >= kChartMinutes) continue;
    by_id[activity.limit].by_minute[kChartMinutes - 1 - age] += activity.count;
    by_id[activity.limit].last_hour += activity.count;
  }
  for (const RecentEvent& recent : snapshot.tally.recent) {
    std::vector<const Event*>& events = by_id[recent.event.rejection.limit].events;
    events.insert(events.begin(), &recent.event);
  }

  std::vector<Breach> breaches;
  for (auto& [id, breach] : by_id) {
    breach.limit = find_limit(snapshot, id);
    if (breach.limit == nullptr) continue;
    breach.group = group_of(*breach.limit);
    breaches.push_back(std::move(breach));
  }
  const auto rank = [](const Breach& breach) {
    return std::tuple(breach.last_hour == 0, breach.group, -breach.last_at_ms, breach.limit);
  };
  std::sort(breaches.begin(), breaches.end(),
            [&](const Breach& a, const Breach& b) { return rank(a) < rank(b); });
  return breaches;
}

std::string chart_html(const std::vector<Breach>& breaches, std::int64_t now_ms) {
  std::string html = R"(<section class="charts" aria-label="The last hour">)";
  for (const Group group : {Group::kHard, Group::kQuota, Group::kThrottle})
    html += chart_row(group, breaches, now_ms);
  return html + "</section>\n";
}

std::string breach_html(const Breach& breach, std::int64_t now_ms) {
  const Limit& limit = *breach.limit;
  const std::string id = escaped(limit.id);
  const std::string service =
      limit.id == kUnclassified ? "" : fmt::format("<span>{} /</span> ", escaped(limit.service()));
  std::string facts = fmt::format(R"(<span class="tag">{}</span>)", escaped(limit.kind));
  if (limit.value) facts += fmt::format("<span>Limit: {}</span>", escaped(limit_value(limit)));
  if (limit.adjustable) facts += "<span>Can be raised</span>";
  if (limit.id != kUnclassified) facts += copyable("quotatail explain " + limit.id);

  std::string html = fmt::format(
      R"(<article class="card breach {}" id="{}"><header><div><h3>{}</h3><p class="facts">{}</p></div>)"
      R"(<p class="count"><b>{}</b> in the last hour<small>{} in all, latest {}</small></p></header>)"
      R"(<p class="advice"><b>What to do.</b> {}</p>)",
      breach.last_hour > 0 ? text_of(breach.group).css_class : "past", id, service + escaped(limit.title),
      facts, number(breach.last_hour), number(breach.total), time_ago(breach.last_at_ms, now_ms),
      prose(limit.advice));
  const std::span events(breach.events.data(), std::min(breach.events.size(), kEventsShown + kEventsFolded));
  if (!events.empty()) html += event_table(events.first(std::min(events.size(), kEventsShown)), now_ms);
  if (events.size() > kEventsShown) {
    html += fmt::format(R"(<details id="earlier-{}"><summary>{} earlier</summary>{}</details>)", id,
                        events.size() - kEventsShown, event_table(events.subspan(kEventsShown), now_ms));
  }
  return html + "</article>\n";
}

}  // namespace quotatail
