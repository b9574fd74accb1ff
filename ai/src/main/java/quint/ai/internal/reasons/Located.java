package quint.ai.internal.reasons;

import quint.engine.Pile;

/** A kind of card, by its id, in some pile. */
public record Located(Pile pile, String card) {}
