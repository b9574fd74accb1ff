package quint.engine.internal.program;

import java.util.List;

/**
 * A card as it was just before it left the boards, bonuses included.
 *
 * @param slot its index in its pile
 * @param left the card beside it, or none
 * @param numbers by their index in the {@link Catalog}
 */
public record LastKnown(int value, int slot, int left, int right, List<Integer> numbers) {}
