// A pack's look.json, as quint.web.internal.look.Look writes it.

/**
 * What a card's attributes put on its face.
 *
 * @typedef {object} Index
 * @property {string} rank one or two characters, or none
 * @property {string | null} sign the picture of its suit
 * @property {string | null} colour that of a sign that is none of the four suits
 * @property {boolean} red
 * @property {boolean} whole whether the attributes are all that there is to the card
 * @property {boolean} playingCard
 * @property {string | null} figure the picture for its middle
 */

/** A symbol of an ability, and the words after it. @typedef {{picture: string, text: string}} Part */

/**
 * @typedef {object} Kind
 * @property {string} id
 * @property {string} name
 * @property {string} text
 * @property {"CARD" | "COUNTER" | "EFFECT"} role
 * @property {number} value
 * @property {boolean} hasValue
 * @property {boolean} shown false for a silent counter
 * @property {string[]} tags
 * @property {Record<string, number>} constants
 * @property {Index | null} index
 * @property {Part[]} ability the symbols for what it does, each with any amount
 * @property {{min: number, max: number} | null} gauge the range of a counter that has a bar
 */

/**
 * A number that cards have besides their value.
 *
 * @typedef {object} Quantity
 * @property {string} id
 * @property {string} name
 * @property {string} text
 * @property {boolean} keyword
 * @property {boolean} yesOrNo
 * @property {number} usual what it is on a card that doesn't print it
 * @property {string | null} countsAgainst the constant that a face shows less this
 */

/**
 * @typedef {object} Look
 * @property {{about: string, goal: string, howToPlay: string[], valueName: string, slots: number}} words
 * @property {Record<string, string>} decks each seat's list of cards, by its heading
 * @property {string | null} playerCounter the counter that stands for its player as a target
 * @property {Kind[]} kinds
 * @property {Quantity[]} constants those that faces show
 * @property {Quantity[]} states keywords, and counters on cards
 * @property {Record<string, string>} signs the picture of each suit, by its name
 * @property {Part[]} legend what each symbol of an ability means
 * @property {Record<string, string>} pictures text grids: "back", "table", "title", "card/ID",
 *   "symbol/ID" of a number, "marker/ID", "icon/NAME", and those that an index or a part names
 */

export {};
