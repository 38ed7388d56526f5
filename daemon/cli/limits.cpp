#include <unistd.h>

#include <algorithm>

#include "daemon/analysis/engine.h"
#include "daemon/cli/commands.h"
#include "daemon/cli/terminal.h"
#include "exporters/report/limit_report.h"
#include "patterns/text.h"

namespace quotatail {

int limits_command(const Flags& flags, const LimitsOptions& options) {
  std::string wanted = options.service;
  std::transform(wanted.begin(), wanted.end(), wanted.begin(), to_lower);
  // The engine refuses an unknown service.
  const Engine engine(wanted.empty() ? std::vector<std::string>() : std::vector{wanted},
                      pattern_files(load_settings(flags)));

  // A pattern file's limits come last in the catalog, and are listed with their service.
  std::vector<const Limit*> limits;
  for (const Service& service : engine.catalog().services) {
    if (!wanted.empty() && service.id != wanted) continue;
    for (const Limit& limit : engine.catalog().limits) {
      if (limit.service() == service.id) limits.push_back(&limit);
    }
  }
  if (options.format == "json") print(limits_json(limits));
  if (options.format == "markdown") print(limits_markdown(limits));
  if (options.format == "table") print(limits_table(limits, style_for(STDOUT_FILENO)));
  return kExitFine;
}

}  // namespace quotatail
