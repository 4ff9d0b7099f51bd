// Small steps on the page. Whatever users wrote goes in as text.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function onClick(id: string, act: () => void): void {
  byId(id).addEventListener("click", act);
}

/** A screen reader would say the same words again if they were set again. */
export function say(id: string, text: string): void {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/** The engine's messages begin small, as they do in a terminal. */
export function asSentence(message: string): string {
  return /^[a-z]+ /.test(message) ? message.charAt(0).toUpperCase() + message.slice(1) : message;
}

/** An address may give a value that a menu does not list, and it is kept. */
export function choose(menu: HTMLSelectElement, value: string): void {
  const listed = [...menu.options].find((option) => option.value.toLowerCase() === value.toLowerCase());
  if (!listed) menu.add(new Option(value.slice(0, 40), value));
  menu.value = listed?.value ?? value;
}

/** Calls `act` once no call has come for so many milliseconds. */
export function debounced(milliseconds: number, act: () => void): () => void {
  let timer: number | undefined;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(act, milliseconds);
  };
}
