// Made from cardgen/studio/answers/maps.py, by `python -m tests.studio.page_types`.

interface GridMap {
  rows: string[][];
  kinds: string[][];
  cell_shape: string;
  shifted: string;
}
