/** The addresses that Foundry's installer reads from a manifest, and the zip's name. */
export interface Addresses {
  /** The lasting address, which Foundry checks for updates. */
  manifest: string;
  /** The zip of this exact version. */
  download: string;
  url?: string;
}

const GITHUB_REPOSITORY = /^(https:\/\/github\.com\/[^/]+\/[^/]+?)(?:\.git)?(?:\/releases)?$/;

export function zipName({ id, version }: { id: string; version: string }): string {
  return `${id}-${version}.zip`;
}

/** The folder that `text` names, without its last slash. It throws, naming the cause, if Foundry could not use it. */
function baseUrl(text: string): string {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw new Error(`"${text}" is not a web address: it must start with https:// or http://.`);
  if (url.username || url.password) throw new Error("The base URL is published, so it must hold no name or password.");
  if (url.search || url.hash) throw new Error(`"${text}" must name a folder, with no ? or # part.`);
  if (/\.(json|zip)$/i.test(url.pathname))
    throw new Error(`"${text}" names a file. Give the folder that will hold it.`);
  return (url.origin + url.pathname).replace(/\/+$/, "");
}

/** `base` is a folder that will hold both files, or a GitHub repository that will have them in a release. */
export function releaseAddresses(base: string, system: { id: string; version: string }): Addresses {
  const folder = baseUrl(base);
  const repository = GITHUB_REPOSITORY.exec(folder)?.[1];
  if (!repository) return { manifest: `${folder}/system.json`, download: `${folder}/${zipName(system)}` };
  return {
    url: repository,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/v${system.version}/${zipName(system)}`,
  };
}
