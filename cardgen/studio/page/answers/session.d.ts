// Made from cardgen/studio/answers/session.py, by `python -m tests.studio.page_types`.

interface TableReading {
  sheet: string;
  encoding: string;
  header_row: string;
  totals_row: string;
  copies: string;
  name: string;
  ignore: string[];
  blank: string[];
}
interface SetAbout {
  name: string;
  title: string;
  source: string;
  total: number | null;
  pieces: number;
  reading: TableReading;
}
interface GameEntry {
  id: string;
  title: string;
  path: string;
}
interface LoadedGame {
  title: string;
  lang: string;
  languages: string[];
  sets: SetAbout[];
  rules: string;
  has_own_rules: boolean;
  profiles: string[];
  variants: string[];
  printing: Record<string, string[]>;
}
interface GameAbout {
  id: string;
  name: string;
  version: number;
  is_bundled: boolean;
  loaded: LoadedGame | null;
  successor: GameEntry | null;
  undo: string | null;
  redo: string | null;
  replaced: string[];
  rescues: string[];
}
interface Session {
  is_studio: boolean;
  games: GameEntry[];
  resume: Record<string, string>;
  game: GameAbout | null;
}
interface JobProgress {
  stage: string;
  done: number;
  total: number;
}
interface JobSummary {
  id: string;
  game: string;
  command: string;
  state: string;
  progress: JobProgress | null;
  version: number | null;
}
interface News {
  run: string;
  folder: number;
  versions: Record<string, number>;
  jobs: JobSummary[];
}
interface JobFile {
  path: string;
  kind: string;
  address: string;
}
interface JobResult {
  choices: Record<string, string>;
  files: JobFile[];
  pieces: number;
  summary: Advice[];
  faults: Fault[];
  counts: Record<string, number>;
  can_be_recorded: boolean;
  findings: Findings | null;
}
