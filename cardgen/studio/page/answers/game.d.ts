// Made from cardgen/studio/answers/game.py, by `python -m tests.studio.page_types`.

interface SettingForm {
  name: string;
  kind: string;
  description: string;
  default: string;
  is_required: boolean;
  choices: string[];
  fields: SettingForm[];
  item: SettingForm | null;
  short: string;
  may_be_file: boolean;
  refers: string[];
  keys_refer: string[];
}
interface NamedThing {
  name: string;
  title: string;
}
interface CardName {
  key: string;
  id: string;
  called: string;
  title: string;
}
interface SetColumn {
  key: string;
  heading: string;
  expression: string;
  is_number: boolean;
  values: string[];
}
interface SetOverview {
  name: string;
  title: string;
  kind: string;
  file: string;
  is_workbook: boolean;
  other_sheets: string[];
  picture: string;
  size: number[];
  outline: string;
  pieces: number;
  cards: CardName[];
  columns: SetColumn[];
}
interface GameSettings {
  version: number;
  values: Record<string, Plain>;
  names: Record<string, NamedThing[]>;
  colours: Record<string, string>;
  sets: SetOverview[];
  decks: Record<string, Record<string, number>>;
}
