// Made from cardgen/studio/answers/edits.py, by `python -m tests.studio.page_types`.

interface RefusedCell {
  row: string;
  column: string | null;
  reason: string;
  is_conflict: boolean;
}
interface PictureNews {
  name: string;
  exists: boolean;
  cards: string[];
}
interface Answer {
  version: number;
  game?: string;
  notices?: string[];
  refused?: RefusedCell[];
  select?: string[][];
  column?: string;
  name?: string;
  picture?: PictureNews;
  job?: string;
}
