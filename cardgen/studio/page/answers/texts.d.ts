// Made from cardgen/studio/answers/texts.py, by `python -m tests.studio.page_types`.

interface RulebookText {
  version: number;
  lang: string;
  file: string;
  text: string;
  is_own: boolean;
  original: string | null;
}
interface TextToTranslate {
  key: string;
  group: string;
  label: string;
  source: string;
  translation: string;
  state: string;
  remark: string;
}
interface LanguageProgress {
  lang: string;
  total: number;
  to_do: number;
  lacks_rulebook: boolean;
}
interface Translations {
  version: number;
  source: string;
  lang: string;
  languages: LanguageProgress[];
  texts: TextToTranslate[];
}
interface EffectValue {
  name: string;
  is_optional: boolean;
  choices: string[][];
}
interface VerbOffer {
  name: string;
  takes: EffectValue[];
}
interface EffectsCell {
  effects: Record<string, string>[];
  text: string;
  sentence: string;
  problem: string;
  verbs: VerbOffer[];
  modifiers: EffectValue[];
}
