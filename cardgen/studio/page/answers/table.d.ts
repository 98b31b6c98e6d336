// Made from cardgen/studio/answers/table.py, by `python -m tests.studio.page_types`.

interface TableColumn {
  id: string;
  heading: string;
  part: string;
  is_unique: boolean;
  type: string;
  fresh: string;
}
interface TableRow {
  id: string;
  card: string | null;
  cells: Record<string, string>;
  sentences?: Record<string, string>;
}
interface Table {
  version: number;
  set: string;
  file: string;
  read_only: string;
  name_column: string;
  pinned: string[];
  columns: TableColumn[];
  rows: TableRow[];
}
