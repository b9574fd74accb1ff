package quint.client.internal.puzzle;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import quint.art.internal.pixel.PixelFont;
import quint.art.internal.pixel.Shade;
import quint.client.internal.app.App;
import quint.client.internal.app.FilePicker;
import quint.client.internal.sound.MusicScene;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.Menu;
import quint.client.internal.ui.Page;
import quint.client.internal.ui.Pen;
import quint.client.internal.ui.Rect;
import quint.client.internal.ui.TextField;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.presenter.internal.Tutorial;
import quint.puzzles.internal.Constraints;
import quint.puzzles.internal.Puzzle;
import quint.puzzles.internal.Tier;
import quint.puzzles.internal.modes.Campaign;
import quint.puzzles.internal.modes.Challenge;
import quint.puzzles.internal.modes.CodeLookup;
import quint.puzzles.internal.modes.Contest;
import quint.puzzles.internal.modes.Daily;
import quint.puzzles.internal.modes.Endless;
import quint.puzzles.internal.modes.PuzzleMode;
import quint.puzzles.internal.modes.PuzzleProgress;
import quint.puzzles.internal.modes.PuzzleSupply;
import quint.puzzles.internal.modes.Race;
import quint.puzzles.internal.modes.SinglePuzzle;
import quint.saves.internal.GameFiles;

/** The choice of puzzle modes. While it is open, the first puzzles of each are being made. */
final class ModesScreen extends Page {
  private static final int WIDTH = 250;
  private static final int CODE_LENGTH = 20;
  private static final int INTRODUCTION = 36;

  private final App app;
  private final Menu menu = add(new Menu());
  private final Map<Pack, Modes> byPack = new HashMap<>();
  private Modes modes;
  private int tier = 1;

  ModesScreen(App app, List<Pack> packs) {
    super("Puzzles");
    this.app = app;
    this.modes = modesOf(packs.get(0));
    menu.item("Campaign", () -> app.push(new CampaignScreen(app, modes.supply, modes.campaign)))
        .detail(() -> modes.campaign.solvedCount() + " of " + modes.campaign.size() + " solved")
        .help("One new idea at a time. Your progress is kept.");
    menu.item("Daily puzzle", () -> play(modes::daily))
        .detail(() -> standing(modes.daily()))
        .help("The same for everyone, and harder as the week goes on.");
    menu.item("Race", () -> play(modes::race))
        .detail(() -> best(modes.race()))
        .help("As many as you can in three minutes.");
    menu.item("Challenge", () -> play(modes::challenge))
        .detail(() -> best(modes.challenge()))
        .help("Harder and harder, until three misses.");
    menu.item("Endless", () -> play(() -> new Endless(modes.supply, tier())))
        .help("New puzzles of the tier below, for as long as you like.");
    int tiers = packs.stream().mapToInt(pack -> Tier.of(pack).size()).max().orElseThrow();
    menu.choice(
            "Endless tier",
            IntStream.rangeClosed(1, tiers).boxed().toList(),
            number -> tier().number() + ": " + tier().name(),
            () -> tier,
            number -> tier = number)
        .help("Each tier adds one idea to those before it.");
    menu.item("Enter a code", this::askForCode).help("Play the puzzle that a friend has sent you.");
    menu.item("Open a file", this::pickFile).help("Any position can be a puzzle.");
    if (packs.size() > 1) {
      menu.choice(
              "Cards",
              packs,
              pack -> pack.presentation().title(),
              () -> modes.supply.pack(),
              pack -> modes = modesOf(pack))
          .help(
              "Each has its own progress. Games with shared piles or more seats have no puzzles.");
    }
  }

  @Override
  protected void layout(Rect body) {
    menu.place(body.centered(WIDTH, menu.height() + INTRODUCTION).dropTop(INTRODUCTION));
  }

  @Override
  protected void paintBody(Pen pen) {
    Rect all = menu.box().dropTop(-INTRODUCTION);
    pen.panel(all.inset(-Pen.PADDING));
    pen.paragraph(
        PixelFont.TEXT,
        "Win in so many turns. Your opponent takes none, and your next draws are face up, so no puzzle needs luck.",
        all.takeTop(INTRODUCTION - 4).inset(4, 0),
        Shade.DARK);
    pen.fill(all.dropTop(INTRODUCTION - 4).takeTop(1), Shade.LIGHT);
  }

  @Override
  protected void shown() {
    app.sound().setScene(MusicScene.PUZZLE);
  }

  @Override
  protected void closed() {
    byPack.values().forEach(Modes::close);
  }

  private Tier tier() {
    List<Tier> tiers = modes.supply.tiers();
    return tiers.get(Math.min(tier, tiers.size()) - 1);
  }

  private Modes modesOf(Pack pack) {
    return byPack.computeIfAbsent(
        pack, absent -> new Modes(app.packs(), pack, PuzzleMenu.progress(app, pack)));
  }

  private void play(Supplier<PuzzleMode> mode) {
    PuzzleMenu.start(app, mode);
  }

  private void askForCode() {
    app.push(
        new Dialog("Enter a code", "A puzzle's code has nine or ten letters and digits.")
            .input(new TextField("Code", CODE_LENGTH), "Play", this::playCode));
  }

  private void playCode(String typed) {
    Pack pack = modes.supply.pack();
    Supplier<Puzzle> lookUp = () -> CodeLookup.find(typed, pack, app.packs());
    play(() -> SinglePuzzle.of(CompletableFuture.supplyAsync(lookUp, app.workers())));
  }

  private void pickFile() {
    FilePicker.show(app, "Open a puzzle", this::open, ".yaml", ".yml");
  }

  private void open(Path path) {
    app.inBackground(
        "Can't open this file",
        () -> new GameFiles(app.packs()).open(path),
        file -> PuzzleMenu.open(app, file));
  }

  private static String standing(Daily daily) {
    return daily.status() + (daily.streak() == 0 ? "" : ", streak " + daily.streak());
  }

  private static String best(Contest contest) {
    return contest.best() == 0 ? "" : "best " + contest.best();
  }

  /** One pack's modes. */
  private static final class Modes {
    final PuzzleSupply supply;
    final Campaign campaign;
    private final PuzzleSupply contests;
    private final PuzzleProgress progress;
    private Daily daily;

    Modes(Packs packs, Pack pack, PuzzleProgress progress) {
      this.progress = progress;
      supply = new PuzzleSupply(pack, ThreadLocalRandom.current().nextLong(), Constraints.NONE);
      campaign = new Campaign(supply, progress);
      daily = new Daily(supply, progress, today());
      contests =
          PuzzleSupply.forContests(
              pack, ThreadLocalRandom.current().nextLong(), () -> Tutorial.tables(packs, pack));
      contests.prepare(1);
      supply.tiers().forEach(tier -> supply.prepare(tier.number()));
    }

    void close() {
      supply.close();
      contests.close();
    }

    Daily daily() {
      if (!daily.day().equals(today())) {
        daily = new Daily(supply, progress, today());
      }
      return daily;
    }

    Race race() {
      return new Race(contests, progress, System::nanoTime);
    }

    Challenge challenge() {
      return new Challenge(contests, progress);
    }

    private static LocalDate today() {
      return LocalDate.now(ZoneId.systemDefault());
    }
  }
}
