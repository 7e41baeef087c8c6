import { expect, test } from "vitest";
import { gapBetween, isInSight, metresBetween } from "../../src/rules/map/measure.ts";
import { isShutIn, placeGroup, wrongDistance } from "../../src/rules/map/placing.ts";
import { Terrain } from "../../src/rules/map/terrain.ts";

const at = (column, row, side = 1) => ({ x: 200 + column * 100, y: 200 + row * 100, width: side, height: side });
const wall = (...squares) => {
  const [from, to] = [at(squares[0], squares[1]), at(squares[2], squares[3])];
  return { from, to, stopsMoves: true, sight: "blocked" };
};
/** 30 by 20 squares of 2 m, inside a padding of two. */
const map = (...walls) =>
  new Terrain({ bounds: { x: 200, y: 200, width: 3000, height: 2000 }, size: 100, metres: 2, walls });
const sizes = (...sides) => sides.map((side) => ({ width: side, height: side }));
const party = [at(2, 10), at(3, 10)];
const place = (terrain, metres, wanted) => placeGroup(terrain, { from: party, taken: party, metres, sizes: wanted });

test("a group stands together at the distance from the nearest of the party, and nobody overlaps", () => {
  const terrain = map();
  const places = place(terrain, 20, sizes(2, 1, 1, 1));
  expect(places.map((foe) => metresBetween(terrain, party[1], foe))).toEqual([20, 20, 20, 20]);
  const gaps = places.flatMap((a, index) => places.slice(index + 1).map((b) => gapBetween(terrain, a, b)));
  expect([Math.min(...gaps), Math.max(...gaps) < 5]).toEqual([0, true]);
});

test.each([
  [2, 2, 2, 2],
  [2, 2, 2, 1, 1],
  [3, 3, 3, 2, 2, 1, 1, 1],
])("none of a crowd of large tokens stands nearer than the distance", (...sides) => {
  const terrain = map();
  const places = place(terrain, 10, sizes(...sides));
  expect(Math.min(...places.map((foe) => metresBetween(terrain, party[1], foe)))).toBe(10);
});

test("a distance that the scene is too small for puts them at its far edge, inside it", () => {
  const places = place(map(), 500, sizes(3, 1));
  expect(places.map(({ x, width }) => x + width * 100)).toEqual([3200, 3200]);
});

test("nobody is put behind a wall, or astride one", () => {
  const places = place(map(wall(8, 0, 8, 20)), 40, sizes(2, 2, 1, 1, 1));
  expect(Math.max(...places.map(({ x, width }) => x + width * 100))).toBeLessThanOrEqual(at(8, 0).x);
});

test("foes stand in sight at the straight distance, and not just behind a wall that is a walk away", () => {
  const terrain = map(wall(4, 7, 4, 14));
  const places = place(terrain, 12, sizes(1, 1, 1));
  const nearest = (foe) => Math.min(...party.map((one) => metresBetween(terrain, one, foe)));
  expect(places.map(nearest)).toEqual([12, 12, 12]);
  expect(places.filter((foe) => !party.some((one) => isInSight(terrain, one, foe)))).toEqual([]);
});

test("nobody stands on a square that a wall runs through, if there is another", () => {
  const places = place(map(wall(9.8, 0, 9.8, 20)), 12, sizes(1, 1, 1, 1));
  expect(places.filter(({ x }) => x === at(9, 0).x)).toEqual([]);
});

test("newcomers keep 12 m from a token that they are to avoid", () => {
  const [terrain, lurker] = [map(), at(16, 10)];
  const placing = { from: [at(15, 10)], metres: 4, taken: [lurker], avoid: [lurker], sizes: sizes(1, 1, 1, 1) };
  const distances = placeGroup(terrain, placing).map((one) => metresBetween(terrain, one, lurker));
  expect(Math.min(...distances)).toBeGreaterThanOrEqual(12);
});

test("a closet holds as many as it has squares, and then there is no room", () => {
  const closet = map(wall(2, 9, 4, 9), wall(4, 9, 4, 11), wall(4, 11, 2, 11), wall(2, 11, 2, 9));
  expect(place(closet, 10, sizes(1, 1))).toEqual(expect.arrayContaining([at(2, 9), at(3, 9)]));
  expect([place(closet, 10, sizes(1, 1, 1)), place(closet, 10, sizes(2))]).toEqual([null, null]);
});

test("a group that the scene cannot hold at its distance is found out", () => {
  const off = (metres) => wrongDistance(map(), party, metres, place(map(), metres, sizes(6, 1)));
  expect([0, 20, 50, 60].map(off)).toEqual([undefined, undefined, undefined, 42]);
});

test("a large token is shut in by a doorway narrower than itself", () => {
  const terrain = map(wall(6, 0, 6, 9), wall(6, 11, 6, 20));
  const isStuck = (side) => isShutIn(terrain, party, place(terrain, 20, sizes(side))[0]);
  expect([1, 2, 3].map(isStuck)).toEqual([false, false, true]);
});

test("a small foe that is listed first leaves a large one the only space that holds it", () => {
  const room = map(wall(0, 0, 6, 0), wall(6, 0, 6, 4), wall(6, 4, 0, 4), wall(0, 4, 0, 0));
  const from = [at(0, 0), at(0, 1)];
  const places = placeGroup(room, { from, taken: from, metres: 4, sizes: sizes(1, 1, 1, 1, 4) });
  expect(places?.map(({ width }) => width)).toEqual([1, 1, 1, 1, 4]);
});
