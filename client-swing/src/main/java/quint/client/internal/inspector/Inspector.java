package quint.client.internal.inspector;

import java.awt.event.KeyEvent;
import java.util.Optional;
import java.util.function.IntConsumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import quint.ai.Computer;
import quint.ai.Level;
import quint.ai.Move;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.recording.Decision;
import quint.client.internal.recording.Recording;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.KeyCommands;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.engine.BrokenRules;
import quint.engine.PlayerId;
import quint.engine.Refusal;
import quint.engine.Table;
import quint.presenter.internal.Lineup;
import quint.studio.internal.inspect.Inspection;

/** The panel that explains a decision. The thinking is done on another thread. */
public final class Inspector extends Widget {
  public static final int LEAST_WIDTH = 190;
  public static final String KEYS =
      "↑ ↓ select a move, and ← → a decision. 1 to 4 open the tabs. N and B step through the line of play, C and A choose a move to compare with, and L a level.";

  /** The search starts after this pause, so that scrubbing past a decision starts none. */
  private static final int REST_MILLIS = 80;

  private final App app;
  private final Recording recording;
  private final Preview preview;
  private final Timer rest = new Timer(REST_MILLIS, event -> think());
  private final Button asked = add(new Button("", this::offerLevels));

  private @Nullable Decision decision;
  private @Nullable Level otherLevel;
  private @Nullable MoveTable moveTable;
  private @Nullable ReasonsPanel reasons;
  private Computer standIn = Inspection.STAND_IN;
  private Runnable stopThinking = () -> {};
  private String status = "";

  /** Shows what the user selects on a table. */
  public interface Preview {
    void move(Move move);

    /** The table after a step of a line of play, counted from 1. */
    void step(Table table, int number, int steps);
  }

  public Inspector(App app, Recording recording, Preview preview) {
    this.app = app;
    this.recording = recording;
    this.preview = preview;
    rest.setRepeats(false);
  }

  /** Turns to a decision, or to none, which also stops the thinking. */
  public void show(@Nullable Decision next) {
    if (next == null || !next.equals(decision)) {
      decision = next;
      restart();
    }
  }

  /** Sets who explains the seats that no computer has. Call it before {@link #show}. */
  public void standIn(Computer computer) {
    standIn = computer;
  }

  /** The computer that is asked about a seat. */
  public Computer computer(PlayerId player) {
    Computer usual = recording.players().computer(player).orElse(standIn);
    return otherLevel == null ? usual : new Computer(otherLevel, usual.seed(), usual.effort());
  }

  /**
   * Explains with this level from now on. Choosing the seat's own level follows each seat again.
   */
  public void ask(Level level) {
    otherLevel = isSeated(level) ? null : level;
    restart();
  }

  @Override
  public String name() {
    return heading() + ". " + status;
  }

  /** The screen passes keys on to it, wherever the focus is. */
  @Override
  public boolean key(Key key) {
    if (key.is(KeyEvent.VK_L)) {
      offerLevels();
    } else if (key.down() == 0) {
      return reasons != null && reasons.run(key);
    } else if (moveTable != null) {
      moveTable.step(key.down());
    }
    return true;
  }

  @Override
  protected void layout() {
    asked.place(inside().takeTop(Button.HEIGHT).takeRight(asked.width()));

    Rect room = inside().dropTop(Button.HEIGHT + statusBox().height() + 1);
    int tall = MoveTable.heightWithin(room.height() * 2 / 5);
    if (moveTable != null && reasons != null) {
      moveTable.place(room.takeTop(tall));
      reasons.place(room.dropTop(tall + 3));
    }
  }

  @Override
  protected void paint(Pen pen) {
    pen.plate(box(), Shade.PAPER, Shade.INK);
    pen.left(
        PixelFont.BOLD, heading(), inside().takeTop(13).dropRight(asked.width() + 2), Shade.INK);
    pen.paragraph(PixelFont.TEXT, status, statusBox(), Shade.DARK);
  }

  private Rect inside() {
    return box().inset(4, 3);
  }

  private Rect statusBox() {
    int lines = PixelFont.TEXT.wrap(status, Math.max(LEAST_WIDTH / 2, inside().width())).size();
    return inside().dropTop(Button.HEIGHT).takeTop(lines * PixelFont.TEXT.lineHeight());
  }

  private String heading() {
    return decision == null
        ? "No decision"
        : "Turn " + decision.turn() + " · " + recording.players().name(decision.player());
  }

  private Optional<Level> seated() {
    return Optional.ofNullable(decision)
        .flatMap(now -> recording.players().computer(now.player()))
        .map(Computer::level);
  }

  private boolean isSeated(Level level) {
    return seated().equals(Optional.of(level));
  }

  private String describe(Level level) {
    return Lineup.name(level) + (isSeated(level) ? " (real)" : "");
  }

  private void offerLevels() {
    KeyCommands levels = new KeyCommands();
    for (Level level : Level.values()) {
      levels.add(describe(level), KeyEvent.VK_1 + level.ordinal(), () -> ask(level));
    }
    app.push(levels.menu("Whose reasons?", ""));
  }

  private void restart() {
    rest.stop();
    stopThinking.run();
    if (moveTable != null && reasons != null) {
      reasons.stop();
      remove(reasons);
      remove(moveTable);
      reasons = null;
      moveTable = null;
    }
    asked.setLabel(
        describe(otherLevel != null ? otherLevel : seated().orElse(standIn.level())) + " ▼");

    status = decision == null ? "Nobody had a choice to make in this turn." : "Thinking…";
    layout();
    if (decision != null) {
      rest.start();
    }
  }

  private void think() {
    Decision now = decision;
    if (now != null) {
      Computer computer = computer(now.player());
      stopThinking =
          app.inBackground("Can't explain this move", () -> explain(now, computer), Runnable::run);
    }
  }

  /** Thinks on a worker's thread, and returns what is then to be done on Swing's. */
  private Runnable explain(Decision about, Computer computer) {
    try {
      InspectorText wording =
          new InspectorText(InspectedDecision.of(recording, about, usual -> computer));
      return () -> showExplanation(wording);
    } catch (Refusal | BrokenRules failure) {
      return () -> status = "This can't be explained: " + failure.getMessage();
    }
  }

  private void showExplanation(InspectorText wording) {
    InspectedDecision inspected = wording.inspected();
    status = wording.summary();
    ReasonsPanel panel = new ReasonsPanel(app, wording, preview);
    IntConsumer select =
        index -> {
          panel.show(index);
          preview.move(inspected.moves().get(index));
        };
    moveTable = add(new MoveTable(wording, select));
    reasons = add(panel);
    layout();
    moveTable.scrollTo(inspected.firstToShow());
    panel.show(inspected.firstToShow());
  }
}
