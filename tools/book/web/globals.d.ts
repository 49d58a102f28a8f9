// The types of what the scripts take from the builder and from libraries.

interface Section {
  address: string;
  chapter: string;
  title: string;
  text: string;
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

declare const SEARCH_INDEX: SearchIndex;

declare const INTERACTIVE: {
  patients: {
    truth: number[];
    devices: number[][];
    by_counts: Record<string, Record<string, number>>;
    outcome: string[][];
  };
  bias: {
    start: number;
    steps: {
      shift: number;
      bias: number;
      line: number[];
      counts: Record<string, number>;
      scores: Record<string, number>;
    }[];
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
