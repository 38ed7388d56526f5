// Random writes, rotations, reloads, crashes and restarts on real files, with the clock stepped. Each step of
// a rotation is an action of its own, so the daemon may look, or die, between any two.
// QUOTATAIL_MODEL_RUNS sets the number of seeds.

#include <fcntl.h>
#include <gtest/gtest.h>
#include <zstd.h>

#include <deque>
#include <random>
#include <sstream>

#include "daemon/service/pipeline.h"
#include "tests/sources/scratch_folder.h"

namespace quotatail {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

std::string contents(const std::string& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

std::string compressed(const std::string& bytes) {
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  packed.resize(ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), 1));
  return packed;
}

class Model {
 public:
  Model(std::shared_ptr<const Engine> engine, unsigned seed) : engine_(std::move(engine)), random_(seed) {
    for (Log& log : logs_) {
      log.name = "logs/app" + std::to_string(&log - logs_.data()) + ".log";
      folder_.append(log.name, rejection());  // From before the first start, so never counted.
      reopen(log);
    }
    written_ = 0;
    start();
  }

  void act() {
    Log& log = logs_[below(logs_.size())];
    const std::size_t choice = below(100);
    if (choice < 30) {
      write(log);
    } else if (choice < 65) {
      if (log.rotation.empty()) plan_rotation(log);
      log.rotation.front()();
      log.rotation.pop_front();
    } else if (!pipeline_) {
      if (choice < 75) start();
    } else if (choice < 88) {
      run_for(std::chrono::milliseconds(below(4) == 0 ? below(7000) : below(30)));
    } else if (choice < 94) {
      scrape();
    } else if (choice < 96) {
      note("reload");
      pipeline_->configure(sources(), now_);
    } else {
      note("stop");
      if (choice == 96) pipeline_->close(now_);
      pipeline_.reset();
    }
  }

  void finish() {
    for (Log& log : logs_) {
      for (; !log.rotation.empty(); log.rotation.pop_front()) log.rotation.front()();
      end_line(log);
    }
    if (!pipeline_) start();
    run_for(40s);
    EXPECT_EQ(scrape(), written_) << history_;
  }

 private:
  struct Log {
    std::string name;
    Descriptor writer;
    std::string rest_of_line;
    int generations = 0;
    std::deque<std::function<void()>> rotation;
  };

  std::size_t below(std::size_t limit) { return random_() % limit; }
  void note(const std::string& what) { history_ += what + "; "; }

  std::string rejection() {
    ++written_;
    return "2027-01-02T10:00:00Z ERROR job=" + std::to_string(random_()) +
           " An error occurred (ValidationException) when calling the PutItem operation: Item size has "
           "exceeded the maximum allowed size\n";
  }

  void put(Log& log, const std::string& bytes) {
    ASSERT_EQ(::write(log.writer.get(), bytes.data(), bytes.size()), static_cast<ssize_t>(bytes.size()));
  }

  void end_line(Log& log) { put(log, std::exchange(log.rest_of_line, "")); }

  void write(Log& log) {
    note("write " + log.name);
    std::string bytes = std::exchange(log.rest_of_line, "");
    if (::lseek(log.writer.get(), 0, SEEK_END) == 0) bytes += banner_;
    for (std::size_t lines = 1 + below(below(20) == 0 ? 400 : 4); lines > 0; --lines) {
      bytes += rejection() + "2027-01-02T10:00:00Z INFO served\n";
    }
    if (below(4) == 0 && log.rotation.empty()) {
      bytes += rejection();
      log.rest_of_line = bytes.substr(bytes.size() - 1 - below(60));
      bytes.resize(bytes.size() - log.rest_of_line.size());
    }
    put(log, bytes);
  }

  void reopen(Log& log) {
    log.writer = Descriptor(::open((folder_ / log.name).c_str(), O_WRONLY | O_APPEND | O_CREAT, 0600));
  }

