package quint.engine.internal.program;

import java.util.Map;

/**
 * A card as it was just before it left the boards, bonuses included.
 *
 * @param slot its index in its pile
 * @param left the card beside it, or none
 * @param numbers by their index in the {@link Catalog}, those that had been changed or could have a
 *     bonus
 */
public record LastKnown(int value, int slot, int left, int right, Map<Integer, Integer> numbers) {}
