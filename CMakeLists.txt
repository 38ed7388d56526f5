cmake_minimum_required(VERSION 3.25)
project(
  quotatail
  VERSION 0.1.0
  DESCRIPTION "Counts AWS limit rejections in application logs"
  LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG -D_FORTIFY_SOURCE=2 -fstack-protector-strong")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(QUOTATAIL_TESTS "Build the tests" OFF)
option(QUOTATAIL_FUZZ "Build the fuzzers with the tests; needs clang" OFF)

include(.cmake/targets.cmake)
include(.cmake/dependencies.cmake)

add_subdirectory(patterns)
add_subdirectory(config)
add_subdirectory(exporters)
add_subdirectory(daemon)

if(QUOTATAIL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

include(.cmake/install.cmake)
include(.cmake/packages.cmake)
