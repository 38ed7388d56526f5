#include "exporters/status/page.h"

#include <fmt/format.h>
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <sys/utsname.h>

#include <algorithm>
#include <array>

#include "daemon/model/printable.h"
#include "exporters/report/format.h"
#include "exporters/status/html.h"
#include "exporters/status/page_limits.h"

namespace quotatail {
namespace {

#include "page_assets.inc"

std::string policy_source(std::string_view text) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
  std::array<char, 2 * SHA256_DIGEST_LENGTH> encoded{};
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(encoded.data()), digest.data(), digest.size());
  return fmt::format("'sha256-{}'", encoded.data());
}

std::string host_name() {
  utsname names{};
  uname(&names);
  return escaped(names.nodename);
}

bool is_read(const SourceStatus& source) {
  return source.up && source.files > 0;
}

std::string headline(const std::vector<Breach>& breaches) {
  std::uint64_t last_hour = 0;
  for (const Breach& breach : breaches) last_hour += breach.last_hour;
  if (last_hour > 0) return counted(last_hour, "request") + " rejected in the last hour";
  return breaches.empty() ? "No rejections so far" : "No rejections in the last hour";
}

std::string reading_html(const std::vector<SourceStatus>& sources) {
  const auto read = static_cast<std::size_t>(std::count_if(sources.begin(), sources.end(), is_read));
  if (read == sources.size())
    return R"(<a class="state good" href="#sources">Every source is being read</a>)";
  return fmt::format(R"(<a class="state bad" href="#sources">{} of {} not being read</a>)",
                     sources.size() - read, counted(sources.size(), "source"));
}

std::string notice(std::string_view lead, std::string_view problem) {
  if (problem.empty()) return {};
  return fmt::format(R"(<p class="notice"><b>{}</b> {}</p>)", escaped(lead), escaped(problem));
}

std::string notices_html(const Snapshot& snapshot) {
  std::string html =
      notice("Counts are not being saved:", snapshot.state_problem) +
      notice("The last reload was refused, so the old settings still apply:", snapshot.reload_problem);
  for (const SourceStatus& source : snapshot.sources)
    html += notice("Source " + source.name + ":", source.problem);
  return html;
}

std::string empty_html(const Snapshot& snapshot) {
  return fmt::format(
      R"(<section class="card empty"><p>quotatail is watching for <b>{}</b>. When a log shows that one was )"
      "broken, the request appears here, with its app, table, request id and what to do about it.</p><dl>"
      R"(<dt><code class="copy">quotatail scan /var/log</code></dt><dd>Look for earlier rejections. Logs that )"
      "already existed are followed from their end.</dd>"
      R"(<dt><code class="copy">quotatail check</code></dt><dd>See which files each source reads.</dd>)"
      R"(<dt><code class="copy">quotatail limits</code></dt><dd>List the limits.</dd></dl></section>)",
      counted(snapshot.watched.size(), "AWS limit"));
}

std::string source_row(const SourceStatus& source, const Snapshot& snapshot) {
  const std::string name = printable(source.name);
  Counter read;
  std::uint64_t skipped = 0;
  std::string reasons;
  for (const Counter& counter : snapshot.tally.counters) {
    if (counter.source != name || counter.value == 0) continue;
    if (counter.family == family::kReadBytes) read = counter;
    if (counter.family == family::kSkippedBytes) {
      skipped += counter.value;
      reasons += (reasons.empty() ? "" : ", ") + escaped(counter.subject);
    }
  }
  std::string inputs;
  for (const std::string& input : source.inputs)
    inputs += fmt::format("<small><code>{}</code></small>", escaped(input));
  const char* trouble = source.up ? "No files" : "Cannot read";
  return fmt::format(R"(<tr><td><b>{}</b>{}</td><td><span class="state {}">{}</span></td><td>{}</td>)"
                     "<td>{}<small>{}</small></td><td>{}</td><td>{}<small>{}</small></td></tr>\n",
                     escaped(name), inputs, is_read(source) ? "good" : "bad",
                     is_read(source) ? "Reading" : trouble,
                     with_commas(static_cast<std::int64_t>(source.files)), byte_size(read.value),
                     read.value > 0 ? time_ago(read.raised_at_ms, snapshot.now_ms) : "",
                     byte_size(source.lag_bytes), byte_size(skipped), reasons);
}

std::string sources_html(const Snapshot& snapshot) {
  std::string html =
      R"(<h2 id="sources">Sources</h2><div class="card scroll"><table class="sources"><thead><tr><th>Source</th>)"
      "<th>State</th><th>Files</th><th>Read</th><th>Behind</th><th>Skipped</th></tr></thead><tbody>\n";
  for (const SourceStatus& source : snapshot.sources) html += source_row(source, snapshot);
  return html + "</tbody></table></div>\n";
}

}  // namespace

std::string render_status_page(const Snapshot& snapshot) {
  const std::vector<Breach> breaches = find_breaches(snapshot);
  std::string findings = breaches.empty()
                             ? empty_html(snapshot)
                             : chart_html(breaches, snapshot.now_ms) + "<h2>Limits broken</h2>\n";
  for (const Breach& breach : breaches) findings += breach_html(breach, snapshot.now_ms);

  return fmt::format(
      R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>quotatail on {host}</title><link rel="icon" href="data:,"><style>{style}</style></head><body>
<nav><b>quotatail</b><span id="host">{host}</span><a href="metrics">Metrics</a><a href="api/v1/rejections">JSON</a></nav>
<p id="stale" class="notice" role="alert" hidden><b>The daemon is not answering.</b> This is what it last said.</p>
<main><header><h1>{headline}</h1>{reading}</header>
{notices}{findings}{sources}
<footer>As of {now} · started {started} · version {version}</footer></main>
<script type="module">{script}</script></body></html>
)",
      fmt::arg("host", host_name()), fmt::arg("style", kStyle), fmt::arg("script", kScript),
      fmt::arg("headline", headline(breaches)), fmt::arg("reading", reading_html(snapshot.sources)),
      fmt::arg("notices", notices_html(snapshot)), fmt::arg("findings", findings),
      fmt::arg("sources", sources_html(snapshot)), fmt::arg("now", utc(snapshot.now_ms, "%F %T UTC")),
      fmt::arg("started", time_ago(snapshot.started_at_ms, snapshot.now_ms)),
      fmt::arg("version", QUOTATAIL_VERSION));
}

const std::string& status_page_policy() {
  static const std::string policy = fmt::format(
      "default-src 'none'; style-src {}; script-src {}; connect-src 'self'; img-src data:; base-uri 'none'; "
      "frame-ancestors 'none'",
      policy_source(kStyle), policy_source(kScript));
  return policy;
}

}  // namespace quotatail
