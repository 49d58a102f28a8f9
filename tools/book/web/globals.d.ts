// The types of what the scripts take from the builder and from libraries.

interface Section {
  address: string;
  chapter: string;
  title: string;
  text: string;
  bold: string[];
  /** Whether it sets one. */
  exercise: boolean;
}

interface Term {
  /** In the page's language, then in the other. */
  names: string[];
  synonyms: string[];
  chapter: string;
  meaning: string;
}

interface SearchIndex {
  sections: Section[];
  terms: Term[];
}

interface Answer {
  /** The best first. */
  sections: Section[];
  /** The folded texts that were looked for. */
  matched: string[];
  /** The glossary's term, where the query is one. */
  term?: Term;
}

/** The scores are text, as C rounded them. */
type Results = Record<"tp" | "fp" | "fn" | "tn", number> &
  Record<"accuracy" | "precision" | "recall" | "f1", string>;

declare const SEARCH_INDEX: SearchIndex;

declare const INTERACTIVE: {
  patients: {
    truth: number[];
    devices: number[][];
    by_counts: Record<string, Results>;
    outcome: string[][];
  };
  bias: {
    start: number;
    steps: (Results & { shift: number; bias: number; line: number[] })[];
  };
};

declare const katex: {
  render(tex: string, into: Element, options: object): void;
};

declare const Prism: {
  languages: Record<string, object>;
  highlightElement(code: Element): void;
};

// Newer than Debian's TypeScript.
interface HTMLElement {
  hidePopover(): void;
}
