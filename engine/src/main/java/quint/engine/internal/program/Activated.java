package quint.engine.internal.program;

/**
 * An ability that a player chooses to use.
 *
 * @param parts a bit for each part of the table in which its card can be
 * @param responds whether it can be used in response to something
 */
public record Activated(String name, int parts, boolean responds, Ability ability) {}
