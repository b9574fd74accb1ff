package quint.effects.internal.words;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Joins clauses, has the other player carry them out, and finishes them as text. A clause starts as
 * an order, such as "draw a card". Whether that becomes "your opponent draws" or "have your
 * opponent draw" is known only at the end, so until then it carries marks for both.
 */
public final class Clauses {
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

  private Clauses() {}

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
    String told =
        naming(having(text, "they have", English.I_HAVE), "their", English.MY, "them", English.ME);
    return BY_ME
        .matcher(told)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    English.ME + " " + found.group(1).replace(THIRD_PERSON, "")));
  }

  /** A phrase that follows "your opponent", so that "their" is clear. */
  public static String afterThem(String text) {
    return text.replace(English.THEIR, "their");
  }

  private static String having(String text, String mine, String theirs) {
    return text.replace(English.I_HAVE, mine).replace(English.THEY_HAVE, theirs);
  }

  private static String naming(String text, String my, String their, String me, String them) {
    return text.replace(English.MY, my)
        .replace(English.ME, me)
        .replace(English.THEIR, their)
        .replace(English.THEM, them);
  }

  private static String finish(String text) {
    String ordered =
        AFTER_MAY
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement("have " + found.group(1).replace(THIRD_PERSON, "")));
    String told =
        CONJUGATED
            .matcher(ordered.replace(HAVE, ""))
            .replaceAll(verb -> English.plural(verb.group(1)));
    String active =
        HAS_PLAYED
            .matcher(Pronouns.byDefault(ChoiceMention.byDefault(told)))
            .replaceAll("$2 played $1 this turn");
    return English.capital(
        OF_IT
            .matcher(active)
            .replaceAll(found -> (found.group(2).equals("it") ? "its " : "their ") + "$1")
            .replace(", where X is X", ""));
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
          .append(backToMe ? English.ME + " " : "")
          .append(clause);
    }
    return text.toString();
  }

  /** Clauses in order, as finished sentences. */
  public static String sentences(List<String> clauses) {
    return clauses.stream().map(clause -> toMe(clause) + ".").collect(Collectors.joining(" "));
  }
}
