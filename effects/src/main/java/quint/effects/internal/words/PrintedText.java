package quint.effects.internal.words;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finishes the rules text of a format 2 pack, which has to fit on a card: it says in fewer words
 * what the steps have each said for themselves. Format 1's texts stay as Quint 1.0 wrote them.
 */
public final class PrintedText {
  /** Tags that are nouns, so that a card with one needn't be called a card. */
  private static final String NOUNS =
      "creature|minion|unit|monster|beast|follower|soldier|ship|building|spell|trick|trap|secret|weapon|relic|item|treasure|land|token";

  private static final Pattern SAME_SUBJECT =
      Pattern.compile("(^|\\. )([^.,]+) has ([^.,]+)\\. \\2 has ([^.,]+\\.)");

  private final Map<Pattern, String> rewrites = new LinkedHashMap<>();

  /** For a pack whose cards have counters with these names, such as wounds. */
  public PrintedText(List<String> counters) {
    rewrite("\\b(" + NOUNS + ") card(s?)\\b", "$1$2");
    rewrite(
        "\\b([Tt])he ((?!number |left |right |ability )[\\p{L}-]+) of this card\\b",
        "$1his card's $2");
    rewrite("\\b(leaves?|enters?|discarded from) either board", "$1 the board");
    rewrite("each card that this card remembers", "each remembered card");
    rewrite("(that is [^,.;]+) (or|and) with ", "$1 $2 has ");
    rewrite("\\bmore than 0 (?=\\p{L})(?!and |or )", "any ");
    if (!counters.isEmpty()) {
      String counter =
          counters.stream().map(Pattern::quote).collect(Collectors.joining("|", "(", ")"));
      rewrite("with an? " + counter + " above 0\\b", "with $1");
      rewrite("with an? " + counter + " above (\\d+)", "with more than $2 $1");
      rewrite("with an? " + counter + " of 0\\b(?! or more)( or less)?", "with no $1");
      rewrite("with an? " + counter + " of (\\d+( or more| or less)?)", "with $2 $1");
      rewrite("with an? " + counter + " ", "with $1 ");
      rewrite("\\b(this card|it)'?s " + counter + " is more than 0\\b", "$1 has $2");
    }
  }

  private void rewrite(String from, String to) {
    rewrites.put(Pattern.compile(from), to);
  }

  /** Finished text, in fewer words. */
  public String shortened(String finished) {
    String text = finished;
    for (Map.Entry<Pattern, String> rewrite : rewrites.entrySet()) {
      text = rewrite.getKey().matcher(text).replaceAll(rewrite.getValue());
    }
    return SAME_SUBJECT.matcher(text).replaceAll("$1$2 has $3 and $4");
  }
}
