// A dashboard file in terms of Grafana's own types. test_monitoring_files.py assigns each file to them, so a
// key or a value that Grafana does not know is a compile error.
import type * as prometheus from "@grafana/grafana-foundation-sdk/prometheus";
import type * as stat from "@grafana/grafana-foundation-sdk/stat";
import type * as table from "@grafana/grafana-foundation-sdk/table";
import type * as timeseries from "@grafana/grafana-foundation-sdk/timeseries";
import type * as units from "@grafana/grafana-foundation-sdk/units";
import type * as schema from "@grafana/schema";

// JSON writes an enum as its value, and leaves out what has a default.
type Json<T> = T extends string
  ? `${T}`
  : T extends (infer Item)[]
    ? Json<Item>[]
    : T extends object
      ? { [Key in keyof T]?: Json<T[Key]> }
      : T;

type Unit = (typeof units)[keyof typeof units];

type Panel<Type, Options, Custom> = Omit<schema.Panel, "type" | "options" | "targets" | "fieldConfig"> & {
  type: Type;
  options: Options;
  targets: prometheus.Dataquery[];
  fieldConfig: Omit<schema.FieldConfigSource, "defaults"> & {
    defaults: Omit<schema.FieldConfig, "custom" | "unit"> & { custom: Custom; unit: Unit };
  };
};

export type Dashboard = Json<
  Omit<schema.Dashboard, "panels"> & {
    panels: (
      | schema.RowPanel
      | Panel<"stat", stat.Options, never>
      | Panel<"table", table.Options, table.FieldConfig>
      | Panel<"timeseries", timeseries.Options, timeseries.FieldConfig>
    )[];
  }
>;
