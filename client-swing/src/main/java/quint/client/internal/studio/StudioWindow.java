package quint.client.internal.studio;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.KeyStroke;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import quint.bots.Roster;
import quint.client.internal.app.WindowManager;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.words.English;
import quint.engine.Transcript;
import quint.engine.internal.Daemons;
import quint.saves.internal.AtomicFile;

/** Puts the studio's panels in a frame, and keeps them in step with the workspace. */
final class StudioWindow {
  private static final int POLL_MILLIS = 300;
  private static final int BALANCE_GAMES = 2_000;

  private final ExecutorService background =
      Executors.newSingleThreadExecutor(Daemons.named("studio"));
  private final CompletableFuture<Void> closed = new CompletableFuture<>();
  private final JFrame frame = new JFrame();
  private final JLabel status = PlainSwing.label("Loading");
  private final JPanel right = new JPanel(new BorderLayout());
  private final PackWorkspace workspace;
  private final StudioJobs jobs;
  private final YamlEditor editor;
  private final OutputTabs messages;
  private final JobBar bar;
  private final Timer polling;
  private @Nullable Sandbox sandbox;
  private @Nullable SandboxPanel table;
  private @Nullable SweepWindow sweep;

  StudioWindow(Packs packs, Roster roster, PackLocation location) {
    workspace = new PackWorkspace(packs, location, background, EventQueue::invokeLater);
    jobs = new StudioJobs(packs, roster, location);
    editor = new YamlEditor(workspace, this::showTitle, this::followCaret);
    messages = new OutputTabs(editor::goTo);
    bar = new JobBar(location, this::showResults);
    polling = new Timer(POLL_MILLIS, tick -> workspace.poll());
    right.add(
        PlainSwing.row(PlainSwing.label("The card and the table appear once the pack loads.")),
        BorderLayout.NORTH);
    right.setPreferredSize(new Dimension(600, 800));
    JSplitPane left =
        split(JSplitPane.VERTICAL_SPLIT, editor.component(), messages.component(), 0.78);
    frame.setContentPane(
        PlainSwing.stack(toolbar(), split(JSplitPane.HORIZONTAL_SPLIT, left, right, 0.6)));
    int command = Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    KeyStroke saveKey = KeyStroke.getKeyStroke(KeyEvent.VK_S, command);
    frame
        .getRootPane()
        .registerKeyboardAction(event -> save(), saveKey, JComponent.WHEN_IN_FOCUSED_WINDOW);
    WindowManager.onClose(frame, this::close);
    editor.component().setPreferredSize(new Dimension(660, 600));
    messages.component().setPreferredSize(new Dimension(660, 190));
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    frame.setSize(Math.min(1280, screen.width), Math.min(880, screen.height));
    frame.setLocationRelativeTo(null);
    workspace.listen(this::refresh);
    refresh();
    workspace.poll();
    polling.start();
    frame.setVisible(true);
  }

  JFrame frame() {
    return frame;
  }

  CompletableFuture<Void> closed() {
    return closed;
  }

  void close() {
    int choice =
        workspace.isUnsaved()
            ? JOptionPane.showConfirmDialog(
                frame,
                "Save your changes before closing?",
                "Quint Studio",
                JOptionPane.YES_NO_CANCEL_OPTION)
            : JOptionPane.NO_OPTION;
    if (choice == JOptionPane.NO_OPTION || (choice == JOptionPane.YES_OPTION && save())) {
      polling.stop();
      bar.stop();
      Optional.ofNullable(sweep).ifPresent(SweepWindow::close);
      frame.dispose();
      closed.complete(null);
    }
  }

  private JComponent toolbar() {
    JPanel buttons =
        PlainSwing.row(
            PlainSwing.button("Save", "Saves every changed file (Ctrl+S)", this::save),
            PlainSwing.button(
                "Check",
                "Plays random games, to find loops and unused cards",
                () -> startJob(jobs::check)),
            PlainSwing.button("Run tests", "Saves, and runs the pack's scenarios", this::runTests),
            PlainSwing.button(
                "Balance", "Plays 2,000 games between computers", () -> startJob(this::balance)),
            PlainSwing.button(
                "Sweep…",
                "What should it cost? Tries a number at several settings",
                () -> withPack(this::openSweep)),
            PlainSwing.button(
                "Open report",
                "Shows the last balance report in your browser",
                () -> bar.start(jobs::browseReport)),
            bar.component());
    JPanel toolbar = new JPanel(new BorderLayout());
    toolbar.add(buttons, BorderLayout.WEST);
    toolbar.add(status, BorderLayout.CENTER);
    return toolbar;
  }

  private void runTests() {
    if (save()) {
      bar.start(jobs::test);
    }
  }

