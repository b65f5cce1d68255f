// Whether a text has every word that someone typed, whatever the case, accents and order.

const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "").toLowerCase();

export const hasWords = (text, typed) => fold(typed).split(/\s+/).every((word) => fold(text).includes(word));
