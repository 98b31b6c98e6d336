// Made from cardgen/studio/answers/looks.py, by `python -m tests.studio.page_types`.

interface Look {
  name: string;
  picture: string;
  size: number[];
  kind: string;
  is_cut_out: boolean;
}
