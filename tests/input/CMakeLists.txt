quotatail_test(input SOURCES input_test.cpp LINK quotatail_input deps::isal deps::zstd)
