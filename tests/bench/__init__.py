"""The benchmarks. Run them with `./dev bench`."""
