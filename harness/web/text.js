// What ICU tells the harness on Linux.
const NO_COLUMN = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/u;
const TWO_COLUMNS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{EPres}]/u;

/**
 * How many columns of a terminal the text takes.
 * @param {string} text
 */
export function width(text) {
  let columns = 0;
  for (const character of text) {
    if (!NO_COLUMN.test(character)) {
      columns += TWO_COLUMNS.test(character) ? 2 : 1;
    }
  }
  return columns;
}
