package quint.effects.internal;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quint.effects.BadInput;
import quint.effects.Deck;
import quint.effects.Problem;
import quint.effects.internal.words.English;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.SourcePosition;
import quint.effects.internal.yaml.TextFiles;
import quint.effects.internal.yaml.Typography;

/**
 * A deck file as far as it could be read.
 *
 * @param problems the lines that were not understood, and each reason why the deck is not legal
 */
public record DeckFile(Deck deck, List<Problem> problems) {
  private static final int MAX_BYTES = 100_000;
  private static final Pattern COMMENT = Pattern.compile("(^|\\s)(#|//).*");

  /** In a name, "#2" is no comment. */
  private static final Pattern COMMENT_IN_TEXT = Pattern.compile("\\s+#\\s.*");

  private static final Pattern BULLET = Pattern.compile("^([-*+] |[0-9]+[.)] (?=[0-9]))");
  private static final Pattern KEY = Pattern.compile("(?i)(name|deck|about) ?: *(.+)");

  /**
   * Such as "Creatures:", "Spells (12):", "Deck", a rule of dashes, or a spreadsheet's
   * "Count,Card".
   */
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i).*:|```.*|(?:deck|"
              + DeckColumns.CARD
              + "|"
              + DeckColumns.COUNT
              + "|[-=_*,;\"\\s])*+");

  /** Throws {@link BadInput} only if the file can't be read as text. */
  public static DeckFile read(Path file, DeckRules rules) {
    String text = TextFiles.read(file, MAX_BYTES, "a deck file may have at most 100 kB");
    String stem =
        String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)(\\.[a-z]{1,4})+$", "");
    return parse(file.toString(), English.capital(TextFiles.composed(stem)), text, rules);
  }

  /**
   * Reads a deck file's text.
   *
   * @param file what errors call it
   * @param usualName the deck's name, unless a line gives another
   */
  public static DeckFile parse(String file, String usualName, String text, DeckRules rules) {
    Problems problems = new Problems();
    DeckList list = new DeckList(rules, problems);
    Map<String, String> keys = new HashMap<>(Map.of("name", usualName, "about", ""));
    List<String> lines = text.lines().toList();
    Optional<DeckColumns> columns = DeckColumns.in(lines);
    int headings = columns.map(DeckColumns::line).orElse(-1);
    List<Problem> found = List.of();
    try {
      for (int at = 0; at < lines.size(); at++) {
        String line = BULLET.matcher(Typography.undo(lines.get(at)).strip()).replaceFirst("");
        String bare =
            list.understands(line) ? line : COMMENT.matcher(line).replaceFirst("").strip();
        Matcher key = KEY.matcher(COMMENT_IN_TEXT.matcher(line).replaceFirst(""));
        SourcePosition spot = new SourcePosition(file, at + 1, 0, "");
        Optional<DeckColumns.Row> row =
            at > headings && headings >= 0
                ? columns.orElseThrow().row(lines.get(at))
                : Optional.empty();
        if (row.isPresent()) {
          list.add(row.get().card(), row.get().count(), spot);
        } else if (key.matches() && !list.understands(bare)) {
          keys.put(key.group(1).equalsIgnoreCase("about") ? "about" : "name", key.group(2));
        } else if (list.understands(bare) || (at > headings && !HEADING.matcher(bare).matches())) {
          list.addLine(bare, spot);
        }
      }
      list.check(keys.getOrDefault("name", ""), new SourcePosition(file, 0, 0, ""));
      problems.throwIfAny();
    } catch (BadInput bad) {
      found = bad.problems();
    }
    return new DeckFile(
        new Deck(keys.getOrDefault("name", ""), keys.getOrDefault("about", ""), list.cards()),
        found);
  }

  /** The deck, or else a {@link BadInput} with every problem. */
  public Deck legal() {
    if (!problems.isEmpty()) {
      throw new BadInput(problems);
    }
    return deck;
  }

  /** A file that reads back as this deck. */
  public static String text(Deck deck, DeckRules rules) {
    DeckList list = new DeckList(rules, new Problems());
    StringBuilder text = new StringBuilder("name: " + oneLine(deck.name()) + "\n");
    if (!deck.about().isBlank()) {
      text.append("about: " + oneLine(deck.about()) + "\n");
    }
    text.append('\n');
    for (DeckRules.Limit card : rules.cards()) {
      if (deck.copies(card.id()) > 0) {
        String named = deck.copies(card.id()) + " " + oneLine(card.name());
        boolean readsBack = list.cardIn(named).filter(card.id()::equals).isPresent();
        text.append(readsBack ? named : deck.copies(card.id()) + " " + card.id()).append('\n');
      }
    }
    return text.toString();
  }

  private static String oneLine(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Z}]+", " ").replace(" # ", " #").strip();
  }
}
