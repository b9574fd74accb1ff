package quint.effects.internal.words;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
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

  public static final String I_HAVE = "{i-have}";
  public static final String THEY_HAVE = "{they-have}";

  /** Ends a clause about removing, in which a card can't also be "from" somewhere. */
  public static final String FROM_THE_GAME = " from the game";

  private static final List<String> NUMBERS =
      List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final List<String> SMALL_WORDS = List.of("a", "and", "in", "of", "the", "to");
  private static final Pattern ADJECTIVE =
      Pattern.compile(
          ".{2,}[^e]ed|old|new|other|second|chosen|drawn|seen|kept|stolen|taken|best|worst");
  private static final Pattern OF_IT =
      Pattern.compile(
          "\\bthe ((?!number )(?:printed |total |lowest |highest )?[\\p{L}-]+) of (it|them)\\b");

  private static final String HAVE = "{have}";
  private static final String THIRD_PERSON = "{s}";
  private static final Pattern AFTER_MAY = Pattern.compile("(?<=may )\\{have}([^;]*)");
  private static final Pattern BY_ME = Pattern.compile("\\{have}\\{me} ([^;]*)");
  private static final Pattern HAS_PLAYED =
      Pattern.compile(
          "there (?:is|are) ([^,;]{1,200}?) that (you have|they have|your opponent has) played this turn");
  private static final Pattern CONJUGATED = Pattern.compile("(\\p{L}+)\\{s}");
  private static final Pattern NO_ORDER =
      Pattern.compile(
          "(\\{|(if|for|while|until|twice|do this|any|\\w+ times)\\b).*", Pattern.DOTALL);

  private static final Pattern GOVERNS =
      Pattern.compile("(if|for|while|until|twice|choose one|do this|\\S+ may)\\b");

  private static final Pattern OPENS_WITH_NO_VERB =
      Pattern.compile("(if|for|while|until|at|twice|any|\\w+ times)\\b");

  private English() {}

  /**
   * Orders that someone else carries out. They end up as "your opponent draws a card", or after
   * "may" as "have your opponent draw a card".
   */
  public static String doneBy(String who, List<String> orders) {
    if (orders.size() == 1 && orders.get(0).startsWith("them may ")) {
      return who + orders.get(0).substring("them".length());
    } else if (orders.isEmpty()
        || orders.stream()
            .anyMatch(order -> order.startsWith("them ") || NO_ORDER.matcher(order).matches())) {
      return who + " does this: " + inTurn(orders).replace("them may ", "they may ");
    }
    return HAVE
        + who
        + " "
        + inTurn(
            orders.stream()
                .map(order -> order.replaceFirst("^\\p{L}+", "$0" + THIRD_PERSON))
                .toList());
  }

  /** An order that can follow "may": one that opens with a condition or a count needs a lead-in. */
  public static String afterMay(String order) {
    return OPENS_WITH_NO_VERB.matcher(order).lookingAt() ? "do this: " + order : order;
  }

  /** Alternatives. Two that differ in one word become one: "give +1 or -1 to it". */
  public static String eitherOf(List<String> clauses) {
    if (clauses.size() != 2) {
      return "choose one: " + String.join("; or ", clauses);
    }
    String[] first = clauses.get(0).split(" ", -1);
    String[] second = clauses.get(1).split(" ", -1);
    int at = Arrays.mismatch(first, second);
    if (at > 0
        && first.length == second.length
        && Arrays.equals(first, at + 1, first.length, second, at + 1, second.length)) {
      first[at] += " or " + second[at];
      return String.join(" ", first);
    }
    return "choose one: " + String.join(clauses.get(0).contains(",") ? "; or " : ", or ", clauses);
  }

  /** A card's name as a noun that can be counted. */
  public static String countable(String name) {
    return name.matches("(?s).*[^su]s") ? name + " card" : name;
  }

  /** The finished text, addressed to the player whom the script calls "my". */
  public static String toMe(String text) {
    return finish(
        naming(
            having(text, "you have", "your opponent has"),
            "your",
            "your opponent's",
            "you",
            "your opponent"));
  }

  /** The finished text, addressed to the other player. */
  public static String toThem(String text) {
    return finish(
        naming(
            having(text, "your opponent has", "you have"),
            "your opponent's",
            "your",
            "your opponent",
            "you"));
  }

  /** A part of a script that the opponent carries out, as its card's holder reads it. */
  public static String doneByThem(String text) {
    String told = naming(having(text, "they have", I_HAVE), "their", MY, "them", ME);
    return BY_ME
        .matcher(told)
        .replaceAll(
            found -> Matcher.quoteReplacement(ME + " " + found.group(1).replace(THIRD_PERSON, "")));
  }

  /** A phrase that follows "your opponent", so that "their" is clear. */
  public static String afterThem(String text) {
    return text.replace(THEIR, "their");
  }

  private static String having(String text, String mine, String theirs) {
    return text.replace(I_HAVE, mine).replace(THEY_HAVE, theirs);
  }

  private static String naming(String text, String my, String their, String me, String them) {
    return text.replace(MY, my).replace(ME, me).replace(THEIR, their).replace(THEM, them);
  }

  private static String finish(String text) {
    String ordered =
        AFTER_MAY
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement("have " + found.group(1).replace(THIRD_PERSON, "")));
    String told =
        CONJUGATED.matcher(ordered.replace(HAVE, "")).replaceAll(verb -> plural(verb.group(1)));
    String active =
        HAS_PLAYED.matcher(Mention.byDefault(told)).replaceAll("$2 played $1 this turn");
    return capital(
        OF_IT
            .matcher(active)
            .replaceAll(found -> (found.group(2).equals("it") ? "its " : "their ") + "$1")
            .replace(", where X is X", ""));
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
    }
    return noun + (noun.matches("(?s).*(s|x|z|ch|sh)") ? "es" : "s");
  }

  /** A small count as a word. */
  public static String number(int count) {
    return count >= 0 && count < NUMBERS.size() ? NUMBERS.get(count) : String.valueOf(count);
  }

  /** The small count that a word stands for, or -1. */
  public static int numberOf(String word) {
    return NUMBERS.indexOf(word);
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
    // Without a semicolon, a step after "if ..., draw" would seem to be a part of it.
    String comma =
        clauses.subList(0, last).stream().anyMatch(clause -> GOVERNS.matcher(clause).lookingAt())
            ? "; "
            : ", ";
    StringBuilder text = new StringBuilder(clauses.get(0));
    for (int at = 1; at <= last; at++) {
      String clause = clauses.get(at);
      boolean backToMe =
          clauses.get(at - 1).startsWith(HAVE) && !NO_ORDER.matcher(clause).matches();
      text.append(comma)
          .append(at == last ? "then " : "")
          .append(backToMe ? ME + " " : "")
          .append(clause);
    }
    return text.toString();
  }

  /** Clauses in order, as finished sentences. */
  public static String sentences(List<String> clauses) {
    return clauses.stream().map(clause -> toMe(clause) + ".").collect(Collectors.joining(" "));
  }
}
