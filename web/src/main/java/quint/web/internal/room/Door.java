package quint.web.internal.room;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import quint.presenter.internal.Timekeeper;

/** A table's two codes, and the limit on guessing them. */
final class Door {
  static final int GUESSES_FROM_ONE_ADDRESS = 10;
  static final int GUESSES_IN_ALL = 60;
  static final long WINDOW_MILLIS = 60_000;

  /** No vowels, so that a code spells nothing, and no two characters that look alike. */
  private static final String ALPHABET = "BCDFHJKMNPRTVWXZ3479";

  private static final int CODE_LENGTH = 6;
  private static final int HOST_CODE_LENGTH = 24;

  /** What a code opens. */
  enum Key {
    GUEST,
    HOST,
    WRONG,
    TOO_MANY_GUESSES
  }

  /** The code for guests, and the one that gives a host's powers too. */
  record Codes(String guest, String host) {
    static Codes random(RandomGenerator random) {
      return new Codes(code(random, CODE_LENGTH), code(random, HOST_CODE_LENGTH));
    }
  }

  private final Codes codes;
  private final RecentEvents<String> wrong;

  Door(Codes codes, Timekeeper time) {
    this.codes = codes;
    wrong = new RecentEvents<>(time, WINDOW_MILLIS);
  }

  Codes codes() {
    return codes;
  }

  /**
   * Tries a code as a person may type it. Past the limit even the right one is refused, or guessing
   * could go on.
   */
  Key attempt(String typed, String address) {
    if (wrong.countAll() >= GUESSES_IN_ALL || wrong.count(address) >= GUESSES_FROM_ONE_ADDRESS) {
      return Key.TOO_MANY_GUESSES;
    }
    String code =
        Normalizer.normalize(typed, Normalizer.Form.NFKC)
            .replaceAll("[^\\p{L}\\p{N}]", "")
            .toUpperCase(Locale.ROOT);
    if (isSame(code, codes.guest())) {
      return Key.GUEST;
    } else if (isSame(code, codes.host())) {
      return Key.HOST;
    }
    wrong.add(address);
    return Key.WRONG;
  }

  /** 128 random bits. */
  static String token(RandomGenerator random) {
    byte[] bits = new byte[16];
    random.nextBytes(bits);
    return HexFormat.of().formatHex(bits);
  }

  /** Compares secrets in a time that doesn't tell where they differ. */
  static boolean isSame(String one, String other) {
    return MessageDigest.isEqual(
        one.getBytes(StandardCharsets.UTF_8), other.getBytes(StandardCharsets.UTF_8));
  }

  private static String code(RandomGenerator random, int length) {
    return random
        .ints(length, 0, ALPHABET.length())
        .mapToObj(at -> ALPHABET.substring(at, at + 1))
        .collect(Collectors.joining());
  }
}
