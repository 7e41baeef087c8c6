/**
 * Has the type checker confirm that Foundry has each member which `base.ts` and `redraw/mixin.ts` declare by hand.
 * Nothing imports this file. A test checks that no member is missing from it.
 */
type App = foundry.applications.api.ApplicationV2;
type AppClass = typeof foundry.applications.api.ApplicationV2;
type Mixin = foundry.applications.api.HandlebarsApplicationMixin.AnyMixed;
type MixinClass = foundry.applications.api.HandlebarsApplicationMixin.AnyMixedConstructor;
type Sheet = foundry.applications.api.DocumentSheetV2<Actor.Implementation>;
type ActorSheet = foundry.applications.sheets.ActorSheetV2;
type ItemSheet = foundry.applications.sheets.ItemSheetV2;

export type Members = [
  AppClass["DEFAULT_OPTIONS"],
  AppClass["TABS"],
  App["id"],
  App["element"],
  App["rendered"],
  App["minimized"],
  App["position"],
  App["tabGroups"],
  App["title"],
  App["render"],
  App["close"],
  App["bringToFront"],
  App["minimize"],
  App["setPosition"],
  App["changeTab"],
  App["_initializeApplicationOptions"],
  App["_configureRenderOptions"],
  App["_prepareContext"],
  App["_prepareTabs"],
  App["_attachFrameListeners"],
  App["_replaceHTML"],
  App["_onFirstRender"],
  App["_onRender"],
  App["_preClose"],
  App["_onClose"],
  MixinClass["PARTS"],
  Mixin["_configureRenderParts"],
  Mixin["_preparePartContext"],
  Sheet["document"],
  Sheet["isEditable"],
  ActorSheet["document"],
  ActorSheet["_onDragStart"],
  ActorSheet["_onDropItem"],
  ActorSheet["_onDropActor"],
  ItemSheet["document"],
];
