// These tests check where the phone's map puts tokens and their names.

import assert from "node:assert/strict";
import { test } from "node:test";
import { placed } from "../page/tokens.js";

const room = { left: 0, top: 0, right: 100, bottom: 70 };
const man = (name, x, y) => ({ id: name, name, x, y, ours: true, down: false });
const apart = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));

test("Men who stand apart stay where they are, with their names on the outer side", () => {
  const [west, east] = placed([man("Pike", 30, 30), man("Fane", 70, 30)], "", room, 1);
  assert.ok(apart(west, west.token) < 0.01 && apart(east, east.token) < 0.01);
  assert.deepEqual(
    [...west.lines, ...east.lines].map(({ text, anchor }) => [text, anchor]),
    [
      ["Pike", "end"],
      ["Fane", "start"],
    ],
  );
});

test("Every man of a melee shows, even at the map's edge", () => {
  for (const [x, y] of [
    [50, 35],
    [3, 3],
    [97, 67],
  ]) {
    const melee = Array.from({ length: 24 }, (_, index) => man(`Man ${index}`, x, y));
    const pieces = placed(melee, "Man 17", room, 1);
    assert.equal(pieces.length, melee.length);

    for (const piece of pieces) {
      assert.ok(piece.x > room.left && piece.x < room.right && piece.y > room.top && piece.y < room.bottom);
      assert.equal(pieces.filter((other) => apart(piece, other) < 3.7).length, 1);
    }
  }
});

test("A long name breaks at its hyphen, and turns away from the edge", () => {
  const [{ lines }] = placed([man("Lt Featherstonehaugh-Cholmondeley", 5, 30)], "", room, 1);
  assert.deepEqual(
    lines.map(({ text, anchor }) => [text, anchor]),
    [
      ["Lt Featherstonehaugh-", "start"],
      ["Cholmondeley", "start"],
    ],
  );
});

test("Men on one spot stand in the same order on every phone", () => {
  const names = ["Harker", "Pike", "Dobbs", "Fane"];
  for (const me of names) {
    const pieces = placed(
      names.map((name) => man(name, 30, 30)),
      me,
      room,
      1,
    ).sort((one, other) => one.y - other.y);
    assert.deepEqual(
      pieces.map(({ lines }) => lines[0].text),
      names,
    );
  }
});
