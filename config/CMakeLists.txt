add_subdirectory(yaml)
