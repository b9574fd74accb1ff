package quint.studio.internal.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import quint.effects.internal.sheet.Cells;
import quint.effects.internal.words.ControlCharacters;
import quint.saves.internal.FileKind;

/** A report as one row for each figure and flag, in RFC 4180's form. */
public final class CsvReport {
  public static final String HEADER =
      "pack,measure,card,option,count,out_of,value,low,high,change,margin,real,text";

  static final FileKind KIND = FileKind.matching("a balance report", "\\A" + HEADER, "csv");

  private CsvReport() {}

  static String of(BalanceReport report) {
    List<String> rows = new ArrayList<>(List.of(HEADER));
    addRows(report, List.of(), rows);
    report.comparisons().forEach(with -> addRows(with.other(), with.differences(), rows));
    return file(rows);
  }

  /** Each setting's rows and its verdict, with the setting in one more column. */
  static String of(SweepReport sweep) {
    List<String> rows = new ArrayList<>(List.of(HEADER + ",setting"));
    for (SweepReport.Setting setting : sweep.settings()) {
      List<String> own = new ArrayList<>();
      addRows(setting.report(), setting.differences(), own);
      own.add(
          text(setting.report().pack().name())
              + ",verdict_"
              + setting.verdict().id()
              + ",".repeat(11)
              + text(String.join("; ", setting.reasons())));
      // A setting is a number or an id, so it needs no quotes.
      own.forEach(row -> rows.add(row + "," + setting.value()));
    }
    return file(rows);
  }

  private static String file(List<String> rows) {
    String text = String.join("\r\n", rows) + "\r\n";
    // Without this mark, Excel reads the file in the system's own code page.
    return text.chars().allMatch(letter -> letter < 128) ? text : "\uFEFF" + text;
  }

  private static void addRows(
      BalanceReport report, List<Difference> differences, List<String> rows) {
    String pack = text(report.pack().name());
    Map<Measure, Difference> changes =
        differences.stream().collect(Collectors.toMap(Difference::measure, change -> change));
    for (Figure figure : report.figures()) {
      Measure measure = figure.measure();
      Difference change = changes.get(measure);
      rows.add(
          String.format(
              Locale.ROOT,
              "%s,%s,%s,%s,%d,%d,%.4f,%.4f,%.4f,%s,",
              pack,
              measure.kind().id(),
              text(measure.card()),
              text(measure.option()),
              figure.count(),
              figure.outOf(),
              figure.value(),
              figure.low(),
              figure.high(),
              change == null ? ",," : columns(change)));
    }
    for (Flag flag : report.flags()) {
      String cards = text(String.join(" ", flag.cards()));
      rows.add(
          pack + ",flag_" + flag.kind().id() + "," + cards + ",".repeat(10) + text(flag.text()));
    }
  }

  private static String columns(Difference change) {
    return String.format(
        Locale.ROOT, "%.4f,%.4f,%b", change.change(), change.margin(), change.real());
  }

  /** An apostrophe keeps a spreadsheet from taking a label such as "+2 to a card" for a formula. */
  private static String text(String typed) {
    String plain = ControlCharacters.escaped(typed);
    String safe = plain.isEmpty() ? plain : Cells.marked(plain);
    return safe.matches("(?s).*[\",;\\r\\n\\t].*") ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
  }
}
