package quint.studio.internal.balance;

import java.util.List;
import quint.effects.internal.words.English;

/** A sweep as one page: the answer, each setting's verdict, and a chart of each figure. */
final class SweepPage extends HtmlPage {
  private final SweepReport sweep;

  SweepPage(SweepReport sweep) {
    this.sweep = sweep;
  }

  @Override
  void body() {
    note(sweep.subtitle() + ". " + sweep.players());
    add("<p class='answer'>" + escaped(sweep.conclusion()) + "</p>");

    add("<div class='verdicts'>");
    table(
        List.of(sweep.number().name(), "verdict", "why"), sweep.settings().stream().map(this::row));
    add("</div>");
    note(English.words(sweep.meaning(), sweep.otherFlags()));
    List<Curve> curves = sweep.curves();
    add("<h2>Charts</h2>");
    note("A dot is a figure, and its bar the 95% interval. Balanced settings have a tick.");
    add("<div class='curves'>");
    for (Curve curve : curves) {
      add(
          "<figure><figcaption>"
              + escaped(curve.title())
              + "</figcaption>"
              + Charts.curve(curve, sweep.settings())
              + "</figure>");
    }
    add(
        "</div><details><summary>The figures, and how they differ from those at "
            + escaped(sweep.reference())
            + "</summary>");
    for (Curve curve : curves) {
      table(
          List.of(curve.title(), "", "95% interval", "change", ""),
          curve.points().stream().map(this::row));
    }
    add("</details>");
  }

  private String row(SweepReport.Setting setting) {
    return name(setting.value() + (setting.value().equals(sweep.number().now()) ? " (now)" : ""))
        + "<td class='"
        + setting.verdict().id()
        + "'>"
        + setting.verdict().label()
        + "</td><td>"
        + escaped(English.capital(String.join("; ", setting.reasons())))
        + "</td>";
  }

  private String row(Curve.Point point) {
    return name(sweep.settings().get(point.index()).value())
        + number(point.figure().valueText())
        + number(point.figure().intervalText())
        + number(point.change().map(Difference::changeText).orElse(""))
        + number(point.change().map(change -> change.real() ? "real" : "chance").orElse(""));
  }
}
