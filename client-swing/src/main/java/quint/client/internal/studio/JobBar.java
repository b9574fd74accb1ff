package quint.client.internal.studio;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import org.jspecify.annotations.Nullable;
import quint.effects.BadInput;
import quint.engine.internal.Daemons;
import quint.saves.internal.AtomicFile;

/** Runs one slow job at a time off Swing's thread, with its progress and a way to stop it. */
final class JobBar {
  private final PackLocation location;
  private final Consumer<List<OutputLine>> results;
  private final JProgressBar progress = new JProgressBar();
  private final JPanel panel =
      PlainSwing.row(progress, PlainSwing.button("Stop", "Ends the job early", this::stop));
  private @Nullable Thread running;

  JobBar(PackLocation location, Consumer<List<OutputLine>> results) {
    this.location = location;
    this.results = results;
    progress.setPreferredSize(new Dimension(100, progress.getPreferredSize().height));
    panel.setVisible(false);
  }

  JComponent component() {
    return panel;
  }

  void start(Callable<List<OutputLine>> job) {
    if (running != null) {
      results.accept(
          List.of(OutputLine.of("Another job is still running. Wait for it, or stop it.")));
      return;
    }
    progress.setIndeterminate(true);
    panel.setVisible(true);
    running = Daemons.named("job").newThread(() -> run(job));
    running.start();
  }

  /** Any thread may say how far the job has come. */
  void reached(long done, int of) {
    EventQueue.invokeLater(
        () -> {
          progress.setIndeterminate(false);
          progress.setValue((int) (100 * done / of));
        });
  }

  void stop() {
    if (running != null) {
      running.interrupt();
    }
  }

  private void run(Callable<List<OutputLine>> job) {
    List<OutputLine> lines = outcome(job);
    EventQueue.invokeLater(
        () -> {
          running = null;
          panel.setVisible(false);
          results.accept(lines);
        });
  }

  private List<OutputLine> outcome(Callable<List<OutputLine>> job) {
    try {
      return job.call();
    } catch (BadInput bad) {
      return bad.problems().stream().map(problem -> OutputLine.of(problem, location)).toList();
    } catch (IOException failure) {
      return List.of(OutputLine.of("A file could not be written: " + AtomicFile.reason(failure)));
    } catch (Exception failure) {
      return List.of(
          OutputLine.of(
              "That failed: " + Objects.toString(failure.getMessage(), failure.toString())));
    }
  }
}
