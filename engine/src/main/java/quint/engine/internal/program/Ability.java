package quint.engine.internal.program;

/** A sequence that runs in a frame of its own, with room for this many named results. */
public record Ability(Step entry, int locals) {}
