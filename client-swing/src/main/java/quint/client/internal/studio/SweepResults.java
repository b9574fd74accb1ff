package quint.client.internal.studio;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.Scrollable;
import javax.swing.text.DefaultCaret;
import quint.effects.internal.words.English;
import quint.studio.internal.balance.SweepReport;

/** A sweep's answer, its charts and its verdicts, in a page that is as wide as its window. */
final class SweepResults extends JPanel implements Scrollable {
  private static final long serialVersionUID = 1L;

  private final JTextArea answer = paragraph();
  private final JPanel charts = new JPanel(new GridLayout(0, 2));
  private final JTextArea details = paragraph();

  SweepResults() {
    super(new BorderLayout());
    answer.setFont(answer.getFont().deriveFont(Font.BOLD, 14f));
    charts.setBackground(Color.WHITE);
    add(answer, BorderLayout.NORTH);
    add(PlainSwing.stack(charts, details), BorderLayout.CENTER);
  }

  /** Shows a message in place of any charts. */
  void tell(String message) {
    answer.setText(message);
    details.setText("");
    charts.removeAll();
    revalidate();
    repaint();
  }

  /** Adds a message under the charts, or shows it alone if there are none. */
  void note(String message) {
    if (charts.getComponentCount() == 0) {
      tell(message);
    } else {
      details.append("\n\n" + message);
    }
  }

  void show(SweepReport report) {
    tell(report.title() + ". " + report.conclusion());
    report.curves().forEach(curve -> charts.add(new SweepChart(curve, report.settings())));
    String verdicts =
        report.settings().stream()
            .map(
                setting ->
                    "At "
                        + setting.value()
                        + ": "
                        + setting.verdict().label()
                        + (setting.reasons().isEmpty()
                            ? ""
                            : " (" + String.join("; ", setting.reasons()) + ")"))
            .collect(Collectors.joining("\n"));
    details.setText(
        String.join(
            "\n\n",
            verdicts,
            English.words(report.meaning(), report.otherFlags()),
            report.subtitle() + ". " + report.players()));
  }

  private static JTextArea paragraph() {
    JTextArea text = new JTextArea();
    text.setEditable(false);
    text.setLineWrap(true);
    text.setWrapStyleWord(true);
    text.setBackground(Color.WHITE);
    text.setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
    // Otherwise new text would scroll the page to its end.
    ((DefaultCaret) text.getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    return text;
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return getPreferredSize();
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return 16;
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return getParent().getHeight() > getPreferredSize().height;
  }
}
