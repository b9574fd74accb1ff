package quint.effects.internal;

import java.util.List;
import java.util.Map;
import quint.effects.Pack;
import quint.effects.Presentation;

/**
 * A pack's hints for drawing its cards, besides those in its {@link Presentation}.
 *
 * @param symbols by the id of a constant, a counter, a keyword, a verb or a card, or {@code value},
 *     the name of the symbol that the pack chooses for it
 * @param abilities by the id of each card that has any, the symbols for what it does
 * @param choosesConstants whether the pack says which constants are shown. If not, paper has them
 *     all
 */
public record CardLayout(
    Map<String, String> symbols,
    Map<String, List<CardSymbol>> abilities,
    boolean choosesConstants) {
  public CardLayout {
    symbols = Map.copyOf(symbols);
    abilities = Map.copyOf(abilities);
  }

  public static CardLayout of(Pack pack) {
    return PackInternals.PACK_INTERNALS.compiled(pack).layout();
  }
}
