package quint.puzzles.internal;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import quint.engine.Dice;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Table;
import quint.engine.Zone;

/**
 * All that it takes to make one candidate again, in nine characters of Crockford's base 32. The
 * last two are a hash of the table, so a typing mistake or a different pack is noticed.
 *
 * <p>Codes are kept and passed on, so {@link BackwardWalk} and {@link GameSampler} must go on
 * making the same table of each. Another way of making tables needs codes of its own: those with 0
 * or 7 turns are free, and so are longer ones.
 *
 * @param sampled whether the table comes from a real game, not from a walk backwards
 * @param format that of the pack. From 2 on it is a tenth character, so Quint 1.0 refuses the code
 */
record PuzzleCode(int tier, int turns, boolean sampled, int seed, int check, int format) {
  static final int SEED_BITS = 27;

  private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  private static final int DIGIT_BITS = 5;
  private static final int LENGTH = 9;
  private static final int CHECK_BITS = 10;
  private static final int TURN_BITS = 3;

  /** Reads a code however it was typed: in any case, spaced anyhow, with O for 0 or I for 1. */
  static Optional<PuzzleCode> read(String typed) {
    String digits =
        typed
            .toUpperCase(Locale.ROOT)
            .replaceAll("[\\p{Z}\\p{Pd}\\s]", "")
            .replace('O', '0')
            .replaceAll("[IL]", "1");
    if (!digits.matches("[" + DIGITS + "]{" + LENGTH + "}[2-9]?")) {
      return Optional.empty();
    }
    long bits = 0;
    for (int at = 0; at < LENGTH; at++) {
      bits = bits << DIGIT_BITS | DIGITS.indexOf(digits.charAt(at));
    }
    long head = bits >> (CHECK_BITS + SEED_BITS);
    return Optional.of(
        new PuzzleCode(
            (int) (head >> (TURN_BITS + 1)),
            low(head >> 1, TURN_BITS),
            (head & 1) == 1,
            low(bits >> CHECK_BITS, SEED_BITS),
            low(bits, CHECK_BITS),
            digits.length() > LENGTH ? Integer.parseInt(digits.substring(LENGTH)) : 1));
  }

  /** The randomness that the candidate is made from. */
  Dice dice() {
    return new Dice(head() << SEED_BITS | seed);
  }

  /** This code, with the hash of the table that it led to. */
  PuzzleCode withCheck(Table table) {
    return new PuzzleCode(tier, turns, sampled, seed, low(hash(table), CHECK_BITS), format);
  }

  @Override
  public String toString() {
    long bits = (head() << SEED_BITS | seed) << CHECK_BITS | check;
    StringBuilder text = new StringBuilder();
    for (int at = LENGTH - 1; at >= 0; at--) {
      text.append(DIGITS.charAt(low(bits >> (at * DIGIT_BITS), DIGIT_BITS)));
      text.append(at > 0 && at % 3 == 0 ? "-" : "");
    }
    return text + (format > 1 ? "-" + format : "");
  }

  /** Hashes the cards as text, so that it does not depend on the engine's internals. */
  private static long hash(Table table) {
    long hash = 0;
    for (PlayerId player : table.components().players()) {
      for (Zone zone : List.of(Zone.DECK, Zone.HAND, Zone.BOARD, Zone.DISCARD)) {
        hash = Dice.key(hash, table.cards(Pile.of(player, zone)).toString().hashCode());
      }
    }
    return hash;
  }

  private long head() {
    return ((long) tier << TURN_BITS | turns) << 1 | (sampled ? 1 : 0);
  }

  private static int low(long bits, int count) {
    return (int) (bits & ((1L << count) - 1));
  }
}
