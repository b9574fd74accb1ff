package quint.engine.internal;

import static quint.engine.internal.CardFlags.FACE_DOWN;
import static quint.engine.internal.CardFlags.KNOWN;
import static quint.engine.internal.CardFlags.MIXED;
import static quint.engine.internal.CardFlags.OWNER;
import static quint.engine.internal.CardFlags.OWNER_SHIFT;
import static quint.engine.internal.CardFlags.PICKED;
import static quint.engine.internal.CardFlags.SEEN;
import static quint.engine.internal.CardFlags.SEEN_SHIFT;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quint.engine.internal.program.Catalog;

/**
 * Who knows which card. A player knows a card from when they see it until it is mixed with others:
 * by a shuffle, or by a move of which they can't tell which card it took. What they can still work
 * out about it after that is in their {@link Deductions}.
 */
public abstract sealed class KnownCards extends CardStorage permits TableState {

  /** Added to a pile in {@link #mixing} when cards are shuffled into it. */
  private static final int SHUFFLED = 1 << 16;

  private static final int COUNT_BITS = 21;

  /** For each set of three players, what to add to their counts in {@link #sightings}. */
  private static final long[] ONE_MORE =
      IntStream.range(0, 8)
          .mapToLong(
              set ->
                  (set & 1)
                      | (long) (set >> 1 & 1) << COUNT_BITS
                      | (long) (set >> 2) << 2 * COUNT_BITS)
          .toArray();

  /** How many cards each of the first three players has newly seen in this turn. */
  private long sightings;

  /** The same for the other three. */
  private long furtherSightings;

  /** Up to the latest mixing. Null in a game that keeps no history. */
  private @Nullable MixingHistory history;

  /** The pile whose cards the latest move has mixed, so that the next can join it. */
  private int mixing = NONE;

  /** The hidden pile, other than a hand, that a player last picked from in this turn. */
  private int pickedPile = NONE;

  private int picker;

  /** How many cards may have the flag {@link CardFlags#PICKED}, and the last that was given it. */
  private int picks;

  private int lastPick;

  /** The latest pick from a hand, until its card or another of the hand moves. */
  private @Nullable OpenPlay expected;

  /** See {@link #stopWatching}. */
  private boolean watched = true;

  KnownCards(Catalog catalog) {
    super(catalog);
  }

  KnownCards(KnownCards other) {
    super(other);
    restoreKnowledge(other);
  }

  final void restoreCards(KnownCards other) {
    restoreCells(other);
    restoreKnowledge(other);
  }

  private void restoreKnowledge(KnownCards other) {
    watched = other.watched;
    sightings = other.sightings;
    furtherSightings = other.furtherSightings;
    history = other.history;
    expected = other.expected;
    mixing = other.mixing;
    pickedPile = other.pickedPile;
    picker = other.picker;
    picks = other.picks;
    lastPick = other.lastPick;
  }

  @Override
  public final boolean isKnown(int card, int player) {
    return (flags(card) >> player & 1) != 0;
  }

  @Override
  public final boolean hasBeenShown(int card, int player) {
    return catalog.isBasic()
        ? (flags(card) >> SEEN_SHIFT + player & 1) != 0
        : isKnown(card, player);
  }

  @Override
  public final boolean isFaceDown(int card) {
    return (flags(card) & FACE_DOWN) != 0;
  }

  @Override
  public final int owner(int card) {
    return (flags(card) >> OWNER_SHIFT) - 1;
  }

  final int sightings(int player) {
    return (int) ((player < 3 ? sightings : furtherSightings) >>> COUNT_BITS * (player % 3))
        & (1 << COUNT_BITS) - 1;
  }

  /** Who sees a card that lies in a pile. */
  final int viewers(int pile, boolean faceDown) {
    return faceDown ? 0 : catalog.viewers(pile);
  }

  final void show(int card, int players) {
    int flags = flags(card);
    int fresh = players & ~flags;
    sightings += ONE_MORE[fresh & 7];
    furtherSightings += ONE_MORE[fresh >> 3 & 7];
    setFlags(card, flags | players | players << SEEN_SHIFT & SEEN);
  }

  /** Shows a card where it lies. */
  final void reveal(int card, int players) {
    show(card, players);
    if ((flags(card) & KNOWN) == catalog.everyone()) {
      setFlags(card, flags(card) & ~PICKED);
    }
    endMixing();
  }

  /** A player chooses a card. The others see which, unless they can't look at its pile. */
  final void applyPick(int card, int player) {
    int pile = pile(card);
    if (catalog.viewers(pile) == catalog.everyone() || !hasBeenShown(card, player)) {
      return;
    } else if (!isKnown(card, player)) {
      reveal(card, 1 << player);
    }
    setFlags(card, flags(card) | PICKED);
    picks++;
    lastPick = card;
    if (!catalog.isHeld(pile)) {
      pickedPile = pile;
      picker = player;
    }
  }

