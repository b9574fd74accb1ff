package quint.effects.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import quint.effects.internal.sheet.Cells;
import quint.effects.internal.yaml.Typography;

/**
 * Where a deck that was saved from a spreadsheet has its cards and its counts. Any other columns
 * are its owner's notes.
 *
 * @param line the index of the line that has the headings
 */
record DeckColumns(int line, char separator, int card, int count) {
  static final String CARD = "card-name|cards?|name|id";
  static final String COUNT = "count|copies|quantity|qty|amount";
  private static final int TOP_LINES = 50;

  /** A card and its count, as they are typed. */
  record Row(String card, String count) {}

  static Optional<DeckColumns> in(List<String> lines) {
    for (int at = 0; at < Math.min(TOP_LINES, lines.size()); at++) {
      for (char separator : new char[] {',', ';', '\t'}) {
        List<String> headings = cells(lines.get(at), separator);
        DeckColumns found =
            new DeckColumns(at, separator, indexOf(CARD, headings), indexOf(COUNT, headings));
        if (found.card >= 0 && found.count >= 0) {
          return Optional.of(found);
        }
      }
    }
    return Optional.empty();
  }

  /** Empty if the line is not a card's row. */
  Optional<Row> row(String text) {
    List<String> cells = cells(text, separator);
    return cells.size() <= Math.max(card, count)
            || cells.get(card).isEmpty()
            || Cells.isComment(cells.get(0))
            || Cells.word(cells.get(count)).matches(COUNT)
        ? Optional.empty()
        : Optional.of(
            new Row(cells.get(card), cells.get(count).isEmpty() ? "1" : cells.get(count)));
  }

  private static int indexOf(String heading, List<String> cells) {
    return cells.stream().map(cell -> Cells.word(cell).matches(heading)).toList().indexOf(true);
  }

  private static List<String> cells(String line, char separator) {
    try (CSVParser parser =
        CSVParser.parse(line, CSVFormat.RFC4180.builder().setDelimiter(separator).get())) {
      return parser.stream().findFirst().stream()
          .flatMap(CSVRecord::stream)
          .map(Typography::undo)
          .map(String::strip)
          .toList();
    } catch (IOException | UncheckedIOException strayQuote) {
      return List.of();
    }
  }
}
