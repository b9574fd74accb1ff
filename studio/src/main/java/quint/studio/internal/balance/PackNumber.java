package quint.studio.internal.balance;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Names;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Typography;
import quint.engine.CardKind;
import quint.engine.Refusal;

/**
 * Something in a pack that a {@link Sweep} can set: a number of a card or a counter, or an option.
 *
 * @param owner the card or the counter; null for an option
 * @param now its value in the pack
 * @param choices the words that it can be, or empty if it is a number
 * @param keys by a value, what a pack that extends this one would say to set it. An option needs
 *     none
 */
public record PackNumber(
    @Nullable CardKind owner,
    String id,
    String now,
    List<String> choices,
    IntFunction<List<Node.Entry>> keys) {
  /** Each setting is a pack, which is compiled and kept for every seating of its decks. */
  static final int MOST_SETTINGS = 25;

  private static final String WHOLE = "[-+]?[0-9]{1,9}";
  private static final Pattern RANGE =
      Pattern.compile(
          "("
              + WHOLE
              + ") ?(?:\\.{2,3}|\u2026|-|to) ?("
              + WHOLE
              + ")(?: ?(?::|by|step) ?("
              + WHOLE
              + "))?");

  /** As it is typed, such as {@code gull.cost}. */
  public String name() {
    return owner == null ? id : owner.id() + "." + id;
  }

  /** For people, such as "Gull's cost". Show it as plain text. */
  public String title() {
    return owner == null
        ? "the option " + Names.quote(id)
        : owner.name() + "'s " + English.spaced(id);
  }

  /** The card that it is a number of. A counter is none. */
  Optional<CardKind> card() {
    return Optional.ofNullable(owner).filter(kind -> !kind.isMarker());
  }

  /**
   * Reads settings such as {@code 1..5}, {@code 20..100:20} or {@code 1,2,4}. With none typed, they
   * are all its choices.
   *
   * @return numbers from the lowest, or choices in the pack's order
   * @throws Refusal unless there are from two to {@link #MOST_SETTINGS}
   */
  public List<String> settings(String typed) {
    String text =
        Typography.withHyphens(typed).replaceAll("(?U)\\s+", " ").strip().toLowerCase(Locale.ROOT);
    List<String> parts =
        Stream.of(text.split("[,;]")).map(String::strip).filter(part -> !part.isEmpty()).toList();
    List<String> settings =
        choices.isEmpty()
            ? parts.stream()
                .flatMapToLong(PackNumber::numbers)
                .sorted()
                .distinct()
                .mapToObj(Long::toString)
                .toList()
            : chosen(parts);
    if (settings.size() < 2) {
      throw new Refusal("a sweep needs at least two settings, such as " + name() + "=" + example());
    } else if (settings.size() > MOST_SETTINGS) {
      throw new Refusal(
          "a sweep has at most " + MOST_SETTINGS + " settings, not " + settings.size());
    }
    return settings;
  }

  /** Settings to start from, as they are typed: the choices, or some around the present value. */
  public String example() {
    if (!choices.isEmpty()) {
      return String.join(",", choices);
    }
    int value = Integer.parseInt(now);
    int step = Math.max(1, Math.abs(value) / 5);
    int least = owner != null && id.equals("value") ? owner.range().min() : Math.min(0, 2 * value);
    int most = owner != null && id.equals("value") ? owner.range().max() : Integer.MAX_VALUE;
    return (value - Math.min(2, (value - least) / step) * step)
        + ".."
        + Math.min(most, value + 2 * step)
        + (step == 1 ? "" : ":" + step);
  }

  private List<String> chosen(List<String> parts) {
    List<String> named =
        parts.stream().flatMap(part -> Stream.of(part.split("\\.\\."))).map(Names::normal).toList();
    for (String choice : named) {
      if (!choices.contains(choice)) {
        throw new Refusal("for " + title() + ", " + Names.unknown("choice", choice, choices));
      }
    }
    List<Integer> ends = named.stream().map(choices::indexOf).sorted().toList();
    boolean isRange = parts.size() == 1 && ends.size() == 2;
    return isRange
        ? choices.subList(ends.get(0), ends.get(1) + 1)
        : choices.stream().filter(choice -> named.isEmpty() || named.contains(choice)).toList();
  }

  private static LongStream numbers(String part) {
    Matcher range = RANGE.matcher(part);
    if (part.matches(WHOLE)) {
      return LongStream.of(Long.parseLong(part));
    } else if (!range.matches()) {
      throw new Refusal(
          Names.quote(part)
              + " is not a range of whole numbers, of up to nine digits. Write it like 1..5, or 20..100:20 for steps of 20, or 1,2,4.");
    }
    long low = Long.parseLong(range.group(1));
    long high = Long.parseLong(range.group(2));
    long step = range.group(3) == null ? 1 : Long.parseLong(range.group(3));
    if (low > high) {
      throw new Refusal("the range " + part + " runs backwards. Write " + high + ".." + low + ".");
    } else if (step < 1) {
      throw new Refusal("the step in " + part + " must be at least 1");
    }
    long count = (high - low) / step + 1;
    if (count > MOST_SETTINGS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "the range %s has %,d settings, and a sweep at most %d. Narrow it, or take steps, as in %d..%d:%d.",
              part,
              count,
              MOST_SETTINGS,
              low,
              high,
              (high - low + 9) / 10));
    }
    return LongStream.range(0, count).map(at -> low + at * step);
  }
}
