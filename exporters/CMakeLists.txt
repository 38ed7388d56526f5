add_subdirectory(report)
add_subdirectory(prometheus)
add_subdirectory(status)
add_subdirectory(http)
