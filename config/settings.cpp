#include "config/settings.h"

#include <glob.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <set>

#include "config/settings_file.h"
#include "daemon/model/error.h"

namespace quotatail {
namespace {

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string default_state_dir() {
  // systemd joins several directories with colons.
  if (const std::string given = environment("STATE_DIRECTORY"); !given.empty()) {
    return given.substr(0, given.find(':'));
  }
  if (const std::string base = environment("XDG_STATE_HOME"); !base.empty()) return base + "/quotatail";
  if (const std::string home = environment("HOME"); !home.empty()) return home + "/.local/state/quotatail";
  return {};
}

void apply_source_flags(const Flags& flags, std::vector<SourceSettings>& sources) {
  if (!flags.globs.empty() || flags.journal) {
    auto source = std::ranges::find(sources, SourceSettings().name, &SourceSettings::name);
    if (source == sources.end()) source = sources.emplace(sources.end());
    if (!flags.globs.empty()) source->files = flags.globs;
    if (flags.journal) source->journal = JournalSettings{};
  }
  for (SourceSettings& source : sources) source.from_start = source.from_start || flags.from_start;
}

void validate(const Settings& settings) {
  if (const std::string problem = listen_problem(settings.listen); !problem.empty()) throw Error(problem);
  std::ptrdiff_t standard_inputs = 0;
  for (const SourceSettings& source : settings.sources) {
    standard_inputs += std::ranges::count(source.files, "-");
    if (std::ranges::count(source.files, "") > 0) throw Error("a glob is empty; name the files to follow");
  }
  if (standard_inputs > 1) throw Error("standard input (-) is named twice; keep one");
}

}  // namespace

Settings load_settings(const Flags& flags) {
  Settings settings = flags.config.empty() ? Settings{} : read_settings_file(flags.config);
  if (!flags.listen.empty()) settings.listen = flags.listen;
  if (!flags.web_config.empty()) settings.web_config = flags.web_config;
  if (!flags.state_dir.empty()) settings.state_dir = flags.state_dir;
  if (settings.state_dir.empty()) settings.state_dir = default_state_dir();
  settings.patterns.insert(settings.patterns.end(), flags.patterns.begin(), flags.patterns.end());
  apply_source_flags(flags, settings.sources);
  validate(settings);
  return settings;
}

std::vector<std::string> pattern_files(const Settings& settings) {
  std::set<std::string> files;
  for (const std::string& pattern : settings.patterns) {
    // A folder that may not be listed must not pass for an empty one.
    const auto is_fatal = [](const char*, int error) { return error == ENOENT || error == ENOTDIR ? 0 : 1; };
    glob_t matches{};
    const int status = glob(pattern.c_str(), 0, is_fatal, &matches);
    const int cause = errno;
    files.insert(matches.gl_pathv, matches.gl_pathv + matches.gl_pathc);
    globfree(&matches);
    if (status == GLOB_ABORTED || (status == GLOB_NOMATCH && glob_pattern_p(pattern.c_str(), 1) == 0)) {
      throw Error("cannot read the patterns in " + pattern + ": " + std::strerror(cause) +
                  "; check the path and its permissions");
    }
  }
  return {files.begin(), files.end()};
}

}  // namespace quotatail
