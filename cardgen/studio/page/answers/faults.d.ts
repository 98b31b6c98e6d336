// Made from cardgen/studio/answers/faults.py, by `python -m tests.studio.page_types`.

interface RemedyOffer {
  kind: string;
  name: string;
  value: string;
  in_a_terminal: string;
}
interface Advice {
  hint: string;
  remedies: RemedyOffer[];
}
interface Problem {
  hint: string;
  remedies: RemedyOffer[];
  code: string;
  message: string;
  place: string;
}
interface FaultPlace {
  set?: string;
  card?: string;
  side?: string;
  element?: string[];
  column?: string;
  tab?: string;
}
interface Fault {
  hint: string;
  remedies: RemedyOffer[];
  code: string;
  message: string;
  place: string;
  set?: string;
  card?: string;
  side?: string;
  element?: string[];
  column?: string;
  tab?: string;
  severity: string;
  stops_build: boolean;
  languages: string[];
}
