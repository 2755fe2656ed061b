// The state as text, with the values marked that the other run has otherwise.

/** @type {(tag: string, ...children: (Node | string)[]) => HTMLElement} */
function create(tag, ...children) {
  const made = document.createElement(tag);
  for (const child of children) made.append(child);
  return made;
}

/** @type {(state: State, name: string) => string} */
const partOf = (state, name) => state.find((part) => part[0] === name)?.[1] ?? "";

/** @type {(state: State, other: State) => string[]} */
const differingParts = (state, other) =>
  state.filter(([name, text]) => text !== partOf(other, name)).map(([name]) => name);

/** @type {(line: string, other: string) => (Node | string)[]} */
function markedLine(line, other) {
  if (line === other) return [line];
  // A board of letters has no spaces.
  const separator = /^[^ ]*$/.test(line + other) && line.length === other.length ? "" : " ";
  const others = other.split(separator);
  return line.split(separator).flatMap((value, i) =>
    [i ? separator : "", value && value !== others[i] ? create("mark", value) : value]);
}

/** @type {(text: string, other: string) => (Node | string)[]} */
function markedText(text, other) {
  const [lines, others] = [text.split("\n"), other.split("\n")];
  // One item more would shift all that follow, so such lists are compared as sets.
  const known = lines.length === others.length ? null : new Set(others);
  return lines.flatMap((line, i) =>
    [i ? "\n" : "", ...markedLine(line, known ? (known.has(line) ? line : "") : others[i])]);
}

/** @type {(state: State, other: State) => (Node | string)[]} */
const markedState = (state, other) =>
  state.flatMap(([name, text]) => [`${name}:`, ...markedText(text, partOf(other, name)), "\n"]);
