/** A real evening's mishaps. The scenarios share one table for each version, since opening pages is slow. */
import { afterAll, afterEach, assert, beforeAll, describe } from "vitest";
import { VERSIONS } from "../../../stand-in/harness.js";
import { absences } from "./absences.js";
import { comingsAndGoings } from "./comings-and-goings.js";
import { cutOffs } from "./cut-offs.js";
import { openEvening } from "./evening.js";
import { faultsAround } from "./faults-around.js";
import { hiddenFighters } from "./hidden.js";
import { looseEnds } from "./loose-ends.js";
import { ordering } from "./ordering.js";
import { secondThoughts } from "./second-thoughts.js";
import { tampering } from "./tampering.js";
import { undoingBlows } from "./undoing-blows.js";
import { undoing } from "./undoing.js";

const SUITES = {
  "dice and order": ordering,
  "comings and goings": comingsAndGoings,
  "second thoughts": secondThoughts,
  "damage, rulings and undo": undoing,
  "undoing blows": undoingBlows,
  "loose ends": looseEnds,
  "vetoes, damaged data and a second tab": faultsAround,
  "hidden fighters": hiddenFighters,
  "tampering and broken data": tampering,
  absences,
  "cut-offs": cutOffs,
};

describe.each(VERSIONS)("v%i", (version) => {
  let evening;
  beforeAll(async () => (evening = await openEvening(version)));
  afterEach(() => assert.deepEqual(evening.table.takeErrors(), []));
  afterAll(() => evening.table.close());

  describe.each(Object.keys(SUITES))("%s", (name) => {
    SUITES[name](() => evening);
  });
});
