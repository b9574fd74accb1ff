package quint.client.internal.journey;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.sound.Sfx;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Widget;
import quint.effects.internal.words.English;
import quint.journey.internal.Rival;
import quint.journey.internal.Run;

/** The map, over the facts of whoever is pointed at. Once a run is over, it shows how that went. */
final class MapScreen extends RunScreen {
  static final int MOST_FACTS = 74;
  private static final int SUMMARY = 50;

  private final MapView map;
  private final RivalFacts facts;
  private final Label summary =
      body.add(new Label(this::summary).style(PixelFont.TEXT, Shade.PAPER).centered());
  private final List<Button> buttons = new ArrayList<>();

  MapScreen(JourneyFlow flow) {
    super(flow, flow.run().isOver() ? "" : "Choose a rival");
    facts = body.add(new RivalFacts(flow.art, run, run.journey().rivals().get(0)));
    map = body.add(new MapView(flow.art, run, facts::show, this::choose));
    facts.setVisible(!run.isOver());
    summary.setVisible(run.isOver());
    if (run.isOver()) {
      buttons.add(body.add(new Button("Another run", flow::showStart)));
      buttons.add(body.add(new Button("Copy the seed", flow::copySeed)));
      buttons.add(body.add(new Button("To the title", flow.app::toTitle)));
    }
  }

  @Override
  public String name() {
    return "Map";
  }

  @Override
  protected Optional<Widget> firstFocus() {
    return Optional.of(run.isOver() ? buttons.get(0) : map.token(run.open().get(0)));
  }

  @Override
  void layout(Rect room) {
    int tallest =
        run.journey().rivals().stream()
            .mapToInt(rival -> new RivalFacts(flow.art, run, rival).height(room.width()))
            .max()
            .orElseThrow();
    Rect foot = room.takeBottom(run.isOver() ? SUMMARY : Math.min(MOST_FACTS, tallest));
    map.place(room.dropBottom(foot.height()));
    facts.place(foot);
    summary.place(foot.dropBottom(Button.HEIGHT + 6));
    Button.row(buttons, foot.takeBottom(Button.HEIGHT + 10));
  }

  private void choose(Rival rival) {
    if (!run.isOver() && run.open().contains(rival)) {
      play(Sfx.SELECT);
      flow.app.switchTo(MeetingScreen.before(flow, rival));
    } else {
      play(Sfx.REFUSED);
      flow.app.notice(
          run.isOver()
              ? "This run is over."
              : "From here you can meet "
                  + English.either(run.open().stream().map(Rival::name).toList())
                  + ".");
    }
  }

  private String summary() {
    String rank = run.rank().name().isEmpty() ? "" : " Rank: " + run.rank().name() + ".";
    return (run.step() == Run.Step.WON
            ? "★ You finished, with " + run.livesLeft() + ". ★"
            : "You passed " + run.stage() + " of " + run.journey().stages().size() + " stages.")
        + "\nGames won: "
        + run.stage()
        + " of "
        + run.games().size()
        + "."
        + rank
        + " Seed: "
        + run.code()
        + ".";
  }
}
