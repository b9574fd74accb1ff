// What the host sends. See docs/browser-protocol.md, and the records of the presenter's view.

/** @typedef {string} PileId such as "0/hand" or "table/stock" */
/** @typedef {string} Place such as "0/hand/2" */

/**
 * @typedef {object} Card
 * @property {string} id "?" if it is hidden
 * @property {number} value
 * @property {boolean} [faceDown]
 * @property {number} [owner]
 * @property {Place} [host]
 * @property {Record<string, number>} [numbers]
 * @property {Place[]} [remembered]
 */

/**
 * @typedef {object} Pile
 * @property {PileId} id
 * @property {string} title
 * @property {string} group
 * @property {"STACK" | "FAN" | "ROW" | "CASCADE" | "TRICK"} look
 * @property {"DECK" | "HAND" | "BOARD" | "DISCARD"} like
 * @property {boolean} used
 * @property {Card[]} cards
 * @property {number[]} order
 * @property {Card[]} markers
 */

/** @typedef {{id: string, name: string, text: string, blank: boolean, place: Place}} Counter */
/** @typedef {{player: number, team: number, active: boolean, out: boolean, counters: Counter[]}} Seat */
/** @typedef {{card: Place, number: string | null, by: number, source: Place | null}} Bonus */

/**
 * @typedef {object} Table
 * @property {Pile[]} piles
 * @property {Seat[]} seats
 * @property {Counter[]} counters
 * @property {string} phase
 * @property {{card: Place, targets: Place[]}[]} underway
 * @property {Bonus[]} bonuses
 * @property {{place: Place, text: string}[]} lastMove
 */

/**
 * @typedef {object} Choice
 * @property {"CARD" | "STACKED_CARD" | "SLOT" | "SUPPLY" | "NUMBER" | "OPTION"} kind
 * @property {string} label
 * @property {Place | null} place
 * @property {Card | null} card
 * @property {number} amount
 */

/**
 * @typedef {object} Question
 * @property {number} id
 * @property {string} text
 * @property {Choice[]} choices
 * @property {Place[]} picked
 * @property {Card | null} about
 * @property {boolean} responds
 * @property {number} ending
 * @property {Place | null} aiming
 * @property {Place[]} afterYes
 */

/** @typedef {{tone: "PLAIN" | "CHANCE" | "DANGER", wordings: string[]}} SeatNote */

/**
 * @typedef {object} Preview
 * @property {{place: Place, text: string}[]} tags
 * @property {Record<number, SeatNote>} notes
 * @property {Card | null} placed
 * @property {boolean} onlySelects
 * @property {string} line
 */

/**
 * @typedef {object} Beat
 * @property {string} kind
 * @property {boolean} quick
 * @property {{from: Place | null, to: Place | null}[]} moves
 * @property {Place | null} picked
 * @property {Card | null} featured
 * @property {number | null} goal
 * @property {string} text
 * @property {Table} table
 */

/**
 * @typedef {object} Result
 * @property {"WIN" | "LOSS" | "DRAW"} outcome
 * @property {string} headline
 * @property {string} detail
 * @property {string} sentence
 * @property {{name: string, rank: number, score: number | null, won: boolean}[]} standings
 */

/**
 * @typedef {object} ScoreSheet
 * @property {string} title
 * @property {{name: string}[]} columns
 * @property {{round: number, gains: number[], totals: number[]}[]} rows
 */

/** @typedef {{command: string, label: string, enabled: boolean, warning: string}} Action */

/**
 * @typedef {object} View
 * @property {{name: string}[]} players
 * @property {number} side
 * @property {number | null} viewer
 * @property {Table} table
 * @property {Record<string, number>} deck what the viewer can tell is in their deck, by id
 * @property {ScoreSheet | null} sheet
 * @property {number} rewinds
 * @property {{turn: string, news: string, own: boolean}} status
 * @property {{notes: Record<number, SeatNote>}} aid
 * @property {Question | null} question
 * @property {{headline: string, text: string} | null} offer
 * @property {Result | null} result
 * @property {string} banner
 * @property {Action[]} actions
 */

/** @typedef {{id: number, kind: string, text: string, turn: number}} LogLine */
/** @typedef {{keep: number, add: LogLine[]}} LogChange */
/** @typedef {{name: string, text: string}} ChatLine */
/** @typedef {{id: number, name: string, host: boolean, present: boolean}} Guest */
/** @typedef {{url: string, address: string, code: string, qr: string[]}} Invitation */

/**
 * @typedef {object} LobbySeat
 * @property {string} name
 * @property {number} team
 * @property {number | null} guest
 * @property {string | null} computer
 * @property {boolean} open
 * @property {string | null} deck
 * @property {number} wins
 * @property {boolean} ready
 */

/** @typedef {{name: string, about: string, value: string, choices: string[], min: number, max: number}} Option */

/**
 * @typedef {object} Lobby
 * @property {"LOBBY" | "PLAYING" | "OVER"} stage
 * @property {number} you
 * @property {string} title
 * @property {string} look
 * @property {Invitation} invitation
 * @property {Guest[]} guests
 * @property {LobbySeat[]} seats
 * @property {number} games
 * @property {boolean} canStart
 * @property {number} clock
 * @property {number | null} learning
 * @property {number[]} playerCounts
 * @property {Option[]} options
 * @property {{id: string, name: string, about: string}[]} decks
 * @property {{id: string, name: string}[]} computers
 */

/**
 * @typedef {object} ViewMessage
 * @property {"view"} type
 * @property {string} game
 * @property {View} view
 * @property {LogChange} log
 * @property {{player: number, millis: number} | null} clock
 */

/** @typedef {{type: "beat", beat: Beat, log: LogChange}} BeatMessage */

/**
 * @typedef {ViewMessage
 *   | BeatMessage
 *   | {type: "welcome", token: string}
 *   | {type: "refused", request: string, text: string}
 *   | {type: "bye", reason: string, text: string}
 *   | {type: "pong"}
 *   | {type: "lobby"} & Lobby
 *   | {type: "said"} & ChatLine
 *   | {type: "chat", lines: ChatLine[]}
 *   | {type: "preview", game: string, question: number, choice: number, preview: Preview}} Message
 */

export {};
