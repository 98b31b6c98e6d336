// Made from cardgen/studio/answers/pages.py, by `python -m tests.studio.page_types`.

interface Mark {
  box: number[];
  message: string;
}
interface Guides {
  trim_path: string;
  safe_path: string;
}
interface Side {
  trim_path: string;
  safe_path: string;
  picture: string;
  size: number[];
  shape: string;
  bleed: number;
  safe: number;
  faults: Mark[];
}
interface GalleryCard {
  key: string;
  set: string;
  name: string;
  deck: string;
  deck_title: string;
  copies: number;
  words: string;
  other_words: string;
  face: Side;
  back: Side | null;
}
interface Gallery {
  cards: GalleryCard[];
  lang: string;
  is_earlier: boolean;
}
interface PieceGuides {
  trim_path: string;
  safe_path: string;
  matrix: number[];
  clip: number[] | null;
}
interface PaperPage {
  picture: string;
  size: number[];
  guides: PieceGuides[];
}
interface PaperPages {
  pages: PaperPage[];
  is_current: boolean;
  errors: Problem[];
}
