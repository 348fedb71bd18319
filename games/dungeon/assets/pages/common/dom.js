// Builds elements. Strings become text nodes, and no page parses HTML, so users' text stays text.

/** @typedef {Node | string | null | undefined | false} Child */

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, ...children);
  Object.assign(element, properties);
  return element;
}

/** @param {string} className @param {Child[]} children @returns {HTMLDivElement} */
export const box = (className, ...children) => h("div", { className }, ...children);

/** @param {Child[]} children */
export const row = (...children) => box("row", ...children);

/** @param {Child[]} children */
export const hint = (...children) => h("p", { className: "hint" }, ...children);

/** @param {string} href @param {Child[]} children */
export const link = (href, ...children) => h("a", { href }, ...children);

/** @param {string} label @param {() => unknown} act @param {Partial<HTMLButtonElement>} more */
export const button = (label, act, more = {}) =>
  h("button", { type: "button", onclick: () => act(), ...more }, label);

/** @param {string} label @param {boolean} isOn @param {() => unknown} act @param {string} [title] */
export const toggle = (label, isOn, act, title = "") =>
  button(label, act, { ariaPressed: String(isOn), title });

/** @param {string} label @param {Node} control */
export const field = (label, control) =>
  h("label", { className: "field" }, h("span", {}, label), control);

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} change */
export function checkField(label, checked, change) {
  const input = h("input", { type: "checkbox", checked });
  input.onchange = () => change(input.checked);
  return h("label", { className: "check" }, input, label);
}

/**
 * It reports a finished value only, so that an input method is never interrupted.
 * @param {string} label @param {string} value @param {number} maxLength @param {(value: string) => unknown} change
 */
export function textField(label, value, maxLength, change) {
  const input =
    maxLength > 100
      ? h("textarea", { value, maxLength, rows: 3 })
      : h("input", { value, maxLength });
  input.onchange = () => change(input.value);
  return field(label, input);
}

/**
 * @param {string} label @param {number} value
 * @param {{low: number, high: number, fractions?: boolean}} range
 * @param {(value: number) => unknown} change
 */
export function numberField(label, value, { low, high, fractions }, change) {
  const input = h("input", {
    type: "number",
    value: String(value),
    min: String(low),
    max: String(high),
    step: fractions ? "any" : "1",
  });
  input.onchange = () => {
    const typed = Number.isNaN(input.valueAsNumber) ? value : input.valueAsNumber;
    input.valueAsNumber = Math.min(Math.max(fractions ? typed : Math.round(typed), low), high);
    return change(input.valueAsNumber);
  };
  return field(label, input);
}

/** @param {string} label @param {string | number} value @param {(string | number)[][]} choices Each is a value and its label. @param {(value: string) => unknown} change */
export function choiceField(label, value, choices, change) {
  const options = choices.map(([key, text]) => h("option", { value: String(key) }, String(text)));
  const select = h("select", { ariaLabel: label, value: String(value) }, ...options);
  select.onchange = () => change(select.value);
  return field(label, select);
}

/** @param {string} label Of its button. @param {() => unknown} submit @param {Child[]} children */
export function form(label, submit, ...children) {
  const send = h("button", { className: "primary" }, label);
  const element = h("form", {}, ...children, send);
  element.onsubmit = async (event) => {
    event.preventDefault();
    send.disabled = true;
    try {
      await submit();
    } finally {
      send.disabled = false;
    }
  };
  return element;
}

/** @param {string} label @param {string} accept @param {(files: File[]) => unknown} take */
export function fileButton(label, accept, take) {
  const input = h("input", { type: "file", accept, multiple: true, hidden: true });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    return take(files);
  };
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
