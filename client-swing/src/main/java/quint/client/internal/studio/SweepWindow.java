package quint.client.internal.studio;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.DefaultFormatter;
import quint.client.internal.app.WindowManager;
import quint.effects.Pack;
import quint.engine.CardKind;
import quint.studio.internal.balance.PackNumber;
import quint.studio.internal.balance.PackNumbers;

/**
 * Asks which number to sweep, plays the games and charts them. The pack can be edited meanwhile.
 */
final class SweepWindow {
  /** A card, a counter or the options, with its numbers. */
  private record Owner(String id, String name, Supplier<List<PackNumber>> numbers) {}

  private final StudioJobs jobs;
  private final Supplier<Optional<Pack>> latest;
  private final JFrame frame;
  private final JobBar bar;
  private final JComboBox<Owner> owners = PlainSwing.menu("Card", Owner::name);
  private final JComboBox<PackNumber> numbers =
      PlainSwing.menu("Number", number -> number.id() + " (now " + number.now() + ")");
  private final JTextField settings = new JTextField(9);
  private final JSpinner games = new JSpinner(new SpinnerNumberModel(1_000, 1, 100_000, 500));
  private final JCheckBox relearns = new JCheckBox("Learn each setting");
  private final JButton play =
      PlainSwing.button("Play", "Plays the same games at each setting", this::play);
  private final SweepResults results = new SweepResults();

  /** The supplier gives the pack as it is now typed and set up, unless it has problems. */
  SweepWindow(
      JFrame parent, StudioJobs jobs, PackLocation location, Supplier<Optional<Pack>> latest) {
    this.jobs = jobs;
    this.latest = latest;
    frame = new JFrame("What should it cost?");
    bar = new JobBar(location, this::finished);
    owners.setPreferredSize(new Dimension(170, owners.getPreferredSize().height));
    numbers.setPreferredSize(new Dimension(170, numbers.getPreferredSize().height));
    owners.addActionListener(event -> listNumbers());
    numbers.addActionListener(
        event -> settings.setText(chosen(numbers).map(PackNumber::example).orElse("")));
    settings.setToolTipText("Such as 1..5, or 20..100:20 for steps of 20, or 1,2,4");
    settings.getAccessibleContext().setAccessibleName("Settings");
    // Enter presses Play before the field would take in what has been typed.
    ((DefaultFormatter) ((JSpinner.DefaultEditor) games.getEditor()).getTextField().getFormatter())
        .setCommitsOnValidEdit(true);
    games.getAccessibleContext().setAccessibleName("Games at each setting");
    relearns.setToolTipText(
        "Slower. Otherwise the players go by what they know of the pack as it is");
    frame.setContentPane(
        PlainSwing.stack(
            PlainSwing.stack(
                PlainSwing.row(
                    owners,
                    numbers,
                    PlainSwing.label("Settings"),
                    settings,
                    PlainSwing.label("Games at each"),
                    games),
                PlainSwing.row(
                    play,
                    PlainSwing.button(
                        "Open report", "Shows the last sweep in your browser", this::browse),
                    relearns,
                    bar.component())),
            new JScrollPane(results)));
    frame.getRootPane().setDefaultButton(play);
    frame
        .getRootPane()
        .registerKeyboardAction(
            event -> close(),
            KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    WindowManager.onClose(frame, this::close);
    frame.setSize(Math.min(860, parent.getWidth()), Math.min(780, parent.getHeight()));
    frame.setLocationRelativeTo(parent);
    results.tell(
        "Choose a number and its settings, and press Play. Computers play the same games at each setting, and the balanced ones are ticked.");
  }

  /** Shows the window, with this card chosen if there is one. */
  void open(Pack pack, Optional<CardKind> card) {
    String wanted = card.map(CardKind::id).or(() -> chosen(owners).map(Owner::id)).orElse("");
    PackNumbers found = new PackNumbers(pack);
    List<Owner> all = new ArrayList<>();
    if (!found.options().isEmpty()) {
      all.add(new Owner("", "The options", found::options));
    }
    found
        .owners()
        .forEach(kind -> all.add(new Owner(kind.id(), kind.name(), () -> found.of(kind))));
    owners.removeAllItems();
    all.forEach(owners::addItem);
    all.stream().filter(owner -> owner.id().equals(wanted)).forEach(owners::setSelectedItem);
    frame.setVisible(true);
  }

  void close() {
    bar.stop();
    frame.dispose();
  }

  private void listNumbers() {
    numbers.removeAllItems();
    chosen(owners).ifPresent(owner -> owner.numbers().get().forEach(numbers::addItem));
  }

  private void play() {
    Optional<Pack> pack = latest.get();
    Optional<PackNumber> number = chosen(numbers);
    if (pack.isEmpty() || number.isEmpty()) {
      results.tell(
          pack.isEmpty()
              ? "The pack has problems. Put them right first."
              : "This card has no number to change.");
      return;
    }
    int count = (Integer) games.getValue();
    StudioJobs.SweepOrder order =
        new StudioJobs.SweepOrder(
            number.get().name(), settings.getText(), count, relearns.isSelected());
    play.setEnabled(false);
    results.tell("Playing. Stop shows the games so far.");
    bar.start(
        () ->
            jobs.sweep(
                pack.get(),
                order,
                done -> bar.reached(done, count),
                report -> EventQueue.invokeLater(() -> results.show(report))));
  }

  private void browse() {
    if (play.isEnabled()) {
      bar.start(jobs::browseSweep);
    }
  }

  private void finished(List<OutputLine> lines) {
    play.setEnabled(true);
    results.note(lines.stream().map(OutputLine::text).collect(Collectors.joining(" ")));
  }

  private static <T> Optional<T> chosen(JComboBox<T> menu) {
    return Optional.ofNullable(menu.getItemAt(menu.getSelectedIndex()));
  }
}
