quotatail_test(service SOURCES model_test.cpp LINK quotatail_service deps::zstd)
