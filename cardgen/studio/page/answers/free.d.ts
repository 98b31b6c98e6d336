// Made from cardgen/studio/answers/free.py, by `python -m tests.studio.page_types`.

interface FreeStack {
  id: string;
  x: number;
  y: number;
  turn: number;
  layer: number;
  stirs: number;
  count: number;
  is_up: boolean;
  look: Look;
  under: Look | null;
}
interface FreeCard {
  handle: string;
  look: Look;
  back: Look;
}
interface FreeMark {
  kind: string;
  x: number;
  y: number;
  size: number[];
  title: string;
  seat: number | null;
  is_up: boolean;
}
interface FreeCounter {
  id: string;
  title: string;
  seat: number | null;
  value: number;
}
interface FreeEvent {
  what: string;
  seat: number | null;
  count: number;
  are_cards: boolean;
  names: string[];
  title: string;
  other: number | null;
  source: string;
  targets: string[];
}
interface FreeCarry {
  seat: number | null;
  stacks: string[];
  is_top_only: boolean;
  dx: number;
  dy: number;
}
interface FreeSearch {
  stack: string;
  is_sorted: boolean;
  cards: FreeCard[];
}
interface FreeView {
  is_whole: boolean;
  revision: number;
  answered: string;
  can_undo: boolean;
  stacks: FreeStack[];
  gone: string[];
  events: FreeEvent[];
  carries: FreeCarry[];
  marks?: FreeMark[];
  counters?: FreeCounter[];
  hand?: FreeCard[];
  hand_sizes?: number[];
  search?: FreeSearch | null;
}
