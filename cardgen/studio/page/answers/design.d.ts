// Made from cardgen/studio/answers/design.py, by `python -m tests.studio.page_types`.

interface Layer {
  path: string[];
  kind: string;
  values: Record<string, Plain>;
  own: string[];
  children: Layer[] | null;
}
interface Placed {
  path: string[];
  box: number[];
  matrix: number[];
  rotate: number;
  colours: Record<string, string[]>;
  picture: number[] | null;
  flip: string | null;
}
interface Swatch {
  value: string;
  name: string;
  hex: string;
}
interface DesignColumn {
  key: string;
  heading: string;
  expression: string;
  is_colour: boolean;
  swatches: Swatch[];
}
interface LayoutAbout {
  file: string;
  shared_with: string[];
  sized_with: string[];
  layers: Layer[];
  placed: Placed[];
  shape: string;
  size: string[];
  safe: string;
  dpi: number | null;
  palette: Record<string, string>;
  palette_on_screen: Record<string, string>;
  styles: Record<string, Plain>;
  fonts: string[];
  columns: DesignColumn[];
}
interface CardEntry {
  key: string;
  set: string;
  deck: string;
  name: string;
  group: string;
}
interface Design {
  version: number;
  cards: CardEntry[];
  number: number;
  side: string;
  has_back: boolean;
  shown: Side | null;
  layout: LayoutAbout | null;
}
interface IconTile {
  name: string;
  picture: string;
}
interface Key {
  name: string;
  type: string;
  description: string;
  choices: string[];
  default: string;
  takes_gradient: boolean;
}
interface Kind {
  about: string;
  keys: Key[];
}
interface TargetAbout {
  name: string;
  title: string;
  takes: string[];
  profile: string;
}
interface Choices {
  kinds: Record<string, Kind>;
  sizes: Record<string, number[]>;
  designs: Record<string, string[]>;
  printing: Record<string, string[]>;
  targets: TargetAbout[];
}
