package quint.client.internal.inspector;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quint.ai.Move;
import quint.ai.internal.Analyst;
import quint.ai.internal.reasons.PlayStep;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Key;
import quint.client.internal.ui.KeyCommands;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.ScrollList;
import quint.client.internal.ui.TextPane;
import quint.client.internal.ui.TextPane.Paragraph;
import quint.client.internal.ui.Widget;
import quint.studio.internal.inspect.Section;

/**
 * The inspector's lower half: all about the selected move, on four tabs. Reasons are found on
 * another thread.
 */
final class ReasonsPanel extends Widget {
  private static final Paragraph THINKING = Paragraph.faint("Playing it on in imagined deals…");
  private static final int STEP = 2 * PixelFont.TEXT.lineHeight() + 2;

  private enum Tab {
    WHY("Why", KeyEvent.VK_1),
    LINE("Line", KeyEvent.VK_2),
    CARDS("Cards", KeyEvent.VK_3),
    VERSUS("Versus", KeyEvent.VK_4);

    private final String label;
    private final int key;

    Tab(String label, int key) {
      this.label = label;
      this.key = key;
    }
  }

  private final App app;
  private final InspectorText wording;
  private final Inspector.Preview preview;
  private final KeyCommands commands = new KeyCommands();
  private final List<Button> tabs = new ArrayList<>();
  private final TextPane text = add(new TextPane("Details"));
  private final ScrollList<PlayStep> line = add(new ScrollList<>("Line of play", PlayStep::text));
  private final List<Button> rivals =
      List.of(
          add(new Button("Pin (C)", this::pin)),
          add(new Button("Any move (A)", this::offerAnyMove)));
  private final List<Button> tests =
      List.of(
          add(new Button("Test: expect (E)", () -> saveTest(true))),
          add(new Button("Test: forbid (F)", () -> saveTest(false))));
  private Tab tab = Tab.WHY;
  private int selected;
  private boolean isStepping;
  private @Nullable Move pinned;
  private Runnable stopThinking = () -> {};

  ReasonsPanel(App app, InspectorText wording, Inspector.Preview preview) {
    this.app = app;
    this.wording = wording;
    this.preview = preview;
    for (Tab each : Tab.values()) {
      tabs.add(add(new Button(each.label, () -> open(each))));
      commands.add(each.label, each.key, () -> open(each));
    }
    commands.add("Test: expect", KeyEvent.VK_E, () -> saveTest(true));
    commands.add("Test: forbid", KeyEvent.VK_F, () -> saveTest(false));
    commands.add("Next step", KeyEvent.VK_N, () -> step(1));
    commands.add("Step back", KeyEvent.VK_B, () -> step(-1));
    commands.add("Compare with this move", KeyEvent.VK_C, this::pin);
    commands.add("Compare with any move", KeyEvent.VK_A, this::offerAnyMove);
    line.selectOnClick()
        .paintedBy(STEP, this::paintStep)
        .onSelect(this::showStep)
        .onChoose(this::showStep);
  }

  /** Turns to the move with this index. */
  void show(int index) {
    selected = index;
    open(tab);
  }

  void stop() {
    stopThinking.run();
  }

  /** Runs the command that has this key, and returns whether there is one. */
  boolean run(Key key) {
    return commands.run(key);
  }

  @Override
  protected void layout() {
    Button.row(tabs, box().takeTop(Button.HEIGHT), 1);
    Rect page = box().dropTop(Button.HEIGHT + 1);
    Button.row(rivals, page.takeBottom(Button.HEIGHT));
    Button.row(tests, page.takeBottom(Button.HEIGHT));
    text.place(page.dropBottom(tab == Tab.WHY || tab == Tab.VERSUS ? Button.HEIGHT : 0));
    line.place(page);
  }

