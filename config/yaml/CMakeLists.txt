quotatail_library(yaml SOURCES yaml_value.cpp PUBLIC quotatail_model PRIVATE deps::yaml)