  void plan_rotation(Log& log) {
    const auto then = [&](const std::string& what, const std::function<void()>& step) {
      log.rotation.emplace_back([this, what, step] {
        note(what);
        step();
      });
    };
    end_line(log);
    const std::string live = folder_ / log.name;
    const std::string old = log.name + ".1";
    then("shift " + log.name, [&log, live] {
      for (int number = log.generations++; number > 0; --number) {
        for (const char* suffix : {"", ".zst"}) {
          std::error_code absent;
          fs::rename(live + "." + std::to_string(number) + suffix,
                     live + "." + std::to_string(number + 1) + suffix, absent);
        }
      }
    });
    if (pipeline_ && below(4) == 0) {
      then("expire " + log.name, [this, live] {
        if (!pipeline_) return;
        run_for(11s);
        scrape();
        for (const char* suffix : {".2", ".2.zst", ".3", ".3.zst"}) fs::remove(live + suffix);
      });
    }
    const bool renamed = below(2) == 0;
    if (renamed) {
      then("rename " + log.name, [this, live, old] { fs::rename(live, folder_ / old); });
      then("reopen " + log.name, [this, &log] { reopen(log); });
    } else {
      const auto copy_rest = [this, live, old](std::size_t divisor) {
        const std::string bytes = contents(live);
        const std::size_t copied = contents(folder_ / old).size();
        folder_.append(old, bytes.substr(copied, (bytes.size() - copied) / divisor));
      };
      then("copy half " + log.name, [copy_rest] { copy_rest(2); });
      then("copy and truncate " + log.name, [this, &log, live, copy_rest] {
        copy_rest(1);
        if (pipeline_ && below(2) == 0) {
          // Lines between the copy and the truncation count only if they are read in time.
          if (fs::file_size(live) > 0) write(log);
          run_for(3s);
          scrape();
        }
        fs::resize_file(live, 0);
      });
    }
    if (below(2) == 0) return;
    const auto pack = [this, old](std::size_t divisor) {
      const std::string packed = compressed(contents(folder_ / old));
      const std::size_t done = contents(folder_ / (old + ".zst")).size();
      folder_.append(old + ".zst", packed.substr(done, packed.size() / divisor));
    };
    then("compress half " + old, [pack] { pack(2); });
    then("compress " + old, [pack] { pack(1); });
    then("remove " + old, [this, old, renamed] {
      // So do lines from a slow writer that come too late for the archive.
      if (pipeline_ && renamed && below(2) == 0) {
        folder_.append(old, rejection());
        run_for(3s);
        scrape();
      }
      fs::remove(folder_ / old);
    });
  }

  std::vector<SourcePtr> sources() const {
    return {std::make_shared<const Source>(Source{{.files = {folder_ / glob_}}, engine_, IgnoreList()})};
  }

  void start() {
    note("start");
    pipeline_ = std::make_unique<Pipeline>(folder_ / "state", most_open_);
    pipeline_->configure(sources(), now_);
  }

  void run_for(Clock::duration duration) {
    note("run " + std::to_string(duration / 1ms));
    const Time end = now_ + duration;
    for (Time next = now_; next <= end; next = std::max(pipeline_->step(now_), now_ + 1ms)) now_ = next;
    now_ = end;
  }

  std::uint64_t scrape() {
    std::uint64_t total = 0;
    for (const Counter& counter : pipeline_->snapshot(now_).tally.counters) {
      if (counter.family == family::kRejections) total += counter.value;
    }
    note("scrape " + std::to_string(total) + "/" + std::to_string(written_));
    EXPECT_GE(total, scraped_) << history_;
    EXPECT_LE(total, written_) << history_;
    return scraped_ = total;
  }

  std::shared_ptr<const Engine> engine_;
  std::mt19937_64 random_;
  const std::string glob_ = below(2) == 0 ? "logs/*.log" : "logs/*";
  const std::size_t most_open_ = below(3) == 0 ? 2 : 100;
  const std::string banner_ = below(2) == 0 ? "" : std::string(70, '=') + "\n";
  ScratchFolder folder_;
  std::array<Log, 2> logs_;
  std::unique_ptr<Pipeline> pipeline_;
  Time now_ = Clock::now();
  std::uint64_t written_ = 0;
  std::uint64_t scraped_ = 0;
  std::string history_ =
      glob_ + " open " + std::to_string(most_open_) + " banner " + std::to_string(banner_.size()) + ": ";
};

TEST(Model, TheTotalIsExactAndNoScrapeFalls) {
  const auto engine = std::make_shared<const Engine>();
  const char* wanted = std::getenv("QUOTATAIL_MODEL_RUNS");
  const unsigned long runs = wanted != nullptr ? std::stoul(wanted) : 40;
  for (unsigned seed = 0; seed < runs && !HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Model model(engine, seed);
    for (int actions = 0; actions < 150 && !HasFailure(); ++actions) model.act();
    if (!HasFailure()) model.finish();
  }
}

}  // namespace
}  // namespace quotatail
