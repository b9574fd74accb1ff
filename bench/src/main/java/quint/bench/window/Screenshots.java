package quint.bench.window;

import static quint.bench.window.ScratchApp.onSwing;
import static quint.bench.window.ScratchApp.run;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import quint.ai.Level;
import quint.art.internal.pixel.Palette;
import quint.client.internal.app.SettingKey;
import quint.client.internal.game.GameScreen;
import quint.client.internal.recording.Recording;
import quint.client.internal.timeline.ReviewScreen;
import quint.client.internal.title.TitleScreen;
import quint.client.internal.ui.Stage;
import quint.client.internal.ui.Widget;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.engine.Answer;
import quint.engine.CardKind;
import quint.engine.Match;
import quint.engine.Pile;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Table;
import quint.engine.Transcript;
import quint.engine.Zone;
import quint.journey.internal.Journey;
import quint.journey.internal.JourneyFolder;
import quint.journey.internal.Reward;
import quint.journey.internal.Run;
import quint.journey.internal.RunCode;
import quint.saves.SaveHeader;
import quint.saves.SavedSeat;
import quint.studio.internal.card.CardArt;
import quint.studio.internal.export.CardImages;

/** Paints the real screens into the documentation's pictures. It needs no display. */
public final class Screenshots {
  private static final int WIDTH = 960;
  private static final int HEIGHT = 600;
  private static final int FRAME_HUNDREDTHS = 4;

  private final ScratchApp scratch;
  private final Path folder;

  private Screenshots(ScratchApp scratch, Path folder) {
    this.scratch = scratch;
    this.folder = folder;
  }

  /** The one argument is the folder to write to. */
  public static void main(String[] args) throws IOException, InterruptedException {
    try (ScratchApp scratch = new ScratchApp()) {
      Screenshots shots = new Screenshots(scratch, Files.createDirectories(Path.of(args[0])));
      shots.animation("abbey.gif", "win.png");
      shots.title("title.png");
      shots.cards(
          "cards.png",
          "abbey bellringer",
          "skirmish hermit",
          "skirmish tern",
          "hearts queen-of-spades");
      shots.journey("journey.png", "rival.png");
      shots.review("review.png");
      shots.table("abbey.png", "abbey", Palette.GREEN, false);
      shots.table("supply.png", "broadside", Palette.GREEN, false);
      shots.classic("broadside.png", "broadside", Palette.WARM, table -> table.turn() > 12);
      shots.table("isometric.png", "feast", Palette.GREY, true);
      shots.classic(
          "hearts.png",
          "hearts",
          Palette.GREEN,
          table -> table.row(new Pile(null, "trick")).size() == 3 && table.turn() > 8);
      shots.classic(
          "skirmish.png",
          "skirmish",
          Palette.GREEN,
          table ->
              table.turn() > 6
                  && table.row(Pile.of(PlayerId.PLAYER1, Zone.BOARD)).stream()
                      .anyMatch(card -> card.host() != null)
                  && PlayerId.first(2).stream()
                      .allMatch(player -> table.row(Pile.of(player, Zone.BOARD)).size() > 2));
      shots.classic("golf.png", "golf", Palette.WARM, table -> table.turn() > 6);
    }
    System.exit(0); // The stopped clocks keep Swing's thread alive.
  }

  /**
   * The last three turns of the first game that player 1 wins at some length, and a still of its
   * end.
   */
  private void animation(String name, String still) throws IOException, InterruptedException {
    Pack pack = scratch.packs.load("abbey");
    Transcript game =
        Stream.iterate(1L, seed -> seed + 1)
            .map(seed -> ScratchApp.classicGame(pack, seed))
            .filter(
                played ->
                    Result.isWin(played.table().result(), PlayerId.PLAYER1)
                        && played.table().activePlayer() == PlayerId.PLAYER1
                        && played.table().turn() > 10)
            .findFirst()
            .orElseThrow();
    Transcript from = ScratchApp.atTurn(game, game.table().turn() - 2);
    GameScreen screen = onSwing(() -> scratch.replaying(pack, from));
    Stage stage = staged(screen, WIDTH, HEIGHT);
    Gif gif = new Gif(Palette.GREEN);
    film(stage, screen, gif, 100);
    for (int answer : ScratchApp.answers(game, from, PlayerId.PLAYER1)) {
      Widget target = onSwing(() -> ScratchApp.widgetFor(screen, answer));
      run(target::focus);
      film(stage, screen, gif, 80);
      run(target::activate);
      run(() -> screen.setFocus(null));
      film(stage, screen, gif, 45);
    }
    film(stage, screen, gif, 150);
    gif.write(folder.resolve(name));
    save(stage, still);
  }

  /** The first moment of a game that the easy level loses. */
  private void review(String name) throws IOException, InterruptedException {
    Pack pack = scratch.packs.load("abbey");
    Transcript game =
        Match.play(
            Transcript.newGame(pack.rules(), 1),
            List.of(Level.EASY.strategy(1), Level.CLASSIC.strategy(2)));
    SaveHeader seats =
        new SaveHeader(pack, SavedSeat.human(""), SavedSeat.computer(Level.CLASSIC.id(), 2, 1));
    Stage stage = scratch.app.stage();
    run(
        () -> {
          stage.setSize(WIDTH, HEIGHT);
          ReviewScreen.open(scratch.app, Recording.of(seats, game));
        });
    Supplier<Optional<Widget>> moment =
        () ->
            stage
                .top()
                .descendants()
                .filter(widget -> widget.name().startsWith("Turn "))
                .findFirst();
    while (onSwing(moment).isEmpty()) {
      Thread.sleep(100);
    }
    run(() -> moment.get().orElseThrow().activate());
    save(stage, name);
  }

