import { html, useEffect, useState } from "./preact.js";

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
 * @param {{shown: Handout[], play: string}} props
 */
export function Shown({ shown, play }) {
  const [putAway, setPutAway] = useState("");
  const [latest] = shown;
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

/**
 * Shows a note, and reads it again whenever it changes.
 * @param {{note: NoteTitle, act: Act, close: () => void}} props
 */
function Reading({ note, act, close }) {
  const [blocks, setBlocks] = useState(/** @type {Block[]} */ ([]));
  useEffect(() => {
    act({ do: "read", note: note.id }).then((read) => setBlocks(read ?? []));
  }, [note.id, note.edition]);
  return html`<main>
    <h2>${note.title}</h2>
    ${blocks.map((block) => html`<${Block} block=${block} />`)}
    <button class="plain" onClick=${close}>Back</button>
  </main>`;
}

/** @param {{story: NoteTitle[], shown: Handout[], act: Act}} props */
export function Story({ story, shown, act }) {
  const [openId, setOpenId] = useState("");
  const open = story.find((note) => note.id === openId);
  if (open) {
    return html`<${Reading} note=${open} act=${act} close=${() => setOpenId("")} />`;
  }
  return html`<main>
    <h2>The story so far</h2>
    <div class="list">
      ${story.map((note) => html`<button onClick=${() => setOpenId(note.id)}>${note.title} <span class="quiet">${note.kind}</span></button>`)}
      ${story.length === 0 && html`<p>Missions and recaps will appear here.</p>`}
    </div>
    ${shown.map((handout) => html`<section class="card handout"><${Handout} handout=${handout} /></section>`)}
  </main>`;
}
