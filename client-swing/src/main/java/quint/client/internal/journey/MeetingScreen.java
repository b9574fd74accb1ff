package quint.client.internal.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;

/** Face to face with a rival, before a game or after one that brings no reward. */
final class MeetingScreen extends RunScreen {
  private static final int WIDTH = 392;
  private static final int FOOT = Button.HEIGHT + 8;

  private final Rival rival;
  private final Scene scene;
  private final Label note;
  private final RivalFacts facts;
  private final List<Button> buttons = new ArrayList<>();

  private MeetingScreen(JourneyFlow flow, Rival rival, String line, String words) {
    super(flow, "");
    this.rival = rival;
    scene = body.add(new Scene(flow, rival, line));
    note = body.add(new Label(words).style(PixelFont.TEXT, Shade.PAPER).centered());
    facts = body.add(new RivalFacts(flow.art, run, rival));
    facts.setVisible(!run.isOver());
  }

  static MeetingScreen before(JourneyFlow flow, Rival rival) {
    String about = rival.twist() == null ? "" : rival.about();
    // A run may be somebody's first game of all.
    String goal =
        flow.run().games().isEmpty() ? "\nTo win: " + rival.pack().presentation().goal() : "";
    MeetingScreen screen =
        new MeetingScreen(flow, rival, flow.run().greeting(rival), (about + goal).strip());
    screen.offerGame("Play");
    return screen;
  }

  static MeetingScreen after(JourneyFlow flow) {
    Run run = flow.run();
    Rival rival = Objects.requireNonNull(run.rival());
    boolean won = run.step() == Run.Step.WON;
    String life = run.journey().story().life();
    String outcome =
        won
            ? "You have beaten " + rival.name() + "."
            : run.isOver()
                ? "That was your last " + life + "."
                : "That cost you one " + life + ". You have " + run.livesLeft() + ".";
    MeetingScreen screen = new MeetingScreen(flow, rival, run.parting(), outcome);
    if (run.isOver()) {
      screen.button("Go on", flow::showEnding);
    } else {
      screen.offerGame("Play again");
    }
    if (!won) {
      flow.app.play(Sfx.LIFE_LOST);
    }
    return screen;
  }

  @Override
  public String name() {
    return rival.name();
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(buttons.get(0));
  }

  @Override
  protected Optional<Widget> defaultWidget() {
    return firstFocus();
  }

  /** There is no way back to the map from a game that has begun. */
  @Override
  protected void shown() {
    super.shown();
    if (isInGame()) {
      buttons.get(0).setLabel("Back to the game");
      layout();
    }
  }

  @Override
  protected void back() {
    if (isInGame()) {
      super.back();
    } else if (run.isOver()) {
      flow.showEnding();
    } else {
      play(Sfx.BACK);
      flow.showRun();
    }
  }

  @Override
  void layout(Rect room) {
    int noteHeight = note.name().isEmpty() ? 4 : note.height(WIDTH) + 8;
    int factsHeight = facts.isVisible() ? Math.min(room.height() / 3, facts.height(WIDTH)) : 0;
    int below = noteHeight + factsHeight + FOOT;
    Rect all = room.centered(room.width(), Scene.HEIGHT + below);
    scene.place(all.dropBottom(below));
    Rect rest = all.takeBottom(below).centered(WIDTH, below);
    note.place(rest.takeTop(noteHeight));
    facts.place(rest.dropTop(noteHeight).takeTop(factsHeight));
    Button.row(buttons, rest.takeBottom(FOOT));
  }

  private boolean isInGame() {
    return flow.run().step() == Run.Step.GAME;
  }

  private void offerGame(String label) {
    button(label, () -> flow.play(rival));
    button("Their deck", () -> flow.app.push(CardsScreen.deckOf(flow, rival)));
    button("Map", flow::showRun).enabledWhen(() -> !isInGame());
  }

  private Button button(String label, Runnable action) {
    Button button = body.add(new Button(label, action));
    buttons.add(buttons.isEmpty() ? button.prominent() : button);
    return button;
  }
}
