package quint.ai.internal.judgement;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import quint.engine.Refusal;

/**
 * The text of {@link Learned}. It is YAML, with a line for each feature and its weights in Base64.
 */
public final class LearnedFile {
  /** How every such file begins. */
  public static final String OPENING = "# What the computer players have learned of this pack";

  private static final int FORMAT = 2;
  private static final Pattern ENTRY =
      Pattern.compile("(?m)^[ \\t]*+(?:'(.*)'|(\\w+)): *+['\"]?([\\w+/=-]+|\\[.*])['\"]?[ \\t]*$");

  private static final Pattern NUMBER = Pattern.compile("-?\\d+");

  private LearnedFile() {}

  public static String write(Learned learned) {
    List<Integer> guesses = learned.units().guesses();
    StringBuilder text = new StringBuilder(OPENING + ". `quint train` writes this file.\n");
    text.append(
        "format: " + FORMAT + "\nrules: '" + learned.rules() + "'\nseed: " + learned.seed());
    text.append("\nrounds: " + learned.rounds() + "\ngames: " + learned.games());
    text.append(
        "\ndistance: "
            + learned.units().distance()
            + "\nscore: "
            + learned.units().score()
            + (guesses.isEmpty() ? "" : "\nguesses: " + guesses)
            + "\noptimism: "
            + learned.optimism()
            + "\nchecksum: "
            + checksum(learned)
            + "\nweights:\n");
    learned
        .weights()
        .forEach(
            (name, row) ->
                text.append("  '" + name.replace("'", "''") + "': " + packed(row) + "\n"));
    return text.toString();
  }

  /**
   * Reads what {@link #write} wrote.
   *
   * @throws Refusal if it is damaged, or from a later version
   */
  public static Learned read(String text) {
    Map<String, String> header = new HashMap<>();
    SortedMap<String, short[]> weights = new TreeMap<>();
    try {
      for (Matcher entry = ENTRY.matcher(text); entry.find(); ) {
        if (entry.group(1) == null) {
          header.put(entry.group(2), entry.group(3));
        } else {
          weights.put(entry.group(1).replace("''", "'"), unpacked(entry.group(3)));
        }
      }
      ToLongFunction<String> number = key -> Long.parseLong(header.getOrDefault(key, ""));
      if (number.applyAsLong("format") > FORMAT) {
        throw new Refusal("it is from a newer version of Quint");
      }
      Learned learned =
          new Learned(
              header.getOrDefault("rules", ""),
              number.applyAsLong("seed"),
              (int) number.applyAsLong("rounds"),
              number.applyAsLong("games"),
              new Learned.Units(
                  (int) number.applyAsLong("distance"),
                  (int) number.applyAsLong("score"),
                  numbers(header.getOrDefault("guesses", ""))),
              (int) number.applyAsLong("optimism"),
              Collections.unmodifiableSortedMap(weights));
      if (checksum(learned) != number.applyAsLong("checksum")) {
        throw new Refusal("it has been changed or cut short");
      }
      return learned;
    } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
      throw new Refusal("it is damaged");
    }
  }

  private static List<Integer> numbers(String list) {
    return NUMBER.matcher(list).results().map(found -> Integer.valueOf(found.group())).toList();
  }

  private static long checksum(Learned learned) {
    CRC32 sum = new CRC32();
    sum.update(
        List.of(
                learned.rules(),
                learned.seed(),
                learned.rounds(),
                learned.games(),
                learned.units().distance(),
                learned.units().score(),
                learned.units().guesses(),
                learned.optimism())
            .toString()
            .getBytes(StandardCharsets.UTF_8));
    learned
        .weights()
        .forEach((name, row) -> sum.update((name + packed(row)).getBytes(StandardCharsets.UTF_8)));
    return sum.getValue();
  }

  /** Two weights of twelve bits fill three bytes. */
  private static String packed(short[] row) {
    ByteBuffer bytes = ByteBuffer.allocate(row.length * 3 / 2);
    for (int unit = 0; unit < row.length; unit += 2) {
      int pair = row[unit] << 12 | row[unit + 1] & 0xFFF;
      bytes.putShort((short) (pair >> 8)).put((byte) pair);
    }
    return Base64.getEncoder().encodeToString(bytes.array());
  }

  private static short[] unpacked(String text) {
    ByteBuffer bytes =
        ByteBuffer.wrap(Base64.getMimeDecoder().decode(text.substring(0, Learned.WIDTH * 2)));
    short[] row = new short[Learned.WIDTH];
    for (int unit = 0; unit < row.length; unit += 2) {
      int pair = bytes.getShort(unit * 3 / 2) << 8 | bytes.get(unit * 3 / 2 + 2) & 0xFF;
      row[unit] = (short) (pair >> 12);
      row[unit + 1] = (short) (pair << 20 >> 20);
    }
    return row;
  }
}
