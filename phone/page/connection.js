// The page talks to the GM's computer through this file alone.

/** A request that the table has answered with no. */
export class Refusal extends Error {
  /** @param {string} reason @param {number} status */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {string} path @param {object} body @returns {Promise<any>} */
async function send(path, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), 5000);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: giveUp.signal,
    });
    const answer = await response.json();
    if (!response.ok) {
      throw new Refusal(answer.error, response.status);
    }
    return answer;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Posts until the table answers. Every try has the same id, so the table acts on it only once.
 * @param {object} body
 */
export async function post(body) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  for (;;) {
    try {
      return await send("/act", { ...body, id });
    } catch (trouble) {
      if (trouble instanceof Refusal) {
        throw trouble;
      }
      await pause(1000);
    }
  }
}

/**
 * Keeps one stream open for as long as the page is in sight.
 * @param {(parts: Partial<View>) => void} onView
 * @param {(state: Link) => void} onLink
 */
export function connect(onView, onLink) {
  const silence = 25000;
  /** @type {EventSource | undefined} */
  let stream;
  let timer = 0;
  let attempt = 0;

  /** @param {number} delay */
  const reopenIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(open, delay);
  };
  const close = () => {
    attempt += 1;
    clearTimeout(timer);
    stream?.close();
  };
  /** @param {unknown} trouble */
  const lost = (trouble) => {
    close();
    const barred = trouble instanceof Refusal && trouble.status === 403;
    onLink({ up: false, barred: barred ? trouble.message : "" });
    if (!barred) {
      reopenIn(1000);
    }
  };

  async function open() {
    close();
    const mine = attempt;
    if (document.hidden) {
      return;
    }
    try {
      await send("/join", { key: location.hash.slice(1) });
    } catch (trouble) {
      return mine === attempt ? lost(trouble) : undefined;
    }
    if (mine !== attempt) {
      return;
    }
    reopenIn(silence);
    stream = new EventSource("/events");
    stream.addEventListener("error", lost);
    stream.addEventListener("beat", () => reopenIn(silence));
    stream.addEventListener("view", (event) => {
      reopenIn(silence);
      onLink({ up: true, barred: "" });
      onView(JSON.parse(event.data));
    });
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("hashchange", open);
  addEventListener("online", open);
  addEventListener("offline", lost);
  open();
}
