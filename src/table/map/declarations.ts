/** A declaration as the scene has it. The board and the writer both ask here, so a player's own path is never trusted. */
import { groundOn } from "../../data/fight/ground.ts";
import type { Declaration } from "../../rules/actions/index.ts";
import { checkDeclaration } from "../../rules/combat/declare.ts";
import { fighterIn, type Fight } from "../../rules/combat/state.ts";
import { checkOnMap, layOnMap, offMap } from "../../rules/map/lay.ts";
import { surveyFor, type Survey } from "../../rules/map/survey.ts";
import type { Feature } from "../../rules/model/ground.ts";
import type { Id } from "../../rules/model/values.ts";
import { refusal } from "../../rules/refusals.ts";
import type { Table } from "../lookup.ts";
import { sceneOf, terrainAround } from "./scene.ts";

const surveys = new WeakMap<Fight, Map<Id, Survey | undefined>>();

/** Undefined where tokens do not move by themselves. Its searches are kept until the fight or the walls change. */
export function surveyOf({ combat, fight }: Table, id: Id): Survey | undefined {
  const token = combat.combatants.get(id)?.token;
  if (!token || !fight.fighters.some(({ stats }) => stats.place)) return undefined;
  const terrain = terrainAround(token);
  const known = surveys.get(fight) ?? new Map<Id, Survey | undefined>();
  if (known.get(id)?.terrain !== terrain) surveys.set(fight, known.set(id, surveyFor(terrain, fight, id)));
  return known.get(id);
}

export function groundOf({ combat, fight }: Table): Feature[] {
  return fight.options.manoeuvres ? [...groundOn(sceneOf(combat)), ...groundOn(combat)] : [];
}

function isRevision({ fight }: Table, { by }: Declaration): boolean {
  return fighterIn(fight, by).turn.declaration !== null;
}

/** With what the map decides now. A revision keeps what it was given at first. */
export function laidOnMap(table: Table, declaration: Declaration): Declaration {
  if (isRevision(table, declaration)) return declaration;
  const survey = surveyOf(table, declaration.by);
  return survey ? layOnMap(survey, declaration) : offMap(declaration);
}

function withMarkedGround(table: Table, declaration: Declaration): Declaration {
  const { by, ground, shove } = declaration;
  const marked = ({ id, name }: Feature): Feature => {
    const feature = groundOf(table).find((other) => other.id === id);
    if (!feature) throw refusal("noFeature", by, { feature: name });
    return feature;
  };
  return {
    ...declaration,
    ...(ground && { ground: { ...ground, feature: marked(ground.feature) } }),
    ...(shove?.into && { shove: { ...shove, into: marked(shove.into) } }),
  };
}

/** The declaration to enter in the record. It throws if the rules, as `view` shows the fight, or the map forbid it. */
export function legalOnMap(table: Table, view: Fight, given: Declaration): Declaration {
  const isFresh = !isRevision(table, given);
  const declaration = isFresh ? laidOnMap(table, withMarkedGround(table, given)) : given;
  checkDeclaration(view, fighterIn(view, given.by), declaration);
  const survey = isFresh && surveyOf(table, given.by);
  if (survey) checkOnMap(survey, declaration);
  return declaration;
}
