// This finds room on the phone's map for each token and its name. A `unit` is a hundredth of the map's width.

/** The steps that a token may take from its place, in units, best first. A file from north to south is preferred. */
const steps = [0, 4, -4, 8, -8].flatMap((east) =>
  Array.from({ length: 81 }, (_, step) => [east, (step % 2 ? 1 : -1) * Math.ceil(step / 2)]),
);

/** @param {Box} one @param {Box} other */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** @param {Box} box @param {Box} room */
const within = (box, room) =>
  box.left >= room.left && box.right <= room.right && box.top >= room.top && box.bottom <= room.bottom;

/** @param {number} x @param {number} y @param {number} width @param {number} height @returns {Box} */
const boxAbout = (x, y, width, height) => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});

/**
 * Returns the name's lines in the first free place beside, below or above the token, or none if there is no room.
 * @param {Piece} piece @param {number} outward @param {Box[]} taken @param {Box[]} others
 * @param {Box} room @param {number} unit
 */
function named({ token, x, y }, outward, taken, others, room, unit) {
  const texts = (token.name.match(/\S.{0,19}(?:$|[ -])|\S{1,20}/gu) ?? []).map((text) => text.trim());
  const width = Math.max(0, ...texts.map((text) => text.length)) * 1.95 * unit;
  const pitch = 3.6 * unit;
  const height = texts.length * pitch;
  const tall = (texts.length - 1) / 2;
  for (const [side, down] of [
    [outward, 0],
    [outward, -tall],
    [outward, tall],
    [-outward, 0],
    [0, tall + 1.2],
    [0, -tall - 1.2],
    [-outward, tall + 1.1],
    [-outward, -tall - 1.1],
  ]) {
    const box = boxAbout(x + side * (width / 2 + 2.8 * unit), y + down * pitch, width, height);
    if (within(box, room) && ![...taken, ...others].some((other) => overlap(box, other))) {
      taken.push(box);
      const anchor = side > 0 ? "start" : side < 0 ? "end" : "middle";
      return texts.map((text, index) => ({
        text,
        anchor,
        x: x + side * 2.8 * unit,
        y: box.top + (index + 0.8) * pitch,
      }));
    }
  }
  return [];
}

/**
 * Draws up men who stand on one spot in a file, in the order of the GM's map.
 * @param {Token[]} tokens @param {Token} token @param {number} unit
 */
function southInFile(tokens, token, unit) {
  const file = tokens.filter((other) => other.x === token.x && other.y === token.y);
  const depth = Math.min(file.length, 7);
  return token.y + ((file.indexOf(token) % depth) - (depth - 1) / 2) * 4 * unit;
}

/**
 * Moves each token until it covers no other. The player's own man is placed first.
 * @param {Token[]} tokens @param {string} me @param {Box} room @param {number} unit
 */
export function placed(tokens, me, room, unit) {
  /** @type {Box[]} */
  const taken = [];
  const side = 3.8 * unit;
  const pieces = [...tokens]
    .sort((one, other) => Number(other.id === me) - Number(one.id === me))
    .map((token) => {
      const y = southInFile(tokens, token, unit);
      const places = steps.map(([east, south]) => boxAbout(token.x + east * unit, y + south * unit, side, side));
      const box =
        places.find((each) => within(each, room) && !taken.some((other) => overlap(each, other))) ?? places[0];
      taken.push(box);
      return /** @type {Piece} */ ({ token, x: box.left + side / 2, y: box.top + side / 2, lines: [] });
    });
  const middle = (room.left + room.right) / 2;
  return pieces.map((piece) => {
    // A name keeps well clear of other men, so that it is not read as theirs.
    const others = pieces.filter((each) => each !== piece).map(({ x, y }) => boxAbout(x, y, 3 * side, side));
    return { ...piece, lines: named(piece, piece.x < middle ? -1 : 1, taken, others, room, unit) };
  });
}
