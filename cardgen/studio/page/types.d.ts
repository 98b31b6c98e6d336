// What the server sends. Lengths are in millimetres, except those of a page, which are in points.

type Box = [x: number, y: number, width: number, height: number];
type Plain = string | Plain[] | { [key: string]: Plain };
type Values = Record<string, unknown>;
type Child = Node | string | false | null | undefined;

interface Place {
  tab: string;
  game: string;
  lang: string;
  search: string;
  set: string;
  table: string;
  card: string;
  deck: string;
  side: string;
  backs: string;
  guides: string;
  zoom: string;
}
interface Stamped {
  stamp: string;
  since: number;
}
interface Problem {
  code: string;
  message: string;
  hint: string;
  place?: string;
}
interface Diagnostic extends Problem {
  severity: string;
  file: string | null;
  line: number | null;
  card: string | null;
  lang: string | null;
}
interface Fault extends Diagnostic {
  stops_build?: boolean;
  languages?: string[];
  tab?: string;
  set?: string;
  side?: string;
  element?: string[];
  row?: number;
  column?: string | null;
}

interface SetAbout {
  name: string;
  title: string;
  source: string;
  total: number | null;
  pieces: number;
}
interface Session extends Stamped {
  game: string;
  games: string[];
  titles?: Record<string, string>;
  token?: string;
  undo?: string | null;
  redo?: string | null;
  is_bundled?: boolean;
  title?: string;
  lang?: string;
  languages?: string[];
  sets?: SetAbout[];
  rules?: string;
  has_own_rules?: boolean;
}
interface Offers {
  folder: string;
  games: { name: string; title: string }[];
  tables: string[];
  starters: { name: string; title: string }[];
}

interface Side {
  picture: string;
  size: [number, number];
  bleed: number;
  safe: number;
  trim_path: string;
  safe_path: string;
  faults: { box: Box; message: string }[];
}
interface Card {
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
interface Cards {
  cards?: Card[];
  lang?: string;
  ok: boolean;
  is_earlier?: boolean;
}
interface Page {
  picture: string;
  size: [number, number];
  guides: { matrix: number[]; trim_path: string; safe_path: string }[];
}

interface Layer {
  path: string[];
  kind: string;
  values: Record<string, Plain>;
  own: string[];
  children: Layer[] | null;
}
interface Placed {
  path: string[];
  box: Box;
  matrix: number[];
  rotate: number;
  colours: Record<string, string[]>;
  picture: Box | null;
  flip: string | null;
}
interface Column {
  key: string;
  heading: string;
  expression: string;
  is_colour: boolean;
}
interface Layout {
  file: string;
  shared_with: string[];
  layers: Layer[];
  placed: Placed[];
  shape: string;
  palette: Record<string, string>;
  styles: string[];
  fonts: string[];
  columns: Column[];
}
interface CardEntry {
  key: string;
  set: string;
  deck: string;
  name: string;
  group: string;
}
interface Design extends Stamped {
  cards: CardEntry[];
  number: number;
  side?: string;
  has_back?: boolean;
  shown?: Side;
  layout?: Layout;
}

interface Key {
  name: string;
  type: string;
  description: string;
  choices: string[];
  default: string;
  takes_gradient?: boolean;
}
interface Choices {
  kinds: Record<string, { about: string; keys: Key[] }>;
  sizes: Record<string, [number, number]>;
  designs: Record<string, string[]>;
  papers: string[];
  backs: string[];
  cut_marks: string[];
  cutters: string[];
  orientations: string[];
  targets: Record<string, string>;
}

interface Table extends Stamped {
  set: string;
  file: string;
  source: string;
  read_only: string;
  columns: { key: string; heading: string; part: string }[];
  rows: { line: number; card: string | null; cells: string[] }[];
}
interface Answer {
  version: number;
  stamps?: [string, string];
  notices?: string[];
  select?: string[][];
  row?: number;
  column?: string;
  name?: string;
  label?: string;
  job?: number;
}
interface Job {
  is_running: boolean;
  is_cancelled?: boolean;
  progress?: { stage: string; done: number; total: number };
  result?: {
    ok: boolean;
    files: { path: string; kind: string }[];
    sets: { set: string; pieces: number }[];
    diagnostics: Diagnostic[];
    summary: string[];
  };
}
