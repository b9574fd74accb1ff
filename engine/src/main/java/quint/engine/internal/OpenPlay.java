package quint.engine.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;
import quint.engine.internal.program.Step;

/**
 * A card that a player has picked from their hand, and what playing it openly tells about the rest:
 * they hold no card that would have forbidden it. Somebody who doesn't follow suit has none of it.
 *
 * <p>That is found by running the steps up to the choice again with other cards in the hand. Every
 * other hidden card is blank there, so anybody at the table could work out the same.
 */
final class OpenPlay {
  /** A game and its next step, just after a choice or at the start of a turn. */
  record Lead(Interpreter game, Step next) {}

  private final Lead lead;
  private final int card;
  private final int hand;
  private @Nullable BitSet lacking;

  /** The card must have been in the hand when the lead was taken. */
  OpenPlay(Lead lead, int card) {
    this.lead = lead;
    this.card = card;
    hand = lead.game().table().pile(card);
  }

  int card() {
    return card;
  }

  int hand() {
    return hand;
  }

  /** The kinds of which the hand has none. Don't write to the set. */
  synchronized BitSet lacking() {
    if (lacking == null) {
      lacking = findLacking();
    }
    return lacking;
  }

  private BitSet findLacking() {
    TableState truth = lead.game().table();
    Interpreter blank = lead.game().copy();
    blank.imagine();
    BitSet unseen = new BitSet();
    for (int other = 0; other < truth.numbered(); other++) {
      if (other != card && isSecret(truth, other)) {
        unseen.set(truth.kind(other));
        setKind(blank, other, truth.pile(other) == hand ? truth.kind(card) : Catalog.HIDDEN);
      }
    }
    int[] rest =
        IntStream.range(0, truth.size(hand))
            .map(index -> truth.card(hand, index))
            .filter(other -> other != card && isSecret(truth, other))
            .toArray();
    BitSet found = new BitSet();
    Interpreter trial = blank.copy();
    if (rest.length > 0 && isOffered(trial)) {
      unseen.stream()
          .filter(kind -> forbids(kind, rest, 1, blank, trial))
          .filter(kind -> forbids(kind, rest, rest.length, blank, trial))
          .forEach(found::set);
    }
    // A rule about the hand as a whole can mislead those trials, and the truth must stay possible.
    Arrays.stream(rest).map(truth::kind).forEach(found::clear);
    return found;
  }

  /** Whether the card could not be picked if so many of the others were of a kind. */
  private boolean forbids(int kind, int[] rest, int count, Interpreter blank, Interpreter trial) {
    trial.restore(blank);
    for (int at = 0; at < count; at++) {
      setKind(trial, rest[at], kind);
    }
    return !isOffered(trial);
  }

  private boolean isOffered(Interpreter trial) {
    return trial.leadsToAnOfferOf(card, lead.next());
  }

  private static boolean isSecret(TableState table, int card) {
    return table.pile(card) != PileId.OUTSIDE
        && (table.flags(card) & CardStorage.KNOWN) != table.catalog.everyone();
  }

  private static void setKind(Interpreter game, int card, int kind) {
    game.table().setFace(card, kind, game.table().catalog.printedValue(kind));
  }
}
