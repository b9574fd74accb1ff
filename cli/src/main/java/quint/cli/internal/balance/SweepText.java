package quint.cli.internal.balance;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import quint.cli.internal.Columns;
import quint.cli.internal.Style;
import quint.cli.internal.TextLine;
import quint.cli.internal.TextPage;
import quint.effects.internal.words.English;
import quint.studio.internal.balance.Curve;
import quint.studio.internal.balance.Difference;
import quint.studio.internal.balance.Figure;
import quint.studio.internal.balance.SweepReport;
import quint.studio.internal.balance.SweepReport.Verdict;

/** What {@code quint simulate --sweep} prints for people: the charts, and then the answer. */
final class SweepText {
  /** The columns of a row that its chart leaves to the figures. */
  private static final int FIGURES = 53;

  private final SweepReport sweep;

  private final int width;
  private final TextPage page;

  SweepText(SweepReport sweep, int columns) {
    this.sweep = sweep;
    page = new TextPage(columns);
    this.width = Math.max(16, Math.min(50, columns - FIGURES));
  }

  List<TextLine> lines() {
    page.add(TextLine.of(sweep.title(), Style.GOOD));
    page.paragraph(sweep.subtitle(), Style.PLAIN);
    if (sweep.games() > 0) {
      page.paragraph(sweep.players(), Style.FAINT);
      charts();
      verdicts();
    }
    return page.lines();
  }

  /** They are laid out as one table, so that they line up. */
  private void charts() {
    List<List<TextLine>> rows = new ArrayList<>();
    List<Curve> curves = sweep.curves();
    for (Curve curve : curves) {
      Curve.Axis axis = curve.axis();
      TextLine high = TextLine.of(axis.label(axis.high()), Style.FAINT);
      rows.add(
          List.of(
              TextLine.EMPTY,
              TextLine.EMPTY,
              TextLine.EMPTY,
              TextLine.of(axis.label(axis.low()), Style.FAINT)
                  .padded(width - high.width())
                  .then(high),
              TextLine.of("change", Style.FAINT),
              TextLine.EMPTY));
      curve.points().forEach(point -> rows.add(row(point, axis)));
    }
    Iterator<TextLine> table = Columns.table(rows, column -> column < 3 || column == 4).iterator();
    for (Curve curve : curves) {
      page.heading(curve.title());
      for (int row = 0; row <= curve.points().size(); row++) {
        page.add(table.next());
      }
    }
    page.gap();
    page.paragraph(
        "● is a figure, ─ its 95% interval, ░ past its limit, and ✓ a balanced setting. A change is from the same games at "
            + sweep.reference()
            + ".",
        Style.FAINT);
  }

  private List<TextLine> row(Curve.Point point, Curve.Axis axis) {
    SweepReport.Setting setting = sweep.settings().get(point.index());
    return List.of(
        TextLine.of(" " + setting.value())
            .then(setting.verdict() == Verdict.BALANCED ? " ✓" : "  ", Style.GOOD),
        TextLine.of(point.figure().valueText()),
        TextLine.of(point.figure().intervalText(), Style.FAINT),
        strip(point, axis),
        TextLine.of(point.change().map(Difference::changeText).orElse("")),
        TextLine.of(
            point.change().filter(Difference::real).isPresent() ? "real" : "", Style.WARNING));
  }

  private TextLine strip(Curve.Point point, Curve.Axis axis) {
    Figure figure = point.figure();
    TextLine strip = TextLine.EMPTY;
    for (int cell = 0; cell < width; cell++) {
      double number = axis.low() + (axis.high() - axis.low()) * cell / (width - 1);
      if (cell == cell(axis, figure.value())) {
        strip = strip.then("●", Style.STRONG);
      } else if (cell >= cell(axis, figure.low()) && cell <= cell(axis, figure.high())) {
        strip = strip.then("─");
      } else {
        strip =
            strip.then(
                point.limit().filter(limit -> !limit.allows(number)).isPresent() ? "░" : "·",
                Style.FAINT);
      }
    }
    return strip;
  }

  private long cell(Curve.Axis axis, double number) {
    return Math.round(axis.place(number) * (width - 1));
  }

  private void verdicts() {
    List<SweepReport.Setting> settings = sweep.settings();
    page.heading(sweep.number().name());
    List<TextLine> table =
        Columns.table(
            settings.stream()
                .map(
                    setting ->
                        List.of(
                            TextLine.of("  " + setting.value()),
                            TextLine.of(
                                setting.value().equals(sweep.number().now()) ? "now" : "",
                                Style.FAINT),
                            TextLine.of(
                                setting.verdict().label(),
                                setting.verdict() == Verdict.BALANCED
                                    ? Style.GOOD
                                    : setting.verdict() == Verdict.UNBALANCED
                                        ? Style.WARNING
                                        : Style.PLAIN),
                            TextLine.EMPTY))
                .toList(),
            column -> column == 0);
    for (int at = 0; at < settings.size(); at++) {
      page.paragraph(table.get(at), String.join("; ", settings.get(at).reasons()), Style.PLAIN);
    }
    page.gap();
    page.paragraph(English.words(sweep.meaning(), sweep.otherFlags()), Style.FAINT);
    page.heading(sweep.conclusion());
  }
}
