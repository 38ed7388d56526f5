#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace quotatail {

// A temporary folder that is removed with all that is in it.
class ScratchFolder {
 public:
  ScratchFolder() : root_(testing::TempDir() + "quotatail-XXXXXX") {
    EXPECT_NE(::mkdtemp(root_.data()), nullptr);
  }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
  }

  std::string operator/(const std::string& name) const { return root_ + "/" + name; }

  void append(const std::string& name, const std::string& bytes = "") const {
    std::filesystem::create_directories(std::filesystem::path(*this / name).parent_path());
    std::ofstream(*this / name, std::ios::app | std::ios::binary) << bytes;
  }

 private:
  std::string root_;
};

}  // namespace quotatail
