// The few words that cannot come from the app, since it has not started or has stopped. The build
// puts them in from each language's page.ftl.

import { element } from "./document.js";

/** @type {Record<string, Record<string, string>>} Each language's messages, by its tag. */
const PAGE_WORDS = JSON.parse(element("words", HTMLScriptElement).text);

/** An error whose message is a whole notice, in the user's language. */
export class CannotStart extends Error {}

/**
 * A message in the document's language.
 * @param {string} id
 */
export function pageWords(id) {
  return (PAGE_WORDS[document.documentElement.lang] ?? PAGE_WORDS.en)[id];
}

export function languageInAddress() {
  return new URLSearchParams(location.search).get("language");
}

/** The language until the app has started. Only the app knows of a choice in Options. */
export function likelyLanguage() {
  const tags = Object.keys(PAGE_WORDS);
  /** @type {(tag: string) => string} */
  const withoutRegion = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  /** @type {(wanted: string) => string | undefined} */
  const nearestTo = (wanted) =>
    tags.find((tag) => tag === wanted) ?? tags.find((tag) => withoutRegion(tag) === withoutRegion(wanted));
  return [languageInAddress() ?? "", ...navigator.languages].map(nearestTo).find(Boolean) ?? "en";
}
