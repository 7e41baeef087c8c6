export {};

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
}