  private List<OutputLine> balance(Pack pack) {
    return jobs.balance(pack, BALANCE_GAMES, done -> bar.reached(done, BALANCE_GAMES));
  }

  private void openSweep(Pack pack) {
    if (sweep == null) {
      sweep = new SweepWindow(frame, jobs, workspace.location(), this::soundPack);
    }
    sweep.open(pack, editor.cardAtCaret());
  }

  private void startJob(Function<Pack, List<OutputLine>> job) {
    withPack(pack -> bar.start(() -> job.apply(pack)));
  }

  private void withPack(Consumer<Pack> action) {
    soundPack().ifPresentOrElse(action, () -> messages.show(OutputTabs.Tab.PROBLEMS));
  }

  /** The pack as it is set up on the table, unless its text has problems. */
  private Optional<Pack> soundPack() {
    return Optional.ofNullable(sandbox)
        .map(Sandbox::pack)
        .filter(pack -> workspace.problems().isEmpty());
  }

  private boolean save() {
    try {
      if (workspace.save()) {
        return true;
      }
      for (Map.Entry<String, SourceFile> source : workspace.sources().entrySet()) {
        if (source.getValue().hasConflict()) {
          editor.goTo(new OutputLine("", workspace.name() + "/" + source.getKey(), 1, 1));
        }
      }
    } catch (IOException failure) {
      JOptionPane.showMessageDialog(
          frame,
          "The file could not be saved: "
              + AtomicFile.reason(failure)
              + ". Your text is still here.");
    }
    return false;
  }

  private void record() {
    if (sandbox == null || !sandbox.hasAnswers()) {
      showResults(List.of(OutputLine.of("Play something on the table first.")));
      return;
    }
    String name =
        JOptionPane.showInputDialog(
            frame, "What does this test show?", "Record as a test", JOptionPane.PLAIN_MESSAGE);
    if (name != null) {
      Transcript played = sandbox.transcript();
      Pack pack = sandbox.pack();
      bar.start(() -> jobs.record(name, pack, played));
    }
  }

  private void refresh() {
    List<Problem> problems = workspace.problems();
    editor.refresh();
    showTitle();
    List<Problem> warnings = workspace.warnings();
    messages.set(
        OutputTabs.Tab.PROBLEMS,
        Stream.concat(
                problems.stream().map(problem -> OutputLine.of(problem, workspace.location())),
                warnings.stream()
                    .map(warning -> OutputLine.of(warning, workspace.location()).asWarning()))
            .toList());
    boolean loaded = workspace.pack().isPresent();
    String count = English.count(problems.size(), "problem") + ".";
    String broken = count + (loaded ? " The table shows the last version that loaded." : "");
    String doubts = English.count(warnings.size(), "warning") + ".";
    String loads = warnings.isEmpty() ? "The pack loads." : "The pack loads, with " + doubts;
    status.setText(!problems.isEmpty() ? broken : loaded ? loads : "Loading");
    status.setForeground(
        new Color(!problems.isEmpty() ? 0xB3261E : warnings.isEmpty() ? 0x2B6B3A : 0x8A5A00));
    workspace
        .pack()
        .filter(pack -> sandbox == null || !pack.equals(sandbox.written()))
        .ifPresent(this::showPack);
    if (!problems.isEmpty() || !warnings.isEmpty()) {
      messages.show(OutputTabs.Tab.PROBLEMS);
    }
  }

  private void showPack(Pack pack) {
    if (sandbox == null || table == null) {
      sandbox = new Sandbox(pack);
      table = new SandboxPanel(sandbox, this::showTrace, this::record);
      right.removeAll();
      right.add(table.component(), BorderLayout.CENTER);
      right.revalidate();
    } else {
      sandbox.reload(pack);
    }
    table.showPack();
    followCaret();
  }

  private void showTrace(List<TracedEvent> events) {
    List<OutputLine> trace =
        events.stream().map(event -> OutputLine.of(event, workspace.location())).toList();
    messages.set(OutputTabs.Tab.TRACE, trace);
    messages.show(OutputTabs.Tab.TRACE);
  }

  private void showResults(List<OutputLine> results) {
    messages.set(OutputTabs.Tab.RESULTS, results);
    messages.show(OutputTabs.Tab.RESULTS);
  }

  private void followCaret() {
    if (table != null) {
      editor.cardAtCaret().ifPresent(table::choose);
    }
  }

  private void showTitle() {
    frame.setTitle(
        "Quint Studio: " + workspace.name() + (workspace.isUnsaved() ? " (unsaved)" : ""));
  }

  private static JSplitPane split(int direction, Component first, Component second, double share) {
    JSplitPane split = new JSplitPane(direction, first, second);
    split.setResizeWeight(share);
    return split;
  }
}
