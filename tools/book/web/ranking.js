// Finds and ranks the sections that answer a query.
// Thai has no spaces between words, so nothing is split into words: a query matches any part of one.
/* exported fold, makeSearch */
"use strict";

/**
 * Makes the ways of typing one text equal: ำ and ํ + า (with the tone mark anywhere among them),
 * แ and เ + เ, ๑ and 1, capitals, and the kinds of dash and apostrophe.
 * @param {string} text
 */
function fold(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\u00ad\u200b\u2060]/g, "")
    .replace(/\u0e4d(\u0e32?)([\u0e48-\u0e4b])/g, "$2\u0e4d$1")
    .replace(/เเ/g, "แ")
    .replace(/[๐-๙]/g, (digit) => String(digit.charCodeAt(0) - "๐".charCodeAt(0)))
    .replace(/[-–−]/g, " ")
    .replace(/’/g, "'");
}

/**
 * @param {SearchIndex} index
 * @returns {(query: string) => Answer}
 */
function makeSearch(index) {
  const WEIGHT = { title: 10, bold: 6, text: 8, homeChapter: 18 };
  const SHARE = { rivalSynonym: 0.4, partOfTerm: 0.6, exercise: 0.8 };
  const SHORTEST_PART = 4;

  const sections = index.sections.map((section) => ({
    section,
    title: fold(section.title),
    text: fold(section.text),
    bold: section.bold.map(fold),
  }));
  const terms = index.terms.map((term) => ({
    term,
    names: term.names.map(fold),
    spellings: [...term.names, ...term.synonyms].map(fold),
  }));

  /** @typedef {{ text: string, weight: number, term?: Term }} Reading */

  /**
   * What the reader may mean by some text: itself, and the glossary's terms that go by it.
   * @param {string} text
   * @returns {Reading[]}
   */
  const readingsOf = (text) => {
    const named = terms.filter(({ names }) => names.includes(text));
    const exact = terms.filter(({ spellings }) => spellings.includes(text));
    const isPart = exact.length === 0 && text.length >= SHORTEST_PART;
    const meant = isPart
      ? terms.filter(({ spellings }) => spellings.some((each) => each.includes(text)))
      : exact;
    /** @type {Reading[]} */
    const readings = [{ text, weight: 1 }];
    for (const entry of meant) {
      // ความแม่นยำ is this book's accuracy, and only other books' precision.
      const isRival = named.length > 0 && !named.includes(entry);
      const weight = isPart ? SHARE.partOfTerm : isRival ? SHARE.rivalSynonym : 1;
      readings.push({ text: entry.names[0], weight, term: entry.term });
    }
    return readings;
  };

  /**
   * A short Latin query, such as TP, counts only at the start of a word: not in "output".
   * @param {string} text
   * @param {string} part
   */
  const occurrences = (text, part) => {
    const needsStart = part.length < SHORTEST_PART && /^[a-z]/.test(part);
    let count = 0;
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) {
      if (!needsStart || !/[a-z]/.test(text.charAt(at - 1))) count++;
    }
    return count;
  };

  /**
   * @param {typeof sections[0]} entry
   * @param {Reading} reading
   */
  const scoreOf = ({ section, title, text, bold }, reading) => {
    // A title counts for more the more of it the query is; repeats count less and less.
    const inTitle = occurrences(title, reading.text) ? 1 + reading.text.length / title.length : 0;
    const repeats = occurrences(text, reading.text);
    const found =
      WEIGHT.title * inTitle +
      WEIGHT.bold * Number(bold.includes(reading.text)) +
      (WEIGHT.text * repeats) / (repeats + 3);
    const isHome = found > 0 && reading.term && reading.term.chapter === section.chapter;
    // The section that teaches an idea comes before the one that sets its exercise.
    const share = section.exercise ? SHARE.exercise : 1;
    return share * reading.weight * (found + (isHome ? WEIGHT.homeChapter : 0));
  };

  /**
   * The sections that hold every one of the parts.
   * @param {string[]} parts
   * @returns {Answer}
   */
  const answerTo = (parts) => {
    const readings = parts.map(readingsOf);
    const scored = sections.map((entry) => {
      const scores = readings.map((each) => Math.max(...each.map((r) => scoreOf(entry, r))));
      const score = scores.includes(0) ? 0 : scores.reduce((sum, each) => sum + each, 0);
      return { section: entry.section, score };
    });
    const exact = readings.flat().find(({ term, weight }) => term && weight === 1);
    return {
      sections: scored
        .filter(({ score }) => score > 0)
        .sort((a, b) => b.score - a.score)
        .map(({ section }) => section),
      matched: readings.flat().map(({ text }) => text),
      term: exact && parts.length === 1 ? exact.term : undefined,
    };
  };

  /**
   * The longest term within a question such as ความเที่ยงคืออะไร.
   * @param {string} question
   */
  const termWithin = (question) =>
    terms
      .flatMap(({ spellings }) => spellings)
      .filter((each) => each.length >= SHORTEST_PART && question.includes(each))
      .sort((a, b) => b.length - a.length)
      .slice(0, 1);

  return (query) => {
    const words = fold(query).split(/\s+/).filter(Boolean);
    const phrase = words.join(" ");
    let answer = answerTo([]);
    for (const parts of phrase ? [[phrase], words, termWithin(phrase)] : []) {
      if (answer.sections.length === 0) answer = answerTo(parts);
    }
    return answer;
  };
}
