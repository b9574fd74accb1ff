package quint.effects.internal.words;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Small pieces of grammar. Until a text is finished, it names the players by placeholders, so that
 * one phrase can be told to either of them or about either of them.
 */
public final class English {
  public static final String MY = "{my}";
  public static final String THEIR = "{their}";
  public static final String ME = "{me}";
  public static final String THEM = "{them}";

  private static final List<String> NUMBERS =
      List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final Pattern OF_IT =
      Pattern.compile("\\bthe (printed value|[\\p{L}-]+) of it\\b");

  private English() {}

  /** The finished text, addressed to the player whom the script calls "my". */
  public static String toMe(String text) {
    return finish(naming(text, "your", "your opponent's", "you", "your opponent"));
  }

  /** The finished text, addressed to the other player. */
  public static String toThem(String text) {
    return finish(naming(text, "your opponent's", "your", "your opponent", "you"));
  }

  /** A part of a script that the opponent carries out, as its card's holder reads it. */
  public static String doneByThem(String text) {
    return naming(text, "their", MY, "them", ME);
  }

  /** A phrase that follows "your opponent", so that "their" is clear. */
  public static String afterThem(String text) {
    return text.replace(THEIR, "their");
  }

  private static String naming(String text, String my, String their, String me, String them) {
    return text.replace(MY, my).replace(ME, me).replace(THEIR, their).replace(THEM, them);
  }

  private static String finish(String text) {
    return capital(OF_IT.matcher(Mention.byDefault(text)).replaceAll("its $1"));
  }

  public static String capital(String text) {
    if (text.isEmpty()) {
      return text;
    }
    int first = text.offsetByCodePoints(0, 1);
    return text.substring(0, first).toUpperCase(Locale.ROOT) + text.substring(first);
  }

  /** {@code night-watch} becomes "Night Watch". */
  public static String title(String id) {
    return Arrays.stream(id.split("-", -1)).map(English::capital).collect(Collectors.joining(" "));
  }

  /** {@code night-watch} becomes "night watch". */
  public static String spaced(String name) {
    return name.replace('-', ' ');
  }

  public static String a(String noun) {
    return (noun.matches("(?is)[aeiou].*") ? "an " : "a ") + noun;
  }

  public static String plural(String noun) {
    if (noun.matches("(?s).*[^aeiou]y")) {
      return noun.substring(0, noun.length() - 1) + "ies";
    }
    return noun + (noun.matches("(?s).*(s|x|z|ch|sh)") ? "es" : "s");
  }

  /** A small count as a word. */
  public static String number(int count) {
    return count >= 0 && count < NUMBERS.size() ? NUMBERS.get(count) : String.valueOf(count);
  }

  /** The parts that are not empty, with spaces between them. */
  public static String words(String... parts) {
    return Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
  }

  /** Clauses in order, within one sentence. */
  public static String inTurn(List<String> clauses) {
    int last = clauses.size() - 1;
    if (last < 1) {
      return last < 0 ? "do nothing" : clauses.get(0);
    }
    return String.join(", ", clauses.subList(0, last)) + ", then " + clauses.get(last);
  }

  /** Clauses in order, as finished sentences. */
  public static String sentences(List<String> clauses) {
    return clauses.stream().map(clause -> toMe(clause) + ".").collect(Collectors.joining(" "));
  }
}
