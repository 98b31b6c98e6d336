// Made from cardgen/studio/answers/balance.py, by `python -m tests.studio.page_types`.

interface ChartBar {
  label: string;
  value: number;
  figure: string;
  range: number[];
  tone: string;
}
interface Chart {
  kind: string;
  title: string;
  note: string;
  bars: ChartBar[];
  scale: number[];
  mark: number | null;
  rows: string[][];
}
interface Findings {
  sentences: string[];
  small_print: string;
  charts: Chart[];
}