  private void open(Tab next) {
    stop();
    tab = next;
    isStepping = false;
    IntStream.range(0, tabs.size()).forEach(at -> tabs.get(at).setAdvised(at == next.ordinal()));
    rivals.forEach(button -> button.setVisible(next == Tab.VERSUS));
    tests.forEach(button -> button.setVisible(next == Tab.WHY));
    text.setVisible(next != Tab.LINE);
    line.setVisible(next == Tab.LINE);
    line.whenEmpty(THINKING.text()).setItems(List.of());
    layout();
    int index = selected;
    Move move = wording.inspected().moves().get(index);
    Move rival = rivalOf(move);
    text.set(next == Tab.WHY ? wording.details(index, List.of(THINKING)) : List.of(THINKING));
    think(
        analyst ->
            switch (next) {
              case WHY ->
                  showing(
                      wording.details(
                          index,
                          InspectorText.paragraphs(
                              Section.of(analyst.reasons(move), wording.names()))));
              case LINE -> showingLine(analyst.reasons(move).line());
              case CARDS ->
                  showing(InspectorText.paragraphs(List.of(Section.ofBeliefs(analyst.beliefs()))));
              case VERSUS ->
                  showing(
                      rival == null
                          ? List.of(
                              Paragraph.plain(
                                  pinned == null
                                      ? "There is no other move in the list."
                                      : "Select another move, and it is compared with this one."))
                          : InspectorText.paragraphs(
                              Section.of(analyst.compare(move, rival), rival)));
            });
  }

  /** The work gives what is then to be done on Swing's thread. */
  private void think(Function<Analyst, Runnable> work) {
    Runnable withoutAChoice =
        () -> {
          String words = "There was nothing to choose.";
          text.set(
              tab == Tab.WHY
                  ? wording.details(selected, List.of())
                  : List.of(Paragraph.plain(words)));
          line.whenEmpty(words);
        };
    stopThinking =
        app.inBackground(
            "Can't find the reasons",
            () -> wording.inspected().inspection().analyst().map(work).orElse(withoutAChoice),
            then -> {
              then.run();
              repaint();
            });
  }

  private Runnable showing(List<Paragraph> paragraphs) {
    return () -> text.set(paragraphs);
  }

  private Runnable showingLine(List<PlayStep> steps) {
    return () -> {
      line.whenEmpty("Nothing that shows comes of this move.").setItems(steps);
      line.select(0);
      if (isStepping) {
        line.selected().ifPresent(this::showStep);
      }
    };
  }

  /** The pinned move, or else the best other one. */
  private @Nullable Move rivalOf(Move move) {
    Stream<Move> usual =
        Stream.concat(
            Stream.of(wording.inspected().explanation().pick()),
            wording.inspected().moves().stream());
    return (pinned == null ? usual : Stream.of(pinned))
        .filter(other -> !other.equals(move))
        .findFirst()
        .orElse(null);
  }

  private void saveTest(boolean expected) {
    SavedTest.offer(app, wording.inspected(), wording.inspected().moves().get(selected), expected);
  }

  private void pin() {
    compareWith(wording.inspected().moves().get(selected));
  }

  private void compareWith(Move move) {
    pinned = move;
    open(Tab.VERSUS);
  }

  private void offerAnyMove() {
    MoveChooser.open(app, wording.inspected(), this::compareWith);
  }

  /** The first press shows the first step. */
  private void step(int by) {
    if (tab != Tab.LINE) {
      open(Tab.LINE);
    }
    line.selected()
        .filter(any -> isStepping)
        .ifPresent(now -> line.select(line.items().indexOf(now) + by));
    isStepping = true;
    line.selected().ifPresent(this::showStep);
  }

  private void showStep(PlayStep step) {
    isStepping = true;
    preview.step(step.table(), line.items().indexOf(step) + 1, line.items().size());
  }

  private void paintStep(Pen pen, PlayStep step, Rect box, Shade ink) {
    Rect words = box.dropLeft(17).dropTop(1);
    List<String> lines = PixelFont.TEXT.wrap(step.text(), words.width());
    Rect first = words.takeTop(PixelFont.TEXT.lineHeight());
    pen.right(
        PixelFont.BOLD,
        String.valueOf(line.items().indexOf(step) + 1),
        first.moved(-words.width() - 4, 0),
        ink);
    pen.left(PixelFont.TEXT, lines.get(0), first, ink);
    pen.left(
        PixelFont.TEXT,
        String.join(" ", lines.subList(1, lines.size())),
        first.moved(0, first.height()),
        ink);
  }
}
