// Made from cardgen/studio/answers/publishing.py, by `python -m tests.studio.page_types`.

interface Versions {
  version: string;
  released: string[];
  is_needed: boolean;
}
