// The search: shows the cases that have all the typed words, or the typed moves in a row.
"use strict";
{
  /** @param {string} text */
  const plain = (text) => text.replace(/[’′‘´`]/g, "'").normalize("NFKC").replace(/2'/g, "2");
  /** @param {string} text */
  const wordsOf = (text) =>
    plain(text).toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").split(/[\s,;:()[\]]+/).filter(Boolean);
  /** @param {string} text */
  const movesOf = (text) => ` ${plain(text).replace(/[\s()[\],:]+/g, " ").trim()} `;
  /** @type {(parent: Element, selector: string) => string[]} */
  const textsOf = (parent, selector) => [...parent.querySelectorAll(selector)].map((element) => element.textContent);

  /** "2" does not begin "27", but "sun" begins "Sune", and Chinese has no spaces.
   * @type {(word: string, typed: string) => boolean} */
  const begins = (word, typed) => {
    if (/^\d+$/.test(typed)) return word.replace(/^\D+/, "") === typed;
    return /[^ -~]/.test(typed) ? word.includes(typed) : word.startsWith(typed);
  };

  const sections = [...document.querySelectorAll("section")].map((element) => {
    const group = textsOf(element, "h2");
    const cases = [...element.querySelectorAll("figure")].map((figure) => ({
      figure,
      words: wordsOf([...group, ...textsOf(figure, "h3, .note"), textsOf(figure, "h3")[0].replaceAll(" ", "")].join(" ")),
      moves: textsOf(figure, ".moves").map(movesOf).join("|"),
    }));
    return { element, link: document.querySelector(`nav a[href="#${element.id}"]`), cases };
  });
  const cases = sections.flatMap((section) => section.cases);

  /** @param {string} typed */
  const show = (typed) => {
    const [words, moves] = [wordsOf(typed), movesOf(typed)];
    for (const each of cases) {
      const hasMoves = words.length > 1 && (each.moves.includes(moves) || each.moves.includes(moves.toUpperCase()));
      each.figure.hidden = !hasMoves && !words.every((start) => each.words.some((word) => begins(word, start)));
    }
    for (const section of sections) {
      const isEmpty = section.cases.every((each) => each.figure.hidden);
      section.element.hidden = isEmpty;
      section.link?.toggleAttribute("hidden", isEmpty);
    }
    const found = cases.filter((each) => !each.figure.hidden).length;
    document.querySelector("output")?.replaceChildren(words.length > 0 ? `${found} of ${cases.length}` : "");
  };

  // A trigger in brackets stays on one line.
  for (const moves of document.querySelectorAll(".moves")) {
    const parts = moves.textContent.split(/(\([^()]{1,24}\)[\d']*)/);
    const trigger = (/** @type {string} */ textContent) => Object.assign(document.createElement("span"), { textContent });
    moves.replaceChildren(...parts.map((part, index) => (index % 2 === 1 ? trigger(part) : part)));
  }

  const input = document.querySelector("input");
  input?.addEventListener("input", () => show(input.value));
  document.querySelector("search")?.removeAttribute("hidden");
}
