add_subdirectory(yaml)
quotatail_library(config SOURCES settings.cpp settings_file.cpp PRIVATE quotatail_yaml)
