// Made from cardgen/studio/answers/rules.py, by `python -m tests.studio.page_types`.

interface StepKey {
  name: string;
  holds: string;
  clause: string;
  is_needed: boolean;
  words: string[];
  is_for_each: boolean;
}
interface StepOffer {
  name: string;
  keys: StepKey[];
  in_setup: string[];
}
interface Term {
  source: string;
  words: string;
  holds: string;
  group: string;
  needs: string;
  fits_setup: boolean;
}
interface ExpressionInWords {
  value: string;
  condition: string;
}
interface RulesOffer {
  kinds: StepOffer[];
  terms: Term[];
  words: Record<string, ExpressionInWords>;
  verbs: Record<string, StepKey[]>;
  sentences: Record<string, string[]>;
}
