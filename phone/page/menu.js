import { html, useEffect, useRef, useState } from "./preact.js";

/** @param {{item: MenuItem, make: (item: MenuItem, values: (string | number)[]) => void}} props */
function Form({ item, make }) {
  const [values, setValues] = useState(item.fields.map((field) => String(field.value)));
  /** @param {number} index @param {{currentTarget: HTMLInputElement}} event */
  const typed = (index, event) =>
    setValues(values.map((old, place) => (place === index ? event.currentTarget.value : old)));
  const save = () =>
    make(
      item,
      item.fields.map((field, index) => (typeof field.value === "number" ? Number(values[index]) : values[index])),
    );
  return html`${item.confirmation && html`<p class="text">${item.confirmation}</p>`}
    ${item.fields.map((field, index) => {
      const shared = { value: values[index], onInput: typed.bind(null, index) };
      return html`<label>
        ${field.name}
        ${
          typeof field.value === "number"
            ? html`<input type="number" ...${shared} />`
            : html`<textarea rows="10" maxlength="8000" ...${shared} />`
        }
      </label>`;
    })}
    <div class="buttons">
      <button class="primary" onClick=${save}>
        ${item.confirmation ? "Confirm" : typeof item.fields[0].value === "number" ? "OK" : "Save"}
      </button>
    </div>`;
}

/**
 * Shows the moves that the table has listed, one level at a time.
 * @param {{menu: OpenMenu, act: Act, close: () => void}} props
 */
export function Menu({ menu, act, close }) {
  const lone = menu.items.length === 1 && menu.items[0].fields.length > 0 ? menu.items[0] : null;
  const [path, setPath] = useState(/** @type {string[]} */ ([]));
  const [filling, setFilling] = useState(lone);
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => heading.current?.focus(), [path, filling]);

  /** @param {MenuItem} item @param {(string | number)[]} values */
  const make = async (item, values) => {
    if (await act({ do: "make", menu: menu.name, move: item.move, values })) {
      close();
    }
  };
  const back = () => (filling && !lone ? setFilling(null) : path.length ? setPath(path.slice(0, -1)) : close());
  const within = menu.items.filter((item) => path.every((title, depth) => item.path[depth] === title));
  const rows = within.map((item, index) => {
    const group = item.path[path.length];
    if (group === undefined) {
      return html`<button
        aria-pressed=${item.on || null}
        onClick=${() => (item.fields.length || item.confirmation ? setFilling(item) : make(item, []))}
      >
        ${item.label} <span class="quiet">${item.aside}</span>
      </button>`;
    }
    const first = within.findIndex((other) => other.path[path.length] === group) === index;
    return (
      first &&
      html`<button onClick=${() => setPath([...path, group])}>${group} <span aria-hidden="true">›</span></button>`
    );
  });
  return html`<main class="menu">
    <h2 tabindex="-1" ref=${heading}>${(!lone && filling?.label) || (path.at(-1) ?? menu.title)}</h2>
    ${
      filling
        ? html`<${Form} item=${filling} make=${make} />`
        : html`<div class="list">${rows.length ? rows : html`<p>${menu.none}</p>`}</div>`
    }
    <button class="plain" onClick=${back}>Back</button>
  </main>`;
}