  private void title(String name) throws IOException, InterruptedException {
    Stage stage =
        onSwing(
            () -> new FrozenTheme(scratch.app).stage(new TitleScreen(scratch.app), WIDTH, HEIGHT));

    save(stage, name);
  }

  /** The map of a run that has passed two stages, and a meeting with the next rival. */
  private void journey(String map, String meeting) throws IOException, InterruptedException {
    Journey journey = Journey.read(scratch.packs, scratch.packs.load(Packs.DEFAULT));
    Run run = Run.begin(journey, new RunCode(11, 0, 0));
    for (int stage = 0; stage < 2; stage++) {
      run = run.meet(run.open().get(0)).after(true);
      run =
          run.take(new Reward.Keep(run.relicOf(Objects.requireNonNull(run.rival())).orElseThrow()));
    }
    JourneyFolder saved = new JourneyFolder(scratch.home, journey, System.err::println);
    saved.readRun();
    saved.write(run, saved.readProgress());
    Stage stage = scratch.app.stage();
    run(
        () -> {
          stage.setSize(WIDTH, HEIGHT);
          stage.push(new TitleScreen(scratch.app));
          scratch.app.navigator().journey();
        });
    while (!onSwing(() -> stage.top().name().equals("Journey"))) {
      Thread.sleep(50);
    }
    for (String name : List.of(map, meeting)) {
      run(() -> Objects.requireNonNull(stage.top().focused()).activate());
      save(stage, name);
    }
    run(() -> stage.closeDownTo(0));
  }

  /** A game in its middle, at the choice of a slot or of a card to buy, with one pointed at. */
  private void table(String name, String packName, Palette palette, boolean isometric)
      throws IOException, InterruptedException {
    Pack pack = scratch.packs.load(packName);
    Transcript game = ScratchApp.classicGame(pack, 5);
    Transcript.Decision decision =
        game.decisions().stream()
            .filter(each -> each.turn() > 8 && each.chooser() == PlayerId.PLAYER1)
            .filter(
                each ->
                    game.upTo(each.at()).game().prompt().answers().stream()
                        .anyMatch(
                            answer ->
                                answer instanceof Answer.Slot || answer instanceof Answer.Supply))
            .findFirst()
            .orElseThrow();
    run(
        () -> {
          scratch.app.settings().set(SettingKey.PALETTE, palette);
          scratch.app.settings().set(SettingKey.ISOMETRIC, isometric);
        });
    GameScreen screen = onSwing(() -> scratch.replaying(pack, game.upTo(decision.at())));
    Stage stage =
        isometric ? staged(screen, WIDTH * 3 / 2, HEIGHT * 3 / 2) : staged(screen, WIDTH, HEIGHT);
    run(() -> ScratchApp.widgetFor(screen, decision.answer()).focus());
    save(stage, name);
  }

  /** A game of any table, at player 1's first choice of a card on a table that is as wanted. */
  private void classic(String name, String packName, Palette palette, Predicate<Table> wanted)
      throws IOException, InterruptedException {
    Pack pack = scratch.packs.load(packName);
    Transcript from =
        LongStream.range(5, 50)
            .mapToObj(seed -> ScratchApp.classicGame(pack, seed))
            .flatMap(
                game ->
                    game.decisions().stream()
                        .filter(each -> each.chooser() == PlayerId.PLAYER1)
                        .map(each -> game.upTo(each.at())))
            .filter(each -> wanted.test(each.table()))
            .filter(
                each ->
                    each.game().prompt().answers().stream().anyMatch(Answer.Pick.class::isInstance))
            .findFirst()
            .orElseThrow();
    run(
        () -> {
          scratch.app.settings().set(SettingKey.PALETTE, palette);
          scratch.app.settings().set(SettingKey.ISOMETRIC, false);
        });
    GameScreen screen = onSwing(() -> scratch.replaying(pack, from));
    Stage stage = staged(screen, WIDTH, HEIGHT);
    run(() -> screen.setFocus(null));
    save(stage, name);
  }

  private Stage staged(GameScreen screen, int width, int height) {
    Stage stage = onSwing(() -> new FrozenTheme(scratch.app).stage(screen, width, height));
    boolean moving = true;
    while (moving) {
      moving = ScratchApp.advance(stage, screen, 1);
    }
    return stage;
  }

  /** Films until nothing moves, and then holds the picture for some hundredths of a second. */
  private static void film(Stage stage, GameScreen screen, Gif gif, int hold) {
    while (ScratchApp.advance(stage, screen, FRAME_HUNDREDTHS / 100.0)) {
      gif.add(onSwing(stage::snapshot), FRAME_HUNDREDTHS);
    }
    gif.add(onSwing(stage::snapshot), hold);
  }

  private void save(Stage stage, String name) throws IOException, InterruptedException {
    Thread.sleep(1000); // The title's picture and the aid come from the background.
    run(() -> stage.advance(Double.POSITIVE_INFINITY));
    ImageIO.write(onSwing(stage::snapshot), "png", folder.resolve(name).toFile());
  }

  /** Exported cards side by side, each named by its pack and its id. */
  private void cards(String name, String... cards) throws IOException {
    BufferedImage row = new BufferedImage(250 * cards.length, 350, BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = row.createGraphics();
    for (int at = 0; at < cards.length; at++) {
      String[] words = cards[at].split(" ", -1);
      Pack pack = scratch.packs.load(words[0]);
      CardKind kind = pack.rules().components().kind(words[1]).orElseThrow();
      try (CardImages images = new CardImages(new CardArt(pack, words[0]), List.of(kind))) {
        pen.drawImage(images.front(kind, 100), 250 * at, 0, null);
      }
    }
    pen.dispose();
    ImageIO.write(row, "png", folder.resolve(name).toFile());
  }
}
