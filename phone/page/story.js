import { html, useState } from "./preact.js";

/** @param {{handout: Handout}} props */
function Handout({ handout }) {
  return html`<p class="caption">${handout.alone ? "From the GM, for you alone" : "From the GM"}</p>
    ${
      handout.picture
        ? html`<img src=${handout.picture} alt="A picture from the GM" />`
        : html`<p class="text passage">${handout.text}</p>`
    }`;
}

/**
 * Shows the GM's latest handout until it is put away. One for everybody also goes when `play` changes.
 * A phone that is seated in the middle of a fight does not show it.
 * @param {{shown: Handout[], play: string, fighting: boolean}} props
 */
export function Shown({ shown, play, fighting }) {
  const [latest] = shown;
  const [putAway, setPutAway] = useState(fighting && latest && !latest.alone ? latest.id : "");
  const [came, setCame] = useState({ id: "", play });
  if (latest && latest.id !== came.id) {
    setCame({ id: latest.id, play });
  } else if (latest && !latest.alone && play !== came.play && putAway !== latest.id) {
    setPutAway(latest.id);
  }
  return html`<div aria-live="polite">
    ${
      latest &&
      latest.id !== putAway &&
      html`<section class="card handout">
        <${Handout} handout=${latest} />
        <button class="plain" onClick=${() => setPutAway(latest.id)}>Put it away</button>
      </section>`
    }
  </div>`;
}

/** @param {{block: Block}} props */
function Block({ block }) {
  return block.picture
    ? html`<img src=${block.picture} alt="A picture in the note" />`
    : html`<p class=${block.indented && !block.marker ? "text passage" : "text"}>
        ${block.marker && `${block.marker} `}
        ${block.spans?.map((span) => html`<span class=${`${span.strong ? "strong" : ""} ${span.italic ? "italic" : ""}`}>${span.text}</span>`)}
      </p>`;
}

/** @param {{story: NoteTitle[], shown: Handout[], act: Act}} props */
export function Story({ story, shown, act }) {
  const [reading, setReading] = useState(/** @type {(NoteTitle & {blocks: Block[]}) | null} */ (null));
  /** @param {NoteTitle} note */
  const read = async (note) => {
    const blocks = await act({ do: "read", note: note.id });
    setReading(blocks && { ...note, blocks });
  };
  const open = story.find((note) => note.id === reading?.id);
  if (reading && open) {
    // A changed note waits for a tap, so that nobody watches the GM type.
    return html`<main>
      <h2>${reading.title}</h2>
      ${open.edition !== reading.edition && html`<button onClick=${() => read(open)}>This has changed. Read it again</button>`}
      ${reading.blocks.map((block) => html`<${Block} block=${block} />`)}
      <button class="plain" onClick=${() => setReading(null)}>Back</button>
    </main>`;
  }
  return html`<main>
    <h2>The story so far</h2>
    <div class="list">
      ${story.map((note) => html`<button onClick=${() => read(note)}>${note.title} <span class="quiet">${note.kind}</span></button>`)}
      ${story.length === 0 && html`<p>Missions and recaps will appear here.</p>`}
    </div>
    ${shown.map((handout) => html`<section class="card handout"><${Handout} handout=${handout} /></section>`)}
  </main>`;
}
