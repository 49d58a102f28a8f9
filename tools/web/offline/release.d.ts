/** tools/web/release.js puts this before the service worker's script. */
declare const RELEASE: { version: string; files: Record<string, string> };
