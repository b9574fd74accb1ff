package quint.effects.internal.words;

import java.util.List;
import java.util.Optional;
import quint.engine.internal.program.Grammar;

/**
 * One player's counter, in words.
 *
 * @param name such as "coins" or "life"
 */
public record CounterName(boolean mine, String name) {
  /** The counter that is told as "your coins" or "your opponent's life", if it is told so. */
  public static Optional<CounterName> toldAs(String text) {
    boolean mine = text.startsWith(English.MY);
    return mine || text.startsWith(English.THEIR)
        ? Optional.of(new CounterName(mine, text.substring(text.indexOf(' ') + 1)))
        : Optional.empty();
  }

  /** Such as "1 coin" or "2 coins". */
  public String amount(int number) {
    return amount(number, name);
  }

  /** The same for any counter's name. */
  public static String amount(int number, String name) {
    return number + " " + (number == 1 ? Grammar.singular(name) : name);
  }

  public String holderHas() {
    return mine ? English.I_HAVE : English.THEY_HAVE;
  }

  /** An order, as the holder carries it out. */
  public String holderDoes(String order) {
    return mine ? order : Clauses.doneBy(English.THEM, List.of(order));
  }
}
