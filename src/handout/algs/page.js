// Shows the cases that have all the typed words, or the typed moves in a row.
"use strict";
{
  const plain = (text) => text.normalize("NFKC").replace(/[’′‘´`]/g, "'").replace(/2'/g, "2");
  const wordsOf = (text) => plain(text).toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").split(/[\s,;:()[\]]+/).filter(Boolean);
  const movesOf = (text) => ` ${plain(text).replace(/[\s()[\],:]+/g, " ").trim()} `;
  const textsOf = (parent, selector) => [...parent.querySelectorAll(selector)].map((element) => element.textContent);
  const sections = [...document.querySelectorAll("section")].map((element) => ({
    element,
    link: document.querySelector(`nav a[href="#${element.id}"]`),
    cases: [...element.querySelectorAll("figure")].map((figure) => ({
      figure,
      words: wordsOf([...textsOf(element, ":scope > h2"), ...textsOf(figure, "h3, .note")].join(" ")),
      moves: textsOf(figure, ".moves").map(movesOf).join("|"),
    })),
  }));
  const cases = sections.flatMap((section) => section.cases);
  const [search, input, output] = ["search", "input", "output"].map((name) => document.querySelector(name));

  // "2" is not the start of "27", but "sun" is that of "Sune", and Chinese has no spaces.
  const begins = (word, typed) =>
    /^\d+$/.test(typed) ? word.replace(/^\D+/, "") === typed : word.startsWith(typed) || (/[^ -~]/.test(typed) && word.includes(typed));

  const show = () => {
    const [words, moves] = [wordsOf(input.value), movesOf(input.value)];
    const hasMoves = (each) => words.length > 1 && (each.moves.includes(moves) || each.moves.includes(moves.toUpperCase()));
    for (const each of cases) {
      each.figure.hidden = !hasMoves(each) && !words.every((typed) => each.words.some((word) => begins(word, typed)));
    }
    for (const { element, link, cases } of sections) {
      element.hidden = cases.every((each) => each.figure.hidden);
      link?.toggleAttribute("hidden", element.hidden);
    }
    output.value = words.length > 0 ? `${cases.filter((each) => !each.figure.hidden).length} of ${cases.length}` : "";
  };
  input.addEventListener("input", show);
  search.hidden = false;
}
