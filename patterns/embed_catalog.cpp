// The build runs this to turn the catalog's YAML into C++: embed_catalog OUTPUT FILE...

#include <fstream>
#include <iostream>

#include "patterns/catalog_archive.h"
#include "patterns/catalog_file.h"

int main(int argc, char** argv) {
  try {
    quotatail::Catalog catalog;
    for (int i = 2; i < argc; ++i) quotatail::add_pattern_file(catalog, argv[i]);

    std::ofstream out;
    out.exceptions(std::ios::failbit | std::ios::badbit);
    out.open(argv[1]);
    out << "#include \"patterns/catalog_archive.h\"\nstatic const char kArchive[] = \"" << std::oct;
    for (const char byte : quotatail::pack(catalog)) out << '\\' << int{static_cast<unsigned char>(byte)};
    out << "\";\nconst quotatail::Catalog& quotatail::builtin_catalog() {\n"
           "  static const Catalog catalog = unpack({kArchive, sizeof kArchive - 1});\n"
           "  return catalog;\n}\n";
    out.close();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
