// Made from cardgen/studio/answers/start.py, by `python -m tests.studio.page_types`.

interface Starter {
  name: string;
  title: string;
}
interface Offers {
  folder: string;
  games: GameEntry[];
  tables: GameEntry[];
  starters: Starter[];
}
interface TablePreview {
  title: string;
  reading: TableReading;
  sheets: string[];
  header_line: number;
  headings: string[];
  rows: string[][];
  cards: number;
  pieces: number;
  must_count: boolean;
  error: Problem | null;
  warnings: Problem[];
}
