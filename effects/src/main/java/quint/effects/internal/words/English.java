package quint.effects.internal.words;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import quint.engine.internal.program.Grammar;

/**
 * Small pieces of grammar. Until a text is finished, it names the players by placeholders, so that
 * one phrase can be told to either of them or about either of them.
 */
public final class English {
  public static final String MY = "{my}";
  public static final String THEIR = "{their}";
  public static final String ME = "{me}";
  public static final String THEM = "{them}";

  public static final String I_HAVE = "{i-have}";
  public static final String THEY_HAVE = "{they-have}";

  /** Ends a clause about removing, in which a card can't also be "from" somewhere. */
  public static final String FROM_THE_GAME = " from the game";

  private static final List<String> NUMBERS =
      List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final List<String> SMALL_WORDS = List.of("a", "and", "in", "of", "the", "to");
  private static final Pattern ADJECTIVE =
      Pattern.compile(
          ".{2,}[^e]ed|old|new|other|second|chosen|drawn|seen|kept|stolen|taken|best|worst|.*-aside");

  private English() {}

  /** A card's name as a noun that can be counted. */
  public static String countable(String name) {
    return name.matches("(?s).*[^su]s") ? name + " card" : name;
  }

  /** A sentence's start, as part of another. */
  public static String small(String text) {
    return text.isEmpty()
        ? text
        : text.substring(0, text.offsetByCodePoints(0, 1)).toLowerCase(Locale.ROOT)
            + text.substring(text.offsetByCodePoints(0, 1));
  }

  /** "Deal 2 damage" becomes "deals 2 damage". */
  public static String thirdPerson(String order) {
    return Pattern.compile("^\\p{L}+")
        .matcher(small(order))
        .replaceFirst(
            verb ->
                verb.group().equals("have")
                    ? "has"
                    : verb.group().endsWith("o") ? verb.group() + "es" : plural(verb.group()));
  }

  public static String capital(String text) {
    return Grammar.capitalized(text);
  }

  /** {@code night-watch} becomes "Night Watch". */
  public static String title(String id) {
    String[] words = id.split("-", -1);
    for (int at = 0; at < words.length; at++) {
      boolean inside = at > 0 && at < words.length - 1;
      words[at] = inside && SMALL_WORDS.contains(words[at]) ? words[at] : capital(words[at]);
    }
    return String.join(" ", words);
  }

  /**
   * How rules text speaks of cards that a script has named: "the victim", but "the old card".
   *
   * @param noun "card" or "cards"
   */
  public static String named(String name, String noun) {
    return switch (name) {
      case "mine" -> MY + " " + noun;
      case "theirs" -> THEIR + " " + noun;
      default -> "the " + spaced(name) + (ADJECTIVE.matcher(name).matches() ? " " + noun : "");
    };
  }

  /** {@code night-watch} becomes "night watch". */
  public static String spaced(String name) {
    return name.replace('-', ' ');
  }

  /** What to call a card with a tag. */
  public static String tagged(String tag) {
    return spaced(tag).replaceFirst(" card$", "") + " card";
  }

  /** "A card on your board" becomes "a card from your board", for a clause that moves it. */
  public static String takenFrom(String phrase) {
    return phrase.replaceFirst("^(?!the )(.*?) on (\\S+ board)", "$1 from $2");
  }

  /** "A card from your hand" becomes "a card in your hand", to go before another "from". */
  public static String lyingIn(String phrase) {
    return phrase.replaceFirst(" from ", " in ");
  }

  public static String a(String noun) {
    if (noun.startsWith("other ")) {
      return "an" + noun;
    }
    return (Normalizer.normalize(noun, Normalizer.Form.NFD)
                .matches("(?is)(?!uni|use|eu|one\\b)([aeiou]|hour|honou?r|heir).*")
            ? "an "
            : "a ")
        + noun;
  }

  public static String plural(String noun) {
    if (noun.matches("(?s).*[^aeiou]y")) {
      return noun.substring(0, noun.length() - 1) + "ies";
    } else if (noun.matches("(?s)(.* )?[Ll]ife")) {
      return noun.substring(0, noun.length() - 2) + "ves";
    }
    return noun + (noun.matches("(?s).*(s|x|z|ch|sh)") ? "es" : "s");
  }

  /** Such as "1 card" or "2,000 cards". */
  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? noun : plural(noun));
  }

  /** A change, such as "+2", "0" or "-1". */
  public static String signed(int by) {
    return (by > 0 ? "+" : "") + by;
  }

  /** A small count as a word. */
  public static String number(int count) {
    return count >= 0 && count < NUMBERS.size() ? NUMBERS.get(count) : String.valueOf(count);
  }

  /** The small count that a word stands for, or -1. */
  public static int numberOf(String word) {
    return NUMBERS.indexOf(word);
  }

  /** Such as "a, b and c". */
  public static String list(List<String> parts, String ifNone) {
    return parts.isEmpty() ? ifNone : Grammar.list(parts);
  }

  /** What to call a pile: "trick", but "taken pile". */
  public static String pile(String name) {
    return spaced(name) + (ADJECTIVE.matcher(name).matches() || name.equals("won") ? " pile" : "");
  }

  /** The parts that are not empty, with spaces between them. */
  public static String words(String... parts) {
    return Arrays.stream(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" "));
  }

  /** Such as "a, b or c". There must be at least one. */
  public static String either(List<String> parts) {
    return Grammar.list(parts, "or");
  }
}
