// Made from cardgen/studio/answers/play.py, by `python -m tests.studio.page_types`.

interface SeatSetup {
  player: string;
  bot: string;
  name: string;
  deck: string;
}
interface Setup {
  kind: string;
  lang: string;
  variants: string[];
  seats: SeatSetup[];
}
interface Titled {
  name: string;
  title: string;
}
interface SavedMatch {
  id: string;
  time: number;
  setup: Setup;
  moves: number;
  has_changed: boolean;
}
interface TableOffer {
  kind: string;
  players: number[];
  bots: string[];
}
interface Lobby {
  title: string;
  offers: TableOffer[];
  lang: string;
  languages: string[];
  decks: Titled[];
  variants: Titled[];
  chosen_variants: string[];
  cover: Look[];
  saves: SavedMatch[];
  asks_to_run: string;
  problems: Problem[];
}
interface SeatLink {
  seat: number;
  address: string;
  code: string[];
}
interface SeatAbout {
  name: string;
  player: string;
  bot: string;
  is_away: boolean;
}
interface TableAbout {
  id: string;
  kind: string;
  lang: string;
  seat: number | null;
  seats: SeatAbout[];
  curtain: number | null;
  links: SeatLink[];
  is_outdated: boolean;
  can_go_on: boolean;
}
interface Guide {
  pages: Look[];
  parts: Record<string, string[]>;
}
interface RoomNews {
  title: string;
  is_host: boolean;
  lobby?: Lobby;
  table: TableAbout | null;
  notice?: Problem;
  guide?: Guide;
  rules?: Scene;
  free?: FreeView;
}
interface Tally {
  name: string;
  title: string;
  value: number | string;
}
interface ScenePiece {
  number: number;
  look: string;
  counters: Tally[];
  attached: SceneZone[];
  laid_by: number | null;
}
interface BoardPlace {
  board: string;
  places: number[][];
}
interface SceneZone {
  id: string;
  title: string;
  owner: number | null;
  shape: string;
  line: number;
  on_board: BoardPlace | null;
  is_open: boolean;
  count: number;
  back: string;
  pieces: ScenePiece[];
}
interface SceneOption {
  label: string;
  targets: string[];
  leads: string[];
  is_only_a_piece: boolean;
  is_done: boolean;
}
interface Question {
  ticket: string;
  text: string;
  about: string[];
  options: SceneOption[];
  picked: SceneOption[];
  takes_several: boolean;
  needs: number;
  hint: number | null;
  is_hint_coming: boolean;
}
interface SceneMove {
  look: string;
  source: string;
  to: string;
}
interface LogLine {
  text: string;
  looks: string[];
  step: number;
  is_heading: boolean;
}
interface Ending {
  text: string;
  winners: number[];
  scores: (number | null)[];
}
interface Playback {
  length: number;
  is_running: boolean;
  opens_hands: boolean;
}
interface Scene {
  step: number;
  turn: number;
  turn_of: number | null;
  waiting: number[];
  looks: Record<string, Look>;
  zones: SceneZone[];
  counters: Tally[];
  seat_counters: Tally[][];
  question: Question | null;
  undo_ticket: string | null;
  undo_obstacle: string;
  beats: SceneMove[][];
  shaken: string[];
  named: string[];
  log_from: number;
  log: LogLine[];
  ending: Ending | null;
  fault: Problem | null;
  shortages: string[];
  pace: string;
  playback: Playback | null;
}