  /** Forgets what matters only within a turn. */
  final void clearTurn() {
    sightings = 0;
    furtherSightings = 0;
    if (picks == 1) {
      setFlags(lastPick, flags(lastPick) & ~PICKED);
    } else if (picks > 1) {
      clearEverywhere(PICKED);
    }
    picks = 0;
    pickedPile = NONE;
    expected = null;
    endMixing();
  }

  /** Whether a card has been chosen in this turn, without the viewer seeing which it was. */
  final boolean isSecretlyPicked(int card, int viewer) {
    return (flags(card) & PICKED) != 0 && (witnesses(card) >> viewer & 1) == 0;
  }

  /** Those who can tell which card leaves a pile. */
  final int witnesses(int card) {
    int pile = pile(card);
    if (catalog.isHeld(pile)) {
      return catalog.viewers(pile);
    }
    return pile == pickedPile && isKnown(card, picker)
        ? catalog.viewers(pile) | 1 << picker
        : catalog.everyone();
  }

  /** Whether some player can't tell which card a move takes, either as it leaves or as it lands. */
  final boolean isSecret(int card, int target, boolean faceDown) {
    int seeing = viewers(target, faceDown);
    return seeing != catalog.everyone() && (seeing | witnesses(card)) != catalog.everyone();
  }

  /** The cards that a secret move or pick of this one could as well have taken, itself included. */
  final int[] lookalikes(int card) {
    int pile = pile(card);
    return IntStream.range(0, size(pile))
        .map(index -> card(pile, index))
        .filter(other -> pile != pickedPile || isKnown(other, picker))
        .toArray();
  }

  /** Has the players see a card move, just before it does. */
  final void watchMove(int card, int target, boolean shuffled, boolean faceDown) {
    if (shuffled) {
      shuffleInto(card, target);
    } else {
      hideIfSecret(card, target, faceDown);
    }
    show(card, viewers(target, faceDown));
    OpenPlay play = expected;
    if (play != null && (pile(card) == play.hand() || target == play.hand())) {
      expected = null;
      if (card == play.card() && viewers(target, faceDown) == catalog.everyone()) {
        settleDeductions(play);
      }
    }
  }

  final void expect(@Nullable OpenPlay play) {
    expected = play;
  }

  final boolean keepsHistory() {
    return history != null;
  }

  private void hideIfSecret(int card, int target, boolean faceDown) {
    if (!isSecret(card, target, faceDown)) {
      endMixing();
    } else if (mixing != pile(card)) {
      mixWithLookalikes(card);
    }
  }

  private void mixWithLookalikes(int card) {
    beginMixing(pile(card));
    int forgotten = KNOWN & ~witnesses(card);
    for (int other : lookalikes(card)) {
      setFlags(other, flags(other) & ~(forgotten | OWNER) | MIXED);
    }
  }

  private void shuffleInto(int card, int pile) {
    if (mixing != SHUFFLED + pile) {
      beginMixing(SHUFFLED + pile);
    }
    setFlags(card, flags(card) & ~(KNOWN | SEEN) | MIXED);
  }

  private void beginMixing(int what) {
    mixing = what;
    settleDeductions(null);
  }

  final void endMixing() {
    mixing = NONE;
  }

  /** A new card takes this number, so what was deduced about the old one must be settled first. */
  final void beforeReusing(int card) {
    if ((flags(card) & MIXED) != 0) {
      settleDeductions(null);
    }
  }

  private void settleDeductions(@Nullable OpenPlay play) {
    if (history != null) {
      history = history.followedBy(copy(), play);
      clearEverywhere(MIXED);
    }
  }

  abstract KnownCards copy();

  private void clearEverywhere(int flag) {
    for (int card = 0; card < numbered(); card++) {
      setFlags(card, flags(card) & ~flag);
    }
  }

  /** What a player can work out now. */
  final Deductions deductions(int player) {
    return history == null
        ? Deductions.withoutHistory(this, player)
        : history.deductions(player).updated(this, player);
  }

  /**
   * Whether a player knows none of a pile's cards, and can work out nothing that tells two apart.
   */
  final boolean areAlikeTo(int player, int pile) {
    int[] cards = IntStream.range(0, size(pile)).map(index -> card(pile, index)).toArray();
    return Arrays.stream(cards).noneMatch(card -> isKnown(card, player))
        && Arrays.stream(cards).map(deductions(player)::group).distinct().count() == 1;
  }

  final void beginHistory() {
    Deductions[] first = new Deductions[catalog.players()];
    Arrays.setAll(first, player -> Deductions.withoutHistory(this, player));
    history = new MixingHistory(first);
    clearTurn();
  }

  /** From now on, what the players know is not kept up, and must not be asked. */
  final void stopWatching() {
    watched = false;
    history = null;
  }

  @Override
  public final boolean isWatched() {
    return watched;
  }

  /** For a view and the games imagined from it, which a search should not have to pay for. */
  final void forgetHistory() {
    history = null;
    expected = null;
    sightings = 0;
    furtherSightings = 0;
    picks = 0;
    endMixing();
  }
}
