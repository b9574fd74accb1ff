package quint.engine.internal;

/** A sequence that runs in a frame of its own, with room for this many named results. */
public record Ability(Step entry, int locals) {}
