package quint.engine.internal.program;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import quint.engine.CardNumber;

/**
 * What a pack's cards can have besides a place and a value.
 *
 * @param valueless the ids of the kinds that have no value
 * @param owned whether a card on another player's board stays its owner's
 * @param valuesGoUnder whether a card's own value can go below its range, to use up a bonus
 * @param playerCounter the id of the counter that stands for its player among cards
 * @param responses whether a player can be asked to respond
 */
public record CardDesign(
    List<CardNumber> numbers,
    Set<String> valueless,
    boolean owned,
    boolean valuesGoUnder,
    @Nullable String playerCounter,
    boolean responses) {}
