/** The page's words, by their English: in Japanese, and in Traditional Chinese. @type {Record<string, [string, string]>} */
export const TRANSLATIONS = {};
