quotatail_library(
  report
  SOURCES event_json.cpp
          format.cpp
          limit_facts.cpp
          limit_report.cpp
          scan_summary.cpp
          text_table.cpp
  PUBLIC quotatail_model
  PRIVATE deps::fmt deps::json)
