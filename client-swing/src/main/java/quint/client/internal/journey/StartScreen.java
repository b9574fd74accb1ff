package quint.client.internal.journey;

import java.util.List;
import java.util.stream.IntStream;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.PackChooser;
import quint.client.internal.sound.MusicScene;
import quint.client.internal.ui.Button;
import quint.client.internal.ui.ChoiceRow;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Label;
import quint.client.internal.ui.Menu;
import quint.client.internal.ui.MenuDialog;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.Row;
import quint.client.internal.ui.Screen;
import quint.client.internal.ui.TextField;
import quint.engine.CardKind;
import quint.engine.Refusal;
import quint.journey.internal.Journey;
import quint.journey.internal.JourneyProgress;
import quint.journey.internal.Run;
import quint.journey.internal.RunCode;

/** Where a run is begun or taken up again. */
final class StartScreen extends Screen {
  private static final int MENU_WIDTH = 270;
  private static final int HELP = 22;
  private static final int LONGEST_SEED = 40;

  private final JourneyFlow flow;
  private final StoryPicture picture;
  private final Menu menu = add(new Menu());
  private final Label help =
      add(new Label(this::help).style(PixelFont.TEXT, Shade.LIGHT).centered());
  private final Button back;
  private final PackChooser packs;
  private int rank;

  StartScreen(JourneyFlow flow) {
    this.flow = flow;
    Journey journey = flow.journey();
    JourneyProgress progress = flow.session.progress();
    picture = add(new StoryPicture(flow.art.story("opening"), journey.story().title()));
    back = add(new Button("◀ Back", this::back));
    rank = progress.rank();
    flow.unfinished()
        .ifPresent(
            run ->
                menu.item("Continue", flow::showRun)
                    .detail(
                        () ->
                            journey
                                .stages()
                                .get(Math.min(run.stage(), journey.stages().size() - 1))
                                .name())
                    .help(run.livesLeft() + ". Seed " + run.code() + "."));
    menu.item("Begin", () -> flow.begin(flow.session.freshCode(rank)))
        .help(
            progress.runs() == 0
                ? "Beat one rival at each of the "
                    + journey.stages().size()
                    + " stages. A run is saved as it goes."
                : "Runs finished: %s of %s. Rivals beaten: %s of %s."
                    .formatted(
                        progress.finished(),
                        progress.runs(),
                        progress.beaten().size(),
                        journey.rivals().size()));
    if (journey.ranks().size() > 1) {
      menu.choice(
          "Rank",
          IntStream.rangeClosed(0, progress.rank()).boxed().toList(),
          at -> journey.ranks().get(at).name() + ", " + (at + 1) + " of " + journey.ranks().size(),
          () -> rank,
          at -> rank = at);
    }
    menu.item("Enter a seed", () -> askForSeed("", ""))
        .help("A friend's seed gives you their relics, prizes and deals.");
    if (flow.session.run().filter(Run::isOver).isPresent()) {
      menu.item("Last run", flow::showEnding).help("Its ending, its path and its seed.");
    }
    List<CardKind> all = journey.prizes(journey.unlocks().size());
    if (!all.isEmpty()) {
      menu.item("Cards to win", () -> flow.app.push(CardsScreen.prizes(flow)))
          .detail(
              () ->
                  journey.prizes(journey.unlocked(progress.wins())).size()
                      + " of "
                      + all.size()
                      + " unlocked")
          .help("Games won in all your runs: " + progress.wins() + ".");
    }
    packs = new PackChooser(flow.app, listed -> offerOthers());
  }

  @Override
  public String name() {
    return "Journey";
  }

  @Override
  protected void shown() {
    flow.app.sound().setScene(MusicScene.JOURNEY);
  }

  @Override
  protected void layout() {
    Rect rest = picture.placeAbove(box(), menu.height() + 2 * Pen.PADDING + HELP);
    menu.place(rest.dropBottom(HELP).centered(MENU_WIDTH, menu.height()));
    help.place(rest.takeBottom(HELP).inset(4, 0));
    back.place(new Rect(4, 4, back.width(), Button.HEIGHT));
  }

  @Override
  protected void paint(Pen pen) {
    pen.fill(box(), Shade.INK);
    pen.panel(menu.box().inset(-Pen.PADDING, 2 - Pen.PADDING));
  }

  private String help() {
    if (focused() instanceof ChoiceRow) {
      boolean last =
          rank == flow.session.progress().rank() && rank + 1 < flow.journey().ranks().size();
      return flow.journey().ranks().get(rank).text() + (last ? " Finish it to open the next." : "");
    }
    return focused() instanceof Row row ? row.help() : "";
  }

  private void offerOthers() {
    List<PackChooser.Entry> others =
        packs.entries().stream()
            .filter(
                entry ->
                    entry.pack().filter(Journey::isIn).isPresent()
                        && !entry.source().equals(flow.source()))
            .toList();
    if (!others.isEmpty()) {
      menu.item(
              "Other journeys",
              () -> {
                MenuDialog choice = new MenuDialog("Other journeys", "Each keeps its own run.");
                others.forEach(
                    entry ->
                        choice.item(
                            entry.title(),
                            "",
                            () -> JourneyFlow.open(flow.app, entry.source(), null)));
                flow.app.push(choice);
              })
          .help("Any pack can have one.");
      layout();
    }
  }

  private void askForSeed(String typed, String complaint) {
    TextField field = new TextField("Seed", LONGEST_SEED);
    field.setText(typed);
    flow.app.push(
        new Dialog(
                "Enter a seed",
                complaint.isEmpty()
                    ? "Type or paste a seed such as 48213-1-0, or any number."
                    : complaint)
            .input(field, "Begin", this::beginAt));
  }

  private void beginAt(String typed) {
    try {
      flow.begin(RunCode.parse(typed, flow.journey(), flow.session.freshCode(rank)));
    } catch (Refusal wrong) {
      askForSeed(typed, App.sentence(wrong));
    }
  }
}
