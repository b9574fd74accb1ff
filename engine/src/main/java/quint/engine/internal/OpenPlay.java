package quint.engine.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.program.Catalog;
import quint.engine.internal.program.PileId;

/**
 * A card that a player has picked from their hand, and what playing it openly tells about the rest:
 * they hold no card that would have forbidden it. Somebody who doesn't follow suit has none of it.
 *
 * <p>That is found by running the steps up to the choice again with other cards in the hand. Every
 * other hidden card is blank there, so anybody at the table could work out the same.
 */
final class OpenPlay {

  /** A rule that takes more work than this, such as one about melds, is not looked into further. */
  private static final int MOST_WORK = 10_000;

  private final Lead lead;
  private final int card;
  private final int hand;
  private @Nullable BitSet lacking;

  private OpenPlay(Lead lead, int card) {
    this.lead = lead;
    this.card = card;
    hand = lead.game().table().pile(card);
  }

  /**
   * Null unless the card is from its chooser's hand, and neither that nor the dice have stirred
   * since the lead.
   */
  static @Nullable OpenPlay of(Lead lead, Interpreter now, int card) {
    TableState before = lead.game().table();
    int hand = PileId.of(now.chooser(), PileId.HAND);
    boolean tells =
        card >= 0
            && card < before.numbered()
            && before.pile(card) == hand
            && before.size(hand) == now.table().size(hand)
            && before.catalog.isHeld(hand)
            && lead.game().rollsEver() == now.rollsEver();
    return tells ? new OpenPlay(lead, card) : null;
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
    int[] suspects =
        rest.length == 0 ? new int[0] : suspects(unseen.stream().toArray(), rest, blank, trial);
    if (suspects.length > 0 && !forbids(truth.kind(card), rest, 1, blank, trial)) {
      Arrays.stream(suspects)
          .filter(kind -> trial.work() < MOST_WORK && forbids(kind, rest, 1, blank, trial))
          .filter(kind -> forbids(kind, rest, rest.length, blank, trial))
          .forEach(found::set);
    }
    // A rule about the hand as a whole can mislead those trials, and the truth must stay possible.
    Arrays.stream(rest).map(truth::kind).forEach(found::clear);
    return found;
  }

  /** Most plays tell nothing, so the kinds are first tried a handful at a time. */
  private int[] suspects(int[] kinds, int[] rest, Interpreter blank, Interpreter trial) {
    IntStream.Builder suspects = IntStream.builder();
    for (int first = 0; first < kinds.length && trial.work() < MOST_WORK; first += rest.length) {
      trial.restore(blank);
      for (int at = 0; at < rest.length; at++) {
        setKind(trial, rest[at], kinds[(first + at) % kinds.length]);
      }
      if (!lead.offers(trial, card)) {
        Arrays.stream(kinds, first, Math.min(kinds.length, first + rest.length)).forEach(suspects);
      }
    }
    return suspects.build().toArray();
  }

  /** Whether the card could not be picked if so many of the others were of a kind. */
  private boolean forbids(int kind, int[] rest, int count, Interpreter blank, Interpreter trial) {
    trial.restore(blank);
    for (int at = 0; at < count; at++) {
      setKind(trial, rest[at], kind);
    }
    return !lead.offers(trial, card);
  }

  private static boolean isSecret(TableState table, int card) {
    return table.pile(card) != PileId.OUTSIDE
        && (table.flags(card) & CardFlags.KNOWN) != table.catalog.everyone();
  }

  private static void setKind(Interpreter game, int card, int kind) {
    game.table().setFace(card, kind, game.table().catalog.printedValue(kind));
  }
}
