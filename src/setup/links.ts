import { registerLinks } from "../apps/links/enricher.ts";

export function register(): void {
  registerLinks();
}
