package quint.ai.internal.judgement;

/**
 * A position from a game of practice, and how it should have been judged.
 *
 * @param active its features, as {@code features} numbers them
 * @param gain in points of score
 */
@SuppressWarnings("ArrayRecordComponent") // There are many, and none is compared.
public record Example(Features features, int[] active, float hint, float chance, float gain) {}
