package quint.net.internal;

/** What a host has for a guest: a new game, or a saved one that is kept for its own guest. */
public sealed interface Offer permits NewGameOffer, SavedRound {}
