package quint.effects.internal;

/**
 * One of the few symbols on a card's face that say what its ability does.
 *
 * @param symbol the name of a symbol, or empty if it is that of the subject
 * @param subject the id of a counter, a card's number or a verb, or empty
 * @param amount a few characters to go after it, such as "-2", or none
 * @param meaning what it says, for a legend
 */
public record CardSymbol(String symbol, String subject, String amount, String meaning) {}
